import { posix } from "node:path";

import { CHOSEN, type Destination } from "../../model/install.js";
import { codeList } from "../../model/prose.js";
import type { Repo } from "../../repo/repo.js";
import { locateTool } from "../../tools/locate.js";
import { textOf } from "../../yaml/data.js";
import { causeOf, quoteCause, RenderFailure } from "../failure.js";
import type { OnProgress } from "../loading.js";
import { type Chart, missingFrom, readChart, withSubcharts } from "./chart.js";
import { Helm } from "./command.js";
import { fetchDependencies } from "./dependencies.js";
import { type Failure, Renderer } from "./renderer.js";

export interface OpenOptions {
  destination?: Destination;
  fetchDependencies?: boolean;
  onProgress?: OnProgress;
}

export interface OpenChart {
  chart: Chart;
  renderer: Renderer;
  /** The names of the dependencies that it is rendered without. */
  missing: string[];
  /** The sections of the values whose defaults those would bring. */
  missingValues: string[];
  explain(failure: Failure): RenderFailure;
}

export async function openChart(repo: Repo, path: string, options: OpenOptions): Promise<OpenChart> {
  const program = await locateTool("helm", options.onProgress);
  const fetched = options.fetchDependencies
    ? await fetchDependencies(program, missingFrom(readChart(repo, path, [])))
    : undefined;
  const chart = readChart(repo, path, fetched);
  const missing = withSubcharts(chart)
    .flatMap(missingFrom)
    .map(({ name }) => textOf(name));

  const missingValues = missingFrom(chart).flatMap(({ name, alias }) => [textOf(alias ?? name), "global"]);

  function explain(failure: Failure): RenderFailure {
    const { error } = failure;
    const cause = quoteCause(error);
    if (missing.length > 0 && /no template "|template ".*" not defined/.test(error)) {
      return new RenderFailure(
        `It does not render without ${codeList(missing)}, which the chart does not include: ${cause}`,
        "limit",
      );
    }
    const [, template = "", line = 1] = /(?:^|[\s(])[^\s/]+\/(templates\/[^\s:]+)(?::(\d+))?/.exec(error) ?? [];
    const file = posix.join(path, template);
    const at = repo.has(file) ? { path: file, line: Number(line) } : undefined;
    return new RenderFailure(`It does not render: ${cause}`, causeOf(failure), at);
  }

  return {
    chart,
    renderer: new Renderer(chart, new Helm(program, options.destination ?? CHOSEN)),
    missing,
    missingValues,
    explain,
  };
}
