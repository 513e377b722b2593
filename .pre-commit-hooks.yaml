- id: rolecall
  name: rolecall
  description: Stops a commit that makes an operator's code need RBAC which its installs lack.
  entry: rolecall check
  args: [--base, HEAD]
  language: node
  pass_filenames: false
  always_run: true
