import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  describeGap
} from "./lib-report-wording.js";
import {
  unmounted
} from "./lib-fixes-corrected.js";
import "./lib-fixes-generated-builds.js";
import {
  analyze,
  createCatalog,
  isApiVersion
} from "./lib-frontends-asks.js";
import "./lib-fflate.js";
import "./lib-frontends-front-end.js";
import "./lib-repo-conventions.js";
import {
  excuseOf,
  findUnmet
} from "./lib-access-assessment.js";
import "./lib-model-labels.js";
import {
  grantsAt,
  isNeed,
  requiredAccessOf,
  ruleNames,
  scopeKey
} from "./lib-access-effective-grants.js";
import "./lib-model-keyed-limiter.js";
import "./lib-diff.js";
import "./lib-repo-repo.js";
import {
  eitherOf
} from "./lib-rules-shared-wording.js";
import "./lib-lru-cache.js";
import {
  resourceKey,
  sortVerbs
} from "./lib-rbac-kind-table.js";
import "./lib-model-memoize.js";
import "./lib-frontends-go-language-syntax-grammar.js";
import "./lib-model-location.js";
import "./lib-model-coverage.js";
import {
  groupBy,
  unique,
  uniqueBy
} from "./lib-model-collections.js";
import {
  loadConfig
} from "./lib-config-load.js";
import "./lib-model-decode.js";
import "./lib-yaml.js";
import "./lib-model-diagnosis.js";
import "./lib-repo-others.js";
import {
  require_mod
} from "./lib-fastest-levenshtein.js";
import {
  code,
  inDefaultVariant,
  isDefault,
  renderedWorkloadsOf,
  resourceName
} from "./lib-model-install.js";
import "./lib-model-finding.js";
import {
  InputError
} from "./lib-model-errors.js";
import {
  __toESM
} from "./lib-runtime.js";

// src/commands/why/uses.ts
function isAbout({ permission: { group, resource } }, id) {
  return ruleNames({ apiGroups: [group], resources: [resource] }, id);
}
function usesByProgram(demands) {
  return groupBy(demands, ({ run }) => run.program).map((own) => ({
    program: own[0].run.program,
    uses: groupBy(
      own.map(({ ask }) => ask),
      (ask) => JSON.stringify([ask.use.evidence[0], reasonOf(ask)])
    ).map(useOf).sort(byPlace)
  }));
}
function useOf(asks) {
  const { gate, evidence, callPath } = (asks.find(({ use }) => !use.gate) ?? asks[0]).use;
  const names = asks.map(({ permission }) => permission.resourceNames ?? []);
  return {
    verbs: sortVerbs(asks.flatMap(({ permission }) => permission.verbs)),
    ...names.every((list) => list.length > 0) && { resourceNames: unique(names.flat()) },
    reason: reasonOf(asks[0]),
    ...gate && { when: gate.when },
    evidence,
    callPath
  };
}
function reasonOf({ use }) {
  if (isNeed(use)) return use.reason;
  return use.type === "rule" ? "creates-role" : "binds-role";
}
var byPlace = ({ evidence: [a] }, { evidence: [b] }) => (a?.path ?? "").localeCompare(b?.path ?? "", "en") || (a?.line ?? 0) - (b?.line ?? 0);

// src/commands/why/account-access.ts
var LEVELS = ["error", "warning", "note", "suppressed"];
function accountAccessIn(install, id, runs, demands) {
  const accountOf = (rendered) => (inDefaultVariant(rendered) ?? rendered).workload.account.name;
  return groupBy(renderedWorkloadsOf(install), accountOf).flatMap((renders) => {
    const isOwn = (run) => renders.some(({ workload }) => workload === run.workload);
    const own = demands.filter(({ run }) => isOwn(run));
    const grants = grantingsOf(renders, id);
    if (grants.length === 0 && own.length === 0) return [];
    const programs = unique(runs.filter(isOwn).map(({ program }) => program));
    return {
      account: accountOf(renders[0]),
      programs,
      grants,
      lacking: lacksOf(findUnmet(runs).filter((unmet) => isOwn(unmet.run) && isAbout(unmet, id)))
    };
  });
}
function grantingsOf(renders, id) {
  const all = renders.flatMap(
    (rendered) => grantsAt(rendered).filter(({ rule }) => ruleNames(rule, id)).map(({ rule, role, namespace }) => ({
      verbs: sortVerbs(rule.verbs),
      ...rule.resourceNames.length > 0 && { resourceNames: rule.resourceNames },
      role: { kind: role.kind, name: role.name },
      namespace,
      values: valuesOf(rendered),
      at: rule.source ?? role.source
    }))
  );
  return uniqueBy(all, ({ at, verbs, namespace }) => JSON.stringify([at, verbs, namespace]));
}
function lacksOf(unmet) {
  const loudness = ({ level, use }) => LEVELS.indexOf(level) * 2 + Number(use.gate !== void 0);
  const sorted = unmet.filter(({ run }) => !excuseOf(run)).sort((a, b) => loudness(a) - loudness(b));
  const lacks = uniqueBy(sorted, ({ permission }) => permission.verbs[0]).map((each) => ({
    verbs: each.permission.verbs,
    reach: each.scope,
    when: each.use.gate?.when,
    values: valuesOf(each.run),
    ...each.uncertain && { uncertain: true },
    level: each.level,
    reason: each.reason
  }));
  return groupBy(lacks, ({ verbs: _, reach, ...rest }) => JSON.stringify([scopeKey(reach), rest])).map((alike) => ({
    ...alike[0],
    verbs: sortVerbs(alike.flatMap(({ verbs }) => verbs))
  }));
}
var valuesOf = (rendered) => isDefault(rendered) ? void 0 : rendered.variant.values;

// src/commands/why/names.ts
var import_fastest_levenshtein = __toESM(require_mod(), 1);
var MAX_SUGGESTIONS = 3;
function resolveName(text, catalog, installs, runs) {
  const name = parse(text);
  const used = resourcesUsed(installs, runs);
  const known = [...catalog.kinds, ...used.map((one) => ({ ...one, resource: parentOf(one) }))];
  const parents = distinct(known.filter((one) => isCalled(one, name.word) && (name.group ?? one.group) === one.group));
  if (parents.length === 0) throw unknown(text, name, known);
  const family = (parent) => used.filter((one) => one.group === parent.group && parentOf(one) === parent.resource);
  const inUse = parents.filter((parent) => family(parent).length > 0);
  const builtIn = parents.filter(({ group, resource }) => catalog.byResource(group, resource)?.origin === "built-in");
  const chosen = [inUse, builtIn].find((some) => some.length > 0) ?? parents;
  const meant = chosen.map(({ group, resource }) => ({
    group,
    resource: name.subresource ? `${resource}/${name.subresource}` : resource
  }));
  const related = distinct(chosen.flatMap(family)).filter(
    (one) => one.resource.includes("/") && !meant.map(resourceKey).includes(resourceKey(one))
  );
  return { meant, related };
}
function parse(text) {
  const subresource = /\/([^.]*)/.exec(text)?.[1]?.toLowerCase();
  const [word = "", ...rest] = text.toLowerCase().replace(/\/[^.]*/, "").split(".");
  const group = rest.slice(isApiVersion(rest[0] ?? "") ? 1 : 0).join(".");
  return { word, subresource, group: rest.length === 0 ? void 0 : group.replace(/^core$/, "") };
}
function resourcesUsed(installs, runs) {
  const rules = [
    ...runs.flatMap(({ createdRules }) => createdRules.flatMap((use) => use.type === "rule" ? use.rule : [])),
    ...installs.flatMap(({ variants }) => variants.flatMap(({ roles }) => roles.flatMap((role) => role.rules)))
  ];
  const needed = runs.flatMap(({ needs }) => needs).map(({ group, resource, objectKind }) => ({ group, resource, kind: objectKind }));
  const written = rules.flatMap(
    ({ apiGroups, resources }) => apiGroups.flatMap((group) => resources.map((resource) => ({ group, resource })))
  );
  return uniqueBy([...needed, ...written], resourceKey).filter((one) => !resourceKey(one).includes("*"));
}
function unknown(text, { word, group, subresource }, known) {
  const gap = ({ resource, kind = resource }) => Math.min((0, import_fastest_levenshtein.distance)(word, resource), (0, import_fastest_levenshtein.distance)(word, kind.toLowerCase()));
  const least = known.reduce((best, one) => Math.min(best, gap(one)), Math.ceil(word.length / 4));
  const near = known.filter((one) => gap(one) === least).sort((a, b) => (0, import_fastest_levenshtein.distance)(group ?? "", a.group) - (0, import_fastest_levenshtein.distance)(group ?? "", b.group)).map((one) => resourceName(one) + (subresource ? `/${subresource}` : ""));
  const hint = near.length > 0 ? ` Did you mean ${eitherOf(unique(near).slice(0, MAX_SUGGESTIONS))}?` : "";
  return new InputError(`${code(text)} is not a resource known to Kubernetes, your code or your installs.${hint}`);
}
var isCalled = ({ resource, kind }, word) => resource === word || kind?.toLowerCase() === word;
var parentOf = ({ resource }) => resource.replace(/\/.*/, "");
var distinct = (some) => uniqueBy(some, resourceKey).map(({ group, resource }) => ({ group, resource }));

// src/commands/why/index.ts
async function why(repo, name, options = {}) {
  const config = loadConfig(repo);
  const { installs, runs, crds, notChecked, stats } = await analyze(repo, config, options);
  if (installs.length === 0) {
    throw new InputError(["Nothing could be checked.", ...notChecked.map(describeGap)].join("\n  "));
  }
  const { meant, related } = resolveName(name, createCatalog([...crds, ...config.kinds]), installs, runs);
  const resources = meant.map((id) => {
    const demands = runs.flatMap(
      (run) => requiredAccessOf(run).filter((ask) => isAbout(ask, id)).map((ask) => ({ run, ask }))
    );
    return {
      ...id,
      programs: usesByProgram(demands),
      installs: installs.map((install) => ({
        path: install.path,
        accounts: accountAccessIn(install, id, runs, demands)
      }))
    };
  });
  return unmounted({ schemaVersion: 1, resources, related, notChecked, stats }, options.others);
}
export {
  why
};
