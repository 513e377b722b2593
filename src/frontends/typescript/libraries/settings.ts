// Where settings enter a Node.js program: the environment, its arguments, and commander.
import type { Flow } from "../../../analysis/flow/flow.js";
import { type External, nameOf, type Value } from "../../../analysis/flow/value.js";
import type { LibraryModel } from "../../source/library.js";
import { configured, flag, variable, word } from "../../source/values.js";

const camelCase = (name: string) =>
  name.replace(/^--(no-)?/, "").replace(/-(\w)/g, (_, letter: string) => letter.toUpperCase());

/** `.option("-n, --namespace <name>", description, fallback)` */
function commanderOption(value: External, flow: Flow): Value[] | undefined {
  const flags = ["option", "requiredOption"].flatMap(flow.facts.callsNamed).flatMap((call) => {
    const declaration = { call, context: flow.anywhere };
    const text = flow.only(flow.argument(declaration, 0)) ?? "";
    const names = text.match(/(?<![\w<[])--?[\w-]+/g) ?? [];
    if (!names.some((name) => camelCase(name) === nameOf(value))) return [];
    const whenGiven = /[<[]/.test(text) ? undefined : !text.includes("--no-");
    return flag(value, { names, whenGiven, fallback: flow.argument(declaration, 2) });
  });
  return flags.length > 0 ? flags : undefined;
}

/** `process.argv.includes("--all")` */
function givenFlag(value: External, flow: Flow): Value[] | undefined {
  const name = flow.only(flow.values(value.call?.args[0], value.context));
  return name?.startsWith("-") ? flag(value, { names: [name], whenGiven: true, fallback: [] }) : undefined;
}

export const settings: LibraryModel = {
  values: [
    { path: /^(node:)?process\.env\.\w+$/, of: (value) => variable(value, nameOf(value)) },
    { path: /^(node:)?process\.argv\.[2-9]$/, of: (value) => word(value, Number(nameOf(value)) - 2) },
    { path: /^(node:)?process\.argv(\.slice\(\))?\.includes\(\)$/, of: givenFlag },
    { path: /^commander\b.*\.opts\(\)\.\w+$/, of: commanderOption },
    // Config libraries give an object whose fields are named like the variables that fill them.
    { path: /^[@\w][^.]*(\.\w+)?\(\)\.[A-Z][A-Z\d_]{2,}$/, of: (value) => configured(value, nameOf(value)) },
  ],
};
