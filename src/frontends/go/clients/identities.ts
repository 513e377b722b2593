// Whose credentials a client uses. It is the pod's only when it was traced to the pod's own.

import type { Context } from "../../../analysis/flow/context.js";
import type { Call, Expr } from "../../../analysis/syntax/ir.js";
import { cached } from "../../../model/collections.js";
import { memoize } from "../../../model/memoize.js";
import { type Code, type GoLibraryCall, present } from "../code/code.js";
import type { SettingRefs } from "../guards/setting-refs.js";
import { KUBERNETES } from "../known-packages.js";
import { type GoValue, isNil } from "../language/flow/value.js";
import { mayBeClient } from "./client-types.js";

/** Where the trace of a client ends. `foreign`: at a library that is not read. `lost`: nowhere that tells. */
interface CredentialSource {
  whose: "own" | "other" | "foreign" | "lost";
  value: GoValue;
}

/** `rivals` are the other credentials that it may have instead. Each counts where the line that makes it can run. */
export type GoIdentity = { whose: "own"; rivals: GoValue[] } | { whose: "other" } | { whose: "unknown"; why: string };

/** A value to trace further. Only a config's fields can hold credentials. */
interface TracedValue {
  value: GoValue;
  isConfig: boolean;
}

const OWN_CONFIG =
  /^(k8s\.io|sigs\.k8s\.io\/controller-runtime|knative\.dev|github\.com\/fluxcd)\b.*\.(GetConfig(OrDie|WithContext)?|InClusterConfig|BuildConfigFromFlags|New(Non)?InteractiveDeferredLoadingClientConfig|NewConfigFlags|(ParseAnd)?GetRESTConfig(OrDie)?)$/;
const OTHER_CONFIG =
  /^(RESTConfigFromKubeConfig|NewClientConfigFromBytes|New(Default|NonInteractive)ClientConfig|BuildConfigFromKubeconfigGetter|AnonymousClientConfig)$/;
const CREDENTIALS = /^(BearerToken|Impersonate|Host|Username)$/;
const MAKES_CLIENT =
  /\.NewForConfig\w*$|controller-runtime(\.NewManager|\/pkg\/(client|cluster|manager|cache)\.New(WithWatch)?)$|client-go\/rest\.(Unversioned)?RESTClientFor$/;
const MAX_STEPS = 500;

export class GoIdentities {
  /** The program has some client that is not shown to be the pod's, so an untraced one may be that. */
  readonly hasOthers: boolean;
  private readonly hasOwn: boolean;

  constructor(
    private readonly code: Code,
    private readonly readings: SettingRefs,
  ) {
    const made = code.functionCalls(MAKES_CLIENT).flatMap((found) => this.sourcesOf(code.argument(found, 0), true));
    const handedOut = [...code.functionCalls(/./), ...code.methodCalls("GetClient", "GetReader", "GetRESTConfig")];
    this.hasOwn = made.some(({ whose }) => whose === "own");
    this.hasOthers = made.some(isRival) || handedOut.some(isForOtherCluster);
  }

  /** For a client, a manager, or anything that is taken from one by a chain of methods. */
  of(clients: GoValue[]): GoIdentity {
    const sources = this.sourcesOf(clients, false);
    const has = (whose: CredentialSource["whose"]) => sources.some((source) => source.whose === whose);
    if (has("own")) return { whose: "own", rivals: sources.filter(isRival).map(({ value }) => value) };
    if (has("foreign")) return { whose: "unknown", why: "a library supplies its credentials" };
    if (has("other")) return { whose: "other" };
    // Where every client that the program makes is the pod's, so is one that was not traced.
    if (this.hasOwn && !this.hasOthers) return { whose: "own", rivals: [] };
    return { whose: "unknown", why: "it was not traced to the pod's credentials" };
  }

  private sourcesOf(values: GoValue[], isConfig: boolean): CredentialSource[] {
    const sources: CredentialSource[] = [];
    const seen = new Map<Expr, Map<Context, Set<string>>>();
    const isNew = (value: GoValue) => {
      const names = cached(
        cached(seen, value.expr, () => new Map()),
        value.context,
        () => new Set<string>(),
      );
      return names.size < names.add(`${value.kind} ${pathOf(value)} ${value.trail?.stored?.site?.pos}`).size;
    };
    const leads: TracedValue[] = [];
    const follow = (next: GoValue[], asConfig: boolean, from?: GoValue) => {
      const [first] = next;
      if (first && next.every(isNilArgument)) sources.push({ whose: "other", value: first });
      else if (from && present(next).length === 0) sources.push({ whose: "lost", value: from });
      leads.push(...present(next).flatMap((value) => (isNew(value) ? { value, isConfig: asConfig } : [])));
    };
    follow(values, isConfig);
    for (const [steps, lead] of leads.entries()) {
      const found = steps < MAX_STEPS ? this.step(lead) : "lost";
      if (typeof found === "string") sources.push({ whose: found, value: lead.value });
      else follow(found.values, found.isConfig ?? lead.isConfig, lead.value);
    }
    return sources;
  }

  /** Where a value's trace ends, or what the value was made from. */
  private step({
    value,
    isConfig,
  }: TracedValue): CredentialSource["whose"] | { values: GoValue[]; isConfig?: boolean } {
    const { code } = this;
    if (isConfig && this.hasOtherCredentials(value)) return "other";
    const source = code.sourceOf(value);
    if (!source && value.kind === "result" && value.expr.kind === "call" && !this.isRead(value.expr)) return "foreign";
    if (!source) return { values: value.kind === "member" ? [value.of] : code.embeddedIn(value) };
    if (isForOtherCluster(source) || OTHER_CONFIG.test(source.name)) return "other";
    const { qualified } = source;
    if (!qualified) return { values: code.receiverValues(source) };
    if (/\/fake\./.test(qualified)) return "other";
    if (OWN_CONFIG.test(qualified)) {
      return source.name === "BuildConfigFromFlags" && this.isOtherKubeconfig(code.argument(source, 1))
        ? "other"
        : "own";
    }
    if (MAKES_CLIENT.test(qualified)) return { values: code.argument(source, 0), isConfig: true };
    if (KUBERNETES.test(qualified.replace(/\.\w+$/, ""))) return { values: code.argument(source, 0) };
    // Another library may wrap a client. What it makes of a config may have any credentials.
    const given = isConfig ? [] : source.call.args.filter((arg) => mayBeClient(code, arg));
    return given.length > 0 ? { values: given.flatMap((arg) => code.values(arg, source.context)) } : "foreign";
  }

  private isRead({ callee }: Call): boolean {
    return this.code.values(callee).every(({ kind }) => kind === "function");
  }

  /** `--kubeconfig` is for running outside the cluster. A fixed path or a flag such as `--hub-kubeconfig` is another cluster's. */
  private isOtherKubeconfig(paths: GoValue[]): boolean {
    const reading = this.readings.merged(paths);
    if (reading?.label) return /\w[-_]kube[-_]?config/i.test(reading.name ?? "");
    return paths.length > 0 && paths.every((path) => path.kind === "constant" && String(path.value).startsWith("/"));
  }

  /** Credentials that come from a flag are for running outside the cluster, and change nothing while it is unset. */
  private readonly hasOtherCredentials = memoize((config: GoValue): boolean => {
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
    const isSetting = (values: GoValue[]) =>
      values.every((value) => this.readings.of(value) || this.readings.constant(value) === "");
    return [...stored, ...literal].some((values) => !isSetting(values));
  });
}

const isRival = ({ whose }: CredentialSource) => whose === "other" || whose === "foreign";

const pathOf = (value: GoValue): string =>
  value.kind === "member" ? `${pathOf(value.of)}.${value.name}` : value.kind === "unset" ? value.field.name : "";

/** Libraries that hand out clients for the clusters which an operator manages, such as Cluster API's. */
const isForOtherCluster = ({ name, qualified, call }: GoLibraryCall) =>
  qualified
    ? /cluster-api\/.*(\/remote\.\w+$|clustercache)/.test(qualified)
    : /^Get(Client|Reader|RESTConfig)$/.test(name) && call.args.length > 0;

/** A caller that passes `nil` for a client does not expect it to be used. */
const isNilArgument = (value: GoValue) =>
  isNil(value) && value.trail !== undefined && value.expr.fn.calls.some(({ args }) => args.includes(value.expr));
