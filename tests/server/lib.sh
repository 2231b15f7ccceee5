# shellcheck shell=bash
# What the server's tests share: making, posting and reading runs of the project in $project.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/tap.sh"
# shellcheck source=tests/lib/server.sh
. "$root/tests/lib/server.sh"

project=jdk

# document FILTER: prints what the jq filter makes with the functions of runs.jq.
document() {
    jq -nc --arg id "$(</proc/sys/kernel/random/uuid)" --arg project "$project" \
        "$(<"$root/tests/server/runs.jq") $1"
}

# post FILTER: posts that document and prints the reply.
post() { document "$1" | call runs --data-binary @-; }

# given FILTER: posts each document that it makes, and ends the test if one is refused.
given() {
    local run
    document "[$1] | to_entries[] | (1000 + .key | tostring) as \$tail | .value | .id |= .[:-4] + \$tail" >"$scratch/runs"
    while read -r run; do
        call runs --data-binary @- --fail-with-body <<<"$run" >"$scratch/given" && continue
        echo "Bail out! A run was refused: $(<"$scratch/given") $(<"$scratch/server.err")"
        exit 1
    done <"$scratch/runs"
}

# list NAME [QUERY]: prints a page of one of the project's lists.
list() { api "$1?project=$project${2:+&$2}"; }

# Waits until the server has searched the project's histories.
scanned() { eventually no_scans; }
no_scans() { [[ $(list status) == '{"scans":0,'* ]]; }

# send PATH JSON: posts to a path of the project, and prints the reply.
send() { call "$1?project=$project" --data-binary "$2"; }

# claim [LEASE [MACHINE]]: prints the job that a runner of the project's branch gets.
# shellcheck disable=SC2120
claim() {
    call jobs/claim --data-binary "{\"runner\": \"tests\", \"lease\": ${1:-60}, \"offers\": [{
        \"project\": \"$project\", \"branch\": \"main\", \"machine\": \"${2:-box}\",
        \"configuration\": \"default\", \"kinds\": [\"confirm\", \"bisect\"]}]}" | jq -c .job
}

# answer JOB FILTER: posts the run that the filter makes as the job's result, and prints the reply.
answer() {
    send "jobs/$(jq .id <<<"$1")/result" \
        "$(document "$1 as \$job | {lease: \$job.lease, run: ($2 | .purpose = \$job.kind)}")"
}

first_series() { list series | jq -r '"series/\(.series[0].id)"'; }
points() { list "$(first_series)"; }

# shellcheck disable=SC2120
revisions() { list revisions "branch=main&machine=box&configuration=default${1:+&$1}"; }

# status_of PATH [CURL OPTION...]: prints the status, and keeps the body in $scratch/reply.
status_of() { call "$@" --output "$scratch/reply" --write-out '%{http_code}'; }
is_healthy() { test "$(status_of /healthz)" = 200; }

# answers DESCRIPTION STATUS TEXT PATH [CURL OPTION...]: an error with that status and text.
answers() {
    is "$1: status" "$(status_of "${@:4}")" "$2"
    contains "$1: message" "$(jq -r .error "$scratch/reply")" "$3"
}

# described METHOD PATH REPLY: passes if the reply is as the server's OpenAPI description says.
described() {
    [ -s "$scratch/openapi" ] || api openapi.json >"$scratch/openapi"
    out=$3
    check "$1 $2 replies as described" jq -en --slurpfile api "$scratch/openapi" \
        "$(<"$root/tests/server/schema.jq") input | fits(\$api[0];
            \$api[0].paths[\"$2\"].$1.responses[\"200\"].content[\"application/json\"].schema)" <<<"$3"
}

sql() { database -c "$1"; }

# Stops the server, which a sanitized build fails if anything leaked.
finish() {
    stop_server
    is "the server stops cleanly" "$?: $(<"$scratch/server.err")" "0: "
    done_testing
}
