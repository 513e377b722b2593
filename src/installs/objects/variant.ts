import { CHOSEN, type Variant } from "../../model/install.js";
import { dig, listOf, textOf } from "../../yaml/data.js";
import { crdsOf } from "./crd.js";
import { absentFor, hooksOf } from "./hooks.js";
import { BINDING_KINDS, CSV, type Manifest, ROLE_KINDS } from "./manifest.js";
import { expandCsv } from "./olm.js";
import { bindingOf, namespaceOf, roleOf } from "./rbac.js";
import { accountNameOf, isWorkload, workloadOf } from "./workload.js";

const RBAC_VERSION = /^(rbac\.authorization\.k8s\.io\/|$)/;

export function variantOf(written: Manifest[], namespace = intendedNamespace(written), isUpgrade = false): Variant {
  const manifests = written
    .flatMap((manifest) => (manifest.kind === CSV ? expandCsv(manifest, namespace) : manifest))
    .filter((manifest) => !isHelmTest(manifest));
  const ofKind = (...kinds: string[]) => manifests.filter(({ kind }) => kinds.includes(kind));
  // Other API groups have a Role too, such as a database's.
  const rbac = (kinds: string[]) => ofKind(...kinds).filter(({ body }) => RBAC_VERSION.test(textOf(body.apiVersion)));
  const accounts = ofKind("ServiceAccount").map((it) => ({ namespace: namespaceOf(it) || namespace, name: it.name }));
  // The hooks of an install never run from an upgrade's render.
  const eventsOf = (manifest: Manifest) =>
    hooksOf(manifest).filter((event) => !isUpgrade || !event.endsWith("-install"));
  const runs = (manifest: Manifest) => hooksOf(manifest).length === 0 || eventsOf(manifest).length > 0;
  const workload = (manifest: Manifest) => {
    const found = workloadOf(manifest, namespace, ofKind("ConfigMap"));
    const access = found.hook
      ? accessOf(found.account.name, [...ofKind("ServiceAccount"), ...rbac([...BINDING_KINDS, ...ROLE_KINDS])])
      : [];
    const absent = absentFor(manifest, eventsOf(manifest), access);
    return absent.length > 0 ? { ...found, absent } : found;
  };
  return {
    values: {},
    alike: [],
    namespace,
    roles: rbac(ROLE_KINDS).map((role) => roleOf(role, namespace)),
    bindings: rbac(BINDING_KINDS).map((binding) => bindingOf(binding, namespace)),
    accounts: [...new Map(accounts.map((account) => [`${account.namespace}/${account.name}`, account])).values()],
    workloads: manifests.filter(isWorkload).filter(runs).map(workload),
    crds: crdsOf(manifests),
  };
}

/** An account, the bindings that name it, and their roles. Every namespace has a `default` account of its own. */
function accessOf(account: string, objects: Manifest[]): Manifest[] {
  const bindings = objects.filter(({ body }) => listOf(body.subjects).some((it) => dig(it, "name") === account));
  const isBound = ({ kind, name }: Manifest) =>
    bindings.some(({ body }) => dig(body, "roleRef", "kind") === kind && dig(body, "roleRef", "name") === name);
  const isAccount = ({ kind, name }: Manifest) => kind === "ServiceAccount" && name === account && name !== "default";
  return [...objects.filter(isAccount), ...bindings, ...objects.filter(isBound)];
}

function isHelmTest(manifest: Manifest): boolean {
  const hooks = hooksOf(manifest);
  return hooks.length > 0 && hooks.every((hook) => hook.startsWith("test"));
}

/** Manifests that name no namespace are meant to be applied to the one where their bindings look for the account. */
function intendedNamespace(manifests: Manifest[]): string {
  if (manifests.some(({ kind }) => kind === CSV)) return CHOSEN.namespace;
  const workloads = manifests.filter(isWorkload);
  const unplacedAccounts = workloads.filter((workload) => !namespaceOf(workload)).map(accountNameOf);
  const expected = manifests
    .flatMap(({ body }) => listOf(body.subjects))
    .filter((subject) => unplacedAccounts.includes(textOf(dig(subject, "name"))))
    .map((subject) => textOf(dig(subject, "namespace")));
  return [...expected, ...workloads.map(namespaceOf)].find(Boolean) ?? "default";
}
