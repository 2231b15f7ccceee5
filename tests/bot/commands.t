#!/bin/bash
# What starts and stops a run, and what the pull request then shows.
# shellcheck source=tests/bot/lib.sh
. "$(dirname "$0")/lib.sh"
start_bot --label perf --path src/prims/ --path '*.h'

open_pull '"files": ["README", "src/primsy"]'
settle
is "a pull request is left alone by default" "$(job_states)$(state_of 1)$(verdicts)" none
says writer $'Looks slow.\r\n\r\n@TiPerf run `get-*`\r\n'
settle
is "the status shows the place in the queue" "$(commit_status 1)" "pending: Queued: number 1 in the queue"
says writer '@tiperf run get-\*'
settle
is "asking again keeps the job" "$(job_states)" queued
job=$(claim)
holds "the job names the commits and the workloads" "$job" \
    ".pull == 1 and .head.commit == \"$(sha 1)\" and .base.commit == \"$(sha b)\" and .workloads == [\"get-*\"]"
settle
is "the status follows the job" "$(commit_status 1)" "pending: Measuring"
answer "$job" 200
settle
is "a regression gets the comment and a failing status" "$(verdicts) $(state_of 1)" "bad failure"
contains "the status owns up to the glob" "$(commit_status 1)" "only get-*"
contains "and so does the comment" "$(comments)" "Only \`get-*\` was measured"
contains "the comment links to the charts" "$(comments)" "$TIPERF_SERVER/"
contains "the status links to the comment" "$(github_state '.statuses[-1].target_url')" "#issuecomment-"
pulls=$(list pulls)
holds "the pages can find the run" "$(list "runs/$(jq -r '.pulls[0].rounds[0].jobs[0].run' <<<"$pulls")")" \
    '.comparisons[0].verdict == "regressed"'
described get /api/v1/pulls "$pulls"
is "it enters no history" "$(list series | jq -c .series)$(list alerts | jq -c .alerts)" "[][]"

change synchronize 2
settle
job=$(claim)
change synchronize 3
settle
is "a push is measured, and cancels the job before it" "$(job_states)" "done cancelled queued"
is "whose status says so" "$(commit_status 2)" "error: Cancelled: the pull request has changed"
answer "$job" 300
measure 100
is "a fix turns both good" "$(verdicts) $(state_of 3) $(state_of 2)" "good success error"
change synchronize 4
measure '"the build failed\n@everyone <img src=x>"'
is "turning bad posts anew" "$(verdicts) $(state_of 4)" "old bad error"
contains "with the build's error" "$(comments)" "the build failed"
change synchronize 5
says reader '@tiperf cancel'
says reader '@tiperf run'
settle
is "a reader is refused, once" "$(verdicts) / $(job_states)" "old bad reply / done cancelled done failed queued"
says writer '@tiperf cancel'
settle
is "a writer cancels" "$(commit_status 5)" "error: Cancelled by writer"
change synchronize 6
settle
is "and later pushes are left alone" "$(state_of 6)" none

open_pull '"labels": ["Perf"]'
settle
open_pull '"files": ["README", "src/prims/a/b.c"]'
settle
is "a label or a path queues a job" "$(commit_status 1)" "pending: Queued: number 2 in the queue"
number=2 change closed 1 '"state": "closed"'
settle
is "closing cancels it" "$(number=2 job_states)" cancelled
contains "and the next moves up" "$(list pulls number=3)" "number 1 in the queue"
measure 100
is "a clean result that nobody asked for sets only the status" "$(verdicts)/$(state_of 1)" /success
says writer '@tiperf run'
measure 100
is "one that was asked for gets the comment" "$(verdicts)" good

change synchronize 2
settle
change labeled 2 '"branch": "other"'
settle
is "another target branch cancels the job" "$(job_states)" "done done cancelled"

open_pull '"branch": "other"'
says writer '@tiperf run'
says writer '@tiperf help'
says writer '@tiperf dance'
settle
holds "each of these gets its reply" "$(comments)" \
    '(.[0] | test("no runner takes")) and (.[1] | test("@tiperf cancel")) and (.[2] | test("not a command"))'
for text in '> @tiperf run' $'> He said\n@tiperf run' $'```\n\n@tiperf run\n```' $'~~~~\n~~~\n@tiperf run' \
    '    @tiperf run' "\`@tiperf run\`" $'`a\n@tiperf run\n`' 'Try @tiperf run' '@tiperfect run' \
    $'<!--\n\n@tiperf run\n-->' $'<pre>\n\n@tiperf run</pre>' $'<!-- tiperf x good -->\n@tiperf run'; do
    says writer "$text"
    contains "not a command: ${text//$'\n'/ }" "$(<"$scratch/outcome")" ignored
done
says writer '@tiperf run' 0 edited
contains "nor is an edit" "$(<"$scratch/outcome")" ignored

claim arm >/dev/null
open_pull '"files": ["x/y.h"]'
measure 100 arm
is "each machine gets a job" "$(commit_status 1)" "pending: Queued: number 1 in the queue; 1 of 2 runs done"
measure 200
holds "and they join in one comment" "$(comments)" 'length == 1 and (.[0] | test("arm") and test("box"))'

github_agrees
finish
