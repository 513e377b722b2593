// What the triage report says about a diagnosis, as prose with `code` spans.
import type { Diagnosis, DiagnosisKind, TriageReport, Verdict, VerdictOutcome } from "../model/diagnosis.js";
import type { Location } from "../model/location.js";
import { code, codeList, resourceName } from "../model/prose.js";
import { counted } from "./wording.js";

const MAX_NAMED = 3;

const OUTCOME_TITLES: Record<VerdictOutcome, string> = {
  "still-missing": "Still missing",
  granted: "Already granted",
  "wrong-namespace": "Granted, but not there",
  "granted-with-values": "Only with some values",
  "no-longer-needed": "No longer needed",
  "other-account": "Not this operator's account",
  "not-shipped": "Not part of an install",
  undecided: "Cannot tell",
};

export const STOP_GAP_ADVICE =
  "A cluster administrator can apply this meanwhile. It covers only what is known to be lacking, so further refusals may follow.";

const LOOK_ALIKES: Partial<Record<DiagnosisKind, { title: string; advice: string }>> = {
  "namespace-terminating": {
    title: "A namespace is being deleted",
    advice: "Nothing can be created in it. If it does not go away, look for the finalizers that hold it.",
  },
  quota: {
    title: "A quota or limit range refused the object",
    advice: "Raise the limit, or change what the object requests: `kubectl describe quota,limitrange` shows both.",
  },
  "pod-security": {
    title: "The cluster's pod security policy refused a pod",
    advice: "Change the pod's security context, or the policy that its namespace or account is under.",
  },
  "admission-denied": {
    title: "An admission webhook or policy refused the request",
    advice: "Change the object as it asks, or ask its owner for an exception.",
  },
  "immutable-field": {
    title: "An update changed a field that cannot be changed",
    advice: "Keep the old value, or delete the object and create it again.",
  },
  unauthenticated: {
    title: "The request had no valid credentials",
    advice: "Look for an expired or unmounted token, a service account that was deleted, or a wrong kubeconfig.",
  },
  "missing-service-account": {
    title: "A pod's service account does not exist",
    advice: "Create it in the pod's namespace, or name one that is there.",
  },
};

function someOf(items: string[]): string {
  const more = items.length - MAX_NAMED;
  return more > 0 ? `${items.slice(0, MAX_NAMED).map(code).join(", ")} and ${more} more` : codeList(items);
}

export function targetOf({ group, resource, objectKind }: Diagnosis): string | undefined {
  const name = resource ?? objectKind;
  return name && code(resourceName({ group, resource: name }));
}

function where({ scope, namespaces }: Diagnosis): string {
  if (namespaces) return ` in ${someOf(namespaces)}`;
  return scope ? { cluster: " at the cluster scope", namespace: " in a namespace" }[scope] : "";
}

/** The consequence, without a full stop. */
export function diagnosisTitle(diagnosis: Diagnosis, subject?: string): string {
  const { kind, user, verb, verbs, group, version } = diagnosis;
  const who = subject ?? (user ? code(user) : "An unnamed account");
  const what = targetOf(diagnosis);
  switch (kind) {
    case "missing-permission":
      return `${who} cannot ${verb ? code(verb) : "use"} ${what ?? "a resource that the log does not name"}${where(diagnosis)}`;
    case "escalation":
      return `${who} cannot hand out ${what ? `${verbs ? codeList(verbs) : "access"} on ${what}` : "a role's permissions"}`;
    case "owner-reference":
      return `${who} cannot set an owner reference${what ? ` on ${what}` : ""}`;
    case "missing-crd":
      return `The cluster does not serve ${what ?? code(group ?? "")}${version ? ` in version ${code(version)}` : ""}`;
    default:
      return LOOK_ALIKES[kind]?.title ?? kind;
  }
}

function reason({ kind, verb, user, requester, resource, objectKind, message }: Diagnosis): string | undefined {
  switch (kind) {
    case "missing-permission":
      if (message && requester !== "service-account")
        return "The cloud's own access control did not allow it either, so a role assignment there mends it too.";
      if (!resource && !objectKind) return "The client dropped the server's answer, which names what was refused.";
      if (requester === "person")
        return "This is a person's login, not a service account: the cluster's administrator decides what it may do.";
      if (user?.endsWith(":default"))
        return "That is the account of pods that name none, so `serviceAccountName` may be missing.";
      return verb === "watch" && !user
        ? "Before version 0.32, client-go reports a refused `watch` as `unknown`."
        : undefined;
    case "escalation":
      return "Kubernetes lets an account create or bind a role only if it holds every permission in that role itself.";
    case "owner-reference":
      return `This cluster enforces owner-reference permissions, as OpenShift does. That takes ${
        verb === "delete" ? "`delete` on the owned object" : "`update` on the owner's `finalizers` subresource"
      }.`;
    case "missing-crd":
      return "Its CRD is not installed, or lacks that version. Helm does not install what an upgrade adds to `crds/`.";
    default:
      return `No permission is missing. ${LOOK_ALIKES[kind]?.advice}`;
  }
}

/** The reason in whole sentences, or nothing when the title says it all. */
export function diagnosisExplanation(diagnosis: Diagnosis): string {
  const roles = diagnosis.missingRoles?.map(({ name }) => name) ?? [];
  const dangling = `It is bound to ${someOf(roles)}, which ${roles.length > 1 ? "do" : "does"} not exist in the cluster: that may be the cause.`;
  return [reason(diagnosis), roles.length > 0 && dangling].filter(Boolean).join(" ");
}

/** The lines that a verdict rests on. */
export function placesOf({ roleAt, neededAt }: Verdict, { kind }: Diagnosis, show: (at: Location) => string): string {
  const role = roleAt && `${kind === "missing-crd" ? "CRD" : "Role"}: ${show(roleAt)}.`;
  return [role, neededAt && `Code: ${show(neededAt)}.`].filter(Boolean).join(" ");
}

export function outcomeTitle({ outcome, mayBeFixed }: Verdict, { kind, uncheckedInstalls }: Diagnosis): string {
  if (uncheckedInstalls) return "In what was checked";
  if (mayBeFixed) return "Not granted";
  return kind === "missing-crd" && outcome === "granted" ? "Already shipped" : OUTCOME_TITLES[outcome];
}

export const timesSeen = (count: number) => (count > 1 ? ` (${count} times)` : "");

export function triageSummary({ diagnoses, otherErrors, labels }: TriageReport): string {
  const others = otherErrors.length > 0 ? `; ${counted(otherErrors.length, "other error")}` : "";
  if (diagnoses.length === 0) return `No refusal by a Kubernetes API server was recognised${others}.`;
  const found = `${diagnoses.length} ${diagnoses.length === 1 ? "diagnosis" : "diagnoses"}${others}.`;
  return labels.length > 0 ? `${found} ${labels.length === 1 ? "Label" : "Labels"}: ${codeList(labels)}.` : found;
}
