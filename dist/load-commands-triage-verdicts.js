import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  proposeFixes
} from "./lib-fixes-draft.js";
import {
  recheck
} from "./lib-pipeline-with-policy.js";
import {
  createCatalog,
  programNeeds
} from "./lib-frontends-builds.js";
import "./lib-diff.js";
import {
  FREE_GRANTS,
  excuseOf,
  grantsAt,
  grantsOf,
  isNeed,
  isUrl,
  listAllows,
  mergePermissions,
  openBindings,
  refusedInRole,
  resourceKey,
  ruleAllows,
  ruleNames,
  ruleOf,
  runChecks,
  sentences,
  someOf
} from "./lib-access-assessment.js";
import "./lib-model-keyed-limiter.js";
import "./lib-lru-cache.js";
import {
  place,
  setFlags
} from "./lib-report-wording.js";
import {
  accountOf
} from "./lib-logs-pattern.js";
import "./lib-tar.js";
import "./lib-fflate.js";
import {
  isDangerous
} from "./lib-rbac-danger.js";
import {
  isLookAlike
} from "./lib-logs-labels.js";
import "./lib-frontends-go-language-syntax-grammar.js";
import {
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import "./lib-repo-repo.js";
import "./lib-config-load.js";
import "./lib-model-finding.js";
import {
  CHOSEN,
  code,
  isDefault,
  renderedWorkloadsOf,
  withPlaceholders
} from "./lib-model-install.js";
import "./lib-model-errors.js";
import "./lib-runtime.js";

// src/commands/triage/verdicts/accounts.ts
var COMMON = /^(?:operator|controller|manager|sa|service|account|serviceaccount|system|k8s|kube|kubernetes|default|my|release|helm|chart)$/;
var wordsOf = (name) => name.split(/[-.]/);
var telling = (name) => wordsOf(name).filter((word) => !COMMON.test(word));
function allRuns({ installs, runs }) {
  const known = new Set(runs.map(({ workload }) => workload));
  const unknown = installs.flatMap(renderedWorkloadsOf).filter(({ workload }) => !known.has(workload));
  const programOf = ({ containers: [first] }) => `${first?.image.replace(/[:@][^/]*$/, "")} ${first?.name}`;
  return [
    ...runs,
    ...unknown.map((rendered2) => ({
      ...rendered2,
      ...programNeeds(programOf(rendered2.workload), {}),
      // A log that names its account is the evidence.
      matchedBy: "config"
    }))
  ];
}
function runsUnder(account, runs, needsIt) {
  const scores = runs.map((run) => account ? likeness(account, run, needsIt) : Number(needsIt(run)));
  const best = scores.reduce((a, b) => Math.max(a, b), 0);
  const programs = new Set(runs.filter((_, index) => best > 0 && scores[index] === best).map(({ program }) => program));
  return runs.filter(({ program }) => programs.has(program));
}
function likeness(account, run, needsIt) {
  const ours = run.workload.account;
  const [theirWords, ourWords] = [wordsOf(account.name), wordsOf(ours.name)];
  const shared = ourWords.filter((word) => theirWords.includes(word));
  const share = shared.length / (theirWords.length + ourWords.length);
  const endsAlike = theirWords.at(-1) === ourWords.at(-1);
  const isTelling = telling(ours.name).length > 0;
  if (ours.name === account.name && (ours.name !== "default" || ours.namespace === account.namespace))
    return needsIt(run) ? 4 : 3;
  if (isTelling && endsAlike && shared.length === ourWords.length) return 2 + share;
  const theirs = telling(`${account.namespace}-${account.name}`);
  const isRelated = telling(`${ours.name}-${run.workload.name}`).some((word) => theirs.includes(word));
  const isOtherRelease = run.install.kind === "helm" && !isTelling && endsAlike;
  return (isRelated || isOtherRelease) && needsIt(run) ? 1 + share : 0;
}

// src/commands/triage/verdicts/access-decision.ts
function decideAccess(run, { diagnosis, permissions }) {
  const grants = [...grantsAt(run), ...grantsPinnedToReporter(run, diagnosis), ...FREE_GRANTS];
  const answers = permissions.flatMap(requestsOf).map((request) => {
    const allowing = grants.filter(
      ({ rule }) => diagnosis.kind === "escalation" ? refusedInRole([rule], "Role", [ruleOf(request)]).length === 0 : ruleAllows(rule, request)
    );
    const there = placesOf(run, diagnosis).map((place2) => allowing.find((grant) => reaches(grant, place2)));
    return { request, grant: there.find(Boolean) ?? allowing[0], isThere: there.every(Boolean) };
  });
  const refused = answers.filter(({ grant }) => !grant).map(({ request }) => request);
  const lacking = permissions.map((permission) => ({
    ...permission,
    verbs: permission.verbs.filter((verb) => refused.some((request) => isFor(request, permission, verb)))
  })).filter(({ verbs }) => verbs.length > 0);
  const astray = answers.find(({ isThere }) => !isThere);
  return {
    held: lacking.length > 0 ? "no" : astray ? "elsewhere" : "yes",
    grant: (astray ?? answers[0])?.grant,
    lacking
  };
}
function requestsOf({ group, resource, verbs, resourceNames }) {
  return verbs.flatMap(
    (verb) => resource.startsWith("/") ? [{ verb, url: resource }] : (resourceNames ?? [void 0]).map((name) => ({ verb, group, resource, name }))
  );
}
var isFor = (request, { group, resource }, verb) => request.verb === verb && ("url" in request ? request.url === resource : request.resource === resource && request.group === group);
function placesOf({ workload }, { scope, namespaces, user }) {
  const own = accountOf(user)?.namespace;
  if (!namespaces || !own) return [scope === "cluster" ? "cluster" : "unknown"];
  return namespaces.map((name) => ({ namespace: name === own ? workload.account.namespace : name }));
}
var reaches = ({ namespace }, place2) => namespace === void 0 || place2 === "unknown" || place2 !== "cluster" && place2.namespace === namespace;
function grantsPinnedToReporter({ variant, workload }, { user }) {
  const namespace = accountOf(user)?.namespace;
  if (!namespace || workload.account.namespace !== CHOSEN.namespace) return [];
  return grantsOf(variant, { namespace, name: workload.account.name });
}
function fitsNamespace({ install, workload }, { user }) {
  const namespace = accountOf(user)?.namespace;
  return !namespace || install.kind === "olm" || [namespace, CHOSEN.namespace].includes(workload.account.namespace);
}

// src/commands/triage/verdicts/answers.ts
function answersTo(refusal, runs, detections) {
  const withRbac = runs.filter((run) => !excuseOf(run));
  const isRelocated = !withRbac.some((run) => fitsNamespace(run, refusal.diagnosis));
  return groupBy(withRbac, ({ install }) => install).map((variants) => {
    const answer = answerOf(variants, refusal, detections);
    return isRelocated && answer.outcome === "granted" ? { ...answer, outcome: "wrong-namespace" } : answer;
  });
}
function answerOf(runs, refusal, detections) {
  const judged = (run) => ({ run, ...decideAccess(run, refusal) });
  const usual = judged(runs.find(isDefault) ?? runs[0]);
  const all = [usual, ...runs.filter((run) => run !== usual.run).map(judged)];
  const holder = all.find(({ held }) => held === "yes");
  const loud = detections.filter(({ severity }) => severity !== "note");
  const faulty = all.find(({ run, held }) => held !== "yes" && findingAt(run, refusal, loud));
  if (faulty) {
    const remedy = findingAt(faulty.run, refusal, loud)?.occurrence.remedy;
    const isPinned = remedy?.type === "rebind" && remedy.wrong === "namespace";
    return { ...faulty, outcome: isPinned ? "wrong-namespace" : "still-missing" };
  }
  if (holder === usual) return { ...usual, outcome: "granted", exception: all.find(({ held }) => held !== "yes")?.run };
  if (usual.held === "elsewhere") return { ...usual, outcome: "wrong-namespace", exception: holder?.run };
  if (holder) return { ...holder, outcome: "granted-with-values" };
  return { ...usual, outcome: openBindings(usual.run).length > 0 ? "undecided" : "still-missing" };
}
function findingAt({ variant, workload }, { permissions }, detections) {
  const isAboutIt = (occurrence) => occurrence.variant === variant && occurrence.workload === workload && occurrence.lacking.some(
    (lacking) => permissions.some(
      (wanted) => resourceKey(wanted) === resourceKey(lacking) && wanted.verbs.some((verb) => lacking.verbs.includes(verb))
    )
  );
  return detections.flatMap(
    (detection) => detection.occurrences.filter(isAboutIt).map((occurrence) => ({ detection, occurrence }))
  )[0];
}
function ruleFor({ run, grant }, { permissions }) {
  const grants = grantsAt(run);
  const near = grant ?? grants.find(({ rule }) => permissions.some((permission) => ruleNames(rule, permission)));
  const [largest] = grants.toSorted((a, b) => b.role.rules.length - a.role.rules.length);
  return near?.rule.source ?? (near ?? largest)?.role.source;
}

// src/commands/triage/verdicts/wording.ts
var rendered = (name) => code(withPlaceholders(name));
var at = (location) => location ? ` (${code(place(location))})` : "";
var flagsOf = ({ variant }) => code(setFlags(variant.values));
var theyDo = (installs, one, many) => `${someOf(installs)} ${installs.length > 1 ? many : one}`;
function explain(verdict, answer, diagnosis, cause) {
  const { outcome, installs, roleAt, neededAt } = verdict;
  const { run, exception } = answer;
  const it = diagnosis.kind === "owner-reference" ? `it on ${someOf(verdict.lacking?.map(({ resource }) => resource) ?? [])}` : "it";
  const grants = `${theyDo(installs, "grants", "grant")} it to ${rendered(run.workload.account.name)}${at(roleAt)}`;
  const need = neededAt ? `${code(place(neededAt))} needs it.` : "No line of code was found that needs it, so check that before granting it.";
  switch (outcome) {
    case "granted":
      return sentences(
        `${grants}, so this was probably fixed in a later version than the one that wrote the log. Upgrade the RBAC along with the image.`,
        exception && `It is not granted with ${flagsOf(exception)}.`
      );
    case "granted-with-values":
      return `${grants} with ${flagsOf(run)}, and not by default.`;
    case "wrong-namespace":
      return cause ? `${someOf(installs)}: ${inReportersNamespace(cause.explanation, diagnosis)}` : `${grants}, but ${whereItMisses(answer, diagnosis)}`;
    case "still-missing":
      return sentences(
        `${theyDo(installs, "does", "do")} not grant ${it} to ${rendered(run.workload.account.name)}${isDefault(run) ? "" : ` with ${flagsOf(run)}`}${at(roleAt)}.`,
        need,
        cause && !["missing-permission", "escalation"].includes(cause.rule) && `${cause.title}. ${cause.explanation}`
      );
    default:
      return `No rule of ${someOf(installs)} grants it, but the account is also bound to a role whose rules are defined elsewhere.`;
  }
}
function inReportersNamespace(prose, { user }) {
  const namespace = accountOf(user)?.namespace;
  return namespace ? prose.replaceAll(rendered(CHOSEN.namespace), () => code(namespace)) : prose;
}
function whereItMisses({ run, held, grant, exception }, { user, scope, namespaces = [] }) {
  if (held === "yes") {
    const theirs = accountOf(user)?.namespace ?? "";
    return `the binding${at(grant?.binding.source)} names the account in namespace ${rendered(run.workload.account.namespace)}, and the log's is in ${code(theirs)}. An install into another namespace must change the binding's subject too.`;
  }
  const where = grant?.namespace === CHOSEN.namespace ? "the namespace that it is installed in" : `namespace ${rendered(grant?.namespace ?? "")}`;
  return sentences(
    `only in ${where}, and the request went to ${scope === "cluster" ? "the whole cluster" : someOf(namespaces)}.`,
    exception ? `It reaches there with ${flagsOf(exception)}.` : "Bind the role there too, or keep the operator out of there."
  );
}
function explainStranger({ user = "", requester }) {
  if (requester === "person") return "No install grants anything to people, so there is nothing to change here.";
  const advice = requester === "system" ? "" : " If you run the operator under it, bind the operator's roles to it.";
  return `${code(accountOf(user)?.name ?? user)} matches no account of this repository's installs.${advice}`;
}

// src/commands/triage/verdicts/crds.ts
function judgeCrd({ group, resource, objectKind }, { installs, crds, detections }) {
  const isMeant = (crd) => (group ?? crd.group) === crd.group && (resource ?? crd.resource) === crd.resource && (objectKind ?? crd.kind) === crd.kind;
  const meant = crds.filter(isMeant);
  const cause = detections.find(
    (found) => found.rule === "missing-crd" && meant.some((crd) => crd.group === found.group && crd.resource === found.resource)
  );
  const shipping = ({ variants }) => variants.find((variant) => variant.crds.some(isMeant));
  const outcomeOf = (install) => {
    if (cause?.installs.includes(install.path)) return "still-missing";
    const variant = shipping(install);
    return variant && (variant === install.variants[0] ? "granted" : "granted-with-values");
  };
  const pending = groupBy(installs, outcomeOf).flatMap((alike) => {
    const outcome = outcomeOf(alike[0]);
    const paths = alike.map(({ path }) => path);
    if (outcome === "still-missing") {
      const explanation2 = `${theyDo(paths, "leaves", "leave")} the CRD out. ${cause?.explanation}`;
      return [{ outcome, installs: paths, explanation: explanation2, neededAt: cause?.evidence[0], cause }];
    }
    const variant = shipping(alike[0]);
    if (!outcome || !variant) return [];
    const ships = `${theyDo(paths, "ships", "ship")} the CRD${at(variant.crds.find(isMeant)?.source)}`;
    return outcome === "granted" ? [{ outcome, installs: paths, explanation: `${ships}. Apply the CRDs of the version that you run.` }] : [
      {
        outcome,
        installs: paths,
        explanation: `${ships} with ${flagsOf({ variant })}, and not by default.`,
        values: variant.values
      }
    ];
  });
  if (pending.length > 0) return pending.sort((a, b) => Number(Boolean(b.cause)) - Number(Boolean(a.cause)));
  const explanation = `No install of this repository ships the CRD, so it has to be installed apart${at(meant[0]?.source)}.`;
  return [{ outcome: "not-shipped", installs: [], explanation }];
}

// src/commands/triage/verdicts/refusal.ts
function refusedPermissions(diagnosis, analysis, catalog) {
  const { kind, verb, verbs = verb ? [verb] : void 0, owner, names } = diagnosis;
  const needs = [...new Set(analysis.runs.flatMap((run) => run.needs))];
  if (kind === "owner-reference" && verb !== "delete") {
    if (owner) return [{ group: owner.group, resource: `${owner.resource}/finalizers`, verbs: ["update"] }];
    const forOwners = needs.filter(
      ({ reason, resource }) => reason === "owner-reference" && resource.endsWith("/finalizers")
    );
    return mergePermissions(forOwners);
  }
  if (kind === "escalation" && !diagnosis.resource) {
    return analysis.detections.filter(({ rule }) => rule === "escalation").flatMap(({ affects }) => affects);
  }
  const target = targetOf(diagnosis, needs, catalog);
  return target && verbs ? [{ ...target, verbs, resourceNames: names }] : [];
}
function targetOf({ group, resource, objectKind }, needs, catalog) {
  if (resource && (group !== void 0 || resource.startsWith("/"))) return { group: group ?? "", resource };
  const used = new Set(needs.map(resourceKey));
  const named = catalog.kinds.filter(
    (known) => resource ? known.resource === resource.split("/")[0] : known.kind === objectKind
  );
  const inUse = named.filter((known) => used.has(resourceKey(known)));
  const [only, another] = uniqueBy(inUse.length > 0 ? inUse : named, resourceKey);
  return only && !another ? { group: only.group, resource: resource ?? only.resource } : void 0;
}
function useOf(run, { kind }, permissions) {
  const uses = kind === "escalation" ? run.createdRules : run.needs;
  return uses.find((use) => permissions.some((permission) => isAbout(use, permission)));
}
function isAbout(use, permission) {
  if (!isNeed(use)) {
    return use.type === "rule" && ruleNames(use.rule, permission) && permission.verbs.some((verb) => listAllows(use.rule.verbs, verb));
  }
  const verbs = [...use.verbs, ...use.orVerbs ?? []];
  return use.resource === permission.resource && (use.groupUnknown === true || use.group === permission.group) && permission.verbs.some((verb) => verbs.includes(verb));
}

// src/commands/triage/verdicts/attribution.ts
function attributeDenial(diagnosis, runs, analysis, catalog) {
  const { kind, user, requester } = diagnosis;
  const only = (outcome, explanation) => ({ pending: [{ outcome, installs: [], explanation }] });
  if (isLookAlike(kind)) return { pending: [] };
  if (analysis.installs.length === 0) return only("undecided", "No install of this repository could be checked.");
  if (kind === "missing-crd") return { pending: judgeCrd(diagnosis, analysis) };
  if (requester === "person" || requester === "system") return only("other-account", explainStranger(diagnosis));
  const permissions = refusedPermissions(diagnosis, analysis, catalog);
  if (permissions.length === 0)
    return only("undecided", "Neither the log nor the code tells which permission is lacking.");
  const refusal = { diagnosis, permissions };
  const suspects = suspectsOf(refusal, runs, analysis);
  if (suspects.length === 0) {
    return accountOf(user) ? only("other-account", explainStranger(diagnosis)) : only("undecided", "The log does not tell which account was refused, and no code was found that needs this.");
  }
  const answers = answersTo(refusal, suspects, analysis.detections);
  return answers.length > 0 ? { refusal, answers } : only("undecided", "The installs leave this account's RBAC to whoever installs them.");
}
function suspectsOf(refusal, runs, { detections }) {
  const { diagnosis, permissions } = refusal;
  const account = accountOf(diagnosis.user);
  const needsIt = (run) => useOf(run, diagnosis, permissions) !== void 0;
  const hasRuleForIt = (run) => grantsAt(run).some(({ rule }) => permissions.some((wanted) => ruleNames(rule, wanted)));
  const isKnownToLackIt = (run) => findingAt(run, refusal, detections) !== void 0;
  const lasting = runs.filter(({ workload }) => !workload.hook);
  const clues = [
    () => runsUnder(account, runs, needsIt),
    () => runsUnder(account, runs, hasRuleForIt),
    // Users may name the account as they like.
    () => runsUnder(void 0, runs, isKnownToLackIt),
    () => !account && unique(lasting.map(({ program }) => program)).length === 1 ? lasting : []
  ];
  for (const clue of clues) {
    const suspects = clue();
    if (suspects.length > 0) return suspects;
  }
  return [];
}

// src/commands/triage/verdicts/observed-needs.ts
function observedNeedsOf({ diagnosis }, answers) {
  return answers.filter(({ outcome }) => outcome === "still-missing").map(({ run, lacking }) => {
    const isSafe = (permission) => !isDangerous(permission) || useOf(run, diagnosis, [permission]);
    return { run, diagnosis, permissions: lacking.filter((permission) => !isUrl(permission) && isSafe(permission)) };
  });
}
function withObservedNeeds(analysis, observedNeeds, catalog) {
  if (observedNeeds.length === 0) return analysis;
  const programs = new Set([...analysis.runs, ...observedNeeds.map(({ run }) => run)].map(({ program }) => program));
  const runs = allRuns(analysis).flatMap((run) => {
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
  return { ...analysis, runs, detections: runChecks({ ...analysis, runs, catalog }) };
}
function isSameRun(a, b) {
  const variantOf = ({ install, variant }) => install.variants.indexOf(variant);
  return a.install.path === b.install.path && a.workload.name === b.workload.name && a.program === b.program && variantOf(a) === variantOf(b);
}
function needsOf(observed) {
  const { run, diagnosis, permissions } = observed;
  const refused = permissions.map(
    ({ resourceNames: _, ...permission }) => ({ ...permission, reason: "refused", ...needContextOf(observed) })
  );
  const when = useOf(run, diagnosis, permissions)?.gate?.when;
  const next = run.needs.filter(
    (need) => when && need.gate?.when === when && permissions.some((wanted) => resourceKey(wanted) === resourceKey(need))
  );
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
  const isWide = diagnosis.scope === "cluster" || own !== void 0 && namespaces.some((name) => name !== own);
  const fromLog = isWide ? { in: "cluster", why: "all-namespaces" } : { in: "somewhere" };
  const scope = use && use.scope.in !== "somewhere" ? use.scope : fromLog;
  return { scope, evidence: use?.evidence ?? [], callPath: use?.callPath ?? [] };
}

// src/commands/triage/verdicts/pending-verdict.ts
var WORST_FIRST = ["still-missing", "wrong-namespace", "granted-with-values", "undecided", "granted"];
function judge(refusal, answers, { detections }) {
  const findingOf = ({ run, outcome, held }) => held !== "yes" && outcome !== "undecided" ? findingAt(run, refusal, detections) : void 0;
  const alike = (answer) => JSON.stringify([
    answer.outcome,
    answer.held,
    findingOf(answer)?.detection.id,
    isDefault(answer.run) || answer.run.variant.values
  ]);
  const sorted = answers.toSorted((a, b) => WORST_FIRST.indexOf(a.outcome) - WORST_FIRST.indexOf(b.outcome));
  return groupBy(sorted, alike).map((same) => {
    const [answer] = same;
    const { outcome, run, lacking } = answer;
    const finding = findingOf(answer);
    const missing = mergePermissions(
      finding?.occurrence.remedy?.type === "grant" ? finding.occurrence.lacking : lacking
    );
    const verdict = {
      outcome,
      installs: same.map(({ run: run2 }) => run2.install.path),
      account: run.workload.account.name,
      lacking: missing.length > 0 ? missing : void 0,
      roleAt: ruleFor(answer, refusal),
      neededAt: useOf(run, refusal.diagnosis, lacking.length > 0 ? lacking : refusal.permissions)?.evidence[0],
      values: isDefault(run) ? void 0 : run.variant.values
    };
    return {
      ...verdict,
      explanation: explain(verdict, answer, refusal.diagnosis, finding?.detection),
      cause: finding?.detection
    };
  });
}

// src/commands/triage/verdicts/index.ts
var MAX_FIXES = 12;
async function addVerdicts(diagnoses, repo, analysis, config) {
  const catalog = createCatalog([...analysis.crds, ...config.kinds]);
  const runs = allRuns(analysis);
  const attributions = diagnoses.map((diagnosis) => attributeDenial(diagnosis, runs, analysis, catalog));
  const observedNeeds = attributions.flatMap(
    (attribution) => "answers" in attribution ? observedNeedsOf(attribution.refusal, attribution.answers) : []
  );
  const claimed = withObservedNeeds(analysis, observedNeeds, catalog);
  const pending = attributions.map(
    (attribution) => "answers" in attribution ? judge(attribution.refusal, attribution.answers, claimed) : attribution.pending
  );
  const causes = new Set(pending.flat().map(({ cause }) => cause?.id));
  const { fixes } = await proposeFixes({
    repo,
    analysis: claimed,
    detections: claimed.detections.filter(({ id }) => causes.has(id)).slice(0, MAX_FIXES),
    recheck: async (edited) => withObservedNeeds(await recheck(analysis, edited), observedNeeds, catalog)
  });
  return diagnoses.map((diagnosis, index) => {
    const verdicts = pending[index]?.map(({ cause, ...verdict }) => ({
      ...verdict,
      fix: cause && fixes.get(cause.id)
    }));
    return verdicts?.length ? { ...diagnosis, verdicts } : diagnosis;
  });
}
export {
  addVerdicts
};
