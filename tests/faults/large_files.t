#!/usr/bin/env bash
# Files on both sides of the limits in docs/limits.md, under a cap on memory and time.
# shellcheck source=tests/faults/large.sh
. "$(dirname "$0")/large.sh"

read_large() {
    case $1 in
    csv-*) large "$1" "$2" large.csv && "${cap[@]}" tiperf changes large.csv ;;
    manifest*) large "$1" "$2" own/workloads.ini && "${cap[@]}" tiperf list --workloads own ;;
    jmh-*) large "$1" "$2" && "${cap[@]}" tiperf compare large.json none.json ;;
    *) large "$1" "$2" && "${cap[@]}" tiperf report large.json ;;
    esac >/dev/null
}

# past KIND COUNT TEXT
past() {
    capped 450 3
    refuses "$1, $2" 2 "$3" read_large "$1" "$2"
}

# within KIND COUNT OUTCOME: the exit status, and what standard error begins with.
within() {
    capped 450 10
    run read_large "$1" "$2"
    contains "$1, $2" "$status: $err." "$3"
}

mkdir own
past numbers 8000000 "too many values"
past objects 5000000 "too many values"
past strings 5000000 "too many values"
past keys 1700000 "too many values"
past nesting 65 "nested at most 64"
for kind in numbers:4100000 objects:620000 strings:1350000 keys:1350000 nesting:64; do
    within "${kind%:*}" "${kind#*:}" "not a run document"
done

past workloads 5001 "at most 5000 workloads"
past rows 10100 "at most 10000 rows"
past forks 2001 "2000 forks"
past growth 100 "growth is of all sizes"
past reasons 170000 "would repeat more than 16 MiB"
past stacks 170000 "would repeat more than 16 MiB"
within workloads 5000 "3: ."
within rows 10000 "3: ."
within forks 2000 "1: ."
within reasons 160000 "3: ."

# The first file is read before the second is missed.
past jmh-values 30000000 "result 1: the JSON has too many values"
past jmh-forks 1002000 "at most 1000000 forks"
past jmh-benchmarks 100001 "at most 100000 benchmarks"
within jmh-values 4100000 "cannot read none.json"
within jmh-forks 1000000 "cannot read none.json"

past csv-columns 1001 "1000 columns"
past csv-row $(((1 << 20) + 1)) "longer than 1 MiB"
# These series are too short to judge.
within csv-columns 1000 "3: ."
within csv-row $((1 << 20)) "3: ."
within csv-series 500000 "3: ."

past manifest 1001 "at most 1000 workloads"
past manifest-value 8193 "at most 8192 bytes"
within manifest 1000 "0: ."
done_testing
