import { join } from "node:path";
import { expect, test } from "vitest";
import { readAuditLog } from "../../src/logs/audit.js";
import { folderOf } from "../support/folder.js";

const event = { verb: "get", user: { username: "system:serviceaccount:a:demo" }, objectRef: { resource: "pods" } };
const read = (content) => readAuditLog(join(folderOf({ "audit.log": content }).dir, "audit.log"));
// Longer than one chunk of a stream.
const lines = `${JSON.stringify(event)}\r\n`.repeat(1000);

test.each(["utf8", "utf16le"])("an audit log is read from %s with a byte order mark", async (encoding) => {
  expect(await read(Buffer.from(`\uFEFF${lines}`, encoding))).toEqual({
    events: 1000,
    skippedLines: 0,
    requests: [{ account: "demo", group: "", resource: "pods", verb: "get" }],
  });
});

test("a JSON array is refused, with the way to convert it", async () => {
  await expect(read(JSON.stringify([event], null, 2))).rejects.toThrow("jq -c");
});

test("a missing file is named", async () => {
  await expect(readAuditLog(join(folderOf().dir, "gone.log"))).rejects.toThrow(/gone\.log cannot be read/);
});
