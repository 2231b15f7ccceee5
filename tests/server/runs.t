#!/usr/bin/env bash
# Posting runs: verdicts, points, alerts, and storing each run once.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server

document 'run(["1", "2"]; [100, 200]) | .comparisons = [{verdict: "same"}]
    | .workloads += [workload("steady"; [50, 50]), workload("worst"; [10, 90])]' >"$scratch/run"
id=$(jq -r .id "$scratch/run")
is "a new run is created" "$(status_of runs --data-binary "@$scratch/run")" 201
receipt=$(<"$scratch/reply")
holds "its receipt names the alert" "$receipt" \
    ". == {id: \"$id\", duplicate: false, alerts: [{id: 1, kind: \"regression\", state: \"open\",
        title: \"worst and 1 more regressed (time 9.02x) at 2\", news: true}]}"
holds "the alert holds the rows that regressed, worst first" "$(list alerts)" '.alerts
    | length == 1 and (.[0] | [.revision, .base_revision, .state, .branch] == ["2", "1", "open", "main"]
        and (.changes | map(.workload) == ["worst", "get-methods"]))'
holds "a change has its figures" "$(list alerts)" '.alerts[0].changes[1]
    | [.size, .metric, .verdict, (.base, .head, .ratio | round)] == [100, "time", "regressed", 100, 200, 2]
    and 1 < .low and .low < .ratio and .ratio < .high'
holds "the run keeps the server's verdicts and the raw forks" "$(list "runs/$id")" '
    (.comparisons | map({(.workload): .verdict}) | add)
        == {"get-methods": "regressed", steady: "same", worst: "regressed"}
    and .document.workloads[0].forks[0].measurements[0].samples == [99]'
holds "both subjects have points" "$(points)" '.points
    | map([.revision, (.value | round), .alert]) == [["2", 200, 1], ["1", 100, null]]
    and all(.low < .value and .value < .high)'

is "the same run again is accepted" "$(status_of runs --data-binary "@$scratch/run")" 200
holds "as a duplicate with the same alert" "$(<"$scratch/reply")" ". == ($receipt | .duplicate = true)"
holds "another project learns nothing from using its id" \
    "$(project=other post "run([\"1\"]; [1]) | .id = \"$id\"")" '.duplicate == false and .alerts == []'

given 'run(["1", "2"]; [100, 300]) | .machine = "second"'
given 'run(["1", "2"]; [100, 400])'
holds "later runs and other machines join the alert" "$(list alerts)" '.alerts | length == 1 and
    (.[0].changes | map([.machine, (.ratio | round)]) == [["box", 9], ["box", 4], ["second", 3]])'
holds "a base adds no point where it has one" "$(points)" '.points | map(.revision) == ["2", "2", "1"]'
holds "another branch has its own alert" "$(post 'run(["1", "2"]; [1, 2]) | .branch = "b"')" '.alerts[0].id == 2'

project=quiet
for quiet in 'run(["1", "2"]; [100, 100])' 'run(["4"]; [900])' \
    'run(["4", "4"]; [100, 200])' \
    'run(["4", "5"]; [100, 200]) | .subjects[1].compiler = "gcc"
        | (.. | objects | select(.metric).metric) = "instructions"'; do
    holds "no alert for ${quiet%%$'\n'*}" "$(post "$quiet")" '.duplicate == false and .alerts == []'
done
holds "one revision with other arguments can regress" \
    "$(post 'run(["4", "4"]; [100, 200]) | .subjects[1].arguments = ["-Xint"]')" '.alerts[0].title | endswith("at 4")'

project=gaps
given 'run(["1", "2"]; [100, 100]) | .workloads[0].forks[1].outcome = "failed"'
holds "a failed row is a gap" "$(points)" '.points[0] | .value == null and .outcome == "failed"'
given 'run(["3"]; [100]) | .host = {name: "new", kernel: "6.2"}'
given 'run(["4"]; [100]) | .host = {name: "new", kernel: "6.2"} | .subjects[0].arguments = ["-Xint"]
    | .workloads[0].definition = "second"'
holds "changed conditions mark the series" "$(points)" \
    '.points | map(.marks) == [["arguments", "workload"], ["host", "kernel"], [], []]'
holds "and do not split it" "$(list series)" '.series | length == 1'

project=extremes
holds "the widest values and any ISO 8601 time are stored" \
    "$(post 'run(["1", "2"]; [2e-30, 5e29]) | .started = "2026-W01-5T03:04:05+01"')" '.alerts[0]'
holds "and read back" "$(list alerts)" '.alerts[0].changes[0].ratio > 1e59'
holds "a run without workloads is stored" "$(post 'run(["2", "3"]; []) | .workloads = []')" .id

project=race
document 'run(["1", "2"]; [100, 200])' >"$scratch/run"
posters=()
for i in {1..6}; do
    call runs --data-binary "@$scratch/run" >"$scratch/race.same$i" &
    posters+=($!)
    post 'run(["1", "2"]; [100, 200])' >"$scratch/race.other$i" &
    posters+=($!)
done
wait "${posters[@]}"
holds "concurrent posts store each run once, under one alert" "$(jq -s . "$scratch"/race.*)" \
    '(map(select(.duplicate == false)) | length) == 7 and (map(.alerts[0].id) | unique | length == 1 and .[0])'
first=$(list runs limit=4)
holds "runs are paged" "$(list runs "limit=4&after=$(jq -r .next <<<"$first")")" \
    ".next == null and (.runs + $first.runs | length == 7 and (map(.id) | unique | length) == 7)"

project=atomic
sql 'ALTER TABLE changes ADD CONSTRAINT broken CHECK (false) NOT VALID'
document 'run(["1", "2"]; [100, 200])' >"$scratch/run"
answers "a post whose last step fails" 503 "try again" runs --data-binary "@$scratch/run"
is "leaves nothing behind" "$(status_of "runs?project=$project")" 404
contains "and the log has the cause" "$(<"$scratch/server.err")" broken
: >"$scratch/server.err"
sql 'ALTER TABLE changes DROP CONSTRAINT broken'
is "it can be sent again" "$(status_of runs --data-binary "@$scratch/run")" 201

finish
