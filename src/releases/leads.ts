// The repositories that an image may be built from, the likeliest first.
import { posix } from "node:path";
import picomatch from "picomatch";
import type { Config } from "../config/schema.js";
import { uniqueBy } from "../model/collections.js";
import { type Host, type OtherRepos, REPOSITORY_NAME, type Releases } from "../repo/others.js";
import type { ChartFacts } from "./chart-facts.js";
import { type ImageReference, isNamedAfter } from "./images.js";

type CodeEntry = Config["code"][number];

export interface RepositoryLead extends Pick<CodeEntry, "tag" | "package"> {
  name: string;
  /** Nobody named it: it comes from the chart's addresses or the image's. */
  isGuess: boolean;
  /** The config gives it this image, or it bears the image's name. Any other must show that it builds the image. */
  isDirect: boolean;
  open(): Promise<Releases | undefined>;
}

const MAX_GUESSES = 10;

/** What the config and the command line name. */
export function namedLeads(
  image: ImageReference,
  { code: entries }: Config,
  { code = [], host }: OtherRepos,
): RepositoryLead[] {
  const checkoutOf = ({ repository }: CodeEntry) =>
    code.find(({ aliases }) => aliases.includes(posix.basename(repository))) ??
    (code.length === 1 && entries.every((entry) => entry.repository === repository) ? code[0] : undefined);
  const ofEntry = (entry: CodeEntry): RepositoryLead => ({
    ...entry,
    name: entry.repository,
    isGuess: false,
    isDirect: entry.image !== undefined || isNamedAfter(image, entry.repository),
    open: async () => checkoutOf(entry) ?? host?.releasesOf(entry.repository),
  });
  const takes = (glob: string) =>
    [image.address, `${image.owner}/${image.name}`, image.name].some((it) => picomatch.isMatch(it, glob));
  const own = entries.find((entry) => entry.image !== undefined && takes(entry.image));
  if (own) return [ofEntry(own)];
  const ofCheckouts = code
    .filter((checkout) => !entries.some((entry) => checkoutOf(entry) === checkout))
    .map((checkout) => ({
      name: checkout.name,
      isGuess: false,
      isDirect: checkout.aliases.some((alias) => isNamedAfter(image, alias)),
      open: async () => checkout,
    }));
  return [...entries.filter((entry) => entry.image === undefined).map(ofEntry), ...ofCheckouts];
}

/** From the chart's addresses on this server, and from the image's name under each owner that is in sight. */
export function guessedLeads(image: ImageReference, { addresses }: ChartFacts, host: Host): RepositoryLead[] {
  const listed = addresses.flatMap((address) => repositoryAt(address, host.hostname) ?? []);
  const owners = [image.owner ?? [], [...listed, host.self].map((name) => posix.dirname(name))].flat();
  const isDirect = (name: string) => isNamedAfter(image, name);
  // One repository often builds `demo-webhook` beside `demo`, or all the images of an owner that bears its name.
  const stems = [...image.name.matchAll(/-/g)].map(({ index }) => image.name.slice(0, index)).reverse();
  const kin = image.owner ? [...stems, image.owner].map((name) => `${image.owner}/${name}`) : [];
  const names = [
    ...listed.filter(isDirect),
    image.project ?? "",
    ...owners.map((owner) => `${owner}/${image.name}`),
    ...listed,
    ...kin,
  ];
  return uniqueBy(names, (name) => name.toLowerCase())
    .filter((name) => REPOSITORY_NAME.test(name) && name.toLowerCase() !== host.self.toLowerCase())
    .slice(0, MAX_GUESSES)
    .map((name) => ({ name, isGuess: true, isDirect: isDirect(name), open: () => host.releasesOf(name) }));
}

function repositoryAt(address: string, hostname: string): string | undefined {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (url?.hostname.replace(/^www\./, "") !== hostname) return undefined;
  return /^\/([^/]+\/[^/]+?)(\.git)?(\/|$)/.exec(url.pathname)?.[1];
}
