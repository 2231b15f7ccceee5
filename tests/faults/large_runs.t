#!/usr/bin/env bash
# JSON and run documents on both sides of the limits in docs/limits.md, under caps on memory and time.
# shellcheck source=tests/faults/large.sh
. "$(dirname "$0")/large.sh"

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
done_testing
