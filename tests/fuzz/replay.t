#!/usr/bin/env bash
# Runs each fuzz target on its seeds, and on the inputs that once broke it.
# shellcheck source=tests/fuzz/lib.sh
. "$(dirname "$0")/lib.sh"
shopt -s nullglob

for target in "${targets[@]}"; do
    seeds=("$scratch/seeds/$target"/*)
    run "fuzz_$target" "${seeds[@]}"
    is "$target: the seeds are accepted" "$status: $out" "0: ${#seeds[@]}"
    for case in "$root/tests/fuzz/cases/$target"/*; do
        check "$target: ${case##*/}" "fuzz_$target" "$case"
    done
done
done_testing
