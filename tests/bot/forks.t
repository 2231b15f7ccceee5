#!/bin/bash
# A fork's commit runs only once someone with write permission has approved that commit.
# shellcheck source=tests/bot/lib.sh
. "$(dirname "$0")/lib.sh"
start_bot --label perf --path '*'
later=100

open_pull '"fork": true, "labels": ["perf"], "files": ["a"]'
settle
is "no label or path starts a fork" "$(job_states)" ""
contains "its status says who can" "$(commit_status 1)" "someone with write permission"
says stranger '@tiperf run' $later
says stranger "@tiperf run $(sha 1)" $later
settle
is "nor does a stranger" "$(job_states)/$(verdicts)" /reply
says writer '@tiperf run' $later
settle
is "a writer does" "$(job_states)" queued
change synchronize 2
settle
is "for that commit alone" "$(job_states)" cancelled
change synchronize 1
settle
is "and only once" "$(job_states)" cancelled

# refused DESCRIPTION DIGIT
refused() {
    settle
    is "$1" "$(job_states)" ""
    contains "$1: the cure" "$(comments | jq -r last)" "@tiperf run $(sha "$2")"
}

open_pull '"fork": true'
settle
sql 'UPDATE pulls SET head_since = head_since - 1000' >/dev/null
github pull "{\"number\": $number, \"head\": \"$(sha 2)\"}"
says writer '@tiperf run'
refused "a push whose webhook comes after the comment's" 2

write writer '@tiperf run' -60
mv "$scratch/payload" "$scratch/late"
change synchronize 3
settle
deliver issue_comment "$scratch/late"
refused "a comment whose webhook comes after a later push's" 3

says writer '@tiperf run' 5
refused "a push just before the comment" 3
announce synchronize 3 ".updated_at = (now + $later | todate)"
says writer '@tiperf run' $later
refused "a push away and back" 3
says writer "@tiperf run $(sha 2)"
refused "a commit that is no longer the head" 3
says writer '@tiperf run 3333333'
refused "a short id" 3
says writer "@tiperf run get-* $(sha 3)"
settle
job=$(claim)
holds "the full id approves at once" "$job" ".head.commit == \"$(sha 3)\" and .workloads == [\"get-*\"]"
answer "$job" 200
change synchronize 4
settle
is "a regression is shown, and its fix waits for approval" "$(state_of 3) $(job_states) $(state_of 4)" "failure done pending"

open_pull '"fork": true'
github fault '{"on": "permission", "status": 403}'
says writer "@tiperf run $(sha 1)"
settle
is "nothing runs where the permission cannot be read" "$(job_states)/$(verdicts)" /reply

github_agrees
stop_server
is "the server logs just that, and stops cleanly" "$? $(grep -vc "permission was answered" "$scratch/server.err")" "0 0"
done_testing
