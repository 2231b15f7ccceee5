# Tests each pull request of an agent on one JDK. Copy it to .github/workflows, and put the
# repository and commit of your copy of tiperf in place of OWNER/tiperf@COMMIT.
name: tiperf

on: pull_request

permissions:
  contents: read
  pull-requests: write
  statuses: write

concurrency:
  group: tiperf-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  compare:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: OWNER/tiperf@COMMIT
        with:
          build: make
          agent: build/libagent.so
          jdk: temurin:21
