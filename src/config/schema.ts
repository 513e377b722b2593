import * as z from "zod";
import { DIAGNOSIS_KINDS, TRIAGE_STATUSES } from "../model/diagnosis.js";
import { RULE_IDS } from "../model/finding.js";
import { REPOSITORY_NAME } from "../repo/others.js";

const text = z.string().min(1);
const group = z.string().describe('The API group; "" is the core group.');

const severities = z.partialRecord(z.enum(RULE_IDS), z.enum(["error", "warning", "note", "off"]));

const install = z.strictObject({
  path: text.describe("A chart, kustomization, OLM bundle or manifest, relative to the folder that is checked."),
  values: z
    .array(text)
    .default([])
    .describe("Helm values files. The chart is checked with each, as well as with its defaults."),
  set: z
    .record(z.string(), z.unknown())
    .default({})
    .describe("Helm values for every render, with keys such as `rbac.create`."),
  rules: severities.optional().describe("Each rule's severity, for this install only."),
});

const need = z.strictObject({
  group: group.default(""),
  resource: text.describe("The plural name, as in a role's rule."),
  verbs: z.array(text).min(1),
  scope: z
    .enum(["cluster", "own-namespace", "any"])
    .default("any")
    .describe("Where it must be granted: cluster-wide, in the workload's own namespace, or in any namespace."),
});

const workload = z.strictObject({
  name: text.describe("The rendered workload's name, or a glob. The Helm release's name may be left out."),
  package: text.optional().describe("The folder or file of the program that it runs."),
  needs: z.array(need).default([]).describe("Permissions that it needs and Rolecall cannot see, in any language."),
  skip: z.boolean().default(false).describe("Do not check it, as when it runs none of this repository's code."),
});

const repository = z
  .string()
  .regex(REPOSITORY_NAME, { error: "must be `owner/name`." })
  .describe("`owner/name`, on the same GitHub server.");

const codeElsewhere = z.strictObject({
  repository,
  image: text
    .optional()
    .describe("The images that it builds, as a glob without a tag. By default, images are matched by name."),
  tag: text
    .optional()
    .describe(
      "Its git tags, such as `operator/v{version}`, where `{version}` is the image's tag without a leading `v`.",
    ),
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
  resource: text.describe("The plural name, as in a role's rule."),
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
    reason: z.string().trim().min(1).describe("Why you accept the finding. Reports show this."),
  })
  .refine(({ resource, install, workload, account }) => (resource ?? install ?? workload ?? account) !== undefined, {
    error:
      "must name a `resource`, `install`, `workload` or `account`. To silence a whole rule, set it to `off` under `rules`.",
  });

export const configSchema = z.strictObject({
  version: z.literal(1).default(1),
  installs: z.array(install).default([]).describe("Installs to check besides those that are discovered."),
  discover: z.boolean().default(true).describe("With `false`, only those under `installs` are checked."),
  exclude: z.array(text).default([]).describe("Globs of discovered installs to leave out."),
  workloads: z.array(workload).default([]).describe("What a workload runs and needs, where Rolecall cannot tell."),
  code: z.array(codeElsewhere).default([]).describe("Other repositories that hold the code which the installs run."),
  charts: z.array(chartsElsewhere).default([]).describe("Other repositories that hold charts of this code."),
  kinds: z
    .array(kind)
    .default([])
    .describe("Third-party kinds that Rolecall does not know, and that have no CRD in the repository."),
  rules: severities.default({}).describe("Each rule's severity, or `off`."),
  ignore: z.array(ignore).default([]).describe("Findings to hide, each with a reason."),
  triage: z
    .strictObject({
      labels: z
        .partialRecord(z.enum([...DIAGNOSIS_KINDS, ...TRIAGE_STATUSES]), z.union([text.max(50), z.literal(false)]))
        .default({})
        .describe("Your own issue label for a kind of diagnosis or a status, or `false` for none."),
      commentOnLookAlikes: z.boolean().default(false).describe("Also comment when the cause is not RBAC."),
    })
    .prefault({}),
});

export type Config = z.output<typeof configSchema>;

export const defaultConfig = (): Config => configSchema.parse({});

/** The same schema for editors. */
export const configJsonSchema = (): z.core.JSONSchema.JSONSchema =>
  z.toJSONSchema(configSchema, { io: "input", target: "draft-7" });
