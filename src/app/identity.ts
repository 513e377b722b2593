import type { Probot } from "probot";
import { ownLogin } from "../github/identity.js";
import { prepareClient } from "../github/prepare-client.js";

/** Finds the login that the app's comments carry, once. A guess would miss its own comment and post a second. */
export function createIdentity(probot: Probot): () => Promise<string> {
  const client = probot.auth().then((octokit) => {
    prepareClient(octokit);
    return octokit;
  });
  let login: Promise<string> | undefined;

  async function ask(): Promise<string> {
    const octokit = await client;
    // `probot receive --token` acts as that token's owner, not as an app.
    const { type, token } = (await octokit.auth({ type: "app" })) as { type: string; token: string };
    if (type === "token") return ownLogin(octokit, token);
    return `${(await octokit.rest.apps.getAuthenticated()).data?.slug}[bot]`;
  }

  return () => {
    login ??= ask().catch((error) => {
      login = undefined;
      throw error;
    });
    return login;
  };
}
