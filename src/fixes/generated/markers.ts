import { posix } from "node:path";
import type { Role } from "../../model/install.js";
import type { Location } from "../../model/location.js";
import type { Permission, PolicyRule } from "../../model/permission.js";
import { ruleCovers } from "../../rbac/coverage.js";
import type { Repo } from "../../repo/repo.js";
import { ranked } from "../lists.js";
import { extensionOf, nearness, orderVerbs, requestsOf } from "../rules.js";
import { insert, replace, type Splice } from "../text/splice.js";
import { generatorOf } from "./generator.js";
import { type Marker, markersOf, type Word } from "./marker.js";

const ARGUMENTS = { apiGroups: "groups", resources: "resources", verbs: "verbs", resourceNames: "resourceNames" };

/** The markers that the role file at `path` is generated from. */
function markersBehind(repo: Repo, path: string): Marker[] {
  const generator = generatorOf(repo, path);
  return generator ? markersOf(repo).filter(({ source }) => generator.reads(source.path)) : [];
}

/** Makes a grant in a generated role outlive its regeneration, near the code that needs it. */
export function grantInMarkers(
  repo: Repo,
  path: string,
  role: Role,
  wanted: Permission,
  evidence: readonly Location[],
): Splice[] {
  const all = markersBehind(repo, path);
  // An overlay may have turned the generated ClusterRole into a Role.
  const ofKind = all.filter(({ namespace }) => (namespace === undefined) === (role.kind === "ClusterRole"));
  const markers = ofKind.length ? ofKind : all;
  const isGranted = (verb: string) =>
    requestsOf({ ...wanted, verbs: [verb] }).every((request) => markers.some(({ rule }) => ruleCovers(rule, request)));
  const verbs = orderVerbs(
    wanted.verbs.filter((verb) => !isGranted(verb)),
    markers.map(({ rule }) => rule),
  );
  const permission = { ...wanted, verbs };
  const closeness = ({ source }: Marker) => Math.max(0, ...evidence.map((line) => sharedDepth(line.path, source.path)));
  const [marker] = ranked(markers, (one) => [
    extensionOf(one.rule, permission) !== undefined,
    closeness(one),
    nearness(one.rule, permission),
    one.start,
  ]);
  if (!marker || !verbs.length) return [];

  const extension = extensionOf(marker.rule, permission);
  const last = extension && marker.words.get(extension.field)?.at(-1);
  if (!last) return [addMarker(marker, permission, markers)];
  return extension.words.map((word, rank) => ({
    ...insert(marker.source, last.end, separatorOf(marker, last) + word),
    rank,
  }));
}

function sharedDepth(path: string, other: string): number {
  const theirs = other.split(posix.sep);
  const differing = path.split(posix.sep).findIndex((part, index) => part !== theirs[index]);
  return differing < 0 ? theirs.length : differing;
}

interface Respelling {
  rule: PolicyRule;
  field: "apiGroups" | "resources" | "verbs";
  from: string;
  to: string[];
  /** The resource that leaves for another group while the rest stay. */
  moved?: string;
}

export function respellInMarkers(repo: Repo, path: string, { rule, field, from, to, moved }: Respelling): Splice[] {
  const markers = markersBehind(repo, path);
  const shares = (ours: string[], theirs: string[]) => ours.some((word) => theirs.includes(word));
  return markers
    .filter(
      ({ rule: own }) =>
        own[field].includes(from) &&
        shares(own.apiGroups, rule.apiGroups) &&
        shares(own.resources, moved ? [moved] : rule.resources),
    )
    .flatMap((marker) => {
      if (!moved || marker.rule.resources.length === 1) return replaceInMarker(marker, field, from, to, markers);
      const added = to.map((group) => addMarker(marker, { ...marker.rule, group, resource: moved }, markers));
      return [...replaceInMarker(marker, "resources", moved, [], markers), ...added];
    });
}

function replaceInMarker(
  marker: Marker,
  field: Respelling["field"],
  from: string,
  to: string[],
  all: readonly Marker[],
): Splice[] {
  const words = marker.words.get(ARGUMENTS[field]) ?? [];
  const position = marker.rule[field].indexOf(from);
  const [word, next, previous] = [words[position], words[position + 1], words[position - 1]];
  if (!word) return [];
  const fresh = to.filter((value) => !marker.rule[field].includes(value)).map((value) => value || coreGroupOf(all));
  if (fresh.length) return [replace(marker.source, word, fresh.join(separatorOf(marker, word)))];
  return [
    replace(
      marker.source,
      next ? { start: word.start, end: next.start } : { start: previous?.end ?? word.start, end: word.end },
      "",
    ),
  ];
}

function addMarker(
  neighbour: Marker,
  { group, resource, resourceNames = [], verbs }: Permission,
  all: readonly Marker[],
): Splice {
  const { source, prefix, namespace, end } = neighbour;
  const written = [
    `groups=${group || coreGroupOf([neighbour, ...all])}`,
    namespace && `namespace=${namespace}`,
    `resources=${resource}`,
    resourceNames.length &&
      `resourceNames=${resourceNames.map((name) => (/^[a-z][\w./-]*$/i.test(name) ? name : `"${name}"`)).join(";")}`,
    `verbs=${verbs.join(";")}`,
  ];
  return insert(source, source.nextLine(end), `${prefix}${written.filter(Boolean).join(",")}\n`);
}

const separatorOf = ({ source }: Marker, { start }: Word) => (/\{[^}]*$/.test(source.lead(start)) ? "," : ";");

/** `core` or `""`, as the first marker for that group has it. */
function coreGroupOf(markers: readonly Marker[]): string {
  return (
    markers.flatMap(({ words }) => words.get("groups") ?? []).find(({ value }) => value === "" || value === "core")
      ?.value || '""'
  );
}
