// Makes docs/images/review.png: runs the Action on a pull request to the example operator, against the tests' stand-in
// for GitHub, and photographs what it posts. Needs Debian's chromium-headless-shell, fonts-inter and
// fonts-jetbrains-mono.
// Usage: npx tsx scripts/review-picture/main.ts
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { openWorkTree } from "../../src/repo/work-tree.js";
import { startGitHub } from "../../test/support/github/index.js";
import { pullRequestJob, runAction } from "../../test/support/github/runner.js";
import { pageOf, photograph } from "./page.js";

const fromRoot = (path: string) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

/** The pull request changes only Go: it adds a cached read of a Secret, for which the example's chart has no rule. */
const CONTROLLER = "internal/controller/cache_controller.go";
const READ = /\tpassword := &corev1.Secret.*?\n\t}\n/s;
const ROLE = "charts/demo/templates/rbac.yaml";
const RULE = / {2}- apiGroups: \[""\]\n +resources: \[secrets\]\n.*\n/;

const example = openWorkTree(fromRoot("examples/demo-operator"));
const files = Object.fromEntries(
  example.files.filter((path) => !path.startsWith("config/")).map((path) => [path, example.read(path) ?? ""]),
);
const before = { ...files, [CONTROLLER]: files[CONTROLLER].replace(READ, ""), [ROLE]: files[ROLE].replace(RULE, "") };

const github = await startGitHub({ files: before });
try {
  const dist = github.temporaryFolder();
  execFileSync(process.execPath, [fromRoot("scripts/bundle.mjs"), "--outdir", dist]);
  const pull = github.openPull({ [CONTROLLER]: files[CONTROLLER] });
  const env = { GITHUB_ACTION_REPOSITORY: "acme/rolecall", GITHUB_ACTION_REF: "v1" };
  const { log } = await runAction(github, { ...pullRequestJob(github, pull), env, dist });
  const [comment] = pull.reviewComments();
  if (!comment) throw new Error(`The Action made no comment:\n${log}`);

  const html = pageOf(comment, pull.read(comment.path), pull.comments()[0].body);
  photograph(html, join(github.temporaryFolder(), "review.html"), fromRoot("docs/images/review.png"));
} finally {
  await github.close();
}
