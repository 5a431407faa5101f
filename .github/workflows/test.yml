name: Test

on:
  pull_request:
  push:
    branches: [main]
  workflow_call:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
        node: [22]
        include:
          # The oldest that the command line supports.
          - os: ubuntu-latest
            node: '20.19'
    runs-on: ${{ matrix.os }}
    timeout-minutes: 120
    defaults:
      run:
        # PowerShell would swallow the "--" of an npm command.
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          fetch-depth: 0
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: npm test -- --require-electron
      - if: ${{ failure() }}
        uses: actions/upload-artifact@v4
        with:
          name: test-results-${{ matrix.os }}-node-${{ matrix.node }}
          path: test-results
          if-no-files-found: ignore
