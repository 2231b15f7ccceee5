#!/usr/bin/env bash
# Each flow of tests/web/flows, in Chromium, against a real server.
# shellcheck source=tests/web/lib.sh
. "$(dirname "$0")/lib.sh"
start_filled_server
add_pull_request
{
    echo series,revision,value,unit
    for night in {1..30}; do echo "rate,v$night,$(((night > 20 ? 51 : 101) + night % 3)),ops/s"; done
} | tiperf import - --project agent >/dev/null 2>&1
project=agent check_in box ', "every": 1'
has_both_alerts() { project=agent list alerts | jq -e '.alerts | length == 2' >/dev/null; }
sql "UPDATE check_ins SET due = now() WHERE due < now() + interval '1 minute'"
project=agent check_in "other box"
eventually has_both_alerts
tiperf-server project set empty --private --data "$scratch/db"

node "$root/tests/web/tour.js" >"$scratch/flows"
is "the tour ends" "$?" 0
while IFS=$'\t' read -r flow problems; do
    is "$flow" "$problems" ""
done <"$scratch/flows"

finish
