import type { Context } from "../../go/flow/context.js";
import type { Value } from "../../go/flow/value.js";
import { generatedTarget, pathsBehind } from "../clients/generated.js";
import { type LibraryCall, present } from "../code/code.js";
import type { Target } from "../kinds/kind-index.js";
import type { Idiom, Reader } from "../reader.js";
import { asking, somewhere } from "../request.js";

/** The methods of typed and dynamic clients: the verb, then any subresource. */
export const CLIENT_METHODS: Record<string, [verb: string, subresource?: string]> = {
  Get: ["get"],
  List: ["list"],
  Watch: ["watch"],
  Create: ["create"],
  Update: ["update"],
  Patch: ["patch"],
  Apply: ["patch"],
  Delete: ["delete"],
  DeleteCollection: ["deletecollection"],
  UpdateStatus: ["update", "status"],
  ApplyStatus: ["patch", "status"],
  PatchStatus: ["patch", "status"],
  GetScale: ["get", "scale"],
  UpdateScale: ["update", "scale"],
  ApplyScale: ["patch", "scale"],
  GetLogs: ["get", "log"],
  ProxyGet: ["get", "proxy"],
  Bind: ["create", "binding"],
  Evict: ["create", "eviction"],
  EvictV1: ["create", "eviction"],
  EvictV1beta1: ["create", "eviction"],
  CreateToken: ["create", "token"],
  UpdateApproval: ["update", "approval"],
  UpdateEphemeralContainers: ["update", "ephemeralcontainers"],
  UpdateResize: ["update", "resize"],
  Finalize: ["update", "finalize"],
};

const GROUP_ACCESSOR = /^([A-Z]\w*?)V\d+((alpha|beta)\d*)?$/;
const TYPED_PACKAGE = /\/typed\/([^/]+)\/v\w+\.(\w+)$/;

type Typed = { target: Target | undefined; accessor?: LibraryCall };

/** client-go's clientset and generated ones: `clientset.AppsV1().Deployments(namespace).Get(…)`. */
export const clientsets: Idiom = (reader) =>
  reader.code.methodCalls(...Object.keys(CLIENT_METHODS)).flatMap((found) => {
    const { code } = reader;
    const clientsIn = (context: Context) =>
      present(code.receiverValues({ ...found, context })).flatMap((value) => typedClient(reader, value));
    const pooled = clientsIn(found.context);
    if (pooled.length === 0) return [];
    const [verb = "", fixedSubresource] = CLIENT_METHODS[found.name] ?? [];
    const isShared = new Set(pooled.map(({ target }) => target?.resource)).size > 1;
    const writes = /^(create|update|patch)$/.test(verb);
    const sighting = reader.sight(
      found.call,
      (context) => (isShared ? clientsIn(context) : pooled.slice(0, 1)).map(({ target }) => target),
      (target, { context }) => {
        const inContext = { ...found, context };
        if (!reader.identities.countsAsOwn(reader.identities.ofClient(code.receiverValues(inContext)), found))
          return [];
        const accessors = clientsIn(context).map(({ accessor }) => accessor);
        const namespaces = accessors.flatMap((accessor) => (accessor ? code.argument(accessor, 0) : []));
        const place = accessors.every(Boolean)
          ? reader.places.ofNamespace(namespaces, /^(list|watch|deletecollection)$/.test(verb))
          : somewhere;
        const subresource =
          fixedSubresource ?? (found.name === "Patch" ? trailingSubresource(reader, inContext, 4) : undefined);
        return [{ target, subresource, ask: asking("call", [verb], place), writes: writes && !subresource }];
      },
    );
    return [{ ...sighting, writes }];
  });

/** A string among the last arguments names a subresource. */
export function trailingSubresource({ code, constants }: Reader, found: LibraryCall, from: number): string | undefined {
  return constants.known(code.rest(found, from).filter(({ kind }) => kind === "constant"))[0];
}

function typedClient({ code, kinds }: Reader, value: Value): Typed[] {
  const accessor = code.sourceOf(value);
  const declared = code.libraryTypes(value.type).flatMap((type) => (TYPED_PACKAGE.test(type) ? [type] : []))[0];
  if (accessor && !accessor.qualified && accessor.call.args.length <= 1 && /^[A-Z]\w*s$/.test(accessor.name)) {
    const paths = pathsBehind(code, accessor);
    const label =
      code
        .previous(accessor)
        .flatMap(({ name, qualified }) => (qualified ? [] : (GROUP_ACCESSOR.exec(name)?.[1] ?? [])))[0] ??
      paths.flatMap((path) => TYPED_PACKAGE.exec(path)?.[1] ?? [])[0];
    if (accessor.name === "Evictions" && label) return [{ target: kinds.ofKind("", "Pod"), accessor }];
    const plural = accessor.name.toLowerCase();
    const matches = ({ resource, kind }: { resource: string; kind: string }) =>
      resource === plural || [`${kind}s`, `${kind}es`].includes(accessor.name);
    if (label) return [{ target: generatedTarget(kinds, { matches, label, paths }), accessor }];
  }
  const [, label, name] = TYPED_PACKAGE.exec(declared ?? "") ?? [];
  if (!declared || !label || !name?.endsWith("Interface")) return [];
  return [
    {
      target: generatedTarget(kinds, { matches: ({ kind }) => `${kind}Interface` === name, label, paths: [declared] }),
    },
  ];
}
