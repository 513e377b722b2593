import { homedir } from "node:os";
import { join } from "node:path";

/** Where installed programs are kept between runs. */
export function cacheFolder(): string {
  const { ROLECALL_CACHE_DIR, XDG_CACHE_HOME, LOCALAPPDATA } = process.env;
  return ROLECALL_CACHE_DIR || join(XDG_CACHE_HOME || LOCALAPPDATA || join(homedir(), ".cache"), "rolecall");
}

export function downloadsForbidden(): boolean {
  return !["", "0", "false"].includes(process.env.ROLECALL_NO_DOWNLOAD ?? "");
}

/** How long one run of helm or kustomize may take. */
export function renderSeconds(): number {
  const seconds = Number(process.env.ROLECALL_RENDER_TIMEOUT);
  return seconds > 0 ? seconds : 60;
}
