// Why a need asks for its verbs, and what the operator's users will see without them.

import { conditionalOn, type Gap } from "../../access/gaps.js";
import { isNeed } from "../../access/required-access.js";
import { groupBy, type Some, uniqueBy } from "../../model/collections.js";
import type { Need, NeedReason } from "../../model/need.js";
import { code, codeList } from "../../model/prose.js";
import { conditionOf, lineOf, nameOf, sentences } from "../shared/wording.js";
import { kindOf, verbsOf } from "./lacks.js";

const MAX_REASONS = 3;

const CALLS: Record<string, string> = {
  get: "reads",
  list: "lists",
  watch: "watches",
  create: "creates",
  update: "updates",
  patch: "patches",
  delete: "deletes",
  deletecollection: "bulk-deletes",
};

const conjunction = new Intl.ListFormat("en-GB", { type: "conjunction" });

/** The gaps that one line opens for one reason. */
type LineGaps = Some<Gap & { use: Need }>;

function whatItDoes(ofLine: LineGaps, objects = kindOf(ofLine[0])): string {
  const [{ use: need }] = ofLine;
  const verbs = verbsOf(ofLine);
  const calls = verbs.flatMap((verb) => CALLS[verb] ?? []);
  const isPlain = calls.length === verbs.length && !need.resource.includes("/");
  const phrase = `asks to ${codeList(verbs)} ${nameOf(need)}`;
  const reasons: Record<NeedReason, string> = {
    watch: `watches ${objects}`,
    "cached-read": `reads ${objects} through the manager's cache, which lists and watches them`,
    call: isPlain ? `${conjunction.format(calls)} ${objects}` : phrase,
    "leader-election": `turns on leader election, which keeps its lock in ${nameOf(need)}`,
    event: need.group
      ? `records events through the ${code(need.group)} API, which a rule for the core group does not cover`
      : "records events, and patches those that repeat",
    "metrics-auth": "protects the metrics endpoint by asking the API server about each scraper's token and access",
    discovery: `starts a framework that watches ${objects} to learn which kinds are served`,
    "owner-reference": "sets an owner reference",
    declared: `declares that it ${phrase}`,
    refused: `was refused when it tried to ${codeList(verbs)} ${nameOf(need)}`,
  };
  return `${lineOf(need.evidence)} ${reasons[need.reason]}`;
}

function whatFollows({ reason, tolerated }: Need, lacking: string[]): string | undefined {
  if (tolerated) return "The code expects a refusal and carries on without it.";
  const unlisted = (effect: string) =>
    lacking.includes("list") ? `Without \`list\` ${effect}.` : "Without `watch` the operator works from stale data.";
  const effects: Partial<Record<NeedReason, string>> = {
    watch: unlisted("the controller may never start"),
    "cached-read": unlisted("the read may hang"),
    "leader-election": "The operator never becomes the leader, so no controller starts.",
    event: "The operator logs `Server rejected event` and the event is lost.",
    discovery: "The framework logs a warning, and misses CRDs that are added or changed while it runs.",
    "metrics-auth": "Every scrape fails.",
    "owner-reference": "Clusters that enforce owner-reference permissions, such as OpenShift, refuse the write.",
  };
  return effects[reason];
}

/** The worst way in which the code comes to need a resource in full, then the others in brief. */
export function reasonsFor(gaps: Some<Gap>): string {
  const told = uniqueBy(gaps, ({ run, permission }) => `${run.program} ${permission.verbs}`).flatMap((gap) =>
    isNeed(gap.use) ? { ...gap, use: gap.use } : [],
  );
  const [first, ...others] = groupBy(told, ({ use }) => `${lineOf(use.evidence)} ${use.reason}`).slice(0, MAX_REASONS);
  if (!first) return "";
  const [{ use, run }] = first;
  const gate = conditionalOn(first[0]);
  const otherReasons = groupBy(others, ([gap]) => conditionalOn(gap)?.when).map((alike) => {
    const when = conditionalOn(alike[0][0])?.when;
    const actions = alike.map((ofLine) => whatItDoes(ofLine, "them")).join(", and ");
    return `${actions}${when && when !== gate?.when ? ` when ${when}` : ""}.`;
  });
  return sentences(
    `${whatItDoes(first)}.`,
    conditionOf(gate),
    whatFollows(use, verbsOf(gaps.filter((gap) => gap.run.program === run.program))),
    ...otherReasons,
    pastTheCache(gaps),
  );
}

/** Granting the informer's verbs is not the only way out, when nothing watches the kind. */
function pastTheCache(gaps: Some<Gap>): string | false {
  const forInformer = gaps.filter(({ permission }) => permission.verbs.includes("watch"));
  return (
    forInformer.length > 0 &&
    forInformer.every(({ use }) => isNeed(use) && use.reason === "cached-read") &&
    "`mgr.GetAPIReader()` reads without the cache."
  );
}
