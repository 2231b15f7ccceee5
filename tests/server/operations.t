#!/usr/bin/env bash
# Slow clients, kept replies, metrics, the log and a clean stop.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
launch_server tiperf-server serve --data "$scratch/db" --log-requests
export TIPERF_TOKEN
TIPERF_TOKEN=$(new_token operator --role admin)

holds "900 slow clients keep out neither a newcomer nor a runner that is slow too" \
    "$(RUN=$(document 'commits([1, 5]; {a: [100, 200]})') timeout 25 node "$root/tests/server/slow.mjs")" \
    '. == {health: [200], posted: 201}'
head -c $((3 << 20)) /dev/zero >"$scratch/large"
answers "a route that takes no run takes no large body" 413 "2 MiB" /hooks/github --data-binary "@$scratch/large"

# A query with a limit in it is never kept.
agrees() {
    scanned
    for path in alerts overview series/1; do
        [ "$(list $path)" = "$(list $path limit=1000)" ] || return
        [ "$(call "$path?project=jdk" --compressed)" = "$(list $path limit=1000)" ] || return
    done
}
check "a kept reply is the reply, gzipped or not" agrees
is "and is kept" "$(sql 'SELECT count(*) FROM replies')" 3
given 'commits([5, 6]; {a: [200, 400]})'
check "a post replaces it" agrees
send alerts/1 '{"note": "New"}' >/dev/null
check "and so does triage" agrees
send check-ins '{"branch": "main", "machine": "box", "configuration": "default"}' >/dev/null
check "and a check-in" agrees
sql "UPDATE check_ins SET due = now()"
missed() { list alerts | grep -q '"missed"'; }
check "and a missed night" eventually missed

project=$'a "b\\' given 'commits([1, 2]; {a: [1, 1]})'
metrics=$(call /metrics)
contains "metrics count a project's alerts" "$metrics" 'tiperf_alerts_open{project="jdk",kind="regression"} 2'
contains "and jobs" "$metrics" 'tiperf_jobs{project="jdk",state="queued"} 1'
contains "and requests, by route" "$metrics" \
    'tiperf_request_duration_seconds_count{method="POST",route="/api/v1/runs",status="201"} 3'
contains "a name stays a label" "$metrics" 'tiperf_jobs{project="a \"b\\",state="queued"} 0'
is "a token for one project sees that one, and nothing of the server" \
    "$(TIPERF_TOKEN=$(new_token narrow --project jdk) call /metrics | grep -v '^#' | grep -vc 'project="jdk"')" 0

# The upload is under way when the signal comes.
mkfifo "$scratch/pipe"
call runs --upload-file - --request POST --header 'Expect: 100-continue' --verbose <"$scratch/pipe" \
    >"$scratch/late" 2>"$scratch/late.err" &
poster=$!
exec 3>"$scratch/pipe"
eventually grep -q '100 Continue' "$scratch/late.err"
kill "$server_pid"
refused() { ! call /healthz; }
check "after SIGTERM the server takes no new connection" eventually refused
document 'commits([6, 7]; {a: [1, 1]})' >&3
exec 3>&-
wait $poster
holds "but answers the request that had begun" "$(<"$scratch/late")" '.duplicate == false'
check "and exits with 0" wait "$server_pid"

holds "each line of the log is JSON, and names the route, the project and the token" "$(jq -s . "$scratch/server.err")" '
    all(.level == "info" and (.time | test("^\\d{4}-.*Z$"))) and
    any([.method, .route, .status, .project, .token] == ["POST", "/api/v1/alerts/{id}", 200, "jdk", "operator"])'
lacks "but not its secret" "$(<"$scratch/server.err")" "$TIPERF_TOKEN"

done_testing
