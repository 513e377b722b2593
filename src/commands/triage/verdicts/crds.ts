// How each install answers a report of a missing CRD.
import { groupBy } from "../../../model/collections.js";
import type { Diagnosis, Outcome } from "../../../model/diagnosis.js";
import type { Crd, Install, InstallKind } from "../../../model/install.js";
import type { Analysis } from "../../../model/report.js";
import type { PendingVerdict } from "./pending-verdict.js";
import { at, flagsOf, theyDo } from "./wording.js";

export function judgeCrd(
  { group, resource, objectKind }: Diagnosis,
  { installs, crds, detections }: Analysis,
  kinds: InstallKind[],
): PendingVerdict[] {
  const isMeant = (crd: Crd) =>
    (group ?? crd.group) === crd.group &&
    (resource ?? crd.resource) === crd.resource &&
    (objectKind ?? crd.kind) === crd.kind;
  const meant = crds.filter(isMeant);
  const cause = detections.find(
    (found) =>
      found.rule === "missing-crd" && meant.some((crd) => crd.group === found.group && crd.resource === found.resource),
  );
  const shipping = ({ variants }: Install) => variants.find((variant) => variant.crds.some(isMeant));
  const outcomeOf = (install: Install): Outcome | undefined => {
    if (cause?.installs.includes(install.path)) return "still-missing";
    const variant = shipping(install);
    return variant && (variant === install.variants[0] ? "granted" : "granted-with-values");
  };

  const pending = groupBy(installs, outcomeOf).flatMap((alike): PendingVerdict[] => {
    const outcome = outcomeOf(alike[0]);
    const paths = alike.map(({ path }) => path);
    if (outcome === "still-missing") {
      const explanation = `${theyDo(paths, "leaves", "leave")} the CRD out. ${cause?.explanation}`;
      return [{ outcome, installs: paths, explanation, neededAt: cause?.evidence[0], cause }];
    }
    const variant = shipping(alike[0]);
    if (!outcome || !variant) return [];
    const ships = `${theyDo(paths, "ships", "ship")} the CRD${at(variant.crds.find(isMeant)?.source)}`;
    return outcome === "granted"
      ? [{ outcome, installs: paths, explanation: `${ships}.` }]
      : [
          {
            outcome,
            installs: paths,
            explanation: `${ships} with ${flagsOf({ variant })}, and not by default.`,
            values: variant.values,
          },
        ];
  });
  const isSpokenOf = (path: string) => installs.some((it) => it.path === path && kinds.includes(it.kind));
  const rank = (verdict: PendingVerdict) =>
    2 * Number(verdict.installs.some(isSpokenOf)) + Number(Boolean(verdict.cause));
  if (pending.length > 0) return pending.sort((a, b) => rank(b) - rank(a));
  const explanation = `No install of this repository ships the CRD, so it has to be installed apart${at(meant[0]?.source)}.`;
  return [{ outcome: "not-shipped", installs: [], explanation }];
}
