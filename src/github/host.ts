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

interface Server extends Pick<Host, "hostname" | "self"> {
  /** Connects on first use. */
  octokit(): Promise<Octokit>;
  /** The private repositories that may be read and quoted. Asked only when one is met. */
  trusted(): Promise<string[]>;
  onProgress?(message: string): void;
}

export function createHost({ hostname, self, octokit, trusted, onProgress }: Server): Host {
  const snapshots = new Map<string, Promise<Snapshot | undefined>>();
  let downloads = 0;

  async function ask<Answer>(
    name: string,
    request: (api: Octokit["rest"]["repos"], of: { owner: string; repo: string }) => Promise<{ data: Answer }>,
  ) {
    const { repos } = (await octokit()).rest;
    try {
      return (await request(repos, { owner: posix.dirname(name), repo: posix.basename(name) })).data;
    } catch (error) {
      const status = statusOf(error);
      // 451 is a repository that was taken down.
      if (status === 404 || status === 451 || isForbidden(error)) return undefined;
      throw new Unavailable(status ? `GitHub answered ${status}` : messageOf(error));
    }
  }

  const describe = memoize(async (name: string) => {
    const found = await ask(name, (api, of) => api.get(of));
    const isTrusted = async () => (await trusted()).some((it) => it.toLowerCase() === name.toLowerCase());
    return found && (!found.private || (await isTrusted())) ? found : undefined;
  });

  async function download(name: string, ref: string, shown: string): Promise<Snapshot | undefined> {
    if (downloads >= MAX_DOWNLOADS) throw new InputError(`One check downloads ${MAX_DOWNLOADS} releases at most.`);
    const request = { parseSuccessResponseBody: false };
    const body = await ask(name, (api, of) => api.downloadTarballArchive({ ...of, ref, request }));
    if (!body) return undefined;
    downloads++;
    onProgress?.(`Downloading ${code(name)} at ${code(shown)}.`);
    return { repository: { name, ref: shown }, files: await openTarball(body as AsyncIterable<Uint8Array>) };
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
      return found && at(name, ref ?? found.default_branch);
    },
  };
}
