# The GitHub App's manifest. docs/app.md tells how to register and host it.
name: Rolecall
description: Turns a Kubernetes refusal that is pasted into an issue into a diagnosis, a label and the line to fix.
public: false

default_events:
  - issues
  - issue_comment

default_permissions:
  issues: write # label, and keep one comment
  contents: read # the config file, and the default branch to check a refusal against
  metadata: read # required of every app
  # To let `/rolecall fix` commit to a pull request's branch or open one from an issue, raise `contents` to write and add:
  # pull_requests: write
