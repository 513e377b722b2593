// A review that is ready to post. Saved to a file, it crosses from a fork's run to a trusted one, so all of it is
// validated. Later releases must go on reading version 1.

import * as z from "zod";
import { EVIDENCE } from "../model/coverage.js";
import { InputError } from "../model/errors.js";
import { RULE_IDS } from "../model/finding.js";
import type { Report } from "../model/report.js";
import { CLAIMS } from "../model/unproven.js";
import type { Placement } from "./placement.js";

export interface Review {
  version: 1;
  pull: number;
  /** The head commit, whose line numbers the report uses. */
  commit: string;
  /** Tells this job's comments from those of others. */
  key: string;
  /** What follows `rolecall fix` to make the same selection as this job, but for the base. */
  fixArguments?: string[];
  report: Report;
  placements: Placement[];
  /** The diff could not be read, so a finding may lack its placement and still belong where it was. */
  isUnplaced?: boolean;
}

export const MAX_KEY_LENGTH = 200;

const text = z.string();
const texts = z.array(text);
const count = z.int().nonnegative();
const line = z.int().positive();
const path = z
  .string()
  .max(1000)
  .refine((value) => !value.split("/").includes(".."), "must stay inside the repository");
const repository = z.object({ name: path, ref: path });
const location = z.object({ path, line, endLine: line.optional(), repository: repository.optional() });
const values = z.record(text, z.json());
const permission = z.object({ group: text, resource: text, verbs: texts, resourceNames: texts.optional() });
const change = permission.extend({
  namespace: text.optional(),
  createdIn: z.array(z.enum(["Role", "ClusterRole"])).optional(),
  values: values.optional(),
  neededAt: location.optional(),
  cachedAt: location.optional(),
});

const fix = z.object({
  patch: text,
  verified: z.boolean(),
  dangerous: z.array(permission).optional(),
  mendsOnly: z.array(z.string()).optional(),
  edits: z.array(z.object({ path, line, remove: count, insert: texts, isGenerated: z.boolean().optional() })),
  regenerate: text.optional(),
  snapshots: texts.optional(),
  editAt: location.optional(),
  repository: repository.optional(),
});

const finding = z.object({
  id: text.max(500),
  aliases: z.array(text.max(500)).optional(),
  rule: z.enum(RULE_IDS),
  severity: z.enum(["error", "warning", "note"]),
  status: z.enum(["new", "existing", "fixed"]).optional(),
  installs: z.array(path),
  group: text.optional(),
  resource: text.optional(),
  verbs: texts.optional(),
  affects: z.array(permission),
  variants: z.array(values),
  parts: z.array(z.object({ installs: z.array(path), values, lacking: z.array(permission) })).optional(),
  title: text,
  explanation: text,
  evidence: z.array(location),
  unproven: z.array(z.object({ claim: z.enum(CLAIMS), why: text, at: location.optional() })).optional(),
  fix: fix.optional(),
  noFix: text.optional(),
  repository: repository.optional(),
});

const isNew = z.boolean().optional();

const workload = z.object({
  install: text,
  name: text,
  account: text,
  startedBy: text.optional(),
  program: text.optional(),
  programs: z.array(z.object({ name: text, isDeclared: z.boolean() })).optional(),
  repository: repository.optional(),
  language: z.string().optional(),
  matchedBy: z.enum(EVIDENCE).optional(),
  coverage: z.enum(["full", "partial", "none"]),
  hasGrants: z.boolean(),
});

const report = z.object({
  schemaVersion: z.literal(1),
  installs: z.array(z.object({ path, kind: z.enum(["helm", "kustomize", "olm", "manifests"]), variants: count })),
  skipped: text.optional(),
  findings: z.array(finding),
  notChecked: z.array(
    z.object({
      what: text,
      why: text,
      cause: z.enum(["broken", "limit", "fault"]),
      untagged: text.optional(),
      atBase: z.boolean().optional(),
      at: location.optional(),
      key: text.optional(),
      mayAsk: z.array(permission.pick({ resource: true, verbs: true })).optional(),
      isInstall: z.boolean().optional(),
      isWorkload: z.boolean().optional(),
      new: isNew,
    }),
  ),
  suppressed: z
    .array(z.object({ group: text, resource: text, verbs: texts, installs: texts, reason: text }))
    .default([]),
  workloads: z.array(workload).default([]),
  passedOver: z.array(z.object({ what: text, why: text })).default([]),
  stats: z.object({ calls: count, resolvedCalls: count }),
  ignores: z.array(z.object({ at: location, reason: text, hides: texts, new: isNew })),
  permissionDiff: z
    .array(
      z.object({
        account: text,
        installs: texts,
        granted: z.array(change),
        revoked: z.array(change),
        unneeded: z.array(change).optional(),
        repository: repository.optional(),
      }),
    )
    .optional(),
  patch: text.optional(),
  patchNeedsBase: z.boolean().optional(),
  otherPatches: z.array(z.object({ repository, patch: text })).optional(),
});

const anchor = z.object({ path, first: line, last: line });

const review = z.object({
  version: z.literal(1),
  pull: z.int().positive(),
  commit: text.regex(/^[0-9a-f]{40,64}$/),
  key: text.max(MAX_KEY_LENGTH),
  fixArguments: texts.optional(),
  report,
  isUnplaced: z.boolean().optional(),
  placements: z.array(
    z.object({
      finding: text,
      suggestions: z.array(anchor.extend({ lines: texts })),
      rest: text.optional(),
      remark: anchor.optional(),
    }),
  ),
});

/** The path of each field of `Data`, such as `.report.findings.fix.patch`. Helm values are the user's, and count as one. */
type FieldPaths<Data> = Data extends readonly (infer Item)[]
  ? FieldPaths<Item>
  : Data extends object
    ? string extends keyof Data
      ? never
      : { [Key in keyof Data & string]-?: `.${Key}${"" | FieldPaths<Data[Key]>}` }[keyof Data & string]
    : never;

// Parsing drops what the schema does not list, so this fails to compile, naming the field, until a new one is listed.
// The types are not inferred from the schema because they are published, and users do not have zod.
type NoneOf<Missing extends never> = Missing;
type Saved = Review | NoneOf<Exclude<FieldPaths<Review>, FieldPaths<z.output<typeof review>>>>;

export function parseReview(json: string, file: string): Saved {
  try {
    return review.parse(JSON.parse(json));
  } catch (error) {
    const [issue] = error instanceof z.ZodError ? error.issues : [];
    // The parser's own message would quote the file, which may be a link to something private.
    const cause = issue ? `${issue.path.join(".")}: ${issue.message}` : "it is not JSON";
    throw new InputError(`${file} is not a report that this release of Rolecall can post: ${cause}.`);
  }
}
