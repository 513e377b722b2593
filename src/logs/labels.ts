import type { Diagnosis, DiagnosisKind, TriageStatus } from "../model/diagnosis.js";

const RBAC_KINDS: readonly DiagnosisKind[] = ["missing-permission", "escalation", "owner-reference"];

/** A refusal that neither a role nor a CRD can mend. */
export const isLookAlike = (kind: DiagnosisKind) => !RBAC_KINDS.includes(kind) && kind !== "missing-crd";

export function defaultLabel(kind: DiagnosisKind): string {
  if (kind === "missing-crd") return "crd/missing";
  return `${isLookAlike(kind) ? "cluster" : "rbac"}/${kind}`;
}

/** `custom` renames the label of a kind or, with `false`, turns it off. */
export function labelsOf(
  diagnoses: Diagnosis[],
  custom: Partial<Record<DiagnosisKind, string | false>> = {},
): string[] {
  return [...new Set(diagnoses.flatMap(({ kind }) => (custom[kind] ?? defaultLabel(kind)) || []))];
}

/** The label that tells what is still broken from what is fixed, unless `custom` turns it off. */
export function statusLabel(
  status: TriageStatus,
  custom: Partial<Record<TriageStatus, string | false>> = {},
): string[] {
  const label = custom[status] ?? `rolecall/${status}`;
  return label ? [label] : [];
}
