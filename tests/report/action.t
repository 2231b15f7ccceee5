#!/bin/bash
# The GitHub Action: its steps really run, on shallow clones, against the stand-in for GitHub.
# shellcheck disable=SC2016
# shellcheck source=tests/report/lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=tests/lib/github.sh
. "$root/tests/lib/github.sh"
start_github

perl -MCPAN::Meta::YAML -MJSON::PP -e 'print encode_json(CPAN::Meta::YAML->read(shift)->[0])' \
    "$root/action.yml" >action.json
holds "no script holds an expression" "$(<action.json)" '[.runs.steps[].run // empty] | length > 0 and all(contains("${{") | not)'
if command -v actionlint >/dev/null; then
    # As a local action, its inputs are checked too; and as a workflow's, its steps.
    git init -q lint && mkdir -p lint/.github/workflows && cp "$root/action.yml" lint
    for file in "$root"/ci/workflows/*.yml; do
        sed 's|uses: OWNER/tiperf@COMMIT|uses: ./|' "$file" >"lint/.github/workflows/${file##*/}"
    done
    jq '{on: {workflow_call: {inputs: .inputs | map_values({type: "string"})}},
         jobs: {steps: {"runs-on": "ubuntu-24.04", outputs: .outputs | map_values(.value), steps: .runs.steps}}}' \
        action.json >lint/.github/workflows/steps.yml
    check "actionlint accepts the workflows and the action's steps" env -C lint actionlint
else
    skip "actionlint is missing"
fi

export GIT_{AUTHOR,COMMITTER}_NAME=test GIT_{AUTHOR,COMMITTER}_EMAIL=test@localhost
git init -q -b main origin
git -C origin config uploadpack.allowAnySHA1InWant true
# commit FACTOR: commits an agent that spins FACTOR times as long, and prints the commit.
commit() {
    sed "s/round = amount;/round = amount * $1;/" "$root/tests/agents/plant.c" >origin/agent.c
    git -C origin add . && git -C origin commit -qm "Spin $1 times" && git -C origin rev-parse HEAD
}
commit 2 >/dev/null
fork_point=$(commit 1)
# The target has moved on, to where the pull request would look like an improvement.
target=$(commit 90)
git -C origin checkout -q --detach "$fork_point"
slow=$(commit 30)
broken=$(commit nonsense)
fixed=$(commit 1)
git -C origin checkout -q main

export GITHUB_ACTION_PATH=$root GITHUB_API_URL=$github_url GITHUB_SERVER_URL=https://github.test \
    GITHUB_REPOSITORY=octo/agent GITHUB_WORKSPACE=$scratch/workspace GITHUB_EVENT_PATH=$scratch/event.json \
    GITHUB_STEP_SUMMARY=$scratch/summary GITHUB_JOB=job GITHUB_ACTOR=someone GITHUB_RUN_ID=0 RUNNER_OS=Linux \
    RUNNER_ARCH=X64 RUNNER_TEMP=$scratch/temp RUNNER_TOOL_CACHE=$scratch/tools STORE=$scratch/store JAVA_HOME=$jdk
mkdir temp workspace

# start EVENT TOKEN FILTER: a new run, whose payload is GitHub's own example with the changes.
start() {
    export GITHUB_EVENT_NAME=$1 JOB_TOKEN=$2
    GITHUB_RUN_ID=$((GITHUB_RUN_ID + 1))
    [ -e examples.json ] || jq -c 'map({(.name): .examples[0]}) | add | {pull_request, workflow_run}' \
        "$root/node_modules/@octokit/webhooks-examples/api.github.com/index.json" >examples.json
    jq ".$1 | $3" examples.json >event.json
    rm -rf workspace && mkdir workspace
}

# push COMMIT REPOSITORY TOKEN: what actions/checkout then leaves is a trial merge, with no parents.
push() {
    github pull "{\"number\": 7, \"head\": \"$1\", \"fork\": $([ "$2" = octo/agent ] && echo false || echo true)}"
    git -C origin update-ref refs/pull/7/head "$1"
    GITHUB_SHA=$(git -C origin commit-tree -m Merge -p "$target" -p "$1" "$target^{tree}")
    export GITHUB_SHA
    git -C origin update-ref refs/pull/7/merge "$GITHUB_SHA"
    start pull_request "$3" ".pull_request |= (.number = 7 | .base.sha = \"$target\" | .head.sha = \"$1\" | .head.repo.full_name = \"$2\")"
    git init -q workspace
    git -C workspace remote add origin "file://$scratch/origin"
    git -C workspace fetch -q --no-tags --depth=1 origin "+$GITHUB_SHA:refs/remotes/pull/7/merge"
    git -C workspace checkout -q --force refs/remotes/pull/7/merge
}

job() {
    : >summary
    run node "$root/tests/report/steps.mjs" action.json tiperf=tiperf "$@"
}
agent=("agent=libagent.so=$(slot_of GetMethodDeclaringClass),spin,10"
    "build=env >$scratch/seen
    cc -O2 -shared -fPIC -I$jdk/include -I$jdk/include/linux -o libagent.so agent.c"
    "options=$(printf '  %s %s \r\n' "${exact[@]}")")
comment() { github_state '.comments[-1].body'; }
last_status() { github_state '.statuses[-1] | "\(.sha) \(.state)"'; }

push "$slow" octo/agent actions-token
job "${agent[@]}"
is "a pull request that slows the agent fails the job" "$status ${out##*$'\n'}" "1 status=1"
is "and its head's status" "$(last_status)" "$slow failure"
contains "the base is the merge base" "$(comment)" "Base: [\`${fork_point:0:10}\`](https://github.test/octo/agent/commit/$fork_point)"
is "the summary is the comment" "$(<summary)" "$(comment | tail -n +2)"
lacks "the build never saw the token" "$(cat seen workspace/.git/config)" actions-token

push "$broken" octo/agent actions-token
job "${agent[@]}"
is "a broken build fails the job" "$status $(last_status)" "3 $broken error"
check "the comment has the compiler's error" grep -q 'error: .*nonsense' <<<"$(comment)"
contains "and the job's log has the build's" "$out" "each undeclared identifier"

push "$fixed" stranger/agent fork-token
fork_run=$GITHUB_RUN_ID
for label in 'JDK 8' 'JDK 21'; do job "${agent[@]}" mode=measure "label=$label"; done
job mode=report expect=2
is "a fork's matrix passes, and posts nothing" "$status $(last_status)" "0 $broken error"
contains "but says where its report is" "$out" "::notice title=tiperf::This token cannot post"

# completed COMMIT REPOSITORY_ID
completed() {
    start workflow_run actions-token ".workflow_run |= (.id = $fork_run | .event = \"pull_request\" |
        .head_sha = \"$1\" | .head_repository.id = $2 | .pull_requests = [])"
}
completed "$fixed" 3
job mode=report expect=2
is "another fork's run of that commit posts nothing" "$status $(last_status)" "0 $broken error"
completed "$fixed" 2
job mode=report expect=2
is "the second workflow posts the fork's result" "$status $(last_status)" "0 $fixed success"
is "in one comment, for both legs" "$(github_state '.comments | length') $(comment | grep -c '` | No regression found')" "1 2"
contains "with the log of the run that measured" "$(comment)" "/actions/runs/$fork_run)"
job mode=report expect=3
is "a leg that left nothing fails" "$status $(last_status)" "3 $fixed error"

github pull "{\"number\": 7, \"head\": \"$slow\"}"
before=$(comment)
job mode=report expect=2
is "a run for an older commit leaves the comment" "$(comment)" "$before"
completed "$slow" 2
job mode=report
is "another commit's results do not pass for the new one" "$(last_status)" "$slow error"

key=$(GITHUB_OUTPUT=/dev/stdout INPUT_MODE=report INPUT_COMMENT=bad INPUT_STRICT=false INPUT_LABEL='' \
    INPUT_OPTIONS='' INPUT_TIPERF='' "$root/ci/action/prepare" | sed -n 's/^key=//p')
mkdir -p "store/$key/bin" && cp "$build/bin/tiperf" "store/$key/bin" && ln -s "$build/lib" "store/$key"
completed "$fixed" 2
job mode=report expect=2 comment=never tiperf=
is "the cache's tiperf is used, and none is built" "$status $(find temp -name 'tiperf-build*')" "0 "

# fails DESCRIPTION TEXT INPUT...
fails() {
    job "${@:3}"
    check "$1" grep -q "^2 .*::error title=tiperf::.*$2" <<<"$status ${out//$'\n'/ }"
}
fails "nothing is built on workflow_run" "measure on pull_request" "${agent[@]}"
GITHUB_EVENT_NAME=pull_request
fails "an unknown mode" "all or measure or report" mode=compare
fails "no checkout" "run actions/checkout first"
push "$fixed" octo/agent actions-token
fails "two options on a line" "one option on each line" "options=--only a --metric time"
fails "an unknown option" "left no result" "options=--fast"

github_agrees
done_testing
