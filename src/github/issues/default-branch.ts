import { CONFIG_PATHS } from "../../config/load.js";
import { decodeText } from "../../model/decode.js";
import { InputError } from "../../model/errors.js";
import type { Repository } from "../repository.js";
import { unlessGone } from "./gone.js";

export async function latestCommit({ octokit, name }: Repository, branch: string): Promise<string> {
  // The answer also lists the files that the commit changed.
  return (await octokit.rest.repos.getCommit({ ...name, ref: branch, per_page: 1 })).data.sha;
}

/** Fetched by itself, since labels need it even when the whole repository is not needed or cannot be read. */
export async function fetchConfigFile({ octokit, name }: Repository, prefix: string) {
  for (const path of CONFIG_PATHS.map((path) => prefix + path)) {
    const data = (await octokit.rest.repos.getContent({ ...name, path }).catch(unlessGone))?.data;
    if (!data) continue;
    if (!("encoding" in data) || data.encoding !== "base64") throw new InputError(`${path} is not a small text file.`);
    return { path, text: decodeText(Buffer.from(data.content, "base64")) };
  }
  return undefined;
}
