import { posix } from "node:path";
import { gunzipSync } from "node:zlib";
import { Parser } from "tar";

/** The regular files of a gzipped tar, in memory. Links and paths that lead out of the archive are dropped. */
export function unpackTgz(archive: Buffer, maxBytes: number): Map<string, Buffer> {
  const tar = gunzipSync(archive, { maxOutputLength: maxBytes });
  // The parser would unpack a second layer of compression by itself, without a limit.
  if (tar.toString("latin1", 257, 262) !== "ustar" || tar[0] === 0x1f) throw new Error("it is not a tar archive");
  const files = new Map<string, Buffer>();
  new Parser({
    zstd: false,
    filter: (path) => !posix.isAbsolute(path) && !path.split(/[/\\]/).includes(".."),
    onReadEntry(entry) {
      const chunks: Buffer[] = [];
      entry.on("data", (chunk) => chunks.push(chunk));
      entry.on("end", () => entry.type === "File" && files.set(posix.normalize(entry.path), Buffer.concat(chunks)));
    },
  }).end(tar);
  return files;
}
