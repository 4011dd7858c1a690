# A release has a tag for each module, and that of cmd stands for them all. Push it by itself,
# since GitHub starts no workflow for a push of more than three tags.
name: Release

on:
  push:
    tags: ["cmd/v*"]
  workflow_dispatch: # for a tag that was pushed with the others

permissions: {}

jobs:
  build:
    if: startsWith(github.ref, 'refs/tags/cmd/v')
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          check-latest: true
          cache: false # a release takes nothing from another run
      - run: go run ./tools/release build
      - uses: actions/upload-artifact@v7
        with:
          name: dist
          path: dist
          if-no-files-found: error

  # The only job that may write runs none of the project's code.
  publish:
    needs: build
    runs-on: ubuntu-24.04
    timeout-minutes: 10
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v8
        with:
          name: dist
          path: dist
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: >-
          gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --generate-notes
          --title "debrief ${GITHUB_REF_NAME#cmd/}"
