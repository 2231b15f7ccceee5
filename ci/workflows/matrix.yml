# Tests each pull request of an agent on several JDKs, and joins the results in one comment.
# The jobs that build hold a token that can only read.
name: tiperf

on: pull_request

permissions:
  contents: read

concurrency:
  group: tiperf-${{ github.event.pull_request.number }}
  cancel-in-progress: true

jobs:
  measure:
    runs-on: ubuntu-24.04
    strategy:
      fail-fast: false
      matrix:
        jdk: [11, 17, 21]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: OWNER/tiperf@COMMIT
        with:
          mode: measure
          label: JDK ${{ matrix.jdk }}
          build: make
          agent: build/libagent.so
          jdk: temurin:${{ matrix.jdk }}

  report:
    needs: measure
    if: ${{ !cancelled() }}
    runs-on: ubuntu-24.04
    permissions:
      pull-requests: write
      statuses: write
    steps:
      - uses: OWNER/tiperf@COMMIT
        with:
          mode: report
          expect: 3
