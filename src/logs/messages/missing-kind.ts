// A client's ways of saying that the cluster does not serve a kind.
import type { Cursor, Recogniser, Sighting } from "../cursor.js";
import { REMOVED_KINDS } from "../hints.js";
import { groupOf, isBuiltInGroup, splitApiVersion, splitResource } from "../names.js";
import { ahead, behind, GAP, joined, loose, QUOTE } from "../pattern.js";
import { informerBefore, takeRequestLine } from "./request-line.js";

type Missing = Pick<Sighting, "group" | "version" | "objectKind" | "resource">;

const REMOVED = new RegExp(`^${REMOVED_KINDS}$`);

const WRAPPED = "[\\w\\n./:-]{1,253}?";
const VALUE = `(?:[\\s[]{0,2}${QUOTE}([\\w\\s./:-]{0,253})${QUOTE}|\\s([\\w./-]{1,253}))`;

const KIND = ahead(
  `${GAP}${loose("kind")}${GAP}([a-z][\\w\\n]{0,80}?)(?:${GAP}(?=${loose("in version", "in group")})|${QUOTE})`,
);
const VERSION = ahead(`${GAP}${loose("in version")}\\s?s?${VALUE}`);
const CUT_VERSION = ahead(`${GAP}${loose("in version")}${GAP}([\\w.-]{1,253})/`);
const GROUP = ahead(`${GAP}${loose("in group")}${VALUE}`);
const GROUP_VERSION = ahead(
  `${GAP}(${WRAPPED})\\s?,\\s?(?:${loose("kind=")}(\\w{1,80})|${loose("resource=")}(\\w{0,80}))`,
);

function noMatches(cursor: Cursor): Missing | undefined {
  const kind = cursor.take(KIND)?.[1];
  if (kind) {
    const [, quoted, bare] = cursor.take(VERSION) ?? [];
    const [, quotedGroup, bareGroup] = cursor.take(GROUP) ?? cursor.take(CUT_VERSION) ?? [];
    const version = quoted ?? bare;
    const group = quotedGroup ?? bareGroup;
    const where = version ? splitApiVersion(version) : group === undefined ? {} : { group: groupOf(group) };
    return { ...where, objectKind: joined(kind) };
  }
  const [, version, objectKind, resource] = cursor.take(GROUP_VERSION) ?? [];
  return version ? { ...splitApiVersion(version), objectKind, resource: resource || undefined } : undefined;
}

const DISCOVERY = behind(`(?:[:,]|\\bfor)\\s([a-z][\\w\\n.-]{0,253}/[\\w\\n]{2,20}):${GAP}`);

function notFound(cursor: Cursor): Missing | undefined {
  const request = takeRequestLine(cursor);
  if (request) return { group: request.group, resource: request.resource };
  const version = cursor.lookBack(DISCOVERY)?.[1];
  if (version) return splitApiVersion(version);
  const objectKind = informerBefore(cursor)?.objectKind;
  return objectKind && !REMOVED.test(objectKind) ? { objectKind } : undefined;
}

/** A wording whose values all follow the phrase. */
function after(source: string, missing: (first: string, second: string) => Missing) {
  const pattern = ahead(source);
  return (cursor: Cursor) => {
    const [, first, second = ""] = cursor.take(pattern) ?? [];
    return first ? missing(joined(first), joined(second)) : undefined;
  };
}

const wording = (words: string, read: (cursor: Cursor) => Missing | undefined): Recogniser => ({
  phrase: loose(words),
  read(cursor) {
    const missing = read(cursor);
    // A built-in version that the cluster lacks, or a metrics server that is down, is not mended by a CRD.
    const noCrd =
      missing?.group !== undefined &&
      (isBuiltInGroup(missing.group) || /(?:^|\.)metrics\.k8s\.io$/.test(missing.group));
    return missing && !noCrd ? [{ kind: "missing-crd", ...missing }] : [];
  },
});

export const missingKinds = [
  wording("no matches for", noMatches),
  wording("the server could not find the requested resource", notFound),
  // controller-runtime goes on to say "no matches for", unless the line was cut off.
  wording(
    "should be installed before calling Start",
    after(
      `[\\s{",]{1,4}kind"?[:=]\\s?"(\\w{1,80})\\.([\\w.-]{1,253})"(?![^]{0,200}?${loose("no matches for")})`,
      (objectKind, group) => ({ group: groupOf(group), objectKind }),
    ),
  ),
  wording(
    "failed to find API group",
    after(`\\s?${QUOTE}([\\w\\n.-]{1,253})${QUOTE}`, (group) => ({ group: groupOf(group) })),
  ),
  // kubectl
  wording(
    "have a resource type",
    after(`\\s?${QUOTE}([\\w\\n.-]{1,253})${QUOTE}`, (name) =>
      name.includes(".") ? splitResource(name) : { resource: name },
    ),
  ),
  wording(
    "customresourcedefinitions.apiextensions.k8s.io",
    after(`${GAP}(${WRAPPED})${GAP}${loose("not found")}`, splitResource),
  ),
  // Argo CD
  wording(
    "Kubernetes API could not find",
    after(
      `\\s(?:version "\\w{1,20}" of )?([\\w\\n.-]{1,253})/([\\w\\n]{1,80}?)\\s?${loose("for requested")}`,
      (group, objectKind) => ({
        group: groupOf(group),
        objectKind,
      }),
    ),
  ),
  // Ansible
  wording(
    "to find exact match for",
    after(`\\s(${WRAPPED})\\.([\\w\\n]{1,80}?)\\s?${loose("by [")}`, (version, objectKind) => ({
      ...splitApiVersion(version),
      objectKind,
    })),
  ),
];
