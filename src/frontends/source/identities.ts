import { ALWAYS, type Condition, unproven } from "../../analysis/conditions/condition.js";
import type { Flow } from "../../analysis/flow/flow.js";
import { isCall, isUntraced, type LibraryCall, linksOf, type Value } from "../../analysis/flow/value.js";
import { argumentsOf, type Call, type Expr } from "../../analysis/syntax/ir.js";
import type { LibraryModel } from "./library.js";

const MAX_DEPTH = 4;

/** Whose credentials a client has. They are the pod's in a program that loads no others. */
export class Identities {
  /** The calls that load other credentials. */
  readonly loads: Call[];
  /** The calls that make what holds other credentials. */
  private readonly others = new Set<Call | undefined>();
  /** Other credentials go where they were not followed, such as into a library's defaults. */
  private readonly areLoose: boolean;

  constructor(
    private readonly flow: Flow,
    calls: LibraryCall[],
    private readonly libraries: LibraryModel[],
  ) {
    const loads = calls.filter(({ path }) => libraries.some(({ credentials }) => credentials?.test(path)));
    this.loads = loads.map(({ call }) => call);
    const holdersOf = (load: LibraryCall) =>
      [...linksOf(load.from), ...this.argumentsAt(load)].filter((it) => isCall(it) && this.isOfClient(it));
    for (const load of loads)
      for (const each of [load, ...holdersOf(load)]) this.others.add((each as LibraryCall).call);
    const isResultUsed = ({ call }: LibraryCall) =>
      [...call.fn.definitions, ...call.fn.stores].some(({ value }) => value === call) ||
      call.fn.returns.some(({ values }) => values.includes(call)) ||
      call.fn.calls.some((each) => argumentsOf(each).includes(call));
    this.areLoose = loads.some((load) => holdersOf(load).length === 0 && !isResultUsed(load));
  }

  /** What is not shown of a client, if any of `loads` runs. */
  conditionOf(client: Value, site: Expr): Condition {
    if (this.others.size === 0 || (!this.areLoose && !this.mayBeOthers(client, site, 0))) return ALWAYS;
    return unproven("identity", "the program also loads other credentials than the pod's", site);
  }

  private mayBeOthers(value: Value, site: Expr, depth: number): boolean {
    if (isUntraced(value) || depth > MAX_DEPTH) return true;
    const links = linksOf(value)
      .filter(isCall)
      .filter(({ call }) => call !== site);
    const isDeclaredOnly = linksOf(value).some((link) => link.declared === link.from && link.declared !== undefined);
    return (
      isDeclaredOnly ||
      links.some(({ call }) => this.others.has(call)) ||
      links
        .filter((link) => this.isOfClient(link))
        .flatMap((link) => this.argumentsAt(link))
        .some((given) => given.kind === "external" && this.mayBeOthers(given, site, depth + 1))
    );
  }

  private isOfClient({ path }: LibraryCall): boolean {
    return this.libraries.some(({ owns }) => owns?.test(path));
  }

  private argumentsAt({ call, context }: LibraryCall): Value[] {
    return argumentsOf(call).flatMap((argument) => this.flow.values(argument, context));
  }
}
