import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  fitSections,
  foldedUnder,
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
  place,
  setFlags
} from "./lib-report-wording.js";
import {
  someOf
} from "./lib-rules-shared-wording.js";
import {
  groupBy,
  unique
} from "./lib-model-collections.js";
import {
  code,
  codeList,
  resourceName,
  withPlaceholders
} from "./lib-model-install.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/report/triage-answers.ts
function answersOf(diagnoses, hasWorkaround) {
  const advised = diagnoses.map((diagnosis) => ({ diagnosis, advice: adviceOn(diagnosis, hasWorkaround) }));
  const causeOf = ({ diagnosis: { kind, user }, advice }) => JSON.stringify(advice ?? [kind, user]);
  return groupBy(advised, causeOf).map(([first, ...rest]) => {
    const same = [first.diagnosis, ...rest.map(({ diagnosis }) => diagnosis)];
    return { advice: first.advice, diagnoses: same, siblings: siblingsOf(same) };
  });
}
function adviceOn(diagnosis, hasWorkaround) {
  const { kind, reportedIn, fixedIn, fixedInChart, unreleased, grantedIn, verdicts: [verdict] = [] } = diagnosis;
  if (!verdict) return void 0;
  const theirs = someOf(verdict.installs);
  const isCrd = kind === "missing-crd";
  const meanwhile = isCrd ? "Apply the CRD by hand" : hasWorkaround ? "Apply the workaround below" : "Grant it by hand";
  const parts = isCrd ? "CRDs" : "RBAC";
  const flags = verdict.outcome === "granted-with-values" ? `set ${code(setFlags(verdict.values ?? {}))}` : void 0;
  const andFlags = flags ? `, and ${flags}` : "";
  if (fixedIn) {
    const how = verdict.outcome === "no-longer-needed" ? "" : ` Upgrade the ${parts} along with the image.`;
    const reason2 = `It is the first release without this fault${reportedIn ? `, and you run ${code(reportedIn)}` : ""}.${how}`;
    const chart = fixedInChart ? ` (chart ${code(fixedInChart)})` : "";
    return { action: `Upgrade to ${code(fixedIn)}${chart} or later${andFlags}.`, reason: reason2 };
  }
  if (unreleased) {
    const mended = verdict.outcome === "granted" ? `This is now ${isCrd ? "shipped" : "granted"} by ${theirs}` : "This is fixed";
    const reason2 = `${mended}, but the fix is not released yet.`;
    return { action: `${meanwhile} until the next release.`, reason: reason2 };
  }
  switch (verdict.outcome) {
    case "granted":
      if (grantedIn && reportedIn) {
        const reason2 = `${code(grantedIn)} has this already, so what is in the cluster is older or was changed.`;
        return { action: `Apply the ${parts} of your version again.`, reason: reason2 };
      }
      if (grantedIn) {
        const reason2 = "It has this, so what is in the cluster is older or was changed. Which version do you run?";
        return { action: `Run ${code(grantedIn)} or later, and apply its ${parts} along with the image.`, reason: reason2 };
      }
      return {
        action: `Upgrade, and apply the new ${parts} along with the image.`,
        reason: `This was probably fixed in a later version than yours.${reportedIn ? "" : " Which version do you run?"}`
      };
    case "granted-with-values":
      return { action: `Upgrade the Helm release and ${flags}.`, reason: `By default this is left out of ${theirs}.` };
    case "still-missing":
      return {
        action: `${meanwhile} for now.`,
        reason: `This is still missing from ${theirs}${verdict.values ? ` with ${code(setFlags(verdict.values))}` : ""}, so upgrading will not help.`
      };
    case "wrong-namespace": {
      const missed = verdict.binding ? "your account's namespace" : "the namespace of this request";
      return { action: `${meanwhile}.`, reason: `The RBAC of ${theirs} does not reach ${missed}.` };
    }
    case "not-shipped":
      return { action: "Install the CRD first.", reason: verdict.explanation };
    case "other-account":
      return { action: "Ask the cluster's administrator.", reason: verdict.explanation };
    default:
      if (diagnosis.verb && diagnosis.resource && diagnosis.user)
        return {
          action: `${meanwhile} for now.`,
          reason: `Rolecall cannot tell if an upgrade would help. ${verdict.explanation}`
        };
      return {
        action: reportedIn ? "Please add the whole error, and how you installed." : "Which version do you run, and how did you install it?",
        reason: verdict.explanation
      };
  }
}
var TOLD_ABOVE = ["not-shipped", "other-account", "undecided"];
function patchesOf({ diagnoses, patch, otherPatches = [] }) {
  const fixes = diagnoses.flatMap(({ verdicts = [] }) => verdicts.flatMap(({ fix }) => fix ?? []));
  return groupBy(fixes, ({ repository }) => repository?.name).map((same) => {
    const proven = same.filter(({ verified }) => verified);
    const [first = same[0]] = proven;
    const whole = first.repository ? otherPatches.find((it) => it.repository.name === first.repository?.name)?.patch : patch;
    const commands = unique(proven.flatMap(({ regenerate }) => regenerate?.split(" && ") ?? []));
    return whole ? { ...first, patch: whole, regenerate: commands.join(" && ") || void 0 } : first;
  });
}
var LACKING = ["still-missing", "wrong-namespace", "granted-with-values"];
function siblingsOf(diagnoses) {
  const own = diagnoses.flatMap(({ verdicts }) => verdicts?.[0]?.installs ?? []);
  const others = diagnoses.flatMap(({ verdicts = [] }) => verdicts.slice(1));
  const installsOf = (verdicts, except) => unique(verdicts.flatMap(({ installs }) => installs)).filter((path) => !except.includes(path));
  const lacking = installsOf(
    others.filter(({ outcome }) => LACKING.includes(outcome)),
    own
  );
  const sound = installsOf(
    others.filter(({ outcome }) => outcome === "granted"),
    [...own, ...lacking]
  );
  const parts = [
    lacking.length > 0 && `${someOf(lacking)} ${lacking.length > 1 ? "need" : "needs"} a change for this`,
    sound.length > 0 && `${someOf(sound)} ${sound.length > 1 ? "are" : "is"} not affected`
  ].filter(Boolean);
  return parts.length > 0 ? `Of the other installs, ${parts.join(", and ")}.` : void 0;
}
var HINTS = {
  "cache-sync-timeout": {
    action: "Please paste the lines before this error.",
    reason: "A cache that never syncs is a symptom. The cause is logged earlier, most often as `is forbidden` or `no matches for kind`: `kubectl logs --previous` has it after a restart."
  },
  "removed-api-version": {
    action: "Use a release that is made for this version of Kubernetes.",
    reason: "The cluster does not serve that version of a built-in API. No role or CRD brings it back."
  },
  "webhook-unreachable": {
    action: "Check that the webhook's pod is ready, and that the API server can reach it.",
    reason: "No permission is missing. Look at its Service's endpoints, its certificate and any firewall in between."
  }
};

// src/report/triage-wording.ts
var MAX_NAMED = 3;
var OUTCOME_TITLES = {
  "still-missing": "Still missing",
  granted: "Already granted",
  "wrong-namespace": "Granted, but not there",
  "granted-with-values": "Only with some values",
  "no-longer-needed": "No longer needed",
  "other-account": "Not this operator's account",
  "not-shipped": "Not part of an install",
  undecided: "Cannot tell"
};
var STOP_GAP_ADVICE = "A cluster administrator can apply this meanwhile. It covers only what is known to be lacking, so further refusals may follow.";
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
function someOf2(items) {
  const more = items.length - MAX_NAMED;
  return more > 0 ? `${items.slice(0, MAX_NAMED).map(code).join(", ")} and ${more} more` : codeList(items);
}
function targetOf({ group, resource, objectKind }) {
  const name = resource ?? objectKind;
  return name && code(resourceName({ group, resource: name }));
}
function where({ scope, namespaces }) {
  if (namespaces) return ` in ${someOf2(namespaces)}`;
  return scope ? { cluster: " at the cluster scope", namespace: " in a namespace" }[scope] : "";
}
function diagnosisTitle(diagnosis, subject) {
  const { kind, user, verb, verbs, group, version } = diagnosis;
  const who = subject ?? (user ? code(user) : "An unnamed account");
  const what = targetOf(diagnosis);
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
function reason({ kind, verb, user, requester, resource, objectKind, message }) {
  switch (kind) {
    case "missing-permission":
      if (message && requester !== "service-account")
        return "The cloud's own access control did not allow it either, so a role assignment there mends it too.";
      if (!resource && !objectKind) return "The client dropped the server's answer, which names what was refused.";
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
  const dangling = `It is bound to ${someOf2(roles)}, which ${roles.length > 1 ? "do" : "does"} not exist in the cluster: that may be the cause.`;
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
var MAX_LISTED = 25;
function formatTriageMarkdown(report, linkTo) {
  const { diagnoses, hints, otherErrors, stopGap, notChecked = [], leftOut = [] } = report;
  const answers = answersOf(diagnoses, stopGap?.manifest !== void 0);
  const blocks = [
    ...answers.map((answer) => answerBlock(answer, answers)),
    ...hints.map(({ kind, message }) => `${adviceLine(HINTS[kind])}

> ${code(message)}`)
  ];
  const meanwhile = [
    ...(stopGap?.warnings ?? []).map((warning) => `**Warning:** ${sentence(warning)}`),
    ...stopGap?.manifest ? [STOP_GAP_ADVICE, fence(stopGap.manifest, "yaml")] : []
  ].join("\n\n");
  return fitSections(
    [
      { items: blocks.length > 0 ? blocks : [sentence(triageSummary(report))], separator: "\n\n", priority: 1 },
      { ...foldedUnder("Workaround"), items: meanwhile ? [meanwhile] : [], separator: "", priority: 2 },
      {
        ...foldedUnder("For maintainers"),
        items: [
          ...maintainersLines(diagnoses, linkTo),
          ...patchesOf(report).flatMap((fix) => remedy({ fix }).join("\n\n"))
        ],
        separator: "\n\n",
        priority: 2
      },
      {
        ...foldedUnder("Other errors in the log"),
        items: otherErrors.map(({ message, count }) => `- ${code(message)}${timesSeen(count)}`),
        separator: "\n",
        priority: 4
      },
      {
        ...foldedUnder("Not checked"),
        items: notChecked.map((gap) => `- ${sentence(describeGap(gap))}`),
        separator: "\n",
        priority: 3
      },
      { items: leftOut.map(sentence), separator: " ", priority: 0 }
    ],
    MAX_BYTES
  );
}
var adviceLine = ({ action, reason: reason2 = "" }) => `**${sentence(action)}** ${sentence(reason2)}`.trim();
function answerBlock({ advice, diagnoses, siblings }, answers) {
  const inOrder = answers.flatMap((answer) => answer.diagnoses);
  const shown = diagnoses.slice(0, MAX_LISTED);
  const titles = shown.map((diagnosis) => {
    const { kind, user, count } = diagnosis;
    const previous = inOrder[inOrder.indexOf(diagnosis) - 1];
    const isSame = kind !== "missing-crd" && user !== void 0 && previous?.user === user;
    return sentence(diagnosisTitle(diagnosis, isSame ? "It" : void 0)) + timesSeen(count);
  });
  if (diagnoses.length > shown.length) titles.push(`And ${diagnoses.length - shown.length} more`);
  return [
    advice && adviceLine(advice),
    titles.length > 1 ? titles.map((title) => `- ${title}.`).join("\n") : advice ? `${titles[0]}.` : `**${titles[0]}.**`,
    ...unique(shown.flatMap(({ message }) => message ? `> ${code(message)}` : [])),
    sentence([...unique(shown.map(diagnosisExplanation)), siblings].filter(Boolean).join(" "))
  ].filter(Boolean).join("\n\n");
}
function maintainersLines(diagnoses, linkTo) {
  const all = diagnoses.flatMap(
    (diagnosis) => (diagnosis.verdicts ?? []).map((verdict, index) => ({ verdict, diagnosis, isOwn: index === 0 })).filter(({ verdict, isOwn }) => isOwn ? !TOLD_ABOVE.includes(verdict.outcome) : verdict.fix)
  );
  const causeOf = ({ verdict }) => verdict.binding && verdict.finding ? verdict.finding : verdict.explanation;
  const named = /* @__PURE__ */ new Set();
  return groupBy(
    all.toSorted((a, b) => Number(b.isOwn) - Number(a.isOwn)),
    causeOf
  ).map((same) => {
    const [{ verdict, diagnosis, isOwn }] = same;
    const to = ` to ${code(withPlaceholders(verdict.account ?? ""))}`;
    const explanation = named.has(to) ? verdict.explanation.replace(to, "") : verdict.explanation;
    named.add(to);
    const linked = [verdict.roleAt, verdict.neededAt].reduce(
      (text, at) => at && linkTo ? text.replace(code(place(at)), (label) => `[${label}](${linkTo(at)})`) : text,
      sentence(explanation)
    );
    const targets = diagnoses.length > 1 ? unique(same.flatMap((it) => targetOf(it.diagnosis) ?? [])) : [];
    const about = targets.length > 0 ? ` (${sentence(targets.join(", "))})` : "";
    return `_${isOwn ? outcomeTitle(verdict, diagnosis) : "In another install"}_${about}. ${linked} ${sentence(verdict.noFix ?? "")}`.trim();
  });
}

// src/report/triage-text.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var indented = (lines) => lines.map((line) => line && `  ${line}`);
var block = (text) => indented(terminalText(text).replace(/\n$/, "").split("\n"));
function formatTriageText(report, colour) {
  const colours = import_picocolors.default.createColors(colour);
  const paint = (prose) => painted(prose, colours);
  const section = (heading, lines) => lines.length > 0 ? [colours.bold(heading), ...indented(lines)] : [];
  const adviceLine2 = ({ action, reason: reason2 = "" }) => `${colours.bold(paint(action))} ${paint(reason2)}`.trim();
  const { manifest, warnings = [] } = report.stopGap ?? {};
  const blocks = [
    ...answersOf(report.diagnoses, manifest !== void 0).map(({ advice, diagnoses, siblings }) => [
      ...advice ? [adviceLine2(advice)] : [],
      ...diagnoses.flatMap((diagnosis) => diagnosisLines(diagnosis, colours)),
      ...siblings ? [paint(siblings)] : []
    ]),
    ...report.hints.map(({ kind, message }) => [adviceLine2(HINTS[kind]), colours.dim(`  > ${terminalLine(message)}`)]),
    ...patchesOf(report).map((fix) => section("Fix", [paint(fixAssurance({}, fix)), ...block(fix.patch)])),
    section("Workaround", [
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
  const { kind, count, message, verdicts: [verdict] = [] } = diagnosis;
  const explanation = diagnosisExplanation(diagnosis);
  return [
    `${colours.bold(colours.red(`[${kind}]`))} ${painted(diagnosisTitle(diagnosis), colours)}${timesSeen(count)}`,
    ...indented([
      ...message ? [colours.dim(`> ${terminalLine(message)}`)] : [],
      ...explanation ? [painted(explanation, colours)] : [],
      ...verdict && !TOLD_ABOVE.includes(verdict.outcome) ? [
        `${colours.bold(`${outcomeTitle(verdict, diagnosis)}.`)} ${painted(`${verdict.explanation} ${verdict.noFix ?? ""}`.trim(), colours)}`
      ] : []
    ])
  ];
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
  patchesOf,
  maintainersLines,
  formatTriage
};
