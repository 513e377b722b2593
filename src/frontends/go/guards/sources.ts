import { IN_EVERY_POD, opaque, type SettingRef, setting } from "../../../analysis/conditions/setting-ref.js";
import { code as codeSpan } from "../../../model/prose.js";
import type { Code, GoLibraryCall } from "../code/code.js";
import type { Constants } from "../kinds/constants.js";
import type { GoValue } from "../language/flow/value.js";
import { FeatureGates } from "./feature-gates.js";
import { GoFlags } from "./flags.js";
import { librarySetting } from "./library-settings.js";
import { filledField, taggedField } from "./tagged-fields.js";

/** Recognises where settings enter a program: variables, flags, feature gates and tagged or decoded fields. */
export class SettingSources {
  private readonly features: FeatureGates;
  private readonly flags: GoFlags;

  constructor(
    private readonly code: Code,
    private readonly constants: Constants,
    private readonly defaultOf: (values: GoValue[]) => SettingRef["read"],
  ) {
    this.features = new FeatureGates(code, constants);
    this.flags = new GoFlags(code, constants, defaultOf);
  }

  of(value: GoValue): SettingRef | undefined {
    if (value.kind === "unset") return taggedField(this.code, value);
    if (value.kind === "member") return filledField(this.code, value) ?? librarySetting(this.code, value);
    if (value.kind === "written" && value.expr.kind === "composite") return this.flags.ofLiteral(value.expr);
    const ownGate = this.features.lookedUp(value);
    const source = this.code.sourceOf(value);
    if (ownGate || !source) return ownGate;
    const index = value.kind === "result" ? value.index : 0;
    return (
      this.environment(source, index) ??
      this.flags.ofCall(source, value.kind === "written") ??
      this.features.resolver(source) ??
      this.ownNamespace(source) ??
      this.kingpinCommand(source)
    );
  }

  private nameAt(source: GoLibraryCall, index: number): string | undefined {
    return this.constants.only(this.code.argument(source, index));
  }

  private environment(source: GoLibraryCall, index: number): SettingRef | undefined {
    if (!/^(os\.(Getenv|LookupEnv)|k8s\.io\/utils\/env\.Get\w+)$/.test(source.qualified ?? "")) return undefined;
    const name = this.nameAt(source, 0);
    if (name === undefined) return opaque("an environment variable");
    const fallback = source.call.args.length > 1 ? this.defaultOf(this.code.argument(source, 1)) : () => "";
    const isSwitch = source.name === "GetBool";
    const reading = { ...setting(codeSpan(name), (settings) => settings.env(name), fallback, isSwitch), name };
    if (IN_EVERY_POD.test(name)) {
      // It is never empty, and no render tells more.
      return { ...reading, isGiven: () => false, isInEveryPod: true, read: () => index === 1 || `<${name}>` };
    }
    return source.name === "LookupEnv" && index === 1
      ? { ...reading, isTest: true, read: (settings) => settings.env(name) !== undefined }
      : reading;
  }

  /** kingpin's `Parse` gives the words of the subcommand, to compare with each command's `FullCommand`. */
  private kingpinCommand(source: GoLibraryCall): SettingRef | undefined {
    if (!this.code.imports(/kingpin/)) return undefined;
    if (/kingpin.*\.(Must)?Parse$/.test(source.qualified ?? "")) {
      const read: SettingRef["read"] = ({ words }) =>
        words.filter((word) => /^[\w-]+$/.test(word)).join(" ") || undefined;
      return { label: "the subcommand", read, isGiven: ({ words }) => words.length > 0, choosesProgram: true };
    }
    const path = source.name === "FullCommand" ? this.commandPath(source) : undefined;
    return path && { label: "", read: () => path.join(" "), isGiven: () => false, choosesProgram: true };
  }

  private commandPath(method: GoLibraryCall): string[] | undefined {
    const [parent, ...others] = this.code.receiverValues(method).map((value) => this.code.sourceOf(value));
    if (!parent || others.length > 0) return undefined;
    const above = parent.qualified ? [] : this.commandPath(parent);
    if (parent.name !== "Command") return above;
    const name = this.nameAt(parent, 0);
    return above && name ? [...above, name] : undefined;
  }

  private ownNamespace(source: GoLibraryCall): SettingRef | undefined {
    if (source.name !== "ReadFile" || !this.nameAt(source, 0)?.endsWith("/serviceaccount/namespace")) return undefined;
    return { label: "the pod's namespace", read: ({ namespace }) => namespace, isGiven: () => false, isFallback: true };
  }
}
