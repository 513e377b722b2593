import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  formatTriage,
  maintainersLines,
  patchesOf
} from "./lib-report-triage-answers.js";
import {
  filesOfPatch,
  patchFromRoot
} from "./lib-repo-patch.js";
import {
  pasteBlock,
  regenerationOf
} from "./lib-report-paste-block.js";
import {
  sentence
} from "./lib-report-markdown-finding.js";
import {
  clip,
  markdownProse
} from "./lib-report-escape.js";
import {
  counted,
  remedyNotes,
  verdict
} from "./lib-report-wording.js";
import {
  excerpt
} from "./lib-commands-triage-releases-search.js";
import {
  defaultLabel,
  isLookAlike,
  labelsOf,
  statusLabel
} from "./lib-logs-labels.js";
import {
  h
} from "./lib-lru-cache.js";
import {
  isLocal
} from "./lib-model-location.js";
import {
  uniqueBy
} from "./lib-model-collections.js";
import {
  CONFIG_PATHS,
  array,
  boolean,
  defaultConfig,
  literal,
  number,
  object,
  record,
  string,
  unknown,
  url
} from "./lib-config-load.js";
import {
  decodeText
} from "./lib-model-decode.js";
import {
  DIAGNOSIS_KINDS,
  RELEASES_UNCHECKED,
  TRIAGE_STATUSES
} from "./lib-model-diagnosis.js";
import {
  code
} from "./lib-model-install.js";
import {
  isToFix
} from "./lib-model-finding.js";
import {
  InputError,
  messageOf
} from "./lib-model-errors.js";

// src/github/issues/event.ts
var ISSUE_EVENTS = [
  "issues.opened",
  "issues.edited",
  "issue_comment.created",
  "issue_comment.edited",
  "issue_comment.deleted"
];
var account = object({ type: string().optional() }).nullish();
var payloadSchema = object({
  action: string(),
  sender: account,
  issue: object({ number: number(), pull_request: unknown().optional() }),
  comment: object({ user: account }).optional(),
  repository: object({ default_branch: string().optional() }).optional()
});
var isBot = (user) => user?.type === "Bot";
function readIssueEvent(name, payload) {
  const event = payloadSchema.safeParse(payload).data;
  if (!event) return { ignored: "the event names no issue" };
  if (!ISSUE_EVENTS.some((known2) => known2 === `${name}.${event.action}`)) return { ignored: "no text has changed" };
  if (event.issue.pull_request) return { ignored: "this is a pull request" };
  if (isBot(event.sender) || isBot(event.comment?.user)) return { ignored: "this comes from a bot" };
  return { number: event.issue.number, defaultBranch: event.repository?.default_branch ?? "HEAD" };
}

// src/github/fix-command/event.ts
var payloadSchema2 = object({
  // An edit is no request: anyone with write access can edit another's comment, and it would ask in their name.
  action: literal("created"),
  issue: object({ number: number(), pull_request: object({}).nullish() }),
  repository: object({ default_branch: string().optional() }).optional(),
  comment: object({
    id: number(),
    body: string().regex(/^\s*\/rolecall +fix[ \t]*(\r?\n|$)/),
    user: object({ login: string(), type: string().optional() })
  })
});
function readCommand(eventName, payload) {
  const event = eventName === "issue_comment" ? payloadSchema2.safeParse(payload).data : void 0;
  if (!event || isBot(event.comment.user)) return void 0;
  return { ...event, asked: { comment: event.comment.id, login: event.comment.user.login } };
}
function readFixRequest(eventName, payload) {
  const event = readCommand(eventName, payload);
  return event?.issue.pull_request ? { pull: event.issue.number, ...event.asked } : void 0;
}
function readIssueFixRequest(eventName, payload) {
  const event = readCommand(eventName, payload);
  if (!event || event.issue.pull_request) return void 0;
  return { number: event.issue.number, defaultBranch: event.repository?.default_branch ?? "HEAD", ...event.asked };
}

// src/github/failure.ts
var requestError = object({
  status: number(),
  message: string(),
  response: object({ headers: record(string(), unknown()) }).optional()
});
function statusOf(error) {
  return requestError.safeParse(error).data?.status;
}
function isServerFault(error) {
  return (statusOf(error) ?? 0) >= 500;
}
function isForbidden(error) {
  return statusOf(error) === 403 && rateLimitDelay(error) === void 0;
}
function rateLimitDelay(error) {
  const failure = requestError.safeParse(error).data;
  if (failure?.status !== 403 && failure?.status !== 429) return void 0;
  const header = (name) => Number.parseFloat(String(failure.response?.headers[name]));
  if (header("retry-after") >= 0) return header("retry-after") * 1e3;
  if (header("x-ratelimit-remaining") === 0 && header("x-ratelimit-reset") >= 0) {
    return Math.max(0, header("x-ratelimit-reset") * 1e3 - Date.now()) + 1e3;
  }
  return failure.status === 429 || /rate limit/i.test(failure.message) ? 6e4 : void 0;
}

// src/github/retries.ts
import { setTimeout } from "node:timers/promises";
var RETRIES = 3;
var LONGEST_WAIT_MS = 18e4;
var backoff = (attempt) => 500 * 3 ** attempt;
var OPTIONAL = { request: { retries: 0 } };
function addRetries(octokit, sleep = setTimeout) {
  octokit.hook.wrap("request", async (request, options) => {
    const isQuery = options.url.endsWith("/graphql") && String(options.query).startsWith("query");
    const repeatable = (options.method !== "POST" || isQuery) && options.request?.retries !== 0;
    for (let attempt = 0; ; attempt++) {
      try {
        return await request(options);
      } catch (error) {
        const delay = rateLimitDelay(error) ?? (repeatable && isServerFault(error) ? backoff(attempt) : void 0);
        if (delay === void 0 || delay > LONGEST_WAIT_MS || attempt === RETRIES) throw error;
        await sleep(delay);
      }
    }
  });
}
async function createOnce({ sleep = setTimeout }, create, exists) {
  for (let attempt = 0; ; attempt++) {
    try {
      await create({ request: { retries: 0 } });
      return;
    } catch (error) {
      if (!isServerFault(error)) throw error;
      await sleep(backoff(attempt));
      if (await exists()) return;
      if (attempt === RETRIES) throw error;
    }
  }
}

// src/github/identity.ts
var WORKFLOW_LOGIN = "github-actions[bot]";
var PERSONAL_TOKEN = /^(gh[pou]|github_pat)_/;
async function ownLogin(octokit, token) {
  if (PERSONAL_TOKEN.test(token)) return (await octokit.rest.users.getAuthenticated()).data.login;
  try {
    return (await octokit.rest.users.getAuthenticated(OPTIONAL)).data.login ?? WORKFLOW_LOGIN;
  } catch (error) {
    const isApp = isForbidden(error) || token.startsWith("ghs_");
    const login = await viewerLogin(octokit);
    if (!login) return WORKFLOW_LOGIN;
    return isApp || login === "github-actions" ? login.replace(/(\[bot\])?$/, "[bot]") : login;
  }
}
async function viewerLogin(octokit) {
  try {
    return (await octokit.graphql("query { viewer { login } }")).viewer.login;
  } catch {
    return void 0;
  }
}

// src/github/fix-command/wording.ts
var MAX_LISTED = 5;
var REFUSALS = {
  "no-access": "only people with write access to this repository can ask for that.",
  closed: "this pull request is closed.",
  fork: "the branch is in a fork, and Rolecall writes only to this repository.",
  protected: "the branch is protected.",
  moved: "the branch has moved since it was checked. Ask again once its new head has been checked.",
  "github-folder": "the patch edits `.github/`, which Rolecall never commits to.",
  misfit: "the patch does not fit the files as git stores them.",
  "read-only": "Rolecall's token may not write here. That takes the permission `contents: write`."
};
var commitMessage = (login) => `Fix the RBAC that this change needs

Applies the fixes that Rolecall verified, as ${login} asked.`;
function replyTo(outcome, self) {
  return blocksOf(outcome, self).filter(Boolean).join("\n\n");
}
function blocksOf(outcome, self) {
  switch (outcome.is) {
    case "failed":
      return [`**Nothing was committed:** the branch could not be checked. ${sentence(outcome.message)}`];
    case "refused":
      return [`**Nothing was committed:** ${REFUSALS[outcome.why]}`, outcome.report && pasteBlock(outcome.report)];
    case "nothing":
      return [
        `**Nothing was committed:** there is no verified fix to apply. ${sentence(verdict(outcome.report))}`,
        whatIsLeft(outcome.report)
      ];
    case "committed": {
      const fixed = outcome.report.findings.filter(({ fix: fix3 }) => fix3?.verified && !fix3.repository);
      return [
        `**Committed** ${outcome.sha}, which fixes ${counted(fixed.length, "finding")}. ${sentence(regenerationOf(outcome.report) ?? "")}`.trim(),
        self === WORKFLOW_LOGIN && `Checks do not run by themselves on a commit by ${code("GITHUB_TOKEN")}. Approve the waiting runs, or push again.`,
        whatIsLeft(outcome.report)
      ];
    }
  }
}
function whatIsLeft({ findings }) {
  const left = findings.filter((finding) => isToFix(finding) && !finding.fix?.verified);
  const lines = left.slice(0, MAX_LISTED).map((finding) => `- ${sentence(`${finding.title}. ${remedyNotes(finding)}`)}`);
  return left.length > 0 && `${counted(left.length, "finding")} left to fix by hand:

${lines.join("\n")}`;
}

// src/github/issues/gone.ts
function unlessGone(error) {
  const status = statusOf(error);
  if (status !== 404 && status !== 410) throw error;
}

// src/github/commits/branch.ts
async function branchRefusal({ octokit, name }, branch, parent) {
  const found = (await octokit.rest.repos.getBranch({ ...name, branch }).catch(unlessGone))?.data;
  if (found?.commit.sha !== parent) return "moved";
  return found.protected ? "protected" : void 0;
}
async function advanceBranch(repository, branch, commit) {
  const { octokit, name } = repository;
  const ref = `heads/${branch}`;
  if (!await branchRefusal(repository, branch, commit.parent)) {
    try {
      await octokit.rest.git.updateRef({ ...name, ref, sha: commit.sha, force: false });
      return commit;
    } catch (error) {
      if (statusOf(error) !== 409 && statusOf(error) !== 422) throw error;
    }
  }
  const sha = (await octokit.rest.git.getRef({ ...name, ref }).catch(unlessGone))?.data.object.sha;
  if (sha === commit.parent) return { refused: "protected" };
  const tree = sha && (await octokit.rest.git.getCommit({ ...name, commit_sha: sha })).data.tree.sha;
  return sha && tree === commit.tree ? { sha } : { refused: "moved" };
}

// src/github/commits/create.ts
var FILE_MODES = ["100644", "100755"];
async function createCommit({ octokit, name }, { parent, patch, message }) {
  const files = filesOfPatch(patch);
  if (files.some(({ path }) => /^\.github(\/|$)/i.test(path))) return { refused: "github-folder" };
  if (files.some(({ path }) => /(^|\/)\.{0,2}(\/|$)/.test(path))) return { refused: "misfit" };
  const { git } = octokit.rest;
  const base_tree = (await git.getCommit({ ...name, commit_sha: parent })).data.tree.sha;
  const listing = (await git.getTree({ ...name, tree_sha: base_tree, recursive: "true" })).data;
  const entries = [];
  for (const { path, apply } of files) {
    const entry = listing.tree.find((other) => other.path === path);
    const mode = FILE_MODES.find((known2) => known2 === (entry?.mode ?? "100644"));
    if (!mode || !entry && listing.truncated) return { refused: "misfit" };
    const blob = entry && (await git.getBlob({ ...name, file_sha: entry.sha })).data;
    const content = apply(blob && Buffer.from(blob.content, "base64"))?.toString();
    if (content === void 0) return { refused: "misfit" };
    entries.push({ path, mode, type: "blob", content });
  }
  const tree = (await git.createTree({ ...name, base_tree, tree: entries })).data.sha;
  const { sha } = (await git.createCommit({ ...name, message, tree, parents: [parent] })).data;
  return { sha, tree, parent };
}

// src/github/commits/permission.ts
async function hasWriteAccess({ octokit, name }, username) {
  const answer = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...name, username }).catch(unlessGone);
  return ["admin", "write"].includes(answer?.data.permission ?? "none");
}

// src/github/issues/state.ts
import { createHash } from "node:crypto";

// src/github/marker.ts
var MARKER = /^<!-- rolecall:v1:([a-z-]+) (\{[^\n]*?\}) -->\r?\n?/;
function withMarker(kind, state, text) {
  const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const json = JSON.stringify(state).replace(/[<>@#`]|-(?=-)|:(?=:)/g, escaped);
  return `<!-- rolecall:v1:${kind} ${json} -->
${text}`;
}
function readMarker(body, kind, schema) {
  const [, foundKind, json = ""] = MARKER.exec(body ?? "") ?? [];
  if (foundKind !== kind) return void 0;
  try {
    return schema.parse(JSON.parse(json));
  } catch {
    return void 0;
  }
}
function withoutMarker(body) {
  return body.replace(MARKER, "");
}

// src/github/repository.ts
function isOwn({ self }, comment) {
  return comment.user?.login.toLowerCase() === self.toLowerCase();
}

// src/github/issues/state.ts
var MARKER_KIND = "triage";
var MAX_FINGERPRINTS = 100;
var READ_VERBS = ["get", "list", "watch"];
var stateSchema = object({
  /** Fingerprints of the comment's diagnoses. */
  diagnoses: array(string()).default([]),
  /** The labels that Rolecall itself added. */
  labels: array(string()).default([]),
  /** The commit that the verdicts are about. */
  commit: string().optional(),
  /** The comment says what a release has or lacks. */
  namesRelease: boolean().optional(),
  /** An earlier issue with the same diagnosis. */
  earlier: number().int().optional()
});
function stateOf(repository, comment) {
  return isOwn(repository, comment) ? readMarker(comment.body, MARKER_KIND, stateSchema) : void 0;
}
function fingerprints(diagnoses) {
  const all = diagnoses.map(({ kind, verb = "", group = "", resource, objectKind = "" }) => {
    const cause = [kind, READ_VERBS.includes(verb) ? "read" : verb, group, resource ?? objectKind];
    return createHash("sha256").update(JSON.stringify(cause)).digest("hex").slice(0, 10);
  });
  return [...new Set(all)].slice(0, MAX_FINGERPRINTS).sort();
}
function isDistinctive({ kind, resource, objectKind }) {
  return !isLookAlike(kind) && (resource ?? objectKind) !== void 0;
}

// src/github/issues/conversation.ts
function listComments({ octokit, name }, issue) {
  return octokit.paginate(octokit.rest.issues.listComments, { ...name, issue_number: issue, per_page: 100 });
}
async function readConversation(repository, number2) {
  const { octokit, name } = repository;
  const found = await octokit.rest.issues.get({ ...name, issue_number: number2 }).catch(unlessGone);
  if (!found) return void 0;
  const issue = found.data;
  const comments = await listComments(repository, number2);
  const own = comments.filter((comment) => stateOf(repository, comment));
  const posts = [
    { user: issue.user, body: issue.title },
    issue,
    ...comments.filter((comment) => !own.includes(comment))
  ];
  return {
    texts: posts.flatMap(({ user, body }) => body && !isBot(user) ? [body] : []),
    labels: issue.labels.flatMap((label) => typeof label === "string" ? label : label.name ?? []),
    isClosed: issue.state === "closed",
    state: own[0] && stateOf(repository, own[0])
  };
}

// src/github/sticky-comment.ts
var MAX_COMMENT_BYTES = 6e4;
var keyed = object({ key: string().optional() });
async function findStickyComment(repository, slot) {
  const { octokit, name } = repository;
  const query = { ...name, issue_number: slot.issue, per_page: 100 };
  const comments = await octokit.paginate(octokit.rest.issues.listComments, query);
  return comments.find((comment) => {
    const state = readMarker(comment.body, slot.kind, keyed);
    return isOwn(repository, comment) && state !== void 0 && state.key === slot.key;
  });
}
async function keepStickyComment(repository, slot, { text, state, onlyIfPresent }) {
  const { octokit, name } = repository;
  const body = withMarker(slot.kind, { ...state, key: slot.key }, text).trimEnd();
  const comment = await findStickyComment(repository, slot);
  if (comment ? comment.body === body : onlyIfPresent) return "unchanged";
  if (comment) {
    await octokit.rest.issues.updateComment({ ...name, comment_id: comment.id, body });
    return "edited";
  }
  await createOnce(
    repository,
    (noRetries) => octokit.rest.issues.createComment({ ...name, issue_number: slot.issue, body, ...noRetries }),
    async () => await findStickyComment(repository, slot) !== void 0
  );
  return "created";
}

// src/github/fix-command/reply.ts
var KIND = "fix";
var replySlot = (issue, request) => ({
  issue,
  kind: KIND,
  key: `${request.comment}`
});
function hasReply(repository, comments, { key }) {
  const reply = object({ key: literal(key) });
  return comments.some((comment) => isOwn(repository, comment) && readMarker(comment.body, KIND, reply));
}

// src/github/fix-command/index.ts
async function answerFixRequest(request, repository, check) {
  const slot = replySlot(request.pull, request);
  const comments = await listComments(repository, request.pull);
  if (hasReply(repository, comments, slot)) return void 0;
  const checked = comments.filter((comment) => isOwn(repository, comment) || isBot(comment.user)).flatMap(({ body }) => readMarker(body, "summary", object({ commit: string() }))?.commit ?? []);
  const outcome = await fix(request, repository, check, checked).catch((error) => {
    if (!(error instanceof InputError)) throw error;
    return { is: "failed", message: error.message };
  });
  await keepStickyComment(repository, slot, { text: replyTo(outcome, repository.self) });
  return outcome;
}
async function fix(request, repository, check, checked) {
  const { octokit, name } = repository;
  if (!await hasWriteAccess(repository, request.login)) return { is: "refused", why: "no-access" };
  const { state, head, base } = (await octokit.rest.pulls.get({ ...name, pull_number: request.pull })).data;
  if (state !== "open") return { is: "refused", why: "closed" };
  const range = { ...name, basehead: `${base.ref}...${head.sha}`, per_page: 1 };
  const { merge_base_commit } = (await octokit.rest.repos.compareCommitsWithBasehead(range)).data;
  const report = await check({ head: head.sha, base: merge_base_commit.sha });
  if (!report.patch) return { is: "nothing", report };
  const refuse = (why) => ({ is: "refused", why, report });
  if (head.repo?.full_name !== base.repo.full_name) return refuse("fork");
  if (checked.length > 0 && !checked.includes(head.sha)) return refuse("moved");
  if (await branchRefusal(repository, head.ref, head.sha) === "protected") return refuse("protected");
  try {
    const change = { parent: head.sha, patch: report.patch, message: commitMessage(request.login) };
    const commit = await createCommit(repository, change);
    const result = "refused" in commit ? commit : await advanceBranch(repository, head.ref, commit);
    return "refused" in result ? refuse(result.refused) : { is: "committed", sha: result.sha, report };
  } catch (error) {
    if (!isForbidden(error)) throw error;
    return refuse("read-only");
  }
}

// src/github/line-links.ts
function lineLinks(page, commit, prefix = "") {
  const server = page.split("/").slice(0, -2).join("/");
  return ({ path, line, repository }) => repository ? `${server}/${encodePath(`${repository.name}/blob/${repository.ref}/${path}`)}#L${line}` : `${page}/blob/${commit}/${encodePath(prefix + path)}#L${line}`;
}
function encodePath(path) {
  return path.replace(/[^\w./-]+/g, (found) => Buffer.from(found).toString("hex").toUpperCase().replace(/../g, "%$&"));
}

// src/github/fix-command/issue.ts
import { isDeepStrictEqual } from "node:util";

// src/github/commits/pull.ts
async function openPullFrom({ octokit, name }, branch) {
  const { data } = await octokit.rest.pulls.list({ ...name, state: "open", head: `${name.owner}:${branch}` });
  return data[0]?.number;
}
async function proposeCommit(repository, commit, { branch, ...pull }) {
  const { octokit, name } = repository;
  const { git, pulls } = octokit.rest;
  const headOf = async () => (await git.getRef({ ...name, ref: `heads/${branch}` }).catch(unlessGone))?.data.object.sha;
  await createOnce(
    repository,
    (noRetries) => git.createRef({ ...name, ref: `refs/heads/${branch}`, sha: commit.sha, ...noRetries }),
    async () => await headOf() !== void 0
  ).catch(unlessThere);
  const head = await headOf();
  if (!head || (await git.getCommit({ ...name, commit_sha: head })).data.tree.sha !== commit.tree)
    return { refused: "taken" };
  try {
    await createOnce(
      repository,
      (noRetries) => pulls.create({ ...name, ...pull, head: branch, ...noRetries }),
      async () => await openPullFrom(repository, branch) !== void 0
    );
  } catch (error) {
    if (!isForbidden(error)) unlessThere(error);
  }
  const number2 = await openPullFrom(repository, branch);
  return number2 === void 0 ? { refused: "no-pulls" } : { number: number2 };
}
function unlessThere(error) {
  if (statusOf(error) !== 422) throw error;
}

// src/github/issues/download.ts
var MAX_REDIRECTS = 5;
var DownloadError = class extends Error {
  constructor(message, temporary = false) {
    super(message);
    this.temporary = temporary;
  }
  temporary;
  name = "DownloadError";
};
async function download(url2, limits) {
  try {
    return await readBody(await follow(url2, limits), limits.maxBytes);
  } catch (error) {
    if (error instanceof DownloadError) throw error;
    throw new DownloadError(limits.signal.aborted ? "the download took too long" : "the download failed", true);
  }
}
async function follow(start, { hosts, signal }) {
  let url2 = start;
  for (let hop = 0; hop <= MAX_REDIRECTS; hop++) {
    if (!hosts.has(url2.origin))
      throw new DownloadError(`it leads to ${code(url2.origin)}, which is not an allowed host`);
    const response = await fetch(url2, { redirect: "manual", signal, headers: { "user-agent": "rolecall" } });
    const isWebPage = response.headers.get("content-type")?.startsWith("text/html");
    if (response.ok && !isWebPage) return response;
    await response.body?.cancel();
    if (response.ok) throw new DownloadError("GitHub asks for a sign-in");
    const location = response.headers.get("location");
    if (!location || response.status >= 400) throw refusal(response.status);
    url2 = new URL(location, url2);
  }
  throw new DownloadError("it redirects too many times");
}
function refusal(status) {
  if (status === 404) return new DownloadError("it is private or was deleted");
  return new DownloadError(`GitHub answered ${status}`, status === 403 || status === 429 || status >= 500);
}
async function readBody({ body }, maxBytes) {
  const chunks = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > maxBytes) throw new DownloadError("it is too large");
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

// src/github/issues/links.ts
var ADDRESS = /https?:\/\/[^\s<>"'`()[\]|\\]{1,2000}/gi;
var ATTACHMENT = /^\/(?:user-attachments|[^/]+\/[^/]+)\/files\/\d+\/[^/]+\.(?:log|txt|json|gz|tgz|zip)$/i;
var GIST = /^(?:\/[\w-]+)?\/(?<id>[0-9a-f]{20,32})(?<rest>\/.*)?$/;
function findLinks(texts, hosts) {
  const links = /* @__PURE__ */ new Map();
  for (const [address] of texts.flatMap((text) => [...text.matchAll(ADDRESS)])) {
    const url2 = URL.parse(withoutClosingPunctuation(address));
    const link = url2 && hosts.has(url2.origin) ? linkAt(new URL(url2.origin + url2.pathname)) : void 0;
    if (link) links.set(link.kind === "gist" ? link.id : link.url.href, link);
  }
  return [...links.values()];
}
function withoutClosingPunctuation(address) {
  let end = address.length;
  while (".,;:!?*_~".includes(address.charAt(end - 1))) end--;
  return address.slice(0, end);
}
function linkAt(url2) {
  if (ATTACHMENT.test(url2.pathname)) return { kind: "file", name: fileName(url2), url: url2 };
  const { id, rest = "" } = GIST.exec(gistPath(url2))?.groups ?? {};
  if (!id) return void 0;
  if (/^\/raw(?:\/|$)/.test(rest)) return { kind: "file", name: fileName(url2), url: url2 };
  const page = new URL(url2.href.slice(0, url2.href.length - rest.length));
  return { kind: "gist", name: `gist ${id.slice(0, 7)}`, url: page, id };
}
function gistPath({ hostname, pathname }) {
  if (hostname.startsWith("gist.")) return pathname;
  return pathname.startsWith("/gist/") ? pathname.slice("/gist".length) : "";
}
function fileName({ pathname }) {
  const name = pathname.split("/").findLast(Boolean) ?? "";
  try {
    return decodeURIComponent(name);
  } catch {
    return name;
  }
}

// src/github/issues/attachments.ts
var MIB = 1024 * 1024;
var LIMITS = { links: 20, fileBytes: 25 * MIB, issueBytes: 50 * MIB, milliseconds: 6e4 };
var gistSchema = object({
  files: record(
    string(),
    object({ content: string().default(""), truncated: boolean().default(false), raw_url: url().optional() })
  )
});
async function fetchAttachments(texts, { hosts, apiUrl }, limits = LIMITS) {
  const attachments = [];
  const unread = [];
  const signal = AbortSignal.timeout(limits.milliseconds);
  let bytesLeft = limits.issueBytes;
  const fetchBytes = async (url2, allowed = hosts) => {
    const bytes = await download(url2, { hosts: allowed, maxBytes: Math.min(limits.fileBytes, bytesLeft), signal });
    bytesLeft -= bytes.length;
    return bytes;
  };
  const attempt = async (name, read2) => {
    try {
      await read2();
    } catch (error) {
      if (!(error instanceof DownloadError)) throw error;
      unread.push({ name, why: error.message, temporary: error.temporary });
    }
  };
  const addFile = (name, url2) => attempt(name, async () => attachments.push({ name, bytes: await fetchBytes(url2) }));
  const addGist = async ({ name, url: url2, id }) => {
    const files = await gistFiles(new URL(`${apiUrl}/gists/${id}`), fetchBytes).catch(async (error) => {
      const bytes = error.temporary && await fetchBytes(new URL(`${url2}/raw`)).catch(() => void 0);
      if (!bytes) throw error;
      attachments.push({ name, bytes });
      throw new DownloadError(`${error.message}, so only its first file was read`, true);
    });
    for (const [name2, file] of files) {
      if (file.truncated && file.raw_url) await addFile(name2, new URL(file.raw_url));
      else attachments.push({ name: name2, bytes: Buffer.from(file.content) });
    }
  };
  const links = findLinks(texts, hosts);
  for (const link of links.slice(0, limits.links)) {
    await (link.kind === "gist" ? attempt(link.name, () => addGist(link)) : addFile(link.name, link.url));
  }
  return { attachments, unread: [...unread, ...pastTheLimit(links, limits.links)] };
}
async function gistFiles(url2, fetchBytes) {
  const json = await fetchBytes(url2, /* @__PURE__ */ new Set([url2.origin]));
  try {
    return Object.entries(gistSchema.parse(JSON.parse(json.toString())).files);
  } catch {
    throw new DownloadError("GitHub's answer lists no files", true);
  }
}
function pastTheLimit(links, limit) {
  return links.slice(limit).map(({ name }) => ({ name, why: `only an issue's first ${limit} links are followed` }));
}

// src/github/issues/default-branch.ts
async function latestCommit({ octokit, name }, branch) {
  return (await octokit.rest.repos.getCommit({ ...name, ref: branch, per_page: 1 })).data.sha;
}
async function fetchConfigFile({ octokit, name }, prefix) {
  for (const path of CONFIG_PATHS.map((path2) => prefix + path2)) {
    const data = (await octokit.rest.repos.getContent({ ...name, path }).catch(unlessGone))?.data;
    if (!data) continue;
    if (!("encoding" in data) || data.encoding !== "base64") throw new InputError(`${path} is not a small text file.`);
    return { path, text: decodeText(Buffer.from(data.content, "base64")) };
  }
  return void 0;
}

// src/github/issues/examine.ts
async function examine(texts, branch, sources) {
  const downloads = await fetchAttachments(texts, sources);
  const { log, report, ...reading } = await read({ texts, attachments: downloads.attachments }, sources);
  const unread = [...downloads.unread, ...reading.unread];
  if (report.diagnoses.length + report.hints.length === 0) return { report, unread, commentOnLookAlikes: false };
  const { config, configFault } = await readConfig(sources);
  const isOperatorsFault = report.diagnoses.some(({ kind }) => !isLookAlike(kind));
  const judged = isOperatorsFault ? await judge(log, branch, sources) : {};
  const { labels } = config.triage;
  const status = judged.report?.status;
  return {
    ...judged,
    statusLabels: {
      wanted: status ? statusLabel(status, labels) : [],
      all: TRIAGE_STATUSES.flatMap((any) => statusLabel(any, labels))
    },
    report: { ...judged.report ?? report, labels: labelsOf(report.diagnoses, labels) },
    commentOnLookAlikes: config.triage.commentOnLookAlikes,
    unread,
    configFault
  };
}
async function read({ texts, attachments }, sources) {
  try {
    return await sources.examiner.read({ texts, attachments });
  } catch (error) {
    if (attachments.length === 0) throw error;
    const why = causeOf(error, sources);
    const unread = attachments.map(({ name }) => ({ name, why, temporary: true }));
    return { ...await sources.examiner.read({ texts, attachments: [] }), unread };
  }
}
async function readConfig(sources) {
  const { repository, examiner, prefix } = sources;
  try {
    const file = await fetchConfigFile(repository, prefix);
    return { config: file ? await examiner.parseConfig(file) : defaultConfig() };
  } catch (error) {
    return { config: defaultConfig(), configFault: causeOf(error, sources) };
  }
}
async function judge(log, branch, sources) {
  try {
    const commit = await latestCommit(sources.repository, branch);
    const onReleaseFault = (error) => sources.warn(`A release could not be checked: ${messageOf(error)}`);
    return { commit, report: await sources.examiner.judge(log, commit, onReleaseFault) };
  } catch (error) {
    return { repositoryFault: causeOf(error, sources) };
  }
}
function causeOf(error, { warn }) {
  const status = statusOf(error);
  if (status !== void 0) return `GitHub answered ${status}`;
  if (error instanceof InputError) return error.message;
  warn(`Unexpected error: ${messageOf(error)}`);
  return "Rolecall ran into an error, which its log tells of";
}

// src/github/issues/wording.ts
var MAX_UNREAD = 5;
var MAX_NAME_LENGTH = 80;
var NOTHING_LEFT = "This issue no longer holds a refusal by a Kubernetes API server.";
var NOTHING_READABLE = "What could be read of this issue holds no refusal by a Kubernetes API server.";
var ENDINGS = {
  open: "is still open",
  completed: "was closed as completed",
  not_planned: "was closed as not planned",
  duplicate: "was closed as a duplicate"
};
var howItEnded = ({ ending }) => ending ? `, which ${ENDINGS[ending] ?? "was closed"}` : "";
function commentText(examination, earlier, place) {
  const { report, commit, unread } = examination;
  const linkTo = commit === void 0 ? void 0 : lineLinks(place.url, commit, place.prefix);
  const nothing = unread.length > 0 ? NOTHING_READABLE : NOTHING_LEFT;
  const checked = commit ? ` and checked the default branch at ${code(commit.slice(0, 7))}` : "";
  return [
    report.diagnoses.length + report.hints.length > 0 ? formatTriage(report, "markdown", { linkTo }).trimEnd() : nothing,
    earlier && `The same diagnosis came up earlier, in ${issueLink(place, earlier.number)}${howItEnded(earlier)}.`,
    ...setbacks(examination).map(markdownProse),
    unread.length > 0 && "Pasting the lines around the error into a comment works too.",
    `<sub>Rolecall read this issue${checked}. It edits this comment as the issue changes.</sub>`
  ].filter(Boolean).join("\n\n");
}
function setbacks({ unread, configFault, repositoryFault }) {
  const because = (cause) => excerpt(cause).replace(/(?<![.?…])$/, ".");
  const more = unread.length - MAX_UNREAD;
  return [
    ...unread.slice(0, MAX_UNREAD).map(({ name, why }) => `${code(clip(excerpt(name), MAX_NAME_LENGTH))} could not be read: ${because(why)}`),
    more > 0 && `Nor could ${more} more.`,
    configFault && `Rolecall's config could not be used, so the defaults apply: ${because(configFault)}`,
    repositoryFault && `The repository could not be checked, so this rests on the log alone: ${because(repositoryFault)}`
  ].filter((sentence2) => typeof sentence2 === "string");
}
function issueLink({ url: url2 }, number2) {
  return `[issue ${number2}](${url2.replace("//github.com/", "//redirect.github.com/")}/issues/${number2})`;
}

// src/github/fix-command/issue.ts
var MAX_LISTED2 = 10;
var WHY_NOT = {
  ...REFUSALS,
  closed: "this issue is closed.",
  changed: "the issue's log has changed since Rolecall answered it. Ask again once the answer is up to date.",
  nothing: "there is no verified patch for this repository. A dangerous grant gets one only if the code needs it.",
  taken: "its branch exists and holds something else. Delete the branch, and ask again.",
  "no-pulls": "the branch has the fix, but Rolecall may not open pull requests. That takes `pull-requests: write` and, for a workflow, the repository's setting that lets Actions create them."
};
var refusal2 = (why) => `**No pull request was opened:** ${WHY_NOT[why]}`;
async function answerIssueFixRequest(request, setting) {
  const { repository } = setting;
  const slot = replySlot(request.number, request);
  if (hasReply(repository, await listComments(repository, request.number), slot)) return void 0;
  const text = await fix2(request, setting);
  await keepStickyComment(repository, slot, { text });
  return text;
}
async function fix2({ number: number2, login, defaultBranch }, setting) {
  const { repository, prefix } = setting;
  if (!await hasWriteAccess(repository, login)) return refusal2("no-access");
  const conversation = await readConversation(repository, number2);
  if (!conversation || conversation.isClosed) return refusal2("closed");
  const branch = `rolecall/issue-${number2}`;
  const waiting = await openPullFrom(repository, branch);
  if (waiting) return `#${waiting} is already open for this issue.`;
  const examination = await examine(conversation.texts, defaultBranch, setting);
  const { report, commit: parent } = examination;
  if (!parent || !report.patch) return [refusal2("nothing"), ...setbacks(examination).map(sentence)].join("\n\n");
  const answered = conversation.state?.diagnoses;
  if (answered && !isDeepStrictEqual(answered, fingerprints(report.diagnoses))) return refusal2("changed");
  const title = `Grant what issue ${number2} was refused`;
  const message = `${title}

Applies the fixes that Rolecall verified, as ${login} asked.`;
  try {
    const commit = await createCommit(repository, { parent, patch: patchFromRoot(report.patch, prefix), message });
    const proposal = { branch, base: defaultBranch, title, body: describe(number2, report) };
    const pull = "refused" in commit ? commit : await proposeCommit(repository, commit, proposal);
    if ("refused" in pull)
      return `${refusal2(pull.refused)}${"refused" in commit ? "" : ` The branch is ${code(branch)}.`}`;
    const checks = " Checks do not run by themselves on a pull request by `GITHUB_TOKEN`: approve the waiting runs, or close and reopen it.";
    return `**Opened** #${pull.number} with the fix.${repository.self === WORKFLOW_LOGIN ? checks : ""}`;
  } catch (error) {
    if (!isForbidden(error)) throw error;
    return refusal2("read-only");
  }
}
function describe(issue, report) {
  const isWhole = report.diagnoses.every(({ verdicts: [own] = [] }) => own?.fix?.verified && isLocal(own.fix));
  return [
    `${isWhole ? "Fixes" : "For"} #${issue}. Anyone can paste a log, so check that the operator should have each grant.`,
    ...maintainersLines(report.diagnoses).slice(0, MAX_LISTED2),
    sentence(remedyNotes({ fix: patchesOf(report).find(isLocal) }))
  ].join("\n\n");
}

// src/github/issues/index.ts
import { isDeepStrictEqual as isDeepStrictEqual2 } from "node:util";

// src/github/issues/comment.ts
async function keepOneComment(repository, issue, content) {
  const outcome = await keepStickyComment(repository, { issue, kind: MARKER_KIND }, content);
  if (outcome !== "created") return outcome;
  const [, ...extra] = (await listComments(repository, issue)).filter((comment) => stateOf(repository, comment));
  for (const { id } of extra) {
    await repository.octokit.rest.issues.deleteComment({ ...repository.name, comment_id: id }).catch(unlessGone);
  }
  return outcome;
}

// src/github/issues/comment-policy.ts
var MENTIONS_ACCESS = /forbidden|rbac|permission|denied|unauthori[sz]ed|cluster ?role|service ?account/i;
var NAMED_AS_LOG = /logs?(?![a-z])/i;
function deservesComment({ report, commentOnLookAlikes, unread }, { texts, isClosed }) {
  if (isClosed) return false;
  if (report.hints.some(({ kind }) => commentOnLookAlikes || kind === "cache-sync-timeout")) return true;
  if (report.diagnoses.some(({ kind }) => commentOnLookAlikes || !isLookAlike(kind))) return true;
  const mayHideRefusal = ({ name }) => NAMED_AS_LOG.test(name) || texts.some((text) => MENTIONS_ACCESS.test(text));
  return unread.some(mayHideRefusal);
}
function wasDismissed({ report }, { given, aCommentWasDeleted }) {
  return aCommentWasDeleted && report.labels.length > 0 && report.labels.every((label) => given.has(label.toLowerCase()));
}
function wouldLoseAnswer(examination, { state }) {
  const { report, unread, repositoryFault } = examination;
  if (!state) return false;
  const found = fingerprints(report.diagnoses);
  const lacksDiagnosis = state.diagnoses.some((fingerprint) => !found.includes(fingerprint));
  if (lacksDiagnosis) return unread.some(({ temporary }) => temporary);
  const losesVerdicts = repositoryFault !== void 0 && state.commit !== void 0;
  const losesRelease = missesReleases(examination) && state.namesRelease === true;
  return (losesVerdicts || losesRelease) && found.length === state.diagnoses.length;
}
var missesReleases = ({ report }) => report.notChecked?.some(({ what }) => what === RELEASES_UNCHECKED.what) ?? false;
function wantedLabels(examination, { labels: present }) {
  const { report, repositoryFault, statusLabels: { wanted = [], all = [] } = {} } = examination;
  const isInDoubt = wanted.length === 0 && (repositoryFault !== void 0 || missesReleases(examination));
  return [...report.labels, ...isInDoubt ? all.filter((label) => present.includes(label)) : wanted];
}
function mayTakeBackLabels({ unread, configFault }) {
  return configFault === void 0 && !unread.some(({ temporary }) => temporary);
}

// src/github/issues/earlier.ts
var MAX_CANDIDATES = 20;
async function findEarlierIssue(repository, examiner, search) {
  if (search.fingerprints.length === 0) return void 0;
  const { octokit, name } = repository;
  for (const { number: number2, comments, state, title, body } of await candidates(repository, search)) {
    const query = { ...name, issue_number: number2, per_page: 100 };
    const posted = comments > 0 ? (await octokit.rest.issues.listComments(query)).data : [];
    let theirs = posted.flatMap((comment) => stateOf(repository, comment)?.diagnoses ?? []);
    if (theirs.length === 0 && state === "closed") {
      const { report } = await examiner.read({ texts: [title, body ?? ""], attachments: [] });
      theirs = fingerprints(report.diagnoses);
    }
    if (theirs.some((fingerprint) => search.fingerprints.includes(fingerprint))) return number2;
  }
  return void 0;
}
async function howItEnded2({ octokit, name }, number2) {
  const issue = (await octokit.rest.issues.get({ ...name, issue_number: number2 }).catch(unlessGone))?.data;
  return issue && { number: number2, ending: issue.state === "closed" ? issue.state_reason ?? "closed" : "open" };
}
async function candidates({ octokit, name }, { before, labels }) {
  const issues = [];
  for (const label of labels.length > 0 ? labels : [void 0]) {
    const { data } = await octokit.rest.issues.listForRepo({ ...name, labels: label, state: "all", per_page: 100 });
    issues.push(...data.filter(({ number: number2, pull_request }) => number2 < before && !pull_request));
  }
  const told = issues.filter(({ comments, state }) => comments > 0 || state === "closed");
  return uniqueBy(told, ({ number: number2 }) => number2).sort((a, b) => a.number - b.number).slice(-MAX_CANDIDATES);
}

// src/github/issues/history.ts
async function readHistory(repository, issue) {
  const { octokit, name } = repository;
  const events = await octokit.paginate(octokit.rest.issues.listEvents, {
    ...name,
    issue_number: issue,
    per_page: 100
  });
  const history = {
    labels: /* @__PURE__ */ new Map(),
    given: /* @__PURE__ */ new Set(),
    aCommentWasDeleted: events.some(({ event }) => event === "comment_deleted")
  };
  for (const event of events) {
    if (!("label" in event)) continue;
    const label = event.label.name.toLowerCase();
    const added = event.event === "labeled";
    const byRolecall = isBot(event.actor) && isOwn(repository, { user: event.actor });
    history.labels.set(label, { added, byRolecall });
    if (added && byRolecall) history.given.add(label);
  }
  return history;
}

// src/github/issues/labels.ts
var DEFAULT_LABELS = [...DIAGNOSIS_KINDS.map(defaultLabel), ...TRIAGE_STATUSES.flatMap((it) => statusLabel(it))];
var holds = (labels, label) => labels.some((other) => other.toLowerCase() === label.toLowerCase());
function planLabels({ wanted, present, recorded, sharedLogin }, history) {
  const lastChange = (label) => history.labels.get(label.toLowerCase());
  const wasRejected = (label) => lastChange(label)?.added === false && !lastChange(label)?.byRolecall;
  const isOurs = (label) => lastChange(label)?.added && lastChange(label)?.byRolecall && (!sharedLogin || holds([...recorded, ...DEFAULT_LABELS], label));
  return {
    add: wanted.filter((label) => !holds(present, label) && !wasRejected(label)),
    remove: present.filter((label) => !holds(wanted, label) && isOurs(label))
  };
}
async function changeLabels(repository, number2, { add, remove }) {
  const { issues } = repository.octokit.rest;
  const issue = { ...repository.name, issue_number: number2 };
  if (add.length > 0) {
    const addLabels = (noRetries) => issues.addLabels({ ...issue, labels: add, ...noRetries });
    await createOnce(repository, addLabels, async () => false);
  }
  for (const name of remove) await issues.removeLabel({ ...issue, name }).catch(unlessGone);
}

// src/github/issues/index.ts
async function answerIssue(event, setting) {
  const { repository, serverUrl, prefix, sharedLogin } = setting;
  const conversation = await readConversation(repository, event.number);
  if (!conversation) return void 0;
  const examination = await examine(conversation.texts, event.defaultBranch, setting);
  for (const setback of setbacks(examination)) setting.warn(setback);
  const { state: previous, labels: present } = conversation;
  const { diagnoses } = examination.report;
  const wanted = wantedLabels(examination, conversation);
  const recorded = previous?.labels ?? [];
  const history = await readHistory(repository, event.number);
  const { add, remove } = planLabels({ wanted, present, recorded, sharedLogin }, history);
  const speaks = previous ? !wouldLoseAnswer(examination, conversation) : deservesComment(examination, conversation) && !wasDismissed(examination, history);
  const labels = { add, remove: mayTakeBackLabels(examination) ? remove : [] };
  const handled = { ...examination, labels, comments: speaks && setting.mayComment };
  if (setting.dryRun) return handled;
  try {
    if (handled.comments) {
      const earlier = await earlierIssue(event, examination, previous, setting);
      const state = {
        diagnoses: fingerprints(diagnoses),
        labels: [.../* @__PURE__ */ new Set([...recorded.filter((label) => present.includes(label)), ...add])],
        commit: examination.commit,
        namesRelease: diagnoses.some((it) => it.fixedIn ?? it.grantedIn ?? it.unreleased) || void 0,
        earlier: earlier?.number
      };
      const url2 = `${serverUrl}/${repository.name.owner}/${repository.name.repo}`;
      const text = commentText(examination, earlier, { url: url2, prefix });
      await keepOneComment(repository, event.number, { text, state });
    }
  } finally {
    await changeLabels(repository, event.number, labels);
  }
  return handled;
}
async function earlierIssue({ number: number2 }, { report }, previous, setting) {
  const { repository, examiner } = setting;
  const isKnown = previous && isDeepStrictEqual2(previous.diagnoses, fingerprints(report.diagnoses));
  const search = {
    before: number2,
    labels: report.labels,
    fingerprints: fingerprints(report.diagnoses.filter(isDistinctive))
  };
  try {
    const earlier = isKnown ? previous.earlier : await findEarlierIssue(repository, examiner, search);
    return earlier === void 0 ? void 0 : await howItEnded2(repository, earlier);
  } catch (error) {
    setting.warn(`Earlier issues could not be searched: ${messageOf(error)}`);
    return isKnown && previous.earlier ? { number: previous.earlier } : void 0;
  }
}

// src/github/prepare-client.ts
var API_VERSION = "2022-11-28";
function prepareClient(octokit, sleep) {
  octokit.hook.before("request", ({ headers }) => {
    headers["x-github-api-version"] = API_VERSION;
  });
  addRetries(octokit, sleep);
}

// src/commands/triage/releases/hosted.ts
var MAX_TAGS = 1e3;
var known = new h({
  maxSize: 2e7,
  sizeCalculation: (_, key) => key.length
});
function releasesOnGitHub({ octokit, name }, judge2) {
  const commits = /* @__PURE__ */ new Map();
  return {
    async tags() {
      for await (const { data } of octokit.paginate.iterator(octokit.rest.repos.listTags, { ...name, per_page: 100 })) {
        for (const tag of data) commits.set(tag.name, tag.commit.sha);
        if (commits.size >= MAX_TAGS) break;
      }
      return [...commits.keys()];
    },
    async standingsAt(tag, question) {
      const commit = commits.get(tag) ?? tag;
      const key = JSON.stringify([name, commit, question]);
      const standings = known.get(key) ?? await judge2(commit, question);
      known.set(key, standings);
      return standings;
    }
  };
}

// src/github/issues/hosts.ts
var SETTING = "ROLECALL_DOWNLOAD_HOSTS";
var GITHUB_HOSTS = ["github.com", "objects.githubusercontent.com", "gist.github.com", "gist.githubusercontent.com"];
function downloadHosts(serverUrl, env) {
  const configured = (env[SETTING] ?? "").split(/[\s,]+/).filter(Boolean);
  return new Set((configured.length > 0 ? configured : hostsOf(new URL(serverUrl))).map(originOf));
}
function hostsOf({ protocol, host, hostname, origin }) {
  if (hostname === "github.com") return GITHUB_HOSTS;
  const subdomains = ["gist", "media"].map((name) => `${protocol}//${name}.${host}`);
  return [origin, ...subdomains.filter((url2) => URL.canParse(url2))];
}
function originOf(entry) {
  const url2 = URL.parse(entry.includes("://") ? entry : `https://${entry}`);
  if (!url2 || !/^https?:$/.test(url2.protocol) || url2.href !== `${url2.origin}/` || url2.host.includes("*")) {
    throw new InputError(`${SETTING} holds ${code(entry)}, which is not a host such as \`files.example.com\`.`);
  }
  return url2.origin;
}

export {
  ISSUE_EVENTS,
  readIssueEvent,
  readFixRequest,
  readIssueFixRequest,
  statusOf,
  isForbidden,
  rateLimitDelay,
  withMarker,
  readMarker,
  withoutMarker,
  isOwn,
  createOnce,
  MAX_COMMENT_BYTES,
  keepStickyComment,
  ownLogin,
  replyTo,
  answerFixRequest,
  findLinks,
  lineLinks,
  answerIssueFixRequest,
  answerIssue,
  prepareClient,
  releasesOnGitHub,
  downloadHosts
};
