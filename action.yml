name: tiperf
description: Finds out whether a pull request made JVMTI, or a JVMTI agent, slower.
branding:
  icon: activity
  color: orange

inputs:
  mode:
    description: >-
      all (measure and report), measure (one leg of a matrix), or report (join the legs, or post
      a fork's results from a workflow_run).
    default: all
  build:
    description: The shell command that builds a commit. An OpenJDK tree needs none.
  agent:
    description: Where the agent's .so or .jar lies after the build, as PATH[=OPTIONS].
  jdk:
    description: The JDK to test the agent on, such as temurin:21. By default, JAVA_HOME.
  options:
    description: More options for tiperf compare, one on each line.
  label:
    description: The name of this leg of a matrix, such as JDK 21. By default, its values.
    default: ${{ join(matrix.*, ', ') }}
  path:
    description: The folder of the checkout.
    default: .
  base:
    description: The commit to compare with. By default, the pull request's merge base.
  expect:
    description: How many legs the report waits for. One that left no result counts as failed.
    default: '1'
  strict:
    description: Whether an inconclusive row fails the check.
    default: 'false'
  comment:
    description: bad (comment once there is something to act on), always, or never (post nothing).
    default: bad
  token:
    description: The token that fetches history and posts. The step that measures does not get it.
    default: ${{ github.token }}
  tiperf:
    description: A tiperf program to use. By default, the action builds its own and caches it.

outputs:
  status:
    description: 0 for no regression, 1 for a regression, or 3 for an incomplete result.
    value: ${{ steps.report.outputs.status || steps.measure.outputs.status }}
  results:
    description: The folder with the results as JSON.
    value: ${{ steps.prepare.outputs.results }}

runs:
  using: composite
  steps:
    - id: prepare
      shell: bash
      run: '"$GITHUB_ACTION_PATH/ci/action/prepare"'
      env:
        INPUT_MODE: ${{ inputs.mode }}
        INPUT_COMMENT: ${{ inputs.comment }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_LABEL: ${{ inputs.label }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_TIPERF: ${{ inputs.tiperf }}

    - id: restore
      if: inputs.tiperf == ''
      uses: actions/cache/restore@v4
      with:
        key: ${{ steps.prepare.outputs.key }}
        path: ${{ steps.prepare.outputs.folder }}

    - id: install
      if: inputs.tiperf == ''
      shell: bash
      run: '"$GITHUB_ACTION_PATH/ci/action/install"'
      env:
        FOLDER: ${{ steps.prepare.outputs.folder }}

    # Saved now, before any of the pull request's code has run, and even if the check then fails.
    - if: inputs.tiperf == '' && steps.restore.outputs.cache-hit != 'true'
      uses: actions/cache/save@v4
      with:
        key: ${{ steps.prepare.outputs.key }}
        path: ${{ steps.prepare.outputs.folder }}

    - id: commits
      if: inputs.mode != 'report'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/ci/action/commits"'
      env:
        INPUT_PATH: ${{ inputs.path }}
        INPUT_BASE: ${{ inputs.base }}
        INPUT_TOKEN: ${{ inputs.token }}

    - id: measure
      if: inputs.mode != 'report'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/ci/action/measure"'
      env:
        INPUT_MODE: ${{ inputs.mode }}
        INPUT_PATH: ${{ inputs.path }}
        INPUT_BUILD: ${{ inputs.build }}
        INPUT_AGENT: ${{ inputs.agent }}
        INPUT_JDK: ${{ inputs.jdk }}
        INPUT_OPTIONS: ${{ inputs.options }}
        INPUT_LABEL: ${{ inputs.label }}
        INPUT_STRICT: ${{ inputs.strict }}
        PROGRAM: ${{ steps.prepare.outputs.program }}
        RESULT: ${{ steps.prepare.outputs.results }}/${{ steps.prepare.outputs.name }}.json
        BASE: ${{ steps.commits.outputs.base }}
        HEAD: ${{ steps.commits.outputs.head }}

    - if: inputs.mode != 'report'
      uses: actions/upload-artifact@v4
      with:
        name: ${{ steps.prepare.outputs.name }}
        path: ${{ steps.prepare.outputs.results }}
        overwrite: true

    - if: inputs.mode == 'report'
      uses: actions/download-artifact@v4
      with:
        pattern: tiperf-result-*
        merge-multiple: true
        path: ${{ steps.prepare.outputs.results }}
        run-id: ${{ github.event.workflow_run.id || github.run_id }}
        github-token: ${{ github.event.workflow_run.id && inputs.token || '' }}

    - id: report
      if: inputs.mode != 'measure'
      shell: bash
      run: '"$GITHUB_ACTION_PATH/ci/action/report"'
      env:
        INPUT_EXPECT: ${{ inputs.expect }}
        INPUT_STRICT: ${{ inputs.strict }}
        INPUT_COMMENT: ${{ inputs.comment }}
        GITHUB_TOKEN: ${{ inputs.token }}
        PROGRAM: ${{ steps.prepare.outputs.program }}
        RESULTS: ${{ steps.prepare.outputs.results }}
