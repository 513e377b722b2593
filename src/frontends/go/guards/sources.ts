import { code as codeSpan } from "../../../model/prose.js";
import type { Settings } from "../../settings.js";
import type { Code, LibraryCall } from "../code/code.js";
import type { Constants } from "../kinds/constants.js";
import type { Value } from "../language/flow/value.js";
import { FeatureGates } from "./feature-gates.js";
import { firstGiven, opaque, type SettingRef, setting } from "./setting-ref.js";
import { taggedField } from "./tagged-fields.js";

const FLAG_DEFINITION = /^(Bool|String|U?[iI]nt\d*|Float\d+|Duration|StringSlice|StringArray|)(Var)?(P)?$/;
const FLAGS_FROM_ENVIRONMENT = /spf13\/viper|peterbourgon\/ff|namsral\/flag|envflag|flagenv/;

/** Recognises where settings enter a program: variables, flags, feature gates and tagged or decoded fields. */
export class Sources {
  private readonly features: FeatureGates;

  constructor(
    private readonly code: Code,
    private readonly constants: Constants,
    private readonly defaultOf: (values: Value[]) => SettingRef["read"],
  ) {
    this.features = new FeatureGates(code, constants);
  }

  of(value: Value): SettingRef | undefined {
    if (value.kind === "unset") return taggedField(this.code, value);
    const ownGate = this.features.lookedUp(value);
    const source = this.code.sourceOf(value);
    if (ownGate || !source) return ownGate;
    const index = value.kind === "result" ? value.index : 0;
    return (
      this.environment(source, index) ??
      this.flag(source, value.kind === "written") ??
      this.lookedUp(source) ??
      this.features.resolver(source) ??
      this.ownNamespace(source)
    );
  }

  private nameAt(source: LibraryCall, index: number): string | undefined {
    return this.constants.only(this.code.argument(source, index));
  }

  private environment(source: LibraryCall, index: number): SettingRef | undefined {
    if (!/^(os\.(Getenv|LookupEnv)|k8s\.io\/utils\/env\.Get\w+)$/.test(source.qualified ?? "")) return undefined;
    const name = this.nameAt(source, 0);
    if (name === undefined) return opaque("an environment variable");
    const fallback = source.call.args.length > 1 ? this.defaultOf(this.code.argument(source, 1)) : () => "";
    const reading = setting(codeSpan(name), (settings) => settings.env(name), fallback, source.name === "GetBool");
    return source.name === "LookupEnv" && index === 1
      ? { ...reading, read: (settings) => settings.env(name) !== undefined }
      : reading;
  }

  private ownNamespace(source: LibraryCall): SettingRef | undefined {
    if (source.name !== "ReadFile" || !this.nameAt(source, 0)?.endsWith("/serviceaccount/namespace")) return undefined;
    return { label: "the pod's namespace", read: ({ namespace }) => namespace, isGiven: () => false, isFallback: true };
  }

  private flag(source: LibraryCall, written: boolean): SettingRef | undefined {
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
        this.code.imports(FLAGS_FROM_ENVIRONMENT) ? settings.prefixedEnv(name) : undefined,
      );
    const fallback = type ? this.defaultOf(defaults) : () => "";
    return {
      ...setting(codeSpan(`--${name}`), given, fallback, isSwitch),
      overwrites: true,
      isList: /Slice|Array/.test(type ?? ""),
    };
  }

  /** `viper.GetBool("name")` and `cmd.Flags().GetBool("name")`, whose defaults are set elsewhere. */
  private lookedUp(source: LibraryCall): SettingRef | undefined {
    if (!/^Get(Bool|String|StringSlice|Int)$/.test(source.name)) return undefined;
    const isSettings =
      source.qualified?.includes("/viper.") || this.code.previous(source).some(({ name }) => /Flags$|^New$/.test(name));
    const name = isSettings ? this.nameAt(source, 0) : undefined;
    if (name === undefined) return undefined;
    const isSwitch = source.name === "GetBool";
    const given = (settings: Settings) => firstGiven(settings.flag(name, isSwitch), settings.prefixedEnv(name));
    return setting(codeSpan(name), given, () => undefined, isSwitch);
  }
}
