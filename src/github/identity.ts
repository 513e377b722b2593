import { isForbidden } from "./failure.js";
import type { Octokit } from "./repository.js";
import { OPTIONAL } from "./retries.js";

const WORKFLOW_LOGIN = "github-actions[bot]";

/** The login under which this token's comments appear in the REST API. */
export async function ownLogin(octokit: Octokit): Promise<string> {
  try {
    return (await octokit.rest.users.getAuthenticated(OPTIONAL)).data.login ?? WORKFLOW_LOGIN;
  } catch (error) {
    // `GET /user` is closed to apps, and a workflow's token is one.
    return isForbidden(error) ? await appLogin(octokit) : WORKFLOW_LOGIN;
  }
}

async function appLogin(octokit: Octokit): Promise<string> {
  try {
    const { viewer } = await octokit.graphql<{ viewer: { login: string } }>("query { viewer { login } }");
    return viewer.login.replace(/(\[bot\])?$/, "[bot]");
  } catch {
    return WORKFLOW_LOGIN;
  }
}
