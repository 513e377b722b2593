import { groupBy, unique } from "../../model/collections.js";
import type {
  AccountInventory,
  AuditSummary,
  GrantStatus,
  GrantUse,
  InventoryGrant,
  PermissionsReport,
} from "../../model/inventory.js";
import { code, codeList, withPlaceholders } from "../../model/prose.js";
import { sentences } from "../../rules/shared/wording.js";
import { describePermission, describePlace } from "../permission-wording.js";
import { REASONS } from "../why.js";
import { counted, describeGaps, place } from "../wording.js";
import { page, type Section, sectionsAsMarkdown, sectionsAsText } from "./sections.js";
import { COVERAGE, tablesOf } from "./table.js";

const STATUSES: GrantStatus[] = ["unused", "unknown", "needed"];

/** The verbs on one resource of which the same is said. */
function rowsOf({ grants }: AccountInventory) {
  const said = grants.map((grant) => ({ grant, where: describePlace(grant), why: whyOf(grant) }));
  const keyOf = ({ grant: { group, resource, resourceName, status, rule }, where, why }: (typeof said)[number]) =>
    JSON.stringify([group, resource, resourceName, status, rule, where, why]);
  return groupBy(said, keyOf).map((same) => {
    const [{ grant, where, why }] = same;
    const resourceNames = grant.resourceName === undefined ? [] : [grant.resourceName];
    const rule = grant.rule ? code(place(grant.rule)) : code(grant.role.name);
    return { ...grant, resourceNames, verbs: same.map((each) => each.grant.verb), where, why, rule };
  });
}

function whyOf({ status, neededBy = [], onlyIn, inTheWay = [], cachedAt, risk }: InventoryGrant): string {
  if (cachedAt) return `${code(place(cachedAt))} reads through the cache, which sends no ${code("get")}.`;
  if (status === "unused") return risk ?? "";
  const [first] = neededBy;
  return sentences(
    first && `${describeUse(first)}.`,
    onlyIn && `A Role in ${codeList(onlyIn.map(withPlaceholders))} would do.`,
    ...inTheWay.slice(0, 1),
  );
}

function describeUse({ reason, at, by, when }: GrantUse): string {
  if (reason === "audit-log") return "Seen in the audit log";
  return `${at ? `${code(place(at))} needs it` : "Needed"} ${reason === "call" && by ? `for ${code(by)}` : REASONS[reason]}${when ? `, when ${when}` : ""}`;
}

const headingOf = ({ account, install }: AccountInventory) => `${code(withPlaceholders(account))} in ${code(install)}`;

function summaryOf({ workloads, coverage, grants }: AccountInventory): string {
  const counts = STATUSES.toReversed().map(
    (status) => `${grants.filter((grant) => grant.status === status).length} ${status}`,
  );
  const who =
    workloads.length > 0 ? `Used by ${codeList(workloads.map(withPlaceholders))}; ${COVERAGE[coverage]}.` : "";
  return sentences(who, `${counted(grants.length, "grant")}: ${counts.join(", ")}.`);
}

function closingSections({ auditLog, notChecked }: PermissionsReport): Section[] {
  return [
    ["Audit log", auditLog ? auditLines(auditLog) : []],
    ["Not checked", describeGaps(notChecked)],
  ];
}

function auditLines({ events, skippedLines, accounts, unpredicted }: AuditSummary): string[] {
  const alike = groupBy(unpredicted, ({ verb, ...rest }) => JSON.stringify(rest));
  return [
    sentences(
      `${counted(events, "event")} read.`,
      skippedLines > 0 && `${counted(skippedLines, "line")} held no event.`,
      accounts.length > 0
        ? `It has requests from ${codeList(accounts)}.`
        : "None came from these installs' service accounts.",
    ),
    ...alike.map((same) => {
      const [{ account, granted, ...resource }] = same;
      const asked = describePermission({ ...resource, verbs: unique(same.map(({ verb }) => verb)) });
      return `Not predicted: ${code(account)} asked for ${asked}${granted ? "" : ", which no rule grants"}.`;
    }),
  ];
}

export function inventoryAsText(report: PermissionsReport, colour: boolean): string {
  const accounts = report.accounts.map((account): Section => {
    const rows = rowsOf(account);
    const lines = STATUSES.flatMap((status) => {
      const own = rows.filter((row) => row.status === status);
      const told = own.flatMap((row) => [
        `  ${describePermission(row)}, ${row.where} (${row.rule})`,
        ...(row.why ? [`    ${row.why}`] : []),
      ]);
      return own.length > 0 ? [`${status}:`, ...told] : [];
    });
    return [headingOf(account), [summaryOf(account), ...lines]];
  });
  return page([
    ...(accounts.length > 0 ? [] : [NO_ACCOUNT]),
    ...sectionsAsText([...accounts, ...closingSections(report)], colour),
  ]);
}

const NO_ACCOUNT = "No install grants a service account anything.";

export function inventoryAsMarkdown(report: PermissionsReport): string {
  const tables = tablesOf(report.accounts);
  const doubts = unique(
    report.accounts.flatMap(({ grants }) => grants.flatMap(({ inTheWay = [] }) => inTheWay.slice(0, 1))),
  );
  return page([
    "## Permissions",
    ...(tables.length > 0 ? tables : [NO_ACCOUNT]),
    ...sectionsAsMarkdown([["Why a grant with no use found may still be needed", doubts], ...closingSections(report)]),
  ]);
}
