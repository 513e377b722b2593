// Writes docs/rules.md from the rule registry.
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { RULES } from "../src/rules/index.js";

const INTRODUCTION = `A finding names its rule in brackets, as in \`error[scope]\`. One cause is one finding, however many installs and resources it
affects. You can [ignore a finding](configuration.md#ignores) or [change a rule's severity](configuration.md#severities).`;

const SEVERITY = `## Severity

An **error** means that the API server will refuse a request, and that this stops work. A call that runs only for some custom
resources counts, since any user can create one.

A finding is a **warning** when:

- it depends on a setting that is off by default, or on an optional API;
- only some objects need it, and a value such as \`rbac.ingress=false\` takes away the default grant;
- the operator carries on without it, as with events, owner references, protected metrics and a read that has a fallback.

It is a **note** when the code handles the refusal, or the grant is left to the user: an opt-in value gives it, RBAC is off in
\`values.yaml\`, or the install does not offer the feature. It is also a note when setting a second value supplies the grant.

Rolecall **says nothing** when the gap looks deliberate, as when one value turns on both a feature and its rule. \`rolecall why\`
gives the reason.

A finding is **unproven** if Rolecall could not show [all that it rests on](how-it-works.md#what-it-must-prove). It is then at most a
note, or a warning in the pull request that adds it. That limit rises by one level if your project confirms the request: a
\`+kubebuilder:rbac\` marker asks for it, another install grants it to the same program, or the account has other verbs on the resource
that no other code needs. It does not rise for an install that nobody is shown to use, or a grant that may come from elsewhere.`;

export function ruleReference(): string {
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
    SEVERITY,
    ...sections,
  ];
  return `${parts.join("\n\n")}\n`;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  fs.writeFileSync(new URL("../docs/rules.md", import.meta.url), ruleReference());
}
