// Runs the Action as GitHub's runner does.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { runInProcess } from "../in-process.js";

/** What a `pull_request` run is given, with a default checkout. */
export function pullRequestJob(github, pull) {
  const sha = pull.merge();
  const event = { number: pull.number, pull_request: pull.describe() };
  return { eventName: "pull_request", event, sha, workspace: github.checkout(sha) };
}

/** The defaults of action.yml are not filled in, but for the token. */
function environmentOf(github, { eventName, event, sha, workspace, inputs = {}, env = {} }) {
  const temp = github.temporaryFolder();
  const file = (name, content = "") => {
    writeFileSync(join(temp, name), content);
    return join(temp, name);
  };
  const given = Object.entries({ token: "workflow-token", ...inputs });
  return {
    PATH: process.env.PATH,
    HOME: process.env.HOME,
    RUNNER_TEMP: temp,
    GITHUB_API_URL: github.url,
    GITHUB_SERVER_URL: "https://github.example",
    GITHUB_REPOSITORY: github.repository,
    GITHUB_JOB: "rbac",
    GITHUB_SHA: sha,
    GITHUB_WORKSPACE: workspace,
    GITHUB_EVENT_NAME: eventName,
    GITHUB_EVENT_PATH: file("event.json", JSON.stringify(event)),
    GITHUB_OUTPUT: file("output"),
    GITHUB_STEP_SUMMARY: file("summary"),
    ...Object.fromEntries(given.map(([name, value]) => [`INPUT_${name.toUpperCase()}`, value])),
    ...env,
  };
}

async function spawnAction(dist, { cwd, env }) {
  const child = spawn(process.execPath, [join(dist, "action.js")], { cwd, env });
  const [stdout, stderr, [code]] = await Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { code, stdout, stderr };
}

/** Runs in this process, unless the job names the folder of a bundle as `dist`. */
export async function runAction(github, job) {
  const environment = environmentOf(github, job);
  const options = { cwd: job.workspace, env: environment };
  const { code, stdout, stderr } = await (job.dist
    ? spawnAction(job.dist, options)
    : runInProcess("action/main.ts", options));

  const written = readFileSync(environment.GITHUB_OUTPUT, "utf8").matchAll(/^([\w-]+)<<(.+)\n([\s\S]*?)\n\2$/gm);
  const log = stdout + stderr;
  return {
    code,
    log,
    /** The lines that the runner would obey. */
    commands: log.split(/[\r\n]/).filter((line) => /^\s*::|##\[/.test(line)),
    outputs: Object.fromEntries([...written].map(([, name, , value]) => [name, value])),
    summary: environment.GITHUB_STEP_SUMMARY && readFileSync(environment.GITHUB_STEP_SUMMARY, "utf8"),
  };
}

/** What an `issue_comment` run is given, with no checkout. */
export function commentJob(github, event) {
  return { eventName: "issue_comment", event, sha: github.remote.sha("main"), workspace: github.temporaryFolder() };
}
