// Starting helm costs far more than rendering. So one run renders many sets of values: an added template includes
// the chart's own templates once for each, with a changed copy of `.Values`, and prints the results as comments.

import type { Values } from "../../model/install.js";
import type { Files, JobResult } from "../../tools/sandbox.js";
import { dig, textOf } from "../../yaml/data.js";
import { type Chart, isPartial, templatesOf } from "./chart.js";
import { ignoredIn } from "./ignored.js";
import { CHART_FOLDER } from "./scratch.js";
import { pathOf } from "./values.js";

/** Helm runs the deepest templates first, so this one sees `.Values` before the chart's own can change it. */
const FOLDER = `${CHART_FOLDER}/templates/rolecall/r/r/r/r`;
const MAX_REFUSALS = 12;

/** Values that reach into a subchart or switch one need a run of their own. */
export function canBatch(chart: Chart, values: Values): boolean {
  if (chart.subcharts.length === 0) return true;
  const foreign = [
    "global",
    "tags",
    ...chart.subcharts.map(({ name }) => name),
    ...chart.dependencies.map((it) => it.alias),
  ];
  const conditions = chart.dependencies.flatMap((it) => textOf(dig(it, "condition")).split(/\s*,\s*/));
  return Object.keys(values).every((key) => !foreign.includes(pathOf(key)[0]) && !conditions.includes(key));
}

/**
 * The rendered documents for each set of changes, or nothing for one that the chart refuses.
 * Undefined when the chart cannot be rendered in this way.
 */
export async function renderBatch(
  chart: Chart,
  changes: Values[],
  run: (added: Files) => Promise<JobResult>,
): Promise<(string[] | undefined)[] | undefined> {
  const accepted = new Map(changes.entries());
  for (let preconditions = 0; preconditions <= MAX_REFUSALS; preconditions++) {
    const outcome = await run(driverFor(chart, accepted));
    if (outcome.ok) return readResults(outcome.output, changes.length);
    // One refusal ends the whole run. Its message names the line, and each line is one set of changes.
    const line = Number(/\/rolecall-batch\.yaml:(\d+)/.exec(outcome.error)?.[1]);
    if (!accepted.delete([...accepted.keys()][line - 1] ?? -1)) break;
  }
  return undefined;
}

function driverFor(chart: Chart, changes: Map<number, Values>): Files {
  const isIgnored = ignoredIn(chart);
  const inHelmsOrder = (a: string, b: string) => b.split("/").length - a.split("/").length || (a < b ? 1 : -1);
  const templates = templatesOf(chart)
    .filter((path) => !isPartial(path) && !isIgnored(path))
    .sort(inHelmsOrder)
    .map((path) => JSON.stringify(path.slice("templates".length)));
  const lines = [...changes].map(([index, values]) => {
    const list = Object.entries(values).map(([key, value]) => ({ path: pathOf(key), value }));
    const json = Buffer.from(JSON.stringify({ list })).toString("base64");
    return `#rolecall-batch ${index}{{ include "rolecall.render" (dict "root" $ "changes" (b64dec "${json}")) }}\n`;
  });
  return new Map([
    [`${FOLDER}/_render.tpl`, renderHelper(templates)],
    [`${FOLDER}/rolecall-batch.yaml`, lines.join("")],
  ]);
}

/** Prints " SUM" for each template, and ":BASE64" after it the first time that this output is seen. */
const renderHelper = (templates: string[]) => `{{ define "rolecall.render" }}
{{- $root := .root }}
{{- $values := deepCopy $root.Values }}
{{- range (fromJson .changes).list }}
  {{- $at := $values }}
  {{- range initial .path }}
    {{- if not (kindIs "map" (get $at .)) }}{{ $_ := set $at . dict }}{{ end }}
    {{- $at = get $at . }}
  {{- end }}
  {{- $_ := set $at (last .path) .value }}
  {{- if kindIs "invalid" .value }}{{ $_ := unset $at (last .path) }}{{ end }}
{{- end }}
{{- range list ${templates.join(" ")} }}
  {{- $name := print $root.Template.BasePath . }}
  {{- $context := set (omit $root "Values") "Values" $values }}
  {{- $_ := set $context "Template" (dict "Name" $name "BasePath" $root.Template.BasePath) }}
  {{- $text := include $name $context }}
  {{- $sum := sha1sum $text }}
  {{- if not (hasSuffix "NOTES.txt" .) }} {{ $sum }}
    {{- if not (hasKey $root.Release $sum) }}:{{ b64enc $text }}{{ $_ := set $root.Release $sum true }}{{ end }}
  {{- end }}
{{- end }}
{{- end }}`;

function readResults(output: string, count: number): (string[] | undefined)[] {
  const lines = Array.from(output.matchAll(/^#rolecall-batch (\d+)(.*)$/gm), ([, index, files = ""]) => ({
    index: Number(index),
    files: files
      .split(" ")
      .slice(1)
      .map((file) => file.split(":")),
  }));
  const texts = new Map<string | undefined, string[]>();
  for (const [sum, encoded] of lines.flatMap(({ files }) => files)) {
    if (encoded) texts.set(sum, documentsOf(Buffer.from(encoded, "base64").toString()));
  }
  // Subcharts and `crds/` are the same for all, and helm has rendered them once in the usual way. On Windows, it
  // writes the sources of `crds/` with backslashes.
  const common = output
    .split(/^(?=---\n# Source: )/m)
    .filter((document) => /^---\n# Source: [^/\\\n]+[/\\](charts|crds)[/\\]/.test(document));
  const results = new Array<string[] | undefined>(count).fill(undefined);
  for (const { index, files } of lines) results[index] = [...files.flatMap(([sum]) => texts.get(sum) ?? []), ...common];
  return results;
}

/** What helm does with a template's output. It splits at `---` even when text follows on the same line. */
function documentsOf(rendered: string): string[] {
  return rendered
    .replaceAll("<no value>", "")
    .trim()
    .split(/^---/m)
    .map((document) => `${document.trim()}\n`);
}
