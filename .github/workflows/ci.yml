name: CI
on: [push, pull_request]
permissions:
  contents: read
jobs:
  ci:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    strategy:
      fail-fast: false
      matrix:
        node: [20, 22, 24, 26]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: bash .ci/run

  # Where students work. Each step runs in the system's own shell, which on Windows is PowerShell.
  desktop:
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    strategy:
      fail-fast: false
      matrix:
        os: [windows-latest, macos-latest]
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: 22
          cache: npm
      - name: Grade from a fresh clone, which installs what it needs
        run: node grading/bin/war.js grade solution --min-score 100
      - run: node grading/bin/war.js handout --out ../handout
      - name: A student's first run
        run: npm test
        working-directory: ../handout
      - name: The tests, less those that say that they need another system
        run: npm test
      - run: npm run test:end-to-end
