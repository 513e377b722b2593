import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { unzipSync } from "fflate";
import { InputError } from "../model/errors.js";
import { unpackTgz } from "./archive.js";
import { cachedFolder, isCached } from "./cache.js";
import { executableName } from "./path.js";

const MAX_UNPACKED_BYTES = 500_000_000;

export interface ToolRelease {
  archiveUrl: string;
  sha256?: string;
  /** Where no `sha256` is pinned: a file in the format of `sha256sum` that lists the archive. */
  checksumsUrl: string;
}

const folderNameOf = (archiveUrl: string) => posix.basename(archiveUrl).replace(/\.(tar\.gz|zip)$/, "");

export const isInstalled = ({ archiveUrl }: ToolRelease) => isCached(folderNameOf(archiveUrl));

/** Installs one program from its makers' archive into the cache, unless it is there, and returns its path. */
export async function installRelease(
  program: string,
  { archiveUrl, sha256, checksumsUrl }: ToolRelease,
  onProgress?: (message: string) => void,
): Promise<string> {
  const archiveName = posix.basename(archiveUrl);
  const fileName = executableName(program);
  const installed = await cachedFolder(folderNameOf(archiveUrl), async (folder) => {
    onProgress?.(`Installing ${program} from ${archiveUrl}`);
    // Most runs download nothing, and need not load the HTTP client.
    const { download } = await import("./download.js");
    const expected = sha256 ?? publishedChecksum(await download(checksumsUrl), archiveName);
    const archive = await download(archiveUrl);
    if (createHash("sha256").update(archive).digest("hex") !== expected) {
      throw new InputError(`${archiveUrl} does not match its checksum, so it was not installed.`);
    }
    const files = archiveName.endsWith(".zip")
      ? Object.entries(unzipSync(archive))
      : [...unpackTgz(archive, MAX_UNPACKED_BYTES)];
    const content = files.find(([path]) => posix.basename(path) === fileName)?.[1];
    if (!content) throw new InputError(`${archiveUrl} does not hold ${fileName}.`);
    await mkdir(folder);
    await writeFile(join(folder, fileName), content, { mode: 0o755 });
  });
  return join(installed, fileName);
}

function publishedChecksum(checksums: Buffer, archiveName: string): string | undefined {
  const entries = String(checksums)
    .split("\n")
    .map((line) => line.trim().split(/\s+\*?/));
  return entries.find(([, name]) => name === archiveName)?.[0];
}
