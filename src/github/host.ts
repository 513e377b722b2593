// Other repositories of the same server, downloaded through its API.
import { posix } from "node:path";
import { cached } from "../model/collections.js";
import { InputError, messageOf, Unavailable } from "../model/errors.js";
import { memoize } from "../model/memoize.js";
import { code } from "../model/prose.js";
import type { Host, Snapshot } from "../repo/others.js";
import { openTarball } from "../repo/tarball.js";
import { isForbidden, statusOf } from "./failure.js";
import type { Octokit } from "./repository.js";

/** Each is held in memory until the check ends. */
const MAX_DOWNLOADS = 20;

interface Description {
  isPrivate: boolean;
  defaultBranch: string;
}

/** Each answer is undefined for what is not there, or is hidden from the token. */
interface Server extends Pick<Host, "hostname" | "self"> {
  describe(name: string): Promise<Description | undefined>;
  tarball(name: string, ref: string): Promise<AsyncIterable<Uint8Array> | undefined>;
  /** The private repositories that may be read and quoted. Asked only when one is met. */
  trusted(): Promise<string[]>;
  onProgress?(message: string): void;
}

/** For `catch`. 451 is a repository that was taken down. */
export function unlessHidden(error: unknown): undefined {
  const status = statusOf(error);
  if (status === 404 || status === 451 || isForbidden(error)) return undefined;
  if (error instanceof InputError) throw error;
  throw new Unavailable(status ? `GitHub answered ${status}` : messageOf(error));
}

const partsOf = (name: string) => ({ owner: posix.dirname(name), repo: posix.basename(name) });

export async function describeRepository({ rest }: Octokit, name: string): Promise<Description | undefined> {
  const found = (await rest.repos.get(partsOf(name)).catch(unlessHidden))?.data;
  return found && { isPrivate: found.private, defaultBranch: found.default_branch };
}

export async function streamTarball({ rest }: Octokit, name: string, ref: string) {
  const query = { ...partsOf(name), ref, request: { parseSuccessResponseBody: false } };
  const answer = await rest.repos.downloadTarballArchive(query).catch(unlessHidden);
  return answer?.data as AsyncIterable<Uint8Array> | undefined;
}

export function createHost(server: Server): Host {
  const { hostname, self, trusted, onProgress } = server;
  const snapshots = new Map<string, Promise<Snapshot | undefined>>();
  let downloads = 0;

  const describe = memoize(async (name: string) => {
    const found = await server.describe(name);
    const isTrusted = async () => (await trusted()).some((it) => it.toLowerCase() === name.toLowerCase());
    return found && (!found.isPrivate || (await isTrusted())) ? found : undefined;
  });

  async function download(name: string, ref: string, shown: string): Promise<Snapshot | undefined> {
    if (downloads >= MAX_DOWNLOADS) throw new InputError(`One check downloads ${MAX_DOWNLOADS} releases at most.`);
    const body = await server.tarball(name, ref);
    if (!body) return undefined;
    downloads++;
    onProgress?.(`Downloading ${code(name)} at ${code(shown)}.`);
    return { repository: { name, ref: shown }, files: await openTarball(body) };
  }

  /** Git refuses `..` in a ref, and in an address it would lead to another repository. */
  const at = async (name: string, ref: string, shown = ref) =>
    ref.includes("..")
      ? undefined
      : cached(snapshots, `${name.toLowerCase()} ${ref}`, () => download(name, ref, shown));

  return {
    hostname,
    self,
    async releasesOf(name) {
      if (!(await describe(name))) return undefined;
      const atTag = async (tags: string[]) => {
        for (const tag of tags) {
          const snapshot = await at(name, `refs/tags/${tag}`, tag);
          if (snapshot) return snapshot;
        }
        return undefined;
      };
      return { name, aliases: [posix.basename(name)], atTag };
    },
    async snapshotOf(name, ref) {
      const found = await describe(name);
      return found && at(name, ref ?? found.defaultBranch);
    },
  };
}
