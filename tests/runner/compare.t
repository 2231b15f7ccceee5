#!/bin/bash
# run and compare on the installed JDK, with planted slowdowns.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"

run tiperf compare "$jdk" "$jdk" --only get-method-declaring-class --head-arg="$slowdown" \
    --metric time --json "$scratch/slow.json"
result=$(<"$scratch/slow.json")
is "a slowdown exits with 1" "$status" 1
contains "the first line is the verdict" "$(head -n1 <<<"$out")" "Regression: 3 regressed"
lacks "there is no colour off a terminal" "$out" $'\e'
holds "each row has its ratio inside an interval above 1" "$result" '
    .comparisons | length == 3 and all(
        .verdict == "regressed" and .unit == "ns" and 1 < .low and .low <= .ratio and
        .ratio <= .high and (.head / .base / .ratio - 1 | fabs) < 0.001)'
holds "the run explains itself" "$result" '
    .format == 1 and .paired and .host.kernel and .timing_agent and
    .subjects[0].build == .subjects[1].build and (.subjects | map(.agents | length)) == [0, 1] and
    (.workloads[0] | .definition and all(.rows[]; .threshold == 1.05 and .stopped == "decided"))'
holds "base and head forks are interleaved" "$result" '
    .workloads[0].forks | sort_by(.order) | length >= 8 and
    ([_nwise(2) | map(.subject) | sort] | unique) == [[0, 1]]'

run tiperf compare "$jdk" "$jdk" "${exact[@]}" --base-arg "$slowdown" --json -
is "an improvement exits with 0" "$status" 0
holds "with --json -, standard output is JSON alone" "$out" 'all(.comparisons[]; .verdict == "improved")'

run tiperf compare "$jdk" "$jdk" "${exact[@]}" --json -
holds "a JDK is the same as itself" "$out" 'all(.comparisons[]; .verdict == "same")'

run tiperf compare "$jdk" "$jdk" "${exact[@]}" --head-arg "$slowdown" \
    --threshold instructions=100x --threshold time=100x
is "a change below the user's threshold is no regression" "$status" 0

run tiperf compare "$jdk" "$jdk" --only get-class-methods --budget 0.01 --json -
is "with no time, nothing is decided" "$status" 3
holds "and the rows are inconclusive for that reason" "$out" '
    all(.comparisons[]; .verdict == "inconclusive") and all(.workloads[0].rows[]; .stopped == "budget")'

run tiperf compare "$jdk" "$jdk" --workloads "$root/tests/fixtures/weighed" \
    --metric memory --head-arg "$(planted GetMethodDeclaringClass leak 1000)" --json -
holds "a leak is a memory regression of its size" "$out" '
    .comparisons[0] | .verdict == "regressed" and .unit == "bytes" and .head > 1000 and .head < 1100'

run tiperf doctor "$jdk" --json -
holds "doctor says what the machine resolves" "$out" '
    [.noise[] | select(.metric == "time")] | length > 0 and all(.noise > 0 and .resolves > 0)'

run script -qec "TERM=xterm tiperf compare $jdk $jdk ${exact[*]} --head-arg=$slowdown" /dev/null
contains "a terminal shows the time left" "$out" "s left"
contains "and colour" "$out" $'\e[1;31mRegression'

for side in fast slow; do
    arguments=()
    [ $side = slow ] && arguments=(--arg "$slowdown")
    run tiperf run "$jdk" "${exact[@]}" "${arguments[@]}" --json "$scratch/$side.json"
done
holds "run gives a cost with its interval" "$(<"$scratch/fast.json")" '
    .costs[0] | .low <= .value and .value <= .high and .forks >= 3'
run tiperf compare "$scratch/fast.json" "$scratch/slow.json"
is "two result files compare" "$status" 1
contains "with a warning that they ran apart" "$out" "not measured together"

jq '.workloads += [.workloads[0] | .name = "extra"]' "$scratch/fast.json" >"$scratch/more.json"
run tiperf compare "$scratch/more.json" "$scratch/fast.json"
is "a workload that the head file lacks is lost support" "$status" 3
jq '.workloads[0].definition = "other"' "$scratch/slow.json" >"$scratch/other.json"
refuses "files with different definitions" 2 "same definition" \
    tiperf compare "$scratch/fast.json" "$scratch/other.json"
head -c 300 "$scratch/slow.json" >"$scratch/cut.json"
refuses "a file cut short" 2 "cut.json: not JSON" tiperf compare "$scratch/fast.json" "$scratch/cut.json"
truncate -s 1G "$scratch/huge.json"
refuses "an oversized file" 2 "at most 16 MiB" tiperf compare "$scratch/fast.json" "$scratch/huge.json"
refuses "a file against a JDK" 2 "is not a result file" tiperf compare "$scratch/fast.json" "$jdk"

done_testing
