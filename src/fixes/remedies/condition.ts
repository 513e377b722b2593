import { posix } from "node:path";
import { type Some, unique } from "../../checks/shared/collections.js";
import type { Values, Variant } from "../../model/install.js";
import type { Repo } from "../../repo/repo.js";
import { allOf } from "../plan.js";
import { sourceOf } from "../text/source.js";
import type { Splice } from "../text/splice.js";
import { rooted } from "../text/template.js";
import { fieldAt, parseTree } from "../text/tree.js";
import type { Demand } from "./demand.js";

const MOST_SWITCHES = 3;

/**
 * Puts inserted lines under `{{ if }}`, so that only those who switch a feature on grant what it needs. They stay as
 * they are unless every demand comes from setting a value that is off by default and in `spared`.
 */
export function underCondition(repo: Repo, lines: Splice, demands: Some<Demand>, spared: Variant): Splice {
  const [{ install }] = demands;
  const source = sourceOf(repo, lines.path);
  const blocks = source.blocksAt(lines.start);
  // A define may be handed anything in place of the chart's root.
  const seesValues =
    lines.path.startsWith(posix.join(install.path, "templates/")) &&
    !blocks.some(({ keyword }) => keyword === "define");
  if (install.kind !== "helm" || !seesValues) return lines;

  const values = sourceOf(repo, posix.join(install.path, "values.yaml"));
  const defaults = parseTree(values, values.documentAt(values.yaml.search(/^\w/m)));
  const isOffByDefault = (key: string) => {
    const value = /^[a-z]\w*(\.[a-z]\w*)*$/i.test(key) ? fieldAt(defaults, ...key.split(".")) : undefined;
    return value !== undefined && /^(false|""|''|\[\]|)$/.test(values.slice(value));
  };
  const switchOf = (set: Values) =>
    Object.keys(set).findLast((key) => set[key] && !spared.values[key] && isOffByDefault(key));
  const keys = unique(allOf(demands.flatMap(({ variant }) => [variant.values, ...variant.alike]).map(switchOf)) ?? []);
  if (!keys.length || keys.length > MOST_SWITCHES) return lines;

  const test = `${keys.length > 1 ? "or " : ""}${keys.map((key) => `.Values.${key}`).join(" ")}`;
  const indent = /^( *)- /m.exec(lines.text)?.[1] ?? "";
  return { ...lines, text: `${indent}${rooted(`{{- if ${test} }}`, blocks)}\n${lines.text}${indent}{{- end }}\n` };
}
