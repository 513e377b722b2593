import { isFields } from "../../../yaml/data.js";
import type { Term } from "../template/term.js";
import type { ChartValues } from "../values.js";

/** The result of something that only helm can work out. */
export const OPAQUE = Symbol("opaque");

export function isSet(value: unknown): boolean {
  return Array.isArray(value) || isFields(value) ? Object.keys(value).length > 0 : Boolean(value);
}

/** Undefined when it cannot be told. */
export function truthOf(term: Term, settings: ChartValues): boolean | undefined {
  const value = evaluate(term, settings);
  return value === OPAQUE ? undefined : isSet(value);
}

export function evaluate(term: Term, settings: ChartValues): unknown {
  switch (term.type) {
    case "literal":
      return term.value;
    case "value":
      return settings.get(term.path);
    case "dict":
      return Object.fromEntries(term.entries);
    case "either": {
      const truth = truthOf(term.when, settings);
      return truth === undefined ? OPAQUE : evaluate(truth ? term.ifTrue : term.ifFalse, settings);
    }
    case "call":
      return callWith(
        term.name,
        term.args.map((argument) => evaluate(argument, settings)),
      );
  }
}

function callWith(name: string, args: unknown[]): unknown {
  if (name === "and" || name === "or") {
    const deciding = args.findIndex((value) => value !== OPAQUE && isSet(value) === (name === "or"));
    return deciding !== -1 ? args[deciding] : args.includes(OPAQUE) ? OPAQUE : args.at(-1);
  }
  if (args.includes(OPAQUE)) return OPAQUE;
  const [first, second] = args;
  switch (name) {
    case "not":
      return !isSet(first);
    case "eq":
      return String(first ?? "") === String(second ?? "");
    case "gt":
      return Number(first ?? 0) > Number(second ?? 0);
    case "has":
      return Array.isArray(second) && second.includes(first);
    case "contains":
      return String(second ?? "").includes(String(first));
    case "hasKey":
      return first !== undefined;
    case "len":
      return Object.keys(first ?? "").length;
    case "list":
      return args;
    case "concat":
    case "append":
      return args.flat().filter((item) => item !== null);
    case "join":
      return Array.isArray(second) ? second.join(String(first)) : OPAQUE;
    case "print":
      return args.map((value) => value ?? "").join("");
    default:
      return OPAQUE;
  }
}
