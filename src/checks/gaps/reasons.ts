// Why a need asks for its verbs, and what the operator's users will see without them.
import type { Need, NeedReason } from "../../model/need.js";
import { code } from "../../model/prose.js";
import { type Some, uniqueBy } from "../shared/collections.js";
import { conditionOf, lineOf, nameOf, sentences } from "../shared/wording.js";
import { isNeed } from "./asks.js";
import { conditionalOn, type Gap } from "./gaps.js";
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

function whatItDoes(gap: Gap, need: Need): string {
  const [verb = ""] = gap.permission.verbs;
  const asks = `asks to ${code(verb)} ${nameOf(need)}`;
  const reasons: Record<NeedReason, string> = {
    watch: `watches ${kindOf(gap)}, which takes \`list\` and \`watch\``,
    "cached-read": `reads ${kindOf(gap)} through the manager's cache, which lists and watches them`,
    call: CALLS[verb] && !need.resource.includes("/") ? `${CALLS[verb]} ${kindOf(gap)}` : asks,
    "leader-election": `turns on leader election, which keeps its lock in ${nameOf(need)}`,
    event: "records events, and patches those that repeat",
    "metrics-auth": "protects the metrics endpoint, which has the API server review each scraper's token and access",
    "owner-reference": `sets an owner reference, which takes ${code(verb)} on ${nameOf(need)}`,
    declared: `declares that it ${asks}`,
    refused: `was refused when it tried to ${code(verb)} ${nameOf(need)}`,
  };
  return reasons[need.reason];
}

function whatFollows({ reason, objectKind, tolerated }: Need, lacking: string[]): string | undefined {
  if (tolerated) return "The code expects a refusal and carries on without it.";
  const log = code(objectKind ? `Failed to watch *….${objectKind}` : "Failed to watch");
  const unlisted = (effect: string) =>
    lacking.includes("list")
      ? `Without \`list\` the operator logs \`failed to list\` and ${effect}.`
      : `With \`list\` alone the operator logs ${log} and works from stale data.`;
  const effects: Partial<Record<NeedReason, string>> = {
    watch: unlisted("its cache never syncs, so the controller does not start"),
    "cached-read": unlisted("the read hangs"),
    call: "The API server answers `forbidden`.",
    "leader-election": "The operator never becomes the leader, so no controller starts.",
    event: "The operator logs `Server rejected event` and the event is lost.",
    "metrics-auth": "Every scrape fails.",
    "owner-reference": "The write is refused on clusters that enforce owner-reference permissions, such as OpenShift.",
  };
  return effects[reason];
}

function doubtAbout({ groupUnknown, pluralGuessed, resource }: Need): string | undefined {
  if (groupUnknown) return "The kind's API group is not known, so a rule in any group would have been accepted.";
  if (pluralGuessed) return `No CRD confirms that the plural is ${code(resource)}.`;
  return undefined;
}

/** A sentence for each distinct way in which the code comes to need a resource, the worst one told in full. */
export function reasonsFor(gaps: Some<Gap>): string {
  const told = uniqueBy(gaps, ({ permission }) => permission.verbs[0]).flatMap((gap) =>
    isNeed(gap.use)
      ? { need: gap.use, gate: conditionalOn(gap), deed: `${lineOf(gap.use.evidence)} ${whatItDoes(gap, gap.use)}` }
      : [],
  );
  const [first, ...others] = uniqueBy(told, ({ need }) => need).slice(0, MAX_REASONS);
  if (!first) return "";
  return sentences(
    `${first.deed}.`,
    conditionOf(first.gate),
    whatFollows(first.need, verbsOf(gaps)),
    ...others.map(({ gate, deed }) => `${deed}${gate ? ` when ${gate.when}` : ""}.`),
    doubtAbout(first.need),
  );
}
