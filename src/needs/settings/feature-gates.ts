import { memoize } from "../../go/memoize.js";
import type { Scalar } from "../../go/syntax/ir.js";
import { code as codeSpan } from "../../model/prose.js";
import { type Code, type LibraryCall, present } from "../code/code.js";
import type { Constants } from "../kinds/constants.js";
import { opaque, type Reading, setting } from "./reading.js";

const FEATURE_GATE_PACKAGE = /featuregate|util\/feature$/;

/** Kubernetes' feature gates, with the defaults from the program's own table of them. */
export class FeatureGates {
  constructor(
    private readonly code: Code,
    private readonly constants: Constants,
  ) {}

  tested(source: LibraryCall): Reading | undefined {
    const { code } = this;
    if (!/^(Is)?Enabled$/.test(source.name) || source.qualified || !code.imports(FEATURE_GATE_PACKAGE))
      return undefined;
    // OpenTelemetry's gates are objects of their own.
    if (code.previous(source).some(({ name }) => name.endsWith("Register"))) return opaque("a feature gate");
    const name = source.call.args.length === 1 ? this.constants.only(code.argument(source, 0)) : undefined;
    if (name === undefined) return undefined;
    return setting(
      `the feature gate ${codeSpan(name)}`,
      (settings) => settings.feature(name),
      () => this.defaultOf(name),
      true,
    );
  }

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
