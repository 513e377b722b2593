import { firstGiven, opaque, type SettingRef, setting, toBoolean } from "../../../analysis/conditions/setting-ref.js";
import type { Settings } from "../../../analysis/conditions/settings.js";
import type { Field } from "../../../analysis/syntax/ir.js";
import { code as codeSpan } from "../../../model/prose.js";
import type { Code } from "../code/code.js";
import { zeroOf } from "../language/flow/flow.js";
import type { GoValueOf } from "../language/flow/value.js";
import { FILLS_SETTINGS } from "../library.js";
import { declaresObjects } from "./content.js";

const KONG = /alecthomas\/kong/;
const ENVCONFIG = /kelseyhightower\/envconfig/;
const SETTINGS_TYPE = /Config|Option|Opts|Setting|Flag|Feature/i;

const tagOf = ({ tag = "" }: Field, ...keys: string[]) =>
  keys.map((key) => tag.includes(key) && new RegExp(`\\b${key}:"([^",]*)`).exec(tag)?.[1]).find(Boolean) || undefined;

/** A struct's field that a library fills from a variable, a flag or a config file, as its tag says. */
export function taggedField(code: Code, value: GoValueOf<"unset">): SettingRef | undefined {
  return value.field.tag ? (fromCommandLine(code, value.field) ?? fromConfigFile(code, value)) : undefined;
}

function fromCommandLine(code: Code, field: Field): SettingRef | undefined {
  const variable = tagOf(field, "env", "envconfig") ?? /\barg:"[^"]*env:(\w+)/.exec(field.tag ?? "")?.[1];
  const ofKong = code.imports(KONG) && /\b(help|name|default):"/.test(field.tag ?? "");
  const flag =
    tagOf(field, "long", "flag") ??
    /\barg:"[^"]*--([\w-]+)/.exec(field.tag ?? "")?.[1] ??
    (ofKong ? (tagOf(field, "name") ?? wordsOf(field.name, "-")) : undefined);
  if (variable || flag) return settingOf(code, field, flag, variable);
  const ofEnvconfig = code.imports(ENVCONFIG) && /\b(split_words|default|required):"/.test(field.tag ?? "");
  if (!ofEnvconfig) return undefined;
  const name = tagOf(field, "split_words") ? wordsOf(field.name, "_") : field.name;
  return settingOf(code, field, undefined, name.toUpperCase());
}

/** A field without a tag, in a struct that such a library is handed. */
export function filledField(code: Code, { of, name }: GoValueOf<"member">): SettingRef | undefined {
  const filler = of.kind === "written" ? code.sourceOf(of) : undefined;
  if (!filler?.qualified || !FILLS_SETTINGS.test(filler.qualified)) return undefined;
  const { typing } = code.program;
  const member = filler.call.args.map((arg) => typing.shapes.member(typing.typeOf(arg), name)).find(Boolean);
  if (member?.kind !== "field") return undefined;
  if (ENVCONFIG.test(filler.qualified)) return settingOf(code, member.field, undefined, name.toUpperCase());
  return settingOf(code, member.field, wordsOf(name, KONG.test(filler.qualified) ? "-" : ""), undefined);
}

const wordsOf = (name: string, separator: string) =>
  name.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, separator).toLowerCase();

function settingOf(code: Code, field: Field, flag: string | undefined, variable: string | undefined): SettingRef {
  const { shapes } = code.program.typing;
  const basic = shapes.identify(shapes.underlying(field.type))?.name ?? "string";
  const isSwitch = basic === "bool";
  const written = tagOf(field, "default", "envDefault") ?? zeroOf(basic) ?? "";
  const fallback = isSwitch ? toBoolean(written) : written;
  const given = (settings: Settings) =>
    firstGiven(flag ? settings.flag(flag, isSwitch) : undefined, variable ? settings.prefixedEnv(variable) : undefined);
  const reading = setting(codeSpan(variable ?? `--${flag}`), given, () => fallback, isSwitch);
  return { ...reading, name: variable ?? flag, overwrites: true };
}

function fromConfigFile(code: Code, { field, owner }: GoValueOf<"unset">): SettingRef | undefined {
  const { shapes, workspace } = code.program.typing;
  const declaration = shapes.identify(owner)?.declaration;
  const home = declaration && workspace.packageOf(declaration.file);
  const isConfiguration =
    home && !declaresObjects(home) && SETTINGS_TYPE.test(`${home.importPath}.${declaration.name}`);
  return isConfiguration
    ? opaque(`${codeSpan(tagOf(field, "json", "yaml", "name") ?? field.name)} in the configuration`)
    : undefined;
}
