#!/bin/bash
# Regressions that shipped in released JDKs, and pairs that must stay quiet.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"

times='[.comparisons[] | select(.metric == "time").verdict] | unique'

# both_ways WORKLOAD FAST SLOW
both_ways() {
    compare_releases "$2" "$3" --only "$1" --metric time || return
    holds "$1 regresses from $2 to $3" "$out" "$times == [\"regressed\"]"
    compare_releases "$3" "$2" --only "$1" --metric time
    holds "$1 improves from $3 to $2" "$out" "$times == [\"improved\"]"
}

# quiet WORKLOAD BASE HEAD
quiet() {
    compare_releases "$2" "$3" --only "$1" --forks 6 || return
    holds "$1 does not regress from $2 to $3" "$out" '
        all(.comparisons[]; .verdict == "same" or .verdict == "inconclusive") and
        any(.comparisons[]; .forks >= 4)'
}

both_ways get-method-declaring-class 8.0.472 8.0.412
both_ways get-class-methods 11.0.30 8.0.472
both_ways vthread-start 21.0.1 21.0.0
both_ways vthread-start-classload 22.0.1 21.0.10
both_ways continuation-pin 24.0.2 23.0.2
quiet get-method-declaring-class 8.0.265 8.0.282
quiet vthread-jfr-string 25.0.2 25.0.2

done_testing
