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

# given FILTER: posts that document, and ends the test if it is refused.
given() {
    document "$1" | call runs --data-binary @- --fail-with-body >"$scratch/given" && return
    echo "Bail out! A run was refused: $(<"$scratch/given") $(<"$scratch/server.err")"
    exit 1
}

# list NAME [QUERY]: prints a page of one of the project's lists.
list() { api "$1?project=$project${2:+&$2}"; }

first_series() { list series | jq -r '"series/\(.series[0].id)"'; }
points() { list "$(first_series)"; }

revisions() { list revisions "branch=main&machine=box&configuration=default${1:+&$1}"; }

# status_of PATH [CURL OPTION...]: prints the status, and keeps the body in $scratch/reply.
status_of() { call "$@" --output "$scratch/reply" --write-out '%{http_code}'; }

# answers DESCRIPTION STATUS TEXT PATH [CURL OPTION...]: an error with that status and text.
answers() {
    is "$1: status" "$(status_of "${@:4}")" "$2"
    contains "$1: message" "$(jq -r .error "$scratch/reply")" "$3"
}

sql() { psql -XAtq -h "$scratch/db/postgres" -U tiperf -d postgres -c "$1"; }

# Stops the server, which a sanitized build fails if anything leaked.
finish() {
    stop_server
    is "the server stops cleanly" "$?: $(<"$scratch/server.err")" "0: "
    done_testing
}
