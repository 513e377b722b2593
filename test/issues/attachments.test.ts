import { gzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { fetchAttachments } from "../../src/github/issues/attachments.js";
import { failWith, redirectTo, startFileHost } from "../support/app/files.js";

const FILE = "/user-attachments/files/1/a.log";
const GIST = "0123456789abcdef0123456789abcdef";
const LIMITS = { links: 3, fileBytes: 1000, issueBytes: 1500, milliseconds: 60_000 };

async function read(host, paths, { alsoAllow = [], ...limits } = {}) {
  const source = { hosts: new Set([host.url, ...alsoAllow]), apiUrl: host.url };
  const texts = paths.map((path) => host.url + path);
  const { attachments, unread } = await fetchAttachments(texts, source, { ...LIMITS, ...limits });
  return { files: attachments.map(({ name, bytes }) => `${name}: ${bytes}`), unread };
}

describe("an attachment", () => {
  test("is followed to an allowed host, with no credentials", async () => {
    const store = await startFileHost({ "/signed?key=1": "text" });
    const host = await startFileHost({ [FILE]: redirectTo(`${store.url}/signed?key=1`) });
    expect(await read(host, [FILE], { alsoAllow: [store.url] })).toEqual({ files: ["a.log: text"], unread: [] });
    expect([...host.requests, ...store.requests].map(({ headers }) => headers.authorization)).toEqual([
      undefined,
      undefined,
    ]);
  });

  test("is not followed to any other host", async () => {
    const other = await startFileHost({ "/x": "text" });
    const host = await startFileHost({ [FILE]: redirectTo("/next"), "/next": redirectTo(`${other.url}/x`) });
    expect((await read(host, [FILE])).unread[0].why).toBe(`it leads to \`${other.url}\`, which is not an allowed host`);
    expect(other.requests).toEqual([]);
  });

  const inflating = (_, response) => response.setHeader("content-encoding", "gzip").end(gzipSync("x".repeat(50_000)));
  const signIn = (_, response) => response.setHeader("content-type", "text/html").end("<html>");

  test.each([
    ["it is private or was deleted", false, undefined],
    ["GitHub answered 502", true, failWith(502)],
    ["GitHub asks for a sign-in", false, signIn],
    ["it redirects too many times", false, redirectTo(FILE)],
    ["it is too large", false, "x".repeat(1001)],
    ["it is too large", false, inflating],
    ["the download failed", true, (request) => request.destroy()],
  ])("is reported and the next one read when %s", async (why, temporary, route) => {
    const host = await startFileHost({ [FILE]: route, "/user-attachments/files/2/b.log": "text" });
    expect(await read(host, [FILE, "/user-attachments/files/2/b.log"])).toEqual({
      files: ["b.log: text"],
      unread: [{ name: "a.log", why, temporary }],
    });
  });

  test("is given up when it stalls", async () => {
    const host = await startFileHost({ [FILE]: (_, response) => response.write("start") });
    expect((await read(host, [FILE], { milliseconds: 50 })).unread[0].why).toBe("the download took too long");
  });
});

test("an issue's links share one budget of bytes and are limited in number", async () => {
  const sizes = [900, 900, 10, 10];
  const routes = Object.fromEntries(
    sizes.map((size, n) => [`/user-attachments/files/${n}/${n}.log`, "x".repeat(size)]),
  );
  const { files, unread } = await read(await startFileHost(routes), Object.keys(routes));
  expect(files.map((file) => file.split(":")[0])).toEqual(["0.log", "2.log"]);
  expect(unread.map(({ name, why }) => `${name}: ${why}`)).toEqual([
    "1.log: it is too large",
    "3.log: only an issue's first 3 links are followed",
  ]);
});

describe("a gist", () => {
  test("gives all its files, and a truncated one in full from an allowed host only", async () => {
    const other = await startFileHost({ "/raw": "text" });
    const host = await startFileHost({ "/raw/big": "all of it" });
    host.routes[`/gists/${GIST}`] = JSON.stringify({
      files: {
        small: { content: "short" },
        big: { content: "all", truncated: true, raw_url: `${host.url}/raw/big` },
        astray: { content: "", truncated: true, raw_url: `${other.url}/raw` },
      },
    });
    const { files, unread } = await read(host, [`/gist/someone/${GIST}`]);
    expect(files).toEqual(["small: short", "big: all of it"]);
    expect(unread.map(({ name }) => name)).toEqual(["astray"]);
    expect(other.requests).toEqual([]);
  });

  test("gives its first file when the API's allowance has run out", async () => {
    const host = await startFileHost({ [`/gists/${GIST}`]: failWith(403), [`/gist/someone/${GIST}/raw`]: "text" });
    expect(await read(host, [`/gist/someone/${GIST}/revisions`])).toEqual({
      files: ["gist 0123456: text"],
      unread: [{ name: "gist 0123456", why: "GitHub answered 403, so only its first file was read", temporary: true }],
    });
  });

  test.each([
    ["GitHub answered 403", failWith(403)],
    ["GitHub's answer lists no files", "not JSON"],
  ])("is reported when %s", async (why, route) => {
    const host = await startFileHost({ [`/gists/${GIST}`]: route });
    expect((await read(host, [`/gist/${GIST}`])).unread).toEqual([{ name: "gist 0123456", why, temporary: true }]);
  });
});
