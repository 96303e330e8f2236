name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  test:
    uses: ./.github/workflows/test.yml

  linux:
    needs: test
    runs-on: ubuntu-24.04
    # A program needs the glibc of the system that it was built on.
    container: ubuntu:22.04
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git
      - uses: actions/checkout@v4
      - run: curl --proto '=https' -sSf https://sh.rustup.rs | sh -s -- -y --profile minimal
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: packages/*

  others:
    needs: test
    strategy:
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/package
        shell: bash
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: packages/*

  web:
    needs: test
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/test frameworks
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: packages/*

  publish:
    needs: [linux, others, web]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes hanoi*
        env:
          GH_TOKEN: ${{ github.token }}
