name: Rolecall
description: Finds the RBAC that a Kubernetes operator's code needs and its installs lack, and suggests the fix.
branding:
  icon: key
  color: blue

inputs:
  token:
    description: The token for reading repositories, posting comments and committing fixes.
    default: ${{ github.token }}
  working-directory:
    description: The folder to check. Other paths are relative to it.
    default: "."
  fail-on:
    description: The lowest severity that fails the step (`error` or `warning`), or `never`.
    default: error
  installs:
    description: Check only these charts, kustomizations, bundles or manifests, one per line.
  set:
    description: Helm values as `KEY=VALUE`, one per line. No other values are tried.
  values:
    description: Helm values files, one per line. No other values are tried.
  require-coverage:
    description: Fail if an install or a workload with a role was not read at all, or if the change leaves more unchecked than before.
    default: "false"
  fetch-dependencies:
    description: Download missing chart dependencies.
    default: "false"
  comment:
    description: With `false`, findings become annotations and issues get only labels.
    default: "true"
  comment-key:
    description: Keeps this step's comments apart from others. By default, made from the job's id and inputs.
  saved-report:
    description: In a `workflow_run` job, the report to post instead of checking.
  old-issues:
    description: "In a manual run, triage `open` or `all` issues instead of checking."
    default: none
  before-issue:
    description: With `old-issues`, only issues below this number.
  dry-run:
    description: With `old-issues`, only list what would change.
    default: "true"

outputs:
  errors:
    description: The number of errors. In a pull request or push, only new ones count.
  warnings:
    description: The number of warnings, counted in the same way.
  fixed:
    description: The number of findings that the change fixes.
  not-checked:
    description: The number of things that could not be checked.
  json-file:
    description: The path of the JSON report.
  sarif-file:
    description: The path of the SARIF report. Empty if the change is skipped, or a download or tool failed.
  patch-file:
    description: The path of all verified fixes, for `git apply`. Empty if there are none.
  permissions-file:
    description: The path of a Markdown table of why each grant is there. Empty if the change is skipped.
  saved-report:
    description: The path of the report for a `workflow_run` job to post. Empty outside a pull request.

runs:
  using: node24
  main: dist/action.js
