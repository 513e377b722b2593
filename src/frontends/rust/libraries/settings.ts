// Where settings enter a Rust program: the environment and clap.
import { derived } from "../../../analysis/conditions/setting-ref.js";
import type { Flow } from "../../../analysis/flow/flow.js";
import { type External, isCall, unknown, type Value } from "../../../analysis/flow/value.js";
import { code } from "../../../model/prose.js";
import type { LibraryModel } from "../../source/library.js";
import { asValue, flag, variable } from "../../source/values.js";
import { FLAG, SUBCOMMAND } from "../language/forms.js";

function field(value: External, flow: Flow): Value[] | undefined {
  if (!isCall(value)) return undefined;
  const given = (name: string) => flow.argument(value, undefined, name);
  const [long, short, env, action] = ["long", "short", "env", "action"].map((name) => flow.only(given(name)));
  const names = [...(long ? [`--${long}`] : []), ...(short ? [`-${short}`] : [])];
  const fallback = given("default");
  if (names.length === 0) return env ? variable(value, env, fallback, action !== undefined) : unknown(value);
  const whenGiven = action === "SetTrue" ? true : action === "SetFalse" ? false : undefined;
  const found = flag(value, { names, fallback, whenGiven, variable: env });
  // With `ArgAction::Set`, a boolean takes a value.
  return found.map((it) =>
    it.kind === "setting" && action === "Set"
      ? { ...it, reading: { ...derived(it.reading, (text) => String(text) === "true"), isSwitch: true } }
      : it,
  );
}

/** Subcommands nest, so an enum's is the first argument that names one of its variants. */
function subcommand(value: External, flow: Flow): Value[] | undefined {
  if (!isCall(value)) return undefined;
  const variants = new Map(
    [...(value.call.keywords ?? [])].map(([word, name]) => [word, flow.only(flow.values(name))]),
  );
  return asValue(value, {
    label: `the subcommand of ${code(flow.only(flow.argument(value, 0)) ?? "")}`,
    read: ({ words }) => words.map((word) => variants.get(word)).find(Boolean) ?? null,
    isGiven: () => true,
    choosesProgram: true,
  });
}

export const settings: LibraryModel = {
  values: [
    {
      path: /^(std\.env|dotenvy?)\.var(_os)?\(\)$/,
      of: (value, flow) => (isCall(value) ? variable(value, flow.only(flow.argument(value, 0))) : undefined),
    },
    { path: new RegExp(String.raw`^${FLAG}\(\)$`), of: field },
    { path: new RegExp(String.raw`^${SUBCOMMAND}\(\)$`), of: subcommand },
  ],
};
