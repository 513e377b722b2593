// A stand-in for GitHub on loopback, backed by a real git repository. It refuses what GitHub refuses.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { commentRoutes } from "./comments.js";
import { commitRoutes } from "./commits.js";
import { contentRoutes } from "./contents.js";
import { createRemote, git } from "./git.js";
import { graphqlFaults, graphqlRoutes } from "./graphql.js";
import { matchPath, notFound, Refusal, Reply, serve } from "./http.js";
import { restFaults } from "./openapi.js";
import { createPull, MAINTAINER } from "./pull.js";
import { reviewRoutes } from "./reviews.js";

export const WORKFLOW_BOT = { login: "github-actions[bot]", type: "Bot" };

/**
 * `files` is the first commit of `main`; `source` is a git repository to copy instead.
 * Each of `routes` takes the stand-in and returns handlers by "METHOD /path/:param"; they win over the built-in ones.
 * A handler gets `{ params, body, url, user }` and returns JSON or a `Reply`, or throws a `Refusal`.
 */
export async function startGitHub({ files = { "README.md": "" }, source, routes = [], enterprise = false } = {}) {
  const scratch = mkdtempSync(join(tmpdir(), "rolecall-github-"));
  const remote = createRemote(join(scratch, "remote.git"), source);
  if (!source) remote.commit("main", files, null);
  const server = await serve(answer);
  const faults = [];
  let lastId = 100;
  let seconds = 0;
  const { commit } = remote;
  remote.commit = (branch, ...rest) => github.recordPush(branch, commit(branch, ...rest));

  const github = {
    /** The API's base address. */
    url: server.origin + (enterprise ? "/api/v3" : ""),
    origin: server.origin,
    repository: "acme/operator",
    remote,
    tokens: {
      "workflow-token": { user: WORKFLOW_BOT, write: true },
      "comment-token": { user: WORKFLOW_BOT, write: true, contents: "read" },
      "fork-token": { user: WORKFLOW_BOT, write: false },
      "personal-token": { user: MAINTAINER, write: true },
    },
    /** How much of a diff GitHub gives. A test may lower these. */
    limits: { files: 3000, patchLines: 2000 },
    /** Roles by login. Anyone else may read. */
    collaborators: { [MAINTAINER.login]: "maintain" },
    protectedBranches: [],
    /** By branch, the types of the rules that rulesets give it. */
    rules: {},
    pushes: [],
    recordPush(branch, after) {
      github.pushes.unshift({ ref: `refs/heads/${branch}`, after, timestamp: github.now() });
      return after;
    },
    /** A second passes between any two events. */
    now: () => new Date(Date.UTC(2020, 0, 1, 0, 0, ++seconds)).toISOString(),
    pulls: [],
    comments: [],
    /** Every request so far, as `{ route: "GET /path", body, status }`. */
    requests: [],
    /** Where requests broke GitHub's description of its API. `close` throws them, since a client may swallow a refusal. */
    violations: [],
    writes: () => github.requests.filter(({ route }) => !/^GET |\/graphql$/.test(route)),
    nextId: () => ++lastId,
    temporaryFolder: () => mkdtempSync(join(scratch, "folder-")),

    addComment(issue, body, user = MAINTAINER) {
      const at = github.now();
      const comment = { id: github.nextId(), issue, body, user, created_at: at, updated_at: at };
      github.comments.push(comment);
      return comment;
    },

    /** Opens a pull request that commits `changes` on top of `main`, or one for a branch that exists. */
    openPull(changes, { fork = false, branch = `change-${github.pulls.length + 1}` } = {}) {
      if (changes) remote.commit(branch, changes, "main");
      const pull = createPull(github, { number: github.pulls.length + 1, branch, fork });
      github.pulls.push(pull);
      return pull;
    },

    /** A folder as `actions/checkout` leaves it. A depth of 0 is all history. */
    checkout(sha, { depth = 1, into = github.temporaryFolder() } = {}) {
      git(".", "init", "--quiet", into);
      git(into, "remote", "add", "origin", `file://${remote.dir}`);
      git(into, "fetch", "--quiet", ...(depth ? [`--depth=${depth}`] : []), "origin", sha);
      git(into, "checkout", "--quiet", "--detach", sha);
      return into;
    },

    /**
     * Fails the next `times` requests whose "METHOD /path" matches, after `skip` of them. With `landed` the request takes effect all the
     * same; a status of 0 drops the connection. Gives a function that ends the fault.
     */
    fail(
      route: RegExp,
      { status = 502, message = "Server Error", headers = {}, times = 1, skip = 0, landed = false } = {},
    ) {
      const fault = { route, times, skip, landed, reply: status ? new Reply(status, { message }, headers) : undefined };
      faults.push(fault);
      return () => Object.assign(fault, { times: 0 });
    },

    async close() {
      await server.close();
      rmSync(scratch, { recursive: true, force: true });
      if (github.violations.length > 0)
        throw new Error(`GitHub's API is not like this:\n${github.violations.join("\n")}`);
    },
  };

  const handlers = [...routes, commentRoutes, reviewRoutes, commitRoutes, contentRoutes, graphqlRoutes].flatMap((of) =>
    Object.entries(of(github)),
  );

  async function answer(request) {
    const prefix = enterprise ? /^\/api(\/v3(?!\/graphql)|(?=\/graphql))/ : /^/;
    const { pathname } = request.url;
    const route = `${request.method} ${prefix.test(pathname) ? pathname.replace(prefix, "") : "outside the API"}`;
    const fault = faults.find(
      (candidate) => candidate.times > 0 && candidate.route.test(route) && candidate.skip-- <= 0,
    );
    if (fault) fault.times--;
    const real = !fault || fault.landed ? await handle(route, request) : undefined;
    const reply = fault ? fault.reply : real;
    github.requests.push({ route, body: request.body, status: reply?.status });
    return reply;
  }

  async function handle(route, request) {
    try {
      checkAgainstDescription(route, request);
      const token = github.tokens[request.headers.authorization?.replace(/^(token|bearer) /i, "")];
      if (route.includes(" /repos/") || route.endsWith(" /user") || route.endsWith(" /graphql")) {
        if (!token) throw new Refusal(401, "Bad credentials");
        if (!token.write && !/^GET |\/graphql$/.test(route))
          throw new Refusal(403, "Resource not accessible by integration");
      }
      for (const [pattern, handler] of handlers) {
        const params = matchPath(pattern, route);
        if (!params) continue;
        const result = await handler({ ...request, params, token, user: token?.user });
        return result instanceof Reply ? result : new Reply(200, result);
      }
      return notFound();
    } catch (error) {
      if (error instanceof Refusal) return new Reply(error.status, { message: error.message, errors: error.errors });
      // Not a 5xx, which the client would take for weather and retry.
      return new Reply(418, { message: `The stand-in broke: ${error.stack}` });
    }
  }

  function checkAgainstDescription(route, request) {
    const [method, path] = route.split(" ");
    const found = path === "/graphql" ? graphqlFaults(request.body) : restFaults(method, path, request);
    github.violations.push(...found.map((fault) => `${route}: ${fault}`));
    if (found.length > 0) throw new Refusal(422, "Invalid request", found);
  }

  return github;
}
