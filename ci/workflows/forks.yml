# Posts the results of pull requests from forks and from Dependabot, whose own token cannot.
# It checks nothing out and runs none of their code. It works once it is on the default branch.
name: tiperf for forks

on:
  workflow_run:
    workflows: [tiperf]
    types: [completed]

permissions:
  actions: read
  pull-requests: write
  statuses: write

# One at a time for each branch, so that two cannot both find that there is no comment yet.
concurrency:
  group: tiperf-${{ github.event.workflow_run.head_repository.id }}-${{ github.event.workflow_run.head_branch }}

jobs:
  post:
    if: >-
      github.event.workflow_run.event == 'pull_request' &&
      contains(fromJSON('["success", "failure", "timed_out"]'), github.event.workflow_run.conclusion) &&
      (github.event.workflow_run.head_repository.full_name != github.repository ||
       github.event.workflow_run.actor.login == 'dependabot[bot]')
    runs-on: ubuntu-24.04
    steps:
      - uses: OWNER/tiperf@COMMIT
        with:
          mode: report
          expect: 1 # the number of legs, if the workflow that measures has a matrix
