// The least that a reporter must grant to get past the refusals in a log. It needs no repository.
import { accountOf, namedAccountOf } from "../../../logs/users.js";
import { groupBy, unique } from "../../../model/collections.js";
import type { Diagnosis, Workaround } from "../../../model/diagnosis.js";
import { CHOSEN } from "../../../model/install.js";
import type { Account, Permission } from "../../../model/permission.js";
import { code, codeList, resourceName } from "../../../model/prose.js";
import { hasWildcard, isDangerous } from "../../../rbac/danger.js";
import { resourceKey } from "../../../rbac/permissions.js";
import { UNKNOWN_RELEASE } from "./binding.js";
import { bindingOf, type ManifestGrant, manifestOf } from "./manifest.js";
import { finalizersOf } from "./owners.js";
import { laterVerbsOf, verbsOf } from "./refusal.js";

const UNKNOWN: Account = { namespace: "NAMESPACE", name: "SERVICE_ACCOUNT" };
const MAX_WANTED = 60;
const MAX_NAMED = 5;

export function workaroundFor(diagnoses: Diagnosis[]): Workaround | undefined {
  const accounts = new Map(
    diagnoses.flatMap(({ user }) => (accountOf(user) ? [[user, accountOf(user)] as const] : [])),
  );
  const [onlyAccount] = accounts.size === 1 ? accounts.values() : [];
  const refusals = diagnoses.filter(isOperators);
  const bindings = unique(refusals.flatMap((diagnosis) => missingBinding(diagnosis) ?? []));
  const all = refusals.filter((it) => !missingBinding(it)).flatMap((diagnosis) => wantedFor(diagnosis, onlyAccount));
  const isWithheld = ({ permission, isNeeded }: WorkaroundEntry) =>
    hasWildcard(permission) || (isDangerous(permission) && !(isNeeded ?? permission.resource === "secrets"));
  const withheld = all.filter(isWithheld);
  const offered = all.filter((entry) => !isWithheld(entry));
  const granted = offered.slice(0, MAX_WANTED);
  const risky = granted.filter(({ permission }) => isDangerous(permission));
  const placeholders = [...Object.values(UNKNOWN), UNKNOWN_RELEASE].filter((word) =>
    granted.some(({ account }) => Object.values(account).some((name) => name.includes(word))),
  );

  const warnings = [
    bindings.length > 0 &&
      "The binding gives the account all of the operator's role. Apply it only if that is the operator's account.",
    refusals.some(({ verdicts }) => verdicts?.[0]?.binding?.roleRef.name.includes(UNKNOWN_RELEASE)) &&
      `Replace ${code(UNKNOWN_RELEASE)} so that it names your release's role: ${code("kubectl get clusterroles")} lists it.`,
    withheld.length > 0 && `Left out, as too dangerous to grant on the word of a log: ${describe(withheld)}.`,
    risky.length > 0 &&
      `This grants ${describe(risky)}, which can lead to other accounts' powers. Apply it only if you trust the log and the operator.`,
    granted.some(({ isWidened }) => isWidened) &&
      "The log does not always tell the namespace, so that part holds cluster-wide. If the operator works in one namespace, use a Role and RoleBinding there.",
    placeholders.length > 0 &&
      `The log does not name the operator's account in full: fill in ${codeList(placeholders)}.`,
    offered.length > granted.length && `It covers only the first ${MAX_WANTED} refusals.`,
  ].filter((warning) => warning !== false);
  const manifest = [...bindings, manifestOf(granted)].filter(Boolean).join("---\n");
  return all.length + bindings.length > 0 ? { manifest: manifest || undefined, warnings } : undefined;
}

function missingBinding({ user, verdicts }: Diagnosis): string | undefined {
  const [account, binding] = [accountOf(user), verdicts?.[0]?.binding];
  return account && binding && bindingOf(account, undefined, binding.roleRef);
}

interface WorkaroundEntry extends ManifestGrant {
  /** The repository's code asks for it too. Undefined when no code was read. */
  isNeeded?: boolean;
  isWidened: boolean;
}

function isOperators({ kind, requester = "service-account", verdicts = [] }: Diagnosis): boolean {
  const isRbac = kind === "missing-permission" || kind === "escalation" || kind === "owner-reference";
  return isRbac && requester === "service-account" && !verdicts.some(({ outcome }) => outcome === "other-account");
}

function wantedFor(diagnosis: Diagnosis, onlyAccount: Account | undefined): WorkaroundEntry[] {
  const { user, scope, namespaces, verdicts: [verdict] = [] } = diagnosis;
  const name = namedAccountOf(user)?.name ?? verdict?.account?.replace(CHOSEN.release, UNKNOWN_RELEASE) ?? UNKNOWN.name;
  const namespace = (user ? undefined : verdict?.namespace) ?? UNKNOWN.namespace;
  const account = accountOf(user) ?? (user ? undefined : onlyAccount) ?? { namespace, name };
  return permissionsOf(diagnosis)
    .filter(isWellFormed)
    .flatMap((permission) => splitByNeed(permission, diagnosis))
    .flatMap(({ permission, isNeeded }) => {
      const isWidened = !namespaces && scope !== "cluster" && !permission.resource.startsWith("/");
      return (namespaces ?? [undefined]).map((namespace) => ({ account, namespace, permission, isNeeded, isWidened }));
    });
}

/** Code that needs one verb does not vouch for the others that a log lists beside it. */
function splitByNeed(permission: Permission, { lackedThen = [], verdicts: [verdict] = [] }: Diagnosis) {
  const isSame = (other: Permission) => resourceKey(other) === resourceKey(permission);
  const vouched = [...(verdict?.needed ?? []), ...lackedThen].filter(isSame).flatMap(({ verbs }) => verbs);
  const isNeeded = (verb: string) => vouched.includes(verb) || (verdict?.needed ? false : undefined);
  const parts = isDangerous(permission) ? groupBy(permission.verbs, isNeeded) : [permission.verbs];
  return parts.map((verbs) => ({ permission: { ...permission, verbs }, isNeeded: isNeeded(verbs[0] ?? "") }));
}

function permissionsOf(diagnosis: Diagnosis): Permission[] {
  const { kind, verb, group, resource, owner, names, lackedThen = [] } = diagnosis;
  const verbs = verbsOf(diagnosis);
  const { lacking = [], needed = [], neededAt } = diagnosis.verdicts?.[0] ?? {};
  if (owner) return [finalizersOf(owner)];
  const isWhole = verbs && resource && (group !== undefined || resource.startsWith("/"));
  if (!isWhole) return [...lacking, ...lackedThen];
  // What the code goes on to ask for, such as an informer's watch after its list, would be refused next.
  const next = [...needed, ...(neededAt ? lacking : []), ...lackedThen].filter((lack) => lack.group === (group ?? ""));
  const same = next.filter((lack) => lack.resource === resource);
  const beside = next.filter((lack) => lack.resource !== resource);
  const permission = {
    group: group ?? "",
    resource,
    verbs: unique([...verbs, ...laterVerbsOf(diagnosis), ...same.flatMap((lack) => lack.verbs)]),
  };
  // Elsewhere the next object would be refused too. A POST carries no name for a rule to match.
  const staysNamed = kind === "escalation" || (isDangerous(permission) && verb !== "create");
  return [{ ...permission, resourceNames: staysNamed ? names : undefined }, ...beside];
}

const isWellFormed = ({ group, resource, verbs, resourceNames = [] }: Permission) =>
  [group, resource, ...verbs, ...resourceNames].every((word) => /^[\w./:@*-]*$/.test(word));

function describe(entries: WorkaroundEntry[]): string {
  const all = [
    ...new Set(entries.map(({ permission }) => `${codeList(permission.verbs)} on ${code(resourceName(permission))}`)),
  ];
  return all.slice(0, MAX_NAMED).join("; ") + (all.length > MAX_NAMED ? `; and ${all.length - MAX_NAMED} more` : "");
}
