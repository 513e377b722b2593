import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type Some, unique } from "../../model/collections.js";
import type { Install, Values, Variant } from "../../model/install.js";
import { memoize } from "../../model/memoize.js";
import type { Repo } from "../../repo/repo.js";
import { ranked } from "../order.js";
import { allOf } from "../plan.js";
import { type Source, sourceOf } from "../text/source.js";
import { either } from "../text/template.js";
import { fieldAt, parseTree } from "../text/tree.js";
import type { Demand } from "./demand.js";
import { settingIn } from "./setting.js";
import { isPlainKey } from "./target.js";

const MOST_SWITCHES = 3;

/**
 * A template test that holds for the demands and not for the first of the `spared` variants, so that only those who
 * switch a feature on grant what it needs. Undefined unless each demand comes from a value that is off by default, one value
 * that is on by default ends them all, or the chart passes their setting under a test or from an empty value.
 */
export function conditionFor(repo: Repo, demands: Some<Demand>, spared: readonly Variant[]): string | undefined {
  const [{ install }] = demands;
  const [plainest] = spared;
  if (install.kind !== "helm") return undefined;
  const shown =
    plainest && (testOfValues(repo, demands, [plainest, ...spared.slice(1)]) ?? testAroundSetting(repo, demands));
  return shown ?? testOfIdleSetting(repo, demands);
}

/** The chart's own test for passing the flag or variable that turns the need on. */
function testAroundSetting(repo: Repo, demands: Some<Demand>): string | undefined {
  const tests = demands.map((demand) => {
    const passed = demand.isCertain ? settingIn(repo, demand) : undefined;
    const [block, inner] = passed?.blocks ?? [];
    const isPlain = block?.keyword === "if" && block.otherwise === undefined && !inner && !block.argument.includes("$");
    return isPlain ? block.argument : undefined;
  });
  return unique(tests).length === 1 ? tests[0] : undefined;
}

/** The empty value from which the chart passes a setting that no variant turns on. */
export function testOfIdleSetting(repo: Repo, demands: Some<Demand>): string | undefined {
  const [{ install }] = demands;
  const [key, another] = unique(
    demands.map((demand) => (demand.switchedOff.includes(demand.variant) && settingIn(repo, demand)?.key) || ""),
  );
  // Only a variant that sets the value lets the proof render the rule.
  const isTried = key && another === undefined && install.variants.some(({ values }) => values[key]);
  return isTried && isOff(defaultOf(repo, install, key)) ? `.Values.${key}` : undefined;
}

/** As `values.yaml` has it. */
function defaultOf(repo: Repo, install: Install, key: string): string | undefined {
  const values = sourceOf(repo, posix.join(install.path, "values.yaml"));
  const defaults = parseTree(values, values.documentAt(values.yaml.search(/^\w/m)));
  const value = isPlainKey(key) ? fieldAt(defaults, ...key.split(".")) : undefined;
  return value && values.slice(value);
}

const isOff = (written = "absent") => /^(false|""|''|\[\]|)$/.test(written);

function testOfValues(repo: Repo, demands: Some<Demand>, spared: Some<Variant>): string | undefined {
  const [{ install }] = demands;
  const [plainest] = spared;
  const writtenAs = memoize((key: string) => defaultOf(repo, install, key));
  const sets = demands.flatMap(({ variant }) => [variant.values, ...variant.alike]);
  const testOf = (set: Values) => {
    const switches = Object.keys(set).filter((name) => set[name] && !plainest.values[name] && isOff(writtenAs(name)));
    // Probes also set values that have nothing to do with the need.
    const [key] = ranked(switches, (name) => [
      !spared.some(({ values }) => isDeepStrictEqual(values[name], set[name])),
      sets.filter((other) => other[name]).length,
      switches.indexOf(name),
    ]);
    if (!key) return undefined;
    const isChoice = spared.some((variant) => variant.values[key] && variant.values[key] !== set[key]);
    return isChoice && /^"[\w.-]+"$/.test(JSON.stringify(set[key]))
      ? `eq .Values.${key} "${set[key]}"`
      : `.Values.${key}`;
  };
  const optOut = Object.keys(plainest.values).find(
    (key) =>
      plainest.values[key] === false &&
      writtenAs(key) === "true" &&
      demands.every(({ variant, switchedOff }) => switchedOff.includes(plainest) && variant.values[key] !== false),
  );
  if (optOut && Object.keys(plainest.values).length === 1) return `.Values.${optOut}`;
  const tests = unique(allOf(sets.map(testOf)) ?? []);
  return tests.length > 0 && tests.length <= MOST_SWITCHES ? either(tests) : undefined;
}

/** A define may be handed anything in place of the chart's root, and only a template is rendered at all. */
export function seesValues(install: Install, source: Source, at: number): boolean {
  const isInDefine = source.blocksAt(at).some(({ keyword }) => keyword === "define");
  return !isInDefine && source.path.startsWith(posix.join(install.path, "templates/"));
}
