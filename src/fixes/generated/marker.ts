import { memoizeWeakly } from "../../model/memoize.js";
import type { PolicyRule } from "../../model/permission.js";
import { isOutsideBuild } from "../../repo/conventions.js";
import { bytesOrNothing, type Repo } from "../../repo/repo.js";
import { type Source, sourceOf } from "../text/source.js";
import type { Span } from "../text/template.js";

/** A `+kubebuilder:rbac` comment line. */
export interface Marker extends Span {
  source: Source;
  /** Up to and with `rbac:`, as this file writes it. */
  prefix: string;
  rule: PolicyRule;
  /** Present when it goes into a Role. */
  namespace?: string;
  /** The words of each argument. */
  words: Map<string, Word[]>;
}

export interface Word extends Span {
  value: string;
}

const MARKER = /^(\/\/ ?\+kubebuilder:rbac:)(.*)$/gm;
const ARGUMENT = /(\w+)=(\{[^}]*\}|[^,]*)/dg;

/** The markers that controller-gen can see: at the top level of a file that is built, and not in a type's own comment. */
export const markersOf = memoizeWeakly((repo: Repo): Marker[] =>
  repo.files
    .filter((path) => path.endsWith(".go") && !isOutsideBuild(path) && !/_test\.go$|(^|\/)[_.][^/]*\//.test(path))
    .filter((path) => bytesOrNothing(repo, path)?.includes("+kubebuilder:rbac:"))
    .flatMap((path) => {
      const source = sourceOf(repo, path);
      return Array.from(source.text.matchAll(MARKER), (match) => parseMarker(source, match)).filter(
        (marker) => !documentsType(marker),
      );
    }),
);

function documentsType({ source, end }: Marker): boolean {
  let next = source.nextLine(end);
  while (source.text.startsWith("//", next)) next = source.nextLine(next);
  return source.text.startsWith("type ", next);
}

function parseMarker(source: Source, { 0: line, 1: prefix = "", 2: rest = "", index }: RegExpExecArray): Marker {
  const words = new Map<string, Word[]>();
  for (const { 1: name = "", 2: list = "", indices } of rest.matchAll(ARGUMENT)) {
    const offset = index + prefix.length + (indices?.[2]?.[0] ?? 0);
    const listed = Array.from(list.matchAll(/[^\s;,{}]+/g), ({ 0: word, index: at }) => ({
      start: offset + at,
      end: offset + at + word.length,
      value: word.replaceAll('"', ""),
    }));
    words.set(name, listed);
  }
  const values = (name: string) => (words.get(name) ?? []).map(({ value }) => value);
  const groups = values("groups").map((group) => (group === "core" ? "" : group));
  const rule = {
    apiGroups: groups.length ? groups : [""],
    resources: values("resources"),
    verbs: values("verbs"),
    resourceNames: values("resourceNames"),
    nonResourceURLs: values("urls"),
  };
  return { source, start: index, end: index + line.length, prefix, rule, namespace: values("namespace")[0], words };
}
