#!/usr/bin/env bash
# The routes that the pages read: their answers, their CSV, and what they keep from visitors.
# shellcheck source=tests/web/lib.sh
. "$(dirname "$0")/lib.sh"
start_filled_server

# run_of REVISION [MACHINE]: the id of main's track run with that head.
run_of() {
    list runs | jq -r --arg head "$1" --arg machine "${2:-box}" '[.runs[] | select(
        .revision == $head and .machine == $machine and .purpose != "anchor" and .branch != "updates")][0].id'
}
step=$(run_of c0de1020c0de) early=$(run_of c0de1002c0de) late=$(run_of c0de1021c0de)
compare() { list "runs/$1/comparison" "${2-}"; }
figures='map({workload, size, metric, ratio, low, high, verdict})'

is "a run keeps the verdicts that it was posted with" \
    "$(compare "$step" | jq ".rows | $figures")" "$(list "runs/$step" | jq ".comparisons | $figures")"
list "runs/$early" | jq .document >"$scratch/early.json"
list "runs/$late" | jq .document >"$scratch/late.json"
terminal=$(tiperf compare "$scratch/early.json" "$scratch/late.json" --json - 2>/dev/null)
is "two runs get the verdicts of tiperf compare" \
    "$(compare "$late" "base=$early" | jq ".rows | $figures")" "$(jq ".comparisons | $figures" <<<"$terminal")"
holds "a revision may lie in a run's base" \
    "$(compare "$step" "revision=c0de1006c0de&base=$early&base_revision=c0de1001c0de")" '
    .headline == "No regression found: 7 same" and (.paired | not)
    and [.subjects[].revision.depth] == [1, 6]'
holds "neighbours get the run that measured both" \
    "$(compare "$step" "base=$(run_of c0de1006c0de)&base_revision=c0de1006c0de")" .paired
answers "a revision that the run lacks" 400 "did not measure" "runs/$step/comparison?project=jdk&revision=x"
answers "runs with nothing in common" 400 "no workload in common" \
    "runs/$step/comparison?project=jdk&base=$(run_of 21)"
imported=$(list runs | jq -r '.runs[] | select(.purpose == "import").id')
holds "imported points have a ratio, and no verdict" \
    "$(compare "$imported" "revision=v3&base=$imported&base_revision=v1")" '.rows[0] |
    .reason == null and .ratio == 1.5 and .verdict == "inconclusive" and .unit == "ops/s" and .higher_is_better and .series'

holds "and subjects, but no command" "$(compare "$imported" "revision=v3&base=$imported&base_revision=v1")" \
    '[.subjects[].name] == ["imported", "imported"] and .reproduce == null'

project=sharded given 'run(["1", "2"]; [100, 100]) + ({shard: 1}, {shard: 2, workloads: [workload("b"; [1, 3])]})
    + {shards: 2}'
shard=$(jq -r .id "$scratch/given")
for query in "" "base=$shard&base_revision=2&revision=1"; do
    holds "a shard stands for its whole run: $query" "$(project=sharded compare "$shard" "$query")" \
        '[.rows[].workload] == ["get-methods", "b"] and (.rows[1].ratio | log | fabs) > 1'
done
project=sharded given '(run(["3"]; [100]) + {shard: 1}, run(["2", "3"]; []) + {shard: 2,
    workloads: [workload("b"; [3, 12])]}) + {shards: 2}'
holds "also where one shard had no base" "$(project=sharded compare "$(jq -r .id "$scratch/given")" "base=$shard")" \
    '[.rows[].ratio | round] == [1, 4]'
for path in "runs/$shard/comparison?" "runs/$step/comparison?base=$shard&"; do
    answers "another project's run" 404 "that id" "${path}project=jdk"
done
for path in series/1/context series/1/history alerts/1/evidence; do
    answers "$path through another project" 404 "that id" "$path?project=sharded"
done
own=$(project=sharded first_series)
holds "nor does its series come along" "$(project=sharded list "$own/history" with=1)" '.history | length == 3'
answers "a bad list of series" 400 "ids of series" 'series/1/history?project=jdk&with=1,x'
answers "an unknown format" 400 csv 'overview?project=jdk&format=xml'

list series/3/history format=csv >"$scratch/history.csv"
check "a series' CSV is a history, oldest first" grep -Pzq \
    '^series,revision,value,unit,direction,commit,.*\nget-class-methods 10000 time,c0de1001c0de,\S+,ns,lower,c0de' \
    "$scratch/history.csv"
holds "in which tiperf changes finds the step" "$(tiperf changes "$scratch/history.csv" --json - 2>/dev/null)" \
    '.changes | map([.series, .revision]) == [["get-class-methods 10000 time", "c0de1020c0de"]]'
run tiperf import "$scratch/history.csv" --project copy
holds "and which tiperf import reads" "$(project=copy list "$(project=copy first_series)")" '.points | length == 8'
contains "a subject is no formula" "$(<"$scratch/history.csv")" "'=HYPERLINK(1)"
contains "nor is a workload" "$(list overview format=csv)" "'=cmd|x"

is "commits link to the git: source" "$(list series/1/context | jq -r .repository)" https://forge.example/jdk
project=secret given 'run(["1"]; [1]) | .subjects[0].source = "git:https://me:word@forge.example/a.git/#x"'
is "without its credentials" \
    "$(project=secret list "$(project=secret first_series)/context" | jq -r .repository)" https://forge.example/a
add_pull_request
sql "UPDATE forges SET settings = settings || '{\"url\": \"https://api.github.com\"}'"
is "or to the project's forge" "$(list series/1/context | jq -r .repository)" https://github.com/team/jdk

sql "UPDATE check_ins SET due = now() - interval '1 hour' WHERE machine = 'box'"
holds "an overdue night is absent" "$(list series/1/context)" '.absences | length == 1'
check_in box
check_in box
holds "and stays so once the runner is back" "$(list series/1/context)" '.absences | length == 1'

paths=(overview matrix series/1/context series/1/history alerts/1 alerts/1/evidence jobs status crashes
    "runs/$step/comparison" "runs/$(run_of c0de1022c0de)/comparison")
everything() {
    for path in "${paths[@]}"; do list "$path" && list "$path" format=csv; done
    compare "$(run_of c0de1022c0de)" "base=$early"
}
for secret in -Dhidden "tiperf compare" "hidden reason" SIGSEGV "hidden failure" "hidden build log"; do
    contains "a reader sees $secret" "${signed_in=$(everything)}" "$secret"
    lacks "a visitor does not" "${visiting=$(TIPERF_TOKEN='' everything)}" "$secret"
done

badge() { TIPERF_TOKEN='' list badge.svg "${1-}"; }
contains "the badge counts open alerts" "$(badge branch=main)" "<title>tiperf: 2 open alerts"
contains "but not improvements" "$(badge branch=releases)" "<title>tiperf: no open alerts"
contains "and knows a branch without runs" "$(badge branch=%3Cx%3E)" "<title>tiperf: no runs"
TIPERF_TOKEN='' answers "a private project has no public badge" 401 token 'badge.svg?project=copy'

posted=$(compare "$early" | jq -c '[.headline, .rows[].ratio]')
sql "DELETE FROM documents WHERE run_id = (SELECT id FROM runs WHERE uuid = '$early')"
is "a run whose forks are gone keeps its verdicts" "$(compare "$early" | jq -c '[.headline, .rows[].ratio]')" "$posted"
answers "but cannot be set against another" 400 "no longer stored" "runs/$late/comparison?project=jdk&base=$early"

api openapi.json >"$scratch/openapi"
for path in $(jq -r '.paths | to_entries[] | select(.value.get.tags == ["pages"]).key' "$scratch/openapi" | grep -v svg); do
    address=${path/runs\/\{id\}/runs/$step}
    described get "$path" "$(list "${address/\{id\}/1}")"
done

finish
