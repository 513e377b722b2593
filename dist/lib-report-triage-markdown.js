import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fitSections,
  remedy,
  sentence
} from "./lib-report-markdown-finding.js";
import {
  escapedJson,
  fence,
  painted,
  require_picocolors,
  terminalLine,
  terminalText
} from "./lib-report-escape.js";
import {
  counted,
  describeGap,
  fixAssurance,
  place
} from "./lib-report-wording.js";
import {
  code,
  codeList,
  resourceName
} from "./lib-model-install.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/report/triage-wording.ts
var MAX_NAMED = 3;
var OUTCOME_TITLES = {
  "still-missing": "Still missing",
  granted: "Already granted",
  "wrong-namespace": "Granted, but not there",
  "granted-with-values": "Only with some values",
  "other-account": "Not this operator's account",
  "not-shipped": "Not part of an install",
  undecided: "Cannot tell"
};
var STOP_GAP_ADVICE = "A cluster administrator can apply this meanwhile. It grants only what is known to be lacking, so further refusals may follow.";
var LOOK_ALIKES = {
  "namespace-terminating": {
    title: "A namespace is being deleted",
    advice: "Nothing can be created in it. If it does not go away, look for the finalizers that hold it."
  },
  quota: {
    title: "A quota or limit range refused the object",
    advice: "Raise the limit, or change what the object requests: `kubectl describe quota,limitrange` shows both."
  },
  "pod-security": {
    title: "The cluster's pod security policy refused a pod",
    advice: "Change the pod's security context, or the policy that its namespace or account is under."
  },
  "admission-denied": {
    title: "An admission webhook or policy refused the request",
    advice: "Change the object as it asks, or ask its owner for an exception."
  },
  "immutable-field": {
    title: "An update changed a field that cannot be changed",
    advice: "Keep the old value, or delete the object and create it again."
  },
  unauthenticated: {
    title: "The request had no valid credentials",
    advice: "Look for an expired or unmounted token, a service account that was deleted, or a wrong kubeconfig."
  },
  "missing-service-account": {
    title: "A pod's service account does not exist",
    advice: "Create it in the pod's namespace, or name one that is there."
  }
};
function someOf(items) {
  const more = items.length - MAX_NAMED;
  return more > 0 ? `${items.slice(0, MAX_NAMED).map(code).join(", ")} and ${more} more` : codeList(items);
}
function target({ group, resource, objectKind }) {
  const name = resource ?? objectKind;
  return name && code(resourceName({ group, resource: name }));
}
function where({ scope, namespaces }) {
  if (namespaces) return ` in ${someOf(namespaces)}`;
  return scope ? { cluster: " at the cluster scope", namespace: " in a namespace" }[scope] : "";
}
function diagnosisTitle(diagnosis) {
  const { kind, user, verb, verbs, group, version } = diagnosis;
  const who = user ? code(user) : "An unnamed account";
  const what = target(diagnosis);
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
function reason({ kind, verb, user, requester }) {
  switch (kind) {
    case "missing-permission":
      if (requester === "person")
        return "This is a person's login, not a service account: the cluster's administrator decides what it may do.";
      if (user?.endsWith(":default"))
        return "That is the account of pods that name none, so `serviceAccountName` may be missing.";
      return verb === "watch" && !user ? "Before version 0.32, client-go reports a refused `watch` as `unknown`." : void 0;
    case "escalation":
      return "Kubernetes lets an account create or bind a role only if it holds every permission in that role itself.";
    case "owner-reference":
      return `This cluster enforces owner-reference permissions, as OpenShift does. That takes ${verb === "delete" ? "`delete` on the owned object" : "`update` on the owner's `finalizers` subresource"}.`;
    case "missing-crd":
      return "Its CRD is not installed, or lacks that version. Helm does not install what an upgrade adds to `crds/`.";
    default:
      return `No permission is missing. ${LOOK_ALIKES[kind]?.advice}`;
  }
}
function diagnosisExplanation(diagnosis) {
  const roles = diagnosis.missingRoles?.map(({ name }) => name) ?? [];
  const dangling = `It is bound to ${someOf(roles)}, which ${roles.length > 1 ? "do" : "does"} not exist in the cluster: that may be the cause.`;
  return [reason(diagnosis), roles.length > 0 && dangling].filter(Boolean).join(" ");
}
function outcomeTitle({ outcome }, { kind }) {
  return kind === "missing-crd" && outcome === "granted" ? "Already shipped" : OUTCOME_TITLES[outcome];
}
var timesSeen = (count) => count > 1 ? ` (${count} times)` : "";
function triageSummary({ diagnoses, otherErrors, labels }) {
  const others = otherErrors.length > 0 ? `; ${counted(otherErrors.length, "other error")}` : "";
  if (diagnoses.length === 0) return `No refusal by a Kubernetes API server was recognised${others}.`;
  const found = `${diagnoses.length} ${diagnoses.length === 1 ? "diagnosis" : "diagnoses"}${others}.`;
  return labels.length > 0 ? `${found} ${labels.length === 1 ? "Label" : "Labels"}: ${codeList(labels)}.` : found;
}

// src/report/triage-markdown.ts
var MAX_BYTES = 55e3;
var folded = (summary) => ({
  opening: `<details><summary>${summary}</summary>

`,
  closing: "\n\n</details>"
});
function formatTriageMarkdown(report, linkTo) {
  const { diagnoses, otherErrors, stopGap, notChecked = [], leftOut = [] } = report;
  const blocks = diagnoses.map((diagnosis) => diagnosisBlock(diagnosis, linkTo));
  const meanwhile = [
    ...(stopGap?.warnings ?? []).map((warning) => `**Warning:** ${sentence(warning)}`),
    ...stopGap?.manifest ? [STOP_GAP_ADVICE, fence(stopGap.manifest, "yaml")] : []
  ].join("\n\n");
  return fitSections(
    [
      { items: blocks.length > 0 ? blocks : [sentence(triageSummary(report))], separator: "\n\n", priority: 1 },
      { ...folded("Stop-gap"), items: meanwhile ? [meanwhile] : [], separator: "", priority: 2 },
      {
        ...folded("Other errors in the log"),
        items: otherErrors.map(({ message, count }) => `- ${code(message)}${timesSeen(count)}`),
        separator: "\n",
        priority: 4
      },
      {
        ...folded("Not checked"),
        items: notChecked.map((gap) => `- ${sentence(describeGap(gap))}`),
        separator: "\n",
        priority: 3
      },
      { items: leftOut.map(sentence), separator: " ", priority: 0 }
    ],
    MAX_BYTES
  );
}
function diagnosisBlock(diagnosis, linkTo) {
  const { count, message, verdicts = [] } = diagnosis;
  return [
    `**${sentence(diagnosisTitle(diagnosis))}**${timesSeen(count)}. ${sentence(diagnosisExplanation(diagnosis))}`.trim(),
    ...message ? [`> ${code(message)}`] : [],
    ...verdicts.flatMap((verdict) => verdictBlocks(verdict, diagnosis, linkTo))
  ].join("\n\n");
}
function verdictBlocks(verdict, diagnosis, linkTo) {
  const { explanation, fix, roleAt, neededAt } = verdict;
  const linked = [roleAt, neededAt].reduce(
    (text, at) => at && linkTo ? text.replace(code(place(at)), (label) => `[${label}](${linkTo(at)})`) : text,
    sentence(explanation)
  );
  const statement = `_${outcomeTitle(verdict, diagnosis)}._ ${linked}`;
  return [statement, ...remedy({ fix })];
}

// src/report/triage-text.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var indented = (lines) => lines.map((line) => line && `  ${line}`);
var block = (text) => indented(terminalText(text).replace(/\n$/, "").split("\n"));
function formatTriageText(report, colour) {
  const colours = import_picocolors.default.createColors(colour);
  const paint = (prose) => painted(prose, colours);
  const section = (heading, lines) => lines.length > 0 ? [colours.bold(heading), ...indented(lines)] : [];
  const { manifest, warnings = [] } = report.stopGap ?? {};
  const blocks = [
    ...report.diagnoses.map((diagnosis) => diagnosisLines(diagnosis, colours)),
    section("Stop-gap", [
      ...warnings.map((warning) => `${colours.yellow("Warning:")} ${paint(warning)}`),
      ...manifest ? [STOP_GAP_ADVICE, "", ...block(manifest)] : []
    ]),
    section(
      "Other errors",
      report.otherErrors.map(({ message, count }) => terminalLine(message) + colours.dim(timesSeen(count)))
    ),
    section(
      "Not checked",
      (report.notChecked ?? []).map((gap) => paint(describeGap(gap)))
    ),
    [...report.leftOut ?? [], colours.bold(paint(triageSummary(report)))]
  ];
  return `${blocks.flatMap((lines) => lines.join("\n") || []).join("\n\n")}
`;
}
function diagnosisLines(diagnosis, colours) {
  const { kind, count, message, verdicts = [] } = diagnosis;
  const explanation = diagnosisExplanation(diagnosis);
  return [
    `${colours.bold(colours.red(`[${kind}]`))} ${painted(diagnosisTitle(diagnosis), colours)}${timesSeen(count)}`,
    ...indented([
      ...message ? [colours.dim(`> ${terminalLine(message)}`)] : [],
      ...explanation ? [painted(explanation, colours)] : [],
      ...verdicts.flatMap((verdict) => verdictLines(verdict, diagnosis, colours))
    ])
  ];
}
function verdictLines(verdict, diagnosis, colours) {
  const { explanation, fix } = verdict;
  const statement = `${colours.bold(`${outcomeTitle(verdict, diagnosis)}.`)} ${painted(explanation, colours)}`;
  return fix ? [statement, `Fix. ${painted(fixAssurance({}, fix), colours)}`, ...block(fix.patch)] : [statement];
}

// src/report/triage.ts
function formatTriage(report, format, { colour = false, linkTo } = {}) {
  switch (format) {
    case "text":
      return formatTriageText(report, colour);
    case "json":
      return escapedJson(report);
    case "markdown":
      return terminalText(formatTriageMarkdown(report, linkTo));
  }
}

export {
  formatTriage
};
