#!/bin/bash
# No fault loses a result or posts a duplicate.
# shellcheck source=tests/bot/lib.sh
. "$(dirname "$0")/lib.sh"
start_bot --label perf

# Opens a pull request, asks for a run, and takes its job.
begin() {
    open_pull '"fork": false'
    says writer '@tiperf run'
    settle
    job=$(claim)
    settle
}
shown() { settle && is "$1" "$(verdicts) $(state_of 1)" "bad failure"; }
has_failed() { grep -q "\"pull\":$number}" "$scratch/server.err"; }

begin
answer "$job" 200
settle
deliver issue_comment
announce opened 1
shown "redelivered webhooks"
is "start no second run" "$(job_states)" "done"

change synchronize 3
announce synchronize 2
announce closed 1
settle
is "late webhooks do not turn the pull request back" "$(job_states) $(claim | jq -r .head.commit)" "done queued $(sha 3)"
write writer '@tiperf run late-*'
mv "$scratch/payload" "$scratch/late"
says writer '@tiperf cancel'
settle
deliver issue_comment "$scratch/late"
settle
is "a run that comes after its cancel stays cancelled" "$(job_states)" "done cancelled"

github pull '{"number": 1, "labels": ["perf"]}'
announce synchronize 4
settle
github pull "{\"number\": 1, \"head\": \"$(sha 4)\"}"
is_queued() { [ "$(state_of 4)" = pending ]; }
check "a push that the API shows only after its webhook" eventually is_queued

github set '{"pageSize": 2}'
github set "$(github_state '{comments: ([range(5) | {id: ., number: 1, user: "writer", body: "Hm."}] + .comments)}')"
says writer '@tiperf run'
measure 100
is "the comment is found on a later page" "$(verdicts)" "reply reply reply reply reply good"
github set '{"comments": []}'
says writer '@tiperf run'
measure 100
is "a deleted comment is made again" "$(verdicts)" good

begin
github fault '{"on": "POST .*/comments", "status": 403, "headers": {"retry-after": "1"}}'
answer "$job" 200
eventually has_failed
announce labeled 1
shown "a rate limit"
holds "is waited out, whatever webhooks come" "$(github_state .requests)" \
    '.[map(.status) | index(403):] | .[1].at - .[0].at >= 1'

begin
github fault '{"on": "POST .*/comments", "status": 502, "effect": true}'
answer "$job" 200
shown "a 5xx to a POST that took effect"

begin
github fault '{"on": "POST .*/statuses", "drop": true, "times": 2}'
answer "$job" 200
eventually has_failed
stop_server
contains "the trouble is logged" "$(<"$scratch/server.err")" "got no reply"
lacks "without the token" "$(<"$scratch/server.err")" user-token
launch_server tiperf-server serve --data "$scratch/db"
shown "a lost reply, and then a restart"

# From here on, two servers share the database.
first_server=$TIPERF_SERVER first_pid=$server_pid
address="host=$scratch/db/postgres user=tiperf dbname=postgres"
launch_server tiperf-server serve --database "$address"
begin
github fault '{"on": "GET .*/comments", "delay": 0.5}'
answer "$job" 200
TIPERF_SERVER=$first_server deliver issue_comment
shown "two servers"
is "post once" "$(github_state '[.requests[] | select(.line | test("POST .*/comments"))] | length')" 1

begin
kill -STOP "$first_pid"
github fault '{"on": "POST .*/comments", "delay": 5}'
answer "$job" 200
has_comment() { [ -n "$(verdicts)" ]; }
eventually has_comment
kill -KILL "$server_pid"
wait "$server_pid" 2>/dev/null
kill -CONT "$first_pid"
TIPERF_SERVER=$first_server server_pid=$first_pid
shown "a server that is killed in mid-POST"

begin
github fault '{"on": "POST .*/comments", "status": 403, "message": "Issue is locked"}'
answer "$job" 200
eventually has_failed
is "a comment that is refused leaves the status" "$(verdicts)/$(state_of 1)" /failure
contains "forge show tells why" "$(forge show)" "Issue is locked"
announce unlocked 1
shown "and follows once it is allowed"

github_agrees
stop_server
is "the server stops cleanly" $? 0
done_testing
