// Measures `rolecall triage` on large and hostile logs: node scripts/bench/logs.mjs [--cli dist/cli.js] [--only TEXT]
// It fails if 25 MB takes over 3 s of CPU or 400 MB, or over twelve times as long as 2.5 MB.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { parseArgs } from "node:util";

const MEGABYTE = 1024 * 1024;
const LIMITS = { seconds: 3, megabytes: 400, growth: 12 };

const denial = (resource) =>
  `${resource} is forbidden: User "system:serviceaccount:ops:op" cannot list resource "${resource}" in API group "" at the cluster scope`;
const klog = (index, message) =>
  `E0312 08:14:02.${index % 1e6} 1 reflector.go:138] k8s.io/client-go@v0.31.2/tools/cache/reflector.go:167: ${message}\n`;
const zap = (level, fields) =>
  `${JSON.stringify({ level, ts: "2025-03-12T08:14:02Z", controller: "demo", ...fields })}\n`;
const word = (index) => index.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz"[digit]);

function mixed(index) {
  if (index % 10 === 0) return zap("error", { msg: "Reconciler error", error: denial("pods") });
  if (index % 10 === 1) return zap("error", { msg: "Reconciler error", error: `Secret "s${index}" not found` });
  return zap("info", { msg: "Reconciled", name: `demo-${index}`, reconcileID: "5e6f7a8b-2222-4c3d-9e4f-a1b2c3d4e5f6" });
}

let seed = 1;
function noise() {
  seed = (seed * 48271) % 2147483647;
  return String.fromCharCode(32 + (seed % 95));
}

/** Each gives the text's piece at an index. A string is repeated. */
const INPUTS = {
  "a mixed log": mixed,
  "a mixed log without newlines": (index) => mixed(index).replace("\n", " "),
  "only denials": (index) => klog(index, `failed to list *v1.Pod: ${denial("pods")}`),
  "only denials, without newlines": (index) => `${denial("pods")} ${index} `,
  "distinct denials": (index) => klog(index, denial(`${word(index)}s`)),
  "distinct other errors": (index) => klog(index, `cannot reach ${word(index)}: timed out`),
  "wrapped in a box": (index) => mixed(index).replace(/.{1,60}\n?/g, (line) => `│ ${line.trim()} │\n`),
  "random characters": () => Array.from({ length: 1000 }, noise).join(""),
  "one word": "a",
  spaces: " ",
  "short lines": "a \n",
  backslashes: "\\",
  "escaped newlines": "\\n",
  "unicode escapes": "\\u0022",
  entities: "&quot;",
  quotes: '"',
  "curly quotes": "“a",
  borders: "│|",
  "open links": "[a](http:",
  "colour codes": "\u001b[1m",
  "error marks": "ERROR ",
  "error marks on lines": "ERROR x\n",
  "unclosed error fields": `ERROR ${' err="a'.repeat(200)}\n`,
  "unfinished denials": "cannot get resource a",
  "unfinished old denials": "cannot get a\n",
  "unfinished users": "forbidden: user\n",
  "long users": `User ${"a:\n".repeat(90)} cannot get pods in the cluster `,
  "wrapped denials of nobody": "cannot\nget\na\nat\nthe\ncluster\nscope\n",
  "wrapped objects": `${"a\n".repeat(40)}is forbidden: User "a" cannot get pods in the cluster:\n`,
  "wrapped unknowns": "unknown\n",
  "unfinished escalations": "attempt to grant extra privileges ",
  "endless rules": `attempt to grant extra privileges ${'{APIGroups:["a" "b" "c"], Resources:["d" "e" "f"], Verbs:["get"]}'.repeat(99)}`,
  "empty rules": `attempt to grant extra privileges ${"{Verbs:[]}".repeat(9999)}`,
  "endless missing roles": `${denial("pods")}: RBAC: ${'role.rbac.authorization.k8s.io "a" not found, '.repeat(9999)}`,
  "unfinished webhooks": "ValidatingAdmissionPolicy with binding ",
  "unfinished immutables": "Forbidden is immutable ",
  "unfinished namespaces": "unable to create new content in namespace ",
  "unfinished requests": `cannot get resource ${"a ".repeat(40)}`,
  "unfinished kinds": "no matches for\n",
  "look-alikes": "violates PodSecurity ",
  "401s": "err: Unauthorized\n",
};

function textOf(input, bytes) {
  const piece = typeof input === "string" ? () => input.repeat(Math.ceil(4096 / input.length)) : input;
  const pieces = [];
  for (let size = 0; size < bytes; size += Buffer.byteLength(pieces.at(-1))) pieces.push(piece(pieces.length));
  return pieces.join("");
}

const { values: options } = parseArgs({
  options: { cli: { type: "string", default: "dist/cli.js" }, only: { type: "string", default: "" } },
});
const dir = fs.mkdtempSync(path.join(os.tmpdir(), "rolecall-bench-"));
const REPORT_USAGE = `data:text/javascript,process.on("exit",()=>console.error(JSON.stringify(process.resourceUsage())))`;

function measure(input, megabytes) {
  const file = path.join(dir, "input.log");
  fs.writeFileSync(file, textOf(input, megabytes * MEGABYTE));
  const args = ["--import", REPORT_USAGE, options.cli, "triage", file, "--format", "json"];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  const usage = JSON.parse(stderr.trim().split("\n").at(-1));
  const seconds = (usage.userCPUTime + usage.systemCPUTime) / 1e6;
  return { status, seconds, megabytes: usage.maxRSS / 1024, partly: stdout.includes("was read") };
}

function report(name, passed, figures) {
  console.log(`${passed ? "ok  " : "FAIL"} ${name.padEnd(32)} ${figures}`);
  if (!passed) process.exitCode = 1;
}

try {
  for (const [name, input] of Object.entries(INPUTS).filter(([name]) => name.includes(options.only))) {
    const small = measure(input, 2.5);
    const { status, seconds, megabytes, partly } = measure(input, 25);
    const growth = seconds / small.seconds;
    const passed =
      status === 0 && seconds <= LIMITS.seconds && megabytes <= LIMITS.megabytes && growth <= LIMITS.growth;
    const figures = `${seconds.toFixed(2)} s  ${megabytes.toFixed(0)} MB  ${growth.toFixed(1)} times 2.5 MB`;
    report(name, passed, figures + (partly ? "  (read in part)" : ""));
  }
  const { status, seconds } = measure("a", 64);
  report("64 MB is refused", status === 2 && seconds < 0.5, `${seconds.toFixed(2)} s`);
} finally {
  fs.rmSync(dir, { recursive: true });
}
