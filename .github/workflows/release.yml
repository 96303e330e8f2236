name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        os: [ubuntu-24.04, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: cargo install --locked --path . --root stage
      - name: Pack the program, its licences and its completions
        run: |
          cp README.md LICENSE assets/fonts/OFL.txt stage/bin
          for shell in bash zsh fish powershell; do
            stage/bin/hanoi completions "$shell" >"stage/bin/completions.$shell"
          done
          mv stage/bin hanoi
          tar -czf "hanoi-$GITHUB_REF_NAME-$RUNNER_OS-$RUNNER_ARCH.tar.gz" hanoi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.os }}
          path: hanoi-*.tar.gz

  web:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      - run: scripts/web
      - uses: actions/upload-artifact@v4
        with:
          name: web
          path: packages/*

  publish:
    needs: [build, web]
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
