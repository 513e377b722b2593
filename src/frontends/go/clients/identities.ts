import { type Code, type LibraryCall, present } from "../code/code.js";
import type { SettingRefs } from "../guards/setting-refs.js";
import type { Context } from "../language/flow/context.js";
import { isNil, type Value } from "../language/flow/value.js";
import type { Expr } from "../language/syntax/ir.js";

/** Whose credentials a client uses: the pod's account, or those of another cluster or user. */
export type Whose = "own" | "other" | "unknown";

const OWN_CONFIG =
  /^(GetConfig(OrDie|WithContext)?|InClusterConfig|BuildConfigFromFlags|New(Non)?InteractiveDeferredLoadingClientConfig|ToRESTConfig)$/;
const OTHER_CONFIG =
  /^(RESTConfigFromKubeConfig|NewClientConfigFromBytes|New(Default|NonInteractive)ClientConfig|BuildConfigFromKubeconfigGetter|AnonymousClientConfig)$/;
const CREDENTIALS = /^(BearerToken|Impersonate|Host|Username)$/;
const FROM_CONFIG = /^(NewForConfig\w*|New|NewWithWatch|NewManager|CopyConfig|AddUserAgent|ConfigFor|RESTClientFor)$/;
const MAX_DEPTH = 8;

export class Identities {
  /** The program builds some client for another cluster or user, so an untraced one may be such. */
  readonly hasOthers: boolean;
  /** The calls that were left out for that reason. */
  readonly doubted = new Set<Expr>();

  constructor(
    private readonly code: Code,
    private readonly readings: SettingRefs,
  ) {
    const builders = code.functionCalls(
      /(\.NewForConfig\w*|controller-runtime\/pkg\/(client|cluster)\.New(WithWatch)?)$/,
    );
    this.hasOthers = builders.some((builder) => this.ofConfig(code.argument(builder, 0)) === "other");
  }

  /** Whether requests through a client with these values count as the workload's own. */
  countsAsOwn(whose: Whose, found: LibraryCall): boolean {
    if (whose !== "unknown") return whose === "own";
    if (/remote/i.test(nameOf(found))) return false;
    if (this.hasOthers) this.doubted.add(found.call);
    return !this.hasOthers;
  }

  /** Whether some of these clients act as another user. Which of them a call then gets is seldom plain from the code. */
  mayImpersonate(clients: Value[]): boolean {
    const { code } = this;
    const setsUser = (config: Value) =>
      code.flow.mutations.of(config).some(({ use, rest }) => use.kind === "store" && rest[0] === "Impersonate");
    return (
      this.hasOthers &&
      clients
        .flatMap((client) => code.sourceOf(client) ?? [])
        .some((source) => FROM_CONFIG.test(source.name) && code.argument(source, 0).some(setsUser))
    );
  }

  /** For a client, a manager, or anything that is taken from one by a chain of methods. */
  ofClient(values: Value[], depth = 0): Whose {
    return summed(this.ofEachClient(values, depth));
  }

  /** Whether the client of a call is another cluster's for some objects, whatever it is for the rest. */
  mayBeOthers(site: Expr, context: Context): boolean {
    const found = this.hasOthers && site.kind === "call" ? this.code.libraryCall(site, context) : undefined;
    return found !== undefined && this.ofEachClient(this.code.receiverValues(found), 0).includes("other");
  }

  private ofEachClient(values: Value[], depth: number): Whose[] {
    if (values.length > 0 && values.every(isNilArgument)) return ["other"];
    return present(values).flatMap((value): Whose | Whose[] => {
      const source = this.code.sourceOf(value);
      if (depth > MAX_DEPTH) return "unknown";
      if (!source) return value.kind === "member" ? this.ofClient([value.of], depth + 1) : "unknown";
      if (isForOtherCluster(source)) return "other";
      if (!source.qualified) return this.ofEachClient(this.code.receiverValues(source), depth + 1);
      if (/\/fake\./.test(source.qualified)) return "other";
      const first = this.code.argument(source, 0);
      return FROM_CONFIG.test(source.name) ? this.ofConfig(first, depth + 1) : this.ofClient(first, depth + 1);
    });
  }

  private ofConfig(values: Value[], depth = 0): Whose {
    return summed(present(values).map((value) => (depth > MAX_DEPTH ? "unknown" : this.ofOneConfig(value, depth + 1))));
  }

  private ofOneConfig(value: Value, depth: number): Whose {
    const { code } = this;
    if (this.hasOtherCredentials(value)) return "other";
    const source = code.sourceOf(value);
    if (!source) return "unknown";
    if (OTHER_CONFIG.test(source.name)) return "other";
    if (source.name === "GetConfig" && !source.qualified) return this.ofClient(code.receiverValues(source), depth);
    if (
      isForOtherCluster(source) ||
      (source.name === "BuildConfigFromFlags" && this.isOtherKubeconfig(code.argument(source, 1)))
    )
      return "other";
    if (OWN_CONFIG.test(source.name)) return "own";
    return this.ofConfig(source.qualified ? code.argument(source, 0) : code.receiverValues(source), depth);
  }

  /** `--kubeconfig` is for running outside the cluster. A fixed path or a flag such as `--hub-kubeconfig` is another cluster's. */
  private isOtherKubeconfig(paths: Value[]): boolean {
    const reading = this.readings.merged(paths);
    if (reading?.label) return /\w[-_]kube[-_]?config/i.test(reading.label);
    return paths.length > 0 && paths.every((path) => path.kind === "constant" && String(path.value).startsWith("/"));
  }

  /** Credentials that come from a flag are for running outside the cluster, and change nothing while it is unset. */
  private hasOtherCredentials(config: Value): boolean {
    const { code } = this;
    const stored = code.flow.mutations
      .of(config)
      .flatMap(({ use, rest, context }) =>
        use.kind === "store" && CREDENTIALS.test(rest[0] ?? "") ? [code.values(use.value, context)] : [],
      );
    const written = config.kind === "object" && config.expr.kind === "composite" ? config.expr.entries : [];
    const literal = written.flatMap(({ key, value }) =>
      key?.kind === "name" && CREDENTIALS.test(key.name) ? [code.values(value, config.context)] : [],
    );
    const isSetting = (values: Value[]) =>
      values.some((value) => this.readings.of(value) || this.readings.constant(value) === "");
    return [...stored, ...literal].some((values) => !isSetting(values));
  }
}

/** Libraries that hand out clients for the clusters which an operator manages, such as Cluster API's. */
const isForOtherCluster = ({ name, qualified, call }: LibraryCall) =>
  qualified
    ? /\/remote\.\w+$|clustercache/.test(qualified)
    : /^Get(Client|Reader|RESTConfig)$/.test(name) && call.args.length > 0;

/** A caller that passes `nil` for a client does not expect it to be used. */
const isNilArgument = (value: Value) =>
  isNil(value) && value.expr.fn.calls.some(({ args }) => args.includes(value.expr));

function summed(all: Whose[]): Whose {
  return all.includes("own") ? "own" : all.includes("other") ? "other" : "unknown";
}

function nameOf({ call }: LibraryCall): string {
  let names = "";
  for (let expr = call.callee; ; ) {
    if ("name" in expr) names += ` ${expr.name}`;
    if (expr.kind === "select") expr = expr.from;
    else if (expr.kind === "call") expr = expr.callee;
    else return names;
  }
}
