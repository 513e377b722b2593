// What the runner tells a step about itself.
import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import * as z from "zod";
import { connect } from "../github/client.js";
import { isForbidden } from "../github/failure.js";
import { type FixRequest, readFixRequest } from "../github/fix-command/event.js";
import { docsLink, lineLinks } from "../github/line-links.js";
import type { Repository } from "../github/repository.js";
import { InputError, messageOf } from "../model/errors.js";
import type { LinkTo } from "../report/markdown-finding.js";

// Reaches git's command line, so it may not look like an option.
const sha = z.string().regex(/^\w+$/);
const repository = z.object({ full_name: z.string().optional(), default_branch: z.string().optional() });

const eventSchema = z.object({
  number: z.number().optional(),
  repository: repository.optional(),
  pull_request: z
    .object({
      number: z.number().optional(),
      head: z.object({ sha }),
      base: z.object({ sha: sha.optional(), ref: z.string().optional() }).optional(),
    })
    .optional(),
  merge_group: z.object({ base_sha: sha }).optional(),
  before: sha.optional(),
  workflow_run: z.object({ head_sha: sha, head_repository: repository.nullish() }).optional(),
});

export interface Workflow {
  eventName: string;
  event: z.infer<typeof eventSchema>;
  /** The whole event, unchecked. */
  payload: unknown;
  /** Set when the event is a `/rolecall fix` comment. */
  fixRequest?: FixRequest;
  workspace: string;
  /** The address of GitHub's pages, and this repository there as `owner/name`. */
  server: string;
  repository?: string;
  /** The commit that a default checkout gives. */
  sha?: string;
  /** Connects on first use: many runs need no API at all. */
  github(): Promise<Repository>;
  linksAt(commit: string): LinkTo;
  /** The address of Rolecall's docs. */
  docs?: string;
}

export function readWorkflow(token: string | undefined): Workflow {
  const { env } = process;
  const { event, payload } = readEvent(env.GITHUB_EVENT_PATH);
  const name = env.GITHUB_REPOSITORY ?? event.repository?.full_name;
  const server = env.GITHUB_SERVER_URL || "https://github.com";
  let connection: Promise<Repository> | undefined;
  return {
    eventName: env.GITHUB_EVENT_NAME ?? "",
    event,
    payload,
    fixRequest: readFixRequest(env.GITHUB_EVENT_NAME ?? "", payload),
    workspace: resolve(env.GITHUB_WORKSPACE || "."),
    server,
    repository: name,
    sha: env.GITHUB_SHA,
    async github() {
      if (!token) throw new InputError("There is no token: set the input `token`.");
      if (!name) throw new InputError("GITHUB_REPOSITORY is not set.");
      connection ??= connect({ token, repository: name });
      return connection;
    },
    linksAt: (commit) => lineLinks(`${server}/${name}`, commit),
    docs: docsLink(server, env.GITHUB_ACTION_REPOSITORY, env.GITHUB_ACTION_REF),
  };
}

function readEvent(path: string | undefined): Pick<Workflow, "event" | "payload"> {
  try {
    const payload: unknown = path ? JSON.parse(readFileSync(path, "utf8")) : {};
    return { event: eventSchema.parse(payload), payload };
  } catch (error) {
    const cause = error instanceof z.ZodError ? z.prettifyError(error) : messageOf(error);
    throw new InputError(`The event in ${path} could not be read: ${cause}`);
  }
}

/** For `catch`: turns GitHub's 403 into advice that names the write permissions to give the workflow. */
export const needing =
  (...scopes: string[]) =>
  (error: unknown): never => {
    if (!isForbidden(error)) throw error;
    const noun = scopes.length > 1 ? "permissions" : "permission";
    const needed = scopes.map((scope) => `\`${scope}: write\``).join(" and ");
    throw new InputError(`GitHub refused: ${messageOf(error)}. Give the workflow the ${noun} ${needed}.`);
  };
