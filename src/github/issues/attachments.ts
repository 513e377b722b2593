import * as z from "zod";
import { DownloadError, download } from "./download.js";
import type { Hosts } from "./hosts.js";
import { findLinks, type Link } from "./links.js";

const MIB = 1024 * 1024;
const LIMITS = { links: 20, fileBytes: 25 * MIB, issueBytes: 50 * MIB, milliseconds: 60_000 };

export interface Attachment {
  name: string;
  bytes: Uint8Array;
}

/** A file that was linked to and not read. */
export interface Unread {
  name: string;
  why: string;
  temporary?: boolean;
}

export interface AttachmentSource {
  hosts: Hosts;
  /** The REST API, which lists a gist's files. */
  apiUrl: string;
}

type Fetch = (url: URL, hosts?: Hosts) => Promise<Buffer>;

const gistSchema = z.object({
  files: z.record(
    z.string(),
    z.object({ content: z.string().default(""), truncated: z.boolean().default(false), raw_url: z.url().optional() }),
  ),
});

/** Downloads what the texts link to. One file's failure never costs the others. */
export async function fetchAttachments(
  texts: readonly string[],
  { hosts, apiUrl }: AttachmentSource,
  limits = LIMITS,
): Promise<{ attachments: Attachment[]; unread: Unread[] }> {
  const attachments: Attachment[] = [];
  const unread: Unread[] = [];
  const signal = AbortSignal.timeout(limits.milliseconds);
  let bytesLeft = limits.issueBytes;

  const fetchBytes: Fetch = async (url, allowed = hosts) => {
    const bytes = await download(url, { hosts: allowed, maxBytes: Math.min(limits.fileBytes, bytesLeft), signal });
    bytesLeft -= bytes.length;
    return bytes;
  };
  const attempt = async (name: string, read: () => Promise<unknown>) => {
    try {
      await read();
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      unread.push({ name, why: error.message, temporary: error.temporary });
    }
  };
  const addFile = (name: string, url: URL) =>
    attempt(name, async () => attachments.push({ name, bytes: await fetchBytes(url) }));
  const addGist = async ({ name, url, id }: Link & { kind: "gist" }) => {
    const files = await gistFiles(new URL(`${apiUrl}/gists/${id}`), fetchBytes).catch(async (error: DownloadError) => {
      // Anonymous API requests soon run out on a shared runner. The gist's first file is also served without the API.
      const bytes = error.temporary && (await fetchBytes(new URL(`${url}/raw`)).catch(() => undefined));
      if (!bytes) throw error;
      attachments.push({ name, bytes });
      throw new DownloadError(`${error.message}, so only its first file was read`, true);
    });
    for (const [name, file] of files) {
      if (file.truncated && file.raw_url) await addFile(name, new URL(file.raw_url));
      else attachments.push({ name, bytes: Buffer.from(file.content) });
    }
  };

  const links = findLinks(texts, hosts);
  for (const link of links.slice(0, limits.links)) {
    await (link.kind === "gist" ? attempt(link.name, () => addGist(link)) : addFile(link.name, link.url));
  }
  return { attachments, unread: [...unread, ...pastTheLimit(links, limits.links)] };
}

/** The API refuses an installation's token for gists, so they are read anonymously like any attachment. */
async function gistFiles(url: URL, fetchBytes: Fetch) {
  const json = await fetchBytes(url, new Set([url.origin]));
  try {
    return Object.entries(gistSchema.parse(JSON.parse(json.toString())).files);
  } catch {
    throw new DownloadError("GitHub's answer lists no files", true);
  }
}

function pastTheLimit(links: readonly Link[], limit: number): Unread[] {
  return links.slice(limit).map(({ name }) => ({ name, why: `only an issue's first ${limit} links are followed` }));
}
