name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_dispatch:
  schedule:
    - cron: "17 4 * * 6"

permissions:
  contents: read

concurrency:
  group: ci-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          # The last release's commit is needed.
          fetch-depth: 0
          persist-credentials: false
      - uses: ./.github/actions/rust
      # It downloads the pinned spec and the Overlay compliance sets.
      - run: .ci/run
      # It also downloads the oldest Rust that the SDK supports.
      - if: github.event_name == 'schedule' || github.event_name == 'workflow_dispatch'
        run: .ci/run weekly

  other-systems:
    strategy:
      fail-fast: false
      matrix:
        system: [macos-latest, windows-latest]
    runs-on: ${{ matrix.system }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: ./.github/actions/rust
      - run: cargo test --locked --package openai-dialects --all-features
      - run: .ci/some-tests --locked --package openai-dialects-codegen --lib own_root
        shell: bash
