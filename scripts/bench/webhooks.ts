// Measures `rolecall serve` under a burst of webhooks, against the tests' stand-in for GitHub:
//   npx tsx scripts/bench/webhooks.ts [--cli dist/cli.js] [--repo GIT_REPOSITORY] [--deliveries 200] [--at-once 20]
// It fails if a delivery is refused or takes over GitHub's 10 s, or if an issue has anything but one comment.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import pLimit from "p-limit";
import { openWorkTree } from "../../src/repo/work-tree.js";
import { startIssueTracker } from "../../test/support/app/github.js";
import { denial } from "../../test/support/app/logs.js";
import { appEnvironment, spawnServer } from "../../test/support/app/server.js";

const GITHUB_WAITS_MS = 10_000;
const DELIVERIES_AN_ISSUE = 2;
const INSTALLATIONS = 4;
const RESOURCES = ["secrets", "endpoints", "pods", "configmaps", "nodes"];

const { values } = parseArgs({
  options: {
    cli: { type: "string", default: "dist/cli.js" },
    repo: { type: "string" },
    deliveries: { type: "string", default: "200" },
    "at-once": { type: "string", default: "20" },
  },
});

const example = openWorkTree("examples/demo-operator");
const files = Object.fromEntries(example.files.map((path) => [path, example.read(path)]));
const github = await startIssueTracker({ enterprise: true, files, source: values.repo });
const server = await spawnServer([values.cli, "serve"], appEnvironment(github));

// Each issue is delivered twice, side by side. Installations share the repository, but not their turns.
const issues = Array.from({ length: Math.ceil(Number(values.deliveries) / DELIVERIES_AN_ISSUE) }, (_, index) =>
  github.openIssue(denial("watch", RESOURCES[index % RESOURCES.length])),
);
const payloads = issues.flatMap((issue) =>
  Array(DELIVERIES_AN_ISSUE).fill(issue.payload("opened", { installation: 1 + (issue.number % INSTALLATIONS) })),
);

const started = performance.now();
const answers = await pLimit(Number(values["at-once"])).map(payloads, async (payload) => {
  const sent = performance.now();
  const status = await server.deliver("issues", payload);
  return { status, milliseconds: performance.now() - sent };
});

let peakMemory = "unknown";
const watch = setInterval(() => {
  peakMemory = readPeakMemory(server.pid) ?? peakMemory;
}, 100);
const exitCode = await server.stop();
const seconds = (performance.now() - started) / 1000;
clearInterval(watch);
await github.close();

const times = answers.map(({ milliseconds }) => milliseconds).sort((a, b) => a - b);
const percentile = (share) => `${Math.round(times[Math.ceil(share * times.length) - 1])} ms`;
const inTime = answers.filter(({ status, milliseconds }) => status === 200 && milliseconds < GITHUB_WAITS_MS).length;
const once = issues.filter((issue) => issue.comments().length === 1).length;
const checked = issues.filter((issue) => issue.answers()[0]?.includes("checked the default branch")).length;
const count = (pattern) => github.requests.filter(({ route }) => pattern.test(route)).length;

console.table({
  "answered with 200 within 10 s": `${inTime} of ${answers.length}`,
  "answer time: median, 99th percentile, slowest": [0.5, 0.99, 1].map(percentile).join(", "),
  "issues with exactly one comment": `${once} of ${issues.length}`,
  "comments that checked the repository": `${checked} of ${issues.length}`,
  "comments posted, tarballs fetched, all API requests": [/^POST .*\/comments$/, /codeload/, /./].map(count).join(", "),
  "until the last comment": `${seconds.toFixed(1)} s`,
  "the server's peak memory": peakMemory,
});
if (exitCode !== 0 || inTime < answers.length || once < issues.length || checked < issues.length) process.exitCode = 1;

/** Only Linux tells, and only while the process lives. */
function readPeakMemory(pid) {
  try {
    const [, kilobytes] = /VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"));
    return `${Math.round(kilobytes / 1024)} MB`;
  } catch {
    return undefined;
  }
}
