// Follows the leads to the release that an image was built from.
import { posix } from "node:path";
import { CONFIG_PATH } from "../config/load.js";
import { InputError, Unavailable } from "../model/errors.js";
import { code } from "../model/prose.js";
import type { Snapshot } from "../repo/others.js";
import type { Obstacle } from "../workloads/ledger.js";
import { buildsImage, gitTagsFor, type ImageReference } from "./images.js";
import type { RepositoryLead } from "./leads.js";

export interface Release {
  lead: RepositoryLead;
  snapshot: Snapshot;
}

/** Without a `why`, nothing ties the image to any repository. */
export type ReleaseLookup = Release | Obstacle;

export async function locate(image: ImageReference, leads: readonly RepositoryLead[]): Promise<ReleaseLookup> {
  // Stop at a repository that bears the image's name: the same tag in another would be a coincidence.
  const direct = await follow(
    image,
    leads.filter(({ isDirect }) => isDirect),
  );
  if ("snapshot" in direct || direct.why) return direct;
  return follow(
    image,
    leads.filter(({ isDirect }) => !isDirect),
  );
}

async function follow(image: ImageReference, leads: readonly RepositoryLead[]): Promise<ReleaseLookup> {
  let first: Obstacle = {};
  for (const lead of leads) {
    const located = await followOne(image, lead);
    if ("snapshot" in located) return located;
    if (!first.why || (located.isFault && !first.isFault)) first = located;
  }
  return first;
}

async function followOne(image: ImageReference, lead: RepositoryLead): Promise<ReleaseLookup> {
  const tags = gitTagsFor(image.tag, lead.tag);
  if (lead.isGuess && tags.length === 0) return {};
  try {
    const releases = await lead.open();
    if (!releases) return lead.isGuess ? {} : { why: outOfReach(lead.name, "--code") };
    const snapshot = await releases.atTag(tags);
    const isAkin = lead.isDirect || image.name.includes(posix.basename(lead.name));
    if (!snapshot) return isAkin ? { why: noTag(image, lead, tags), ...missing(lead, tags) } : {};
    return lead.isDirect || buildsImage(snapshot.files, image) ? { lead, snapshot } : {};
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return {
      why: `${code(lead.name)} could not be read: ${code(error.message)}`,
      isFault: error instanceof Unavailable,
    };
  }
}

/** A repository that the user named should have the tag. One that was guessed may just number its releases otherwise. */
function missing({ name, isGuess, isDirect }: RepositoryLead, tags: string[]): Obstacle {
  if (tags.length === 0) return {};
  return !isGuess && isDirect ? { isFault: true } : { untagged: name };
}

export const outOfReach = (name: string, flag: string) =>
  `${code(name)} was not read. The Action downloads it if it is public, or if the base branch's config names it and the token can read it. The command line takes a checkout with ${code(flag)}`;

function noTag(image: ImageReference, { name, isGuess, isDirect }: RepositoryLead, [tag]: string[]): string {
  const lack = tag
    ? `${code(name)} has no tag ${code(tag)} for the image ${code(image.address)}`
    : `the image ${code(image.address)} names no version of ${code(name)}`;
  const setting = entryFor(isDirect && !isGuess ? name : "OWNER/NAME", image, ', tag: "v{version}"');
  return `${lack}, so its needs are not known. Add ${setting} to the config, or choose a checkout's version with ${code("--code-ref")}`;
}

/** The setting that ties an image to a repository. */
export const entryFor = (repository: string, { name }: ImageReference, more: string) =>
  `${code(`code: [{repository: ${repository}, image: ${name}${more}}]`)} in ${code(CONFIG_PATH)}`;
