import type { Context } from "../../../analysis/flow/context.js";
import { type Code, type GoLibraryCall, present } from "../code/code.js";
import type { Constants } from "../kinds/constants.js";
import type { GoValue } from "../language/flow/value.js";

/** How reads are served: by the manager's client, straight from its cache, by the API server, or nobody can tell. */
export type ReadMode = "manager" | "cache" | "live" | "either";

export interface RuntimeClient {
  access: ReadMode;
  /** `null` when it is one whose name is not known. */
  subresource?: string | null;
  /** It may confine its requests to one namespace. */
  confined?: boolean;
}

const CLIENT_TYPE =
  /controller-runtime\/pkg\/(client\.(Client|Reader|Writer|WithWatch|(Status|SubResource)(Client|Writer|Reader)|FieldIndexer)|cache\.(Cache|Informers))$/;
const isClientType = (name: string) => CLIENT_TYPE.test(name);
const CLIENT_FUNCTION = /controller-runtime\/pkg\/client(\/\w+)?\.(\w+)$/;
const WRAPPERS = /^(NewNamespacedClient|NewDryRunClient|WithFieldOwner|WithFieldValidation|NewClient)$/;
const GETTERS: Record<string, ReadMode> = {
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
  ) {}

  isClient(found: GoLibraryCall): boolean {
    const { code } = this;
    const declared = code
      .receivers(found)
      .flatMap((receiver) => code.libraryTypes(code.program.typing.typeOf(receiver)));
    return declared.some(isClientType) || this.traced(code.receiverValues(found), 0).length > 0;
  }

  /** Whether a method is called on what another library made of a client. Such a thing may be a client, or a helper. */
  isWrapped(found: GoLibraryCall): boolean {
    return this.wrapped(this.code.receiverValues(found)).length > 0;
  }

  /** The wrapper decides where reads come from. */
  private wrapped(values: GoValue[], depth = 0): RuntimeClient[] {
    const { code } = this;
    const wrappers = values
      .flatMap((value) => code.sourceOf(value) ?? [])
      .filter(({ qualified }) => qualified && !PATCH_HELPER.test(qualified));
    const given = depth > MAX_DEPTH ? [] : wrappers.flatMap((wrapper) => code.rest(wrapper, 0));
    if (given.length === 0) return [];
    return [...this.traced(given, depth), ...this.wrapped(given, depth + 1)].map(() => ({ access: "either" }));
  }

  /** The client that a method is called on. */
  receiving(found: GoLibraryCall, context: Context): RuntimeClient {
    return this.among(this.code.receiverValues({ ...found, context }));
  }

  among(values: GoValue[]): RuntimeClient {
    const direct = this.traced(values, 0);
    const all = direct.length > 0 ? direct : this.wrapped(values);
    const [first = { access: "either" }] = all;
    return {
      access: all.every(({ access }) => access === first.access) ? first.access : "either",
      subresource: all.every(({ subresource }) => subresource === first.subresource) ? first.subresource : null,
      confined: all.some(({ confined }) => confined),
    };
  }

  private traced(values: GoValue[], depth: number): RuntimeClient[] {
    return depth > MAX_DEPTH ? [] : present(values).flatMap((value) => this.tracedOne(value, depth + 1));
  }

  private tracedOne(value: GoValue, depth: number): RuntimeClient[] {
    const { code } = this;
    const source = code.sourceOf(value);
    const made = source ? this.made(source, depth) : [];
    if (made.length > 0) return made;
    const embedded = code.program.typing.shapes
      .unread(value.type)
      .find(({ identity }) => CLIENT_TYPE.test(`${identity.path}.${identity.name}`));
    if (!embedded) return [];
    const inner =
      embedded.via.length > 0 ? this.traced(code.field([value], ...embedded.via.map(({ name }) => name)), depth) : [];
    const subresource = /^Status/.test(embedded.identity.name)
      ? "status"
      : /^SubResource/.test(embedded.identity.name)
        ? null
        : undefined;
    return inner.length > 0 ? inner : [{ access: "either", subresource }];
  }

  private made(source: GoLibraryCall, depth: number): RuntimeClient[] {
    const { code } = this;
    if (!source.qualified) {
      const access = GETTERS[source.name];
      if (access && source.call.args.length === 0) return [{ access: this.isOfManager(source) ? access : "either" }];
      if (source.name !== "Status" && source.name !== "SubResource") return [];
      const [name, ...others] =
        source.name === "Status" ? ["status"] : this.constants.strings(code.argument(source, 0));
      const parents = this.traced(code.receiverValues(source), depth);
      const known: RuntimeClient[] =
        parents.length === 0 && (this.isClient(source) || this.isWrapped(source)) ? [{ access: "either" }] : parents;
      return known.map((client) => ({ ...client, subresource: (others.length === 0 && name) || null }));
    }
    if (/controller-runtime\/pkg\/cache\.New$/.test(source.qualified)) return [{ access: "cache", confined: true }];
    if (!CLIENT_FUNCTION.test(source.qualified)) return [];
    if (WRAPPERS.test(source.name)) {
      return this.traced(code.argument(source, 0), depth).map((client) => ({
        ...client,
        confined: client.confined || source.name === "NewNamespacedClient",
      }));
    }
    if (source.name === "NewDelegatingClient") return [{ access: "either" }];
    if (source.name !== "New" && source.name !== "NewWithWatch") return [];
    const readers = present(code.field(code.argument(source, 1), "Cache"));
    const isManagers =
      readers.length > 0 &&
      present(code.field(readers, "Reader")).some((reader) => code.sourceOf(reader)?.name === "GetCache");
    return [{ access: isManagers ? "manager" : readers.length > 0 ? "either" : "live" }];
  }

  /** A second `cluster.Cluster` has a cache and options of its own. */
  private isOfManager(getter: GoLibraryCall): boolean {
    return !this.code.previous(getter).some(({ qualified }) => qualified?.endsWith("/cluster.New"));
  }
}
