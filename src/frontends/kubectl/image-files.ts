// Scripts and manifests that a Dockerfile copies from the repository into an image.

import { posix } from "node:path";
import { unique } from "../../model/collections.js";
import type { Container } from "../../model/install.js";
import { memoizeWeakly } from "../../model/memoize.js";
import { isWithin, type Repo } from "../../repo/repo.js";
import { readBuilds } from "../builds.js";

const READABLE = /\.(sh|bash|ya?ml|json)$/;
const PATH = /(?<![\w/:.$}-])\/[\w.-][\w./-]*/g;

const copiesIn = memoizeWeakly((repo: Repo) => readBuilds(repo).dockerfiles.flatMap(({ copies }) => copies));

/** A copy of the whole repository is a build's input, and says nothing of the image. */
const telling = (repo: Repo) => copiesIn(repo).filter(({ from }) => from !== ".");

export const isCopiedScript = (path: string, repo: Repo) =>
  /\.(ba)?sh$/.test(path) && telling(repo).some(({ from }) => isWithin(path, from));

/** The container with the files at the paths that its command, and then its scripts, name. */
export function withImageFiles(repo: Repo, container: Container): Container {
  const named = (texts: string[]) =>
    unique(texts.flatMap((text) => text.match(PATH) ?? []))
      .filter((path) => !/\.\w+$/.test(path) || READABLE.test(path))
      .flatMap((path) => filesAt(repo, path.replace(/\/$/, "")));
  const words = [container.command, container.args, ...(container.execs ?? [])].flat();
  if (!words.some((word) => /kubectl|\.(ba)?sh\b|^(-f|--filename)/.test(word))) return container;
  const direct = named(words);
  const scripts = direct.filter(({ inImage }) => inImage.endsWith("sh"));
  const found = [...direct, ...named(scripts.map(({ path }) => repo.read(path) ?? ""))];
  if (found.length === 0) return container;
  return {
    ...container,
    files: {
      ...Object.fromEntries(found.map(({ inImage, path }) => [inImage, repo.read(path) ?? ""])),
      ...container.files,
    },
    mounts: [...(container.mounts ?? []), ...scripts.map(({ path }) => ({ source: { path, line: 1 } }))],
  };
}

/** The file at a path of the image, or those directly in that folder. Nothing, if Dockerfiles disagree. */
function filesAt(repo: Repo, wanted: string): { inImage: string; path: string }[] {
  const sources = telling(repo).flatMap(({ from, to }) => [
    ...(`${wanted}/`.startsWith(`${to}/`) ? [from + wanted.slice(to.length)] : []),
    ...(wanted === `${to}/${posix.basename(from)}` && repo.has(from) ? [from] : []),
  ]);
  const [files = [], ...others] = unique(sources)
    .map((source) =>
      repo.files
        .filter((path) => READABLE.test(path) && (path === source || posix.dirname(path) === source))
        .map((path) => ({ path, inImage: wanted + path.slice(source.length) })),
    )
    .filter(({ length }) => length > 0);
  return others.length === 0 ? files : [];
}
