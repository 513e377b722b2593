// What an image's name and tag say about the release that it was built from.
import { posix } from "node:path";
import { isBuildFile } from "../frontends/builds.js";
import { untagged } from "../frontends/image-names.js";
import { SOURCE_FRONT_ENDS } from "../frontends/index.js";
import { glanceAt } from "../installs/files.js";
import { unique } from "../model/collections.js";
import { memoizeWeakly } from "../model/memoize.js";
import type { Repo } from "../repo/repo.js";

export interface ImageReference {
  /** Without a tag or digest. */
  address: string;
  name: string;
  /** The part of the address before the name, unless that is the registry. */
  owner?: string;
  /** The `owner/repository` that it is filed under, as in `ghcr.io/acme/demo/webhook`. */
  project?: string;
  tag?: string;
}

export function parseImage(reference: string): ImageReference {
  const address = untagged(reference);
  const [name = "", owner, above] = address
    .replace(/^[^/]*[.:][^/]*\//, "")
    .split("/")
    .reverse();
  const tag = /^:([^@]+)/.exec(reference.slice(address.length))?.[1];
  return { address, name, owner, project: above && `${above}/${owner}`, tag };
}

/** Whether the image bears a repository's name, or is filed under it. */
export const isNamedAfter = ({ name, project }: ImageReference, repository: string) =>
  [name, project && posix.basename(project)].includes(posix.basename(repository).toLowerCase());

export const versionOf = (tag: string) => tag.replace(/^v(?=\d)/, "");

/** As in `1.2.3-ubi9`: another build of the same source, which a pre-release is not. */
const FLAVOUR = /(?<=\d)[-_+](?!alpha|beta|rc|dev|pre|snapshot|\d).*/i;

/** The git tags that an image's tag may stand for, the likeliest first. One that moves, such as `latest`, has none. */
export function gitTagsFor(tag: string | undefined, pattern?: string): string[] {
  const versions = tag ? unique([versionOf(tag), versionOf(tag).replace(FLAVOUR, "")]) : [];
  if (pattern) return unique(versions.map((version) => pattern.replaceAll("{version}", () => version)));
  return tag && /\d\.\d/.test(tag) ? unique(versions.flatMap((version) => [`v${version}`, version])) : [];
}

const PUBLISHING = /^\.github\/workflows\/|(^|\/)(\.ko|cloudbuild|kustomization)\.ya?ml$/;
const ABOUT_AN_IMAGE = /im(a?ge?|g)|repo|registry|docker|newName|--tag| -t /i;

const imageNamesIn = memoizeWeakly((repo: Repo) => {
  const lines = repo.files
    .filter((path) => isBuildFile(path) || PUBLISHING.test(path))
    .flatMap((path) => glanceAt(repo, path).split("\n"))
    .filter((line) => ABOUT_AN_IMAGE.test(line) && !/^\s*(#|FROM )/.test(line));
  const named = lines.flatMap((line) => line.match(/(?<=[/=:] *["']?)\w[\w.-]*(?![\w./-])/g) ?? []);
  return new Set([...named, ...SOURCE_FRONT_ENDS.flatMap((frontEnd) => frontEnd.imageNames?.(repo) ?? [])]);
});

/** Whether a repository's module, one of its programs, or what builds its images bears this image's name. */
export const buildsImage = (repo: Repo, { name }: ImageReference) => imageNamesIn(repo).has(name);
