import { once } from "node:events";
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import type { Probot } from "probot";
import { InputError, messageOf } from "../model/errors.js";

/** An issue event holds at most three texts of 256 KiB each, before JSON escapes them. */
export const MAX_REQUEST_BYTES = 5 * 1024 * 1024;
const MAX_CONNECTIONS = 256;
/** The longest that any GitHub waits for an answer. */
const REQUEST_TIMEOUT_MS = 30_000;
const CLOSING_MS = 2000;

/** Serves Probot's webhook endpoint. Probot's own server would buffer a body of any size before it checks the signature. */
export async function listen(probot: Probot, address: { host: string; port: number }): Promise<Server> {
  const webhooks = await probot.getNodeMiddleware();

  async function route(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await readBody(request);
    if (body === undefined) response.writeHead(413, { connection: "close" }).end();
    else if (request.method === "GET" && request.url?.split("?")[0] === "/ping") response.end("PONG");
    else if (!(await webhooks(Object.assign(request, { body }), response))) response.writeHead(404).end();
  }

  const timeouts = { requestTimeout: REQUEST_TIMEOUT_MS, connectionsCheckingInterval: REQUEST_TIMEOUT_MS / 6 };
  const server = createServer(timeouts, (request, response) => {
    route(request, response).catch((error) => {
      probot.log.warn(`Dropped a request: ${messageOf(error)}`);
      if (!response.headersSent) response.writeHead(400, { connection: "close" }).end();
    });
  });
  server.maxConnections = MAX_CONNECTIONS;
  try {
    await once(server.listen(address), "listening");
  } catch (error) {
    throw new InputError(`Cannot listen with HOST=${address.host} and PORT=${address.port}: ${messageOf(error)}`);
  }
  return server;
}

/** Requests that are under way get a moment to finish. Once closed, Node no longer times out those that stall. */
export async function close(server: Server): Promise<void> {
  const deadline = setTimeout(() => server.closeAllConnections(), CLOSING_MS);
  await once(server.close(), "close");
  clearTimeout(deadline);
}

/** Undefined when the body is over the cap. */
async function readBody(request: IncomingMessage): Promise<string | undefined> {
  if (Number(request.headers["content-length"]) > MAX_REQUEST_BYTES) return undefined;
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > MAX_REQUEST_BYTES) return undefined;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks).toString();
}
