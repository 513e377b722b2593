// Writes docs/rules.md from the rule registry.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { RULES } from "../src/rules/index.js";

const SEVERITY = `## Severity

An **error** is proven: the call is reachable from the workload's entry point, and the install lacks the grant. A
**warning** is real under a condition that its message states. A **note** asks for nothing.

What is tested on the way from \`main\` to the call, error checks aside, decides first:

| The call is behind | No values grant it | Other values grant it |
|---|---|---|
| Nothing | Error | Error |
| A setting that is on | Error if the defaults turn it on, else a warning | The same |
| An object's content, or a test that Rolecall could not follow | Error | Silent if those values also change the arguments, environment or mounted files. Else a warning if the defaults grant it, and a note if it is an opt-in |
| A setting that is off or unknown, or a check that an API is served | Warning that states the condition. Silent if the install itself turns the setting off, or leaves that mode to another install | Silent |

Then certainty and harm set a ceiling:

| At most | When |
|---|---|
| Warning | The program was matched by a guess, no CRD confirms the resource, the verb may never be sent, or the refusal does not stop the work: events, owner references, protected metrics |
| Note | The code handles the refusal, values that Rolecall made up work once one more is set, \`values.yaml\` switches the RBAC off, the flag for leader election or protected metrics is off, or it is a token for an account that an object names |
| Silent | Values that you name leave RBAC to you, the chart adds the rule once the API is served, the chart for each custom resource grants it, or it goes into a role that the operator writes only on request and may not write |

An install that lacks four or more resources which its sibling grants, and did so before the change, is one warning: catch it
up or exclude it.

A mode with its own copy of a role is not excused by its flags, since a copy can fall behind. Whatever is silent is listed
under \`suppressed\` in the JSON, and \`rolecall why\` gives the reason.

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
