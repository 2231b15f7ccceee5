# shellcheck shell=bash disable=SC2034,SC2154
# Hosts on loopback that a test starts for itself. Source tap.sh first.

# start_stand_in SCRIPT ARGUMENT...: runs that script of tests/lib until the test ends, and sets
# $stand_in_port to the port that it prints.
start_stand_in() {
    local printed
    printed=$(mktemp -p "$scratch")
    node "$root/tests/lib/$1" "${@:2}" >"$printed" &
    stop_at_exit $!
    eventually stand_in_settled $! "$printed"
    read -r stand_in_port <"$printed" && return
    echo "Bail out! The stand-in $1 did not start; if it lacks a package, run npm ci"
    exit 1
}

stand_in_settled() { [ -s "$2" ] || ! kill -0 "$1" 2>/dev/null; }
