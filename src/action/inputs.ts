import { createHash } from "node:crypto";
import { posix } from "node:path";
import { getInput, getMultilineInput } from "@actions/core";
import { MAX_KEY_LENGTH } from "../github/review.js";
import { InputError } from "../model/errors.js";
import { code, codeList } from "../model/prose.js";
import { clip } from "../report/escape.js";

export type Inputs = ReturnType<typeof readInputs>;

/** Only GitHub's runner fills in the defaults of action.yml, so they are repeated here. */
export function readInputs() {
  const directory = posix.normalize(getInput("working-directory") || ".").replace(/(?<=.)\/$/, "");
  const selection = { installs: list("installs"), set: list("set"), values: list("values") };
  return {
    token: getInput("token") || process.env.GITHUB_TOKEN,
    directory,
    selection,
    failOn: choice("fail-on", ["error", "warning", "never"]),
    fetchDependencies: choice("fetch-dependencies", ["false", "true"]) === "true",
    requireCoverage: choice("require-coverage", ["false", "true"]) === "true",
    comment: choice("comment", ["true", "false"]) === "true",
    key: clip(getInput("comment-key") || defaultKey(directory, selection), MAX_KEY_LENGTH),
    savedReport: getInput("saved-report"),
    oldIssues: choice("old-issues", ["none", "open", "all"]),
    beforeIssue: issueNumber("before-issue"),
    dryRun: choice("dry-run", ["true", "false"]) === "true",
  };
}

/** The first option is the default. */
function choice<const Option extends string>(name: string, options: readonly [Option, ...Option[]]): Option {
  const given = getInput(name).toLowerCase() || options[0];
  const option = options.find((candidate) => candidate === given);
  if (!option) throw new InputError(`The input ${code(name)} is ${code(given)}. The choices are ${codeList(options)}.`);
  return option;
}

function issueNumber(name: string): number | undefined {
  const given = getInput(name);
  if (!/^\d*$/.test(given)) throw new InputError(`The input ${code(name)} is ${code(given)}. Give an issue's number.`);
  return given ? Number(given) : undefined;
}

function list(name: string): string[] | undefined {
  const lines = getMultilineInput(name).filter(Boolean);
  return lines.length > 0 ? lines : undefined;
}

/** The legs of a matrix share a job id, and differ in what they check. */
function defaultKey(directory: string, selection: object): string {
  const digest = createHash("sha256")
    .update(directory + JSON.stringify(selection))
    .digest("hex");
  return `${process.env.GITHUB_JOB ?? "rolecall"}:${digest.slice(0, 8)}`;
}
