// Names of objects, as far as it takes to tell that two pieces of code mean the same one.

import { unique } from "../../../model/collections.js";
import { type BuiltString, builtStringOf, combinationsOf } from "../code/built-strings.js";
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
  const built = builtStringOf(code, value);
  if (built) return joined(pass, built, depth);
  const source = code.sourceOf(value);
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

/** Normalises `<Kind>` to `<name>`, so that `<Cache>-worker` equals `<name>-worker`. */
function joined(pass: Pass, { parts, join }: BuiltString, depth: number): string[] {
  const names = parts.map((values) => unique(spell(pass, values, depth).map((name) => name.replace(/<\w+>/g, ANY))));
  return combinationsOf(names, MAX_NAMES).map(join);
}
