import { InputError } from "../model/errors.js";
import { tryGit } from "./git.js";
import { fileTooLarge, MAX_FILE_BYTES, MEGABYTE } from "./limits.js";

const BATCH_BYTES = 256 * MEGABYTE;
/** Larger blobs are mostly pictures and generated bundles, and wait until they are asked for. */
const EAGER_BLOB_BYTES = 2 * MEGABYTE;

/** Reads blobs by id. The first read fetches all of `expected` at once, since a process for each would be slow. */
export function blobReader(dir: string, expected: readonly string[]): (id: string, shownAs: string) => Buffer {
  let blobs: Map<string, Buffer> | undefined;
  return (id, shownAs) => {
    blobs ??= readBatch(dir, withinBudget(sizesOf(dir, expected)));
    const blob = blobs.get(id) ?? readOne(dir, id, shownAs);
    blobs.set(id, blob);
    return blob;
  };
}

function readOne(dir: string, id: string, shownAs: string): Buffer {
  if ((sizesOf(dir, [id]).get(id) ?? 0) > MAX_FILE_BYTES) throw fileTooLarge(shownAs);
  const blob = readBatch(dir, [id]).get(id);
  if (blob) return blob;
  throw new InputError(
    `${shownAs} is not in this partial clone, and git could not fetch it. Use a clone with all blobs.`,
  );
}

function sizesOf(dir: string, ids: readonly string[]): Map<string, number> {
  const listing = tryGit(dir, ["cat-file", "--batch-check", "--buffer"], lines(ids))?.toString() ?? "";
  return new Map([...listing.matchAll(/^(\w+) blob (\d+)$/gm)].map(([, id = "", size]) => [id, Number(size)]));
}

function withinBudget(sizes: Map<string, number>): string[] {
  const ids: string[] = [];
  let total = 0;
  for (const [id, size] of sizes) {
    if (size > EAGER_BLOB_BYTES || total + size > BATCH_BYTES) continue;
    ids.push(id);
    total += size;
  }
  return ids;
}

function readBatch(dir: string, ids: readonly string[]): Map<string, Buffer> {
  const output = tryGit(dir, ["cat-file", "--batch", "--buffer"], lines(ids)) ?? Buffer.alloc(0);
  const blobs = new Map<string, Buffer>();
  for (let at = 0; at < output.length; ) {
    const start = output.indexOf("\n", at) + 1;
    const [id = "", type, size] = output.toString("latin1", at, start - 1).split(" ");
    if (type === "blob") blobs.set(id, output.subarray(start, start + Number(size)));
    at = type === "blob" ? start + Number(size) + 1 : start;
  }
  return blobs;
}

const lines = (ids: readonly string[]) => ids.map((id) => `${id}\n`).join("");
