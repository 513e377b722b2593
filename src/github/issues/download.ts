import { code } from "../../model/prose.js";
import type { Hosts } from "./hosts.js";

const MAX_REDIRECTS = 5;

export interface DownloadLimits {
  hosts: Hosts;
  maxBytes: number;
  signal: AbortSignal;
}

/** Its message completes "could not be read: …". */
export class DownloadError extends Error {
  override name = "DownloadError";

  constructor(
    message: string,
    /** A later attempt may well succeed. */
    readonly temporary = false,
  ) {
    super(message);
  }
}

/** Fetches a file without credentials. Every hop must stay on the allowed hosts. */
export async function download(url: URL, limits: DownloadLimits): Promise<Buffer> {
  try {
    return await readBody(await follow(url, limits), limits.maxBytes);
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    throw new DownloadError(limits.signal.aborted ? "the download took too long" : "the download failed", true);
  }
}

async function follow(start: URL, { hosts, signal }: DownloadLimits): Promise<Response> {
  let url = start;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    if (!hosts.has(url.origin))
      throw new DownloadError(`it leads to ${code(url.origin)}, which is not an allowed host`);
    const response = await fetch(url, { redirect: "manual", signal, headers: { "user-agent": "rolecall" } });
    const isWebPage = response.headers.get("content-type")?.startsWith("text/html");
    if (response.ok && !isWebPage) return response;
    await response.body?.cancel();
    if (response.ok) throw new DownloadError("GitHub asks for a sign-in");
    const location = response.headers.get("location");
    if (!location || response.status >= 400) throw refusal(response.status);
    url = new URL(location, url);
  }
  throw new DownloadError("it redirects too many times");
}

function refusal(status: number): DownloadError {
  if (status === 404) return new DownloadError("it is private or was deleted");
  return new DownloadError(`GitHub answered ${status}`, status === 403 || status === 429 || status >= 500);
}

async function readBody({ body }: Response, maxBytes: number): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  // Counted as it arrives: Content-Length may be absent, and tells nothing of a compressed response.
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new DownloadError("it is too large");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
