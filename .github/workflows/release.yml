name: Release

on:
  push:
    tags: ['v*']

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    uses: ./.github/workflows/test.yml

  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            display: xvfb-run --auto-servernum
          - os: macos-latest
          - os: windows-latest
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          package-manager-cache: false
      - name: Check that the tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node --print 'require("./package.json").version')"
      - run: npm ci
      - name: Build the installers
        run: npm run dist -- "--config.extraMetadata.homepage=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY"
      - name: Test the app that they hold
        env:
          TRACEBENCH_TEST_DIST: dist
        run: ${{ matrix.display }} npm run test:e2e -- packaged --project=electron
      - name: Pack the command line
        if: ${{ runner.os == 'Linux' }}
        run: npm pack --pack-destination dist
      - uses: actions/upload-artifact@v4
        with:
          name: release-${{ matrix.os }}
          path: |
            dist/tracebench-*
            !dist/*.blockmap
          if-no-files-found: error

  draft:
    needs: [test, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          pattern: release-*
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum tracebench-* > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --draft --verify-tag --generate-notes tracebench-* SHA256SUMS
