import { InputError } from "../../model/errors.js";
import { code } from "../../model/prose.js";

/** The origins that a file may be downloaded from, such as `https://github.com`. */
export type Hosts = ReadonlySet<string>;

const SETTING = "ROLECALL_DOWNLOAD_HOSTS";
const GITHUB_HOSTS = ["github.com", "objects.githubusercontent.com", "gist.github.com", "gist.githubusercontent.com"];

/** GitHub does not document where it keeps attachments, so the environment may replace the list. */
export function downloadHosts(serverUrl: string, env: NodeJS.ProcessEnv): Hosts {
  const configured = (env[SETTING] ?? "").split(/[\s,]+/).filter(Boolean);
  return new Set((configured.length > 0 ? configured : hostsOf(new URL(serverUrl))).map(originOf));
}

function hostsOf({ protocol, host, hostname, origin }: URL): string[] {
  if (hostname === "github.com") return GITHUB_HOSTS;
  // With subdomain isolation, GitHub Enterprise Server keeps gists and uploads on hosts of their own.
  const subdomains = ["gist", "media"].map((name) => `${protocol}//${name}.${host}`);
  return [origin, ...subdomains.filter((url) => URL.canParse(url))];
}

function originOf(entry: string): string {
  const url = URL.parse(entry.includes("://") ? entry : `https://${entry}`);
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== `${url.origin}/` || url.host.includes("*")) {
    throw new InputError(`${SETTING} holds ${code(entry)}, which is not a host such as \`files.example.com\`.`);
  }
  return url.origin;
}
