name: Rolecall
description: Finds the RBAC that a Kubernetes operator's code needs and its installs lack, and suggests the fix.
branding:
  icon: key
  color: blue

inputs:
  token:
    description: The token for reading the change and other repositories, and for posting comments.
    default: ${{ github.token }}
  working-directory:
    description: The folder to check, relative to the workspace. Paths in the other inputs are relative to it.
    default: "."
  fail-on:
    description: The least severity that fails the step, as `error`, `warning` or `never`. On a change, only new findings count.
    default: error
  installs:
    description: Charts, kustomizations, bundles or manifests to check, one a line. Turns discovery off.
  set:
    description: Helm values as `KEY=VALUE`, one a line. Turns probing off.
  values:
    description: Helm values files, one a line. Turns probing off.
  require-coverage:
    description: "`true` fails the step when a workload that has grants was not read, or when the change hides code from Rolecall."
    default: "false"
  fetch-dependencies:
    description: Whether to download chart dependencies that the checkout lacks.
    default: "false"
  comment:
    description: Whether to comment. With `false`, findings become annotations and an issue gets only labels.
    default: "true"
  comment-key:
    description: Keeps this step's comments apart from those of others. By default it comes from the job's id and the inputs that choose what to check.
  saved-report:
    description: In a `workflow_run` job, a report saved by the pull request's own run. It is posted, and nothing is checked.
  old-issues:
    description: "`open` or `all` goes through the repository's issues in place of a check. For a manual run."
    default: none
  before-issue:
    description: With `old-issues`, only issues with a lower number than this.
  dry-run:
    description: With `old-issues`, `true` only lists what would be labelled and answered.
    default: "true"

outputs:
  errors:
    description: The number of errors. On a change, only new ones count.
  warnings:
    description: The number of warnings, counted in the same way.
  fixed:
    description: The number of findings that the change fixes.
  not-checked:
    description: The number of things that could not be checked.
  json-file:
    description: The path of the report as JSON.
  sarif-file:
    description: The path of the report as SARIF. Empty when the change is skipped.
  patch-file:
    description: The path of a patch with all verified fixes, for `git apply` in the checkout. Empty when there are none.
  permissions-file:
    description: The path of a Markdown table of why each grant is there, for the installs that were checked. Empty when the change is skipped.
  saved-report:
    description: The path of the report for a `workflow_run` job to post. Empty outside a pull request.

runs:
  using: node24
  main: dist/action.js
