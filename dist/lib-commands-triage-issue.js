import { createRequire as __createRequire } from "node:module";
const require = __createRequire(import.meta.url);
import {
  unpackText
} from "./lib-logs-unpack.js";
import {
  diagnose,
  triage
} from "./lib-commands-triage.js";
import {
  MAX_LOG_BYTES
} from "./lib-logs-limits.js";
import {
  overlay
} from "./lib-repo-repo.js";
import {
  CONFIG_PATHS,
  loadConfig
} from "./lib-config-load.js";
import {
  InputError
} from "./lib-model-errors.js";

// src/commands/triage/issue.ts
var SEPARATOR = "\n\n";
async function readIssue({ texts, attachments }) {
  let log = texts.join(SEPARATOR).slice(0, MAX_LOG_BYTES);
  const unread = [];
  for (const { name, bytes } of attachments.filter(({ bytes: bytes2 }) => bytes2.length > 0)) {
    try {
      log += SEPARATOR + unpackText(bytes, "it", Math.max(0, MAX_LOG_BYTES - log.length - SEPARATOR.length));
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      unread.push({ name, why: error.message });
    }
  }
  log = log.slice(0, MAX_LOG_BYTES);
  return { log, unread, report: await triage(log) };
}
async function createJudge(files, others) {
  const repo = withoutBrokenConfig(files);
  const [{ analyzeWithPolicy }, { surveyOf }] = await Promise.all([
    import("./load-pipeline-with-policy.js"),
    import("./load-commands-triage-releases-standings.js")
  ]);
  const analysis = await analyzeWithPolicy(repo, { others });
  return {
    survey: (log) => surveyOf(log, diagnose(log).diagnoses, repo, analysis),
    answer: (log, trace) => triage(log, { repo, analysis, trace })
  };
}
async function judgeRelease(release, question, others) {
  return (await import("./load-commands-triage-releases-standings.js")).standingsIn(release, question, others);
}
function withoutBrokenConfig(repo) {
  try {
    loadConfig(repo);
    return repo;
  } catch {
    return overlay(repo, new Map(CONFIG_PATHS.map((path) => [path, void 0])));
  }
}

export {
  readIssue,
  createJudge,
  judgeRelease
};
