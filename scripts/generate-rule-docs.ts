// Writes docs/rules.md from the rule registry.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { RULES } from "../src/rules/index.js";

const SEVERITY = `## Severity

An **error** is proven: the call is reachable from the workload's entry point, and the install lacks the grant. A
**warning** is real under a condition that its message states. A **note** asks for nothing.

| The unmet need | Severity |
|---|---|
| Depends on no start-up setting | Error, in every variant |
| Is behind a setting that is on | Error if the install's defaults turn it on, else a warning |
| Is behind a setting that is off or unknown | Silent if a variant grants it, an install makes the rule conditional, an overlay removes it, the install switches the setting off, or leaves it off while a sibling turns it on. Else a warning |
| Is behind a check that a CRD is installed | Silent if a value adds the rule or an overlay removes it. Else a warning |
| Is granted by the chart once the cluster serves the kind's API | Silent |
| Is handed out in a role, while the account cannot write roles and the code writes them only optionally | Silent |
| Is no watch, cached read or cluster-scoped request, and a chart that is installed for each custom resource grants it | Silent |
| Is for a cluster-scoped kind, is no watch, and the values swap the cluster-wide roles for namespaced ones | At most a warning |
| Is for events or protected metrics, or its group or plural is not confirmed | At most a warning |
| Is for an owner reference | At most a warning if the project supports OpenShift or grants other \`/finalizers\`, else a note |
| Is no watch or cached read, the defaults lack it, and a value about permissions grants it, such as \`rbac.allowExec\` | Note |
| Is for \`serviceaccounts/token\`, which users grant account by account, and no variant grants it | Note |
| Is no watch, and the watch on the same resource is off in a variant that lacks its rule too | Note |
| Is no watch, and the values that take its rule away name the resource in a flag or variable, such as \`--ignore=jobs\` | Note |
| Is for another project's kind, and only values that also set a flag or variable grant it | Note |
| Is for leader election or protected metrics, and their flag is off | At most a note |
| Has its refusal handled by the code | Note |

A variant that leaves RBAC to the user, such as \`rbac.create=false\`, is skipped.

Each cause is one finding, which lists the installs that have it. An unmet need is told once: under \`unbound\`,
\`unknown-resource\` or \`unknown-verb\` if one of them explains it, and otherwise as \`scope\`, \`missing-permission\` or
\`escalation\`.`;

export function ruleReference(): string {
  const index = RULES.map(({ id, summary }) => `| [\`${id}\`](#${id}) | ${summary} |`);
  const sections = RULES.flatMap(({ id, summary, docs }) => [
    `## ${id}`,
    summary,
    docs.reports,
    `It stays silent when:\n\n${docs.silent.map((line) => `- ${line}`).join("\n")}`,
    `**Severity.** ${docs.severity}`,
    `**Fix.** ${docs.fix}`,
  ]);
  const parts = [
    "<!-- Generated from src/rules/ by `npx tsx scripts/generate-rule-docs.ts`. -->",
    "# Rules",
    ["| Rule | Reports |", "|---|---|", ...index].join("\n"),
    "The config file can change a rule's severity, switch it off, or ignore one finding with a reason.",
    SEVERITY,
    ...sections,
  ];
  return `${parts.join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  fs.writeFileSync(new URL("../docs/rules.md", import.meta.url), ruleReference());
}
