#!/usr/bin/env bash
# tiperf compare on JMH's files, and on saved runs.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
cd "$scratch" || exit

# jmh FILTER: prints a JMH file. FILTER gives its results, with `bench(NAME; SCORE)` and its kin.
jmh() {
    jq -n 'def bench($name; $score): {
               benchmark: $name, mode: "avgt", threads: 1,
               primaryMetric: {score: $score, scoreError: "NaN", scoreUnit: "us/op",
                               rawData: [(0.99, 0.995, 1, 1.005, 1.01) * $score | [. * 0.5, . * 1.5]]}};
           def unit($unit): .primaryMetric.scoreUnit = $unit;
           def rate: .mode = "thrpt" | unit("ops/s");
           def forks($count): .primaryMetric.rawData |= .[:$count];
           '"[$1]"
}

# compare BASE-FILTER HEAD-FILTER [OPTION...]: leaves the rows in $rows, and the report in $err.
compare() {
    jmh "$1" >base.json
    jmh "$2" >head.json
    run tiperf compare base.json head.json --json - "${@:3}"
    rows=$(jq -c .comparisons <<<"$out")
}

compare 'bench("a.slow"; 100), bench("a.fast"; 100), bench("a.still"; 100)' \
    'bench("a.still"; 100), bench("a.slow"; 120), bench("a.fast"; 80)'
is "a slower benchmark exits with 1" "$status" 1
holds "rows have JMH's scores, however its iterations scatter" "$rows" '
    map([.workload, .base, .head, .ratio, .unit, .forks, .verdict]) | sort == [
        ["a.fast", 100, 80, 0.8, "us/op", 5, "improved"],
        ["a.slow", 100, 120, 1.2, "us/op", 5, "regressed"],
        ["a.still", 100, 100, 1, "us/op", 5, "same"]]'
contains "the report has the file's unit" "$err" "120 us/op"
echo "$out" >saved.json
run tiperf compare base.json saved.json
is "a saved comparison stands for its head" "$status" 1
run tiperf compare base.json head.json --threshold time=30%
is "--threshold applies" "$status" 0
run tiperf compare base.json head.json --only 'a.f*'
contains "--only applies" "$out" "No regression found: 1 improved"
refuses "--only that matches nothing" 2 "no row that --only" \
    tiperf compare base.json head.json --only 'b.*'
run tiperf compare <(cat base.json) - <head.json
is "pipes are read" "$status" 1

compare 'bench("a.b"; 100) | rate' 'bench("a.b"; 80) | rate'
is "less throughput exits with 1" "$status" 1
holds "with a ratio below 1" "$rows" '
    .[0] | .verdict == "regressed" and .higher_is_better and .ratio == 0.8 and .high < 1'
compare 'bench("a.b"; 100) | rate' 'bench("a.b"; 7200) | rate | unit("ops/min")'
holds "more is an improvement, in the base's unit" "$rows" '
    .[0] | .verdict == "improved" and .head == 120 and .unit == "ops/s"'
compare 'bench("a.b"; 100)' 'bench("a.b"; 0.1) | unit("ms/op")'
holds "a change of unit is no change" "$rows" '.[0] | .verdict == "same" and .ratio == 1'

compare 'bench("a.b"; 100) | forks(1)' 'bench("a.b"; 300) | .primaryMetric.rawData = [[range(50) | 297]]'
is "one fork exits with 3" "$status" 3
holds "with a ratio and no interval" "$rows" '
    .[0] | .verdict == "inconclusive" and .ratio == 3 and .low == null'
contains "and the cure" "$err" "run JMH with -f 5"
compare 'bench("a.b"; 100) | forks(2)' 'bench("a.b"; 200) | forks(2)'
is "two forks show a large change" "$status" 1
compare 'bench("a.b"; 100) | forks(2)' 'bench("a.b"; 107) | forks(2)'
holds "but not one that two modes would explain" "$rows" '.[0] | .verdict == "inconclusive" and .low < 1'

printf '%s\r\n' '"Benchmark";"Mode";"Threads";"Samples";"Score";"Score Error (99,9%)";"Unit";"Param: n";"Param: s"' \
    '"a.b";"avgt";1;25;150,000000;NaN;"us/op";7;"x; ""y"""' \
    '"a.b:gc.alloc.rate";"avgt";1;25;9,500000;NaN;"MB/sec";7;"x; ""y"""' \
    '"a.c";"avgt";1;25;100,000000;0,100000;"us/op";;' >head.scsv
jmh '(bench("a.b"; 100) | .params = {s: "x; \"y\"", n: "7"}), bench("a.c"; 100)' >base.json
run tiperf compare base.json head.scsv --json -
is "CSV exits with 3" "$status" 3
holds "its rows meet those of JSON, and are not judged" "$out" '
    .comparisons | map([.ratio, .verdict]) == [[1.5, "inconclusive"], [1, "inconclusive"]]'
contains "which the report explains" "$err" "-rf json"

compare 'bench("a.both"; 1), bench("a.old"; 1)' 'bench("a.both"; 1), bench("a.new"; 1)'
is "a benchmark that is gone exits with 3" "$status" 3
holds "each lone benchmark says which file has it" "$rows" '
    map(select(.verdict == "unsupported") | [.workload, .reason[:18]]) ==
        [["a.new", "only the head file"], ["a.old", "only the base file"]]'
compare 'bench("a.b"; 1)' 'bench("a.b"; 1) | .threads = 2'
contains "files with nothing in common show a name from each" "$err" "a.b (avgt, 2 threads)"
compare 'bench("a.b"; 1)' 'bench("a.b"; 1) | .primaryMetric.rawData[1][0] = "+INF"'
holds "an infinite score fails its row" "$rows" '.[0].verdict == "failed"'

run_fixture=$root/tests/fixtures/run-format-1.json
jq '.workloads[].forks[].measurements[].samples[] *= 3' "$run_fixture" >slower.json
jq -s '{comparisons: [], runs: .}' "$run_fixture" slower.json >track.json
run tiperf compare "$run_fixture" track.json
is "what track saved stands for its last run" "$status" 1

# simulate NOISE FORKS MOVED LEAST MOST PAIRS
simulate() { simulate_files "$1" 500 "${@:2}" 7; }
for noise in normal heavy some-modes modes; do
    holds "500 benchmarks stay quiet with $noise noise" "$(simulate $noise 5 0 0 0 25)" '.alarmed <= 1'
done
holds "and with two forks in two modes" "$(simulate modes 2 0 0 0 25)" '.alarmed <= 1'
holds "100 of 500 that moved are found" "$(simulate normal 5 100 10 30 3)" '.found >= 291 and .false <= 3'
holds "so are 250, with heavy tails" "$(simulate heavy 5 250 10 30 2)" '.found >= 465 and .missed == 0'
holds "and one alone" "$(simulate normal 5 1 30 30 10)" '.found == 10'

real=$root/../shared/jmh-files
if [ -d "$real" ]; then
    for file in "$real"/*.json; do
        run tiperf compare "$file" "$file" --json -
        # One file holds a benchmark twice, with scores that were edited.
        scores=$(jq -c 'unique_by([.benchmark, .params]) | map(.primaryMetric |
            if .score == 1001 then .rawData | flatten | add / length else .score end) | sort' "$file")
        holds "${file##*/} has JMH's scores" "$out" "[([.comparisons[].head] | sort), $scores] |
            transpose | length > 0 and all(.[0] / .[1] - 1 | fabs < 1e-6)"
    done
    for file in "$real"/*.csv; do
        run tiperf compare "$file" "$file" --json -
        is "${file##*/} has all its rows" "$(jq '[.comparisons[] | select(.ratio == 1)] | length' <<<"$out")" \
            "$(grep -c thrpt "$file")"
    done
    holds "with decimal commas" "$out" '.comparisons[0] | .head == 50883.75 and .unit == "ops/min"'
else
    skip "there are no real JMH files"
fi

done_testing
