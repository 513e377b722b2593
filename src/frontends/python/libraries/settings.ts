// Where settings enter a Python program: the environment, argparse, click and pydantic.
import type { Flow } from "../../../analysis/flow/flow.js";
import {
  constant,
  type External,
  isCall,
  type LibraryCall,
  nameOf,
  textOf,
  unknown,
  type Value,
} from "../../../analysis/flow/value.js";
import type { Class, Variable } from "../../../analysis/syntax/ir.js";
import type { LibraryModel } from "../../source/library.js";
import { flag, variable, word } from "../../source/values.js";

type SettingDeclaration = Pick<LibraryCall, "call" | "context">;

const keyword = (flow: Flow, call: SettingDeclaration, name: string) => flow.argument(call, undefined, name);
const wordsOf = (flow: Flow, { call }: SettingDeclaration) =>
  call.args.flatMap((argument) => flow.only(flow.values(argument)) ?? []);

/** The name under which a flag's value is kept. */
function destinationOf(flow: Flow, declaration: SettingDeclaration): string {
  const words = wordsOf(flow, declaration).map((each) => each.replace(/\/.*/, ""));
  const name =
    words.find((each) => !each.startsWith("-")) ?? words.find((each) => each.startsWith("--")) ?? words[0] ?? "";
  return flow.only(keyword(flow, declaration, "dest")) ?? name.replace(/^-+/, "").replace(/-/g, "_");
}

/** A list of words reads as their comma-separated text, as a repeated flag does. */
function joined(flow: Flow, value: Value): Value {
  const words = value.kind === "collection" ? flow.elements([value]).map(textOf) : [undefined];
  return words.includes(undefined) ? value : constant(value, words.join());
}

function declaredFlag(at: External, flow: Flow, declaration: SettingDeclaration): Value[] {
  const names = wordsOf(flow, declaration).filter((each) => each.startsWith("-"));
  const written = keyword(flow, declaration, "action");
  const action = flow.only(written) ?? (keyword(flow, declaration, "is_flag").length > 0 ? "store_true" : undefined);
  const isPlain = /^(store(_true|_false)?|append)$/.test(action ?? (written.length > 0 ? "" : "store"));
  if (names.length === 0 || names.some((name) => name.includes("/")) || !isPlain) return unknown(at);
  return flag(at, {
    names,
    fallback: keyword(flow, declaration, "default").map((value) => joined(flow, value)),
    isList: action === "append",
    whenGiven: action === "store_true" ? true : action === "store_false" ? false : undefined,
    variable: flow.only([...keyword(flow, declaration, "envvar"), ...keyword(flow, declaration, "env_var")]),
  });
}

function parsedArgument(value: External, flow: Flow): Value[] | undefined {
  const declared = (method: string) =>
    flow.facts
      .callsNamed(method)
      .map((call) => ({ call, context: flow.anywhere }))
      .filter((declaration) => destinationOf(flow, declaration) === nameOf(value));
  if (declared("add_subparsers").length > 0) return word(value, 0);
  const flags = declared("add_argument").flatMap((declaration) => declaredFlag(value, flow, declaration));
  return flags.length > 0 ? flags : undefined;
}

function settingsField(field: Variable, owner: Class, flow: Flow): Value[] | undefined {
  const { declared, name } = field;
  if (!declared) return undefined;
  const options = flow
    .member([{ kind: "class", of: owner, expr: declared, context: flow.anywhere }], "Config")
    .concat(
      field.name === "model_config"
        ? []
        : [...(owner.members.get("model_config")?.definitions ?? [])].flatMap(({ value }) => flow.values(value)),
    );
  const prefix = flow.only(flow.field(options, "env_prefix")) ?? "";
  const written = field.definitions.flatMap(({ value }) => flow.values(value));
  const fields = written.filter(isCall).filter(({ path }) => path.endsWith(".Field()"));
  const alias = flow.only(fields.flatMap((call) => flow.argument(call, undefined, "alias", "validation_alias", "env")));
  const fallback = fields.length > 0 ? fields.flatMap((call) => flow.argument(call, 0, "default")) : written;
  const isSwitch = declared.kind === "name" && declared.name === "bool";
  return variable(
    { expr: declared, context: flow.anywhere },
    (alias ?? prefix + name).toUpperCase(),
    fallback,
    isSwitch,
  );
}

export const settings: LibraryModel = {
  values: [
    {
      path: /^os\.(getenv|environ\.get)\(\)$/,
      of: (value, flow) =>
        isCall(value)
          ? variable(value, flow.only(flow.argument(value, 0, "key")), flow.argument(value, 1, "default"))
          : undefined,
    },
    { path: /^os\.environ\.[A-Z]\w*$/, of: (value) => variable(value, nameOf(value)) },
    { path: /^sys\.argv\.[1-9]$/, of: (value) => word(value, Number(nameOf(value)) - 1) },
    { path: /^(config)?argparse\..*\.parse_(args\(\)|known_args\(\)\.0)\.\w+$/, of: parsedArgument },
  ],
  fields: [{ base: /^pydantic\w*\.BaseSettings$/, of: settingsField }],
  callbacks: [
    {
      call: /^click\.option\(\)\(\)$/,
      gives: ({ name }, { from }, flow) =>
        isCall(from) && destinationOf(flow, from) === name ? declaredFlag(from, flow, from) : [],
      isCalledElsewhere: true,
    },
  ],
};
