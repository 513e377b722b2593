import { createHash } from "node:crypto";
import { mkdir, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import { unzipSync } from "fflate";
import { InputError, messageOf } from "../model/errors.js";
import { unpackTgz } from "./archive.js";
import { cachedFolder } from "./cache.js";
import { executableName } from "./path.js";

const DOWNLOAD_TIMEOUT_MS = 5 * 60_000;
const MAX_UNPACKED_BYTES = 500_000_000;

export interface Release {
  archiveUrl: string;
  /** A file in the format of `sha256sum` that lists the archive. */
  checksumsUrl: string;
}

/** Installs one program from its makers' archive into the cache, unless it is there, and returns its path. */
export async function installRelease(
  program: string,
  { archiveUrl, checksumsUrl }: Release,
  onProgress?: (message: string) => void,
): Promise<string> {
  const archiveName = posix.basename(archiveUrl);
  const fileName = executableName(program);
  const installed = await cachedFolder(archiveName.replace(/\.(tar\.gz|zip)$/, ""), async (folder) => {
    onProgress?.(`Installing ${program} from ${archiveUrl}`);
    const [archive, checksums] = await Promise.all([download(archiveUrl), download(checksumsUrl)]);
    if (createHash("sha256").update(archive).digest("hex") !== publishedChecksum(checksums, archiveName)) {
      throw new InputError(`${archiveUrl} does not match its checksum in ${checksumsUrl}, so it was not installed.`);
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

async function download(url: string): Promise<Buffer> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return Buffer.from(await response.arrayBuffer());
  } catch (error) {
    const cause = error instanceof Error && error.cause ? error.cause : error;
    throw new InputError(`Could not download ${url}: ${messageOf(cause)}.`);
  }
}
