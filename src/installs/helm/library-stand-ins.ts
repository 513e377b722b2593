// A chart may take its names and labels from a library chart that was not downloaded. Each call of a template that
// is not at hand gets a constant, chosen by the field that it fills.

import type { Destination } from "../../model/install.js";
import { memoizeWeakly } from "../../model/memoize.js";
import type { Chart } from "./chart.js";
import { templatesOf, textIn, withSubcharts } from "./chart.js";

const CALL = /\b(?:include|template) +"([^"]+)"/g;
const KEY = /^[ -]*([\w./-]+):/;
/** What is left out of these could be the very grant or setting that matters, so the render is left to fail. */
const NO_STAND_IN = /^(|rules|apiGroups|resources|verbs|subjects|roleRef|kind|containers|args|command|env|envFrom)$/;

const definedIn = memoizeWeakly((chart: Chart) => {
  const texts = withSubcharts(chart).flatMap((each) => templatesOf(each).map((path) => textIn(each, path)));
  return new Set(
    texts.flatMap((text) => Array.from(text.matchAll(/\b(?:define|block) +"([^"]+)"/g), ([, name]) => name)),
  );
});

export function withLibraryStandIns(template: string, chart: Chart, destination: Destination): string {
  const lines = template.split("\n");
  const replaced = lines.map((line, index) =>
    line.replace(CALL, (call, name: string) => {
      const text =
        definedIn(chart).has(name) || name.includes("/") ? undefined : standInAt(lines, index, chart, destination);
      // `%.0T` takes the call's argument and prints nothing.
      return text === undefined ? call : `printf ${JSON.stringify(`${text}%.0T`)}`;
    }),
  );
  return replaced.join("\n");
}

function standInAt(lines: string[], index: number, chart: Chart, destination: Destination): string | undefined {
  const line = lines[index] ?? "";
  const own = KEY.exec(line)?.[1];
  const indent = /\bn?indent +(\d+)/.exec(line)?.[1];
  const start = lines.findLastIndex((other, at) => at < index && other.startsWith("---")) + 1;
  const isInRole = /^kind: *(Cluster)?Role/.test(lines.slice(start).find((other) => other.startsWith("kind:")) ?? "");
  if (indent === undefined) {
    if (own === "namespace") return destination.namespace;
    if (own === "apiVersion") return isInRole ? "rbac.authorization.k8s.io/v1" : "v1";
    if (own === "image") return chart.name;
    const isInHelper = lines.slice(0, index).some((above) => /\{\{-? *define\b/.test(above));
    if (own !== undefined ? own !== "kind" : isInHelper || /\{\{-? *(if|else|\$\w+ *:?=)/.test(line))
      return destination.release;
  }
  const isParent = (above: string) =>
    KEY.test(above) && above.search(/[^ -]/) <= Number(indent ?? -1) && /: *(#.*)?$/.test(above);
  const parent = own ?? KEY.exec(lines.slice(0, index).findLast(isParent) ?? "")?.[1] ?? "";
  return NO_STAND_IN.test(parent) && (parent !== "resources" || isInRole) ? undefined : "";
}
