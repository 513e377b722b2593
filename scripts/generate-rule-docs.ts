// Writes docs/rules.md from the rule registry.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { RULES } from "../src/rules/index.js";

const INTRODUCTION = `A finding names its rule in brackets:

\`\`\`text
error[unknown-resource] The rule for \`deployment.apps\` matches nothing in \`charts/demo\`.
\`\`\`

One cause is one finding, however many installs and resources it affects. You can [ignore a finding](configuration.md#ignores) or
[change a rule's severity](configuration.md#severities).`;

const SEVERITY = `## Severity

An **error** is a request that Rolecall has shown the workload to make, that the install does not allow, and whose refusal stops
work. A call that runs only for some custom resources counts, since any user can create one.

A finding is **unproven** if Rolecall could not show that people install this, that the line runs, that it asks as the pod, or what
exactly it asks. It then names the line that it could not follow, and is at most:

| | Not witnessed | Witnessed |
|---|---|---|
| Old, or no base | Note, with no patch | Warning |
| New in the change | Warning | Error |

It is witnessed when your project says that the account makes the request: a \`+kubebuilder:rbac\` marker asks for it, another install
grants it to the same program, or the account has other verbs on the resource that no other code needs.

A proven finding is a **warning** when:

- it depends on a setting that is off by default, or on an optional API;
- only some objects need it, and a value takes away the default grant: with \`rbac.ingress=false\`, only a resource that asks for an Ingress fails;
- the operator carries on without it, as with events, owner references and protected metrics.

It is a **note** when the code handles the refusal, or the grant is evidently left to the user: an opt-in value, RBAC that is off in
\`values.yaml\`, or a feature that the install does not offer. So is a gap that a second value closes: Rolecall tries
\`webhook.enabled=true\`, and the rule for it also takes \`rbac.webhook=true\`.

Rolecall **says nothing** when the gap looks deliberate, as when one value turns on both a feature and its rule. A mode with its own
copy of a role is still checked, since copies fall behind. \`rolecall why\` and the JSON's \`suppressed\` give the reason for each gap.`;

export function ruleReference(): string {
  const index = RULES.map(({ id, summary }) => `| [\`${id}\`](#${id}) | ${summary} |`);
  const sections = RULES.flatMap(({ id, docs }) => [
    `## ${id}`,
    docs.reports,
    `**Fix:** ${docs.fix}`,
    ...(docs.exceptions ? [docs.exceptions] : []),
  ]);
  const parts = [
    "<!-- Generated from src/rules/ by `npm run generate`. -->",
    "# Rules",
    INTRODUCTION,
    ["| Rule | Reports |", "|---|---|", ...index].join("\n"),
    SEVERITY,
    ...sections,
  ];
  return `${parts.join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  fs.writeFileSync(new URL("../docs/rules.md", import.meta.url), ruleReference());
}
