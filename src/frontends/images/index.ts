import { posix } from "node:path";
import { Settings } from "../../analysis/conditions/settings.js";
import { cached } from "../../model/collections.js";
import type { NotChecked } from "../../model/coverage.js";
import type { Container, Workload } from "../../model/install.js";
import type { Need, ProgramNeeds } from "../../model/need.js";
import { ALL_NAMESPACES, CLUSTER_SCOPED } from "../../model/need.js";
import { code } from "../../model/prose.js";
import type { Catalog } from "../../rbac/catalog.js";
import { commandLineOf, isShell, reachesForApi } from "../command-line.js";
import type { Candidate, FrontEnd } from "../front-end.js";
import { programNeeds } from "../front-end.js";
import { untagged } from "../image-names.js";
import type { KnownImage } from "./entry.js";
import { IMAGES, WITHOUT_CLIENT } from "./table.js";

/** Other projects' images whose requests are known. */
export const imagesFrontEnd: FrontEnd = {
  // All that it reads is rendered.
  owns: () => false,

  open({ catalog }) {
    const known = new Map<string, ProgramNeeds>();
    return (container, { workload }) => {
      const image = imageOf(container);
      if (!image) return hasNoClient(container) ? [candidate(nameOf(container), "image", () => idle(container))] : [];
      const key = JSON.stringify([container, workload.account.namespace, workload.containers.map(nameOf)]);
      const read = () => cached(known, key, () => needsOf(image, container, workload, catalog));
      return [candidate(image.name, isImage(image, container) ? "image" : "command", read)];
    };
  },
};

const candidate = (name: string, by: string, read: Candidate["read"]): Candidate => ({
  name,
  has: (evidence) => evidence === by,
  isNamed: () => true,
  isStock: true,
  read,
});

const nameOf = ({ image }: Container) => posix.basename(untagged(image));
const idle = (container: Container) => programNeeds(nameOf(container), { isStock: true });

/** Mirrors put their own prefix before the name. */
const isImage = ({ name }: KnownImage, container: Container) => `-${nameOf(container)}`.endsWith(`-${name}`);

/** Some projects copy a sidecar's binary into an image of their own. */
function imageOf(container: Container): KnownImage | undefined {
  const { binary } = commandLineOf(container.command, container.args);
  return IMAGES.find((image) => image.name === binary) ?? IMAGES.find((image) => isImage(image, container));
}

/** A base image may still be told to run a client from a volume, to fetch one, or to make requests by hand. */
function hasNoClient(container: Container): boolean {
  const { command, args, files = {} } = container;
  const text = [...command, ...args, ...Object.values(files)].join(" ");
  const { binary } = commandLineOf(command, args);
  const runsUnseen = [...command, ...args]
    .join(" ")
    .split(/\s+/)
    .some((word, index, words) => {
      const isProgram =
        index === 0 || isShell(words[index - 1] ?? "") || (binary !== undefined && posix.basename(word) === binary);
      return isProgram && /^\.?\/(?!(usr\/)?(local\/)?s?bin\/)/.test(word) && !Object.hasOwn(files, word);
    });
  return (
    WITHOUT_CLIENT.has(nameOf(container)) && !runsUnseen && !reachesForApi(text) && !/\b(kubectl|helm)\b/.test(text)
  );
}

function numberOf(version: string): number {
  const [, major, minor] = /^v?(\d+)\.(\d+)/.exec(version) ?? [];
  return Number(major) * 1000 + Number(minor);
}

function needsOf(image: KnownImage, container: Container, workload: Workload, catalog: Catalog): ProgramNeeds {
  const { name, versions: [oldest, newest] = [] } = image;
  const tag = isImage(image, container) ? (/:([^/:@]+)(@.*)?$/.exec(container.image)?.[1] ?? "") : "";
  const version = numberOf(tag);
  const isOlder = oldest !== undefined && version < numberOf(oldest);
  const isRead = newest === undefined || (!isOlder && version <= numberOf(newest));
  const assumed = isRead ? tag : ((isOlder ? oldest : newest) ?? tag);
  const asks = image.asks({
    settings: new Settings(workload.account.namespace, commandLineOf(container.command, container.args), container),
    since: (first) => numberOf(assumed) >= numberOf(first),
    isBeside: (other) => workload.containers.some((each) => imageOf(each)?.name === other),
  });

  const at = container.source && { path: container.source.path, line: container.source.line };
  const needs = asks.map(
    ({ group = "", resource, verbs, reason = "call", scope = ALL_NAMESPACES, unknown, onlyIf }): Need => {
      const kind = catalog.byResource(group, resource);
      const when = unknown ?? (isRead ? undefined : `this ${code(name)} asks for what version ${assumed} does`);
      return {
        ...{ group, resource, verbs, reason, onlyIf },
        objectKind: kind?.kind,
        scope: kind?.namespaced === false ? CLUSTER_SCOPED : scope,
        gate: when ? { kind: "setting", state: "unknown", when } : undefined,
        evidence: at ? [at] : [],
        callPath: [],
      };
    },
  );
  const why = `its version is not one whose requests are known, so those of ${assumed} were checked`;
  const unread: NotChecked[] = isRead
    ? []
    : [{ what: `${name} in ${container.image}`, why, cause: "limit", at, key: name }];
  return programNeeds(name, { needs, unread, isStock: true });
}
