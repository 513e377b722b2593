// A file of values: plain ones, or the Flux HelmRelease or Argo CD Application that holds them.
import { posix } from "node:path";
import { InputError } from "../../model/errors.js";
import type { Destination, Values } from "../../model/install.js";
import { code } from "../../model/prose.js";
import type { Repo } from "../../repo/repo.js";
import { dig, type Fields, fieldsOf, listOf, textOf } from "../../yaml/data.js";
import { parseSection, YamlError } from "../../yaml/parse.js";
import { splitDocuments } from "../../yaml/split.js";
import { decode } from "../../yaml/text.js";
import { resolveInside } from "../places.js";
import { combine, parseSet, parseValues } from "./given-values.js";
import { flatten } from "./values.js";

export interface ValuesFile extends Partial<Destination> {
  values: Values;
  /** What else shapes the release and is not at hand, as noun phrases of prose. */
  unread: string[];
}

/** Reads values files that a release names by their path in the chart. */
type ReadInChart = (names: unknown) => Pick<ValuesFile, "values" | "unread">;

const isKind = (group: string, kind: string) => (object: Fields) =>
  object.kind === kind && textOf(object.apiVersion).startsWith(`${group}/`);
const isHelmRelease = isKind("helm.toolkit.fluxcd.io", "HelmRelease");
const isApplication = isKind("argoproj.io", "Application");

/** Values may well have a `kind`, but hardly all of these. */
const isObject = (fields: Fields) => "apiVersion" in fields && "kind" in fields && "metadata" in fields;

/** `chart` is the folder of the chart that it is for. */
export function readValuesFile(repo: Repo, path: string, chart?: string): ValuesFile {
  return parsing(repo, path, (text) => {
    const objects = splitDocuments(text)
      .map((section) => fieldsOf(parseSection(section, "1.1").value))
      .flatMap((fields) => (fields.kind === "List" ? listOf(fields.items).map(fieldsOf) : [fields]))
      .filter(isObject);
    if (objects.length === 0) return { values: valuesIn(text), unread: [] };

    const releases = objects.filter((object) => isHelmRelease(object) || isApplication(object));
    const [release] = releases;
    if (!release || releases.length > 1) {
      const held = (release ? releases : objects).map(
        (it) => `${textOf(it.kind)} ${textOf(dig(it, "metadata", "name"))}`,
      );
      throw new InputError(
        `${path} holds ${held.join(", ")}. Give plain values, one Flux HelmRelease or one Argo CD Application.`,
      );
    }
    const inChart: ReadInChart = (names) => {
      const files = listOf(names).map((name) => ({ name: textOf(name), path: posix.join(chart ?? "", textOf(name)) }));
      const found = files.filter((file) => chart !== undefined && repo.has(file.path));
      return {
        values: combine(...found.map((file) => parsing(repo, file.path, valuesIn))),
        unread: files.filter((file) => !found.includes(file)).map(({ name }) => `the values file ${code(name)}`),
      };
    };
    return isHelmRelease(release) ? fromHelmRelease(release, objects, inChart) : fromApplication(release, inChart);
  });
}

function parsing<Result>(repo: Repo, path: string, parse: (text: string) => Result): Result {
  const bytes = repo.bytes(resolveInside(".", path) ?? "");
  if (!bytes) throw new InputError(`${path}: there is no such values file in the repository.`);
  try {
    return parse(decode(bytes));
  } catch (error) {
    throw error instanceof YamlError ? new InputError(`${path}:${error.line}: ${error.message}.`) : error;
  }
}

const valuesIn = (text: string) => flatten(parseValues(text));

/** Flux merges the chart's files, then `valuesFrom`, then `values`. A reference with a `targetPath` wins over all. */
function fromHelmRelease({ metadata, spec }: Fields, beside: Fields[], inChart: ReadInChart): ValuesFile {
  const files = inChart(dig(spec, "chart", "spec", "valuesFiles"));
  const references = listOf(dig(spec, "valuesFrom"))
    .map(fieldsOf)
    .map(({ kind, name, valuesKey = "values.yaml", targetPath }) => {
      const source = beside.find(
        (it) => kind === "ConfigMap" && it.kind === kind && dig(it, "metadata", "name") === name,
      );
      const text = dig(source, "data", textOf(valuesKey));
      const read = (held: string) => (targetPath ? parseSet(`${textOf(targetPath)}=${held}`) : valuesIn(held));
      const label = `the values in the ${textOf(kind)} ${code(textOf(name))}`;
      return { label, wins: Boolean(targetPath), values: typeof text === "string" ? read(text) : undefined };
    });
  const referred = (wins: boolean) => references.filter((it) => it.wins === wins).map(({ values = {} }) => values);
  const target = textOf(dig(spec, "targetNamespace"));
  return {
    values: combine(files.values, ...referred(false), flatten(fieldsOf(dig(spec, "values"))), ...referred(true)),
    namespace: target || textOf(dig(metadata, "namespace")) || undefined,
    release: textOf(dig(spec, "releaseName")) || [target, textOf(dig(metadata, "name"))].filter(Boolean).join("-"),
    unread: [
      ...files.unread,
      ...references.filter(({ values }) => !values).map(({ label }) => label),
      ...(listOf(dig(spec, "postRenderers")).length > 0 ? [`its ${code("postRenderers")}`] : []),
    ],
  };
}

/** Argo CD merges `valueFiles`, then `valuesObject` or else `values`, then `parameters`. */
function fromApplication({ metadata, spec }: Fields, inChart: ReadInChart): ValuesFile {
  const sources = [...listOf(dig(spec, "sources")), dig(spec, "source")].map(fieldsOf);
  const [first, ...others] = sources.filter((source) => source.helm ?? source.chart);
  const helm = fieldsOf(first?.helm);
  const files = inChart(helm.valueFiles);
  const inline = helm.valuesObject ? flatten(fieldsOf(helm.valuesObject)) : valuesIn(textOf(helm.values));
  const parameters = listOf(helm.parameters)
    .map(fieldsOf)
    .map(({ name, value = "", forceString }) => {
      const text = String(value);
      const escaped = /^\{.*\}$/.test(text) ? text : text.replace(/(?<!\\),/g, "\\,");
      return forceString ? { [textOf(name)]: text } : parseSet(`${textOf(name)}=${escaped}`);
    });
  return {
    values: combine(files.values, inline, ...parameters),
    namespace: textOf(helm.namespace ?? dig(spec, "destination", "namespace")) || undefined,
    release: textOf(helm.releaseName ?? dig(metadata, "name")) || undefined,
    unread: [
      ...files.unread,
      ...(helm.fileParameters ? [`its ${code("fileParameters")}`] : []),
      ...others.map(({ chart, path }) => `its source ${code(textOf(chart ?? path))}`),
    ],
  };
}
