// How each install answers a report of a missing CRD.
import { groupBy } from "../../../model/collections.js";
import type { Diagnosis, VerdictOutcome } from "../../../model/diagnosis.js";
import type { Crd, Install, InstallKind, Variant } from "../../../model/install.js";
import { code } from "../../../model/prose.js";
import type { Analysis } from "../../../model/report.js";
import { place } from "../../../report/wording.js";
import type { PendingVerdict } from "./pending-verdict.js";
import { isSpokenOf } from "./reporters-install.js";
import { valuesToSet } from "./values.js";
import { flagsOf, theyDo } from "./wording.js";

interface CrdAnswer {
  install: Install;
  outcome: VerdictOutcome;
  /** The first variant that ships the CRD. */
  variant?: Variant;
  /** The repository has the CRD, shipped or not. */
  isDefined: boolean;
  fitsReport: boolean;
}

const meantBy =
  ({ group, resource, objectKind }: Diagnosis) =>
  (crd: Crd) =>
    (group ?? crd.group) === crd.group &&
    (resource ?? crd.resource) === crd.resource &&
    (objectKind ?? crd.kind) === crd.kind;

function causeOf(diagnosis: Diagnosis, { crds, detections }: Analysis) {
  const meant = crds.filter(meantBy(diagnosis));
  return detections.find(
    (found) =>
      found.rule === "missing-crd" && meant.some((crd) => crd.group === found.group && crd.resource === found.resource),
  );
}

export function crdAnswers(diagnosis: Diagnosis, analysis: Analysis, kinds: InstallKind[]): CrdAnswer[] {
  const cause = causeOf(diagnosis, analysis);
  const isDefined = analysis.crds.some(meantBy(diagnosis));
  return analysis.installs.map((install) => {
    const variant = install.variants.find(({ crds }) => crds.some(meantBy(diagnosis)));
    const shipped = variant === install.variants[0] ? "granted" : "granted-with-values";
    const outcome = cause?.installs.includes(install.path) ? "still-missing" : variant ? shipped : "not-shipped";
    return { install, outcome, variant, isDefined, fitsReport: isSpokenOf(install, kinds) };
  });
}

export function judgeCrd(diagnosis: Diagnosis, analysis: Analysis, kinds: InstallKind[]): PendingVerdict[] {
  const cause = causeOf(diagnosis, analysis);
  const answers = crdAnswers(diagnosis, analysis, kinds).filter(({ outcome }) => outcome !== "not-shipped");
  const pending = groupBy(answers, ({ outcome }) => outcome).map((alike): PendingVerdict => {
    const [{ install, outcome, variant }] = alike;
    const installs = alike.map((answer) => answer.install.path);
    const verdict = { outcome, installs, fitsReport: alike.some(({ fitsReport }) => fitsReport) || undefined };
    if (outcome === "still-missing" || !variant) {
      const explanation = `${theyDo(installs, "leaves", "leave")} the CRD out. ${cause?.explanation}`;
      return { ...verdict, explanation, neededAt: cause?.evidence[0], cause };
    }
    const ships = `${theyDo(installs, "ships", "ship")} the CRD`;
    const roleAt = variant.crds.find(meantBy(diagnosis))?.source;
    if (outcome === "granted") return { ...verdict, roleAt, explanation: `${ships}.` };
    const explanation = `${ships} with ${flagsOf({ install, variant })}, and not by default.`;
    return { ...verdict, roleAt, explanation, values: valuesToSet({ install, variant }) };
  });
  const isNamed = (path: string) => analysis.installs.some((it) => it.path === path && kinds.includes(it.kind));
  const rank = (verdict: PendingVerdict) => 2 * Number(verdict.installs.some(isNamed)) + Number(Boolean(verdict.cause));
  if (pending.length > 0) return pending.sort((a, b) => rank(b) - rank(a));
  const source = analysis.crds.find(meantBy(diagnosis))?.source;
  const explanation = `No install that was checked ships the CRD${source ? `, which is at ${code(place(source))}` : ""}.`;
  return [{ outcome: "not-shipped", installs: [], explanation }];
}
