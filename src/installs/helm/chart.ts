import { posix } from "node:path";
import satisfies from "semver/functions/satisfies.js";
import { messageOf } from "../../model/errors.js";
import { memoizeWeakly } from "../../model/memoize.js";
import { code } from "../../model/prose.js";
import { bytesOrNothing, type Repo } from "../../repo/repo.js";
import { unpackTgz } from "../../tools/archive.js";
import { type Fields, fieldsOf, listOf, textOf } from "../../yaml/data.js";
import { YamlError } from "../../yaml/parse.js";
import { decode } from "../../yaml/text.js";
import { RenderFailure, unreadable } from "../failure.js";
import { requireBytes } from "../files.js";
import { filesUnder, relativeTo, resolveInside } from "../places.js";
import { parseValues } from "./given-values.js";
import { metadataFileAmong, parseMetadata, readableValues, valuesFileAmong, withoutPlaceholders } from "./metadata.js";

export const MAX_UNPACKED_BYTES = 100_000_000;
const MAX_CHARTS = 200;

interface ChartFile {
  bytes(): Buffer;
  text(): string;
  /** Its path in the repository, unless it comes from an archive. */
  origin?: string;
}

export interface Chart {
  name: string;
  /** By path within the chart, without subcharts. */
  files: Map<string, ChartFile>;
  defaults: Fields;
  /** Declared dependencies, whether at hand or not. */
  dependencies: Fields[];
  subcharts: Chart[];
}

export const isChart = (repo: Repo, folder: string) =>
  repo.has(posix.join(folder, "Chart.yaml")) ||
  (filesUnder(repo, posix.join(folder, "templates")).length > 0 &&
    metadataFileAmong(filesUnder(repo, folder).map((path) => relativeTo(folder, path))) !== undefined);

const librariesIn = memoizeWeakly((repo: Repo) =>
  repo.files
    .filter((path) => posix.basename(path) === "Chart.yaml")
    .flatMap((path) => {
      const bytes = bytesOrNothing(repo, path);
      return bytes ? { folder: posix.dirname(path), metadata: parseMetadata(decode(bytes)) } : [];
    })
    .filter(({ metadata }) => metadata.type === "library"),
);

/** A repository that publishes a library chart often depends on it by its published address. */
function libraryFor(repo: Repo, { name, version }: Fields): string | undefined {
  const [only, another] = librariesIn(repo).filter(
    ({ metadata }) => metadata.name === name && satisfies(textOf(metadata.version), textOf(version)),
  );
  return another ? undefined : only?.folder;
}

/**
 * Reads a chart with its subcharts: folders, archives, and dependencies elsewhere in the repository. With `fetched`, even
 * if empty, the repository's own copy of a library does not stand in for the published one.
 */
export function readChart(repo: Repo, root: string, fetched?: Buffer[]): Chart {
  let count = 0;
  let room = MAX_UNPACKED_BYTES;

  function fromFolder(folder: string, archives: Buffer[] = []): Chart {
    const files = new Map<string, ChartFile>();
    for (const path of filesUnder(repo, folder)) {
      files.set(
        relativeTo(folder, path),
        fileOf(() => requireBytes(repo, path), repo.realPath(path)),
      );
    }
    const source = files.get(metadataFileAmong([...files.keys()]) ?? "");
    if (source)
      files.set("Chart.yaml", { ...source, ...fileOf(() => Buffer.from(withoutPlaceholders(source.text()))) });
    const values = files.get(valuesFileAmong([...files.keys()]) ?? "");
    if (values)
      files.set(
        "values.yaml",
        fileOf(() => Buffer.from(readableValues(values.text())), values.origin),
      );
    const chart = fromFiles(files, folder);
    chart.subcharts.push(...archives.map((archive) => fromArchive(archive, "a fetched dependency")));
    for (const dependency of missingFrom(chart)) {
      const local = /^file:\/\/(.+)/.exec(textOf(dependency.repository))?.[1];
      const target = local ? resolveInside(folder, local) : !fetched && libraryFor(repo, dependency);
      if (target && isChart(repo, target)) chart.subcharts.push(fromFolder(target));
    }
    return chart;
  }

  function fromArchive(archive: Buffer, label: string): Chart {
    const entries = [...unpack(archive, label, room)];
    for (const [, bytes] of entries) room -= bytes.length;
    return fromFiles(
      new Map(entries.map(([path, bytes]) => [path.replace(/^[^/]*\//, ""), fileOf(() => bytes)])),
      label,
    );
  }

  function fromFiles(all: Map<string, ChartFile>, label: string): Chart {
    if (++count > MAX_CHARTS)
      throw new RenderFailure(`It has over ${MAX_CHARTS} subcharts, or they form a cycle.`, "limit");
    const read = (name: string) => readYaml(all.get(name), posix.join(label, name));
    const subcharts = [...all].flatMap(([path, file]) => {
      if (/^charts\/[^/_.][^/]*\.tgz$/.test(path)) return fromArchive(file.bytes(), posix.join(label, path));
      const folder = /^(charts\/[^/_.][^/]*\/)Chart\.yaml$/.exec(path)?.[1];
      if (!folder) return [];
      const inside = [...all].filter(([it]) => it.startsWith(folder));
      return fromFiles(new Map(inside.map(([it, file]) => [it.slice(folder.length), file])), posix.join(label, folder));
    });
    const metadata = parseMetadata(all.get("Chart.yaml")?.text() ?? "");
    return {
      name: textOf(metadata.name),
      files: new Map([...all].filter(([path]) => !/^charts[/\\]/i.test(path))),
      get defaults() {
        return read("values.yaml");
      },
      dependencies: listOf(metadata.dependencies ?? read("requirements.yaml").dependencies).map(fieldsOf),
      subcharts,
    };
  }

  return fromFolder(root, fetched);
}

function fileOf(bytes: () => Buffer, origin?: string): ChartFile {
  let text: string | undefined;
  return { origin, bytes, text: () => (text ??= decode(bytes())) };
}

export function missingFrom(chart: Chart): Fields[] {
  return chart.dependencies.filter(({ name }) => !chart.subcharts.some((subchart) => subchart.name === name));
}

export const withSubcharts = (chart: Chart): Chart[] => [chart, ...chart.subcharts.flatMap(withSubcharts)];

export function textIn(chart: Chart, path: string): string {
  return chart.files.get(path)?.text() ?? "";
}

export const templatesOf = (chart: Chart) => [...chart.files.keys()].filter((path) => path.startsWith("templates/"));

export const isPartial = (path: string) => posix.basename(path).startsWith("_");

function readYaml(file: ChartFile | undefined, path: string): Fields {
  try {
    return parseValues(file?.text() ?? "");
  } catch (error) {
    throw error instanceof YamlError ? unreadable(path, error) : error;
  }
}

function unpack(archive: Buffer, label: string, maxBytes: number): Map<string, Buffer> {
  try {
    return unpackTgz(archive, maxBytes);
  } catch (error) {
    throw new RenderFailure(`${code(label)} cannot be unpacked: ${code(messageOf(error))}`);
  }
}
