import { type Code, type LibraryCall, present } from "../code/code.js";
import type { Constants } from "../kinds/constants.js";
import type { Context } from "../language/flow/context.js";
import type { Value } from "../language/flow/value.js";
import type { Identities, Whose } from "./identities.js";

/** How reads are served: by the manager's client, straight from its cache, by the API server, or nobody can tell. */
export type Access = "manager" | "cache" | "live" | "either";

export interface RuntimeClient {
  access: Access;
  /** `null` when it is one whose name is not known. */
  subresource?: string | null;
  /** It may confine its requests to one namespace. */
  confined?: boolean;
}

type Traced = RuntimeClient & { whose: Whose };

const CLIENT_TYPE =
  /controller-runtime\/pkg\/(client\.(Client|Reader|Writer|WithWatch|(Status|SubResource)(Client|Writer|Reader)|FieldIndexer)|cache\.(Cache|Informers))$/;
export const isClientType = (name: string) => CLIENT_TYPE.test(name);
const CLIENT_FUNCTION = /controller-runtime\/pkg\/client(\/\w+)?\.(\w+)$/;
const WRAPPERS = /^(NewNamespacedClient|NewDryRunClient|WithFieldOwner|WithFieldValidation|NewClient)$/;
const GETTERS: Record<string, Access> = {
  GetClient: "manager",
  GetAPIReader: "live",
  GetCache: "cache",
  GetFieldIndexer: "cache",
};
/** These take a client and have a `Patch` of their own, which is no client's. */
export const PATCH_HELPER = /(cluster-api\/util|fluxcd\/pkg\/runtime)\/patch\.New(Helper|SerialPatcher)$/;
const MAX_DEPTH = 6;

/** Traces the receiver of a call to the controller-runtime client that it is. */
export class RuntimeClients {
  constructor(
    private readonly code: Code,
    private readonly constants: Constants,
    private readonly identities: Identities,
  ) {}

  isClient(found: LibraryCall): boolean {
    const { code } = this;
    const declared = code
      .receivers(found)
      .flatMap((receiver) => code.libraryTypes(code.program.typing.typeOf(receiver)));
    return declared.some(isClientType) || this.traced(code.receiverValues(found), 0).length > 0;
  }

  /** Whether a method is called on what another library made of a client. Such a thing may be a client, or a helper. */
  isWrapped(found: LibraryCall): boolean {
    return this.wrapped(this.code.receiverValues(found)).length > 0;
  }

  /** The wrapper decides where reads come from. */
  private wrapped(values: Value[], depth = 0): Traced[] {
    const { code } = this;
    const wrappers = values
      .flatMap((value) => code.sourceOf(value) ?? [])
      .filter(({ qualified }) => qualified && !PATCH_HELPER.test(qualified));
    const given = depth > MAX_DEPTH ? [] : wrappers.flatMap((wrapper) => code.rest(wrapper, 0));
    if (given.length === 0) return [];
    return [...this.traced(given, depth), ...this.wrapped(given, depth + 1)].map(({ whose }) => ({
      access: "either",
      whose,
    }));
  }

  /** The client that a method is called on, unless it is not the workload's own. */
  receiving(found: LibraryCall, context: Context): RuntimeClient | undefined {
    return this.among(this.code.receiverValues({ ...found, context }), found);
  }

  among(values: Value[], found: LibraryCall): RuntimeClient | undefined {
    const direct = this.traced(values, 0);
    const all = direct.length > 0 ? direct : this.wrapped(values);
    if (all.length === 0) return this.identities.countsAsOwn("unknown", found) ? { access: "either" } : undefined;
    const isEither = all.some(({ whose }) => whose === "other") && this.identities.mayImpersonate(values);
    const own = all.filter(({ whose }) =>
      this.identities.countsAsOwn(isEither && whose === "own" ? "unknown" : whose, found),
    );
    const [first] = own;
    if (!first) return undefined;
    return {
      access: own.every(({ access }) => access === first.access) ? first.access : "either",
      subresource: own.every(({ subresource }) => subresource === first.subresource) ? first.subresource : null,
      confined: own.some(({ confined }) => confined),
    };
  }

  private traced(values: Value[], depth: number): Traced[] {
    return depth > MAX_DEPTH ? [] : present(values).flatMap((value) => this.tracedOne(value, depth + 1));
  }

  private tracedOne(value: Value, depth: number): Traced[] {
    const { code } = this;
    const source = code.sourceOf(value);
    const made = source ? this.made(source, depth) : [];
    if (made.length > 0) return made;
    const embedded = code.program.typing.shapes
      .unread(value.type)
      .find(({ identity }) => CLIENT_TYPE.test(`${identity.path}.${identity.name}`));
    if (!embedded)
      return source && this.identities.ofClient([value]) === "other" && /Client$/.test(source.name)
        ? [{ access: "live", whose: "other" }]
        : [];
    const inner =
      embedded.via.length > 0 ? this.traced(code.field([value], ...embedded.via.map(({ name }) => name)), depth) : [];
    const subresource = /^Status/.test(embedded.identity.name)
      ? "status"
      : /^SubResource/.test(embedded.identity.name)
        ? null
        : undefined;
    return inner.length > 0
      ? inner
      : [{ access: "either", whose: source ? this.identities.ofClient([value]) : "unknown", subresource }];
  }

  private made(source: LibraryCall, depth: number): Traced[] {
    const { code } = this;
    const whose = () =>
      this.identities.ofClient([{ kind: "result", index: 0, expr: source.call, context: source.context }]);
    if (!source.qualified) {
      const access = GETTERS[source.name];
      if (access && source.call.args.length === 0)
        return [{ access: this.isOfManager(source) ? access : "either", whose: whose() }];
      if (source.name !== "Status" && source.name !== "SubResource") return [];
      const [name, ...others] =
        source.name === "Status" ? ["status"] : this.constants.strings(code.argument(source, 0));
      const parents = this.traced(code.receiverValues(source), depth);
      const known: Traced[] =
        parents.length === 0 && (this.isClient(source) || this.isWrapped(source))
          ? [{ access: "either", whose: "unknown" }]
          : parents;
      return known.map((client) => ({ ...client, subresource: (others.length === 0 && name) || null }));
    }
    if (/controller-runtime\/pkg\/cache\.New$/.test(source.qualified))
      return [{ access: "cache", whose: whose(), confined: true }];
    if (!CLIENT_FUNCTION.test(source.qualified)) return [];
    if (WRAPPERS.test(source.name)) {
      return this.traced(code.argument(source, 0), depth).map((client) => ({
        ...client,
        confined: client.confined || source.name === "NewNamespacedClient",
      }));
    }
    if (source.name === "NewDelegatingClient") return [{ access: "either", whose: "unknown" }];
    if (source.name !== "New" && source.name !== "NewWithWatch") return [];
    const readers = present(code.field(code.argument(source, 1), "Cache"));
    const isManagers =
      readers.length > 0 &&
      present(code.field(readers, "Reader")).some((pass) => code.sourceOf(pass)?.name === "GetCache");
    return [{ access: isManagers ? "manager" : readers.length > 0 ? "either" : "live", whose: whose() }];
  }

  /** A second `cluster.Cluster` has a cache and options of its own. */
  private isOfManager(getter: LibraryCall): boolean {
    return !this.code.previous(getter).some(({ qualified }) => qualified?.endsWith("/cluster.New"));
  }
}
