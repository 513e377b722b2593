import { call, either, fieldOf, literal, type Term, UNKNOWN } from "./term.js";

/** These change a value's form, but not whether it is set or which literal it equals. */
const TRANSPARENT = new Set(
  "toString trim lower int int64 float64 atoi deepCopy required uniq compact sortAlpha fromYaml fromJson".split(" "),
);

/** Applies a template function, reducing it to the few forms that the solver knows. */
export function apply(name: string, args: Term[]): Term {
  const [first = UNKNOWN, second = UNKNOWN, third = UNKNOWN] = args;
  if (TRANSPARENT.has(name)) return args.at(-1) ?? UNKNOWN;
  switch (name) {
    case "tpl":
      return first;
    case "default":
      return either(second, second, first);
    case "coalesce":
      return args.reduceRight((rest, term) => either(term, term, rest), literal(null));
    case "ternary":
      return either(third, first, second);
    case "empty":
      return call("not", first);
    case "ne":
      return call("not", call("eq", first, second));
    case "eq":
      return args.length > 2 ? call("or", ...args.slice(1).map((it) => call("eq", first, it))) : call("eq", ...args);
    case "has":
    case "mustHas":
      if (second.type !== "call" || second.name !== "list") return call("has", first, second);
      return call("or", ...second.args.map((item) => call("eq", first, item)));
    case "index":
    case "get":
      return lookUp(first, args.slice(1));
    case "dig":
      return apply("default", [args.at(-2) ?? UNKNOWN, lookUp(args.at(-1) ?? UNKNOWN, args.slice(0, -2))]);
    case "hasKey":
      return call("hasKey", lookUp(first, [second]));
    case "dict":
      return dictOf(args);
    case "set":
      return first.type === "dict" ? merged([first, dictOf([second, third])]) : call(name, ...args);
    case "merge":
    case "mergeOverwrite":
      return merged(name === "merge" ? args.toReversed() : args);
    case "gt":
    case "lt":
    case "ge":
    case "le":
      return comparison(name, first, second);
    default:
      return call(name, ...args);
  }
}

function lookUp(collection: Term, keys: Term[]): Term {
  return keys.reduce((at, key) => {
    if (key.type !== "literal") return call("lookup", at, key);
    return fieldOf(at, typeof key.value === "number" ? key.value : String(key.value));
  }, collection);
}

function dictOf(args: Term[]): Term {
  const entries = new Map<string, Term>();
  args.forEach((key, index) => {
    if (index % 2 === 0 && key.type === "literal") entries.set(String(key.value), args[index + 1] ?? UNKNOWN);
  });
  return { type: "dict", entries };
}

function merged(layers: Term[]): Term {
  const values = layers.findLast((layer) => layer.type === "value");
  return (
    values ?? { type: "dict", entries: new Map(layers.flatMap((it) => (it.type === "dict" ? [...it.entries] : []))) }
  );
}

/** Every ordering as `gt`. `gt (len x) 0` only asks whether x is set. */
function comparison(name: string, left: Term, right: Term): Term {
  const [greater, lesser] = name === "gt" || name === "le" ? [left, right] : [right, left];
  const isSetTest =
    greater.type === "call" && greater.name === "len" && lesser.type === "literal" && lesser.value === 0;
  const test = isSetTest ? call("and", ...greater.args) : call("gt", greater, lesser);
  return name === "gt" || name === "lt" ? test : call("not", test);
}
