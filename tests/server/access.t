#!/usr/bin/env bash
# Who may read and post, and what is kept from whom.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server

given 'run(["1", "2"]; [100, 200]) | .workloads += [workload("crashes"; [1, 1])]
    | .subjects[1] += {arguments: ["-Dprivate", "-Dapi.key=hunter2"], build_command: "make private",
        build_configure: "--private", agent: "private.so"}
    | .workloads[1].forks[1] += {outcome: "failed", reason: "private", crash_report: "private"}'
id=$(jq -r .id "$scratch/given")
document 'run(["3"]; [1])' >"$scratch/run"
reads=(runs "runs/$id" series series/1 alerts)

# statuses TOKEN: of the five reads, then of the revisions, then of a post.
statuses() {
    local TIPERF_TOKEN=$1 path
    for path in "${reads[@]}" revisions; do
        status_of "$path?project=jdk&branch=b&machine=m&configuration=c"
        echo
    done | uniq | xargs printf '%s '
    status_of runs --data-binary "@$scratch/run"
}

reader=$(new_token reader --role read --project jdk)
poster=$(new_token poster --role post)
stranger=$(new_token stranger --project other)
is "no token" "$(statuses '')" "401 401"
is "a wrong token" "$(statuses wrong)" "401 401"
is "a reader" "$(statuses "$reader")" "200 403"
is "a poster" "$(statuses "$poster")" "403 200 201"
is "another project's token" "$(statuses "$stranger")" "403 403"
is "other roles" "$(statuses "$(new_token worker --role work --role triage)")" "403 403"
is "an admin" "$(statuses "$(new_token admin --role admin)")" "200 200"
TIPERF_TOKEN=wrong answers "a wrong token" 401 "token create" 'alerts?project=jdk'
TIPERF_TOKEN=$poster answers "a missing role" 403 "lacks the role read" 'alerts?project=jdk'
TIPERF_TOKEN='' answers "a missing project looks like a private one" 401 "needs a token" 'runs?project=no'

project=other given 'run(["1"]; [1])'
TIPERF_TOKEN=$stranger answers "a series through another project" 404 "that id" 'series/1?project=other'
TIPERF_TOKEN=$stranger answers "a run through another project" 404 "that id" "runs/$id?project=other"
projects() { TIPERF_TOKEN=$1 api projects | jq -r '.projects | map(.name) | join(" ")'; }
is "each token sees its projects" \
    "$(projects "$TIPERF_TOKEN"), $(projects "$stranger"), $(projects "$poster"), $(projects '')" \
    "jdk other, other, , "

tiperf-server project set jdk --public --data "$scratch/db"
is "anyone may read a public project, but for its revisions" "$(statuses '')" "200 401 401"
is "and sees it listed" "$(projects '')" jdk
everything() { for path in "${reads[@]}"; do TIPERF_TOKEN=$1 list "$path"; done; }
holds "a reader sees arguments and crash reports" "$(list "runs/$id")" '.document
    | .subjects[1].arguments[0] == "-Dprivate" and .workloads[1].forks[1].crash_report == "private"'
contains "a visitor sees the forks" "$(everything '')" '"samples"'
lacks "but nothing that may quote a command" "$(everything '')" private
lacks "nor does another project's token" "$(everything "$stranger")" private
tiperf-server project set jdk --private --data "$scratch/db"
is "a project can be made private again" "$(statuses '')" "401 401"

dump=$(sql 'TABLE tokens' && sql 'TABLE documents' && sql 'TABLE subjects')
contains "a secret is removed before it is stored" "$dump" "-Dapi.key=[removed]"
lacks "from every copy" "$dump" hunter2
lacks "a token is not stored" "$dump" "${reader#tiperf_}"

run tiperf-server token list --data "$scratch/db"
check "tokens are listed" grep -E '^2 +reader +jdk +read +[0-9-]+ +never$' <<<"$out"
run tiperf-server token revoke reader --data "$scratch/db"
is "a token revoked by name stops working" "$(statuses "$reader")" "401 401"
run tiperf-server token revoke 3 --data "$scratch/db"
is "as does one revoked by id" "$(statuses "$poster")" "401 401"
refuses "revoking it again" 2 "token list" tiperf-server token revoke reader --data "$scratch/db"

finish
