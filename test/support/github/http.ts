import { createServer } from "node:http";
import { text } from "node:stream/consumers";

/** Thrown by a route to answer as GitHub does when it refuses. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    message: string,
    readonly errors?: unknown[],
  ) {
    super(message);
  }
}

export const notFound = (): never => {
  throw new Refusal(404, "Not Found");
};

/** A route's result when plain 200 with JSON will not do. */
export class Reply {
  constructor(
    readonly status: number,
    readonly body?: unknown,
    readonly headers: Record<string, string> = {},
  ) {}
}

/** The page of `items` that the request asks for, with GitHub's defaults and `Link` header. */
export function page(request, items) {
  const size = Math.min(Number(request.url.searchParams.get("per_page") ?? 30), 100);
  const number = Number(request.url.searchParams.get("page") ?? 1);
  const next = new URL(request.url);
  next.searchParams.set("page", String(number + 1));
  const headers = number * size < items.length ? { link: `<${next}>; rel="next"` } : {};
  return new Reply(200, items.slice((number - 1) * size, number * size), headers);
}

/** The parameters of `path` under a pattern such as `/pulls/:number`; `*rest` takes slashes too. */
export function matchPath(pattern: string, path: string) {
  const source = pattern.replace(/:(\w+)/g, "(?<$1>[^/]+)").replace(/\*(\w+)/g, "(?<$1>.+)");
  const match = new RegExp(`^${source}$`).exec(path);
  return match && Object.fromEntries(Object.entries(match.groups ?? {}).map(([k, v]) => [k, decodeURIComponent(v)]));
}

/** Serves `answer` on loopback. An answer of `undefined` drops the connection. */
export async function serve(answer) {
  const server = createServer(async (incoming, outgoing) => {
    const sent = await text(incoming);
    const reply = await answer({
      method: incoming.method,
      url: new URL(incoming.url, `http://${incoming.headers.host}`),
      headers: incoming.headers,
      body: sent ? JSON.parse(sent) : undefined,
    });
    if (!reply) return outgoing.destroy();
    const binary = Buffer.isBuffer(reply.body);
    const type = binary ? "application/octet-stream" : "application/json; charset=utf-8";
    outgoing.writeHead(reply.status, { "content-type": type, ...reply.headers });
    outgoing.end(binary ? reply.body : JSON.stringify(reply.body));
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  return {
    origin: `http://127.0.0.1:${server.address().port}`,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
}
