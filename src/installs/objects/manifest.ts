import type { Location } from "../../model/location.js";
import { dig, type Fields, isFields, listOf, textOf } from "../../yaml/data.js";
import { type LineSpan, type NodePath, parseSection } from "../../yaml/parse.js";
import { splitDocuments } from "../../yaml/split.js";

import { withoutPadding, withoutSchemas } from "./crd-schema.js";

/** Stands among a text's kinds for any object that has a pod template, such as an Argo Rollout. */
export const POD_TEMPLATE = "(pod template)";
export const WORKLOAD_KINDS = [
  "Deployment",
  "StatefulSet",
  "DaemonSet",
  "ReplicaSet",
  "Job",
  "CronJob",
  "Pod",
  POD_TEMPLATE,
];
export const ROLE_KINDS = ["Role", "ClusterRole"];
export const BINDING_KINDS = ["RoleBinding", "ClusterRoleBinding"];
export const CRD = "CustomResourceDefinition";
export const CSV = "ClusterServiceVersion";

const KINDS_THAT_MATTER = [...WORKLOAD_KINDS, ...ROLE_KINDS, ...BINDING_KINDS, "ServiceAccount", CRD, CSV];

/** One Kubernetes object. */
export interface Manifest {
  kind: string;
  name: string;
  body: Fields;
  /** Where a part of it is written in the repository. */
  locate(...path: NodePath): Location | undefined;
}

/** The kinds that a text declares, told without parsing it. For JSON and lists these include nested kinds. */
export function kindsIn(text: string): Set<string> {
  const named = (pattern: RegExp) => Array.from(text.matchAll(pattern), (match) => match[1] ?? "");
  const topLevel = named(/(?:^|\n)kind: +["']?(\w+)/g);
  const isFlat = topLevel.length > 0 && !topLevel.some((kind) => kind.endsWith("List"));
  const kinds = new Set(isFlat ? topLevel : named(/\bkind["']?\s*:\s*["']?(\w+)/g));
  const hasPods =
    hasAny(kinds, WORKLOAD_KINDS) || (kinds.size > 0 && /\n {2}template:\n[\s\S]*?\n {6}containers:\n/.test(text));
  return hasPods ? kinds.add(POD_TEMPLATE) : kinds;
}

export const hasAny = (kinds: ReadonlySet<string>, wanted: readonly string[]) => wanted.some((it) => kinds.has(it));

interface ReadOptions {
  place?: (span: LineSpan, path: NodePath) => Location | undefined;
  kinds?: readonly string[];
}

/** The objects of a YAML stream that bear on permissions. Throws a `YamlError` with its line in the stream. */
export function readManifests(stream: string, { place, kinds }: ReadOptions = {}): Manifest[] {
  // ConfigMaps can be large, and matter only where a container takes its environment from one.
  const wanted = kinds ?? [...KINDS_THAT_MATTER, "ConfigMap"];
  return splitDocuments(stream).flatMap(({ text, line }) => {
    const declared = kindsIn(text);
    if (!hasAny(declared, wanted)) return [];
    const parsed = parseSection({ text: declared.has(CRD) ? slimCrd(text) : text, line });
    const locate = (path: NodePath) => {
      const span = place && parsed.spanOf(path);
      return span && place({ line: span.line + line - 1, endLine: span.endLine + line - 1 }, path);
    };
    return unwrap(parsed.value, [], locate).filter(
      ({ kind, body }) => wanted.includes(kind) || (wanted.includes(POD_TEMPLATE) && hasPodTemplate(body)),
    );
  });
}

/** Parsing blank lines is slow too. They can go when the one line that is located, the kind, comes before them. */
function slimCrd(text: string): string {
  const slim = withoutSchemas(text, { keepLines: true });
  const kindAt = slim.search(/^( {0,4}"kind"|kind): \W?CustomResourceDefinition/m);
  return kindAt !== -1 && kindAt < slim.indexOf("openAPIV3Schema") ? withoutPadding(slim) : slim;
}

const hasPodTemplate = (body: Fields) => listOf(dig(body, "spec", "template", "spec", "containers")).length > 0;

function unwrap(body: unknown, at: NodePath, locate: (path: NodePath) => Location | undefined): Manifest[] {
  if (Array.isArray(body)) return body.flatMap((item, index) => unwrap(item, [...at, index], locate));
  if (!isFields(body)) return [];
  const kind = textOf(body.kind);
  if (kind.endsWith("List")) return unwrap(body.items, [...at, "items"], locate);
  const name = textOf(dig(body, "metadata", "name") ?? dig(body, "metadata", "generateName"));
  return [{ kind, name, body, locate: (...path) => locate([...at, ...path]) }];
}
