import { getOctokit } from "@actions/github";
import { ownLogin } from "./identity.js";
import { prepareClient } from "./prepare-client.js";
import type { Repository, Sleep } from "./repository.js";

interface Connection {
  token: string;
  /** `owner/name`. */
  repository: string;
  /** By default `GITHUB_API_URL`, which is how GitHub Enterprise Server is found. */
  apiUrl?: string;
  sleep?: Sleep;
}

/** A client for a workflow's token. It honours the runner's proxy settings. */
export async function connect({ token, repository, apiUrl, sleep }: Connection): Promise<Repository> {
  const baseUrl = (apiUrl || process.env.GITHUB_API_URL || "https://api.github.com").replace(/\/$/, "");
  const octokit = getOctokit(token, { baseUrl, userAgent: "rolecall" });
  prepareClient(octokit, sleep);
  const [owner = "", repo = ""] = repository.split("/");
  return { octokit, name: { owner, repo }, self: await ownLogin(octokit, token), sleep };
}
