import { once } from "node:events";
import { createServer } from "node:http";
import { onTestFinished } from "vitest";

/** A loopback host for downloads, until the test ends. A route is a file's content or a request handler. */
export async function startFileHost(routes = {}) {
  const requests = [];
  const server = createServer((request, response) => {
    requests.push({ url: request.url, headers: request.headers });
    const route = routes[request.url];
    if (typeof route === "function") route(request, response);
    else response.writeHead(route === undefined ? 404 : 200).end(route);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { url: `http://127.0.0.1:${server.address().port}`, routes, requests };
}

export const redirectTo = (location) => (_, response) => response.writeHead(302, { location }).end();
export const failWith = (status) => (_, response) => response.writeHead(status).end();
