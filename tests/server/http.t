#!/usr/bin/env bash
# Bad requests, and the OpenAPI description against the routes and their replies.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
refuses "a mistyped option" 2 "postgresql://" tiperf-server serve --databse=postgresql://u:hunter2@/d
lacks "does not echo its password" "$err" hunter2
refuses "an address that libpq cannot read" 3 "cannot connect" tiperf-server token list --database postgresql://u:hunter%zz@/d
lacks "nor does libpq's complaint" "$err" hunter
start_server

refuses_run() { answers "$1" 400 "$2" runs --data-binary "$(document "$3")"; }
answers "malformed JSON" 400 "not JSON" runs --data-binary '{"format":'
answers "an empty body" 400 "not JSON" runs --request POST
refuses_run "other JSON" "not a run document" '[]'
refuses_run "a newer format" upgrade 'run(["1"]; [1]) | .format = 99'
refuses_run "a NUL" "not JSON" 'run(["1"]; [1]) | .branch = "a\u0000b"'
refuses_run "no revision" "subjects[0].revision" 'run(["1", "2"]; [1, 1]) | del(.subjects[0].revision)'
refuses_run "a commit without a depth" depth 'run([commit("c"; 0)]; [1])'
answers "none of which made a project" 404 "no project jdk" 'runs?project=jdk'

head -c $((17 << 20)) /dev/zero >"$scratch/large"
answers "a large body" 413 "16 MiB" runs --data-binary "@$scratch/large"
answers "a large chunked body" 413 "16 MiB" runs --data-binary "@$scratch/large" \
    --header 'Transfer-Encoding: chunked'
answers "a large length, before any body" 413 "16 MiB" runs -X POST -H 'Content-Length: 99999999999'
TIPERF_TOKEN=wrong answers "a wrong token, before any body" 401 token runs -X POST -H 'Content-Length: 9'
is "a chunked run is taken" "$(status_of runs --header 'Transfer-Encoding: chunked' \
    --data-binary "$(document 'run(["1", "2"]; [1, 2])')")" 201
receipt=$(<"$scratch/reply")

answers "an unknown path" 404 openapi.json nothing
answers "a path that climbs" 404 openapi.json /../sql/queries/tokens/find.sql --path-as-is
answers "a wrong method" 405 "POST, GET" runs --request DELETE
answers "no project" 400 "project=NAME" alerts
answers "a project that is not UTF-8" 400 UTF-8 'alerts?project=%ff'
answers "a project with a NUL" 400 "project=NAME" 'alerts?project=jdk%00x'
answers "no machine" 400 "machine=NAME" 'revisions?project=jdk&branch=main'
answers "a bad cursor" 400 after 'alerts?project=jdk&after=x'
answers "too many points" 400 "1 to 2000" 'series/1?project=jdk&limit=2001'
answers "a bad series id" 404 "that id" 'series/99999999999999999999?project=jdk'
answers "a bad run id" 404 "that id" 'runs/%ff?project=jdk'

name="é/'; DROP TABLE runs; --\"<b>"
project=$name given 'run(["1"]; [1])'
holds "a name stays text" "$(call runs --get --data-urlencode "project=$name")" '.runs | length == 1'
contains "the page has a strict policy" "$(call / --head)" "default-src 'none'"

api openapi.json >"$scratch/openapi"
is "the description has the routes, and who needs a token for them" \
    "$(jq -r '.paths | to_entries[] | .key as $path | .value | to_entries[]
        | "\(.key | ascii_upcase) \($path) \(.value.security | length)"' "$scratch/openapi" | sort)" \
    "$(tiperf-server routes | awk '$2 ~ /^.(api|healthz|hooks|metrics)/ {
        print $1, $2, $3 == "anyone" ? 0 : $3 ~ /public/ ? 2 : 1 }' | sort)"

described post /api/v1/runs "$receipt"
TIPERF_TOKEN=$(new_token admin --role admin)
given 'commits([1, 9]; {a: [1, 2]})'
job=$(claim)
described post /api/v1/jobs/claim "{\"job\": $job}"
described post '/api/v1/jobs/{id}/heartbeat' "$(send jobs/1/heartbeat "$job")"
described post '/api/v1/jobs/{id}/result' "$(answer "$job" 'commits([2, 3]; {a: [1, 2]})')"
described post '/api/v1/alerts/{id}' "$(send alerts/2 '{"state": "confirmed"}')"
night='{"branch": "main", "machine": "m", "configuration": "default"}'
send check-ins "$night" >/dev/null
given 'range(20; 33) | commits([.]; {a: [if . < 30 then 1 else 2 end]}) | .machine = "m"'
scanned
described post /api/v1/check-ins "$(send check-ins "$night")"
answers "a check-in without a branch" 400 "branch must be" 'check-ins?project=jdk' --data-binary '{}'
answers "a claim without offers" 400 "offers must" jobs/claim --data-binary '{"runner": "r"}'
answers "an unknown state" 400 "false alarm" 'alerts?project=jdk&state=closed'
# The tests of the pages and of the bot do this for their own routes.
for path in $(jq -r '.paths | to_entries[] | select(.value.get.responses["200"].content["application/json"]).key' \
    "$root"/server/api/openapi/{base,runs,series,alerts,jobs}.json); do
    address=${path/runs\/\{id\}/runs/$(jq -r .id <<<"$receipt")}
    address=${address/alerts\/\{id\}/alerts/2}
    described get "$path" "$(api "${address/\{id\}/1}?project=jdk&branch=main&machine=box&configuration=default")"
done

finish
