import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  attributeDenial,
  electionRoleNames,
  explain,
  findingAt,
  lackingBeside,
  lackingIn,
  needsPastElectionRole,
  ruleFor,
  uncheckedInstallsOf
} from "./lib-commands-triage-verdicts-access-decision.js";
import "./lib-report-wording.js";
import {
  bindingFor
} from "./lib-commands-triage-verdicts-binding.js";
import {
  allRuns,
  best,
  isLock,
  laterVerbsOf,
  useOf
} from "./lib-commands-triage-verdicts-accounts.js";
import {
  withOnePerCause
} from "./lib-rules-shared-one-cause.js";
import {
  recheck
} from "./lib-pipeline-with-policy.js";
import {
  accountOf
} from "./lib-logs-pattern.js";
import {
  proposeFixes
} from "./lib-fixes-corrected.js";
import "./lib-fixes-generated-builds.js";
import "./lib-config-names.js";
import {
  createCatalog,
  detectIn
} from "./lib-frontends-asks.js";
import "./lib-fflate.js";
import "./lib-frontends-front-end.js";
import "./lib-repo-conventions.js";
import "./lib-access-assessment.js";
import "./lib-model-labels.js";
import {
  isDangerous
} from "./lib-access-effective-grants.js";
import "./lib-logs-labels.js";
import "./lib-model-keyed-limiter.js";
import "./lib-diff.js";
import "./lib-repo-repo.js";
import "./lib-model-naming-line.js";
import "./lib-rules-shared-wording.js";
import "./lib-lru-cache.js";
import {
  isUrl,
  mergePermissions,
  resourceKey
} from "./lib-rbac-kind-table.js";
import "./lib-model-memoize.js";
import "./lib-frontends-go-language-syntax-grammar.js";
import {
  inRepository
} from "./lib-model-location.js";
import "./lib-model-coverage.js";
import {
  groupBy,
  unique
} from "./lib-model-collections.js";
import "./lib-config-load.js";
import "./lib-model-decode.js";
import "./lib-yaml.js";
import "./lib-model-diagnosis.js";
import "./lib-repo-others.js";
import "./lib-fastest-levenshtein.js";
import {
  code,
  isDefault,
  withPlaceholders
} from "./lib-model-install.js";
import "./lib-model-finding.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";

// src/commands/triage/verdicts/observed-needs.ts
function observedNeedsOf({ diagnosis }, answers) {
  return answers.filter(({ outcome }) => outcome === "still-missing").map(({ run, lacking }) => {
    const single = lacking.flatMap(
      (permission) => [...permission.verbs, ...laterVerbsOf(diagnosis)].map((verb) => ({ ...permission, verbs: [verb] }))
    );
    const isSafe = (permission) => !isDangerous(permission) || useOf(run, diagnosis, [permission]);
    const safe = single.filter((permission) => !isUrl(permission) && isSafe(permission));
    return { run, diagnosis, permissions: mergePermissions(safe) };
  });
}
function withObservedNeeds(analysis, observedNeeds, catalog) {
  if (observedNeeds.length === 0) return analysis;
  const programs = new Set([...analysis.runs, ...observedNeeds.map(({ run }) => run)].map(({ program }) => program));
  const runs = allRuns(analysis).flatMap((read) => {
    const run = withSettingsShown(read, observedNeeds);
    const own = observedNeeds.filter((observed) => isSameRun(observed.run, run));
    if (own.length === 0) return programs.has(run.program) ? run : [];
    const handedOut = own.filter(({ diagnosis }) => diagnosis.kind === "escalation");
    const asked = own.filter((observed) => !handedOut.includes(observed));
    return {
      ...run,
      needs: [...run.needs, ...asked.flatMap(needsOf)],
      createdRules: [...run.createdRules, ...handedOut.flatMap(delegationsOf)]
    };
  });
  return { ...analysis, runs, detections: detectIn({ ...analysis, runs, catalog }) };
}
function findingsOf({ detections }, observedNeeds) {
  const byRefusal = withOnePerCause(detections).map((finding) => {
    const index = observedNeeds.findIndex((observed) => lackingBeside(observed.run, observed, finding).length > 0);
    return { ...finding, origin: index < 0 ? void 0 : { key: `refusal ${index}` } };
  });
  return withOnePerCause(byRefusal);
}
function withSettingsShown(run, observedNeeds) {
  const own = observedNeeds.filter((observed) => observed.run.program === run.program);
  const isShown = (need) => need.gate?.state === "unknown" && own.some((it) => sharesSetting(need, it));
  if (!run.needs.some(isShown)) return run;
  return { ...run, needs: run.needs.map((need) => isShown(need) ? { ...need, gate: void 0 } : need) };
}
function sharesSetting(need, { run, diagnosis, permissions }) {
  if (!need.gate || !permissions.some((wanted) => resourceKey(wanted) === resourceKey(need))) return false;
  return need.gate.when === useOf(run, diagnosis, permissions)?.gate?.when;
}
function isSameRun(a, b) {
  const variantOf = ({ install, variant }) => install.variants.indexOf(variant);
  return a.install.path === b.install.path && a.workload.name === b.workload.name && a.program === b.program && variantOf(a) === variantOf(b);
}
function needsOf(observed) {
  const { run, diagnosis, permissions } = observed;
  const reason = isLock(diagnosis) && run.matchedBy !== "guess" ? "leader-election" : "refused";
  const context = needContextOf(observed);
  const refused = permissions.map(
    ({ resourceNames: _, ...permission }) => ({ ...permission, reason, ...context })
  );
  const next = [
    ...run.needs.filter((need) => sharesSetting(need, observed)),
    ...needsPastElectionRole(run, observed).map((need) => ({ ...need, scope: context.scope }))
  ];
  return [...refused, ...next.map((need) => ({ ...need, gate: void 0, guard: void 0 }))];
}
function delegationsOf(observed) {
  return observed.permissions.map(({ group, resource, verbs, resourceNames = [] }) => ({
    type: "rule",
    rule: { apiGroups: [group], resources: [resource], verbs, resourceNames, nonResourceURLs: [] },
    roleKinds: ["Role"],
    ...needContextOf(observed)
  }));
}
function needContextOf({ run, diagnosis, permissions }) {
  const use = useOf(run, diagnosis, permissions);
  const { namespaces = [], user } = diagnosis;
  const own = accountOf(user)?.namespace;
  const isPastRole = !diagnosis.scope && electionRoleNames(run, permissions);
  const isWide = diagnosis.scope === "cluster" || isPastRole || own !== void 0 && namespaces.some((name) => name !== own);
  const fromLog = isWide && !permissions.some(isDangerous) ? { in: "cluster", why: "all-namespaces" } : { in: "somewhere" };
  const scope = use && use.scope.in !== "somewhere" ? use.scope : fromLog;
  return { scope, evidence: use?.evidence ?? [], callPath: use?.callPath ?? [] };
}

// src/commands/triage/verdicts/pending-verdict.ts
function judge(refusal, answers, detections, fixes) {
  const findingOf = ({ run, outcome, held }) => held !== "yes" && outcome !== "undecided" ? findingAt(run, refusal, detections) : void 0;
  const alike = (answer) => JSON.stringify([
    answer.outcome,
    answer.held,
    findingOf(answer)?.detection.id,
    isDefault(answer.run) || answer.run.variant.values
  ]);
  return groupBy(answers, alike).map((same) => {
    const [answer] = same;
    const { outcome, run, lacking } = answer;
    const finding = findingOf(answer);
    const missing = lackingIn(answer, refusal, detections);
    const rule = ruleFor(answer, refusal);
    const cited = rule && inRepository(rule, run.install.repository);
    const verdict = {
      outcome,
      installs: same.map(({ run: run2 }) => run2.install.path),
      account: run.workload.account.name,
      lacking: missing.length > 0 ? missing : void 0,
      roleAt: patchedPlace(cited, run.install.path, finding && fixes?.get(finding.detection.id)),
      neededAt: useOf(run, refusal.diagnosis, lacking.length > 0 ? lacking : refusal.permissions)?.evidence[0],
      values: isDefault(run) ? void 0 : run.variant.values,
      binding: bindingFor(answer, refusal, finding?.occurrence.remedy)
    };
    return {
      ...verdict,
      explanation: explain(verdict, answer, refusal.diagnosis, finding?.detection),
      cause: finding?.detection
    };
  });
}
function patchedPlace(nearest, install, fix) {
  if (!fix || fix.edits.some(({ path }) => path === nearest?.path)) return nearest;
  const folders = (nearest?.path ?? install).split("/");
  const shared = (path) => path.split("/").findIndex((part, index) => part !== folders[index]);
  const [edit] = best(fix.edits, ({ path }) => shared(path));
  return edit ? { path: edit.path, line: edit.line, repository: fix.repository } : fix.editAt ?? nearest;
}

// src/commands/triage/verdicts/index.ts
var MAX_FIXES = 12;
async function addVerdicts(found, { repo, analysis, config, survey, histories }) {
  const catalog = createCatalog([...analysis.crds, ...config.kinds]);
  const known = { runs: allRuns(analysis), analysis, catalog, kinds: survey.question.kinds };
  const attributions = found.map((diagnosis, index) => {
    const history = histories[index] ?? {};
    const isDropped = isMended(history) && !survey.standings[index]?.outcome.startsWith("granted");
    return isDropped ? { pending: [noLongerNeeded(history)] } : attributeDenial(diagnosis, known);
  });
  const observedNeeds = attributions.flatMap(
    (attribution) => "answers" in attribution ? observedNeedsOf(attribution.refusal, attribution.answers) : []
  );
  const claimed = withObservedNeeds(analysis, observedNeeds, catalog);
  const findings = findingsOf(claimed, observedNeeds);
  const judged = (fixes2) => attributions.map((it) => "answers" in it ? judge(it.refusal, it.answers, findings, fixes2) : it.pending);
  const causes = new Set(judged().flatMap((pending2) => pending2.map(({ cause }) => cause?.id)));
  const { fixes, reasons, combined, otherPatches } = await proposeFixes({
    repo,
    analysis: claimed,
    detections: findings.filter(({ id }) => causes.has(id)).slice(0, MAX_FIXES),
    recheck: async (edited) => withObservedNeeds(await recheck(analysis, edited), observedNeeds, catalog)
  });
  const pending = judged(fixes);
  const diagnoses = found.map((diagnosis, index) => {
    const verdicts = pending[index]?.map(({ cause, ...verdict }) => ({
      ...verdict,
      finding: cause?.id,
      fix: cause && fixes.get(cause.id),
      noFix: cause && withPlaceholders(reasons.get(cause.id) ?? "") || void 0
    }));
    return verdicts?.length ? { ...diagnosis, ...histories[index], verdicts } : diagnosis;
  });
  return { diagnoses, status: statusOf(diagnoses), patch: combined?.patch, otherPatches };
}
function gapsBehind(diagnoses, analysis) {
  const undecided = diagnoses.filter(({ verdicts }) => verdicts?.[0]?.outcome === "undecided");
  const own = undecided.flatMap((diagnosis) => uncheckedInstallsOf(diagnosis, analysis));
  if (own.length > 0) return unique(own);
  return analysis.notChecked.filter(({ cause }) => cause === "broken" || analysis.installs.length === 0);
}
var isMended = ({ fixedIn, unreleased }) => fixedIn !== void 0 || unreleased === true;
var noLongerNeeded = ({ reportedIn = "" }) => ({
  outcome: "no-longer-needed",
  installs: [],
  explanation: `${code(reportedIn)} made this request without the grant. No line of the code here was found to make it.`
});
function statusOf(diagnoses) {
  const judged = diagnoses.flatMap(({ verdicts: [verdict] = [], ...history }) => verdict ? { verdict, history } : []);
  if (judged.some(({ verdict }) => verdict.outcome === "still-missing" || verdict.fix)) return "still-broken";
  const isFixed = ({ verdict, history }) => isMended(history) || verdict.outcome === "granted" && !history.grantedIn;
  return judged.length > 0 && judged.every(isFixed) ? "fixed" : void 0;
}
export {
  addVerdicts,
  gapsBehind
};
