import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  changeRows,
  describeAccount
} from "./lib-report-permission-wording.js";
import {
  pasteBlock
} from "./lib-report-paste-block.js";
import {
  briefFinding,
  fitSections,
  foldedUnder,
  fullFinding,
  restOfFix,
  sentence
} from "./lib-report-markdown-finding.js";
import {
  briefFinding as briefFinding2,
  escapedJson,
  fullFinding as fullFinding2,
  markdownProse,
  painted,
  require_picocolors,
  tableRow,
  terminalText
} from "./lib-report-escape.js";
import {
  counted,
  describeExisting,
  describeGaps,
  describeIgnore,
  findingMessage,
  sortFindings,
  verdict
} from "./lib-report-wording.js";
import {
  RULES
} from "./lib-access-assessment.js";
import {
  describePassedOver,
  describeProgram,
  isDeclared
} from "./lib-model-labels.js";
import {
  isLocal
} from "./lib-model-location.js";
import {
  groupBy,
  unique
} from "./lib-model-collections.js";
import {
  code,
  resourceName,
  withPlaceholders
} from "./lib-model-install.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/report/coverage.ts
var MAX_NAMES = 3;
function describeCoverage(report) {
  const { installs, workloads, stats, passedOver, suppressed } = report;
  const lines = installs.map((install) => {
    const own = workloads.filter((it) => it.install === install.path && (it.hasGrants || it.program));
    return describeInstall(install) + (own.length > 0 ? `: ${own.map(describeWorkload).join("; ")}` : "");
  });
  if (stats.calls > 0) lines.push(`${stats.resolvedCalls} of ${counted(stats.calls, "API call")} traced to a resource`);
  if (suppressed.length > 0) {
    const names = unique(suppressed.map(resourceName));
    lines.push(
      `Not reported, since it looks deliberate: missing access to ${firstFew(names.map(code))}. ${code("rolecall why RESOURCE")} gives the reason.`
    );
  }
  for (const same of groupBy(passedOver, ({ why }) => why)) {
    lines.push(
      `Passed over ${firstFew(same.map(({ what }) => describePassedOver(withPlaceholders(what))))}. ${same[0].why}`
    );
  }
  return lines;
}
function firstFew(names) {
  const shown = names.slice(0, MAX_NAMES);
  return shown.join(", ") + (names.length > shown.length ? ` and ${names.length - shown.length} more` : "");
}
function describeInstall({ path, kind, variants }) {
  return `${code(path)} (${kind}${variants > 1 ? `, ${variants} variants` : ""})`;
}
function describeWorkload({ name, program, repository, matchedBy, coverage, startedBy }) {
  const subject = (startedBy ? "the pod " : "") + code(withPlaceholders(name));
  if (!program || coverage === "none") return `${subject} was not read`;
  const evidence = matchedBy && (matchedBy === "guess" ? " (a guess)" : ` (matched by ${matchedBy})`);
  const origin = repository ? ` of ${code(repository.name)} at ${code(repository.ref)}` : "";
  const programs = program.split(", ");
  const run = programs.filter((each) => !isDeclared(each)).map(describeProgram);
  const facts = [
    run.length > 0 && `runs ${run.join(", ")}${origin}${evidence ?? ""}`,
    programs.some(isDeclared) && "has needs declared in the config"
  ];
  return `${subject} ${facts.filter(Boolean).join(" and ")}${coverage === "partial" ? ", read in part" : ""}`;
}

// src/report/markdown.ts
var PRIORITY = { verdict: 0, caveat: 1, error: 2, patch: 3, warning: 4, change: 5, background: 6 };
function formatMarkdown(report, options = {}) {
  const { maxBytes = Number.POSITIVE_INFINITY, linkTo, inline = /* @__PURE__ */ new Set(), rests, changesOnly = false } = options;
  const { current, existing, fixed } = sortFindings(report);
  const brief = (findings) => findings.map((finding) => briefFinding(finding, linkTo));
  const tell = (finding) => {
    if (!inline.has(finding.id)) return [fullFinding(finding, linkTo)];
    const rest = rests?.get(finding.id);
    return rest ? [restOfFix(finding, rest)] : [];
  };
  const told = (severity) => ({
    items: current.filter((finding) => finding.severity === severity).flatMap(tell),
    separator: "\n\n---\n\n",
    opening: "---\n\n",
    priority: PRIORITY[severity]
  });
  const gaps = (isNew) => bullets(describeGaps(report.notChecked.filter((gap) => !!gap.new === isNew)));
  const ignores = (isNew) => bullets(report.ignores.filter((use) => !!use.new === isNew).map(describeIgnore));
  const checked = describeCoverage(report);
  return fitSections(
    [
      { items: [`### Rolecall

${sentence(verdict(report))}`], separator: "", priority: PRIORITY.verdict },
      list("In the review", brief(current.filter(({ id }) => inline.has(id))), PRIORITY.error),
      told("error"),
      told("warning"),
      list("Apply the fixes", [pasteBlock(report) ?? []].flat(), PRIORITY.patch),
      list("No longer checked", gaps(true), PRIORITY.caveat),
      list("Ignores that this change adds", ignores(true), PRIORITY.caveat),
      list("Notes", brief(current.filter(({ severity }) => severity === "note")), PRIORITY.change),
      list("Fixed by this change", brief(fixed), PRIORITY.change),
      ...(report.permissionDiff ?? []).map(permissionTable),
      (changesOnly ? folded : list)("Not checked", gaps(false), PRIORITY.background),
      changesOnly ? { items: existing.length ? [describeExisting(existing)] : [], separator: "", priority: PRIORITY.background } : folded("Already there before this change", brief(existing), PRIORITY.background),
      folded("Ignores", changesOnly ? [] : ignores(false), PRIORITY.background),
      folded("What was checked", bullets(checked), PRIORITY.background)
    ],
    maxBytes
  );
}
function bullets(lines) {
  return lines.map((line) => `- ${sentence(line)}`);
}
function list(heading, items, priority) {
  return { opening: `#### ${heading}

`, items, separator: "\n", priority };
}
function folded(heading, items, priority) {
  return { ...foldedUnder(heading), items, separator: "\n", priority };
}
function permissionTable(diff) {
  const header = `${tableRow(["Change", "Permission", "Where", "Needed by"])}
|---|---|---|---|`;
  return {
    opening: `#### Permissions of ${sentence(describeAccount(diff))}

${header}
`,
    items: changeRows(diff).map(({ change, what, where, neededBy }) => tableRow([change, what, where, neededBy])),
    separator: "\n",
    priority: PRIORITY.change
  };
}

// src/report/json.ts
function formatJson(report) {
  return escapedJson({ ...report, findings: report.findings.map(jsonFinding) });
}
function jsonFinding(finding) {
  const { id, rule, severity, status, installs, group, resource, verbs, affects, variants } = finding;
  const { title, explanation, evidence, fix: fix2 } = finding;
  const message2 = findingMessage(finding);
  return {
    id,
    rule,
    severity,
    status,
    installs,
    group,
    resource,
    verbs,
    affects,
    variants,
    message: message2,
    title,
    explanation,
    evidence,
    fix: fix2,
    noFix: finding.noFix,
    aliases: finding.aliases,
    repository: finding.repository
  };
}

// src/report/sarif.ts
import { createHash } from "node:crypto";
function formatSarif(report) {
  const findings = report.findings.filter(({ status }) => status !== "fixed");
  const rules = RULES.map(({ id, summary, docs }) => {
    const help = `${docs.reports}

${docs.fix}`;
    return { id, shortDescription: { text: summary }, help: { text: help, markdown: help } };
  });
  const notifications = report.notChecked.map(({ what, why, cause, at }) => ({
    level: cause === "broken" ? "error" : "warning",
    message: message(`Not checked: ${what}: ${why}`),
    locations: at && isLocal(at) ? [location(at)] : void 0
  }));
  const isEmpty = report.installs.length === 0 && !report.skipped;
  const executionSuccessful = !isEmpty && !report.notChecked.some(({ cause }) => cause === "broken");
  return escapedJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Rolecall", rules } },
        invocations: [{ executionSuccessful, toolExecutionNotifications: notifications }],
        results: findings.map(result)
      }
    ]
  });
}
function result(finding) {
  const ownFix = finding.fix && isLocal(finding.fix) ? finding.fix : void 0;
  const fallback = ownFix?.edits[0] ?? { path: finding.installs[0] ?? ".", line: 1 };
  const [first = fallback, ...others] = finding.evidence.filter(isLocal);
  return {
    ruleId: finding.rule,
    level: finding.severity,
    message: message(findingMessage(finding)),
    locations: [location(first)],
    relatedLocations: others.map((at, index) => ({ id: index + 1, ...location(at) })),
    partialFingerprints: { primaryLocationLineHash: alertId(finding), "rolecall/v1": finding.id },
    baselineState: finding.status && (finding.status === "new" ? "new" : "unchanged"),
    fixes: ownFix?.verified ? [fix(ownFix)] : void 0
  };
}
var alertId = ({ id }) => `${createHash("sha256").update(id).digest("hex").slice(0, 16)}:1`;
function message(prose) {
  return { text: prose.replace(/[\\[\]]/g, "\\$&"), markdown: markdownProse(prose) };
}
function artifact(path) {
  return { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
}
function location({ path, line, endLine }) {
  return { physicalLocation: { artifactLocation: artifact(path), region: { startLine: line, endLine } } };
}
function fix({ edits }) {
  return {
    artifactChanges: [...new Set(edits.map(({ path }) => path))].map((path) => ({
      artifactLocation: artifact(path),
      replacements: edits.filter((edit) => edit.path === path).map(({ line, remove, insert }) => ({
        deletedRegion: { startLine: line, startColumn: 1, endLine: line + remove, endColumn: 1 },
        insertedContent: { text: insert.map((text) => `${text}
`).join("") }
      }))
    }))
  };
}

// src/report/text.ts
var import_picocolors = __toESM(require_picocolors(), 1);
function formatText(report, { colour = false, readFile } = {}) {
  const colours = import_picocolors.default.createColors(colour);
  const paint = (prose) => painted(prose, colours);
  const section = (heading, lines) => lines.length > 0 ? [colours.bold(heading), ...lines.map((line) => `  ${line}`)].join("\n") : "";
  const { current, existing, fixed } = sortFindings(report);
  const problems = current.filter(({ severity }) => severity !== "note");
  const notes = current.filter(({ severity }) => severity === "note");
  const brief = (findings) => findings.map((finding) => briefFinding2(finding, colours));
  const fixable = problems.filter(({ fix: fix2 }) => fix2?.verified && isLocal(fix2)).length;
  const command = code("rolecall fix") + (report.permissionDiff ? " with the same flags" : "");
  const checked = describeCoverage(report);
  const blocks = [
    ...problems.map((finding) => fullFinding2(finding, colours, readFile)),
    section("Notes", brief(notes)),
    section("Fixed by this change", brief(fixed)),
    existing.length > 0 ? paint(describeExisting(existing)) : "",
    section(
      "Permission changes",
      (report.permissionDiff ?? []).flatMap((diff) => accountLines(diff, colours))
    ),
    section(
      "Ignores",
      report.ignores.map((ignore) => paint((ignore.new ? "New: " : "") + describeIgnore(ignore)))
    ),
    section("Checked", checked.map(paint)),
    section("Not checked", describeGaps(report.notChecked).map(paint)),
    colours.bold(paint(verdict(report))) + (fixable > 0 ? paint(` Run ${command} to fix ${counted(fixable, "finding")}.`) : "")
  ];
  return `${blocks.filter(Boolean).join("\n\n")}
`;
}
function accountLines(diff, colours) {
  const rows = changeRows(diff).map(({ change, what, where, neededBy }) => {
    const sign = { Granted: colours.green("+"), Revoked: colours.red("-"), "No longer needed": "no longer needed:" }[change];
    return `  ${sign} ${painted(`${what}, ${where}${neededBy && ` (needed by: ${neededBy})`}`, colours)}`;
  });
  return [painted(describeAccount(diff), colours), ...rows];
}

// src/report/index.ts
var REPORT_FORMATS = ["text", "json", "markdown", "sarif"];
function formatReport(report, format, options = {}) {
  switch (format) {
    case "text":
      return formatText(report, options);
    case "json":
      return formatJson(report);
    case "markdown":
      return terminalText(formatMarkdown(report));
    case "sarif":
      return formatSarif(report);
  }
}

export {
  formatMarkdown,
  REPORT_FORMATS,
  formatReport
};
