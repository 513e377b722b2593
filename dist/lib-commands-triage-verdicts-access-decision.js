import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  place,
  setFlags
} from "./lib-report-wording.js";
import {
  best,
  canBeNamed,
  isChosen,
  isLock,
  isSwitchedOn,
  likeness,
  mayWriteOwned,
  refusedPermissions,
  runsUnder,
  telling,
  useOf
} from "./lib-commands-triage-verdicts-accounts.js";
import {
  accountOf,
  namedAccountOf
} from "./lib-logs-pattern.js";
import {
  excuseOf
} from "./lib-access-assessment.js";
import {
  FREE_GRANTS,
  grantsAt,
  grantsOf,
  isDangerous,
  isHousekeepingRole,
  openBindings,
  refusedInRole,
  ruleAllows,
  ruleNames
} from "./lib-access-effective-grants.js";
import {
  isLookAlike
} from "./lib-logs-labels.js";
import {
  sentences,
  someOf
} from "./lib-rules-shared-wording.js";
import {
  mergePermissions,
  resourceKey,
  ruleOf
} from "./lib-rbac-kind-table.js";
import {
  groupBy,
  unique
} from "./lib-model-collections.js";
import {
  CHOSEN,
  code,
  isDefault,
  templateOf,
  withPlaceholders
} from "./lib-model-install.js";

// src/commands/triage/verdicts/access-decision.ts
var isForElection = ({ namespace, role }) => namespace !== void 0 && isHousekeepingRole(role);
function decideAccess(run, refusal) {
  const { diagnosis, permissions } = refusal;
  const places = placesOf(run, refusal);
  const counts = (grant) => !isForElection(grant) || isLock(diagnosis) || places.some((place2) => place2 === "unknown" ? diagnosis.resource === "events" : reaches(grant, place2));
  const grants = [...grantsAt(run), ...grantsPinnedToReporter(run, diagnosis), ...FREE_GRANTS].filter(counts);
  const answers = permissions.flatMap(requestsOf).map((request) => {
    const allowing = grants.filter(({ rule }) => allows(rule, request, diagnosis)).sort((a, b) => isLock(diagnosis) ? 0 : Number(isForElection(a)) - Number(isForElection(b)));
    const there = places.map((place2) => allowing.find((grant) => reaches(grant, place2)));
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
var electionRoleNames = (run, permissions) => grantsAt(run).some((grant) => isForElection(grant) && permissions.some((it) => ruleNames(grant.rule, it)));
function needsPastElectionRole(run, { diagnosis, permissions }) {
  if (diagnosis.kind !== "missing-permission" || !electionRoleNames(run, permissions)) return [];
  const refused = permissions.map(resourceKey);
  return run.needs.filter((need) => refused.includes(resourceKey(need)) && need.scope.in === "somewhere" && !isDangerous(need)).filter(({ gate, tolerated, onlyIf }) => (gate?.state ?? "on") === "on" && !tolerated && !onlyIf).filter((need) => decideAccess(run, { diagnosis, permissions: [need] }).held === "no");
}
function allows(rule, request, diagnosis) {
  if (diagnosis.kind === "escalation") return refusedInRole([rule], "Role", [ruleOf(request)]).length === 0;
  if (!isLock(diagnosis) || "url" in request) return ruleAllows(rule, request);
  const name = request.verb === "create" ? void 0 : request.name ?? rule.resourceNames[0];
  return ruleAllows(rule, { ...request, name });
}
function requestsOf({ group, resource, verbs, resourceNames }) {
  return verbs.flatMap(
    (verb) => resource.startsWith("/") ? [{ verb, url: resource }] : (resourceNames ?? [void 0]).map((name) => ({ verb, group, resource, name }))
  );
}
var isFor = (request, { group, resource }, verb) => request.verb === verb && ("url" in request ? request.url === resource : request.resource === resource && request.group === group);
function placesOf(run, { diagnosis, permissions }) {
  const { scope, namespaces, user } = diagnosis;
  const inCode = scope ? void 0 : useOf(run, diagnosis, permissions)?.scope;
  if (inCode?.in === "namespaces") return inCode.names.map((namespace) => ({ namespace }));
  const own = accountOf(user)?.namespace;
  if (!namespaces || !own) return [scope === "cluster" ? "cluster" : "unknown"];
  return namespaces.map((name) => ({ namespace: name === own ? run.workload.account.namespace : name }));
}
var reaches = ({ namespace }, place2) => namespace === void 0 || place2 === "unknown" || place2 !== "cluster" && canBeNamed(namespace, place2.namespace);
function grantsPinnedToReporter({ variant, workload }, { user }) {
  const namespace = accountOf(user)?.namespace;
  if (!namespace || !isChosen(workload.account.namespace)) return [];
  return grantsOf(variant, { namespace, name: workload.account.name });
}
function fitsNamespace({ install, workload }, { user }) {
  const namespace = accountOf(user)?.namespace;
  const ours = workload.account.namespace;
  return !namespace || install.kind === "olm" || ours === namespace || isChosen(ours);
}

// src/commands/triage/verdicts/reporters-install.ts
function workloadThatAsked(runs, refusal) {
  const account = namedAccountOf(refusal.diagnosis.user);
  const likelihood = (run) => {
    const isOn = isSwitchedOn(run, refusal);
    if (isOn === void 0) return run.isStock ? 0 : 1;
    return isOn ? 3 + Number(isDefault(run)) : 2;
  };
  const workloads = groupBy(runs, ({ workload, program }) => JSON.stringify([templateOf(workload), program]));
  const named = best(
    workloads,
    (variants) => account ? Math.max(...variants.map((run) => likeness(account, run, () => true))) : 0
  );
  const [asking = runs] = best(named, (variants) => Math.max(...variants.map(likelihood)));
  return asking;
}
function fitOf(run, { diagnosis }, kinds) {
  const account = namedAccountOf(diagnosis.user);
  const isNamed = account !== void 0 && canBeNamed(run.workload.account.name, account.name);
  return 4 * Number(isNamed) + 3 * Number(kinds.includes(run.install.kind)) + 2 * Number(fitsNamespace(run, diagnosis));
}

// src/commands/triage/verdicts/answers.ts
var WORST_FIRST = ["still-missing", "wrong-namespace", "granted-with-values", "undecided", "granted"];
function answersTo(refusal, runs, detections, kinds) {
  const withRbac = runs.filter((run) => !excuseOf(run));
  const isRelocated = !withRbac.some((run) => fitsNamespace(run, refusal.diagnosis));
  const installs = groupBy(withRbac, ({ install }) => install).map((all) => workloadThatAsked(all, refusal));
  const fit = (variants) => Math.max(...variants.map((run) => fitOf(run, refusal, kinds)));
  const isOn = (variants) => variants.some((run) => isSwitchedOn(run, refusal));
  const likeliest = best(best(installs, fit), (variants) => Number(isOn(variants)));
  const concerned = installs.filter((it) => likeliest.includes(it) || isOn(it) || !installs.some(isOn));
  const answered = concerned.map((variants) => {
    const found = answerOf(variants, refusal, detections);
    const answer = isRelocated && found.outcome === "granted" ? { ...found, outcome: "wrong-namespace" } : found;
    const rank = WORST_FIRST.indexOf(answer.outcome) + (likeliest.includes(variants) ? 0 : WORST_FIRST.length);
    return { answer, rank };
  });
  return answered.sort((a, b) => a.rank - b.rank).map(({ answer }) => answer);
}
function answerOf(runs, refusal, detections) {
  const judged = (run) => ({ run, ...decideAccess(run, refusal) });
  const usual = judged(runs.find(isDefault) ?? runs[0]);
  const all = [usual, ...runs.filter((run) => run !== usual.run).map(judged)];
  const holder = all.find(({ held }) => held === "yes");
  const loud = detections.filter(({ severity }) => severity !== "note");
  const isFaulty = (run) => {
    const rule = findingAt(run, refusal, loud)?.detection.rule;
    return rule !== void 0 && !(rule === "unbound" && isRenamedUnasked(run, usual.run, refusal));
  };
  const faulty = all.find(({ run, held }) => held !== "yes" && isFaulty(run));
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
function isRenamedUnasked(run, usual, { diagnosis }) {
  const names = run.variant.accounts.map(({ name }) => name);
  const theirs = namedAccountOf(diagnosis.user)?.name;
  return usual.variant.accounts.some(({ name }) => !names.includes(name)) && (theirs === void 0 || canBeNamed(usual.workload.account.name, theirs));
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
var wholeOf = ({ group, resource }) => `${group} ${resource.split("/")[0]}`;
function lackingBeside(run, { permissions }, { severity, occurrences }) {
  const refused = permissions.map(wholeOf);
  return occurrences.filter(({ variant, workload }) => severity !== "note" && variant === run.variant && workload === run.workload).flatMap(({ remedy, lacking }) => remedy?.type === "grant" ? lacking : []).filter((permission) => refused.includes(wholeOf(permission)));
}
function lackingIn({ run, held, lacking }, refusal, detections) {
  const occurrence = held !== "yes" ? findingAt(run, refusal, detections)?.occurrence : void 0;
  const next = held !== "yes" ? needsPastElectionRole(run, refusal) : [];
  if (occurrence?.remedy?.type !== "grant") return mergePermissions([...lacking, ...next]);
  const beside = detections.flatMap((detection) => lackingBeside(run, refusal, detection));
  return mergePermissions([...occurrence.lacking, ...beside, ...next]);
}
function ruleFor({ run, grant }, { diagnosis, permissions }) {
  const grants = grantsAt(run).filter(({ role }) => isLock(diagnosis) || !isHousekeepingRole(role));
  const near = grant ?? grants.find(({ rule }) => permissions.some((permission) => ruleNames(rule, permission)));
  const [largest] = grants.toSorted((a, b) => b.role.rules.length - a.role.rules.length);
  return near?.rule.source ?? (near ?? largest)?.role.source;
}

// src/commands/triage/verdicts/attribution.ts
import { posix } from "node:path";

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
  const unproven = run.needs.length > 0 ? "No line of code was found that needs it, so check that before granting it." : "Its code was not read, so check that it needs this, and whether it needs verbs that the log does not show.";
  const need = neededAt ? `${code(place(neededAt))} needs it.` : unproven;
  switch (outcome) {
    case "granted":
      return sentences(`${grants}.`, exception && `It is not granted with ${flagsOf(exception)}.`);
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
  const where = isChosen(grant?.namespace ?? "") ? "the namespace that it is installed in" : `namespace ${rendered(grant?.namespace ?? "")}`;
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
function judgeCrd({ group, resource, objectKind }, { installs, crds, detections }, kinds) {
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
    return outcome === "granted" ? [{ outcome, installs: paths, explanation: `${ships}.` }] : [
      {
        outcome,
        installs: paths,
        explanation: `${ships} with ${flagsOf({ variant })}, and not by default.`,
        values: variant.values
      }
    ];
  });
  const isSpokenOf = (path) => installs.some((it) => it.path === path && kinds.includes(it.kind));
  const rank = (verdict) => 2 * Number(verdict.installs.some(isSpokenOf)) + Number(Boolean(verdict.cause));
  if (pending.length > 0) return pending.sort((a, b) => rank(b) - rank(a));
  const explanation = `No install of this repository ships the CRD, so it has to be installed apart${at(meant[0]?.source)}.`;
  return [{ outcome: "not-shipped", installs: [], explanation }];
}

// src/commands/triage/verdicts/attribution.ts
function attributeDenial(diagnosis, { runs, analysis, catalog, kinds }) {
  const { kind, user, requester } = diagnosis;
  const only = (outcome, explanation) => ({ pending: [{ outcome, installs: [], explanation }] });
  if (isLookAlike(kind)) return { pending: [] };
  const unchecked = uncheckedInstallsOf(diagnosis, analysis).map(({ what }) => what);
  const unknown = unchecked.length > 0 && only("undecided", `${someOf(unchecked)} could not be checked.`);
  if (analysis.installs.length === 0)
    return unknown || only("undecided", "No install of this repository could be checked.");
  if (kind === "missing-crd") return { pending: judgeCrd(diagnosis, analysis, kinds) };
  if (requester === "person" || requester === "system") return only("other-account", explainStranger(diagnosis));
  const permissions = refusedPermissions(diagnosis, analysis, catalog);
  if (permissions.length === 0)
    return only("undecided", "Neither the log nor the code tells which permission is lacking.");
  const refusal = { diagnosis, permissions };
  const suspects = suspectsOf(refusal, runs, analysis);
  if (suspects.length === 0) {
    if (unknown) return unknown;
    return accountOf(user) ? only("other-account", explainStranger(diagnosis)) : only("undecided", "The log does not tell which account was refused, and no code was found that needs this.");
  }
  const answers = answersTo(refusal, suspects, analysis.detections, kinds);
  return answers.length > 0 ? { refusal, answers } : only("undecided", "The installs leave this account's RBAC to whoever installs them.");
}
function suspectsOf(refusal, runs, { detections }) {
  const { diagnosis, permissions } = refusal;
  const account = accountOf(diagnosis.user);
  const needsIt = (run) => useOf(run, diagnosis, permissions) !== void 0;
  const hasRuleForIt = (run) => grantsAt(run).some(({ rule }) => permissions.some((wanted) => ruleNames(rule, wanted)));
  const isKnownToLackIt = (run) => findingAt(run, refusal, detections) !== void 0;
  const lasting = runs.filter(({ workload }) => !workload.hook);
  const isOfOwner = diagnosis.kind === "owner-reference";
  const masked = account ? void 0 : namedAccountOf(diagnosis.user);
  const clues = [
    () => masked ? runsUnder(masked, runs, needsIt) : [],
    () => account ? [] : runsUnder(void 0, runs, (run) => isSwitchedOn(run, refusal) === true),
    () => runsUnder(account, runs, needsIt),
    () => runsUnder(account, runs, hasRuleForIt),
    // Users may name the account as they like.
    () => runsUnder(void 0, runs, isKnownToLackIt),
    () => account ? [] : ifOneProgram(lasting),
    () => isOfOwner && !account ? ifOneProgram(lasting.filter((run) => mayWriteOwned(run, diagnosis))) : []
  ];
  for (const clue of clues) {
    const suspects = clue();
    if (suspects.length > 0) return suspects;
  }
  return [];
}
var ifOneProgram = (runs) => unique(runs.map(({ program }) => program)).length === 1 ? runs : [];
function uncheckedInstallsOf({ user }, { notChecked }) {
  const words = telling(namedAccountOf(user)?.name ?? "");
  const shared = ({ what }) => telling(posix.basename(what)).filter((word) => words.includes(word)).length;
  return best(
    notChecked.filter((gap) => gap.isInstall && shared(gap) > 0),
    shared
  );
}

export {
  electionRoleNames,
  needsPastElectionRole,
  findingAt,
  lackingBeside,
  lackingIn,
  ruleFor,
  explain,
  attributeDenial,
  uncheckedInstallsOf
};
