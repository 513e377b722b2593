import { checkBody } from "./comments.js";
import { changedFiles, coveredRows } from "./diff.js";
import { notFound, page, Refusal } from "./http.js";

const COMMENT_KEYS = ["path", "body", "line", "side", "start_line", "start_side"];

const unprocessable = (reason) => new Refusal(422, "Unprocessable Entity", [reason]);

/** Pull requests, their reviews and the threads of those. */
export function reviewRoutes(github) {
  const pullOf = ({ params }) => github.pulls.find(({ number }) => number === Number(params.number)) ?? notFound();
  return {
    "GET /repos/:owner/:repo/pulls": (request) => {
      const head = request.url.searchParams.get("head");
      const all = github.pulls.map((pull) => pull.describe());
      return page(
        request,
        all.filter((pull) => pull.state === "open" && (!head || pull.head.label === head)),
      );
    },
    "GET /repos/:owner/:repo/pulls/:number": (request) => pullOf(request).describe(),
    "GET /repos/:owner/:repo/pulls/:number/files": (request) =>
      page(request, changedFiles(github, pullOf(request).head())),
    "GET /repos/:owner/:repo/pulls/:number/reviews": (request) => page(request, pullOf(request).reviews),
    "GET /repos/:owner/:repo/pulls/:number/comments": (request) => page(request, pullOf(request).reviewComments()),
    "POST /repos/:owner/:repo/pulls/:number/reviews": (request) => createReview(github, pullOf(request), request),
    "PATCH /repos/:owner/:repo/pulls/comments/:id": ({ params, body }) => {
      checkBody(body.body);
      const comment = github.pulls.flatMap((pull) => pull.stored).find(({ id }) => id === Number(params.id));
      return Object.assign(comment ?? notFound(), { body: body.body });
    },
    "GET /user": ({ user }) => {
      if (user.type === "Bot") throw new Refusal(403, "Resource not accessible by integration");
      return user;
    },
  };
}

function createReview(github, pull, { body: { commit_id = pull.head(), event, body, comments = [] }, user }) {
  if (event === "COMMENT") checkBody(body);
  if (!github.remote.git("rev-list", `main..${pull.head()}`).split("\n").includes(commit_id)) {
    throw unprocessable("The commitOID is not part of the pull request");
  }
  const files = changedFiles(github, commit_id);
  // One bad comment sinks the whole review, and the answer does not say which.
  const rows = comments.map((comment) => anchoredRows(files, comment));
  const review = { id: github.nextId(), user, body, commit_id, state: event === "COMMENT" ? "COMMENTED" : "PENDING" };
  pull.reviews.push(review);
  pull.stored.push(
    ...comments.map(({ path, body, line, start_line }, index) => ({
      id: github.nextId(),
      pull_request_review_id: review.id,
      user,
      path,
      body,
      side: "RIGHT",
      original_commit_id: commit_id,
      original_line: line,
      original_start_line: start_line ?? null,
      diff_hunk: rows[index].join("\n"),
    })),
  );
  return review;
}

function anchoredRows(files, comment) {
  const { path, line, start_line, side = "RIGHT", start_side = side } = comment;
  checkBody(comment.body);
  const unknown = Object.keys(comment).find((key) => !COMMENT_KEYS.includes(key));
  if (unknown) throw unprocessable(`Field is not defined on DraftPullRequestReviewThread: ${unknown}`);
  if (side !== "RIGHT" || start_side !== "RIGHT") throw unprocessable("The stand-in only knows the right side");
  if (start_line >= line) throw unprocessable("Start line must precede the end line");
  const file = files.find(({ filename }) => filename === path);
  if (!file) throw unprocessable("Path could not be resolved");
  const rows = coveredRows(file.patch, start_line ?? line, line);
  if (!rows) throw unprocessable("Line could not be resolved");
  return rows;
}
