import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  SOMEWHERE,
  bindingsOf,
  danglingBindings,
  expandRule,
  findRole,
  grantsAt,
  grantsThrough,
  holds,
  isBare,
  isHousekeeping,
  isHousekeepingResource,
  isHousekeepingRole,
  isNeed,
  openBindings,
  refusedSubject,
  requiredAccessOf,
  riskOf,
  ruleAllows,
  ruleCovers,
  scopeKey,
  spellingsOf,
  unboundRoles,
  uncovered,
  usesOf
} from "./lib-access-effective-grants.js";
import {
  actionsOn,
  conditionOf,
  eitherOf,
  lineOf,
  nameOf,
  sentences,
  theyDo
} from "./lib-rules-shared-wording.js";
import {
  AUTHORIZATION_ONLY,
  SPECIAL_VERBS,
  STANDARD_VERBS,
  isUrl,
  mergePermissions,
  permissionOf,
  resourceKey,
  sortVerbs
} from "./lib-rbac-kind-table.js";
import {
  memoize,
  memoizeWeakly
} from "./lib-model-memoize.js";
import {
  cached,
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import {
  require_mod
} from "./lib-fastest-levenshtein.js";
import {
  CHOSEN,
  code,
  codeList,
  inDefaultVariant,
  isDefault,
  renderedWorkloadsOf,
  templateOf,
  withPlaceholders
} from "./lib-model-install.js";
import {
  RULE_IDS
} from "./lib-model-finding.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/access/placeholders.ts
var SCAFFOLDED = "system";
var VARIABLE = /\$[{(]?[A-Za-z_]/;
var ENVSUBST = /\$\{?[A-Za-z_]/;
function unfilledNamespace(rendered) {
  if (rendered.install.kind === "helm" || rendered.install.kind === "olm") return void 0;
  if (isLeftBehind(rendered)) return SCAFFOLDED;
  const namespaces = /* @__PURE__ */ new Set([rendered.workload.account.namespace, ...boundIn(rendered), ...watchedIn(rendered)]);
  return namespaces.size > 1 ? [...namespaces].find((name) => VARIABLE.test(name)) : void 0;
}
function unplaced(renders) {
  return uniqueBy(renders, ({ workload }) => workload).flatMap((rendered) => {
    const namespace = unfilledNamespace(rendered);
    if (!namespace) return [];
    return {
      what: `${code(rendered.workload.name)} in ${code(rendered.install.path)}`,
      why: `Whether its RBAC reaches it depends on what replaces the placeholder namespace ${code(namespace)}.`,
      cause: "limit",
      at: rendered.workload.source
    };
  });
}
function isLeftBehind(rendered) {
  const isPartlyPlaced = ({ accounts, roles }) => [...accounts, ...roles].some(({ namespace = SCAFFOLDED }) => namespace !== SCAFFOLDED);
  return rendered.install.kind === "kustomize" && rendered.workload.account.namespace === SCAFFOLDED && isPartlyPlaced(rendered.variant) && grantsAt(rendered).every(isHousekeeping);
}
function boundIn({ variant, workload }) {
  return variant.bindings.flatMap(
    (binding) => binding.subjects.filter(({ name }) => name === workload.account.name).flatMap((subject) => [binding.namespace, subject.namespace].flatMap((name) => name || []))
  );
}
function watchedIn(rendered) {
  const unfilled = rendered.workload.containers.flatMap(({ env }) => Object.entries(env)).flatMap(([name, value]) => value && /NAMESPACE/i.test(name) && ENVSUBST.test(value) ? value : []);
  const isClusterWide = () => grantsAt(rendered).some((grant2) => !grant2.namespace && !isHousekeeping(grant2));
  return unfilled.length === 0 || isClusterWide() ? [] : unfilled;
}

// src/access/severity.ts
var LOUDEST_FIRST = ["error", "warning", "note"];
function severityOfFault(unmet, mayMatter) {
  if (unmet.some(({ severity }) => severity === "error")) return "error";
  return mayMatter || unmet.some(({ severity }) => severity === "warning") ? "warning" : "note";
}
function atMost(ceiling, severity) {
  return LOUDEST_FIRST.indexOf(severity) < LOUDEST_FIRST.indexOf(ceiling) ? ceiling : severity;
}
function bySeverity(a, b) {
  return LOUDEST_FIRST.indexOf(a.severity) - LOUDEST_FIRST.indexOf(b.severity);
}

// src/access/assessment.ts
var SURVIVABLE = ["event", "owner-reference", "metrics-auth"];
var SCAFFOLDED2 = ["leader-election", "metrics-auth"];
var PER_ACCOUNT = "serviceaccounts/token";
var error = (reason) => ({ level: "error", reason });
var warning = (reason) => ({ level: "warning", reason });
var note = (reason) => ({ level: "note", reason });
var suppressed = (reason) => ({ level: "suppressed", reason });
function assess(run, use, others, verb) {
  const excuse = excuseOf(run);
  if (excuse) return suppressed(excuse);
  if (use.onlyIf) return suppressed(`It is needed only when ${use.onlyIf}, which does not depend on the install.`);
  const judged = byGuard(use, others);
  if (judged.level === "suppressed") return judged;
  const cap = capOf(run, use, others, verb);
  return cap && cap.level !== "suppressed" && atMost(cap.level, judged.level) !== judged.level ? cap : judged;
}
function excuseOf(rendered) {
  if (rendered.variant.leavesRbacToUser) return "These values leave RBAC to the user.";
  return unfilledNamespace(rendered) && "The workload and its RBAC are in different namespaces until a placeholder is filled in.";
}
function byGuard({ gate, guard }, others) {
  if (gate && (gate.kind === "crd" || gate.state !== "on")) return behindClosedGate(gate, others);
  const toggle = guard && others.toggle();
  if (toggle?.startsDifferently) {
    return suppressed(
      "The values that grant it also change the program's arguments, environment or files, so they may be what turns this code on."
    );
  }
  if (gate) {
    return others.isOnByDefault() ? error(`It is needed when ${gate.when}, which is the default.`) : warning(`It is needed when ${gate.when}, which is so with these values.`);
  }
  if (!guard) return error("No condition was found that turns the request off.");
  if (others.defaultsHaveIt()) return warning("The defaults grant it, and these values do not.");
  if (toggle) return note("The install grants it as an opt-in, and it is needed only for some objects.");
  return error("No values grant it, and no setting is known to turn the request off.");
}
function behindClosedGate({ kind, state, when, explicit }, others) {
  const condition = `It is needed only when ${when}`;
  if (others.isOptional()) return suppressed(`${condition}, and the grant is optional too.`);
  if (kind === "setting" && state === "off") {
    if (explicit) return suppressed(`${condition}, and the install turns that off.`);
    if (others.isAnotherInstallsMode()) return suppressed(`${condition}, which is another install's mode.`);
    if (others.isAChartsOption()) return note(`${condition}, which only a chart offers.`);
  }
  return warning(`${condition}.`);
}
function capOf(run, use, others, verb) {
  const { reason = "call", gate } = use;
  if (others.rbacIsOffByDefault()) return note("The chart's own values switch its RBAC off.");
  const companions = others.companions();
  if (companions) return { ...note(`It works once ${codeList(companions)} is set too.`), isTold: true };
  if (use.tolerated) return note("The code handles the refusal.");
  if (SCAFFOLDED2.includes(reason) && gate?.state === "off") return note("The flag that turns it on is off.");
  if (use.resource === PER_ACCOUNT && use.guard && !others.isOptional())
    return note("Users grant it for the accounts that they choose.");
  if (SURVIVABLE.includes(reason)) return warning("The operator keeps running without it.");
  if (verb && use.possibleVerbs?.includes(verb)) return warning("The code may never have to send that verb.");
  if (use.mayGoElsewhere && use.guard)
    return {
      ...warning("For some objects this client is another cluster's, and the call may be only for those."),
      isTold: true
    };
  if (use.groupUnknown || use.pluralGuessed) return warning("No CRD or catalog confirms the resource's name.");
  return run.matchedBy === "guess" ? warning("Which program the workload runs is a guess.") : void 0;
}

// src/access/met-otherwise.ts
function whyMetOtherwise(runs, run, required) {
  if (followsCapability(runs, run, required)) return "The chart grants it once the cluster serves that API.";
  if (comesWithInstance(run, required)) return "The chart that installs each custom resource grants it there.";
  if (isBoundAtRunTime(runs, run, required))
    return "Another workload of the install binds a role with it to this account.";
  if (!isNeed(required.use) && writesRolesOnlyOptionally(run)) {
    return "The account cannot write roles, and the code does so only on request.";
  }
  return void 0;
}
function followsCapability(runs, run, required) {
  const servesGroup = ({ variant }) => variant.apiVersions?.some((version) => version.split("/")[0] === required.permission.group) ?? false;
  const grantsThen = (other) => other.install === run.install && servesGroup(other) && holds(grantsAt(other), required);
  return !servesGroup(run) && runs.some(grantsThen);
}
function takesCluster({ use, scope: scope2 }) {
  const isWatch = isNeed(use) && (use.reason === "watch" || use.reason === "cached-read");
  return scope2.in === "cluster" && (isWatch || scope2.why === "cluster-scoped");
}
function comesWithInstance({ instanceRules = [] }, required) {
  return !takesCluster(required) && required.isMetBy(instanceRules);
}
function isBoundAtRunTime(runs, run, required) {
  const { variant, workload } = run;
  const { name } = workload.account;
  const names = [name, inDefaultVariant(run)?.workload.account.name];
  const isOurs = (account) => names.includes(account) || names.includes(`${CHOSEN.release}-${account}`);
  const rules = runs.filter((other) => other.variant === variant && other.workload.account.name !== name && !workload.operand).flatMap((other) => other.bindings?.() ?? []).filter(({ accounts }) => accounts.some(isOurs)).flatMap(({ bound }) => bound).filter(({ kind }) => kind === "ClusterRoleBinding" || !takesCluster(required)).flatMap(({ roleRef, rules: rules2 }) => rules2 ?? findRole(variant, roleRef, variant.namespace)?.rules ?? []);
  return rules.length > 0 && required.isMetBy(rules);
}
var writesRolesOnlyOptionally = memoizeWeakly((run) => {
  const isRbac = (group) => group === "rbac.authorization.k8s.io" || group === "*";
  const mayWrite = grantsAt(run).some(
    ({ rule }) => rule.apiGroups.some(isRbac) && rule.verbs.some((verb) => /^(create|patch|\*)$/.test(verb))
  );
  const writes = run.needs.filter(({ group, verbs }) => isRbac(group) && verbs.includes("create"));
  return !mayWrite && writes.length > 0 && writes.every(({ gate, tolerated }) => tolerated || gate && gate.state !== "on");
});

// src/access/other-variants.ts
import { isDeepStrictEqual } from "node:util";
var Family = class {
  constructor(runs) {
    this.runs = runs;
    this.byInstall = groupBy(runs, ({ install }) => install);
  }
  runs;
  byInstall;
  holders = /* @__PURE__ */ new Map();
  holdersOf({ key, isIn }) {
    return cached(this.holders, key, () => this.runs.filter(isIn));
  }
};
var familiesOf = memoizeWeakly(
  (runs) => memoize(
    (program) => new Family(runs.filter((run) => run.program === program && !run.variant.leavesRbacToUser))
  )
);
var OtherVariants = class {
  constructor(runs, run, use, wanted) {
    this.run = run;
    this.use = use;
    this.wanted = wanted;
    this.family = familiesOf(runs)(run.program);
  }
  run;
  use;
  wanted;
  family;
  holdersIn(install) {
    return this.family.holdersOf(this.wanted).filter((holder) => holder.install === install);
  }
  defaultsHaveIt() {
    const usual = inDefaultVariant(this.run)?.workload;
    return this.holdersIn(this.run.install).some(({ workload }) => workload === usual);
  }
  /** Another variant of the install has it, an overlay removes it, or some install makes it conditional. */
  isOptional() {
    const { install, variant } = this.run;
    const isConditionalIn = (runs) => {
      const holders = this.holdersIn(runs[0].install);
      return holders.length > 0 && !holders.some(isDefault) || this.isInBranchOf(runs[0]) || this.togglesOff(runs, holders);
    };
    return this.holdersIn(install).length > 0 || this.isMetBy(variant.removedRules) || this.family.byInstall.some(isConditionalIn);
  }
  /** How the grant comes and goes. A mode with its own copy of the role is no toggle: a copy can fall behind. */
  toggle() {
    const { run } = this;
    const own = this.holdersIn(run.install);
    const pairs = this.defaultsHaveIt() ? own.filter(isSameWorkloadAs(run)).map((holder) => [run, holder]) : this.family.byInstall.flatMap((runs) => {
      const usual = runs.find(isSameWorkloadAs(run)) ?? runs[0];
      const holders = this.holdersIn(usual.install).filter(isSameWorkloadAs(usual));
      return holders.includes(usual) ? [] : holders.map((holder) => [usual, holder]);
    });
    const { scope: scope2 } = this.use;
    const isClusterScoped = scope2.in === "cluster" && scope2.why === "cluster-scoped";
    const toggles = pairs.filter(
      ([lacking, holder]) => isClusterScoped || onlyAdds(lacking, holder) || this.keepsRole(lacking, holder)
    );
    if (toggles.length > 0) return { startsDifferently: toggles.every(([a, b]) => startOf(a) !== startOf(b)) };
    if (own.some((other) => other.variant === run.variant && startOf(other) !== startOf(run)) && this.use.guard === "unfollowed") {
      return { startsDifferently: true };
    }
    return this.isMetBy(run.variant.removedRules) || this.isInBranchOf(run) ? { startsDifferently: false } : void 0;
  }
  /** For values that Rolecall made up, the keys that a user would set along with them to get the grant. */
  companions() {
    const { variant, install } = this.run;
    if (!variant.isProbe) return void 0;
    const own = Object.entries(variant.values);
    const usual = inDefaultVariant(this.run)?.workload;
    const lacksAnyway = this.family.runs.some(
      (other) => other.workload === usual && reaches(other, this.use) && !this.wanted.isIn(other)
    );
    if (lacksAnyway) return void 0;
    return this.holdersIn(install).filter(isSameWorkloadAs(this.run)).filter((holder) => startOf(holder) === startOf(this.run)).flatMap((holder) => [holder.variant.values, ...holder.variant.alike]).filter((values) => own.every(([key, value]) => isDeepStrictEqual(values[key], value))).map((values) => Object.keys(values).filter((key) => !(key in variant.values))).filter((keys) => keys.length > 0).sort((a, b) => a.length - b.length)[0];
  }
  /** Whether the install's defaults reach the same line with its setting on. */
  isOnByDefault() {
    return this.family.runs.some(
      (other) => other.install === this.run.install && isDefault(other) && reaches(other, this.use)
    );
  }
  isAnotherInstallsMode() {
    return this.othersThatReach().some(isDefault);
  }
  /** Plain manifests have no way to turn the setting on, and a chart has a value for it. */
  isAChartsOption() {
    return this.run.install.kind !== "helm" && this.othersThatReach().length > 0;
  }
  othersThatReach() {
    return this.family.runs.filter((other) => other.install !== this.run.install && reaches(other, this.use));
  }
  /** The account is bound to nothing until a value that `values.yaml` offers is changed. */
  rbacIsOffByDefault() {
    const isBound = ({ variant, workload }) => bindingsOf(variant, workload.account).length > 0;
    const usual = inDefaultVariant(this.run);
    if (!usual || isBound(this.run) || isBound(usual)) return false;
    return this.holdersIn(this.run.install).filter(isSameWorkloadAs(this.run)).some(({ variant }) => !variant.hasUndeclaredValues && variant.bindings.length > usual.variant.bindings.length);
  }
  /** The role that gives it is bound all the same, without the rule. */
  keepsRole(lacking, holder) {
    const placeOf = ({ binding, role }) => `${binding.kind} ${role.kind} ${role.name}`;
    const bound = new Set(grantsAt(lacking).map(placeOf));
    return !this.isMetBy(rulesAt(lacking)) && grantsAt(holder).some((grant2) => this.isMetBy([grant2.rule]) && bound.has(placeOf(grant2)));
  }
  togglesOff(runs, holders) {
    const usual = holders.find(isDefault);
    const dropsIt = (other) => !holders.includes(other) && !isBare(other) && !this.isMetBy(rulesAt(other));
    return usual !== void 0 && runs.filter(isSameWorkloadAs(usual)).some(dropsIt);
  }
  isInBranchOf({ branchRules }) {
    return this.isMetBy(branchRules);
  }
  isMetBy(rules = []) {
    return rules.length > 0 && this.wanted.isMetBy?.(rules) === true;
  }
};
var rulesAt = (run) => grantsAt(run).map(({ rule }) => rule);
var isSameWorkloadAs = (run) => (other) => other.install === run.install && templateOf(other.workload) === templateOf(run.workload);
var heldBy = memoizeWeakly(
  (run) => new Set(
    grantsAt(run).flatMap(
      ({ rule, namespace }) => expandRule(rule).map((request) => JSON.stringify([namespace === void 0, request]))
    )
  )
);
var onlyAdds = (lacking, holder) => [...heldBy(lacking)].every((it) => heldBy(holder).has(it));
var startOf = memoizeWeakly(
  ({ workload }) => JSON.stringify(workload.containers.map(({ command, args, env, files }) => [command, args, env, files]))
);
var lineOf2 = memoizeWeakly(({ evidence: [at] }) => `${at?.path}:${at?.line}`);
var openLinesOf = memoizeWeakly(
  (run) => new Set(
    usesOf(run).filter(({ gate }) => (gate?.state ?? "on") === "on").map(lineOf2)
  )
);
var reaches = (run, use) => openLinesOf(run).has(lineOf2(use));

// src/access/gaps.ts
var findUnmet = memoizeWeakly(
  (runs) => runs.flatMap((run) => {
    const grants = grantsAt(run);
    return requiredAccessOf(run).filter((required) => !holds(grants, required)).map((required) => ({
      ...required,
      ...assessAccess(runs, run, required),
      run,
      uncertain: mayBeMetUnseen(run, required)
    }));
  })
);
function assessAccess(runs, run, required) {
  const metOtherwise = whyMetOtherwise(runs, run, required);
  if (metOtherwise) return suppressed(metOtherwise);
  const wanted = { ...required, isIn: (other) => holds(grantsAt(other), required) };
  return assess(run, required.use, new OtherVariants(runs, run, required.use, wanted), required.permission.verbs[0]);
}
var findGaps = memoizeWeakly(
  (runs) => findUnmet(runs).flatMap((unmet) => unmet.level === "suppressed" ? [] : { ...unmet, severity: unmet.level }).sort((a, b) => bySeverity(a, b) || remoteness(a) - remoteness(b))
);
function findSuppressed(runs) {
  const silent = findUnmet(runs).filter(({ level }) => level === "suppressed");
  return groupBy(silent, ({ permission, reason }) => `${resourceKey(permission)} ${reason}`).map((same) => ({
    group: same[0].permission.group,
    resource: same[0].permission.resource,
    verbs: sortVerbs(same.flatMap(({ permission }) => permission.verbs)),
    installs: unique(same.map(({ run }) => run.install.path)),
    reason: withPlaceholders(same[0].reason)
  }));
}
var remoteness = ({ run, use }) => (isDefault(run) ? 0 : 2) + (use.gate ? 1 : 0);
var conditionalOn = ({ use, severity }) => severity === "error" ? void 0 : use.gate;
var mayBeMetUnseen = (rendered, required) => openBindings(rendered).some((binding) => mayReach(binding, required));
function mayReach({ kind, namespace = "" }, { scope: scope2 }) {
  if (kind === "ClusterRoleBinding" || scope2.in === "somewhere") return true;
  return scope2.in === "namespaces" && scope2.names.includes(namespace);
}
function occurrenceOf({ install, variant, workload }, gaps, remedy) {
  const lacking = mergePermissions(gaps.map(({ permission }) => permission));
  return { install, variant, workload, program: gaps[0]?.run.program, lacking, remedy };
}
function evidenceOf(gaps) {
  const uses = [...new Set(gaps.map(({ use }) => use))];
  return [...uses.map(({ evidence }) => evidence[0]), ...uses.flatMap(({ evidence }) => evidence.slice(1))];
}

// src/rules/shared/detection.ts
import { createHash } from "node:crypto";
function toDetection(rule, { cause, evidence, ...statement }, loudest = /* @__PURE__ */ new Set()) {
  const { occurrences, title, explanation } = statement;
  const hash = createHash("sha256").update(JSON.stringify(cause)).digest("hex");
  return {
    id: `${rule}-${hash.slice(0, 12)}`,
    rule,
    ...statement,
    title: withPlaceholders(title),
    explanation: withPlaceholders(explanation),
    installs: unique(occurrences.map(({ install }) => install.path)),
    affects: mergePermissions(occurrences.flatMap(({ lacking }) => lacking)),
    variants: uniqueBy(
      groupBy(occurrences, ({ install }) => install).flatMap((same) => valuesShowing(same, loudest)),
      JSON.stringify
    ),
    evidence: uniqueBy(
      evidence.filter((at) => at !== void 0),
      ({ path, line }) => `${path}:${line}`
    )
  };
}
function valuesShowing(inInstall, loudest) {
  const worst = inInstall.filter(({ variant }) => loudest.has(variant));
  const occurrences = worst.length > 0 ? worst : inInstall;
  const usual = occurrences.find(isDefault);
  return usual ? [usual.variant.values] : occurrences.flatMap(({ variant }) => [variant.values, ...variant.alike]);
}

// src/rules/broadened.ts
var broadenedRule = {
  id: "broadened",
  summary: "The pull request adds a dangerous grant.",
  docs: {
    reports: "In a pull request, an account gains a wildcard, `escalate`, `bind`, `impersonate`, `nodes/proxy`, certificate approval, service account tokens, Secrets that the rule does not name, or a way into pods such as `pods/exec`. This is a warning, or a note if the code needs it or was not read.",
    fix: "Narrow the rule, or say in an ignore why it is needed."
  }
};
function broadened(added, runs) {
  const cases = added.flatMap((grant2) => {
    const { request } = grant2;
    if ("url" in request) return [];
    const risk = riskOf(request);
    return risk ? [{ ...grant2, request, risk, required: askFor(grant2, request, runs) }] : [];
  });
  const causeOf2 = ({ request }) => resourceKey(
    request.verb === "*" ? { ...request, resource: request.resource.replace(/\/(status|finalizers)$/, "") } : request
  );
  return groupBy(cases, causeOf2).map((same) => toDetection("broadened", draft(same, runs)));
}
var runsOf = ({ install, variant, account }, runs) => {
  const programs = runs.filter((run) => run.variant === variant && run.workload.account.name === account.name).map(({ program }) => program);
  return runs.filter((run) => run.install === install && programs.includes(run.program));
};
function askFor(added, { verb, group, resource }, runs) {
  const requirements = uniqueBy(runsOf(added, runs), ({ needs }) => needs).flatMap(requiredAccessOf);
  if (verb === "escalate" || verb === "bind") {
    return requirements.find(({ use }) => "type" in use && use.type === (verb === "bind" ? "binding" : "rule"));
  }
  const wanted = verb === "get" ? ["get", "list"] : [verb];
  return requirements.find(
    ({ permission }) => permission.group === group && permission.resource === resource && wanted.includes(permission.verbs[0] ?? "")
  );
}
function draft(cases, runs) {
  const unexplained = cases.filter((found) => !found.required && runsOf(found, runs).length > 0);
  const { request, account, grant: grant2, risk, required } = unexplained[0] ?? cases[0];
  const { group, resource } = request;
  const verbsIn = (some) => sortVerbs(some.map((found) => found.request.verb));
  const where = grant2.namespace === void 0 ? "cluster-wide" : `within namespace ${code(grant2.namespace)}`;
  const need = required ? `${lineOf(required.use.evidence)} needs it.` : "The code that runs under this account is not known.";
  return {
    cause: [group, resource],
    severity: unexplained.length > 0 ? "warning" : "note",
    group,
    resource,
    verbs: verbsIn(cases),
    title: `${code(account.name)} gains ${codeList(verbsIn(cases))} on ${nameOf(request)} ${where}`,
    explanation: sentences(
      risk,
      unexplained.length > 0 ? `Rolecall found no code that needs ${codeList(verbsIn(unexplained))}.` : need
    ),
    evidence: [
      ...cases.map((found) => found.grant.rule.source ?? found.grant.binding.source),
      ...unique(cases.map((found) => found.required?.use.evidence[0]))
    ],
    occurrences: uniqueBy(cases, ({ variant }) => variant).map(({ install, variant }) => ({
      install,
      variant,
      lacking: []
    }))
  };
}

// src/rules/unused-grant.ts
var unusedGrantRule = {
  id: "unused-grant",
  summary: "The pull request removes the last use of a grant.",
  docs: {
    reports: "The pull request removes the only code that needed a grant, and no unread code could need it. This rule is off until your config gives it a severity.",
    fix: "Run `rolecall fix --unused`."
  }
};
function unusedGrants(grants) {
  const proven = grants.filter(({ isProven }) => isProven);
  return groupBy(proven, ({ request }) => resourceKey(request)).map((same) => {
    const [{ account, request }] = same;
    const { group, resource } = request;
    const permissions = same.map((each) => permissionOf(each.request));
    const detection = toDetection("unused-grant", {
      cause: [group, resource],
      severity: "note",
      group,
      resource,
      verbs: sortVerbs(permissions.flatMap(({ verbs }) => verbs)),
      title: `${code(account)} no longer needs to ${actionsOn(permissions)}`,
      explanation: `This change removes the last use. ${code("rolecall fix --unused")} takes the grant away.`,
      evidence: same.map(({ grant: grant2 }) => grant2.rule.source),
      occurrences: same.map(({ install, variant }) => ({ install, variant, lacking: [] }))
    });
    return { ...detection, status: "new" };
  });
}

// src/rules/drift.ts
var isBoilerplate = (resource) => /\/(status|finalizers)$/.test(resource) || isHousekeepingResource(resource);
var drift = {
  id: "drift",
  summary: "Two installs grant different things, and the code does not explain why.",
  docs: {
    reports: "A chart, an overlay and a bundle for one program usually copy one role. If only one has a permission, either it is surplus or the code needs it in a way that Rolecall cannot see. This is a note, or a warning in the pull request that causes it.",
    fix: "Decide which install is right. There is no patch.",
    exceptions: "Differences that look deliberate pass: between two overlays, between modes, or behind a value. So do wildcards and scaffolded rules, such as for leader election."
  },
  check({ runs, catalog }) {
    const bound = runs.filter((run) => !isBare(run));
    const differences = groupBy(bound, ({ program }) => program).flatMap(
      (family) => differencesIn(
        family,
        catalog,
        memoize((run) => jobOf(run, runs))
      )
    );
    return groupBy(differences, ({ permission }) => resourceKey(permission)).map(draft2);
  }
};
function jobOf({ variant, workload: { account } }, runs) {
  const tasks = variant.workloads.filter((workload) => workload.account.name === account.name).flatMap((workload) => {
    const own = runs.filter((run) => run.workload === workload);
    const asked = own.flatMap(({ needs }) => needs).filter(({ gate }) => gate?.state !== "off");
    const resources = asked.map(({ resource }) => resource).filter((resource) => !isBoilerplate(resource));
    return own.length > 0 ? resources : workload.containers.map(({ name }) => name);
  });
  return unique(tasks).sort().join();
}
function differencesIn(family, catalog, job) {
  const usual = family.filter((run) => isDefault(run) && openBindings(run).length === 0);
  if (unique(usual.map(({ install }) => install.kind)).length < 2) return [];
  const requirements = /* @__PURE__ */ new Map();
  for (const run of family) for (const { key, permission } of requiredAccessOf(run)) requirements.set(key, permission);
  const asked = new Set([...requirements.values()].map(({ resource, verbs }) => `${resource} ${verbs}`));
  const has = (run, request) => grantsAt(run).some(({ rule }) => ruleCovers({ ...rule, resourceNames: [] }, request));
  const isCandidate = (request) => STANDARD_VERBS.includes(request.verb) && !isBoilerplate(request.resource) && !asked.has(`${request.resource} ${request.verb}`) && catalog.byResource(request.group, request.resource) !== void 0;
  return uniqueBy(usual, (run) => `${run.install.kind} ${job(run)}`).flatMap((having) => {
    const alike = family.filter(({ install }) => install.kind === having.install.kind);
    const siblings = usual.filter((run) => run.install.kind !== having.install.kind && job(run) === job(having));
    return grantsAt(having).filter(({ role }) => !isHousekeepingRole(role)).flatMap((grant2) => expandRule(grant2.rule).flatMap((request) => "url" in request ? [] : { grant: grant2, request })).filter(({ request }) => isCandidate(request) && siblings.some((sibling) => !has(sibling, request))).filter(({ request }) => alike.every((run) => has(run, request))).flatMap(
      ({ grant: grant2, request }) => siblings.filter(({ install }) => !family.some((run) => run.install.kind === install.kind && has(run, request))).filter(({ variant }) => !variant.removedRules?.some((rule) => ruleAllows(rule, request))).map((lacking) => ({ having, lacking, grant: grant2, permission: permissionOf(request) }))
    );
  });
}
function draft2(differences) {
  const [{ permission, lacking }] = differences;
  const { group, resource } = permission;
  const permissions = differences.map((difference) => ({ group, resource, verbs: difference.permission.verbs }));
  return {
    cause: [group, resource],
    severity: "note",
    group,
    resource,
    verbs: sortVerbs(permissions.flatMap(({ verbs }) => verbs)),
    title: `Unlike in another install, ${code(lacking.workload.account.name)} cannot ${actionsOn(permissions)}`,
    explanation: sentences(
      theyDo(
        differences.map(({ having }) => having.install.path),
        "grant",
        "that to the same program"
      ),
      "Rolecall found no code that needs it, so either the grant is surplus or this install is behind."
    ),
    evidence: differences.map(({ grant: grant2 }) => grant2.rule.source ?? grant2.role.source),
    occurrences: groupBy(differences, (difference) => difference.lacking).map((same) => {
      const { install, variant, workload, program } = same[0].lacking;
      const lacking2 = mergePermissions(same.map((it) => it.permission));
      return { install, variant, workload, program, lacking: lacking2, sibling: same[0].having.install };
    })
  };
}

// src/rules/gaps/guesses.ts
function adviceOnProgram(gaps) {
  const [{ run }] = gaps;
  const isRefused = gaps.some(({ use }) => isNeed(use) && use.reason === "refused");
  if (run.matchedBy !== "guess" || isRefused) return void 0;
  return `That ${code(run.workload.name)} runs ${code(run.program)} is a guess. If it does, grant this, or name the program under ${code("workloads")} in the config to get a patch.`;
}
function adviceOnRequests(gaps, [misplaced]) {
  const doubt = gaps.map(doubtAbout).find(Boolean);
  if (!doubt || !misplaced) return doubt;
  const [{ scope: scope2 }] = gaps;
  const where = scope2.in === "namespaces" ? `in namespace ${codeList(scope2.names)}` : "cluster-wide";
  return withPlaceholders(
    `Either grant ${where} what ${code(misplaced.role.name)} grants for this, or keep the operator from asking there.`
  );
}
function doubtAbout(gap) {
  const { use, permission } = gap;
  if (isUrl(permission)) return `Add a rule with ${code("nonResourceURLs")} to a ClusterRole.`;
  if (!isNeed(use)) return void 0;
  if (use.groupUnknown) return `Grant it in the kind's API group, or name that under ${code("kinds")} in the config.`;
  if (!use.orVerbs || isSettled(gap, use.orVerbs)) return void 0;
  return `Grant ${codeList(use.verbs)} if the client at ${lineOf(use.evidence)} is a live one, or ${codeList(use.orVerbs)} if it reads through a cache.`;
}
function isSettled({ run, permission }, orVerbs) {
  const certain = requiredAccessOf(run).filter((other) => resourceKey(other.permission) === resourceKey(permission)).filter(({ use }) => !isNeed(use) || !use.orVerbs).flatMap((other) => other.permission.verbs);
  return [permission.verbs, orVerbs].some((verbs) => verbs.every((verb) => certain.includes(verb)));
}

// src/rules/gaps/lacks.ts
var WIDEST_FIRST = ["cluster", "namespaces", "somewhere"];
var byResource = (gaps) => groupBy(gaps, ({ permission }) => resourceKey(permission));
var isGroupUnknown = ({ use }) => isNeed(use) && use.groupUnknown === true;
function byCause(gaps, wider) {
  const causes = /* @__PURE__ */ new Map();
  for (const same of byResource(gaps)) {
    const [shared, ...others] = unique(same.map(wider));
    const { group, resource } = same[0].permission;
    for (const gap of same) causes.set(gap, shared && others.length === 0 ? [shared] : [group, resource]);
  }
  return groupBy(gaps, (gap) => causes.get(gap)?.join(" ")).map((same) => ({ same, cause: causes.get(same[0]) }));
}
var leading = (gaps) => byResource(gaps)[0] ?? gaps;
function lackOf(gaps, cause) {
  const [{ permission, severity }] = gaps;
  return {
    cause: cause ?? [permission.group, permission.resource],
    severity,
    group: isGroupUnknown(gaps[0]) ? void 0 : permission.group,
    resource: permission.resource,
    verbs: verbsOf(leading(gaps)),
    evidence: evidenceOf(gaps),
    occurrences: grantOccurrences(gaps),
    gaps
  };
}
function grantOccurrences(gaps) {
  return groupBy(gaps, ({ run }) => run).flatMap((ofRun) => {
    const widest = groupBy(ofRun, ({ permission }) => JSON.stringify(permission)).flatMap((same) => {
      const scope2 = WIDEST_FIRST.find((place) => same.some((gap) => gap.scope.in === place));
      return same.filter((gap) => gap.scope.in === scope2);
    });
    return groupBy(widest, ({ scope: scope2 }) => scopeKey(scope2)).map((here) => occurrenceOf(ofRun[0].run, here, grant(here)));
  });
}
function grant(gaps) {
  const permissions = mergePermissions(gaps.map(({ permission }) => permission));
  const [{ scope: scope2 }] = gaps;
  const guess = adviceOnProgram(gaps);
  if (guess) return { type: "manual", advice: guess };
  const grants = gaps.flatMap(misplacedGrants);
  const advice = adviceOnRequests(gaps, grants);
  if (advice) return { type: "manual", advice, scope: scope2 };
  const misplaced = unique(grants.map(({ rule }) => rule));
  return { type: "grant", permissions, scope: scope2, ...misplaced.length > 0 && { misplaced } };
}
function misplacedGrants(gap) {
  const grants = grantsAt(gap.run);
  return holds(grants, gap, SOMEWHERE) ? grants.filter(({ rule }) => gap.isMetBy([rule])) : [];
}
var verbsOf = (gaps) => sortVerbs(gaps.flatMap(({ permission }) => permission.verbs));
function whoCannot(gaps, deed = actionOf) {
  const byProgram = groupBy(gaps, ({ run }) => run.program);
  const byAccount = groupBy(byProgram, ([{ run }]) => run.workload.account.name).map(
    ([first, ...rest]) => [...first, ...rest.flat()]
  );
  return groupBy(byAccount, deed).map((alike) => `${codeList(alike.map(([{ run }]) => run.workload.account.name))} cannot ${deed(alike[0])}`).join(", and ");
}
function actionOf(gaps) {
  if (byResource(gaps).length > 1) return actionsOn(gaps.map(({ permission }) => permission));
  const names = gaps.map(({ permission }) => permission.resourceNames?.[0]);
  const named = names.every((name) => name !== void 0) ? ` named ${eitherOf(unique(names))}` : "";
  return `${eitherOf(verbsOf(gaps))} ${nameOf(gaps[0].permission)}${named}`;
}
var kindOf = ({ use, permission }) => isNeed(use) && use.objectKind ? `${code(use.objectKind)} objects` : nameOf(permission);
function grantedBy(runs, gaps) {
  const lacking = new Set(gaps.map(({ run }) => run.install));
  const requirements = uniqueBy(gaps, ({ key }) => key);
  const holdsAll = (run) => requirements.every(
    (required) => holds(grantsAt(run), required, required.scope.in === "namespaces" ? SOMEWHERE : required.scope)
  );
  const holders = runs.filter(
    (run) => run.program === gaps[0].run.program && isDefault(run) && !lacking.has(run.install) && holdsAll(run)
  );
  return theyDo(
    holders.map(({ install }) => install.path),
    "grant",
    "it"
  );
}

// src/rules/gaps/origins.ts
function originAt(at, [gap], deed = (action) => action) {
  return at && originOf(`${at.path}:${at.line} ${gap.severity}`, gap, deed);
}
function originOf(place, gap, deed = (action) => action) {
  const { program, workload } = gap.run;
  return {
    // One explanation states one condition.
    key: JSON.stringify([place, program, conditionalOn(gap)?.when]),
    titleFor: (lacking) => `${codeList([workload.account.name])} cannot ${deed(actionsOn(lacking))}`
  };
}
var functionOf = ({ path, function: name }) => `${path} ${name}`;
function setUpOf({ callPath }) {
  const step = callPath.slice(1).at(-1);
  return step && functionOf(step);
}
function newControllers(all) {
  const unlisted = all.filter(({ use, permission, run }) => {
    if (!isNeed(use) || use.reason !== "watch" || !permission.verbs.includes("list") || !setUpOf(use)) return false;
    const lineIn = ({ callPath }) => callPath.at(-1)?.line ?? 0;
    const watches = run.needs.filter((need) => need.reason === "watch" && setUpOf(need) === setUpOf(use));
    return watches.every((other) => lineIn(other) >= lineIn(use));
  });
  const setUps = new Map(unlisted.map(({ use }) => [setUpOf(use), use]));
  return ([gap]) => {
    const watch = gap.use.callPath.map((step) => setUps.get(functionOf(step))).findLast(Boolean);
    if (!watch) return void 0;
    const preface = `The role has no rule for the controller that is set up at ${lineOf(watch.evidence)}.`;
    return { ...originOf(`${setUpOf(watch)}`, gap), preface };
  };
}

// src/rules/escalation.ts
var escalation = {
  id: "escalation",
  summary: "The operator creates or binds a role with rules that it does not hold.",
  docs: {
    reports: "The API server refuses a role or binding unless its creator holds every permission in it. To let its pods list EndpointSlices, your operator must be allowed to list them too. Only a wildcard covers a wildcard, and a rule with `resourceNames` does not cover one without.",
    fix: "Grant the operator what it hands out. The patch never adds `escalate`.",
    exceptions: "An account that may `escalate` or `bind` the role passes. So does binding a role that is neither built in nor in the install."
  },
  check: ({ gaps, runs }) => byCause(gaps.filter(isCertainHandout), boundRoleOf).map(({ same, cause }) => {
    const [first] = same;
    const heldIn = unique(misplacedGrants(first).flatMap(({ namespace }) => namespace ?? []));
    return {
      ...lackOf(same, cause),
      origin: originAt(first.use.evidence[0], same, handOut),
      title: whoCannot(same, (own) => handOut(actionOf(own))),
      explanation: sentences(
        !isNeed(first.use) && `${lineOf(first.use.evidence)} ${deedOf(first.use)},`,
        heldIn.length > 0 ? `and the operator holds it only in namespace ${codeList(heldIn)}.` : "and the operator does not hold it.",
        conditionOf(conditionalOn(first)),
        "The API server refuses the write: `attempting to grant RBAC permissions not currently held`.",
        grantedBy(runs, same)
      )
    };
  })
};
var handOut = (action) => `hand out the right to ${action}`;
var isCertainHandout = ({ use, uncertain }) => !isNeed(use) && !uncertain;
var boundRoleOf = ({ use }) => !isNeed(use) && use.type === "binding" ? use.roleRef.name : void 0;
function deedOf(use) {
  if (use.type === "binding")
    return `binds the ${use.roleRef.kind} ${code(use.roleRef.name)}, which has this permission`;
  return `puts this permission into a ${use.roleKinds.length === 1 ? use.roleKinds[0] : "role"} that it creates`;
}

// src/rules/missing-crd.ts
import { posix } from "node:path";
var missingCrd = {
  id: "missing-crd",
  summary: "An install leaves out a CRD that the operator watches.",
  docs: {
    reports: "The operator watches one of your kinds, and the install ships the other CRDs but not this one. Usually a new file was not added to a kustomization.",
    fix: "List the CRD's file in the install.",
    exceptions: "It is fine to ship the CRDs in another install, to let a value turn one off, or to check that the kind is served before watching it. A kind that is only read on demand gives at most a warning."
  },
  check(context) {
    const copies = new Map(groupBy(context.crds, resourceKey).map((same) => [resourceKey(same[0]), same]));
    const cases = context.runs.flatMap((run) => casesOf(run, copies, context));
    return groupBy(cases.sort(bySeverity), ({ crd }) => resourceKey(crd)).map((same) => draft3(same, context));
  }
};
var ships = ({ crds }, wanted) => crds.some(({ group, resource }) => group === wanted.group && resource === wanted.resource);
function casesOf(run, copies, { runs }) {
  const { install, variant } = run;
  if (variant.crds.length === 0) return [];
  return run.needs.filter(({ reason, gate }) => (reason === "watch" || reason === "cached-read") && gate?.kind !== "crd").flatMap((need) => {
    const same = copies.get(resourceKey(need));
    if (!same || ships(variant, same[0]) || belongsToAnother(same[0], run, runs)) return [];
    const shippers = install.variants.filter((other) => ships(other, same[0]));
    const isSwitchedOff = shippers.some((other) => isDefault({ install, variant: other }));
    const crd = isSwitchedOff ? void 0 : amongShipped(same, variant, copies);
    if (!crd) return [];
    const wanted = { key: `crd ${resourceKey(crd)}`, isIn: (other) => ships(other.variant, crd) };
    const { level: severity } = assess(run, need, new OtherVariants(runs, run, need, wanted));
    if (severity === "suppressed") return [];
    return { run, need, crd, severity: need.reason === "watch" ? severity : atMost("warning", severity) };
  });
}
function belongsToAnother(crd, { program }, runs) {
  const siblings = new Set(runs.filter((run) => run.program === program).map(({ install }) => install));
  return runs.some(
    ({ install, variant, needs }) => !siblings.has(install) && ships(variant, crd) && needs.some((need) => resourceKey(need) === resourceKey(crd))
  );
}
function amongShipped(same, { crds }, copies) {
  const folderOf = ({ source }) => source && posix.dirname(source.path);
  const domainOf = ({ group }) => group.slice(group.indexOf(".") + 1);
  const kin = crds.filter((shipped) => domainOf(shipped) === domainOf(same[0]));
  const beside = (others) => same.find((crd) => others.some((other) => folderOf(other) === folderOf(crd)));
  return beside(kin) ?? beside(kin.flatMap((shipped) => copies.get(resourceKey(shipped)) ?? [])) ?? same.find(({ group }) => kin.some((shipped) => shipped.group === group));
}
function draft3(cases, { installs }) {
  const [{ need, crd, severity }] = cases;
  const { group, resource } = crd;
  const lacking = new Set(cases.map(({ run }) => run.install));
  const shippers = installs.filter((install) => !lacking.has(install) && install.variants.some((it) => ships(it, crd)));
  return {
    cause: [group, resource],
    severity,
    group,
    resource,
    title: `The CRD ${nameOf(crd)} is not installed`,
    explanation: sentences(
      `${lineOf(need.evidence)} ${need.reason === "watch" ? "watches" : "reads"} ${code(crd.kind)} objects, and the install ships other CRDs of this repository but not that one.`,
      conditionOf(need.gate),
      `The operator logs ${code(`no matches for kind "${crd.kind}"`)}${need.reason === "watch" ? " and the controller does not start" : ""}.`,
      theyDo(
        shippers.map(({ path }) => path),
        "ship",
        "it"
      )
    ),
    evidence: [...cases.map((found) => found.need.evidence[0]), ...cases.map((found) => found.crd.source)],
    occurrences: groupBy(cases, ({ run }) => run).map(([{ run, crd: crd2 }]) => {
      const { install, variant, workload, program } = run;
      return { install, variant, workload, program, lacking: [], remedy: { type: "list-crd", crd: crd2 } };
    })
  };
}

// src/rules/gaps/cited.ts
var keyOf = ({ run, permission }) => `${run.program} ${resourceKey(permission)} ${permission.verbs}`;
var distanceOf = ({ run }) => isDefault(run) ? 0 : 1 + Object.keys(run.variant.values).length;
function splitByValues(gaps) {
  const shown = groupBy(gaps, ({ run }) => `${run.install.path} ${run.program}`).flatMap((same) => {
    const worst = same.filter(({ severity }) => severity === same[0].severity);
    const [simplest = same[0]] = worst.toSorted((a, b) => distanceOf(a) - distanceOf(b));
    return same.filter(({ run }) => run.variant === simplest.run.variant).map(keyOf);
  });
  const keys = new Set(shown);
  const [first = gaps[0], ...cited] = gaps.filter((gap) => keys.has(keyOf(gap)));
  const [other, ...others] = gaps.filter((gap) => !keys.has(keyOf(gap)));
  return {
    cited: [first, ...cited],
    rest: other && `With other values it cannot ${actionOf([other, ...others])} either.`
  };
}

// src/rules/gaps/reasons.ts
var MAX_REASONS = 3;
var CALLS = {
  get: "reads",
  list: "lists",
  watch: "watches",
  create: "creates",
  update: "updates",
  patch: "patches",
  delete: "deletes",
  deletecollection: "bulk-deletes"
};
var conjunction = new Intl.ListFormat("en-GB", { type: "conjunction" });
function whatItDoes(deed, objects = kindOf(deed[0])) {
  const [{ use: need }] = deed;
  const verbs = verbsOf(deed);
  const calls = verbs.flatMap((verb) => CALLS[verb] ?? []);
  const isPlain = calls.length === verbs.length && !need.resource.includes("/");
  const requirements = `asks to ${codeList(verbs)} ${nameOf(need)}`;
  const reasons = {
    watch: `watches ${objects}, which takes \`list\` and \`watch\``,
    "cached-read": `reads ${objects} through the manager's cache, which lists and watches them`,
    call: isPlain ? `${conjunction.format(calls)} ${objects}` : requirements,
    "leader-election": `turns on leader election, which keeps its lock in ${nameOf(need)}`,
    event: need.group ? `records events through the ${code(need.group)} API, which a rule for the core group does not cover` : "records events, and patches those that repeat",
    "metrics-auth": "protects the metrics endpoint by asking the API server about each scraper's token and access",
    "owner-reference": "sets an owner reference",
    declared: `declares that it ${requirements}`,
    refused: `was refused when it tried to ${codeList(verbs)} ${nameOf(need)}`
  };
  return `${lineOf(need.evidence)} ${reasons[need.reason]}`;
}
function whatFollows({ reason, tolerated }, lacking) {
  if (tolerated) return "The code expects a refusal and carries on without it.";
  const unlisted = (effect) => lacking.includes("list") ? `Without \`list\` the operator logs \`failed to list\` and ${effect}.` : "With `list` alone the operator logs `Failed to watch` and works from stale data.";
  const effects = {
    watch: unlisted("its cache never syncs, so the controller does not start"),
    "cached-read": unlisted("the read hangs"),
    "leader-election": "The operator never becomes the leader, so no controller starts.",
    event: "The operator logs `Server rejected event` and the event is lost.",
    "metrics-auth": "Every scrape fails.",
    "owner-reference": "Clusters that enforce owner-reference permissions, such as OpenShift, refuse the write."
  };
  return effects[reason];
}
function doubtAbout2({ groupUnknown, pluralGuessed, resource }) {
  if (groupUnknown) return "The kind's API group is not known, so a rule in any group would have been accepted.";
  if (pluralGuessed) return `No CRD confirms that the plural is ${code(resource)}.`;
  return void 0;
}
function reasonsFor(gaps) {
  const told = uniqueBy(gaps, ({ run: run2, permission }) => `${run2.program} ${permission.verbs}`).flatMap(
    (gap) => isNeed(gap.use) ? { ...gap, use: gap.use } : []
  );
  const [first, ...others] = groupBy(told, ({ use: use2 }) => `${lineOf(use2.evidence)} ${use2.reason}`).slice(0, MAX_REASONS);
  if (!first) return "";
  const [{ use, run }] = first;
  const gate = conditionalOn(first[0]);
  const briefly = groupBy(others, ([gap]) => conditionalOn(gap)?.when).map((alike) => {
    const when = conditionalOn(alike[0][0])?.when;
    const deeds = alike.map((deed) => whatItDoes(deed, "them")).join(", and ");
    return `${deeds}${when && when !== gate?.when ? ` when ${when}` : ""}.`;
  });
  return sentences(
    `${whatItDoes(first)}.`,
    conditionOf(gate),
    whatFollows(use, verbsOf(gaps.filter((gap) => gap.run.program === run.program))),
    ...briefly,
    doubtAbout2(use),
    pastTheCache(gaps)
  );
}
function pastTheCache(gaps) {
  const forInformer = gaps.filter(({ permission }) => permission.verbs.includes("watch"));
  return forInformer.length > 0 && forInformer.every(({ use }) => isNeed(use) && use.reason === "cached-read") && "If you read with `mgr.GetAPIReader()` instead, a Get needs only `get` and a List only `list`.";
}

// src/rules/missing-permission.ts
var missingPermission = {
  id: "missing-permission",
  summary: "The code needs a verb that the workload's account lacks.",
  docs: {
    reports: "A call, watch or library needs a verb that none of the service account's roles grant. Two cases often surprise: a `Get` through controller-runtime's cache needs `list` and `watch`, and a rule for `pods` does not cover `pods/log`.",
    fix: "Add the verbs. There is no patch if the API group, verb or program is a guess.",
    exceptions: "Nothing is reported if an aggregated role or one from outside the install might grant it, or if a rule's `resourceNames` might match. If a read may be cached or live, either set of verbs passes."
  },
  check({ gaps, runs }) {
    const needs = gaps.filter(({ use, uncertain }) => isNeed(use) && !uncertain);
    const newControllerOf = newControllers(needs);
    return byCause(needs, featureOf).map(({ same, cause }) => {
      const { cited, rest } = splitByValues(same);
      return {
        ...lackOf(same, cause),
        origin: newControllerOf(same) ?? originAt(same[0].use.evidence[0], same),
        title: whoCannot(cited),
        explanation: sentences(reasonsFor(cited), rest, grantedBy(runs, same))
      };
    });
  }
};
var featureOf = ({ use }) => isNeed(use) && use.reason === "metrics-auth" ? use.reason : void 0;

// src/rules/missing-service-account.ts
var missingServiceAccount = {
  id: "missing-service-account",
  summary: "The operator starts pods under an account that won't exist in their namespace.",
  docs: {
    reports: "The operator starts pods with a fixed `serviceAccountName`, and nothing creates that account in their namespace. This is an error if the install ships it in another namespace. If it ships none, it is a warning, since users may create it.",
    fix: "Have the operator create the account beside the pods, or take its name from the custom resource. There is no patch."
  },
  check({ runs }) {
    const cases = runs.flatMap((run) => run.podAccounts.flatMap((account) => caseOf(run, account, runs) ?? []));
    return groupBy(cases.sort(bySeverity), ({ account }) => account.name).map(draft4);
  }
};
var homesOf = ({ accounts }, { name }) => accounts.filter((account) => account.name === name).map(({ namespace }) => namespace);
function exists(variant, account) {
  const homes = homesOf(variant, account);
  const { scope: scope2 } = account;
  if (scope2.in === "somewhere") return homes.length > 0;
  return scope2.in === "namespaces" && scope2.names.every((namespace) => homes.includes(namespace));
}
function caseOf(run, account, runs) {
  const { install, variant } = run;
  if (account.name === "default" || exists(variant, account)) return void 0;
  const isShipped = homesOf(variant, account).length > 0;
  if (!isShipped && install.variants.some((other) => homesOf(other, account).length > 0)) return void 0;
  const key = `account ${account.name} ${scopeKey(account.scope)}`;
  const wanted = { key, isIn: (other) => exists(other.variant, account) };
  const { level } = assess(run, account, new OtherVariants(runs, run, account, wanted));
  return level === "suppressed" ? void 0 : { run, account, severity: isShipped ? level : atMost("warning", level) };
}
function draft4(cases) {
  const [{ run, account, severity }] = cases;
  const { name, scope: scope2 } = account;
  const homes = homesOf(run.variant, account);
  const places = {
    cluster: " in any namespace",
    namespaces: ` in ${codeList(scope2.in === "namespaces" ? scope2.names : [])}`,
    somewhere: ""
  };
  return {
    cause: [name],
    severity,
    title: `The operator's pods lack their service account ${code(name)}`,
    explanation: sentences(
      `${lineOf(account.evidence)} starts pods under it${places[scope2.in]}, and the operator does not create it.`,
      homes.length > 0 ? `The install creates it only in ${codeList(homes)}.` : "Neither does the install.",
      conditionOf(account.gate),
      "Unless someone else creates it, the pods are refused: `error looking up service account`."
    ),
    evidence: cases.flatMap((found) => found.account.evidence),
    occurrences: groupBy(cases, (found) => found.run).map(([{ run: run2 }]) => {
      const { install, variant, workload, program } = run2;
      return { install, variant, workload, program, lacking: [] };
    })
  };
}

// src/rules/gaps/misplaced-role.ts
var MIN_RESOURCES = 3;
function ofMisplacedRoles(gaps) {
  const misses = gaps.flatMap((gap) => misplacedGrants(gap).map(({ role }) => ({ gap, role })));
  const explained = groupBy(misses, ({ role }) => role).flatMap((ofRole) => groupBy(ofRole, ({ gap }) => gap.scope.in)).filter((alike) => isMostlyInVain(alike[0].role, [alike[0].gap, ...alike.map(({ gap }) => gap)])).flat();
  return new Map(explained.map(({ gap }) => [gap, gap.scope.in]));
}
function isMostlyInVain(role, failed) {
  const written = role.rules.flatMap(({ resources }) => resources);
  if (isHousekeepingRole(role)) return false;
  if (workIn(written) < MIN_RESOURCES && !written.includes("*")) return false;
  const [{ run }] = failed;
  const grants = grantsAt(run).filter((grant2) => grant2.role === role);
  const served = requiredAccessOf(run).filter(
    (required) => required.scope.in !== "somewhere" && holds(grants, required)
  );
  const telling = failed.filter(({ scope: scope2 }) => scope2.in !== "cluster" || scope2.why === "all-namespaces");
  return workIn(telling.map(resourceOf)) > workIn(served.map(resourceOf));
}
var resourceOf = ({ permission }) => permission.resource;
var workIn = (resources) => unique(resources.filter((name) => !isHousekeepingResource(name)).map((name) => name.split("/")[0])).length;

// src/rules/scope.ts
var scope = {
  id: "scope",
  summary: "A permission is granted, but not where it is needed.",
  docs: {
    reports: "A RoleBinding grants in its own namespace only. That is not enough for a cluster-scoped kind, for work in another namespace, or for a cache that watches all namespaces, even if the `Get` names one.",
    fix: "Grant the verbs where they are needed, or limit the cache to the namespaces that the role covers.",
    exceptions: "If the code does not show where a request goes, any namespace passes."
  },
  check({ gaps, runs }) {
    const needs = gaps.filter(({ use, uncertain }) => isNeed(use) && !uncertain);
    const causes = new Map(groupBy(needs, ({ run }) => run).flatMap(causesIn));
    const misplaced = needs.filter((gap) => causes.has(gap));
    return groupBy(misplaced, (gap) => causes.get(gap)?.join(" ")).map(
      (same) => draft5(same, causes.get(same[0]), runs)
    );
  }
};
var isMisplaced = (gap) => misplacedGrants(gap).length > 0;
function causesIn(ofRun) {
  const places = ofMisplacedRoles(ofRun);
  return byResource(ofRun).filter((same) => same.some(isMisplaced)).flatMap((same) => {
    const [place] = same.flatMap((gap) => places.get(gap) ?? []);
    const { group, resource } = same[0].permission;
    return same.map((gap) => [gap, place ? [`role for ${place}`] : [group, resource]]);
  });
}
function draft5(gaps, cause, runs) {
  const gap = gaps.find(isMisplaced) ?? gaps[0];
  const grants = misplacedGrants(gap);
  const namespaces = unique(grants.flatMap(({ namespace }) => namespace ?? []));
  const roles = unique(grants.map(({ role }) => role.name));
  const lack = lackOf(gaps, cause);
  const { scope: scope2 } = gap;
  const elsewhere = scope2.in === "namespaces" ? scope2.names.filter((name) => !namespaces.includes(name)) : [];
  const why = scope2.in === "namespaces" ? `the requests go to ${codeList(elsewhere)}` : scope2.in === "cluster" && scope2.why === "cluster-scoped" ? `${nameOf(gap.permission)} belong to no namespace, so it takes a ClusterRoleBinding` : "the operator works in all namespaces, which takes a ClusterRoleBinding";
  const where = elsewhere.length > 0 ? `in namespace ${codeList(elsewhere)}` : "cluster-wide";
  const isWholeRole = byResource(gaps).length > 1;
  const sources = grants.map(({ role, rule }) => isWholeRole ? role.source : rule.source);
  return {
    ...lack,
    origin: originAt(sources[0], gaps, (action) => `${action} ${where}`),
    title: whoCannot(gaps, (own) => `${actionOf(own)} ${where}`),
    explanation: sentences(
      `${isWholeRole ? "The role" : "The grant in"} ${code(roles[0] ?? "")} holds only in namespace ${codeList(namespaces)}, but ${why}.`,
      reasonsFor(leading(gaps)),
      grantedBy(runs, gaps)
    ),
    evidence: isWholeRole ? [lack.evidence[0], ...sources, ...lack.evidence] : [...lack.evidence, ...sources]
  };
}

// src/rules/bindings/hooks.ts
function earlyHooks({ installs, runs }) {
  const cases = installs.flatMap(renderedWorkloadsOf).flatMap((rendered) => rendered.workload.absent && !excuseOf(rendered) ? caseOf2(rendered, runs) ?? [] : []);
  return groupBy(cases.sort(bySeverity), ({ cause }) => cause.join()).map((same) => ({
    ...same[0],
    occurrences: same.flatMap(({ occurrences }) => occurrences)
  }));
}
function caseOf2(rendered, runs) {
  const { install, variant, workload } = rendered;
  const { absent = [] } = workload;
  const [first] = absent;
  const isThere = (object) => !absent.some(({ kind, name }) => kind === object.kind && name === object.name);
  const granted = grantsAt(rendered);
  const present = granted.filter(({ binding, role }) => isThere(binding) && isThere(role));
  const own = runs.filter((run) => run.workload === workload);
  const unmet = own.flatMap(
    (run) => requiredAccessOf(run).filter((required) => holds(granted, required) && !holds(present, required)).flatMap(({ key, use, permission }) => {
      const { level } = assess(
        run,
        use,
        new OtherVariants(runs, run, use, { key: `in time ${key}`, isIn: () => false })
      );
      return level === "suppressed" ? [] : { severity: level, permission };
    })
  );
  const hasNoAccount = first?.kind === "ServiceAccount";
  const isUnread = present.length === 0 && (own.length === 0 || own.some(({ mayAskMore, unread }) => mayAskMore || unread.length > 0));
  if (!first || !(hasNoAccount || isUnread || unmet.length > 0)) return void 0;
  return {
    cause: ["hook", workload.containers[0]?.name ?? "", first.event],
    severity: hasNoAccount ? "error" : severityOfFault(unmet, isUnread),
    title: `The hook ${code(workload.name)} runs without its ${first.kind} ${code(first.name)}`,
    explanation: sentences(
      `At ${code(first.event)}, Helm ${first.event === "post-delete" ? "has already deleted" : "has not yet created, or has deleted,"} it, so ${hasNoAccount ? "the hook's pod is never started" : "the hook's requests are refused"}.`,
      `Make the account, its bindings and their roles hooks of that event too, with a lower ${code("helm.sh/hook-weight")}.`
    ),
    evidence: [...absent.map(({ source }) => source), workload.source],
    occurrences: [{ install, variant, workload, lacking: unmet.map(({ permission }) => permission) }]
  };
}

// src/rules/bindings/repair.ts
var titleOf = ({ kind, name }) => `${kind} ${code(name)}`;

// src/rules/bindings/repairs.ts
var import_fastest_levenshtein2 = __toESM(require_mod(), 1);

// src/rules/bindings/fit.ts
var countParents = (resources) => unique(resources.map((resource) => resource.split("/")[0])).length;
var countResources = (gaps) => countParents(gaps.map(({ permission }) => permission.resource));
var resourcesMet = (grants, gaps) => countResources(gaps.filter((gap) => holds(grants, gap)));
var meetsMost = (grants, gaps) => resourcesMet(grants, gaps) * 2 >= countResources(gaps);
function fills(grants, gaps, bare) {
  const met = resourcesMet(grants, gaps);
  const written = grants.flatMap(({ rule }) => rule.resources);
  const isAboutThem = !written.includes("*") && met * 2 > countParents(written);
  return met > 0 && (isAboutThem || bare && meetsMost(grants, gaps));
}

// src/rules/bindings/stray-subjects.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var BEYOND_CHANCE = 3;
function straySubjects(rendered, gaps) {
  const { account } = rendered.workload;
  const needs = gaps.filter(({ use }) => isNeed(use));
  const byAccount = groupBy(straysOf(rendered), ({ named }) => `${named.namespace}/${named.name}`);
  const met = (same) => resourcesMet(grantsOfAll(rendered, same), needs);
  const [best] = byAccount.filter((same) => mayBeMeant(rendered, same, needs)).sort((a, b) => met(b) - met(a));
  const isMeant = (stray) => stray.named.name === account.name || stray.named.name === best?.[0].named.name || isUsuallyOwn(rendered, stray.binding);
  return byAccount.flat().filter(isMeant).map((stray) => repairOf(rendered, stray));
}
function straysOf(rendered) {
  const { variant, workload } = rendered;
  const { account } = workload;
  const own = bindingsOf(variant, account);
  const isTaken = (named) => variant.workloads.some((other) => isSame(other.account, named)) || isDefined(rendered, named) && isDefined(rendered, account);
  return variant.bindings.filter((binding) => !own.includes(binding)).flatMap(
    (binding) => binding.subjects.map((subject) => ({ binding, subject, named: accountOf(subject, binding, account) }))
  ).filter(({ subject, named }) => subject.kind === "ServiceAccount" && !isTaken(named));
}
function mayBeMeant(rendered, same, needs) {
  const [{ named }] = same;
  const { account } = rendered.workload;
  const grants = grantsOfAll(rendered, same);
  const isOperands = needs[0]?.run.podAccounts.some(({ name }) => name === named.name);
  if (isOperands || !fills(grants, needs, isBare(rendered))) return false;
  const isNearby = named.namespace === account.namespace;
  if (isDefined(rendered, named)) return isNearby && isBare(rendered);
  if (resembles(named.name, account.name)) return true;
  if (named.namespace === SCAFFOLDED && !isNearby) return true;
  if (isBare(rendered)) return isNearby || meetsMost(grants, needs);
  return isNearby && (named.name === "default" || resourcesMet(grants, needs) >= BEYOND_CHANCE);
}
function resembles(a, b) {
  const words = Math.min(a.split("-").length, b.split("-").length);
  const ending = (name) => name.split("-").slice(-words).join("-");
  return (0, import_fastest_levenshtein.distance)(ending(a), ending(b)) <= Math.min(2, ending(a).length / 4);
}
function repairOf({ variant, workload: { account } }, { binding, subject, named }) {
  const fault = named.name === account.name ? "namespace" : "name";
  const titleOfAccount = ({ name, namespace }) => code(name) + (named.namespace === account.namespace ? "" : ` in namespace ${code(namespace)}`);
  return {
    fault,
    told: fault === "namespace" ? `${titleOf(binding)} names the account in namespace ${code(named.namespace)}, but it is in ${code(account.namespace)}.` : `${titleOf(binding)} names ${titleOfAccount(named)}, but the workload runs as ${titleOfAccount(account)}.`,
    at: subject.source ?? binding.source,
    grants: grantsThrough(variant, binding),
    // Binding `default` would hand the role to every pod in the namespace; it is the workload that is wrong.
    remedy: fault === "name" && account.name === "default" ? void 0 : { type: "rebind", binding, wrong: fault }
  };
}
var grantsOfAll = ({ variant }, strays) => strays.flatMap(({ binding }) => grantsThrough(variant, binding));
var isDefined = ({ variant }, wanted) => variant.accounts.some((defined) => isSame(defined, wanted));
function isUsuallyOwn(rendered, { kind, name }) {
  const usual = inDefaultVariant(rendered);
  const same = usual?.variant.bindings.find((binding) => binding.kind === kind && binding.name === name);
  if (!usual || !same) return false;
  const { account } = usual.workload;
  return bindingsOf(usual.variant, account).includes(same) || same.subjects.some((one) => one.name === account.name);
}
var accountOf = ({ name, namespace }, binding, own) => ({
  name,
  namespace: namespace || binding.namespace || own.namespace
});
var isSame = (a, b) => a.name === b.name && a.namespace === b.namespace;

// src/rules/bindings/repairs.ts
function repairsFor(rendered, gaps) {
  const found = [...refusedBindings(rendered), ...straySubjects(rendered, gaps), ...wrongRoles(rendered, gaps)];
  const gained = found.flatMap(({ grants }) => grants);
  return [
    ...found,
    ...idleRoles(rendered, found.length > 0 ? gaps.filter((gap) => !holds(gained, gap)) : gaps, gained)
  ];
}
function refusedBindings({ install, variant, workload }) {
  return bindingsOf(variant, workload.account).flatMap((binding) => {
    const subject = refusedSubject(install, binding);
    if (!subject) return [];
    return {
      fault: "namespace",
      told: `${titleOf(binding)} gives ${code(subject.name)} no namespace, and the API server refuses such a binding.`,
      at: subject.source ?? binding.source,
      grants: grantsThrough(variant, binding),
      remedy: { type: "rebind", binding, wrong: "namespace" },
      isRefused: true
    };
  });
}
function wrongRoles(rendered, gaps) {
  const { variant, workload } = rendered;
  return bindingsOf(variant, workload.account).filter((binding) => !findRole(variant, binding.roleRef, binding.namespace)).flatMap((binding) => {
    const { kind, name, source } = binding.roleRef;
    const grantsOfRole = (role2) => role2.rules.map((rule) => ({ rule, namespace: binding.namespace, role: role2, binding }));
    const idle = unboundRoles(variant);
    const role = idle.find((role2) => role2.name === name) ?? idle.find((role2) => (0, import_fastest_levenshtein2.distance)(role2.name, name) <= 2) ?? idle.find((role2) => fills(grantsOfRole(role2), gaps, true));
    if (!role) return [];
    const isElsewhere = role.name === name && role.kind === kind;
    return {
      fault: "role",
      told: isElsewhere ? `${titleOf(binding)} is in namespace ${code(binding.namespace ?? "")}, but its Role is in ${code(role.namespace ?? "")}.` : `${titleOf(binding)} refers to a ${kind} ${code(name)} that is not there, while ${titleOf(role)} has no binding.`,
      at: source ?? binding.source,
      grants: grantsOfRole(role),
      remedy: isElsewhere ? void 0 : { type: "rebind", binding, wrong: "role" }
    };
  });
}
function idleRoles(rendered, gaps, gained) {
  if (gaps.length === 0) return [];
  const forOperands = gaps[0]?.run.createdRules.flatMap((use) => use.type === "binding" ? use.roleRef.name : []) ?? [];
  return unboundRoles(rendered.variant).filter((role) => !forOperands.includes(role.name)).filter((role) => !gained.some((grant2) => grant2.role === role)).flatMap((role) => {
    const roleRef = { kind: role.kind, name: role.name };
    const binding = {
      kind: `${role.kind}Binding`,
      name: role.name,
      namespace: role.namespace,
      roleRef,
      subjects: []
    };
    const grants = grantsThrough(rendered.variant, binding);
    if (!fills(grants, gaps, isBare(rendered))) return [];
    const remedy = { type: "bind", role: { ...roleRef, source: role.source } };
    return {
      fault: "no-binding",
      told: `${titleOf(role)} has what it needs, but no binding.`,
      at: role.source,
      grants,
      remedy
    };
  });
}

// src/rules/unbound.ts
var MAX_TOLD = 2;
var MAX_NEED_LINES = 2;
var unbound = {
  id: "unbound",
  summary: "A binding misses the workload's account, its namespace, or its role.",
  docs: {
    reports: "The role is right, but does not reach the workload. Often the binding hard-codes a namespace or account name that users can change. It may also be missing, have the wrong `roleRef`, or not exist yet when a Helm hook runs.",
    fix: "Correct the subject or `roleRef`, or add the binding.",
    exceptions: "Roles that are meant for people or other workloads, or that the operator binds itself, are not reported. Nor are placeholder namespaces such as `system` or `$NAMESPACE`. If the workload's code was not read, this is a warning."
  },
  check(context) {
    const gapsByVariant = new Map(
      groupBy(context.gaps, ({ run }) => run.variant).map((gaps) => [gaps[0].run.variant, gaps])
    );
    const cases = context.installs.flatMap(renderedWorkloadsOf).filter((rendered) => !excuseOf(rendered)).flatMap((rendered) => {
      const gaps = gapsByVariant.get(rendered.variant)?.filter(({ run }) => run.workload === rendered.workload) ?? [];
      return caseOf3(rendered, gaps, context) ?? [];
    });
    return groupBy(cases.sort(bySeverity), (found) => causeOf(found).join()).map(draft6).concat(earlyHooks(context));
  }
};
function caseOf3(rendered, gaps, { runs }) {
  const [first, ...others] = repairsFor(rendered, gaps);
  if (!first) return gaps.length > 0 ? roleless(rendered, gaps) : void 0;
  const repairs = [first, ...others];
  const meant = repairs.flatMap(({ grants }) => grants);
  const repaired = [...grantsAt(rendered), ...meant];
  const isCutOff = !isDefault(rendered) && isBare(rendered);
  const unmet = gaps.filter((gap) => isCutOff || holds(repaired, gap) || holds(meant, gap, SOMEWHERE));
  const isKnown = runs.some(
    ({ variant, workload }) => variant === rendered.variant && workload.account.name === rendered.workload.account.name
  );
  if (isKnown && !runs.some(({ workload }) => workload === rendered.workload)) return void 0;
  const mayAskMore = runs.some((run) => run.workload === rendered.workload && run.mayAskMore);
  const severity = repairs.some(({ isRefused }) => isRefused) ? "error" : severityOfFault(unmet, !isKnown || mayAskMore);
  return { rendered, repairs, gaps: unmet, severity };
}
function roleless(rendered, gaps) {
  const [dangling] = danglingBindings(rendered);
  if (dangling ? !isBare(rendered) : bindingsOf(rendered.variant, rendered.workload.account).length > 0)
    return void 0;
  const repair = dangling ? {
    fault: "role",
    told: `${titleOf(dangling)} refers to ${titleOf(dangling.roleRef)}, which the install does not have.`,
    at: dangling.roleRef.source ?? dangling.source,
    grants: []
  } : { fault: "no-binding", told: "No binding names the account.", grants: [] };
  return { rendered, repairs: [repair], gaps, severity: severityOfFault(gaps, false) };
}
function causeOf({ rendered, repairs }) {
  return [repairs[0].fault, (inDefaultVariant(rendered) ?? rendered).workload.containers[0]?.name ?? ""];
}
function draft6(cases) {
  const [{ rendered, repairs, gaps, severity }] = cases;
  const { account, accountSource, source } = rendered.workload;
  const told = unique(repairs.map((repair) => repair.told));
  const roles = repairs.length > 1 ? "roles" : "role";
  return {
    cause: causeOf(cases[0]),
    // Workloads that share an account are let down by the same line.
    origin: { key: JSON.stringify([repairs[0].at, account.name]) },
    severity,
    title: `${code(account.name)} is not bound to ${repairs[0].grants.length > 0 ? `its ${roles}` : "a role that it needs"}`,
    explanation: sentences(
      ...told.slice(0, MAX_TOLD),
      told.length > MAX_TOLD && `The same goes for ${told.length - MAX_TOLD} more.`,
      gaps.length > 0 ? `So the operator cannot ${actionsOn(gaps.map(({ permission }) => permission))}.` : "So the workload runs without those permissions."
    ),
    evidence: [
      ...cases.flatMap((found) => found.repairs.map(({ at }) => at)),
      accountSource ?? source,
      ...evidenceOf(gaps).slice(0, MAX_NEED_LINES)
    ],
    occurrences: cases.flatMap(
      (found) => found.repairs.map(({ remedy }) => occurrenceOf(found.rendered, found.gaps, remedy))
    ),
    gaps: cases.flatMap((found) => found.gaps)
  };
}

// src/rules/spelling/mistakes.ts
function findMistakes(context, correct) {
  const known = /* @__PURE__ */ new Map();
  const correctionsOf = (rule) => cached(known, `${rule.apiGroups}|${rule.resources}|${rule.verbs}|${rule.resourceNames}`, () => correct(rule));
  const mistakes = context.installs.flatMap(
    (install) => install.variants.flatMap((variant) => {
      const gaps = context.gaps.filter(({ run, uncertain }) => run.variant === variant && !uncertain);
      return variant.roles.flatMap(
        (role) => role.rules.flatMap(
          (rule) => groupBy(correctionsOf(rule), ({ word }) => word).flatMap(
            (options) => choose(options, { install, variant, role, rule }, gaps)
          )
        )
      );
    })
  );
  return groupBy(mistakes.sort(bySeverity), ({ correction }) => correction.cause.join());
}
function choose(options, place, open) {
  const tried = options.map((correction) => ({ correction, gaps: metBy(correction, place.rule, open) }));
  const best = tried.find(({ gaps }) => gaps.length > 0) ?? tried.find(({ correction }) => correction.alone);
  if (!best) return [];
  const mayMatter = best.correction.alone === "warning" && isLoss(best.correction, place);
  return [{ ...place, ...best, severity: severityOfFault(best.gaps, mayMatter) }];
}
function metBy({ meant }, rule, gaps) {
  return groupBy(gaps, ({ run }) => run).flatMap((ofRun) => {
    const corrected = grantsAt(ofRun[0].run).flatMap((grant2) => grant2.rule === rule ? { ...grant2, rule: meant } : []);
    return corrected.length > 0 ? ofRun.filter((gap) => holds(corrected, gap)) : [];
  });
}
function isLoss({ meant }, { install, variant, rule }) {
  return variant.workloads.some((workload) => {
    const held = grantsAt({ install, variant, workload }).map((grant2) => grant2.rule);
    return held.includes(rule) && uncovered(held, [meant]).length > 0;
  });
}
function draftOf(mistakes) {
  const gaps = mistakes.flatMap((mistake) => mistake.gaps);
  return {
    cause: mistakes[0].correction.cause,
    severity: mistakes[0].severity,
    evidence: [...mistakes.map(({ rule, role }) => rule.source ?? role.source), ...evidenceOf(gaps)],
    occurrences: mistakes.flatMap(occurrencesOf),
    gaps
  };
}
function occurrencesOf({ install, variant, rule, correction, gaps }) {
  const remedy = correction.respell && { type: "respell", rule, ...correction.respell };
  if (gaps.length === 0) return [{ install, variant, lacking: [], remedy }];
  if (!remedy) return grantOccurrences(gaps);
  return groupBy(gaps, ({ run }) => run).map((ofRun) => occurrenceOf(ofRun[0].run, ofRun, remedy));
}
function consequenceOf(mistakes) {
  const gaps = mistakes.flatMap((mistake) => mistake.gaps);
  const [first] = gaps;
  if (!first) return "Rolecall found no code that depends on it.";
  const { evidence } = first.use;
  const gate = conditionalOn(first);
  const needer = evidence.length > 0 ? lineOf(evidence) : "it";
  return `So ${whoCannot(gaps)}, which ${needer} needs${gate ? ` when ${gate.when}` : ""}.`;
}

// src/rules/spelling/similar.ts
var import_fastest_levenshtein3 = __toESM(require_mod(), 1);
function isSlip(written, meant) {
  if (Math.abs(written.length - meant.length) > 2 || meant.length < 4) return false;
  if ((0, import_fastest_levenshtein3.distance)(written, meant) <= (meant.length < 10 ? 1 : 2)) return true;
  const at = [...meant].findIndex((letter, index) => letter !== written[index]);
  return at >= 0 && written === meant.slice(0, at) + meant.charAt(at + 1) + meant.charAt(at) + meant.slice(at + 2);
}
function abbreviates(short, long) {
  const tail = short.slice(-Math.ceil(short.length / 2));
  if (short.length < 8 || short[0] !== long[0] || !long.endsWith(tail) || long.endsWith(short)) return false;
  let matched = 0;
  for (const letter of long) if (letter === short[matched]) matched++;
  return matched === short.length;
}

// src/rules/spelling/resources.ts
var COMMON_SUBRESOURCES = ["status", "finalizers", "scale"];
function speller(catalog, needed) {
  const unserved = Object.entries(AUTHORIZATION_ONLY).flatMap(
    ([group, resources]) => resources.map((resource) => ({ group, resource }))
  );
  const words = [...catalog.kinds, ...unserved, ...needed];
  const byGroup = new Map(groupBy(words, ({ group }) => group).map((same) => [same[0].group, same]));
  const groupsFrom = (origin) => new Set(catalog.kinds.filter((k) => k.origin === origin).map((k) => k.group));
  const builtIn = groupsFrom("built-in");
  const own = groupsFrom("repository");
  const wordsIn = (group) => group === "*" ? words : byGroup.get(group) ?? [];
  const find = (group, resource) => wordsIn(group).find((word) => word.resource === resource);
  function inRule({ apiGroups }, resource) {
    const [parent = "", ...rest] = resource.split("/");
    if (parent === "*" || apiGroups.some((group) => find(group, resource))) return [];
    const homes = apiGroups.flatMap((group) => find(group, parent) ?? []);
    if (homes.length > 0) return homes.slice(0, 1).flatMap((home) => subresourceSlips(home, apiGroups, rest.join("/")));
    const found = (group, word, certainty) => ({
      written: { group, resource },
      meant: { group: group === "*" ? group : word.group, resource: [word.resource, ...rest].join("/") },
      certainty: word.guessed ? "unsure" : certainty
    });
    const elsewhere = words.filter((word) => word.resource === parent);
    return apiGroups.flatMap((group) => [
      ...elsewhere.filter((word) => !byGroup.has(group) && isNearGroup(group, word.group)).map((word) => found(group, word, "sure")),
      ...elsewhere.filter((word) => !byGroup.has(group) && own.has(word.group) && word.group.endsWith(`.${group}`)).map((word) => found(group, word, "sure")),
      ...wordsIn(group).filter((word) => isOtherForm(parent, word)).map((word) => found(group, word, group === "*" ? "unsure" : "sure")),
      ...wordsIn(group).filter((word) => elsewhere.length === 0 && isSlip(parent.toLowerCase(), word.resource)).map((word) => found(group, word, builtIn.has(group) || own.has(group) ? "sure" : "unsure")),
      ...wordsIn(group).filter((word) => abbreviates(word.resource, parent)).map((word) => found(group, word, "unsure")),
      ...elsewhere.filter(() => builtIn.has(group)).map((word) => found(group, word, builtIn.has(word.group) ? "harmless" : "unsure"))
    ]);
  }
  function subresourceSlips(home, apiGroups, written) {
    const known = unique([...home.subresources ?? [], ...COMMON_SUBRESOURCES]);
    if (known.includes(written)) return [];
    const group = apiGroups.includes(home.group) ? home.group : "*";
    const isNear = (name) => [`${name}s`, `${name}es`].includes(written) || isSlip(written.toLowerCase(), name);
    return known.filter((name) => written === "*" || isNear(name)).map((name) => ({
      written: { group, resource: `${home.resource}/${written}` },
      meant: { group, resource: `${home.resource}/${name}` },
      certainty: written === "*" ? "unsure" : "sure"
    }));
  }
  return (rule) => rule.resources.flatMap((resource) => inRule(rule, resource));
}
function isOtherForm(written, { kind, resource }) {
  const singular = kind?.toLowerCase() ?? resource.replace(/s$/, "");
  return [resource, singular, `${singular}s`, `${singular}es`].includes(written.toLowerCase());
}
function isNearGroup(written, meant) {
  const bare = written.toLowerCase().replace(/(^|\/)v\d+((alpha|beta)\d+)?$/, "");
  if (meant === "") return ["", "core", "core.k8s.io"].includes(bare);
  if (bare === meant || bare === `${meant}.k8s.io` || bare !== "" && meant.startsWith(`${bare}.`) && !/\.(io|com|dev|org|sh)$/.test(bare))
    return true;
  return bare.includes("x-k8s") === meant.includes("x-k8s") && isSlip(bare, meant);
}

// src/rules/unknown-resource.ts
var ALONE = { sure: "warning", harmless: "note", unsure: void 0 };
var unknownResource = {
  id: "unknown-resource",
  summary: "A rule misspells a resource or API group.",
  docs: {
    reports: 'The API server accepts any word in a rule, so `deployment` for `deployments`, `apps/v1` for `apps` or `core` for `""` silently grants nothing.',
    fix: "Correct the word. If that would harm the rest of the rule, the patch adds what the code needs instead.",
    exceptions: "Unfamiliar third-party resources pass, as do retired ones and those that exist only for authorization, such as `signers`. If no call depends on the rule, this is a warning or note."
  },
  check(context) {
    const misspellingsIn = speller(context.catalog, neededWords(context.runs));
    const correct = (rule) => misspellingsIn(rule).map((found, _, all) => correctionOf(found, rule, all));
    return findMistakes(context, correct).map((mistakes) => {
      const [{ correction, role }] = mistakes;
      const { written, meant } = correction.found;
      const isGroup = written.group !== meant.group;
      return {
        ...draftOf(mistakes),
        ...written,
        title: `The rule for ${nameOf(written)} matches nothing`,
        explanation: sentences(
          isGroup ? `${code(meant.resource)} is in the API group ${code(meant.group)}, and ${code(role.name)} says ${code(written.group)}.` : `The resource is called ${code(meant.resource)}, and ${code(role.name)} says ${code(written.resource)}.`,
          consequenceOf(mistakes)
        )
      };
    });
  }
};
function neededWords(runs) {
  const needs = unique(unique(runs.map((run) => run.needs)).flat()).filter((need) => !need.groupUnknown);
  return uniqueBy(needs, resourceKey).flatMap(
    (need) => spellingsOf(need).map((resource) => ({
      group: need.group,
      resource,
      kind: resource.includes("/") ? void 0 : need.objectKind,
      guessed: need.pluralGuessed
    }))
  );
}
function correctionOf(found, rule, all) {
  const { written, meant, certainty } = found;
  const common = {
    found,
    word: written.resource,
    meant: { ...rule, apiGroups: [meant.group], resources: [meant.resource] },
    alone: ALONE[certainty]
  };
  if (written.group === meant.group) {
    const parentOf = (resource) => resource.split("/")[0] ?? "";
    const isParentWrong = parentOf(written.resource) !== parentOf(meant.resource);
    const cause = [written.group, isParentWrong ? parentOf(written.resource) : written.resource];
    const to = rule.resources.includes(meant.resource) ? [] : [meant.resource];
    const isPattern = written.resource.endsWith("/*");
    return { ...common, cause, respell: isPattern ? void 0 : { field: "resources", from: written.resource, to } };
  }
  const movesToo = (resource) => all.some((other) => other.written.resource === resource && other.meant.group === meant.group);
  if (rule.apiGroups.length > 1 || !rule.resources.every(movesToo))
    return { ...common, cause: [written.group, meant.group, "group"] };
  const respell = { field: "apiGroups", from: written.group, to: [meant.group] };
  return { ...common, cause: [written.group, meant.group, "group"], respell };
}

// src/rules/unknown-verb.ts
var VERBS = [...STANDARD_VERBS, ...SPECIAL_VERBS];
var BORROWED = /* @__PURE__ */ new Map([
  ["apply", ["create", "patch"]],
  ["deleteallof", ["deletecollection"]],
  ["post", ["create"]],
  ["put", ["update"]],
  ["replace", ["update"]]
]);
var LOOSE = /* @__PURE__ */ new Map([
  ["read", ["get", "list", "watch"]],
  ["view", ["get", "list", "watch"]],
  ["describe", ["get"]],
  ["write", ["create", "update", "patch"]],
  ["edit", ["update", "patch"]],
  ["remove", ["delete"]]
]);
var unknownVerb = {
  id: "unknown-verb",
  summary: "A rule names a misspelt or invented verb, such as `apply`.",
  docs: {
    reports: "The API server accepts unknown verbs, and they grant nothing. There is no `apply`: server-side apply needs `patch`, and `create` for a new object.",
    fix: "Replace the verb with what was meant.",
    exceptions: "Special verbs such as `bind` and `use` pass, as do a third party's own. If no call depends on the verb, this is a warning or note."
  },
  check: (context) => findMistakes(context, (rule) => rule.verbs.flatMap((verb) => correctionOf2(verb, rule, context.catalog) ?? [])).map(
    (mistakes) => {
      const [{ correction, role }] = mistakes;
      const [verb = "", group = "", resource = ""] = correction.cause;
      const { verbs } = correction.meant;
      return {
        ...draftOf(mistakes),
        group,
        resource,
        verbs: [verb],
        title: `The verb ${code(verb)} grants nothing on ${nameOf({ group, resource })}`,
        explanation: sentences(
          `${code(role.name)} lists it, but the API server never asks for it${verbs.length > 0 ? `: it asks for ${codeList(verbs)}` : ""}.`,
          consequenceOf(mistakes)
        )
      };
    }
  )
};
function correctionOf2(verb, rule, catalog) {
  const [group] = rule.apiGroups;
  const [resource] = rule.resources;
  if (verb === "*" || VERBS.includes(verb) || group === void 0 || resource === void 0) return void 0;
  const isBuiltIn = rule.apiGroups.every(
    (name) => catalog.kinds.some((kind) => kind.group === name && kind.origin === "built-in")
  );
  const verbs = meaningOf(verb.toLowerCase(), isBuiltIn);
  if (!verbs) return void 0;
  const to = verbs.filter((meant) => !rule.verbs.includes(meant));
  return {
    cause: [verb, group, resource],
    word: verb,
    meant: { ...rule, verbs },
    respell: to.length > 0 || rule.verbs.length > 1 ? { field: "verbs", from: verb, to } : void 0,
    alone: "warning"
  };
}
function meaningOf(word, isBuiltIn) {
  const parts = word.split(/[,;\s]+/).filter(Boolean);
  if (parts.length > 0 && parts.every((part) => VERBS.includes(part))) return parts;
  const joined = word.replace(/[-_\s]/g, "");
  const near = VERBS.find((verb) => [verb, `${verb}s`].includes(joined) || isSlip(joined, verb));
  const meant = BORROWED.get(joined) ?? (near === void 0 ? void 0 : [near]);
  return meant ?? (isBuiltIn && /^[a-z]+$/.test(word) ? LOOSE.get(word) ?? [] : void 0);
}

// src/rules/index.ts
var CHECKS = [
  unbound,
  unknownResource,
  unknownVerb,
  scope,
  missingPermission,
  escalation,
  missingCrd,
  missingServiceAccount,
  drift
];
var RULES = [...CHECKS, broadenedRule, unusedGrantRule].sort(
  (a, b) => RULE_IDS.indexOf(a.id) - RULE_IDS.indexOf(b.id)
);
function runChecks(input) {
  let gaps = findGaps(input.runs);
  const detections = [];
  for (const rule of CHECKS) {
    const drafts = rule.check({ ...input, gaps });
    const explained = new Set(drafts.flatMap((draft7) => draft7.gaps ?? []));
    gaps = gaps.filter((gap) => !explained.has(gap));
    for (const { gaps: own = [], ...statement } of drafts) {
      const loudest = own.filter(({ severity }) => severity === statement.severity);
      const explanation = sentences(statement.explanation, loudest[0]?.isTold && loudest[0].reason);
      const variants = new Set(loudest.map(({ run }) => run.variant));
      detections.push(toDetection(rule.id, { ...statement, explanation }, variants));
    }
  }
  return detections.sort(bySeverity);
}

export {
  unplaced,
  atMost,
  bySeverity,
  excuseOf,
  findUnmet,
  findGaps,
  findSuppressed,
  toDetection,
  broadened,
  unusedGrants,
  RULES,
  runChecks
};
