import type { Remedy } from "../../model/finding.js";
import type { Role } from "../../model/install.js";
import type { NeedContext } from "../../model/need.js";
import type { Permission, PolicyRule } from "../../model/permission.js";
import { ruleCovers } from "../../rbac/coverage.js";
import type { MarkerWord } from "../../rbac/markers.js";
import type { Repo } from "../../repo/repo.js";
import { ranked } from "../order.js";
import { extensionOf, type NewRule, nearness, orderVerbs, requestsOf, shapeOf } from "../rules.js";
import { inParts, insert, replace, type Splice, sharing } from "../text/splice.js";
import { type Generator, generatorBehind, generatorOf } from "./generator.js";
import { type Marker, markersOf } from "./marker.js";
import { homeFor } from "./marker-home.js";
import { mirrorOf } from "./mirror.js";

const sourceBehind = (repo: Repo, path: string, role?: Role) =>
  generatorBehind(repo, path, role?.name) ?? (role && mirrorOf(repo, role));

const markersReadBy = (repo: Repo, generator: Generator | undefined) =>
  generator ? markersOf(repo).filter(({ source }) => generator.reads(source.path)) : [];

/** The markers that the role file at `path` is generated from, or that `role` mirrors. */
export function markersBehind(repo: Repo, path: string, role?: Role): Marker[] {
  return markersReadBy(repo, sourceBehind(repo, path, role));
}

/** Makes a grant in a generated role outlive its regeneration. Undefined when no marker can be put where it is read. */
export function grantInMarkers(
  repo: Repo,
  path: string,
  role: Role,
  wanted: Permission,
  uses: readonly NeedContext[],
): Splice[] | undefined {
  const generator = sourceBehind(repo, path, role);
  const all = markersReadBy(repo, generator);
  // A built kustomization also holds roles that are kept by hand.
  const isMarked = ({ resources }: PolicyRule) =>
    resources.every((resource) => all.some(({ rule }) => rule.resources.includes(resource)));
  const isBuilt = generatorBehind(repo, path) && !generatorOf(repo, path);
  if (!generator || (isBuilt && !role.rules.every(isMarked))) return [];
  // An overlay may have turned the generated ClusterRole into a Role.
  const ofKind = all.filter(({ namespace }) => (namespace === undefined) === (role.kind === "ClusterRole"));
  const markers = ofKind.length ? ofKind : all;
  const isGranted = (verb: string) =>
    requestsOf({ ...wanted, verbs: [verb] }).every((request) => markers.some(({ rule }) => ruleCovers(rule, request)));
  const verbs = orderVerbs(
    wanted.verbs.filter((verb) => !isGranted(verb)),
    markers.map(({ rule }) => rule),
  );
  if (!verbs.length) return [];

  const permission = { ...wanted, verbs };
  const home = homeFor(repo, markers, uses, generator);
  const [marker] = ranked(home.markers, (one) => [
    extensionOf(one.rule, permission) !== undefined,
    nearness(one.rule, permission),
    one.start,
  ]);
  const extension = marker && extensionOf(marker.rule, permission);
  const last = extension && marker.words.get(extension.field)?.at(-1);
  if (last) {
    return extension.words.map((word, rank) => ({
      ...insert(marker.source, last.end, separatorOf(marker, last) + word),
      rank,
    }));
  }
  const model = marker ?? markers[0];
  const spot = marker ? { source: marker.source, at: marker.source.nextLine(marker.end) } : home.spot;
  if (!spot || (!model && role.kind === "Role")) return undefined;
  return sharing([model?.namespace, shapeOf(permission)], permission.resource, (resources) => {
    const line = writeMarker({ ...permission, resources }, model, [...home.markers, ...markers]);
    // A marker that runs into a declaration's comment is not always read.
    return marker ? [insert(spot.source, spot.at, line)] : inParts(spot.source, spot.at, ["", line, "\n"]);
  });
}

type Respelling = Extract<Remedy, { type: "respell" }>;

export function respellInMarkers(
  repo: Repo,
  path: string,
  role: Role | undefined,
  { rule, field, from, to }: Respelling,
): Splice[] {
  const markers = markersBehind(repo, path, role);
  const shares = (ours: string[], theirs: string[]) => ours.some((word) => theirs.includes(word));
  const isBehindRule = ({ rule: own }: Marker) =>
    shares(own.apiGroups, rule.apiGroups) &&
    shares(own.resources, rule.resources) &&
    (to.length > 0 || own.verbs.every((verb) => rule.verbs.includes(verb)));
  return markers.filter(isBehindRule).flatMap((marker) => {
    const fresh = to.filter((word) => !marker.rule[field].includes(word)).map((word) => word || coreGroupOf(markers));
    return replaceInMarker(marker, marker.words.get(field === "apiGroups" ? "groups" : field) ?? [], from, fresh) ?? [];
  });
}

function replaceInMarker(
  marker: Marker,
  words: readonly MarkerWord[],
  from: string,
  to: readonly string[],
): Splice | undefined {
  const { source } = marker;
  const position = words.findIndex(({ value }) => value === from);
  const [previous, word, next] = [words[position - 1], words[position], words[position + 1]];
  if (!word) return undefined;
  if (to.length) return replace(source, word, to.join(separatorOf(marker, word)));
  if (next) return replace(source, { start: word.start, end: next.start }, "");
  return replace(
    source,
    previous ? { start: previous.end, end: word.end } : { start: marker.start, end: source.nextLine(marker.end) },
    "",
  );
}

function writeMarker(
  { group, resources, resourceNames = [], verbs }: NewRule,
  model: Marker | undefined,
  all: readonly Marker[],
): string {
  const { prefix = "// +kubebuilder:rbac:", namespace } = model ?? {};
  const written = [
    `groups=${group || coreGroupOf(all)}`,
    namespace && `namespace=${namespace}`,
    `resources=${resources.join(";")}`,
    resourceNames.length &&
      `resourceNames=${resourceNames.map((name) => (/^[a-z][\w./-]*$/i.test(name) ? name : `"${name}"`)).join(";")}`,
    `verbs=${verbs.join(";")}`,
  ];
  return `${prefix}${written.filter(Boolean).join(",")}\n`;
}

const separatorOf = ({ source }: Marker, { start }: MarkerWord) => (/\{[^}]*$/.test(source.lead(start)) ? "," : ";");

/** `core` or `""`, as the first marker for that group has it. */
function coreGroupOf(markers: readonly Marker[]): string {
  return (
    markers.flatMap(({ words }) => words.get("groups") ?? []).find(({ value }) => value === "" || value === "core")
      ?.value || '""'
  );
}
