# Scores the visible tests on every push. This is practice: it is not your grade.
name: Practice
on: [push, workflow_dispatch]
permissions:
  contents: read
jobs:
  visible-tests:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - run: npm test -- --github
