import * as z from "zod";
import { downloadHosts, type Hosts } from "../github/issues/hosts.js";
import { InputError } from "../model/errors.js";
import { code } from "../model/prose.js";

export interface AppSettings {
  serverUrl: string;
  hosts: Hosts;
  /** Limits on checking a repository. */
  analysis: { threads: number; seconds: number; memoryMb: number };
  workerScript: URL;
}

/** Rolecall's own environment variables. Probot reads the app's credentials. */
export function readSettings(env: NodeJS.ProcessEnv): AppSettings {
  const serverUrl = env.GHE_HOST ? `${env.GHE_PROTOCOL || "https"}://${env.GHE_HOST}` : "https://github.com";
  if (!URL.canParse(serverUrl))
    throw new InputError(`GHE_PROTOCOL and GHE_HOST give ${code(serverUrl)}, which is no URL.`);
  return {
    serverUrl,
    hosts: downloadHosts(serverUrl, env),
    analysis: {
      // With a single thread, one slow repository would hold up every installation.
      threads: readNumber(env, "ROLECALL_ANALYSIS_THREADS", { min: 2, max: 64, fallback: 2 }),
      seconds: readNumber(env, "ROLECALL_ANALYSIS_SECONDS", { min: 1, max: 3600, fallback: 120 }),
      memoryMb: readNumber(env, "ROLECALL_ANALYSIS_MEMORY_MB", { min: 64, max: 65_536, fallback: 1024 }),
    },
    // The bundle keeps all its files in one folder.
    workerScript: new URL("./worker.js", import.meta.url),
  };
}

export function readNumber(
  env: NodeJS.ProcessEnv,
  name: string,
  { min, max, fallback }: { min: number; max: number; fallback: number },
): number {
  const text = env[name];
  if (!text) return fallback;
  const number = z.coerce.number().int().min(min).max(max).safeParse(text).data;
  if (number === undefined)
    throw new InputError(`${name} is ${code(text)}; give a whole number from ${min} to ${max}.`);
  return number;
}
