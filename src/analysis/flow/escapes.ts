import { argumentsOf, type Func, type Variable } from "../syntax/ir.js";
import type { Flow } from "./flow.js";
import { ANY_ELEMENT, isUntraced, type LibraryCall, type Value } from "./value.js";

const functionsIn = (variables: Map<string, Variable>): Func[] =>
  [...variables.values()].flatMap(({ definitions }) =>
    definitions.flatMap(({ value }) => (value.kind === "closure" ? value.closure : [])),
  );

/**
 * The functions that a call may run unseen: those of an object whose member it picks by a computed name, and those of
 * whatever it gives to a library without a model.
 */
export function escapingAt(link: LibraryCall, flow: Flow): Func[] {
  const { semantics, members } = flow;
  const { from, call } = link;
  const within = (value: Value | undefined): Func[] => {
    if (value?.kind === "function") return [value.fn];
    if (value?.kind === "module") return functionsIn(value.module.exports);
    const isObject = value?.kind === "class" || value?.kind === "instance";
    return isObject ? members.lineageOf(value.of).classes.flatMap((each) => functionsIn(each.members)) : [];
  };
  if (from.path.endsWith(`.${ANY_ELEMENT}`)) return within(from.heir ?? from.from);
  const isImported = !isUntraced(link) && link.path.includes(".");
  if (!isImported || semantics.callbackOf(link) || semantics.valuesOf(link, flow)) return [];
  // A decorator is given a function as it is written, and is taken to leave its arguments alone.
  const given = argumentsOf(call).filter(({ kind }) => kind !== "closure");
  return given.flatMap((argument) => flow.values(argument)).flatMap(within);
}
