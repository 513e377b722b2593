import { isForbidden, isOutage } from "./failure.js";
import type { Octokit } from "./repository.js";
import { OPTIONAL } from "./retries.js";

export const WORKFLOW_LOGIN = "github-actions[bot]";
const PERSONAL_TOKEN = /^(gh[pou]|github_pat)_/;

/** The login under which this token's comments appear in the REST API. A wrong one would have each posted again. */
export async function ownLogin(octokit: Octokit, token: string): Promise<string> {
  // A person's token is never the workflow's, so there is nothing to fall back on.
  if (PERSONAL_TOKEN.test(token)) return (await octokit.rest.users.getAuthenticated()).data.login;
  try {
    return (await octokit.rest.users.getAuthenticated(OPTIONAL)).data.login ?? WORKFLOW_LOGIN;
  } catch (error) {
    // `GET /user` is closed to apps, and a workflow's token is one.
    const isApp = isForbidden(error) || token.startsWith("ghs_");
    const login = await viewerLogin(octokit);
    if (!login) return WORKFLOW_LOGIN;
    return isApp || login === "github-actions" ? login.replace(/(\[bot\])?$/, "[bot]") : login;
  }
}

async function viewerLogin(octokit: Octokit): Promise<string | undefined> {
  try {
    return (await octokit.graphql<{ viewer: { login: string } }>("query { viewer { login } }")).viewer.login;
  } catch (error) {
    if (isOutage(error)) throw error;
    return undefined;
  }
}
