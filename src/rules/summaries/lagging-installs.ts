// An overlay that nobody keeps up is one decision, not one error for each resource. It may be a scaffold that was
// never removed, which a chart, a bundle or a manifest is not.
import { grantsAt } from "../../access/effective-grants.js";
import { atMost, bySeverity } from "../../access/severity.js";
import { groupBy, unique } from "../../model/collections.js";
import type { Detection, Occurrence, Remedy, RuleId } from "../../model/finding.js";
import { isDefault } from "../../model/install.js";
import { narrowed } from "../../model/narrow.js";
import type { WorkloadNeeds } from "../../model/need.js";
import type { Permission } from "../../model/permission.js";
import { code } from "../../model/prose.js";
import { ruleCovers } from "../../rbac/coverage.js";
import { toDetection } from "../shared/detection.js";
import { retold } from "../shared/retell.js";
import { actionsOn, sentences } from "../shared/wording.js";
import { withUnusedFolded } from "./unused-installs.js";

const OF_NEEDS: readonly RuleId[] = ["missing-permission", "escalation", "missing-crd"];

/** One forgotten controller rarely needs as many kinds that no other does. */
const FAR_BEHIND = 4;

const CATCH_UP: Remedy = {
  type: "manual",
  advice: `Run ${code("rolecall fix")} without a base to bring it up to date.`,
};

export interface Lagging {
  /** The path of each overlay that is far behind, with that of the sibling which it trails. */
  siblings: ReadonlyMap<string, string>;
  /** The ids of what only those overlays are told of and the sibling lacks too, which is no matter of being behind. */
  apart: readonly string[];
}

const isLoudLack = ({ rule, severity, status }: Detection) =>
  OF_NEEDS.includes(rule) && severity !== "note" && status !== "fixed";

/** Only what was so before the change counts: a change that leaves an install far behind gets its errors. */
export function findLagging(detections: readonly Detection[], runs: readonly WorkloadNeeds[]): Lagging {
  const trailed = detections
    .filter((detection) => isLoudLack(detection) && detection.status !== "new")
    .flatMap(({ id, rule, occurrences }) =>
      occurrences
        .filter((it) => isDefault(it) && it.install.kind === "kustomize")
        .flatMap(({ install, program, lacking }) =>
          runs
            .filter((run) => run.program === program && run.install !== install && isDefault(run))
            .flatMap((run) =>
              lacking
                .filter((permission) => has(run, permission))
                // A role that the operator hands out is one thing to forget, whatever it lists.
                .map(({ resource }) => (rule === "escalation" ? id : resource.split("/")[0]))
                .map((what) => ({ path: install.path, sibling: run.install.path, what })),
            ),
        ),
    );
  const pairs = groupBy(trailed, ({ path, sibling }) => `${path}\n${sibling}`)
    .filter((same) => unique(same.map(({ what }) => what)).length >= FAR_BEHIND)
    .map(([{ path, sibling }]) => [path, sibling] as const);
  // Two installs that each trail the other are both in use.
  const siblings = new Map(pairs.filter(([, sibling]) => !pairs.some(([path]) => path === sibling)).reverse());
  const trails = ({ install, lacking }: Occurrence) =>
    lacking.every((it) => runs.some((run) => run.install.path === siblings.get(install.path) && has(run, it)));
  const apart = detections.filter(
    ({ installs, occurrences }) => installs.every((path) => siblings.has(path)) && !occurrences.some(trails),
  );
  return { siblings, apart: apart.map(({ id }) => id) };
}

const has = (run: WorkloadNeeds, { group, resource, verbs }: Permission) =>
  verbs.every((verb) =>
    grantsAt(run).some(({ rule }) => ruleCovers({ ...rule, resourceNames: [] }, { group, resource, verb })),
  );

/** What the lagging installs lack, taken out of each finding and told once for each install. */
export function withLaggingFolded(detections: readonly Detection[], { siblings, apart }: Lagging): Detection[] {
  const lags = ({ install }: Occurrence) => siblings.has(install.path);
  const lacks = detections.filter((it) => isLoudLack(it) && !apart.includes(it.id));
  const rest = detections.flatMap((it) => (lacks.includes(it) ? (narrowed(it, (at) => !lags(at)) ?? []) : it));
  const summaries = [...siblings].flatMap(([path, sibling]) => {
    const parts = lacks.flatMap((lack) => narrowed(lack, ({ install }) => install.path === path) ?? []);
    const [first] = parts;
    if (!first) return [];
    const crds = parts.filter(({ rule }) => rule === "missing-crd").length;
    const lacking = parts.flatMap((part) => part.occurrences).flatMap((it) => it.lacking);
    // A change's patch holds only what the change calls for.
    const occurrences = parts.flatMap((part) =>
      part.occurrences.map((it) => (first.status ? { ...it, remedy: CATCH_UP } : it)),
    );
    const summary = toDetection("missing-permission", {
      cause: ["far behind", path],
      severity: atMost("warning", first.severity),
      group: first.group,
      resource: first.resource,
      verbs: first.verbs,
      title: `Much of what ${code(sibling)} grants is missing`,
      explanation: sentences(
        lacking.length > 0 && `The operator that it installs cannot ${actionsOn(lacking)}.`,
        crds > 0 && `It leaves out ${crds} of the CRDs.`,
        `If people install from it, bring it up to date. If not, list it under ${code("exclude")} in the config.`,
      ),
      evidence: parts.flatMap(({ evidence }) => evidence.slice(0, 1)),
      occurrences,
    });
    summary.aliases = parts.map(({ id }) => id).filter((id) => !rest.some((other) => other.id === id));
    return first.status ? { ...summary, status: "existing" as const } : summary;
  });
  return withUnusedFolded([...rest.map(retold), ...summaries]).sort(bySeverity);
}
