export const DIAGNOSIS_KINDS = [
  "missing-permission",
  "escalation",
  "owner-reference",
  "missing-crd",
  "namespace-terminating",
  "quota",
  "pod-security",
  "admission-denied",
  "immutable-field",
  "unauthenticated",
  "missing-service-account",
] as const;

export type DiagnosisKind = (typeof DIAGNOSIS_KINDS)[number];

/** One distinct cause in a pasted text. A field is absent where the text does not tell. */
export interface Diagnosis {
  kind: DiagnosisKind;
  verb?: string;
  verbs?: string[];
  group?: string;
  resource?: string;
  objectKind?: string;
  scope?: string;
  user?: string;
  count: number;
}

export interface TriageReport {
  schemaVersion: 1;
  labels: string[];
  diagnoses: Diagnosis[];
  otherErrors: { message: string; count: number }[];
}
