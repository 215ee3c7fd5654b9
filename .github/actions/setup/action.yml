name: Set up
description: Installs pnpm, Node and the workspace, with no cache that another workflow could have written

runs:
  using: composite
  steps:
    - uses: pnpm/action-setup@v6
    - uses: actions/setup-node@v6
      with:
        node-version: 26
        package-manager-cache: false
    - run: pnpm install --frozen-lockfile
      shell: bash
