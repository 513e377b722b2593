import { zeroOf } from "../../go/flow/flow.js";
import type { Value, ValueOf } from "../../go/flow/value.js";
import { memoize } from "../../go/memoize.js";
import type { Scalar } from "../../go/syntax/ir.js";
import { code as codeSpan } from "../../model/prose.js";
import { type Code, type LibraryCall, present } from "../code/code.js";
import type { Constants } from "../kinds/constants.js";
import { declaresObjects } from "./content.js";
import type { Given, Settings } from "./settings.js";

/** A value that depends on how the program is started. */
export interface Reading {
  /** How a message names it. */
  label: string;
  /** Undefined when the render does not tell. */
  read(settings: Settings): Scalar | undefined;
  isGiven(settings: Settings): boolean;
  /** Flag parsing overwrites whatever the variable held before. */
  overwrites?: boolean;
  /** No render tells its value. */
  isOpaque?: boolean;
  /** A list, which reads as its comma-separated text. */
  isList?: boolean;
  /** The label describes a test of the setting's text. */
  isTest?: boolean;
}

const FLAG_DEFINITION = /^(Bool|String|U?[iI]nt\d*|Float\d+|Duration|StringSlice|StringArray|)(Var)?(P)?$/;
const FLAGS_FROM_ENVIRONMENT = /spf13\/viper|peterbourgon\/ff|namsral\/flag|envflag|flagenv/;
const firstGiven = (...values: Given[]) => values.find((value) => value !== undefined);
const KONG = /alecthomas\/kong/;
const FEATURE_GATES = /featuregate|util\/feature$/m;
const SETTINGS_TYPE = /Config|Option|Opts|Setting|Flag|Feature/i;

export const toBoolean = (value: Scalar) => (typeof value === "string" ? /^(1|t|true)$/i.test(value) : Boolean(value));

function setting(
  label: string,
  given: (settings: Settings) => Given,
  fallback: Reading["read"],
  isSwitch = false,
): Reading {
  return {
    label,
    isGiven: (settings) => Boolean(given(settings)),
    read(settings) {
      const value = given(settings);
      if (value === undefined) return fallback(settings);
      return value === null ? undefined : isSwitch ? toBoolean(value) : value;
    },
  };
}

/** Recognises where settings enter a program: variables, flags, feature gates and tagged or decoded fields. */
export class Sources {
  constructor(
    private readonly code: Code,
    private readonly constants: Constants,
    private readonly defaultOf: (values: Value[]) => Reading["read"],
  ) {}

  of(value: Value): Reading | undefined {
    if (value.kind === "unset") return this.field(value);
    const source = this.code.sourceOf(value);
    if (!source) return undefined;
    const index = value.kind === "result" ? value.index : 0;
    return (
      this.environment(source, index) ??
      this.flag(source, value.kind === "written") ??
      this.lookedUp(source) ??
      this.feature(source) ??
      this.ownNamespace(source)
    );
  }

  private nameAt(source: LibraryCall, index: number): string | undefined {
    const [name, ...others] = this.constants.strings(this.code.argument(source, index));
    return others.length === 0 ? name : undefined;
  }

  private environment(source: LibraryCall, index: number): Reading | undefined {
    if (!/^(os\.(Getenv|LookupEnv)|k8s\.io\/utils\/env\.Get\w+)$/.test(source.qualified ?? "")) return undefined;
    const name = this.nameAt(source, 0);
    if (name === undefined) return opaque("an environment variable");
    const fallback = source.call.args.length > 1 ? this.defaultOf(this.code.argument(source, 1)) : () => "";
    const reading = setting(codeSpan(name), (settings) => settings.env(name), fallback, source.name === "GetBool");
    return source.name === "LookupEnv" && index === 1
      ? { ...reading, read: (settings) => settings.env(name) !== undefined }
      : reading;
  }

  private ownNamespace(source: LibraryCall): Reading | undefined {
    if (source.name !== "ReadFile" || !this.nameAt(source, 0)?.endsWith("/serviceaccount/namespace")) return undefined;
    return { label: "the pod's namespace", read: ({ namespace }) => namespace, isGiven: () => false };
  }

  private flag(source: LibraryCall, written: boolean): Reading | undefined {
    const [matched, type, isVar, hasShorthand] = FLAG_DEFINITION.exec(source.name) ?? [];
    const isFlagPackage = !source.qualified || /^(flag|.*\/pflag)\.\w+$/.test(source.qualified);
    if (!matched || !isFlagPackage || Boolean(isVar) !== written || source.call.args.length < 3) return undefined;
    const nameIndex = isVar ? 1 : 0;
    const name = this.nameAt(source, nameIndex);
    if (name === undefined) return opaque("a flag");
    const defaults = this.code
      .argument(source, nameIndex + (hasShorthand ? 2 : 1))
      .filter(({ kind }) => kind !== "written");
    const isSwitch = type === "Bool";
    const shorthand = hasShorthand ? this.nameAt(source, nameIndex + 1) : undefined;
    const given = (settings: Settings) =>
      firstGiven(
        settings.flag(name, isSwitch),
        shorthand ? settings.flag(shorthand, isSwitch) : undefined,
        this.imports(FLAGS_FROM_ENVIRONMENT) ? settings.prefixedEnv(name) : undefined,
      );
    const fallback = type ? this.defaultOf(defaults) : () => "";
    return {
      ...setting(codeSpan(`--${name}`), given, fallback, isSwitch),
      overwrites: true,
      isList: /Slice|Array/.test(type ?? ""),
    };
  }

  /** `viper.GetBool("name")` and `cmd.Flags().GetBool("name")`, whose defaults are set elsewhere. */
  private lookedUp(source: LibraryCall): Reading | undefined {
    if (!/^Get(Bool|String|StringSlice|Int)$/.test(source.name)) return undefined;
    const isSettings =
      source.qualified?.includes("/viper.") || this.code.previous(source).some(({ name }) => /Flags$|^New$/.test(name));
    const name = isSettings ? this.nameAt(source, 0) : undefined;
    if (name === undefined) return undefined;
    const isSwitch = source.name === "GetBool";
    const given = (settings: Settings) => firstGiven(settings.flag(name, isSwitch), settings.prefixedEnv(name));
    return setting(codeSpan(name), given, () => undefined, isSwitch);
  }

  private feature(source: LibraryCall): Reading | undefined {
    if (!/^(Is)?Enabled$/.test(source.name) || source.qualified || !this.imports(FEATURE_GATES)) return undefined;
    if (source.call.args.length === 0)
      return this.code.previous(source).some(({ name }) => /Register$/.test(name))
        ? opaque("a feature gate")
        : undefined;
    const name = source.call.args.length === 1 ? this.nameAt(source, 0) : undefined;
    if (name === undefined) return undefined;
    return setting(
      `the feature gate ${codeSpan(name)}`,
      (settings) => settings.feature(name),
      () => this.featureDefault(name),
      true,
    );
  }

  private readonly imports = memoize((pattern: RegExp) =>
    this.code.program.packages.some(({ files }) =>
      files.some(({ imports }) => imports.some(({ path }) => pattern.test(path))),
    ),
  );

  private readonly featureDefault = memoize((name: string): Scalar | undefined => {
    const { code } = this;
    const isFeature = (type: Parameters<Code["libraryTypes"]>[0]) =>
      code.libraryTypes(type).some((each) => each.endsWith("featuregate.Feature"));
    const specs = code.program.literals
      .filter(({ type }) => type.kind === "map" && isFeature(type.key))
      .flatMap((table) => code.values(table))
      .flatMap((table) => code.flow.heap.elementsAt(table, name));
    const versioned = code.elements(specs).filter(({ kind }) => kind === "object");
    const latest = versioned.at(-1) ?? specs.at(-1);
    const [value] = latest ? present(code.field([latest], "Default")) : [];
    return value?.kind === "constant" ? value.value : latest && !value ? false : undefined;
  });

  private field({ field, owner }: ValueOf<"unset">): Reading | undefined {
    const { shapes, workspace } = this.code.program.typing;
    const tag = (...keys: string[]) =>
      keys.map((key) => new RegExp(`\\b${key}:"([^",]*)`).exec(field.tag ?? "")?.[1]).find(Boolean);
    const [variable, flag] = [tag("env", "envconfig"), tag("long", "flag", ...(this.imports(KONG) ? ["name"] : []))];
    const basic = shapes.identify(shapes.underlying(field.type))?.name ?? "string";
    if (variable || flag) {
      const written = tag("default", "envDefault");
      const isSwitch = basic === "bool";
      const fallback = written === undefined ? (zeroOf(basic) ?? "") : isSwitch ? toBoolean(written) : written;
      const given = (settings: Settings) =>
        firstGiven(
          flag ? settings.flag(flag, isSwitch) : undefined,
          variable ? settings.prefixedEnv(variable) : undefined,
        );
      return { ...setting(codeSpan(variable ?? `--${flag}`), given, () => fallback, isSwitch), overwrites: true };
    }
    const declaration = shapes.identify(owner)?.declaration;
    const home = declaration && workspace.packageOf(declaration.file);

    if (!field.tag || !home || declaresObjects(home) || !SETTINGS_TYPE.test(`${home.importPath}.${declaration.name}`))
      return undefined;
    return opaque(`${codeSpan(tag("json", "yaml", "name") ?? field.name)} in the configuration`);
  }
}

export const opaque = (label: string): Reading => ({
  label,
  read: () => undefined,
  isGiven: () => false,
  isOpaque: true,
});
