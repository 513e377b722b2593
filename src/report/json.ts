import type { Finding } from "../model/finding.js";
import type { Report } from "../model/report.js";
import { escapedJson } from "./escape.js";
import { findingMessage } from "./wording.js";

export function formatJson(report: Report): string {
  return escapedJson({ ...report, findings: report.findings.map(jsonFinding) });
}

// Fields are picked by name: a finding may still be a detection, which holds whole renders.
function jsonFinding(finding: Finding) {
  const { id, rule, severity, status, installs, group, resource, verbs, affects, variants } = finding;
  const { title, explanation, evidence, fix } = finding;
  const message = findingMessage(finding);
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
    parts: finding.parts,
    message,
    title,
    explanation,
    evidence,
    unproven: finding.unproven,
    fix,
    noFix: finding.noFix,
    aliases: finding.aliases,
    repository: finding.repository,
  };
}
