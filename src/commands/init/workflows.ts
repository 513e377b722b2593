// The text of the workflows. It is written out, not built from data, to keep its comments and layout.

export interface Setup {
  /** As `uses` takes it. */
  action: string;
  /** The operator's folder from the repository's root. Empty for the root itself. */
  directory: string;
  defaultBranch: string;
  forks?: boolean;
  codeScanning?: boolean;
}

export function mainWorkflow(setup: Setup): string {
  const { forks, codeScanning, defaultBranch } = setup;
  return `name: Rolecall
on:
  pull_request:
  merge_group:
  issues:
    types: [opened, edited]
  issue_comment:
    types: [created, edited, deleted]
${codeScanning ? `  push:\n    branches: [${JSON.stringify(defaultBranch)}]\n` : ""}
permissions: {}

jobs:
  rbac:
    if: github.event_name == 'pull_request' || github.event_name == 'merge_group'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      pull-requests: write
    concurrency:
      group: rolecall-check-\${{ github.ref }}
      cancel-in-progress: true
    steps:
      - uses: actions/checkout@v7
${step(setup, forks)}${forks ? SAVE_REPORT : ""}
  triage:
    if: >-
      github.event.issue && !github.event.issue.pull_request && github.event.sender.type != 'Bot' &&
      !(${IS_FIX})
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: read
      issues: write
    concurrency: rolecall-issue-\${{ github.event.issue.number }}
    steps:
${step(setup)}
  # No concurrency group: a newer run would cancel a request that is still waiting.
  fix:
    if: ${IS_FIX}
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      contents: write
      issues: write
      pull-requests: write
    steps:
${step(setup)}${codeScanning ? alertsJob(setup) : ""}`;
}

const IS_FIX = "github.event.action == 'created' && startsWith(github.event.comment.body, '/rolecall fix')";

function step({ action, directory }: Setup, hasId = false, ...inputs: string[]): string {
  const all = [...(directory ? [`working-directory: ${JSON.stringify(directory)}`] : []), ...inputs];
  const lines = [`- uses: ${action}`, hasId && "  id: rolecall", all.length > 0 && "  with:"];
  return [...lines, ...all.map((input) => `    ${input}`)].flatMap((line) => (line ? `      ${line}\n` : [])).join("");
}

const SAVE_REPORT = `      # For rolecall-forks.yml. Enterprise Server needs v3 of this action.
      - if: >-
          !cancelled() && steps.rolecall.outputs.saved-report &&
          github.event.pull_request.head.repo.full_name != github.repository
        uses: actions/upload-artifact@v6
        with:
          name: rolecall
          path: \${{ steps.rolecall.outputs.saved-report }}
`;

const alertsJob = (setup: Setup) => `
  alerts:
    if: github.event_name == 'push'
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read # for the upload, in a private repository
      contents: read
      security-events: write
    steps:
      - uses: actions/checkout@v7
${step(setup, true, "fail-on: never")}      - if: steps.rolecall.outputs.sarif-file
        uses: github/codeql-action/upload-sarif@v4
        with:
          sarif_file: \${{ steps.rolecall.outputs.sarif-file }}
`;

/** A file of its own, since a workflow cannot wait for its own runs. */
export const forksWorkflow = ({
  action,
}: Setup) => `# Posts the review that a fork's run saved, and runs none of the fork's code.
name: Rolecall for forks
on:
  workflow_run:
    workflows: [Rolecall]
    types: [completed]

permissions: {}

jobs:
  post:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      contains(fromJSON('["success", "failure"]'), github.event.workflow_run.conclusion) &&
      github.event.workflow_run.head_repository.full_name != github.repository
    runs-on: ubuntu-latest
    timeout-minutes: 15
    permissions:
      actions: read
      pull-requests: write
    steps:
      # Enterprise Server has only v3 of this action, which cannot read another run. Use this step there:
      # - run: gh run download \${{ github.event.workflow_run.id }} --name rolecall --dir saved || true
      #   env:
      #     GH_REPO: \${{ github.server_url }}/\${{ github.repository }}
      #     GH_ENTERPRISE_TOKEN: \${{ github.token }}
      - uses: actions/download-artifact@v7
        with:
          pattern: rolecall # unlike \`name\`, passes when the run saved nothing
          merge-multiple: true
          path: saved
          run-id: \${{ github.event.workflow_run.id }}
          github-token: \${{ github.token }}
      - if: hashFiles('saved/rolecall-review.json') != ''
        uses: ${action}
        with:
          saved-report: saved/rolecall-review.json
`;
