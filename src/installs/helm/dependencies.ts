import { execFile } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { LRUCache } from "lru-cache";
import { messageOf } from "../../model/errors.js";
import { inScratchFolder } from "../../tools/sandbox.js";
import { renderSeconds } from "../../tools/settings.js";
import { type Fields, textOf } from "../../yaml/data.js";
import { quoteCause, RenderFailure } from "../failure.js";

const NETWORK_SETTING = /^(https?_proxy|no_proxy|ssl_cert_(file|dir)|systemroot)$/i;

const fetched = new LRUCache<string, Buffer[]>({ max: 20 });

/** Downloads chart archives. This alone gives helm the network, and still no credentials. */
export async function fetchDependencies(program: string, missing: Fields[]): Promise<Buffer[]> {
  const dependencies = missing
    .filter(({ repository }) => /^(https?|oci):\/\//.test(textOf(repository)))
    .map(({ name, version, repository }) => ({ name, version, repository }));
  if (dependencies.length === 0) return [];
  const metadata = JSON.stringify({ apiVersion: "v2", name: "dependencies", version: "0.0.0", dependencies });
  const archives =
    fetched.get(metadata) ??
    (await inScratchFolder(new Map([["Chart.yaml", metadata]]), (folder) => download(program, folder)));
  fetched.set(metadata, archives);
  return archives;
}

async function download(program: string, folder: string): Promise<Buffer[]> {
  const home = join(folder, ".home");
  const network = Object.entries(process.env).filter(([name]) => NETWORK_SETTING.test(name));
  const env = { ...Object.fromEntries(network), HOME: home, USERPROFILE: home, APPDATA: home, TEMP: home };
  try {
    await promisify(execFile)(program, ["dependency", "update", "."], {
      cwd: folder,
      env,
      timeout: renderSeconds() * 1000,
    });
  } catch (error) {
    throw new RenderFailure(`Its dependencies could not be fetched: ${quoteCause(messageOf(error))}`, "fault");
  }
  return readdirSync(join(folder, "charts")).map((name) => readFileSync(join(folder, "charts", name)));
}
