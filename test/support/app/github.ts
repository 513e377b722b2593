// The GitHub stand-in, with issues, their labels and events, and what an app signs in with.
import { notFound, page, Refusal, Reply } from "../github/http.js";
import { startGitHub } from "../github/index.js";

export const REPORTER = { login: "reporter", type: "User" };
export const APP_BOT = { login: "rolecall[bot]", type: "Bot" };

export async function startIssueTracker({ routes = [], ...options } = {}) {
  const github = await startGitHub({ ...options, routes: [...routes, issueRoutes, appRoutes] });
  github.tokens["installation-token"] = { user: APP_BOT, write: true };
  github.issues = [];
  github.openIssue = (body, fields = {}) => {
    const issue = createIssue(github, { number: github.issues.length + 1, body, ...fields });
    github.issues.push(issue);
    return issue;
  };
  return github;
}

function createIssue(github, fields) {
  const same = (a, b) => a.toLowerCase() === b.toLowerCase();
  const issue = {
    title: "The operator does not start",
    user: REPORTER,
    state: "open",
    repository: github.repository,
    labels: [],
    events: [],
    ...fields,
    label(name, actor) {
      if (issue.labels.some((other) => same(name, other))) return;
      issue.labels.push(name);
      issue.events.push({ event: "labeled", actor, label: { name } });
    },
    unlabel(name, actor) {
      if (!issue.labels.some((other) => same(name, other))) notFound();
      issue.labels = issue.labels.filter((other) => !same(name, other));
      issue.events.push({ event: "unlabeled", actor, label: { name } });
    },
    comment: (body, user = REPORTER) => github.addComment(issue.number, body, user),
    deleteComment(comment, actor) {
      github.comments.splice(github.comments.indexOf(comment), 1);
      issue.events.push({ event: "comment_deleted", actor });
    },
    comments: () => github.comments.filter((comment) => comment.issue === issue.number),
    /** The texts of the comments that carry Rolecall's marker. */
    answers: () => issue.comments().flatMap(({ body }) => (body.startsWith("<!-- rolecall:") ? [body] : [])),
    /** A webhook's payload, or a workflow's event. */
    payload(action, { installation = 1, ...more } = {}) {
      const [login, name] = issue.repository.split("/");
      const repository = { name, full_name: issue.repository, owner: { login }, default_branch: "main" };
      return { action, issue: shown(issue), repository, sender: REPORTER, installation: { id: installation }, ...more };
    },
  };
  return issue;
}

function shown({ number, title, body, user, state, state_reason = null, locked = false, labels, comments }) {
  return {
    number,
    title,
    body,
    user,
    state,
    state_reason,
    locked,
    labels: labels.map((name) => ({ name })),
    comments: comments().length,
  };
}

function issueRoutes(github) {
  const find = ({ number }) => github.issues.find((issue) => issue.number === Number(number)) ?? notFound();
  return {
    "GET /repos/:owner/:repo/issues": (request) => {
      const { labels, state = "open" } = Object.fromEntries(request.url.searchParams);
      const matches = (issue) =>
        issue.repository === `${request.params.owner}/${request.params.repo}` &&
        [issue.state, "all"].includes(state) &&
        (labels?.split(",") ?? []).every((label) => issue.labels.includes(label));
      return page(request, github.issues.filter(matches).reverse().map(shown));
    },
    "GET /repos/:owner/:repo/issues/:number": ({ params }) => shown(find(params)),
    "GET /repos/:owner/:repo/issues/:number/events": (request) => page(request, find(request.params).events),
    "POST /repos/:owner/:repo/issues/:number/labels": ({ params, body, user }) => {
      if (body.labels.some((name) => name.length > 50)) throw new Refusal(422, "Validation Failed");
      for (const name of body.labels) find(params).label(name, user);
      return shown(find(params)).labels;
    },
    "DELETE /repos/:owner/:repo/issues/:number/labels/:name": ({ params, user }) => {
      find(params).unlabel(params.name, user);
      return shown(find(params)).labels;
    },
  };
}

function appRoutes() {
  return {
    "GET /app": () => ({ id: 1, slug: "rolecall" }),
    "POST /app/installations/:id/access_tokens": () =>
      new Reply(201, {
        token: "installation-token",
        expires_at: new Date(Date.now() + 3_600_000).toISOString(),
        permissions: { issues: "write", contents: "read" },
      }),
  };
}
