// The inventory for a security review: a row for each rule, shared by the installs that agree on it.
import { groupBy, type Some, unique } from "../../model/collections.js";
import type { AccountInventory, GrantUse, InventoryGrant } from "../../model/inventory.js";
import { code, codeList, withPlaceholders } from "../../model/prose.js";
import { nameOf, sentences, someOf } from "../../rules/shared/wording.js";
import { markdownProse, rowWriter } from "../escape.js";
import { describePlace } from "../permission-wording.js";

const tableRow = rowWriter(4000);

/** A longer condition is written once, under the table. */
const MAX_INLINE_CONDITION = 60;

const FEATURES: Partial<Record<GrantUse["reason"], string>> = {
  "leader-election": "leader election",
  event: "recording events",
  "metrics-auth": "protecting the metrics endpoint",
  declared: "the needs that are declared",
  "audit-log": "requests in the audit log",
};

/** One verb on one thing, as each install that has it gives it. */
type Shared = Some<InventoryGrant & { install: string }>;

/** Markdown blocks: a table for each set of accounts that do one job in different installs. */
export function tablesOf(accounts: readonly AccountInventory[]): string[] {
  const jobOf = ({ programs, account }: AccountInventory) => `${programs.toSorted()}` || account;
  const rankOf = (one: AccountInventory) =>
    accounts.filter((other) => other.install === one.install && jobOf(other) === jobOf(one)).indexOf(one);
  return groupBy(accounts, (one) => `${jobOf(one)} ${rankOf(one)}`).flatMap(tableOf);
}

function tableOf(accounts: Some<AccountInventory>): string[] {
  const installs = accounts.map(({ install }) => install);
  const shared = groupBy(
    accounts.flatMap(({ install, grants }) => grants.map((grant) => ({ ...grant, install }))),
    ({ group, resource, verb, resourceName, namespace, values }) =>
      JSON.stringify([group, resource, verb, resourceName, namespace === undefined, values]),
  );
  const rows = groupBy(shared, (same) => JSON.stringify([same[0].rule ?? same[0].role, same.map((it) => it.install)]))
    .flatMap(byVerbs)
    .sort((a, b) => urgencyOf(b) - urgencyOf(a));
  const inAll = (row: Some<Shared>) => row[0].length === installs.length;
  const hasColumn = !rows.every(inAll);
  const header = ["Resources", "Verbs", "Where", ...(hasColumn ? ["Only in"] : []), "Why"];
  const footnotes: string[] = [];
  const cite = (when: string) => {
    if (when.length <= MAX_INLINE_CONDITION) return when;
    if (!footnotes.includes(when)) footnotes.push(when);
    return `(${footnotes.indexOf(when) + 1})`;
  };
  const lines = rows.map((row) => {
    const only = inAll(row) ? "" : row[0].map(({ install }) => code(install)).join(", ");
    const grants = row.map(([first]) => first);
    const [resources, verbs] = [unique(grants.map(targetOf)), verbsOf(grants)];
    const cells = [
      resources.join(", "),
      code(verbs.join(", ")),
      whereOf(row[0]),
      ...(hasColumn ? [only] : []),
      whyOf(row, cite),
    ];
    return tableRow(cells);
  });
  const names = unique(accounts.map(({ account }) => withPlaceholders(account)));
  return [
    `### ${markdownProse(`${codeList(names)} in ${codeList(installs)}`)}`,
    markdownProse(summaryOf(accounts)),
    [tableRow(header), `|${"---|".repeat(header.length)}`, ...lines].join("\n"),
    footnotes.map((when, index) => `${index + 1}. When ${markdownProse(when)}.`).join("\n"),
  ].filter(Boolean);
}

function summaryOf(accounts: Some<AccountInventory>): string {
  const workloads = unique(accounts.flatMap((account) => account.workloads).map(withPlaceholders));
  const all = (level: AccountInventory["coverage"]) => accounts.every(({ coverage }) => coverage === level);
  const coverage = COVERAGE[all("full") ? "full" : all("none") ? "none" : "partial"];
  return workloads.length > 0 ? `Used by ${someOf(workloads)}; ${coverage}.` : "";
}

export const COVERAGE = {
  full: "all of its code was read",
  partial: "its code was read in part",
  none: "its code was not read",
};

/** A row must be true of each of its resources with each of its verbs. */
function byVerbs(rule: Shared[]): Some<Shared>[] {
  const targets = groupBy(rule, ([grant]) => targetOf(grant));
  return groupBy(targets, (same) => `${same.map(([{ verb }]) => verb).sort()}`).map(([first, ...rest]) => [
    ...first,
    ...rest.flat(),
  ]);
}

const verbsOf = (grants: readonly InventoryGrant[]) => unique(grants.map(({ verb }) => verb)).sort();

const targetOf = (grant: InventoryGrant) =>
  nameOf(grant) + (grant.resourceName === undefined ? "" : ` named ${code(grant.resourceName)}`);

function urgencyOf(row: Some<Shared>): number {
  const grants = row.flat();
  const isRisky = grants.some(({ risk }) => risk);
  const isPowerful = grants.some(({ isDangerous }) => isDangerous);
  return 4 * Number(isRisky) + 2 * Number(isPowerful) + Number(grants.some(({ status }) => status === "unused"));
}

/** Installs name their own namespace differently. */
const whereOf = (same: Shared) => unique(same.map(describePlace)).join("; ");

function whyOf(row: Some<Shared>, cite: (when: string) => string): string {
  const grants = row.flat();
  const having = (status: InventoryGrant["status"]) => {
    const own = row.filter((same) => statusOf(same) === status).map(([first]) => first);
    if (own.length === row.length) return "all";
    const targets = groupBy(own, targetOf);
    const alike = groupBy(targets, (same) => `${same.map(({ verb }) => verb).sort()}`);
    const isEverywhere = alike.length === 1 && targets.length === unique(grants.map(targetOf)).length;
    const parts = alike.map((same) => {
      const verbs = code(verbsOf(same[0]).join(", "));
      const resources = code(same.map(([{ resource }]) => resource).join(", "));
      const isWhole = same[0].length === verbsOf(grants).length;
      return isEverywhere ? verbs : isWhole ? resources : `${verbs} on ${resources}`;
    });
    return parts.join("; ");
  };
  const [unused, unknown] = [having("unused"), having("unknown")];
  const onlyIn = grants.every((grant) => grant.onlyIn) ? unique(grants.flatMap((grant) => grant.onlyIn ?? [])) : [];
  return sentences(
    ...unique(grants.map(({ risk }) => risk)),
    purposesOf(
      grants.flatMap(({ neededBy = [] }) => neededBy),
      cite,
    ),
    onlyIn.length > 0 && `A Role in ${codeList(onlyIn.map(withPlaceholders))} would do.`,
    unused && (unused === "all" ? "Unused." : `Unused: ${unused}.`),
    unknown && (unknown === "all" ? "No use found." : `No use found: ${unknown}.`),
  );
}

/** A grant is unused only if it is so in every install. */
const statusOf = (same: Shared) =>
  (["needed", "unknown"] as const).find((status) => same.some((grant) => grant.status === status)) ?? "unused";

/** Who needs it, under each condition. Those that need it anyway are not listed again under one. */
function purposesOf(uses: readonly GrantUse[], cite: (when: string) => string): string {
  const purposes = groupBy(
    uses.map(({ reason, by, at, when }) => ({
      who: FEATURES[reason] ?? code(by ?? at?.path ?? ""),
      isHandedOut: reason === "creates-role" || reason === "binds-role",
      when,
    })),
    ({ who, isHandedOut }) => `${who} ${isHandedOut}`,
  ).map((same) => {
    const conditions = same.every(({ when }) => when) ? unique(same.flatMap(({ when }) => when ?? [])) : [];
    return { ...same[0], when: conditions.map((when) => ` when ${cite(when)}`).join(", or") };
  });
  const clauses = groupBy(purposes, ({ when, isHandedOut }) => `${when} ${isHandedOut}`)
    .sort(([a], [b]) => Number(a.when !== "") - Number(b.when !== ""))
    .map(
      (same) => `${same[0].isHandedOut ? "roles made by " : ""}${same.map(({ who }) => who).join(", ")}${same[0].when}`,
    );
  return clauses.length > 0 ? `For ${clauses.join("; ")}.` : "";
}
