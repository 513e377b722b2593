import { opaque, type SettingRef, setting } from "../../../analysis/conditions/setting-ref.js";
import type { Entry, Scalar } from "../../../analysis/syntax/ir.js";
import { memoize } from "../../../model/memoize.js";
import { code as codeSpan } from "../../../model/prose.js";
import { type Code, type GoLibraryCall, present } from "../code/code.js";
import type { Constants } from "../kinds/constants.js";
import type { GoValue } from "../language/flow/value.js";
import { looksUpFeature } from "../library.js";

const FEATURE_GATE_PACKAGE = /featuregate|util\/feature$/;

const gate = (name: string, fallback: SettingRef["read"]) =>
  setting(`the feature gate ${codeSpan(name)}`, (settings) => settings.feature(name), fallback, true);

/** Feature gates, with the defaults from the program's own table of them. */
export class FeatureGates {
  constructor(
    private readonly code: Code,
    private readonly constants: Constants,
  ) {}

  resolver(source: GoLibraryCall): SettingRef | undefined {
    const { code } = this;
    if (!/^(Is)?Enabled$/.test(source.name) || source.qualified || !code.imports(FEATURE_GATE_PACKAGE))
      return undefined;
    // OpenTelemetry's gates are objects of their own.
    if (code.previous(source).some(({ name }) => name.endsWith("Register"))) return opaque("a feature gate");
    const name = source.call.args.length === 1 ? this.constants.only(code.argument(source, 0)) : undefined;
    return name === undefined ? undefined : gate(name, () => this.defaultOf(name));
  }

  /** For gates that the program keeps in a map of its own, whose literal has their defaults. */
  lookedUp({ kind, expr, context }: GoValue): SettingRef | undefined {
    if (kind !== "result" || expr.kind !== "call" || expr.args.length !== 1) return undefined;
    if (!("name" in expr.callee) || !expr.callee.name.endsWith("Enabled")) return undefined;
    const { code } = this;
    const { entered } = code.flow.calls.targets(expr, context);
    if (!entered.some(({ binding }) => binding && looksUpFeature(binding.fn))) return undefined;
    const name = this.constants.only(code.values(expr.args[0], context));
    return name === undefined ? opaque("a feature gate") : gate(name, () => this.ownDefaultOf(name));
  }

  private readonly ownDefaultOf = memoize((name: string): Scalar | undefined => {
    const { code } = this;
    const isSwitch = ({ value }: Entry) => value.kind === "constant" && typeof value.value === "boolean";
    const written = code.program.literals
      .flatMap(({ type, entries }) => (type.kind === "map" ? entries.filter(isSwitch) : []))
      .find(({ key }) => this.constants.only(code.values(key)) === name)?.value;
    return written?.kind === "constant" ? written.value : undefined;
  });

  private readonly defaultOf = memoize((name: string): Scalar | undefined => {
    const { code } = this;
    const specs = code.program.literals
      .filter(({ type }) => type.kind === "map" && code.libraryTypes(type.key)[0]?.endsWith("featuregate.Feature"))
      .flatMap((table) => code.values(table))
      .flatMap((table) => code.flow.heap.elementsAt(table, name));
    // A gate may have one specification for each version.
    const latest = code.elements(specs).findLast(({ kind }) => kind === "object") ?? specs.at(-1);
    if (!latest) return undefined;
    const [value] = present(code.field([latest], "Default"));
    if (!value) return false;
    return value.kind === "constant" ? value.value : undefined;
  });
}
