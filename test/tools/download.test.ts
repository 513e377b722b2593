import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { download } from "../../src/tools/download.js";

beforeEach(() => {
  for (const name of ["http_proxy", "https_proxy", "no_proxy"]) vi.stubEnv(name, "");
});

/** Gives the answers in turn, and the last one from then on. */
async function serve(...answers) {
  let count = 0;
  const server = createServer((request, response) => answers[Math.min(count++, answers.length - 1)](response, request));
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  const { port } = server.address();
  return { server, port, url: `http://127.0.0.1:${port}`, count: () => count };
}
const whole = (response) => response.end("archive");
const busy = (response) => response.writeHead(503, { "retry-after": "0.001" }).end("busy");

test.each([
  ["a redirect", [(response) => response.writeHead(302, { location: "/moved" }).end(), whole]],
  ["a busy server", [busy, busy, whole]],
  ["a dropped connection", [(response) => response.destroy(), whole]],
  [
    "a transfer that is cut off",
    [
      (response) => response.writeHead(200, { "content-length": 7 }).write("arc", () => response.socket.end()),
      (response) => response.writeHead(206, { "content-range": "bytes 3-6/7" }).end("hive"),
    ],
  ],
])("a download gets past %s", async (_, answers) => {
  const { url } = await serve(...answers);
  expect(String(await download(url))).toBe("archive");
});

test("an answer without end is refused at the limit", async () => {
  const endless = (response) =>
    response.on("drain", () => response.write(Buffer.alloc(2 ** 17))).write(Buffer.alloc(2 ** 17));
  const { url } = await serve(endless);
  await expect(download(url, 1)).rejects.toThrow(`Could not download ${url}: it is over the limit of 1 MB.`);
});

test("a lasting outage is given up on, by its status", async () => {
  const { url, count } = await serve(busy);
  await expect(download(url)).rejects.toThrow(`Could not download ${url}: HTTP 503.`);
  expect(count()).toBe(4);
});

test.each([
  ["goes through the proxy", "", 1],
  ["passes the proxy by for a host in no_proxy", "127.0.0.1", 0],
])("a download %s", async (_, exempt, expected) => {
  const [origin, proxy] = [await serve(whole), await serve(busy)];
  const tunnels = [];
  proxy.server.on("connect", (request, client) => {
    tunnels.push(request.url);
    client.write("HTTP/1.1 200 OK\r\n\r\n");
    const upstream = connect(origin.port, "127.0.0.1");
    for (const socket of [client, upstream]) socket.on("error", () => {});
    client.pipe(upstream).pipe(client);
  });
  vi.stubEnv("http_proxy", proxy.url);
  vi.stubEnv("no_proxy", exempt);
  expect(String(await download(origin.url))).toBe("archive");
  expect(tunnels).toEqual(Array(expected).fill(`127.0.0.1:${origin.port}`));
});
