import { firstGiven, opaque, type SettingRef, setting } from "../../../analysis/conditions/setting-ref.js";
import type { Settings } from "../../../analysis/conditions/settings.js";
import type { Composite } from "../../../analysis/syntax/ir.js";
import { memoize } from "../../../model/memoize.js";
import { code as codeSpan } from "../../../model/prose.js";
import { type Code, type GoLibraryCall, present } from "../code/code.js";
import type { Constants } from "../kinds/constants.js";
import { zeroOf } from "../language/flow/flow.js";
import type { GoValue } from "../language/flow/value.js";

const TYPES = "Bool|String|U?[iI]nt\\d*|Float\\d+|Duration|StringSlice|StringArray";
const DEFINITION = new RegExp(`^(${TYPES}|Func|BoolFunc|)(Var)?(P)?$`);
const KINGPIN_TYPE = new RegExp(`^(${TYPES}|Strings|Enums?)(Var)?$`);
const GETTER = new RegExp(`^(Get)?(${TYPES})$`);
const URFAVE = /urfave\/cli(\/v\d+)?$/;
const FLAGS_FROM_ENVIRONMENT = /spf13\/viper|peterbourgon\/ff|namsral\/flag|envflag|flagenv/;
const MAX_CHAIN = 8;

/** A flag, as any of the libraries declares it. */
interface GoFlag {
  /** The first is the one that messages use. */
  names: (string | undefined)[];
  variables?: string[];
  type: string;
  defaults: GoValue[];
}

/** The flags of `flag`, pflag, kingpin and urfave/cli, and what viper looks up. */
export class GoFlags {
  constructor(
    private readonly code: Code,
    private readonly constants: Constants,
    private readonly defaultOf: (values: GoValue[]) => SettingRef["read"],
  ) {}

  /** For what a call returns or, if `written`, stores through a pointer. */
  ofCall(source: GoLibraryCall, written: boolean): SettingRef | undefined {
    const flag = this.defined(source, written) ?? this.ofKingpin(source, written);
    return flag ? this.settingOf(flag) : this.lookedUp(source);
  }

  /** For what is stored at the `Destination` of a `cli.BoolFlag` or its like. */
  ofLiteral(literal: Composite): SettingRef | undefined {
    const flag = this.ofUrfave(literal);
    return flag && this.settingOf(flag);
  }

  private settingOf({ names, variables = [], type, defaults }: GoFlag): SettingRef {
    const [name] = names;
    if (name === undefined) return opaque("a flag");
    const isSwitch = type === "Bool";
    const given = (settings: Settings) =>
      firstGiven(
        ...names.map((each) => (each ? settings.flag(each, isSwitch) : undefined)),
        isSwitch && settings.flag(`no-${name}`, true) && this.code.imports(/kingpin/) ? "false" : undefined,
        ...variables.map((each) => settings.env(each)),
        this.readsEnvironment(this.code) ? settings.prefixedEnv(name) : undefined,
      );
    const fallback = defaults.length > 0 ? this.defaultOf(defaults) : () => zeroOf(type.toLowerCase()) ?? "";
    return {
      ...setting(codeSpan(`--${name}`), given, fallback, isSwitch),
      name,
      overwrites: true,
      isList: /Slice|Array|s$/.test(type),
    };
  }

  /** A library does it, or the program visits every flag and looks for a variable. */
  private readonly readsEnvironment = memoize((code: Code): boolean => {
    const visits = [...code.methodCalls("VisitAll"), ...code.functionCalls(/flag\.VisitAll$/)];
    const readers = new Set(code.functionCalls(/^os\.(Getenv|LookupEnv)$/).map(({ call }) => call.fn));
    return (
      code.imports(FLAGS_FROM_ENVIRONMENT) ||
      visits.some(
        ({
          call: {
            args: [visitor],
          },
        }) => visitor?.kind === "closure" && readers.has(visitor.closure),
      )
    );
  });

  private nameAt(source: GoLibraryCall, index: number): string | undefined {
    return this.constants.only(this.code.argument(source, index));
  }

  private defined(source: GoLibraryCall, written: boolean): GoFlag | undefined {
    const [matched, type = "", isVar, hasShorthand] = DEFINITION.exec(source.name) ?? [];
    const isFlagPackage = !source.qualified || /^(flag|.*\/p?flag)\.\w+$/.test(source.qualified);
    if (!matched || !isFlagPackage || Boolean(isVar) !== written || source.call.args.length < 3) return undefined;
    const at = isVar ? 1 : 0;
    const defaults = type && !type.endsWith("Func") ? this.code.argument(source, at + (hasShorthand ? 2 : 1)) : [];
    return {
      names: [this.nameAt(source, at), hasShorthand && this.nameAt(source, at + 1)],
      type,
      defaults: defaults.filter(({ kind }) => kind !== "written"),
    };
  }

  /** `app.Flag("name", "help").Default("true").Envar("NAME").Bool()`. */
  private ofKingpin(source: GoLibraryCall, written: boolean): GoFlag | undefined {
    const { code, constants } = this;
    const [, type, isVar] = KINGPIN_TYPE.exec(source.name) ?? [];
    if (!type || Boolean(isVar) !== written || !code.imports(/kingpin/)) return undefined;
    const chain = code.chainBefore(source, MAX_CHAIN);
    const flag = chain.find(({ name }) => name === "Flag");
    const given = (method: string) => chain.filter(({ name }) => name === method).flatMap((each) => code.rest(each, 0));
    if (!flag) return undefined;
    return {
      names: [this.nameAt(flag, 0)],
      variables: constants.known(given("Envar")),
      type,
      defaults: given("Default"),
    };
  }

  private ofUrfave(literal: Composite): GoFlag | undefined {
    const { code, constants } = this;
    const { path = "", name = "" } = code.program.typing.shapes.identify(literal.type) ?? {};
    if (!URFAVE.test(path) || !name.endsWith("Flag")) return undefined;
    const field = (each: string) => present(code.field(code.values(literal), each));
    const split = (values: GoValue[]) => constants.known(values).flatMap((each) => each.split(/, */));
    const sources = field("Sources").flatMap((each) => code.sourceOf(each) ?? []);
    return {
      names: split([...field("Name"), ...code.elements(field("Aliases"))]),
      variables: split([
        ...field("EnvVar"),
        ...code.elements(field("EnvVars")),
        ...sources.flatMap((each) => code.rest(each, 0)),
      ]),
      type: name.replace(/Flag$/, ""),
      defaults: field("Value"),
    };
  }

  /** `viper.GetBool("name")`, `cmd.Flags().GetBool("name")` and `c.Bool("name")`, which are declared elsewhere. */
  private lookedUp(source: GoLibraryCall): SettingRef | undefined {
    const { code } = this;
    if (source.name === "String" && source.call.args.length === 0) return this.asText(source);
    const [, get, type] = GETTER.exec(source.name) ?? [];
    if (!type || source.call.args.length !== 1) return undefined;
    const owners = () => [
      source.qualified ?? "",
      ...code.receiverTypes(source),
      ...code.previous(source).map(({ name }) => name),
    ];
    const isSettings = owners().some((each) => (get ? /\/viper\.|Flags$|FlagSet$|^New$/ : /urfave\/cli/).test(each));
    return isSettings ? this.named(this.nameAt(source, 0), type) : undefined;
  }

  /** `flag.Lookup("name").Value.String()`. */
  private asText(source: GoLibraryCall): SettingRef | undefined {
    const { code } = this;
    const [value, ...others] = code.receiverValues(source);
    const lookup = value?.kind === "member" && value.name === "Value" ? code.sourceOf(value.of) : undefined;
    const isLookup = lookup?.name === "Lookup" && others.length === 0;
    return isLookup ? this.named(this.nameAt(lookup, 0), "String") : undefined;
  }

  private named(name: string | undefined, type: string): SettingRef | undefined {
    if (name === undefined) return undefined;
    const [declared, ...others] = this.declaredAs(name);
    if (declared && others.length === 0) return this.settingOf(declared);
    const isSwitch = type === "Bool";
    const given = (settings: Settings) => firstGiven(settings.flag(name, isSwitch), settings.prefixedEnv(name));
    return { ...setting(codeSpan(name), given, () => undefined, isSwitch), name };
  }

  private readonly declaredAs = memoize(
    (name: string): GoFlag[] => {
      const { code } = this;
      const types = ["Bool", "String", "StringSlice", "Int", "Duration"];
      const calls = [
        ...code.methodCalls(...types, ...types.map((type) => `${type}P`)),
        ...code.functionCalls(/flag\.\w+$/),
      ];
      const literals = types.flatMap((type) => code.literals(`${type}Flag`, URFAVE));
      return [...calls.map((each) => this.defined(each, false)), ...literals.map((each) => this.ofUrfave(each))]
        .filter((flag) => flag !== undefined)
        .filter(({ names }) => names.includes(name));
    },
    { value: [] },
  );
}
