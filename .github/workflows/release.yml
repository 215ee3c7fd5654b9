# While changesets are waiting, this keeps a pull request that sets the versions. Merging it publishes them, by npm's
# trusted publishing, which needs no token. docs/releasing.md says what the owner must set up first.
name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/ci.yml

  plan:
    needs: check
    runs-on: ubuntu-latest
    timeout-minutes: 10
    outputs:
      mode: ${{ steps.plan.outputs.mode }}
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/setup
      - uses: changesets/action/select-mode@v2
        id: plan

  version:
    needs: plan
    if: needs.plan.outputs.mode == 'version'
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
      pull-requests: write
    steps:
      - uses: actions/checkout@v6
        with:
          fetch-depth: 0
      - uses: ./.github/actions/setup
      - uses: changesets/action/version@v2
        with:
          script: pnpm run release:version
          commit-message: Set the versions of the next release
          pr-title: Set the versions of the next release

  publish:
    needs: plan
    if: needs.plan.outputs.mode == 'publish'
    # npm trusts only GitHub's own runners.
    runs-on: ubuntu-latest
    timeout-minutes: 30
    permissions:
      contents: write
      id-token: write
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/setup
      # npm accepts a provenance statement only if the manifest names the repository that built the package.
      - run: >-
          pnpm --recursive exec
          npm pkg set repository.type=git "repository.url=git+$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
      - uses: changesets/action/publish@v2
        with:
          script: pnpm run release:publish
        env:
          pnpm_config_provenance: "true"
