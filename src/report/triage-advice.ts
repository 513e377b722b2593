// What the reporter should do. Each sentence says only what a verdict or a release showed, and otherwise asks.
import type { Diagnosis, Verdict } from "../model/diagnosis.js";
import { code } from "../model/prose.js";
import { sentences, someOf } from "../rules/shared/wording.js";
import { setFlags } from "./wording.js";

export interface Advice {
  /** One short sentence. */
  action: string;
  reason?: string;
}

/** A diagnosis with the verdict on the reporter's install, and the words that differ between a grant and a CRD. */
interface AdviceCase extends Diagnosis {
  verdict: Verdict;
  /** Those on other installs that the reporter may just as well have. */
  rivals: Verdict[];
  meanwhile: string;
  parts: string;
  granted: string;
}

const WHICH_VERSION = "Which version do you run?";
const WHICH_INSTALL = "How did you install it?";

const flagsOf = ({ values = {} }: Verdict) => code(setFlags(values));
const whereOf = (verdict: Verdict) => someOf(verdict.installs) + (verdict.values ? ` with ${flagsOf(verdict)}` : "");

export function adviceOn(diagnosis: Diagnosis, hasWorkaround: boolean): Advice | undefined {
  const [verdict, ...others] = diagnosis.verdicts ?? [];
  if (!verdict) return undefined;
  const words =
    diagnosis.kind === "missing-crd"
      ? { meanwhile: "Apply the CRD by hand", parts: "CRDs", granted: "shipped" }
      : {
          meanwhile: hasWorkaround
            ? "Apply the workaround below"
            : "Have your cluster's administrator review this request",
          parts: "RBAC",
          granted: "granted",
        };
  const it = { ...diagnosis, ...words, verdict, rivals: others.filter(({ fitsReport }) => fitsReport) };
  const advice = adviceFor(it);
  return it.uncheckedInstalls ? ifThatInstall(it, it.uncheckedInstalls, advice) : advice;
}

/** What holds for the installs that were checked is no answer for one that was not. */
function ifThatInstall({ verdict }: AdviceCase, unchecked: string[], { action, reason }: Advice): Advice {
  return {
    action: WHICH_INSTALL,
    reason: sentences(
      `Rolecall did not check ${someOf(unchecked)}, and cannot tell if an upgrade would help there.`,
      `If you use ${someOf(verdict.installs)} instead: ${action.charAt(0).toLowerCase()}${action.slice(1)}`,
      reason,
    ),
  };
}

function adviceFor(it: AdviceCase): Advice {
  const { verdict } = it;
  if (it.fixedIn) return upgrade(it, it.fixedIn);
  if (it.unreleased) return awaitRelease(it);
  if (verdict.installs.length > 0 && !verdict.fitsReport) return aboutAnotherInstall(it);
  const advice = fromToday(it);
  const unknown =
    it.newerThanTags &&
    `Your ${code(it.newerThanTags)} is newer than every tag here, which end at ${code(it.newestRelease ?? "")}.`;
  return { ...advice, reason: sentences(unknown, advice.reason) };
}

function upgrade(it: AdviceCase, fixedIn: string): Advice {
  const { verdict, reportedIn, faultyIn = "", faultyInstalls = [], fixedInChart, backportedTo } = it;
  const chart = fixedInChart ? ` (chart ${code(fixedInChart)})` : "";
  const flags = verdict.outcome === "granted-with-values" ? `, and set ${flagsOf(verdict)}` : "";
  const isRequestGone = verdict.outcome === "no-longer-needed" || it.grantedIn !== fixedIn;
  const change = isRequestGone
    ? `It no longer makes this request, as ${code(faultyIn)} does`
    : `This is ${it.granted} by ${someOf(faultyInstalls)} there, and not in ${code(faultyIn)}`;
  const yours = reportedIn && reportedIn !== faultyIn ? ` You run ${code(reportedIn)}.` : "";
  return {
    action: `Upgrade to ${code(fixedIn)}${chart}${it.staysFixed ? " or later" : ""}${flags}.`,
    reason: sentences(
      `${change}.${yours}`,
      backportedTo && `${code(backportedTo)} has the fix too.`,
      !isRequestGone && `Upgrade the ${it.parts} along with the image.`,
      !reportedIn && "If you run that already, say which version and values.",
      stillMissingElsewhere(it),
    ),
  };
}

function awaitRelease(it: AdviceCase): Advice {
  const { verdict, faultyIn = "" } = it;
  const mended = verdict.outcome === "granted" ? `This is now ${it.granted} by ${whereOf(verdict)}` : "This is fixed";
  return {
    action: `${it.meanwhile} until the next release.`,
    reason: sentences(
      `${mended}, but the fix is not released yet: the newest release, ${code(faultyIn)}, lacks it.`,
      stillMissingElsewhere(it),
    ),
  };
}

function stillMissingElsewhere({ verdict, rivals }: AdviceCase): string | undefined {
  const lacking = [verdict, ...rivals].find(({ outcome }) => outcome === "still-missing");
  return lacking && `It is still missing from ${whereOf(lacking)}: is that what you use?`;
}

function aboutAnotherInstall({ verdict, meanwhile, granted }: AdviceCase): Advice {
  const has = ["granted", "granted-with-values"].includes(verdict.outcome);
  return {
    action: `${meanwhile} for now.`,
    reason: `No install that was checked is of the kind that you name. This is ${has ? "" : "not "}${granted} by ${whereOf(verdict)}. Where is your install from?`,
  };
}

function fromToday(it: AdviceCase): Advice {
  const { verdict, meanwhile, reportedIn, newerThanTags } = it;
  const question = reportedIn || newerThanTags ? "How did you install it, and with which values?" : WHICH_VERSION;
  const forNow = `${meanwhile} for now.`;
  switch (verdict.outcome) {
    case "granted":
      return alreadyGranted(it, question);
    case "granted-with-values":
      return {
        action: `Set ${flagsOf(verdict)} on the Helm release.`,
        reason: sentences(
          `By default this is left out of ${someOf(verdict.installs)}.`,
          !(reportedIn && it.grantedIn === reportedIn) && `An older release may not have that value. ${question}`,
        ),
      };
    case "still-missing":
      return { action: forNow, reason: stillMissing(it) };
    case "wrong-namespace": {
      const missed = verdict.binding ? "your account's namespace" : "the namespace of this request";
      return { action: `${meanwhile}.`, reason: `The RBAC of ${whereOf(verdict)} does not reach ${missed}.` };
    }
    case "not-shipped":
      return { action: "Install the CRD first.", reason: verdict.explanation };
    case "other-account": {
      const action =
        it.requester === "service-account" ? "Check which program logged this." : "Ask the cluster's administrator.";
      return { action, reason: verdict.explanation };
    }
    default:
      if (verdict.mayBeFixed) {
        const known = `${whereOf(verdict)} would still refuse it`;
        const next = reportedIn ? "Does it happen with the newest release?" : question;
        return verdict.isRequestGone
          ? {
              action: "This may be fixed since.",
              reason: `${known}, but today's code was not seen to ask for it. ${next}`,
            }
          : { action: forNow, reason: `${known}. Rolecall cannot tell if today's code still asks for it. ${next}` };
      }
      // The log is whole, and it is the repository that does not tell.
      if (it.verb && it.resource && it.user)
        return {
          action: forNow,
          reason: `Rolecall cannot tell if an upgrade would help. ${verdict.explanation} ${question}`,
        };
      return {
        action: reportedIn
          ? "Please add the whole error, and how you installed."
          : "Which version do you run, and how did you install it?",
        reason: verdict.explanation,
      };
  }
}

function alreadyGranted(it: AdviceCase, question: string): Advice {
  const { verdict, parts, granted, reportedIn, grantedIn, faultyIn } = it;
  // That some old release has it says nothing of those since, most of which were not opened.
  const isInTheirs = reportedIn !== undefined && grantedIn === reportedIn;
  const also = isInTheirs ? `, as it is in ${code(reportedIn)}` : faultyIn ? `, and not in ${code(faultyIn)}` : "";
  const isBracketed = reportedIn !== undefined && faultyIn === reportedIn && grantedIn !== undefined;
  if (isBracketed) {
    return {
      action: `Upgrade to ${code(grantedIn)}.`,
      reason: `This is ${granted} by ${someOf(it.faultyInstalls ?? [])} there, and not in your ${code(reportedIn)}. A release in between may have the fix too. Upgrade the ${parts} along with the image.`,
    };
  }
  const drift = `${parts} in your cluster may be older than the image, or come from other values.`;
  return {
    action: isInTheirs ? `Compare the ${parts} in your cluster with that of your version.` : question,
    reason: sentences(
      `This is ${granted} by ${whereOf(verdict)} today${also}.`,
      isInTheirs ? `The ${drift}` : !faultyIn && `Your release may lack it. If not, the ${drift}`,
      verdict.isRelocated &&
        `Its bindings name the namespace ${code(verdict.namespace ?? "")}, so check that yours name the one that you use.`,
      isInTheirs && question,
    ),
  };
}

function stillMissing({ verdict, rivals, newerThanTags }: AdviceCase): string {
  const missing = `This is still missing from ${whereOf(verdict)}`;
  const sound = rivals.find(({ outcome }) => outcome === "granted");
  if (sound) return `${missing}, though not from ${whereOf(sound)}. ${WHICH_INSTALL}`;
  if (verdict.values) return `${missing}. Do you set that?`;
  if (verdict.onlyWhen) return `${missing}, and the code asks for it when ${verdict.onlyWhen}.`;
  return newerThanTags ? `${missing} here.` : `${missing}, so upgrading will not help.`;
}
