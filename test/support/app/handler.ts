import { onTestFinished } from "vitest";
import { triage } from "../../../src/commands/triage/index.js";
import { readIssue } from "../../../src/commands/triage/issue.js";
import { parseConfig } from "../../../src/config/load.js";
import { connect } from "../../../src/github/client.js";
import { answerIssue } from "../../../src/github/issues/index.js";
import { startFileHost } from "./files.js";
import { startIssueTracker } from "./github.js";

/** The shared handler against the stand-in. Repositories are not analysed: a log is judged by itself. */
export async function startHandler({
  config = undefined,
  source = undefined,
  token = "installation-token",
  ...overrides
} = {}) {
  const github = await startIssueTracker(
    config === undefined ? { source } : { files: { ".github/rolecall.yml": config } },
  );
  onTestFinished(github.close);
  const files = await startFileHost();
  const warnings = [];
  const setting = {
    repository: await connect({ token, repository: github.repository, apiUrl: github.url, sleep: async () => {} }),
    examiner: {
      read: readIssue,
      parseConfig: async ({ text, path }) => parseConfig(text, path),
      judge: (log) => triage(log),
    },
    hosts: new Set([files.url]),
    apiUrl: files.url,
    serverUrl: "https://github.com",
    prefix: "",
    sharedLogin: token !== "installation-token",
    mayComment: true,
    warn: (warning) => warnings.push(warning),
    ...overrides,
  };
  const answer = ({ number }) => answerIssue({ number, defaultBranch: "main" }, setting);
  return {
    github,
    setting,
    warnings,
    answer,
    async open(body, fields = {}) {
      const issue = github.openIssue(body, fields);
      await answer(issue);
      return issue;
    },
    edit: (issue, body) => answer(Object.assign(issue, { body })),
    /** Serves `content`, or lets it answer, and gives the link that GitHub would put into the text. */
    attach(name, content) {
      const path = `/user-attachments/files/1/${encodeURIComponent(name)}`;
      files.routes[path] = content;
      return `[${name}](${files.url}${path})`;
    },
  };
}
