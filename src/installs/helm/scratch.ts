import { posix } from "node:path";
import type { Destination } from "../../model/install.js";
import { memoize, memoizeWeakly } from "../../model/memoize.js";
import type { Files } from "../../tools/sandbox.js";
import { withoutPadding, withoutSchemas } from "../objects/crd-schema.js";
import { isManifestFile } from "../places.js";
import { type Chart, missingFrom, templatesOf, textIn } from "./chart.js";
import { ignoredIn } from "./ignored.js";
import { withLibraryStandIns } from "./library-stand-ins.js";
import { parseMetadata } from "./metadata.js";
import { withStandIns } from "./stand-ins.js";
import type { Tracer } from "./trace.js";

export const CHART_FOLDER = "chart";

/** A schema's `$ref` makes helm fetch URLs and read files. Locks and provenance name dependencies that are dropped. */
const NEVER_COPIED = /^(values\.schema\.json|Chart\.lock|requirements\.(lock|yaml))$|\\/i;
const ALWAYS_READ = /^(values\.yaml|\.helmignore|(templates|crds)\/.*)$/;

const isTemplate = (path: string) => path.startsWith("templates/");

interface ScratchOptions {
  /** Leave CRD schemas and slow or random functions in. */
  whole?: boolean;
  tracer?: Tracer;
}

/** What helm is given of a chart: only what a render reads, and only the dependencies that are at hand. */
export function scratchFiles(
  chart: Chart,
  destination: Destination,
  options: ScratchOptions = {},
  folder = CHART_FOLDER,
): Files {
  const files = new Map<string, Buffer | string>();
  const isIgnored = ignoredIn(chart);
  const readsFiles = templatesOf(chart).some((path) => textIn(chart, path).includes(".Files"));
  for (const [path, file] of chart.files) {
    if (NEVER_COPIED.test(path) || !(ALWAYS_READ.test(path) || (readsFiles && !isIgnored(path)))) continue;
    const isText = isManifestFile(path) || isTemplate(path);
    files.set(posix.join(folder, path), isText ? prepare(chart, path, destination, options) : file.bytes());
  }
  files.set(posix.join(folder, "Chart.yaml"), metadataOf(chart));
  chart.subcharts.forEach((subchart, index) => {
    for (const entry of scratchFiles(subchart, destination, options, posix.join(folder, "charts", String(index))))
      files.set(...entry);
  });
  return files;
}

function prepare(chart: Chart, path: string, destination: Destination, { whole, tracer }: ScratchOptions): string {
  const text = textIn(chart, path);
  if (path === "values.yaml") return text;
  const origin = path.endsWith(".json") ? undefined : chart.files.get(path)?.origin;
  const marked = (it: string) => {
    const traced = tracer && origin ? tracer.mark(origin, it) : it;
    return isTemplate(path) && missingFrom(chart).length > 0 ? withLibraryStandIns(traced, chart, destination) : traced;
  };
  if (whole) return marked(text);
  const slim = withoutPadding(marked(slimTextsOf(chart)(path)));
  return isTemplate(path) ? withStandIns(slim) : slim;
}

/** A chart is copied once as it is and once with marks, and its CRDs may run to megabytes. */
const slimTextsOf = memoizeWeakly((chart: Chart) =>
  memoize((path: string) => withoutSchemas(textIn(chart, path), { keepActions: isTemplate(path), keepLines: true })),
);

function metadataOf(chart: Chart): string {
  const written = textIn(chart, "Chart.yaml");
  if (chart.dependencies.length === 0) return written;
  const missing = missingFrom(chart);
  const dependencies = chart.dependencies.filter((dependency) => !missing.includes(dependency));
  return JSON.stringify({ ...parseMetadata(written), dependencies });
}
