// Other repositories, from folders that the user names.
import { basename, posix, resolve } from "node:path";
import { unique } from "../model/collections.js";
import { InputError } from "../model/errors.js";
import { memoize } from "../model/memoize.js";
import { code } from "../model/prose.js";
import type { CheckoutOptions } from "./checkout-options.js";
import { modulePathOf } from "./conventions.js";
import { tagsOf, tryGit } from "./git.js";
import { commitOf, openGitRef } from "./git-ref.js";
import type { OtherRepos, Releases, Snapshot } from "./others.js";
import type { Repo } from "./repo.js";
import { openWorkTree } from "./work-tree.js";

export function openCheckouts({ code: dirs = [], codeRef, charts = [] }: CheckoutOptions): OtherRepos {
  if (codeRef !== undefined && dirs.length === 0) {
    throw new InputError(`${code("--code-ref")} needs ${code("--code")}, the checkout that has the ref.`);
  }
  return { code: dirs.map((dir) => openCode(dir, codeRef)), charts: charts.map(openCharts), opened: new Set() };
}

/** What a checkout is called: first by its remote, then by its Go module, then by its folder. */
export function namesOf(dir: string, files: Repo): { name: string; aliases: string[] } {
  const remote = ask(dir, "config", "--get", "remote.origin.url");
  const hosted = remote && /^(?:\w+:\/\/[^/]+\/|[^/:]+:)(?:.*\/)?([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote)?.[1];
  const module = modulePathOf(files)?.split("/").slice(-2).join("/");
  const folder = basename(resolve(dir));
  const known = [hosted, module].flatMap((name) => name || []);
  return { name: known[0] ?? folder, aliases: unique([...known, folder].map((name) => posix.basename(name))) };
}

function openCode(dir: string, ref: string | undefined): Releases {
  const tree = openWorkTree(dir);
  if (!commitOf(dir, "HEAD")) throw new InputError(`The code in ${dir} is not a git checkout, so it has no versions.`);
  const { name, aliases } = namesOf(dir, tree);
  const at = (shown: string, revision: string): Snapshot => ({
    repository: { name, ref: shown },
    files: openGitRef(dir, revision),
  });
  if (ref !== undefined) {
    if (!commitOf(dir, ref))
      throw new InputError(`The code in ${dir} has no ref ${code(ref)}. Check the name, or fetch it first.`);
    const pinned = at(ref, ref);
    return { name, aliases, atTag: async () => pinned };
  }
  const tags = new Set(tagsOf(dir));
  const atTag = memoize((tag: string) => at(tag, `refs/tags/${tag}`));
  return {
    name,
    aliases,
    async atTag(wanted) {
      const tag = wanted.find((each) => tags.has(each));
      return tag === undefined ? undefined : atTag(tag);
    },
  };
}

function openCharts(dir: string): Snapshot {
  const files = openWorkTree(dir);
  const isRoot = ask(dir, "rev-parse", "--show-prefix") === "";
  const name = isRoot ? namesOf(dir, files).name : basename(resolve(dir));
  return { repository: { name, ref: "HEAD" }, files };
}

const ask = (dir: string, ...args: string[]) => tryGit(dir, args)?.toString().trim();
