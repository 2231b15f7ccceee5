# A night in four shards, for .github/workflows/. It needs tiperf.ini at the top of the repository,
# the secret TIPERF_TOKEN, and self-hosted runners of one kind with tiperf on their PATH.
name: tiperf nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

# At most one night waits for the one before it.
concurrency: tiperf-nightly

env:
  TIPERF_CONFIG: tiperf.ini

jobs:
  tips:
    runs-on: [self-hosted, linux]
    outputs:
      tips: ${{ steps.tips.outputs.tips }}
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - id: tips
        name: Pin the revisions, so that every shard measures the same
        # A source that is out of reach gives 3. The shards report it, and do the other watches.
        run: |
          tips=$(tiperf track --print-tips) || [ $? = 3 ]
          echo "tips=$tips" >>"$GITHUB_OUTPUT"

  measure:
    needs: tips
    runs-on: [self-hosted, linux]
    timeout-minutes: 1200
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - name: Measure and post
        run: tiperf track --verbose --shard "$SHARD" --tips "$TIPS"
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
          TIPS: ${{ needs.tips.outputs.tips }}
          TIPERF_TOKEN: ${{ secrets.TIPERF_TOKEN }}
