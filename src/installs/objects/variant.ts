import type { Variant } from "../../model/install.js";
import { dig, listOf, textOf } from "../../yaml/data.js";
import { crdsOf } from "./crd.js";
import { BINDING_KINDS, CSV, type Manifest, ROLE_KINDS } from "./manifest.js";
import { expandCsv } from "./olm.js";
import { bindingOf, namespaceOf, roleOf } from "./rbac.js";
import { accountNameOf, hooksOf, isWorkload, workloadOf } from "./workload.js";

/** Where an install goes when its user chooses. No install would hard-code it. */
export const CHOSEN_NAMESPACE = "my-namespace";

const RBAC_VERSION = /^(rbac\.authorization\.k8s\.io\/|$)/;

export function variantOf(written: Manifest[], namespace = intendedNamespace(written)): Variant {
  const manifests = written
    .flatMap((manifest) => (manifest.kind === CSV ? expandCsv(manifest, namespace) : manifest))
    .filter((manifest) => !isHelmTest(manifest));
  const ofKind = (...kinds: string[]) => manifests.filter(({ kind }) => kinds.includes(kind));
  // Other API groups have a Role too, such as a database's.
  const rbac = (kinds: string[]) => ofKind(...kinds).filter(({ body }) => RBAC_VERSION.test(textOf(body.apiVersion)));
  const accounts = ofKind("ServiceAccount").map((it) => ({ namespace: namespaceOf(it) || namespace, name: it.name }));
  return {
    values: {},
    alike: [],
    namespace,
    roles: rbac(ROLE_KINDS).map((role) => roleOf(role, namespace)),
    bindings: rbac(BINDING_KINDS).map((binding) => bindingOf(binding, namespace)),
    accounts: [...new Map(accounts.map((account) => [`${account.namespace}/${account.name}`, account])).values()],
    workloads: manifests.filter(isWorkload).map((workload) => workloadOf(workload, namespace, ofKind("ConfigMap"))),
    crds: crdsOf(manifests),
  };
}

function isHelmTest(manifest: Manifest): boolean {
  const hooks = hooksOf(manifest);
  return hooks.length > 0 && hooks.every((hook) => hook.startsWith("test"));
}

/** Manifests that name no namespace are meant to be applied to the one where their bindings look for the account. */
function intendedNamespace(manifests: Manifest[]): string {
  if (manifests.some(({ kind }) => kind === CSV)) return CHOSEN_NAMESPACE;
  const workloads = manifests.filter(isWorkload);
  const unplacedAccounts = workloads.filter((workload) => !namespaceOf(workload)).map(accountNameOf);
  const expected = manifests
    .flatMap(({ body }) => listOf(body.subjects))
    .filter((subject) => unplacedAccounts.includes(textOf(dig(subject, "name"))))
    .map((subject) => textOf(dig(subject, "namespace")));
  return [...expected, ...workloads.map(namespaceOf)].find(Boolean) ?? "default";
}
