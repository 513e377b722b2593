import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const ENVIRONMENT = {
  PATH: process.env.PATH,
  GIT_CONFIG_GLOBAL: "/dev/null",
  GIT_CONFIG_NOSYSTEM: "1",
  GIT_AUTHOR_NAME: "test",
  GIT_AUTHOR_EMAIL: "test@example.com",
  GIT_COMMITTER_NAME: "test",
  GIT_COMMITTER_EMAIL: "test@example.com",
};

const READS = /^(archive|cat-file|diff|for-each-ref|log|ls-tree|merge-base|rev-list|rev-parse|show)$/;
const answersByRemote = new Map<string, Map<string, Buffer | Error>>();

/** A remote's answer is kept for the same refs: starting git is most of what a request to the stand-in costs. */
export function gitBytes(dir: string, args: string[], input?: string, env = {}) {
  const answers = answersByRemote.get(dir);
  if (!answers || !READS.test(args[0])) return spawnGit(dir, args, input, env);
  const key = JSON.stringify([args, input, refsOf(dir)]);
  try {
    if (!answers.has(key)) answers.set(key, spawnGit(dir, args, input, env));
  } catch (error) {
    answers.set(key, error);
  }
  const answer = answers.get(key);
  if (answer instanceof Error) throw answer;
  return answer;
}

const refsOf = (dir: string) =>
  readdirSync(join(dir, "refs"), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile())
    .map(({ parentPath, name }) => [parentPath, name, readFileSync(join(parentPath, name), "utf8")]);

function spawnGit(dir: string, args: string[], input?: string, env = {}) {
  return execFileSync("git", args, {
    cwd: dir,
    env: { ...ENVIRONMENT, ...env },
    input,
    maxBuffer: 2 ** 30,
    stdio: "pipe",
  });
}

export const git = (dir: string, ...args: string[]) => gitBytes(dir, args).toString().trim();

/** The bare repository behind the stand-in: empty, or a copy of `source`. */
export function createRemote(dir: string, source?: string) {
  if (source) git(".", "clone", "--quiet", "--bare", source, dir);
  else git(".", "init", "--quiet", "--bare", "--initial-branch=main", dir);
  git(dir, "config", "uploadpack.allowAnySHA1InWant", "true");
  answersByRemote.set(dir, new Map());
  const sha = (ref: string) => git(dir, "rev-parse", "--verify", `${ref}^{commit}`);
  return {
    dir,
    sha,
    git: (...args: string[]) => git(dir, ...args),
    read: (ref: string, path: string) => gitBytes(dir, ["show", `${ref}:${path}`]).toString(),
    /** Commits `files` on top of `parent` and points `branch` at the result. `null` deletes a file. */
    commit(branch: string, files: Record<string, string | null>, parent: string | null = branch) {
      const data = (content: string) => `data ${Buffer.byteLength(content)}\n${content}\n`;
      const changes = Object.entries(files).map(([path, content]) =>
        content === null ? `D ${JSON.stringify(path)}\n` : `M 100644 inline ${JSON.stringify(path)}\n${data(content)}`,
      );
      const header = `commit refs/heads/${branch}\ncommitter test <test@example.com> now\n${data(`Change ${branch}`)}`;
      const stream = header + (parent ? `from ${sha(parent)}\n` : "") + changes.join("");
      gitBytes(dir, ["fast-import", "--quiet", "--force", "--date-format=now"], stream);
      return sha(branch);
    },
  };
}
