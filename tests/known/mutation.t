#!/bin/bash
# A sample of tests/bench/mutation. TIPERF_TEST_SEED chooses another sample.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"

sample=8
run "$root/tests/bench/mutation" --sample $sample --seed "${TIPERF_TEST_SEED:-1}"
while read -r function workload _ _ verdict; do
    is "$workload flags a slowdown in $function" "$verdict" regressed
done < <(sed '1d;$d' <<<"$out")
contains "the whole sample ran" "$out" "$sample of $sample planted slowdowns flagged"
is "and the benchmark exits with 0" "$status" 0

done_testing
