// The commits around a checkout. A default one holds a single commit, so each question goes first to the local
// objects, then to the remote, then to the API.
import { existsSync } from "node:fs";
import { join, posix, relative, resolve, sep } from "node:path";
import { isOutage } from "../github/failure.js";
import { InputError, messageOf } from "../model/errors.js";
import { code } from "../model/prose.js";
import { git, gitLater, tryGit } from "../repo/git.js";
import { openGitRef } from "../repo/git-ref.js";
import { trustRepositoriesIn } from "../repo/git-trust.js";
import { createRepo, type Repo } from "../repo/repo.js";
import { openTarball } from "../repo/tarball.js";
import { warn } from "./log.js";
import { withOmitted } from "./omitted.js";
import type { Workflow } from "./workflow.js";

const FETCH_TIMEOUT_MS = 120_000;

export class Checkout {
  /** The folder to check. */
  readonly dir: string;
  /** The same folder from the repository's root: empty, or ending in a slash. */
  readonly prefix: string;
  readonly sha: string | undefined;
  private isRepository = true;
  private canFetch = true;

  constructor(
    private readonly workflow: Workflow,
    directory: string,
  ) {
    this.dir = resolve(workflow.workspace, directory);
    if (existsSync(workflow.workspace)) trustRepositoriesIn(workflow.workspace);
    this.prefix = this.findPrefix();
    this.sha = this.ask("rev-parse", "--verify", "HEAD") ?? workflow.sha;
  }

  /** Undefined for a checkout of plain files, which a runner without git makes. */
  parents(): string[] | undefined {
    // In a shallow clone `HEAD^` fails, but the commit object still names its parents.
    const header = this.ask("cat-file", "commit", "HEAD")?.split("\n\n")[0];
    return header === undefined ? undefined : (header.match(/(?<=^parent )\w+/gm) ?? []);
  }

  async parentsFromApi(): Promise<string[]> {
    if (!this.sha) return [];
    const { octokit, name } = await this.workflow.github();
    const { data } = await octokit.rest.repos.getCommit({ ...name, ref: this.sha });
    return data.parents.map(({ sha }) => sha);
  }

  /** Undefined when neither git nor the API can tell. */
  async mergeBase(base: string, head: string): Promise<string | undefined> {
    const local = this.ask("merge-base", "--", base, head);
    if (local) return local;
    try {
      const { octokit, name } = await this.workflow.github();
      const query = { ...name, basehead: `${base}...${head}`, per_page: 1 };
      return (await octokit.rest.repos.compareCommitsWithBasehead(query)).data.merge_base_commit.sha;
    } catch (error) {
      // Another base would give another verdict.
      if (isOutage(error)) throw error;
      return undefined;
    }
  }

  /** Whether git has the commit, after fetching it if need be. */
  async obtain(sha: string): Promise<boolean> {
    if (this.holds(sha)) return true;
    this.canFetch &&= this.isRepository && (await this.fetch(sha));
    return this.canFetch && this.holds(sha);
  }

  /** Whether any workflow differs from that of a commit. True when git cannot tell. */
  async changesWorkflows(since: string): Promise<boolean> {
    if (!(await this.obtain(since))) return true;
    return this.ask("diff-tree", "-r", "--name-only", since, "HEAD", "--", ":/.github/workflows") !== "";
  }

  /** The folder's files at a commit. */
  async open(sha: string): Promise<Repo> {
    if (await this.obtain(sha)) return openGitRef(this.dir, sha);
    try {
      const archive = this.folderOf(await this.download(sha));
      // A checkout of plain files came from a tarball too, and lacks the same.
      if (this.parents() === undefined) return archive;
      return await withOmitted(archive, {
        github: await this.workflow.github(),
        sha,
        dir: this.dir,
        prefix: this.prefix,
      });
    } catch (error) {
      const attempts = "it is not in the checkout, `git fetch` did not bring it, and nor did the API";
      throw new InputError(`The commit ${code(sha)} could not be read: ${attempts} (${messageOf(error)}).`);
    }
  }

  private findPrefix(): string {
    try {
      return git(this.dir, ["rev-parse", "--show-prefix"]).toString().replace(/\n$/, "");
    } catch (error) {
      this.isRepository = false;
      // Checkout's `path` may have put the repository below the workspace. Its root is where the workflows are.
      const { workspace } = this.workflow;
      const steps = relative(workspace, this.dir).split(sep).filter(Boolean);
      const folders = [workspace, ...steps.map((_, index) => join(workspace, ...steps.slice(0, index + 1)))];
      const holding = (name: string) => folders.findIndex((folder) => existsSync(join(folder, name)));
      const root = [holding(".git"), holding(".github")].find((index) => index >= 0) ?? 0;
      if (holding(".git") >= 0 && existsSync(this.dir))
        warn(`Commits are read through the API, because ${messageOf(error)}`);
      return steps
        .slice(root)
        .map((step) => `${step}/`)
        .join("");
    }
  }

  private ask(...args: string[]): string | undefined {
    return this.isRepository ? tryGit(this.dir, args)?.toString().replace(/\n$/, "") : undefined;
  }

  private holds(sha: string): boolean {
    return this.ask("cat-file", "-e", `${sha}^{commit}`) !== undefined;
  }

  /** Git gets no token from here. With `persist-credentials: false` a private repository refuses, and the API is next. */
  private async fetch(sha: string): Promise<boolean> {
    // A depth would cut off the history of a full clone, which later steps may need.
    const depth = this.ask("rev-parse", "--is-shallow-repository") === "true" ? ["--depth=1"] : [];
    const args = ["fetch", "--quiet", "--no-tags", "--no-recurse-submodules", ...depth, "origin", sha];
    return (await gitLater(this.dir, args, FETCH_TIMEOUT_MS)) !== undefined;
  }

  private async download(ref: string): Promise<Repo> {
    const { octokit, name } = await this.workflow.github();
    const request = { parseSuccessResponseBody: false };
    const { data } = await octokit.rest.repos.downloadTarballArchive({ ...name, ref, request });
    return openTarball(data as AsyncIterable<Uint8Array>);
  }

  private folderOf(repo: Repo): Repo {
    const paths = repo.files
      .filter((path) => path.startsWith(this.prefix))
      .map((path) => path.slice(this.prefix.length));
    const realPath = (path: string) => posix.relative(`/${this.prefix}`, `/${repo.realPath(this.prefix + path)}`);
    return createRepo(paths, (path) => repo.bytes(this.prefix + path), { realPath });
  }
}
