import type { Context } from "../../../analysis/flow/context.js";
import { isWrite, type Sends, sending, somewhere, spansNamespaces } from "../../source/request.js";
import type { Target } from "../../source/target.js";
import { typedClient } from "../clients/generated.js";
import { type GoLibraryCall, present } from "../code/code.js";
import type { GoLibraryModel, Pass } from "../pass.js";
import { applyCreates, createsByUnknownPatch, isApplyPatch, marshalled } from "./apply.js";

/** The methods of typed and dynamic clients: the verb, then any subresource. */
export const CLIENT_METHODS: Record<string, [verb: string, subresource?: string]> = {
  Get: ["get"],
  List: ["list"],
  Watch: ["watch"],
  Search: ["list"],
  SearchWithContext: ["list"],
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

/** client-go's clientset and generated ones: `clientset.AppsV1().Deployments(namespace).Get(…)`. */
export const clientsets: GoLibraryModel = (pass) =>
  pass.code.methodCalls(...Object.keys(CLIENT_METHODS)).flatMap((found) => {
    const { code } = pass;
    const clientsIn = (context: Context) =>
      present(code.receiverValues({ ...found, context })).flatMap((value) => typedClient(code, pass.kinds, value));
    const pooled = clientsIn(found.context);
    if (pooled.length === 0) return [];
    const [verb = "", fixedSubresource] = CLIENT_METHODS[found.name] ?? [];
    const isShared = new Set(pooled.map(({ target }) => target?.resource)).size > 1;
    const writes = isWrite(verb);
    const callSite = pass.resolveCall(
      found.call,
      (context) => (isShared ? clientsIn(context) : pooled.slice(0, 1)).map(({ target }) => target),
      (target, { context }) => {
        const inContext = { ...found, context };
        const accessors = clientsIn(context).map(({ accessor }) => accessor);
        const namespaces = accessors.flatMap((accessor) => (accessor ? code.argument(accessor, 0) : []));
        const place = accessors.every(Boolean) ? pass.places.ofNamespace(namespaces, spansNamespaces(verb)) : somewhere;
        const subresource =
          fixedSubresource ?? (found.name === "Patch" ? trailingSubresource(pass, inContext, 4) : undefined);
        const create = subresource ? undefined : createsByApply(pass, inContext, target, 1);
        return [
          {
            target,
            subresource,
            client: code.receiverValues(inContext),
            ask: sending({ create, [verb]: "certainly" }, place),
            writes: writes && !subresource,
          },
        ];
      },
    );
    return [{ ...callSite, writes }];
  });

/** A string among the last arguments names a subresource. */
export function trailingSubresource({ code, constants }: Pass, found: GoLibraryCall, from: number): string | undefined {
  return constants.known(code.rest(found, from).filter(({ kind }) => kind === "constant"))[0];
}

/** For `Apply`, whose object is the argument at `index`, and for `Patch` with the apply type. */
export function createsByApply(pass: Pass, found: GoLibraryCall, target: Target, index: number): Sends | undefined {
  const { code } = pass;
  if (found.name === "Apply") return applyCreates(pass, found, target, code.argument(found, index));
  const types = found.name === "Patch" ? code.argument(found, 2) : [];
  if (!isApplyPatch(code, types)) return createsByUnknownPatch(code, types);
  return applyCreates(pass, found, target, marshalled(code, code.argument(found, 3)));
}
