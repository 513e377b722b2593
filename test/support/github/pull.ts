import { followLines } from "./diff.js";

export const MAINTAINER = { login: "maintainer", type: "User" };

/** The lines that a comment suggests, or undefined. */
function suggestionOf(body: string) {
  const content = /^(`{3,})suggestion\r?\n(.*?)^\1`*\s*$/ms.exec(body)?.[2];
  return content?.split(/\r?\n/).slice(0, -1);
}

/** A pull request from `branch` into `main`, and what people can do to it. */
export function createPull(github, { number, branch, fork }) {
  const { remote } = github;
  const openedOn = remote.sha("main");
  const headRepo = fork ? "contributor/operator" : github.repository;
  const stored = (comment) => pull.stored.find(({ id }) => id === comment.id);
  let lastMerge = null;
  const pull = {
    number,
    state: "open",
    reviews: [],
    stored: [],
    head: () => remote.sha(branch),
    push: (files) => remote.commit(branch, files),
    read: (path) => remote.read(branch, path),
    comments: () => github.comments.filter(({ issue }) => issue === number),

    /** As in GitHub's payloads, `base.sha` stays behind when `main` moves on. */
    describe: () => ({
      number,
      state: pull.state,
      merge_commit_sha: lastMerge,
      head: {
        sha: pull.head(),
        ref: branch,
        label: `${headRepo.split("/")[0]}:${branch}`,
        repo: { full_name: headRepo },
      },
      base: { sha: openedOn, ref: "main", repo: { full_name: github.repository } },
    }),

    branch,

    /** Writes a comment, and gives the payload of its event. */
    say(body, user = MAINTAINER) {
      const [login, name] = github.repository.split("/");
      return {
        action: "created",
        issue: { number, pull_request: { url: `${github.url}/repos/${github.repository}/pulls/${number}` } },
        comment: github.addComment(number, body, user),
        sender: user,
        repository: { name, full_name: github.repository, owner: { login }, default_branch: "main" },
        installation: { id: 1 },
      };
    },

    /** Makes the test merge that a workflow checks out. */
    merge() {
      const tree = remote.git("merge-tree", "--write-tree", "main", branch);
      const sha = remote.git("commit-tree", tree, "-p", "main", "-p", branch, "-m", "Test merge");
      remote.git("update-ref", `refs/pull/${number}/merge`, sha);
      lastMerge = sha;
      return sha;
    },

    /** Inline comments at the current head. An outdated one has no `line`. */
    reviewComments() {
      const head = pull.head();
      return pull.stored.map(({ resolved: _onlyInGraphql, ...comment }) => {
        const lines = followLines(remote, comment, head);
        return {
          ...comment,
          line: lines?.last ?? null,
          start_line: lines && lines.first < lines.last ? lines.first : null,
        };
      });
    },

    reply(comment, body, user = MAINTAINER) {
      pull.stored.push({ ...stored(comment), id: github.nextId(), in_reply_to_id: comment.id, body, user });
    },

    resolve(comment) {
      stored(comment).resolved = true;
    },

    suggestions: () => pull.reviewComments().filter(({ body, line }) => line !== null && suggestionOf(body)),

    /** Commits a batch of suggestions, refusing what GitHub's button refuses. */
    applySuggestions(comments = pull.suggestions()) {
      const files = {};
      const untouchedBefore = {};
      for (const { path, body, line, start_line, diff_hunk } of comments.toSorted((a, b) => b.line - a.line)) {
        if (line === null) throw new Error("Outdated suggestions cannot be applied");
        if (/^-/m.test(diff_hunk)) throw new Error("Applying suggestions on deleted lines is not supported");
        if (line >= untouchedBefore[path]) throw new Error("Only one suggestion per line can be applied in a batch");
        const text = files[path] ?? pull.read(path);
        const lineEnd = text.includes("\r\n") ? "\r\n" : "\n";
        const first = start_line ?? line;
        files[path] = text
          .split(lineEnd)
          .toSpliced(first - 1, line - first + 1, ...suggestionOf(body))
          .join(lineEnd);
        untouchedBefore[path] = first;
      }
      return pull.push(files);
    },
  };
  return pull;
}
