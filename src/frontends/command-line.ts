import { posix } from "node:path";

export interface CommandLine {
  /** Absent when the image's entry point decides. */
  binary?: string;
  args: string[];
}

const SHELL = /^(ba|a|da)?sh$/;
const LAUNCHER = /^(tini|dumb-init|env|exec|--|-\w|\w+=.*)$/;

export const isShell = (program: string) => SHELL.test(posix.basename(program));

/** Whether a script names the API server's address or the account's token, as it must to call it without a client. */
export const reachesForApi = (text: string) =>
  /kubernetes\.default|KUBERNETES_(SERVICE|PORT)|serviceaccount\b|Bearer/.test(text);

/** The program that a command starts, looking through shells and init wrappers. */
export function commandLineOf(command: string[], args: string[]): CommandLine {
  if (command.length === 0) return { args };
  let words = [...command, ...args];
  const script = isShell(words[0] ?? "") ? words.findIndex((word) => /^-\w*c$/.test(word)) : -1;
  if (script > 0) {
    const lastCommand =
      (words[script + 1] ?? "")
        .replace(/\\\n/g, " ")
        .trim()
        .split(/&&|;|\n/)
        .at(-1) ?? "";
    words = lastCommand
      .trim()
      .split(/\s+/)
      .map((word) => word.replace(/["']/g, ""));
  }
  const [program = "", ...rest] = withoutLaunchers(words);
  return { binary: posix.basename(program), args: rest };
}

export function withoutLaunchers(words: string[]): string[] {
  const start = words.findIndex((word) => !LAUNCHER.test(word.startsWith("/") ? posix.basename(word) : word));
  return words.slice(Math.max(0, start));
}
