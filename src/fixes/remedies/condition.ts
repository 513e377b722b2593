import { posix } from "node:path";
import { type Some, unique } from "../../model/collections.js";
import type { Install, Values, Variant } from "../../model/install.js";
import type { Repo } from "../../repo/repo.js";
import { allOf } from "../plan.js";
import { type Source, sourceOf } from "../text/source.js";
import { fieldAt, parseTree } from "../text/tree.js";
import type { Demand } from "./demand.js";
import { isPlainKey } from "./target.js";

const MOST_SWITCHES = 3;

/**
 * A template test that holds for the demands and not for the first of the `spared` variants, so that only those who
 * switch a feature on grant what it needs. Undefined unless each demand comes from a value that is off by default, or one value that is on by default ends them all.
 */
export function conditionFor(repo: Repo, demands: Some<Demand>, spared: readonly Variant[]): string | undefined {
  const [{ install }] = demands;
  const [plainest] = spared;
  if (!plainest || install.kind !== "helm") return undefined;
  const values = sourceOf(repo, posix.join(install.path, "values.yaml"));
  const defaults = parseTree(values, values.documentAt(values.yaml.search(/^\w/m)));
  const writtenAs = (key: string) => {
    const value = isPlainKey(key) ? fieldAt(defaults, ...key.split(".")) : undefined;
    return value && values.slice(value);
  };
  const isOffByDefault = (key: string) => /^(false|""|''|\[\]|)$/.test(writtenAs(key) ?? "absent");
  const testOf = (set: Values) => {
    const key = Object.keys(set).findLast((name) => set[name] && !plainest.values[name] && isOffByDefault(name));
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
  const tests = unique(allOf(demands.flatMap(({ variant }) => [variant.values, ...variant.alike]).map(testOf)) ?? []);
  if (tests.length > MOST_SWITCHES) return undefined;
  return tests.length > 1 ? `or ${tests.map((test) => (test.includes(" ") ? `(${test})` : test)).join(" ")}` : tests[0];
}

/** A define may be handed anything in place of the chart's root, and only a template is rendered at all. */
export function seesValues(install: Install, source: Source, at: number): boolean {
  const isInDefine = source.blocksAt(at).some(({ keyword }) => keyword === "define");
  return !isInDefine && source.path.startsWith(posix.join(install.path, "templates/"));
}
