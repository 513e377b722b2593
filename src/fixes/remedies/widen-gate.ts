// A chart that has the rule already, behind a test that is too narrow, needs no copy of it.
import { groupBy, type Some, uniqueBy } from "../../model/collections.js";
import type { Role, SourcedRule } from "../../model/install.js";
import { expandRule, ruleCovers } from "../../rbac/coverage.js";
import { riskOf } from "../../rbac/danger.js";
import { findRole } from "../../rbac/grants.js";
import type { Request } from "../../rbac/match.js";
import { permissionOf } from "../../rbac/permissions.js";
import type { Repo } from "../../repo/repo.js";
import { placeOf } from "../place.js";
import { allOf, type State } from "../plan.js";
import { holderOf, holderOfSubject } from "../proof/access.js";
import { keyOf, requestsOf } from "../rules.js";
import { type Source, sourceOf } from "../text/source.js";
import { replace, type Splice } from "../text/splice.js";
import { either, rooted, type Span, type TextBlock } from "../text/template.js";
import { conditionFor, seesValues } from "./condition.js";
import { type ChartEdit, type Demand, lacksBeside } from "./demand.js";
import { blocksInRules, type RuleSite, sitesOf } from "./sites.js";

interface TemplateGate {
  source: Source;
  block: TextBlock;
  /** The rules behind it. */
  sites: RuleSite[];
}

const READS = ["get", "list", "watch"];

export function widenGates(state: State, demands: readonly Demand[]): ChartEdit[] {
  const gated = sitesOf(state.analysis).flatMap((site) => {
    const at = site[0].rule.source;
    const [block, inner] = blocksInRules(state.repo, site);
    const isPlain = block?.keyword === "if" && block.otherwise === undefined && !inner;
    return at && isPlain ? [{ site, block, source: sourceOf(state.repo, at.path) }] : [];
  });
  const steps: ChartEdit[] = [];
  for (const same of groupBy(gated, ({ block }) => block)) {
    const gate = { ...same[0], sites: same.map(({ site }) => site) };
    const [first, ...rest] = demands.filter(
      (demand) => !steps.some(({ meets }) => meets.includes(demand)) && wouldMeet(gate, demand),
    );
    const step = first && widen(state, gate, [first, ...rest]);
    if (step) steps.push(step);
  }
  return steps;
}

const rulesOf = ({ sites }: TemplateGate): SourcedRule[] => sites.map(([{ rule }]) => rule);
const rolesOf = ({ sites }: TemplateGate): Role[] =>
  uniqueBy(sites.flat(), ({ role }) => placeOf(role.source)).map(({ role }) => role);

function wouldMeet(gate: TemplateGate, { variant, account, scope, permission, switchedOff }: Demand): boolean {
  if (!requestsOf(permission).every((request) => rulesOf(gate).some((rule) => ruleCovers(rule, request)))) return false;
  // A gate that opens where the need is off is another feature's.
  const opensFor = gate.sites.flat().map((held) => held.variant);
  if (switchedOff.includes(variant) || opensFor.every((other) => switchedOff.includes(other))) return false;
  const places = rolesOf(gate).map(({ source }) => placeOf(source));
  return variant.bindings.some(
    (binding) =>
      places.includes(placeOf(findRole(variant, binding.roleRef, binding.namespace)?.source)) &&
      binding.subjects.some((subject) => holderOfSubject(subject, binding, variant) === holderOf(account)) &&
      (scope === "anywhere" || binding.namespace === (scope === "cluster" ? undefined : scope.namespace)),
  );
}

function widen({ repo, analysis }: State, gate: TemplateGate, meets: Some<Demand>): ChartEdit | undefined {
  const [{ install }] = meets;
  const isAlways = meets.some(({ variant }) => variant === install.variants[0]);
  const lacks = uniqueBy(meets, ({ account }) => holderOf(account))
    .flatMap((demand) => lacksBeside(analysis, demand))
    .flatMap(requestsOf);
  const isAkin = (request: Request) =>
    !("url" in request) &&
    (lacks.map(keyOf).includes(keyOf(request)) ||
      (!riskOf(request) &&
        lacks.some(
          ({ group, resource, verb }) =>
            group === request.group &&
            (group.includes(".") || resource === request.resource) &&
            // Every install gains what is behind a dropped gate, so a read does not let writes out.
            (!isAlways || READS.includes(request.verb) || !READS.includes(verb)),
        )));
  const requests = rulesOf(gate).flatMap(expandRule);
  if (!requests.every(isAkin)) return undefined;

  const spared = install.variants.filter((variant) => !meets.some((demand) => demand.variant === variant));
  const test = isAlways ? undefined : conditionFor(repo, meets, spared);
  const splices = isAlways ? dropped(gate) : test && widened(repo, gate, test, meets);
  const grants = requests.flatMap((request) => ("url" in request ? [] : permissionOf(request)));
  return splices ? { meets, splices, grants } : undefined;
}

function dropped({ source, block }: TemplateGate): Splice[] | undefined {
  const lines = [block.start, block.end - 1].map((at) => ({ start: source.lineStart(at), end: source.nextLine(at) }));
  const isOneAction = (line: Span) => /^\s*\{\{[^{}]*\}\}\s*$/.test(source.slice(line));
  return lines.every(isOneAction) ? lines.map((line) => replace(source, line, "")) : undefined;
}

/** In a define that is handed the test's result in a `dict`, the test is where it is included. */
function widened(repo: Repo, gate: TemplateGate, test: string, [{ install }]: Some<Demand>): Splice[] | undefined {
  const { source, block } = gate;
  const rewrite = (file: Source, start: number, old: string, wrap = (text: string) => text) => {
    const own = rooted(`{{ ${test} }}`, file.blocksAt(start)).slice(3, -3);
    return replace(file, { start, end: start + old.length }, wrap(either([old, own])));
  };
  if (seesValues(install, source, block.start) || block.argument.includes(".Values.")) {
    const start = source.text.indexOf(block.argument, block.start);
    return block.argument.includes("|") ? undefined : [rewrite(source, start, block.argument)];
  }
  const key = /^\.(\w+)$/.exec(block.argument)?.[1];
  return allOf(
    rolesOf(gate).map(({ source: at }) => {
      if (!at || !key) return undefined;
      const file = sourceOf(repo, at.path);
      const document = file.documentAt(file.offsetOf(at.line));
      const passed = new RegExp(`(?<="${key}" +)\\$?\\.Values[\\w.]+`).exec(file.slice(document));
      return passed ? rewrite(file, document.start + passed.index, passed[0], (text) => `(${text})`) : undefined;
    }),
  );
}
