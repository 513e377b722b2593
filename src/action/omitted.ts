// A tarball lacks some files that a checkout has. Left out of the base, they would look added by the change.
import pLimit from "p-limit";
import type { Repository } from "../github/repository.js";
import { InputError } from "../model/errors.js";
import { repoFromEntries } from "../repo/entries.js";
import { LINK_MODE, tryGit } from "../repo/git.js";
import { createRepo, type Repo } from "../repo/repo.js";
import { listWorkTree } from "../repo/work-tree.js";

const MAX_DOWNLOADS = 300;
const PARALLEL_DOWNLOADS = 8;

interface TarballOrigin {
  github: Repository;
  sha: string;
  /** A folder in a git checkout, and the same folder from the repository's root. */
  dir: string;
  prefix: string;
}

/** A folder of a tarball, with the files that are marked `export-ignore` and those that no commit holds. */
export async function withOmitted(archive: Repo, origin: TarballOrigin): Promise<Repo> {
  const { own, foreign } = listWorkTree(origin.dir);
  const onDisk = repoFromEntries(new Map([...foreign, ...own]));
  const omitted = usesExportIgnore(archive, origin.dir) ? await listOmitted(archive, origin) : [];
  const differing = omitted.filter(({ path, sha }) => onDisk.blobId(path) !== sha);
  const downloaded = await download(differing, origin.github);
  const paths = [...archive.files, ...omitted.map(({ path }) => path), ...repoFromEntries(foreign).files];
  return createRepo(paths, (path) => archive.bytes(path) ?? downloaded.get(path) ?? onDisk.bytes(path), {
    realPath: archive.realPath,
  });
}

function usesExportIgnore(archive: Repo, dir: string): boolean {
  const saysSo = (path: string) => path.endsWith(".gitattributes") && archive.read(path)?.includes("export-ignore");
  const search = ["grep", "--files-with-matches", "export-ignore", "HEAD", "--", ":/*.gitattributes"];
  return archive.files.some(saysSo) || tryGit(dir, search) !== undefined;
}

async function listOmitted(archive: Repo, { github, sha, prefix }: TarballOrigin) {
  const { data } = await github.octokit.rest.git.getTree({ ...github.name, tree_sha: sha, recursive: "true" });
  if (data.truncated) throw new InputError("it has too many files to tell which ones `export-ignore` leaves out");
  return data.tree
    .filter(({ type, mode, path }) => type === "blob" && mode !== LINK_MODE && path.startsWith(prefix))
    .map(({ path, sha }) => ({ path: path.slice(prefix.length), sha }))
    .filter(({ path }) => !archive.has(path));
}

async function download(files: { path: string; sha: string }[], { octokit, name }: Repository) {
  if (files.length > MAX_DOWNLOADS) throw new InputError(`\`export-ignore\` leaves out ${files.length} changed files`);
  const contents = await pLimit(PARALLEL_DOWNLOADS).map(files, async ({ path, sha }) => {
    const { data } = await octokit.rest.git.getBlob({ ...name, file_sha: sha });
    return [path, Buffer.from(data.content, "base64")] as const;
  });
  return new Map(contents);
}
