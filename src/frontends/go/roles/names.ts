// Names of objects, as far as it takes to tell that two pieces of code mean the same one.

import { unique } from "../../../model/collections.js";
import type { GoValue } from "../language/flow/value.js";
import type { Pass } from "../pass.js";

const ANY = "<name>";
const MAX_DEPTH = 6;
const MAX_NAMES = 16;

/** Such as `worker`, `<Cache>` for a Cache's own name, or `<name>-worker`. What is wholly unknown is left out. */
export function namesOf(pass: Pass, values: GoValue[]): string[] {
  return spell(pass, values, 0).filter((name) => name !== "" && name !== ANY);
}

export const isFixedName = (name: string) => !name.includes("<");

export const isPartlyFixed = (name: string) => !isFixedName(name) && /\w/.test(name.replace(/<\w+>/g, ""));

export const metaName = ({ code }: Pass, objects: GoValue[]) => code.field(objects, "ObjectMeta", "Name");

function spell(pass: Pass, values: GoValue[], depth: number): string[] {
  if (depth > MAX_DEPTH) return [ANY];
  return unique(values.flatMap((value) => spellOne(pass, value, depth + 1))).slice(0, MAX_NAMES);
}

function spellOne(pass: Pass, value: GoValue, depth: number): string[] {
  const { code, constants } = pass;
  if (value.kind === "constant") return [String(value.value ?? "")];
  if (value.kind === "member" && value.name === "Name") return nameOfObject(pass, value.of, depth);
  if (value.expr.kind === "operation" && value.expr.operator === "+") {
    const parts = value.expr.operands.map((operand) => code.values(operand, value.context));
    return joined(pass, parts, depth, (row) => row.join(""));
  }
  const source = code.sourceOf(value);
  if (source?.qualified === "fmt.Sprintf") {
    const parts = source.call.args.map((_, index) => code.argument(source, index));
    return joined(pass, parts, depth, ([format = "", ...row]) => format.replace(/%[svd]/g, () => row.shift() ?? ""));
  }
  if (source?.name === "GetName") return code.receiverValues(source).flatMap((each) => nameOfObject(pass, each, depth));
  return [constants.only([value]) ?? ANY];
}

function nameOfObject(pass: Pass, object: GoValue, depth: number): string[] {
  if (object.kind === "member" && object.name === "ObjectMeta") return nameOfObject(pass, object.of, depth);
  const kind = pass.objects.ofType(
    object.kind === "unset" && object.field.name === "ObjectMeta" ? object.owner : object.type,
  );
  if (kind?.own) return [`<${kind.objectKind}>`];
  const written = object.kind === "object" ? metaName(pass, [object]) : [];
  return written.length > 0 ? spell(pass, written, depth) : [ANY];
}

/** Beside constant text, whose name a part is makes no difference, and one piece of code often knows it where another does not. */
function joined(pass: Pass, parts: GoValue[][], depth: number, join: (row: string[]) => string): string[] {
  return parts
    .map((values) => unique(spell(pass, values, depth).map((name) => name.replace(/<\w+>/g, ANY))))
    .reduce<string[][]>(
      (rows, names) => rows.flatMap((row) => names.map((name) => [...row, name])).slice(0, MAX_NAMES),
      [[]],
    )
    .map(join);
}
