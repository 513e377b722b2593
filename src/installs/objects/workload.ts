import type { Workload } from "../../model/install.js";
import { dig, fieldsOf, listOf, textMapOf, textOf } from "../../yaml/data.js";
import { containerOf, type PodContext } from "./container.js";
import { hooksOf } from "./hooks.js";
import type { Manifest } from "./manifest.js";
import { namespaceOf } from "./rbac.js";

function podPath({ kind }: Manifest): string[] {
  if (kind === "Pod") return [];
  return kind === "CronJob" ? ["spec", "jobTemplate", "spec", "template"] : ["spec", "template"];
}

/** Any kind may have a pod template, and other API groups have kinds named Job too, so this goes by shape. */
export function isWorkload(manifest: Manifest): boolean {
  const containers = dig(manifest.body, ...podPath(manifest), "spec", "containers");
  return listOf(containers).length > 0 && !isPlaceholder(manifest);
}

export function accountNameOf(manifest: Manifest): string {
  const spec = fieldsOf(dig(manifest.body, ...podPath(manifest), "spec"));
  return textOf(spec.serviceAccountName) || textOf(spec.serviceAccount) || "default";
}

export function workloadOf(manifest: Manifest, defaultNamespace: string, configMaps: Manifest[]): Workload {
  const path = podPath(manifest);
  const pod = dig(manifest.body, ...path);
  const account = { namespace: namespaceOf(manifest) || defaultNamespace, name: accountNameOf(manifest) };
  const configMap = (name: string) =>
    configMaps.find((it) => it.name === name && (namespaceOf(it) || defaultNamespace) === account.namespace);
  const context: PodContext = {
    fields: new Map([
      ["metadata.namespace", account.namespace],
      ["spec.serviceAccountName", account.name],
    ]),
    volumes: listOf(dig(pod, "spec", "volumes")),
    configMap(name) {
      const found = configMap(name);
      return found && textMapOf(found.body.data);
    },
    locateConfigMap: (name) => configMap(name)?.locate("kind"),
  };
  return {
    kind: manifest.kind,
    name: manifest.name,
    account,
    hook: hooksOf(manifest).length > 0,
    ...(hasNoToken(dig(pod, "spec")) && { hasNoToken: true }),
    containers: ["containers", "initContainers"].flatMap((list) =>
      listOf(dig(pod, "spec", list)).map((container, index) =>
        containerOf(container, context, manifest.locate(...path, "spec", list, index)),
      ),
    ),
    source: manifest.locate("kind"),
    accountSource:
      manifest.locate(...path, "spec", "serviceAccountName") ?? manifest.locate(...path, "spec", "serviceAccount"),
  };
}

/** Hardened pods turn the automatic mount off, and then project the token themselves or take it from a Secret. */
function hasNoToken(spec: unknown): boolean {
  const mayHoldToken = (volume: unknown) => ["projected", "secret"].some((type) => dig(volume, type) !== undefined);
  return dig(spec, "automountServiceAccountToken") === false && !listOf(dig(spec, "volumes")).some(mayHoldToken);
}

/** No replicas and no account: it is there to list images, and never runs. */
const isPlaceholder = (manifest: Manifest) =>
  dig(manifest.body, "spec", "replicas") === 0 && accountNameOf(manifest) === "default";
