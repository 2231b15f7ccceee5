#!/usr/bin/env bash
# Bodies on both sides of the limits in docs/limits.md, to a server under a cap on memory and time.
# shellcheck source=tests/faults/large.sh
. "$(dirname "$0")/large.sh"

megabytes() { awk -v key="$1:" '$1 == key { print int($2 / 1024) }' "/proc/$server_pid/status"; }
is_below() { test "$(megabytes "$1")" -lt "$2"; }
# memory DESCRIPTION KEY MEGABYTES
memory() {
    if is_sanitized; then
        skip "memory is not measured in a sanitized build"
    else
        check "$1: $2 is below $3 MB" eventually is_below "$2" "$3"
        echo "# $2: $(megabytes "$2") MB"
    fi
}
stores() {
    large "$1" "$2"
    is "$1, $2 is stored" "$(status_of runs --data-binary @large.json --max-time 120)" 201
}
# at_once PATH FILE...: prints the statuses that the posts got.
at_once() {
    for file in "${@:2}"; do
        call "$1" --data-binary "@$file" --max-time 120 --output /dev/null --write-out '%{http_code}\n' &
    done | sort -u
}

capped 900 60
launch_server "${cap[@]}" tiperf-server serve --data "$scratch/db"
TIPERF_TOKEN=$(new_token tests --role admin)

for number in 1 2 3 4; do large suite 150 "suite.$number"; done
is "four runs of the whole suite at once" "$(at_once runs suite.*)" 201
memory "ordinary use" VmHWM 64

large objects 5000000
for path in runs 'points?project=large' 'jobs/1/result?project=large'; do
    answers "millions of objects to $path" 400 "too many values" "$path" --data-binary @large.json
done
large nesting 1000000
answers "deep nesting" 400 "nested at most" runs --data-binary @large.json
memory "refusals" VmHWM 100

large objects 620000
is "six at once of the most objects that are parsed" "$(at_once runs large.json{,,,,,})" 400
stores suite 1450
stores rows 10000
stores reasons 160000
stores secrets 16
memory "the largest bodies" VmHWM 400
memory "afterwards" VmRSS 64
finish
