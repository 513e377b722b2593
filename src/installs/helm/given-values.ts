import { InputError } from "../../model/errors.js";
import type { Values } from "../../model/install.js";
import { type Fields, isFields } from "../../yaml/data.js";
import { parseSection, YamlError } from "../../yaml/parse.js";
import { splitDocuments } from "../../yaml/split.js";
import { flatten, nest } from "./values.js";

/** Throws a `YamlError` with its line in the file. */
export function parseValues(text: string): Fields {
  return splitDocuments(text).reduce((merged: Fields, section) => {
    const value = parseSection(section, "1.1").value ?? {};
    if (!isFields(value)) throw new YamlError("values must be a map", section.line);
    return Object.keys(merged).length > 0 ? nest(flatten(value), merged) : value;
  }, {});
}

/** Reads Helm's `--set` syntax: `a.b=1,c={x,y}`. */
export function parseSet(argument: string): Values {
  const assignment = /((?:\\.|[^=,\\])+)=(?:\{((?:\\.|[^}\\])*)\}|((?:\\.|[^,\\])*))(?:,|$)/gy;
  const matches = [...argument.matchAll(assignment)];
  if (argument === "" || matches.map(([text]) => text).join("") !== argument) {
    throw new InputError(`--set ${argument}: expected KEY=VALUE. Write a comma in a value as "\\,".`);
  }
  return Object.fromEntries(
    matches.map(([, key, list, single]) => [
      key,
      list === undefined ? typed(single ?? "") : (list.match(/(?:\\.|[^,\\])+/g) ?? []).map(typed),
    ]),
  );
}

function typed(written: string): unknown {
  if (/^(true|false|null|0|-?[1-9]\d{0,14})$/i.test(written)) return JSON.parse(written.toLowerCase());
  return written.replace(/\\(.)/g, "$1");
}

/** Later sets win. The result's keys end at lists and scalars. */
export function combine(...sets: Values[]): Values {
  return flatten(sets.reduce((tree: Fields, values) => nest(values, tree), {}));
}
