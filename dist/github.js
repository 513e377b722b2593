import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  CONFIG_PATHS,
  DIAGNOSIS_KINDS,
  MAX_FILE_BYTES,
  MEGABYTE,
  RELEASES_UNCHECKED,
  TRIAGE_STATUSES,
  againstBranch,
  array,
  boolean,
  cached,
  checkFileCount,
  clip,
  code,
  counted,
  decodeText,
  defaultConfig,
  defaultLabel,
  describeGap,
  excerpt,
  faultsIn,
  fileTooLarge,
  filesOfPatch,
  followUpOf,
  formatTriage,
  h,
  isLocal,
  isLookAlike,
  isToFix,
  labelsOf,
  literal,
  maintainersLines,
  markdownProse,
  memoize,
  news,
  number,
  object,
  pasteBlock,
  patchFromRoot,
  patchesOf,
  record,
  remedyNotes,
  repoFromEntries,
  rt,
  sentence,
  statusLabel,
  string,
  uniqueBy,
  unknown,
  url
} from "./config-logs-reports.js";
import {
  InputError,
  Unavailable,
  messageOf
} from "./runtime.js";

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
  issue: object({ number: number(), body: string().nullish(), pull_request: object({}).nullish() }),
  repository: object({ default_branch: string().optional() }).optional(),
  comment: object({
    id: number(),
    // As loose as the workflow's `startsWith`, so that whatever starts a run gets an answer.
    body: string().regex(/^\s*\/rolecall +fix/i),
    created_at: string().optional(),
    user: object({ login: string(), type: string().optional() })
  })
});
function readCommand(eventName, payload) {
  const event = eventName === "issue_comment" ? payloadSchema2.safeParse(payload).data : void 0;
  if (!event || isBot(event.comment.user)) return void 0;
  const { id, user, body, created_at } = event.comment;
  const hasArguments = !/^\s*\/rolecall +fix[ \t]*(\r?\n|$)/i.test(body);
  return { ...event, asked: { comment: id, login: user.login, at: created_at, hasArguments } };
}
function readFixRequest(eventName, payload) {
  const event = readCommand(eventName, payload);
  return event?.issue.pull_request ? { pull: event.issue.number, ...event.asked } : void 0;
}
function readIssueFixRequest(eventName, payload) {
  const event = readCommand(eventName, payload);
  if (!event || event.issue.pull_request) return void 0;
  return {
    number: event.issue.number,
    body: event.issue.body,
    defaultBranch: event.repository?.default_branch ?? "HEAD",
    ...event.asked
  };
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
var isOutage = (error) => isServerFault(error) || rateLimitDelay(error) !== void 0;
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
function unlessGone(error) {
  const status = statusOf(error);
  if (status !== 404 && status !== 410) throw error;
}

// src/github/fix-command/index.ts
import { setTimeout as setTimeout2 } from "node:timers/promises";

// src/github/commits/branch.ts
var CLOSING_RULES = /^(update|pull_request|merge_queue|required_(status_checks|deployments)|workflows|code_scanning)$/;
async function branchRefusal({ octokit, name }, branch, parent) {
  const found = (await octokit.rest.repos.getBranch({ ...name, branch }).catch(unlessGone))?.data;
  if (found?.commit.sha !== parent) return "moved";
  if (!found.protected) return void 0;
  const query = { ...name, branch, per_page: 100 };
  const rules = await octokit.paginate(octokit.rest.repos.getBranchRules, query).catch(unlessGone) ?? [];
  const isClosed = rules.length === 0 || found.protection?.enabled || rules.some(({ type }) => CLOSING_RULES.test(type));
  return isClosed ? "protected" : void 0;
}
async function lastPush({ octokit, name }, branch, sha) {
  const query = { ...name, ref: `refs/heads/${branch}`, per_page: 1 };
  const [push] = (await octokit.rest.repos.listActivities(query).catch(unlessGone))?.data ?? [];
  return push && (push.after === sha ? push.timestamp : (/* @__PURE__ */ new Date()).toISOString());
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

// src/github/commits/history.ts
var SAMPLE = 20;
async function recentCommits({ octokit, name }, sha) {
  return (await octokit.rest.repos.listCommits({ ...name, sha, per_page: SAMPLE }).catch(unlessGone))?.data ?? [];
}
async function signsOff(repository, sha) {
  const signed = (await recentCommits(repository, sha)).filter(({ parents }) => parents.length < 2).map(({ commit }) => /^Signed-off-by: /m.test(commit.message));
  return signed[0] === true || signed.filter(Boolean).length > signed.length / 2;
}

// src/github/commits/create.ts
var FILE_MODES = ["100644", "100755"];
async function createCommit(repository, { parent, patch, message }) {
  const files = filesOfPatch(patch);
  if (files.some(({ path }) => /^\.github(\/|$)/i.test(path))) return { refused: "github-folder" };
  if (files.some(({ path }) => /(^|\/)\.{0,2}(\/|$)/.test(path))) return { refused: "misfit" };
  const { name } = repository;
  const { git } = repository.octokit.rest;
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
  const commit = async (text) => (await git.createCommit({ ...name, message: text, tree, parents: [parent] })).data;
  const plain = await commit(message);
  const { sha } = await signsOff(repository, parent) ? await commit(`${message}

Signed-off-by: ${plain.author.name} <${plain.author.email}>`) : plain;
  return { sha, tree, parent };
}

// src/github/commits/permission.ts
async function hasWriteAccess({ octokit, name }, username) {
  const answer = await octokit.rest.repos.getCollaboratorPermissionLevel({ ...name, username }).catch(unlessGone);
  return ["admin", "write"].includes(answer?.data.permission ?? "none");
}

// src/github/fix-command/offer.ts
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

// src/github/fix-command/offer.ts
var MAX_FIXES = 300;
var offerSchema = object({ commit: string(), fixes: array(string()).optional() });
var digestOf = (data) => createHash("sha256").update(JSON.stringify(data)).digest("hex").slice(0, 10);
var digestOfPatch = (patch) => patch && digestOf(patch.match(/^[-+].*/gm));
function fixesOf({ findings }) {
  return findings.filter(({ fix: fix3 }) => fix3?.verified && isLocal(fix3)).flatMap(
    ({ id, installs, affects }) => installs.flatMap((install) => (affects.length > 0 ? affects : [id]).map((it) => digestOf([install, it])))
  );
}
function offerOf(commit, report) {
  const fixes = [...new Set(fixesOf(report))];
  return { commit, ...fixes.length <= MAX_FIXES && { fixes } };
}
var isAfter = (time, { at }) => Date.parse(time ?? "") > Date.parse(at ?? "");
function differenceFromOffer(repository, comments, command, { commit, report }) {
  const offers = comments.filter((comment) => isOwn(repository, comment) || isBot(comment.user)).flatMap(({ body, updated_at }) => {
    const offer = readMarker(body, "summary", offerSchema);
    return offer ? { ...offer, updated_at } : [];
  });
  if (offers.length === 0) return void 0;
  const seen = offers.filter((offer) => offer.commit === commit && !isAfter(offer.updated_at, command));
  if (seen.length === 0) return "moved";
  return fixesOf(report).every((fix3) => seen.some(({ fixes }) => fixes?.includes(fix3) ?? true)) ? void 0 : "unoffered";
}

// src/github/retries.ts
import { setTimeout } from "node:timers/promises";
var RETRIES = 3;
var LONGEST_WAIT_MS = 18e4;
var HARMLESS_POST = /\/git\/(trees|commits)$|\/issues\/[^/]+\/labels$/;
var backoff = (attempt) => 500 * 3 ** attempt;
var OPTIONAL = { request: { retries: 0 } };
function addRetries(octokit, sleep = setTimeout) {
  octokit.hook.wrap("request", async (request, options) => {
    const isQuery = options.url.endsWith("/graphql") && String(options.query).startsWith("query");
    const repeatable = (options.method !== "POST" || isQuery || HARMLESS_POST.test(options.url)) && options.request?.retries !== 0;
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

// src/github/sticky-comment.ts
var MAX_COMMENT_BYTES = 6e4;
var keyed = object({ key: string().optional() });
function listComments({ octokit, name }, issue) {
  return octokit.paginate(octokit.rest.issues.listComments, { ...name, issue_number: issue, per_page: 100 });
}
async function findStickyComment(repository, slot) {
  return (await listComments(repository, slot.issue)).find((comment) => {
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
async function replyOnce(repository, issue, command, serve) {
  const slot = { issue, kind: KIND, key: `${command.comment}` };
  const served = object({ key: literal(slot.key), failed: literal(false).optional() });
  const comments = await listComments(repository, issue);
  if (comments.some((it) => isOwn(repository, it) && readMarker(it.body, KIND, served))) return void 0;
  const reply = command.hasArguments ? { text: "**Nothing was done:** write `/rolecall fix` alone on the first line of a new comment." } : await serve(comments).then(
    (text) => ({ text }),
    (failure) => ({ text: `**Rolecall could not finish.** ${sentence(causeOf(failure))}`, failure })
  );
  await keepStickyComment(repository, slot, { text: reply.text, state: "failure" in reply ? { failed: true } : {} });
  return reply;
}
function causeOf(error) {
  const status = statusOf(error);
  if (status !== void 0) return `GitHub answered ${status}. Ask again.`;
  return error instanceof InputError ? messageOf(error) : "It ran into an error, which its log tells of.";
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
  } catch (error) {
    if (isOutage(error)) throw error;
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
  moved: "the branch has moved, or its review has changed, since you asked. Read the review of its head, and ask again.",
  unoffered: "the patch has a fix that the review did not offer. Give this job the same inputs as the check.",
  behind: "what this change needs has changed on the base branch. Merge the base into this branch, and ask again.",
  "github-folder": "the patch edits `.github/`, which Rolecall never commits to.",
  misfit: "the patch does not fit the files as git stores them.",
  "read-only": "Rolecall's token may not write here. That takes the permission `contents: write`."
};
var commitMessage = ({ login, comment }) => `Fix the RBAC that this change needs

Applies the fixes that Rolecall verified, as ${login} asked in comment ${comment}.`;
function replyTo(outcome, self) {
  return blocksOf(outcome, self).filter(Boolean).join("\n\n");
}
function blocksOf(outcome, self) {
  switch (outcome.is) {
    case "refused":
      return [
        `**Nothing was committed:** ${REFUSALS[outcome.why]}`,
        outcome.report && pasteBlock(outcome.report, outcome.fixArguments)
      ];
    case "nothing":
      return [
        `**Nothing was committed:** there is no verified fix to apply. ${sentence(news(outcome.report))}`,
        whatIsLeft(outcome.report)
      ];
    case "committed": {
      const { sha, report } = outcome;
      const fixed = report?.findings.filter(({ fix: fix3 }) => fix3?.verified && !fix3.repository);
      const effect = fixed ? `, which fixes ${counted(fixed.length, "finding")}` : "";
      return [
        `**Committed** ${sha}${effect}. ${sentence(report ? followUpOf(report) : "")}`.trim(),
        self === WORKFLOW_LOGIN && `Checks do not run by themselves on a commit by ${code("GITHUB_TOKEN")}. Approve the waiting runs, or push again.`,
        report && whatIsLeft(report)
      ];
    }
  }
}
function whatIsLeft({ findings }) {
  const left = findings.filter((finding) => isToFix(finding) && (!finding.fix?.verified || finding.noFix));
  const lines = left.slice(0, MAX_LISTED).map((finding) => `- ${sentence(`${finding.title}. ${remedyNotes(finding)}`)}`);
  return left.length > 0 && `${counted(left.length, "finding")} left to fix by hand:

${lines.join("\n")}`;
}

// src/github/fix-command/index.ts
var MERGE_PAUSES_MS = [1e3, 3e3, 6e3];
function answerFixRequest(request, repository, check) {
  const checkWhole = async (commits) => {
    const report = await check(commits);
    const [fault] = faultsIn(report);
    if (fault) throw new InputError(`The check is incomplete, so nothing was committed. ${describeGap(fault)}`);
    return report;
  };
  return replyOnce(
    repository,
    request.pull,
    request,
    async (comments) => replyTo(await fix(request, repository, checkWhole, comments), repository.self)
  );
}
async function fix(request, repository, check, comments) {
  const { octokit, name } = repository;
  if (!await hasWriteAccess(repository, request.login)) return { is: "refused", why: "no-access" };
  const { state, head, base, merge_commit_sha } = await pullOf(repository, request.pull);
  if (state !== "open") return { is: "refused", why: "closed" };
  const message = commitMessage(request);
  const landed = (await recentCommits(repository, head.sha)).find(({ commit }) => commit.message.startsWith(message));
  if (landed) return { is: "committed", sha: landed.sha };
  const range = { ...name, basehead: `${base.ref}...${head.sha}`, per_page: 1 };
  const forkPoint = (await octokit.rest.repos.compareCommitsWithBasehead(range)).data.merge_base_commit.sha;
  const report = await check({ head: head.sha, base: forkPoint });
  const merge = await testMerge(repository, merge_commit_sha, head.sha);
  const merged = merge && merge.base !== forkPoint ? await check(merge) : report;
  if (!merged.patch) return { is: "nothing", report: merged };
  if (!report.patch || fixesOf(report).sort().join() !== fixesOf(merged).sort().join())
    return { is: "refused", why: "behind" };
  const refuse = (why) => ({
    is: "refused",
    why,
    report,
    fixArguments: againstBranch(base.ref)
  });
  if (head.repo?.full_name !== base.repo.full_name) return refuse("fork");
  const difference = differenceFromOffer(repository, comments, request, { commit: head.sha, report });
  if (difference) return refuse(difference);
  if (isAfter(await lastPush(repository, head.ref, head.sha), request)) return refuse("moved");
  if (await branchRefusal(repository, head.ref, head.sha) === "protected") return refuse("protected");
  try {
    const commit = await createCommit(repository, { parent: head.sha, patch: report.patch, message });
    const result = "refused" in commit ? commit : await advanceBranch(repository, head.ref, commit);
    return "refused" in result ? refuse(result.refused) : { is: "committed", sha: result.sha, report };
  } catch (error) {
    if (!isForbidden(error)) throw error;
    return refuse("read-only");
  }
}
async function pullOf({ octokit, name, sleep = setTimeout2 }, pull_number) {
  const get = async () => (await octokit.rest.pulls.get({ ...name, pull_number })).data;
  let pull = await get();
  for (const pause of MERGE_PAUSES_MS) {
    if (pull.mergeable !== null || pull.state !== "open") break;
    await sleep(pause);
    pull = await get();
  }
  return pull;
}
async function testMerge({ octokit, name }, sha, head) {
  const merge = sha ? await octokit.rest.git.getCommit({ ...name, commit_sha: sha }).catch(unlessGone) : void 0;
  const [base, merged] = merge?.data.parents ?? [];
  return sha && base && merged?.sha === head ? { head: sha, base: base.sha } : void 0;
}

// src/github/line-links.ts
function lineLinks(page, commit, prefix = "") {
  const server = page.split("/").slice(0, -2).join("/");
  return ({ path, line, repository }) => repository ? `${server}/${encodePath(`${repository.name}/blob/${repository.ref}/${path}`)}#L${line}` : `${page}/blob/${commit}/${encodePath(prefix + path)}#L${line}`;
}
function encodePath(path) {
  return path.replace(/[^\w./-]+/g, (found) => Buffer.from(found).toString("hex").toUpperCase().replace(/../g, "%$&"));
}
function docsLink(server, repository, ref) {
  return repository && ref ? `${server}/${encodePath(`${repository}/blob/${ref}/docs`)}` : void 0;
}

// src/github/issues/index.ts
import { isDeepStrictEqual } from "node:util";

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
    const why = causeOf2(error, sources);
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
    return { config: defaultConfig(), configFault: causeOf2(error, sources) };
  }
}
async function judge(log, branch, sources) {
  try {
    const commit = await latestCommit(sources.repository, branch);
    const onReleaseFault = (error) => sources.warn(`A release could not be checked: ${messageOf(error)}`);
    return { commit, report: await sources.examiner.judge(log, commit, onReleaseFault) };
  } catch (error) {
    return { repositoryFault: causeOf2(error, sources) };
  }
}
function causeOf2(error, { warn }) {
  const status = statusOf(error);
  if (status !== void 0) return `GitHub answered ${status}`;
  if (error instanceof InputError) return error.message;
  warn(`Unexpected error: ${messageOf(error)}`);
  return "Rolecall ran into an error, which its log tells of";
}
var faultOf = ({ repositoryFault, report }) => repositoryFault ?? faultsIn(report)[0]?.why;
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

// src/github/issues/state.ts
import { createHash as createHash2 } from "node:crypto";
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
  /** A digest of the patch that the comment offers. */
  patch: string().optional(),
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
    return createHash2("sha256").update(JSON.stringify(cause)).digest("hex").slice(0, 10);
  });
  return [...new Set(all)].slice(0, MAX_FINGERPRINTS).sort();
}
function isDistinctive({ kind, resource, objectKind }) {
  return !isLookAlike(kind) && (resource ?? objectKind) !== void 0;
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
  const { report, unread } = examination;
  if (!state) return false;
  const found = fingerprints(report.diagnoses);
  const lacksDiagnosis = state.diagnoses.some((fingerprint) => !found.includes(fingerprint));
  if (lacksDiagnosis) return unread.some(({ temporary }) => temporary);
  const losesVerdicts = faultOf(examination) !== void 0 && state.commit !== void 0;
  const losesRelease = missesReleases(examination) && state.namesRelease === true;
  return (losesVerdicts || losesRelease) && found.length === state.diagnoses.length;
}
var missesReleases = ({ report }) => report.notChecked?.some(({ what }) => what === RELEASES_UNCHECKED) ?? false;
function wantedLabels(examination, { labels: present }) {
  const { report, statusLabels: { wanted = [], all = [] } = {} } = examination;
  const isInDoubt = wanted.length === 0 && (faultOf(examination) !== void 0 || missesReleases(examination));
  return [...report.labels, ...isInDoubt ? all.filter((label) => present.includes(label)) : wanted];
}
function mayTakeBackLabels({ unread, configFault }) {
  return configFault === void 0 && !unread.some(({ temporary }) => temporary);
}

// src/github/issues/conversation.ts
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
    isLocked: issue.locked,
    body: issue.body,
    state: own[0] && stateOf(repository, own[0])
  };
}
async function keepOneComment(repository, issue, content) {
  const outcome = await keepStickyComment(repository, { issue, kind: MARKER_KIND }, content);
  if (outcome !== "created") return outcome;
  const [, ...extra] = (await listComments(repository, issue)).filter((comment) => stateOf(repository, comment));
  for (const { id } of extra) {
    await repository.octokit.rest.issues.deleteComment({ ...repository.name, comment_id: id }).catch(unlessGone);
  }
  return outcome;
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
async function howItEnded({ octokit, name }, number2) {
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
var howItEnded2 = ({ ending }) => ending ? `, which ${ENDINGS[ending] ?? "was closed"}` : "";
function commentText(examination, earlier, place) {
  const { report, commit, unread } = examination;
  const linkTo = commit === void 0 ? void 0 : lineLinks(place.url, commit, place.prefix);
  const nothing = unread.length > 0 ? NOTHING_READABLE : NOTHING_LEFT;
  const checked = commit ? ` and checked the default branch at ${code(commit.slice(0, 7))}` : "";
  return [
    report.diagnoses.length + report.hints.length > 0 ? formatTriage(report, "markdown", { linkTo }).trimEnd() : nothing,
    earlier && `The same diagnosis came up earlier, in ${issueLink(place, earlier.number)}${howItEnded2(earlier)}.`,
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
  const handled = { ...examination, labels, comments: speaks && setting.mayComment && !conversation.isLocked };
  if (setting.dryRun) return handled;
  try {
    if (handled.comments) {
      const earlier = await earlierIssue(event, examination, previous, setting);
      const state = {
        diagnoses: fingerprints(diagnoses),
        labels: [.../* @__PURE__ */ new Set([...recorded.filter((label) => present.includes(label)), ...add])],
        commit: examination.commit,
        patch: digestOfPatch(examination.report.patch),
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
  const isKnown = previous && isDeepStrictEqual(previous.diagnoses, fingerprints(report.diagnoses));
  const search = {
    before: number2,
    labels: report.labels,
    fingerprints: fingerprints(report.diagnoses.filter(isDistinctive))
  };
  try {
    const earlier = isKnown ? previous.earlier : await findEarlierIssue(repository, examiner, search);
    return earlier === void 0 ? void 0 : await howItEnded(repository, earlier);
  } catch (error) {
    setting.warn(`Earlier issues could not be searched: ${messageOf(error)}`);
    return isKnown && previous.earlier ? { number: previous.earlier } : void 0;
  }
}

// src/github/commits/pull.ts
async function openPullFrom({ octokit, name }, branch) {
  const { data } = await octokit.rest.pulls.list({ ...name, state: "open", head: `${name.owner}:${branch}` });
  return data[0]?.number;
}
async function proposeCommit(repository, commit, { branch, ...pull }) {
  const { octokit, name } = repository;
  const { git, pulls } = octokit.rest;
  const headOf = async () => (await git.getRef({ ...name, ref: `heads/${branch}` }).catch(unlessGone))?.data.object.sha;
  const branchRejection = await createOnce(
    repository,
    (noRetries) => git.createRef({ ...name, ref: `refs/heads/${branch}`, sha: commit.sha, ...noRetries }),
    async () => await headOf() !== void 0
  ).catch(rejectionOf);
  const head = await headOf();
  if (!head) return { refused: "rejected", because: branchRejection ?? void 0 };
  if ((await git.getCommit({ ...name, commit_sha: head })).data.tree.sha !== commit.tree) return { refused: "taken" };
  const because = await createOnce(
    repository,
    (noRetries) => pulls.create({ ...name, ...pull, head: branch, ...noRetries }),
    async () => await openPullFrom(repository, branch) !== void 0
  ).catch((error) => isForbidden(error) ? void 0 : rejectionOf(error));
  const number2 = await openPullFrom(repository, branch);
  if (number2 !== void 0) return { number: number2 };
  return because ? { refused: "rejected", because, hasBranch: true } : { refused: "no-pulls", hasBranch: true };
}
function rejectionOf(error) {
  if (statusOf(error) !== 422) throw error;
  return messageOf(error);
}

// src/github/fix-command/issue.ts
var MAX_LISTED2 = 10;
var WHY_NOT = {
  ...REFUSALS,
  closed: "this issue is closed.",
  changed: "the log or the patch has changed since you asked. Read them as they are now, and ask again.",
  nothing: "there is no verified patch for this repository. A dangerous grant gets one only if the code needs it.",
  taken: "its branch exists and holds something else. Delete the branch, and ask again.",
  rejected: "GitHub would not take it.",
  "no-pulls": "Rolecall may not open pull requests. That takes `pull-requests: write` and, for a workflow, the repository's setting that lets Actions create them."
};
var refusal2 = (why) => `**No pull request was opened:** ${WHY_NOT[why]}`;
function answerIssueFixRequest(request, setting) {
  return replyOnce(setting.repository, request.number, request, (comments) => fix2(request, setting, comments));
}
async function fix2(request, setting, comments) {
  const { number: number2, login, defaultBranch } = request;
  const { repository, prefix } = setting;
  if (!await hasWriteAccess(repository, login)) return refusal2("no-access");
  const conversation = await readConversation(repository, number2);
  if (!conversation || conversation.isClosed) return refusal2("closed");
  const branch = `rolecall/issue-${number2}`;
  const waiting = await openPullFrom(repository, branch).catch((error) => {
    if (!isForbidden(error)) throw error;
    return "forbidden";
  });
  if (waiting === "forbidden") return refusal2("no-pulls");
  if (waiting) return `#${waiting} is already open for this issue.`;
  const examination = await examine(conversation.texts, defaultBranch, setting);
  const { report, commit: parent } = examination;
  const fault = faultOf(examination);
  if (fault) throw new InputError(`The repository could not be checked: ${fault}`);
  if (!parent || !report.patch) return [refusal2("nothing"), ...setbacks(examination).map(sentence)].join("\n\n");
  if (!wasSeen(report.patch, request, conversation, comments, setting)) {
    await answerIssue(request, setting);
    return refusal2("changed");
  }
  const title = `Grant what issue ${number2} was refused`;
  const message = `${title}

Applies the fixes that Rolecall verified, as ${login} asked.`;
  try {
    const commit = await createCommit(repository, { parent, patch: patchFromRoot(report.patch, prefix), message });
    if ("refused" in commit) return refusal2(commit.refused);
    const pull = await proposeCommit(repository, commit, {
      branch,
      base: defaultBranch,
      title,
      body: describe(number2, report)
    });
    if ("refused" in pull) {
      const because = pull.because ? ` It says: ${code(pull.because)}.` : "";
      return `${refusal2(pull.refused)} ${sentence(`The ${pull.hasBranch ? "fix is on the branch" : "branch is"} ${code(branch)}.${because}`)}`;
    }
    const checks = " Checks do not run by themselves on a pull request by `GITHUB_TOKEN`: approve the waiting runs, or close and reopen it.";
    return `**Opened** #${pull.number} with the fix.${repository.self === WORKFLOW_LOGIN ? checks : ""}`;
  } catch (error) {
    if (!isForbidden(error)) throw error;
    return refusal2("read-only");
  }
}
function wasSeen(patch, request, { state, body }, comments, { repository }) {
  const later = comments.filter(({ id, updated_at }) => id !== request.comment && isAfter(updated_at, request));
  if (state) return state.patch === digestOfPatch(patch) && !later.some((comment) => stateOf(repository, comment));
  return body === request.body && later.every(({ user }) => isBot(user));
}
function describe(issue, report) {
  const isWhole = report.diagnoses.every(({ verdicts: [own] = [] }) => own?.fix?.verified && isLocal(own.fix));
  return [
    `${isWhole ? "Fixes" : "For"} #${issue}. Anyone can paste a log, so check that the operator should have each grant.`,
    ...maintainersLines(report.diagnoses).slice(0, MAX_LISTED2),
    sentence(remedyNotes({ fix: patchesOf(report).find(isLocal) }))
  ].join("\n\n");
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
var known = new h({
  maxSize: 2e7,
  sizeCalculation: (_, key) => key.length
});
function releasesOnGitHub({ octokit, name }, judge2) {
  const commitOf = memoize(
    async (tag) => (await octokit.rest.repos.getCommit({ ...name, ref: `tags/${tag}`, per_page: 1 })).data
  );
  return {
    async tags(prefix) {
      const refs = await octokit.paginate(octokit.rest.git.listMatchingRefs, { ...name, ref: `tags/${prefix}` });
      return refs.map(({ ref }) => ref.slice("refs/tags/".length));
    },
    timeOf: async (tag) => Date.parse((await commitOf(tag)).commit.committer?.date ?? ""),
    async standingsAt(tag, question) {
      const { sha } = await commitOf(tag);
      const key = JSON.stringify([name, sha, question]);
      const standings = known.get(key) ?? await judge2(sha, question);
      known.set(key, standings);
      return standings;
    }
  };
}

// src/repo/tarball.ts
import { posix } from "node:path";
import { pipeline } from "node:stream/promises";
import { createGunzip } from "node:zlib";
var LIMITS2 = { packedBytes: 256 * MEGABYTE, unpackedBytes: 768 * MEGABYTE };
async function openTarball(stream, limits = LIMITS2) {
  const entries = /* @__PURE__ */ new Map();
  try {
    await pipeline(
      capped(stream, limits.packedBytes, "packed"),
      createGunzip(),
      (tar) => parse(capped(tar, limits.unpackedBytes, "unpacked"), entries)
    );
  } catch (error) {
    throw error instanceof InputError ? error : new Unavailable(`The tarball could not be read: ${messageOf(error)}`);
  }
  return repoFromEntries(withoutTopFolder(entries));
}
async function* capped(chunks, limit, state) {
  let total = 0;
  for await (const chunk of chunks) {
    total += chunk.length;
    if (total > limit) throw new InputError(`The tarball is over the limit of ${limit / MEGABYTE} MB ${state}.`);
    yield chunk;
  }
}
async function parse(tar, entries) {
  let failure;
  const onReadEntry = (member) => {
    const entry = entryOf(member);
    if (entry) entries.set(member.path, entry);
    member.resume();
  };
  const parser = new rt({ strict: true, brotli: false, zstd: false, onReadEntry });
  parser.on("error", (error) => {
    failure ??= error;
  });
  let isFirst = true;
  for await (const chunk of tar) {
    if (isFirst && chunk[0] === 31) throw new Error("it is compressed twice");
    isFirst = false;
    parser.write(chunk);
    checkFileCount(entries.size);
    if (failure) throw failure;
  }
  parser.end();
  if (failure) throw failure;
}
function entryOf(member) {
  const { type, path, size, linkpath = "" } = member;
  if (type === "SymbolicLink") return { type: "link", target: linkpath };
  if (type !== "File") return void 0;
  const content = size <= MAX_FILE_BYTES ? Buffer.alloc(size) : void 0;
  let filled = 0;
  member.on("data", (chunk) => {
    if (content) filled += chunk.copy(content, filled);
  });
  const load = () => {
    if (!content) throw fileTooLarge(path);
    return content;
  };
  return { type: "file", load };
}
function withoutTopFolder(entries) {
  const inside = /* @__PURE__ */ new Map();
  let top;
  for (const [path, entry] of entries) {
    const [folder, ...rest] = path.split("/");
    top ??= folder;
    if (posix.isAbsolute(path) || path.split(/[/\\]/).includes("..") || folder !== top || rest.length === 0) {
      throw new InputError(`The tarball holds ${code(path)}, which is outside its one top folder.`);
    }
    inside.set(posix.join(...rest), entry);
  }
  return inside;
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

// src/github/host.ts
import { posix as posix2 } from "node:path";
var MAX_DOWNLOADS = 20;
function unlessHidden(error) {
  const status = statusOf(error);
  if (status === 404 || status === 451 || isForbidden(error)) return void 0;
  if (error instanceof InputError) throw error;
  throw new Unavailable(status ? `GitHub answered ${status}` : messageOf(error));
}
var partsOf = (name) => ({ owner: posix2.dirname(name), repo: posix2.basename(name) });
async function describeRepository({ rest }, name) {
  const found = (await rest.repos.get(partsOf(name)).catch(unlessHidden))?.data;
  return found && { isPrivate: found.private, defaultBranch: found.default_branch };
}
async function streamTarball({ rest }, name, ref) {
  const query = { ...partsOf(name), ref, request: { parseSuccessResponseBody: false } };
  const answer = await rest.repos.downloadTarballArchive(query).catch(unlessHidden);
  return answer?.data;
}
function createHost(server) {
  const { hostname, self, trusted, onProgress } = server;
  const snapshots = /* @__PURE__ */ new Map();
  let downloads = 0;
  const describe2 = memoize(async (name) => {
    const found = await server.describe(name);
    const isTrusted = async () => (await trusted()).some((it) => it.toLowerCase() === name.toLowerCase());
    return found && (!found.isPrivate || await isTrusted()) ? found : void 0;
  });
  async function download2(name, ref, shown) {
    if (downloads >= MAX_DOWNLOADS) throw new InputError(`One check downloads ${MAX_DOWNLOADS} releases at most.`);
    const body = await server.tarball(name, ref);
    if (!body) return void 0;
    downloads++;
    onProgress?.(`Downloading ${code(name)} at ${code(shown)}.`);
    return { repository: { name, ref: shown }, files: await openTarball(body) };
  }
  const at = async (name, ref, shown = ref) => ref.includes("..") ? void 0 : cached(snapshots, `${name.toLowerCase()} ${ref}`, () => download2(name, ref, shown));
  return {
    hostname,
    self,
    async releasesOf(name) {
      if (!await describe2(name)) return void 0;
      const atTag = async (tags) => {
        for (const tag of tags) {
          const snapshot = await at(name, `refs/tags/${tag}`, tag);
          if (snapshot) return snapshot;
        }
        return void 0;
      };
      return { name, aliases: [posix2.basename(name)], atTag };
    },
    async snapshotOf(name, ref) {
      const found = await describe2(name);
      return found && at(name, ref ?? found.defaultBranch);
    }
  };
}

export {
  ISSUE_EVENTS,
  readIssueEvent,
  readFixRequest,
  readIssueFixRequest,
  statusOf,
  isOutage,
  isForbidden,
  rateLimitDelay,
  withMarker,
  readMarker,
  withoutMarker,
  isOwn,
  offerOf,
  createOnce,
  MAX_COMMENT_BYTES,
  keepStickyComment,
  ownLogin,
  answerFixRequest,
  findLinks,
  faultOf,
  lineLinks,
  docsLink,
  answerIssue,
  answerIssueFixRequest,
  prepareClient,
  releasesOnGitHub,
  openTarball,
  unlessHidden,
  describeRepository,
  streamTarball,
  createHost,
  downloadHosts
};
