import * as z from "zod";
import { DIAGNOSIS_KINDS, TRIAGE_STATUSES } from "../model/diagnosis.js";
import { RULE_IDS } from "../model/finding.js";
import { REPOSITORY_NAME } from "../repo/others.js";

const text = z.string().min(1);
const group = z.string().describe('The API group; "" is the core group.');

const severities = z.partialRecord(z.enum(RULE_IDS), z.enum(["error", "warning", "note", "off"]));

const install = z.strictObject({
  path: text.describe("A chart, kustomization, OLM bundle or manifest, relative to the repository."),
  values: z.array(text).default([]).describe("Values files; each is checked as one more variant."),
  set: z.record(z.string(), z.unknown()).default({}).describe("Values for every variant, as dotted keys."),
  rules: severities.optional().describe("A severity for the findings of a rule in this install."),
});

const need = z.strictObject({
  group: group.default(""),
  resource: text,
  verbs: z.array(text).min(1),
  scope: z.enum(["cluster", "own-namespace", "any"]).default("any").describe("Where the grant must hold."),
});

const workload = z.strictObject({
  name: text.describe("The rendered workload's name, or a glob."),
  package: text.optional().describe("The folder or file of the program that it runs."),
  needs: z.array(need).default([]).describe("Needs that Rolecall cannot see, in any language."),
  skip: z.boolean().default(false).describe("It runs no code of this repository."),
});

const repository = z
  .string()
  .regex(REPOSITORY_NAME, { error: "must be `owner/name`." })
  .describe("`owner/name`, on the same GitHub server.");

const codeElsewhere = z.strictObject({
  repository,
  image: text.optional().describe("The images that it builds, as a glob without a tag. By default their names tell."),
  tag: text
    .optional()
    .describe("Its git tags, such as `operator/v{version}`, where `{version}` is the image's tag less any `v`."),
  package: text.optional().describe("The folder or file of the program that those images run."),
});

const chartsElsewhere = z.strictObject({
  repository,
  ref: text
    .regex(/^(?!\.)/, { error: "must be a git ref." })
    .optional()
    .describe("A branch, tag or commit. By default, its default branch."),
  path: text.optional().describe("The chart's folder. By default, each chart that names this repository."),
});

const kind = z.strictObject({
  group,
  kind: text,
  resource: text,
  namespaced: z.boolean().default(true),
  package: text.optional().describe("The Go import path that declares the kind."),
});

const ignore = z
  .strictObject({
    rule: z.enum(RULE_IDS),
    group: group.optional(),
    resource: text.optional().describe("The resource as the finding names it."),
    verbs: z.array(text).min(1).optional().describe("A finding that lacks any other verb is still reported."),
    install: text.optional().describe("An install's path, or a glob. Other installs are still reported."),
    workload: text.optional().describe("A workload's name, or a glob. Other workloads are still reported."),
    account: text.optional().describe("A service account's name, or a glob. Other accounts are still reported."),
    reason: z.string().trim().min(1).describe("Why this is no fault. Reports show it."),
  })
  .refine(({ resource, install, workload, account }) => (resource ?? install ?? workload ?? account) !== undefined, {
    error:
      "must name a `resource`, `install`, `workload` or `account`. To silence a whole rule, set it to `off` under `rules`.",
  });

export const configSchema = z.strictObject({
  version: z.literal(1).default(1),
  installs: z.array(install).default([]).describe("Installs to check besides those that are discovered."),
  discover: z.boolean().default(true).describe("Whether to look for installs at all."),
  exclude: z.array(text).default([]).describe("Globs of discovered installs to leave out."),
  workloads: z.array(workload).default([]).describe("What a workload runs and needs, where Rolecall cannot tell."),
  code: z.array(codeElsewhere).default([]).describe("Other repositories that hold the code which the installs run."),
  charts: z.array(chartsElsewhere).default([]).describe("Other repositories that hold charts of this code."),
  kinds: z.array(kind).default([]).describe("API kinds that no catalog or CRD in the repository describes."),
  rules: severities.default({}).describe("A severity for all findings of a rule."),
  ignore: z.array(ignore).default([]).describe("Findings to hide, each with a reason."),
  triage: z
    .strictObject({
      labels: z
        .partialRecord(z.enum([...DIAGNOSIS_KINDS, ...TRIAGE_STATUSES]), z.union([text.max(50), z.literal(false)]))
        .default({}),
      commentOnLookAlikes: z.boolean().default(false),
    })
    .prefault({}),
});

export type Config = z.output<typeof configSchema>;

export const defaultConfig = (): Config => configSchema.parse({});

/** The same schema for editors. */
export const configJsonSchema = (): z.core.JSONSchema.JSONSchema =>
  z.toJSONSchema(configSchema, { io: "input", target: "draft-7" });
