import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  clip,
  fence,
  markdownProse
} from "./lib-report-escape.js";
import {
  place,
  remedyNotes,
  whereabouts
} from "./lib-report-wording.js";
import {
  code
} from "./lib-model-install.js";

// src/report/markdown-finding.ts
import { posix } from "node:path";
var MAX_PROSE = 1500;
var MAX_PATCH = 12e3;
var MAX_PLACES = 3;
var LABELS = { error: "Error", warning: "Warning", note: "Note" };
function sentence(prose) {
  return markdownProse(clip(prose, MAX_PROSE));
}
function placeLink(at, linkTo) {
  const label = (path) => code(clip(place({ ...at, path }), 300));
  return linkTo ? `[${label(posix.basename(at.path))}](${linkTo(at)})` : label(at.path);
}
function headline(finding) {
  return `**${sentence(finding.title).trim()}**${sentence(whereabouts(finding))}`;
}
function statement(finding) {
  return `${headline(finding)}
${sentence(finding.explanation)}`;
}
function patchBlock(patch) {
  return patch.length <= MAX_PATCH ? fence(patch, "diff") : "The patch is too long to show: `rolecall fix` applies it.";
}
function footer({ severity, rule, evidence }, linkTo) {
  const places = evidence.slice(0, MAX_PLACES).map((at) => placeLink(at, linkTo));
  return `<sub>${[severity, code(rule), ...places].join(" \xB7 ")}</sub>`;
}
function briefFinding(finding, linkTo) {
  const summary = sentence(finding.title + whereabouts(finding));
  if (finding.status === "fixed") return `- Was: ${summary}`;
  const [at] = finding.evidence;
  return `- ${LABELS[finding.severity]}: ${summary}${at ? ` (${placeLink(at, linkTo)})` : ""}`;
}
function remedy(finding) {
  return [finding.fix?.patch && patchBlock(finding.fix.patch), sentence(remedyNotes(finding))].filter(
    (block) => !!block
  );
}
function fullFinding(finding, linkTo, ...advice) {
  return [statement(finding), ...remedy(finding), ...advice, footer(finding, linkTo)].join("\n\n");
}
function restOfFix(finding, patch, ...advice) {
  const lead = "The suggestions in the review are only part of the fix. This is the rest:";
  return [headline(finding), lead, patchBlock(patch), ...advice].join("\n\n");
}

// src/report/markdown-fit.ts
var foldedUnder = (summary) => ({
  opening: `<details><summary>${summary}</summary>

`,
  closing: "\n\n</details>"
});
var ROOM_FOR_NOTICE = 200;
function fitSections(sections, maxBytes) {
  const kept = new Map(sections.map((section) => [section, []]));
  let room = maxBytes - ROOM_FOR_NOTICE;
  let leftOut = 0;
  for (const [section, items] of [...kept].sort(([a], [b]) => a.priority - b.priority)) {
    const frame = `${section.opening ?? ""}${section.closing ?? ""}

`;
    for (const item of section.items) {
      const size = Buffer.byteLength((items.length === 0 ? frame : section.separator) + item);
      if (size > room) leftOut++;
      else {
        items.push(item);
        room -= size;
      }
    }
  }
  const blocks = [...kept].filter(([, items]) => items.length > 0).map(([{ opening = "", separator, closing = "" }, items]) => opening + items.join(separator) + closing);
  if (leftOut > 0)
    blocks.push(`${leftOut} more did not fit here. The job's log and \`rolecall check\` list everything.`);
  return `${blocks.join("\n\n")}
`;
}

export {
  sentence,
  headline,
  statement,
  footer,
  briefFinding,
  remedy,
  fullFinding,
  restOfFix,
  foldedUnder,
  fitSections
};
