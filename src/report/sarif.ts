import { createHash } from "node:crypto";
import type { Finding, Fix } from "../model/finding.js";
import { isLocal, type Location } from "../model/location.js";
import type { Report } from "../model/report.js";
import { RULES } from "../rules/index.js";
import { escapedJson, markdownProse } from "./escape.js";
import { findingMessage, mainPlace } from "./wording.js";

export function formatSarif(report: Report): string {
  // Code scanning closes an alert when a run leaves it out.
  const findings = report.findings.filter(({ status }) => status !== "fixed");
  const rules = RULES.map(({ id, summary, docs }) => {
    const help = `${docs.reports}\n\n${docs.fix}`;
    return { id, shortDescription: { text: summary }, help: { text: help, markdown: help } };
  });
  const notifications = report.notChecked.map(({ what, why, cause, at }) => ({
    level: cause === "limit" ? "warning" : "error",
    message: message(`Not checked: ${what}: ${why}`),
    locations: at && isLocal(at) ? [location(at)] : undefined,
  }));
  const isEmpty = report.installs.length === 0 && !report.skipped;
  const executionSuccessful = !isEmpty && !report.notChecked.some(({ cause }) => cause !== "limit");
  return escapedJson({
    $schema: "https://json.schemastore.org/sarif-2.1.0.json",
    version: "2.1.0",
    runs: [
      {
        tool: { driver: { name: "Rolecall", rules } },
        invocations: [{ executionSuccessful, toolExecutionNotifications: notifications }],
        results: findings.map(result),
      },
    ],
  });
}

function result(finding: Finding) {
  const ownFix = finding.fix && isLocal(finding.fix) ? finding.fix : undefined;
  const others = finding.evidence.filter(isLocal).slice(1);
  return {
    ruleId: finding.rule,
    level: finding.severity,
    message: message(findingMessage(finding)),
    // Code scanning drops a result that has no location.
    locations: [location(mainPlace(finding))],
    relatedLocations: others.map((at, index) => ({ id: index + 1, ...location(at) })),
    partialFingerprints: { primaryLocationLineHash: alertId(finding), "rolecall/v1": finding.id },
    baselineState: finding.status && (finding.status === "new" ? "new" : "unchanged"),
    fixes: ownFix?.verified ? [fix(ownFix)] : undefined,
  };
}

/** Code scanning tells alerts apart by this alone. Left to itself it hashes the line, which two findings may share. */
const alertId = ({ id }: Finding) => `${createHash("sha256").update(id).digest("hex").slice(0, 16)}:1`;

function message(prose: string) {
  // Square brackets make a link even in SARIF's plain text.
  return { text: prose.replace(/[\\[\]]/g, "\\$&"), markdown: markdownProse(prose) };
}

function artifact(path: string) {
  return { uri: path.split("/").map(encodeURIComponent).join("/"), uriBaseId: "%SRCROOT%" };
}

function location({ path, line, endLine }: Location) {
  return { physicalLocation: { artifactLocation: artifact(path), region: { startLine: line, endLine } } };
}

function fix({ edits }: Fix) {
  return {
    artifactChanges: [...new Set(edits.map(({ path }) => path))].map((path) => ({
      artifactLocation: artifact(path),
      replacements: edits
        .filter((edit) => edit.path === path)
        .map(({ line, remove, insert }) => ({
          deletedRegion: { startLine: line, startColumn: 1, endLine: line + remove, endColumn: 1 },
          insertedContent: { text: insert.map((text) => `${text}\n`).join("") },
        })),
    })),
  };
}
