#!/usr/bin/env bash
# Other files on both sides of the limits in docs/limits.md, under a cap on memory and time.
# shellcheck source=tests/faults/large.sh
. "$(dirname "$0")/large.sh"

# oversized START MIB COMMAND...: the file `oversized` is a byte larger.
oversized() {
    capped 450 3
    echo "$1" >oversized
    truncate -s $((($2 << 20) + 1)) oversized
    refuses "past $2 MiB" 2 "$2 MiB" "${cap[@]}" "${@:3}"
}

mkdir own
ln -s ../oversized own/workloads.ini
oversized '[w]' 1 tiperf list --workloads own
rm own/workloads.ini
oversized '{' 16 tiperf compare oversized oversized
oversized '[' 128 tiperf compare oversized oversized
oversized series,revision,value 256 tiperf changes oversized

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
