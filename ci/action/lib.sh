# shellcheck shell=bash
# What the steps of action.yml share.
# shellcheck source=ci/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib.sh"

fail() {
    echo "::error title=tiperf::${1//[$'\r\n']/ }"
    exit 2
}

set_output() { echo "$1=$2" >>"$GITHUB_OUTPUT"; }

# event FILTER: a value of the event's payload, or nothing.
event() { jq -r "($1) // empty" "$GITHUB_EVENT_PATH"; }

# The commit under test. For a pull request, GITHUB_SHA is a trial merge and not its head.
head_commit() { event '.pull_request.head.sha // .workflow_run.head_sha // env.GITHUB_SHA'; }

# muzzled COMMAND...: keeps its exit status in $status. The runner obeys lines of a step's output
# that start with ::, and this output holds strangers' text.
# shellcheck disable=SC2034
muzzled() {
    local password
    password=$(</proc/sys/kernel/random/uuid)
    echo "::stop-commands::$password"
    status=0
    "$@" 2>&1 || status=$?
    printf '\n::%s::\n' "$password"
}
