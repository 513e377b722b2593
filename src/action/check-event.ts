import { type CheckedFolder, checkFolder } from "../commands/check/folder.js";
import { check } from "../commands/check/index.js";
import { outcomeOf, shortfalls } from "../commands/check/outcome.js";
import { permissionsOf } from "../commands/permissions/index.js";
import type { PermissionsReport } from "../model/inventory.js";
import type { Analysis, Report } from "../model/report.js";
import { type OtherRepos, readerOf } from "../repo/others.js";
import { againstBranch, fixArguments } from "../report/fix-command.js";
import { formatReport } from "../report/index.js";
import { formatMarkdown } from "../report/markdown.js";
import { describeGap, verdict } from "../report/wording.js";
import { Checkout } from "./checkout.js";
import { type ComparedCommits, chooseComparison } from "./comparison.js";
import { repoFromRoot, reportFromRoot } from "./from-root.js";
import { hostOf } from "./host.js";
import type { Inputs } from "./inputs.js";
import { addToJobSummary, annotate, annotateCoverage, fail, MAX_SUMMARY_BYTES, say } from "./log.js";
import { setOutputs } from "./outputs.js";
import { prepareReview, publishOrAnnotate } from "./pull-request.js";
import type { Workflow } from "./workflow.js";

/** Checks what the event is about, and tells the result everywhere that it can. */
export async function checkEvent(workflow: Workflow, inputs: Inputs): Promise<void> {
  const checkout = new Checkout(workflow, inputs.directory);
  const comparison = await chooseComparison(workflow, checkout);
  let permissions: PermissionsReport | undefined;
  const checked = await checkCommits(workflow, checkout, comparison, inputs, (analysis) => {
    permissions = permissionsOf(analysis);
  });

  const report = reportFromRoot(checked.report, checkout.prefix);
  const repo = repoFromRoot(checked.head, checkout.prefix);
  const open = async (sha: string) => repoFromRoot(await checkout.open(sha), checkout.prefix);
  const { installs: install, ...values } = inputs.selection;
  const selection = fixArguments(checkout.prefix || undefined, {
    install,
    ...values,
    fetchDependencies: inputs.fetchDependencies,
  });
  const branch = workflow.event.pull_request?.base?.ref;
  const base = branch ? againstBranch(branch) : fixArguments(undefined, { base: comparison.base });
  const inFull = { verbose: true, fixArguments: [...selection, ...base] };
  say(
    formatReport(report, "text", {
      ...inFull,
      readFile: (path, other) => (other ? checked.readFile(path, other) : repo.read(path)),
    }),
  );

  const review =
    comparison.pull &&
    (await prepareReview(
      workflow,
      comparison.pull,
      { key: inputs.key, fixArguments: selection },
      { report, repo, open },
    ));
  const shown = review?.report ?? report;
  const commit = review?.commit ?? checkout.sha;
  addToJobSummary(
    formatMarkdown(shown, {
      ...inFull,
      maxBytes: MAX_SUMMARY_BYTES,
      docs: workflow.docs,
      linkTo: commit ? workflow.linksAt(commit) : undefined,
    }),
  );
  setOutputs(report, review, permissions);

  if (review && inputs.comment) await publishOrAnnotate(workflow, review);
  else annotate(shown);
  annotateCoverage(shown);
  conclude(report, inputs);
}

export async function checkCommits(
  workflow: Workflow,
  checkout: Checkout,
  { head, base }: ComparedCommits,
  inputs: Inputs,
  onAnalysis?: (analysis: Analysis) => void,
): Promise<CheckedFolder> {
  // Without a base the checkout may be anything, even a fork's, so trust only the workflow's own commit.
  const reviewed = base ?? workflow.sha;
  const host = hostOf(workflow, reviewed ? () => checkout.open(reviewed) : undefined);
  // A push's SARIF replaces the branch's alerts, so it must be whole, and the push that adds the workflow must give one.
  const isPush = workflow.eventName === "push" && base !== undefined;
  const scope = { allCharts: isPush, neverSkip: isPush && (await checkout.changesWorkflows(base)) };
  const options = {
    ...inputs.selection,
    ...scope,
    fetchDependencies: inputs.fetchDependencies,
    onProgress: say,
    onAnalysis,
  };
  if (!base) return checkFolder(checkout.dir, { ...options, host });
  if (!head) {
    const before = (await checkout.obtain(base)) ? base : await checkout.open(base);
    return checkFolder(checkout.dir, { ...options, host, base: before, isExactBase: true });
  }
  const repo = await checkout.open(head);
  const others: OtherRepos = { host, opened: new Set() };
  const report = await check({ ...options, others, head: repo, base: await checkout.open(base) });
  return { head: repo, report, readFile: readerOf(repo, others) };
}

function conclude(report: Report, { failOn, requireCoverage }: Inputs): void {
  const outcome = outcomeOf(report, failOn, { requireCoverage });
  if (outcome === "findings") fail(verdict(report));
  if (outcome === "incomplete") {
    const causes = shortfalls(report, { requireCoverage });
    fail(["The check is incomplete.", ...causes.map(describeGap)].join("\n"));
  }
}
