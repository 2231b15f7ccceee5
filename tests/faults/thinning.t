#!/usr/bin/env bash
# Dropping the raw samples and profiles of old runs.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/../server/lib.sh"

setting() { tiperf-server project set "$@" --data "$scratch/db"; }
# The revisions of a project's runs that have their documents.
kept() {
    sql "SELECT string_agg(revision, ' ' ORDER BY run_id) FROM documents JOIN shown_runs USING (run_id)
         WHERE project_id = (SELECT id FROM projects WHERE name = '$1')"
}
keeps() { test "$(kept "$1")" = "$2"; }
run_of() { list runs | jq -r --arg revision "$1" '"runs/" + (.runs[] | select(.revision == $revision).id)'; }
lasting() { list alerts && points && list "$(run_of c3)" | jq -c 'del(.document)'; }
# The chore runs when a server starts.
restart() { stop_server && launch_server tiperf-server serve --data "$scratch/db"; }

refuses "no days" 2 "whole days" setting jdk --thin-after 0
refuses "both" 2 either setting jdk --thin-after 1 --no-thinning

start_server
project=usual given 'commits([1, 2]; {a: [100, 100]})'
project=undone given 'commits([1, 2]; {a: [100, 100]})'
given 'commits([1, 2]; {a: [100, 200]}), (range(2; 27) | commits([., . + 1]; {a: [200, 200]}))'
scanned
sql "UPDATE runs SET received = now() - interval '31 days'"
sql "UPDATE runs SET received = now() - interval '29 days' WHERE id = (SELECT max(id) FROM runs)"
setting undone --thin-after 1
setting undone --no-thinning
setting jdk --thin-after 30
setting jdk --public
before=$(lasting)
restart
check "old runs lose their documents, but not the one that an open alert shows" eventually keeps jdk "c2 c27"
is "it is off by default, and can be turned off" "$(kept usual) $(kept undone)" "c2 c2"
is "alerts, points and verdicts stay" "$(lasting)" "$before"
holds "a thinned run has verdicts and no document" "$(list "$(run_of c3)")" '.document == null and .comparisons[0].verdict == "same"'
is "its page can still be had" "$(status_of "$(run_of c3)/comparison?project=jdk")" 200
holds "and is still known when it is posted again" \
    "$(post "commits([2, 3]; {a: [200, 200]}) | .id = \"$(basename "$(run_of c3)")\"")" .duplicate

tiperf-server project export jdk --data "$scratch/db" >"$scratch/export"
check "its project can be moved" tiperf-server project import copy --data "$scratch/db" <"$scratch/export"
holds "with all runs" "$(project=copy list runs)" '.runs | length == 26'

TIPERF_TOKEN=$(new_token triage --role triage) send alerts/1 '{"state": "fixed"}' >/dev/null
restart
check "once the alert is closed, its run is thinned too" eventually keeps jdk c27
finish
