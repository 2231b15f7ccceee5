#!/usr/bin/env bash
# Each flow of tests/web/flows, in Chromium, against a real server.
# shellcheck source=tests/web/lib.sh
. "$(dirname "$0")/lib.sh"
start_filled_server
add_pull_request
tiperf-server project set empty --private --data "$scratch/db"

node "$root/tests/web/tour.js" >"$scratch/flows"
is "the tour ends" "$?" 0
while IFS=$'\t' read -r flow problems; do
    is "$flow" "$problems" ""
done <"$scratch/flows"

finish
