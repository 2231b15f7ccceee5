#!/usr/bin/env bash
# Exporting a project, and importing it whole.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server
TIPERF_TOKEN=$(new_token tests --role admin)
transfer() { tiperf-server project "$1" "$2" --data "$scratch/${3:-db}"; }

project=neighbour given 'commits([1, 2]; {private: [100, 200]})'
given 'commits([1, 9]; {a: [100, 200], "tab \\ \\.é": [1, 2]}) | .subjects[1].revision.summary = "two\n\\.\nlines"'
for shard in 1 2; do given "commits([9, 10]; {s$shard: [1, 1]}) | .shard = $shard | .shards = 2"; done
answer "$(claim)" 'commits([4, 5]; {a: [100, 200]})' >/dev/null
send alerts/2 '{"state": "confirmed", "note": "Known"}' >/dev/null
send check-ins '{"branch": "main", "machine": "box", "configuration": "default"}' >/dev/null
tiperf-server project set jdk --webhook-file - --data "$scratch/db" <<<"http://127.0.0.1:1/hunter2"
scanned

# All that the API shows of the project.
everything() {
    local name id
    list status | jq .check_ins
    revisions
    list jobs
    for name in runs series alerts; do
        for id in $(list $name | jq -r ".${name}[].id"); do list "$name/$id"; done
    done
}
without_ids() { jq -c 'del(.. | objects | (.id, .series, .alert) | numbers)'; }
everything >"$scratch/before"
transfer export jdk >"$scratch/export"
lacks "an export holds no secret" "$(<"$scratch/export")" hunter2
lacks "and nothing of another project" "$(<"$scratch/export")" private
is "it leaves out only the tables that belong to the server" \
    "$(sql "SELECT tablename FROM pg_tables WHERE schemaname = 'public' ORDER BY 1" | grep -vxFf "$scratch/export" | xargs)" \
    "migrations offers outbox replies scans sessions tokens"

check "it is imported beside the original" transfer import copy <"$scratch/export"
is "and shows the same, under other ids" "$(project=copy everything | without_ids)" "$(without_ids <"$scratch/before")"
is "which is unharmed" "$(everything)" "$(<"$scratch/before")"
holds "the copy goes on from there" "$(project=copy post 'commits([10, 11]; {a: [200, 100]})')" '.alerts[0].title | startswith("a")'

check "an export can be piped into an import" timeout 20 sh -c \
    "{ sleep 0.3; tiperf-server project export jdk --data $scratch/db; } | tiperf-server project import piped --data $scratch/db"
check "an export of schema 6 opens" transfer import old <"$root/tests/fixtures/project-schema-6.txt"
holds "whole" "$(project=old list alerts)" '.alerts | map([.revision, .state, .note, .changes[].workload])
    == [["c5", "confirmed", "Known", "a"]]'
holds "with its points" "$(project=old points)" '.points | map([.revision, (.value | round)]) == [["c9", 200], ["c1", 100]]'
refuses "a name that is taken" 2 "another name" transfer import jdk <"$scratch/export"
refuses "a file that is cut short" 2 "cut short" transfer import broken < <(head -n -3 "$scratch/export")
refuses "a damaged one" 2 "damaged" transfer import broken < <(sed 's/\tconfirmed\t/\t/' "$scratch/export")
refuses "a newer one" 2 "upgrade" transfer import broken < <(sed '1s/[0-9]*$/999/' "$scratch/export")
refuses "another kind of file" 2 "unpack" transfer import broken < <(gzip <"$scratch/export")
refuses "none of which made a project" 2 "no project broken" transfer export broken

stop_server
transfer import jdk fresh <"$scratch/export"
launch_server tiperf-server serve --data "$scratch/fresh"
TIPERF_TOKEN=$(tiperf-server token create tests --data "$scratch/fresh")
is "on a new server even the ids stay" "$(everything)" "$(<"$scratch/before")"

finish
