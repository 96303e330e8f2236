name: Test

on:
  push:
    branches: ["**"]
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - uses: mamba-org/setup-micromamba@v2
      # The script builds in several profiles, which needs more room than a runner leaves.
      - run: sudo rm -rf /usr/local/lib/android /usr/share/dotnet /opt/ghc
      - run: scripts/test

  # The job above lints the code for these two. Here it is also linked, and its text commands are run.
  others:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo clippy --locked --all-features -- -D warnings
      - run: cargo run --locked -- count -n 64
