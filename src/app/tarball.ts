import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import type { Repository } from "../github/repository.js";
import { InputError, Unavailable } from "../model/errors.js";
import { MEGABYTE } from "../repo/limits.js";

const MAX_MEGABYTES = 256;

/** Streams a commit to a file, so that the server's own thread never holds a repository. */
export async function saveTarball({ octokit, name }: Repository, commit: string, file: string, seconds: number) {
  const signal = AbortSignal.timeout(seconds * 1000);
  try {
    const request = { parseSuccessResponseBody: false, signal };
    const { data } = await octokit.rest.repos.downloadTarballArchive({ ...name, ref: commit, request });
    await pipeline(data as AsyncIterable<Uint8Array>, capped, createWriteStream(file), { signal });
  } catch (error) {
    throw signal.aborted ? new Unavailable(`its download takes longer than ${seconds} s`) : error;
  }
}

async function* capped(chunks: AsyncIterable<Uint8Array>) {
  let size = 0;
  for await (const chunk of chunks) {
    size += chunk.length;
    if (size > MAX_MEGABYTES * MEGABYTE) throw new InputError(`it is larger than ${MAX_MEGABYTES} MB`);
    yield chunk;
  }
}
