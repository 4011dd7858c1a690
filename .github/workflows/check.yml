# What of .ci/run stands without ../shared: the tests that need its real replays skip.
name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  lint:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache: false # the tests' cache has the same key, and the first job to end would fill it
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: .ci/run tools lint

  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      # .gitattributes keeps the line endings, also on Windows.
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
          cache-dependency-path: "*/go.sum"
      # Only Linux has the other readers and Chromium. Elsewhere their tests skip.
      - if: runner.os == 'Linux'
        uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        name: Install the other readers, and allow Chromium its sandbox
        run: |
          pip install --quiet -r .ci/requirements.txt
          npm ci --no-audit --no-fund
          chromium --version
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - run: go test -timeout 30m work
