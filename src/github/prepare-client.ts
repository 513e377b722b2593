import type { Octokit, Sleep } from "./repository.js";
import { addRetries } from "./retries.js";

/** Without it GitHub chooses, and its choice can change. */
const API_VERSION = "2022-11-28";

/** Makes a client, the Action's or Probot's, name the version of the API that it speaks and retry safely. */
export function prepareClient(octokit: Octokit, sleep?: Sleep): void {
  octokit.hook.before("request", ({ headers }) => {
    headers["x-github-api-version"] = API_VERSION;
  });
  addRetries(octokit, sleep);
}
