import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  REASONS
} from "./lib-report-why.js";
import {
  describeAccount,
  describePermission,
  describePlace
} from "./lib-report-permission-wording.js";
import {
  escapedJson,
  markdownProse,
  painted,
  require_picocolors,
  tableRow,
  terminalLine,
  terminalText
} from "./lib-report-escape.js";
import {
  counted,
  describeGaps,
  place
} from "./lib-report-wording.js";
import {
  nameOf,
  sentences
} from "./lib-rules-shared-wording.js";
import {
  groupBy,
  unique
} from "./lib-model-collections.js";
import {
  require_dist
} from "./lib-yaml.js";
import {
  code,
  codeList,
  withPlaceholders
} from "./lib-model-install.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/report/permissions/sections.ts
var import_picocolors = __toESM(require_picocolors(), 1);
var filled = (sections) => sections.filter(([, lines]) => lines.length > 0);
function sectionsAsText(sections, colour) {
  const colours = import_picocolors.default.createColors(colour);
  return filled(sections).map(
    ([heading, lines]) => [colours.bold(painted(heading, colours)), ...lines.map((line) => `  ${painted(line, colours)}`)].join("\n")
  );
}
var sectionsAsMarkdown = (sections) => filled(sections).map(
  ([heading, lines]) => `### ${markdownProse(heading)}

${lines.map((line) => `- ${markdownProse(line)}`).join("\n")}`
);
var page = (blocks) => `${blocks.join("\n\n")}
`;

// src/report/permissions/inventory.ts
var STATUSES = ["unused", "unknown", "needed"];
var COVERAGE = {
  full: "all of its code was read",
  partial: "its code was read in part",
  none: "its code was not read"
};
function rowsOf({ grants }) {
  const said = grants.map((grant) => ({ grant, where: describePlace(grant), why: whyOf(grant) }));
  const keyOf = ({ grant: { group, resource, resourceName, status, rule }, where, why }) => JSON.stringify([group, resource, resourceName, status, rule, where, why]);
  return groupBy(said, keyOf).map((same) => {
    const [{ grant, where, why }] = same;
    const resourceNames = grant.resourceName === void 0 ? [] : [grant.resourceName];
    const rule = grant.rule ? code(place(grant.rule)) : code(grant.role.name);
    return { ...grant, resourceNames, verbs: same.map((each) => each.grant.verb), where, why, rule };
  });
}
function whyOf({ status, neededBy = [], onlyIn, inTheWay = [], cachedAt, risk }) {
  if (cachedAt) return `${code(place(cachedAt))} reads through the cache, which sends no ${code("get")}.`;
  if (status === "unused") return risk ?? "";
  const [first] = neededBy;
  return sentences(
    first && `${describeUse(first)}.`,
    onlyIn && `A Role in ${codeList(onlyIn.map(withPlaceholders))} would do.`,
    ...inTheWay.slice(0, 1)
  );
}
function describeUse({ reason, at, when }) {
  if (reason === "audit-log") return "Seen in the audit log";
  return `${at ? `${code(place(at))} needs it` : "Needed"} ${REASONS[reason]}${when ? `, when ${when}` : ""}`;
}
var headingOf = ({ account, install }) => `${code(withPlaceholders(account))} in ${code(install)}`;
function summaryOf({ workloads, coverage, grants }) {
  const counts = STATUSES.toReversed().map(
    (status) => `${grants.filter((grant) => grant.status === status).length} ${status}`
  );
  const who = workloads.length > 0 ? `Used by ${codeList(workloads.map(withPlaceholders))}; ${COVERAGE[coverage]}.` : "";
  return sentences(who, `${counted(grants.length, "grant")}: ${counts.join(", ")}.`);
}
function closingSections({ auditLog, notChecked }) {
  return [
    ["Audit log", auditLog ? auditLines(auditLog) : []],
    ["Not checked", describeGaps(notChecked)]
  ];
}
function auditLines({ events, skippedLines, accounts, unpredicted }) {
  const alike = groupBy(unpredicted, ({ verb, ...rest }) => JSON.stringify(rest));
  return [
    sentences(
      `${counted(events, "event")} read.`,
      skippedLines > 0 && `${counted(skippedLines, "line")} held no event.`,
      accounts.length > 0 ? `It has requests from ${codeList(accounts)}.` : "None came from these installs' service accounts."
    ),
    ...alike.map((same) => {
      const [{ account, granted, ...resource }] = same;
      const asked = describePermission({ ...resource, verbs: unique(same.map(({ verb }) => verb)) });
      return `Not predicted: ${code(account)} asked for ${asked}${granted ? "" : ", which no rule grants"}.`;
    })
  ];
}
function inventoryAsText(report, colour) {
  const accounts = report.accounts.map((account) => {
    const rows = rowsOf(account);
    const lines = STATUSES.flatMap((status) => {
      const own = rows.filter((row) => row.status === status);
      const told = own.flatMap((row) => [
        `  ${describePermission(row)}, ${row.where} (${row.rule})`,
        ...row.why ? [`    ${row.why}`] : []
      ]);
      return own.length > 0 ? [`${status}:`, ...told] : [];
    });
    return [headingOf(account), [summaryOf(account), ...lines]];
  });
  return page([
    ...accounts.length > 0 ? [] : [NO_ACCOUNT],
    ...sectionsAsText([...accounts, ...closingSections(report)], colour)
  ]);
}
var NO_ACCOUNT = "No install grants a service account anything.";
function inventoryAsMarkdown(report) {
  const header = [tableRow(["Resource", "Verbs", "Where", "Status", "Why", "Rule"]), "|---|---|---|---|---|---|"];
  const accounts = report.accounts.flatMap((account) => {
    const rows = rowsOf(account).map((row) => {
      const named = row.resourceName === void 0 ? "" : ` named ${code(row.resourceName)}`;
      return tableRow([nameOf(row) + named, row.verbs.map(code).join(", "), row.where, row.status, row.why, row.rule]);
    });
    return [
      `### ${markdownProse(headingOf(account))}`,
      markdownProse(summaryOf(account)),
      [...header, ...rows].join("\n")
    ];
  });
  return page([
    "## Permissions",
    ...accounts.length > 0 ? accounts : [NO_ACCOUNT],
    ...sectionsAsMarkdown(closingSections(report))
  ]);
}

// src/report/permissions/roles.ts
var import_yaml = __toESM(require_dist(), 1);
function rolesAsYaml(roles) {
  const documents = roles.map(({ install, kind, name, namespace, labels, rules }) => {
    const document = new import_yaml.Document(
      {
        apiVersion: "rbac.authorization.k8s.io/v1",
        kind,
        metadata: { name, namespace, labels: Object.keys(labels).length > 0 ? labels : void 0 },
        rules: rules.map((rule) => Object.fromEntries(Object.entries(rule).filter(([, list]) => list.length > 0)))
      },
      { aliasDuplicateObjects: false, version: "1.1" }
    );
    document.commentBefore = ` From ${terminalLine(install)}`;
    return document.toString({ directives: false });
  });
  return terminalText(documents.join("---\n"));
}

// src/report/permissions/upgrade-notes.ts
var NOTHING = "No permission changes.";
function sectionsOf({ accounts, roles }, notChecked) {
  return [
    ...accounts.map(
      (diff) => [
        describeAccount(diff),
        [
          ...diff.granted.map((it) => `Adds ${describePermission(it)}, ${describePlace(it)}`),
          ...diff.revoked.map((it) => `Removes ${describePermission(it)}, ${describePlace(it)}`)
        ]
      ]
    ),
    ...roles.map(
      ({ role, installs, granted, revoked }) => [
        `Role ${code(withPlaceholders(role))} in ${codeList(installs)}`,
        [
          ...granted.map((it) => `Adds ${describePermission(it)}`),
          ...revoked.map((it) => `Removes ${describePermission(it)}`)
        ]
      ]
    ),
    // Unread code changes no grant, but an install that did not render may.
    ["Not compared", describeGaps(notChecked.filter(({ isInstall }) => isInstall))]
  ];
}
var orNothing = (blocks) => blocks.length > 0 ? blocks : [NOTHING];
var notesAsText = (changes, notChecked, colour) => page(orNothing(sectionsAsText(sectionsOf(changes, notChecked), colour)));
var notesAsMarkdown = (changes, notChecked) => page(["## Permission changes", ...orNothing(sectionsAsMarkdown(sectionsOf(changes, notChecked)))]);

// src/report/permissions/index.ts
function formatPermissions(report, format, { colour = false } = {}) {
  const { changes, notChecked } = report;
  switch (format) {
    case "json":
      return escapedJson(report);
    case "yaml":
      return rolesAsYaml(report.roles);
    case "markdown":
      return changes ? notesAsMarkdown(changes, notChecked) : inventoryAsMarkdown(report);
    case "text":
      return changes ? notesAsText(changes, notChecked, colour) : inventoryAsText(report, colour);
  }
}

export {
  formatPermissions
};
