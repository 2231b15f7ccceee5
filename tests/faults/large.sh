# shellcheck shell=bash disable=SC2034
# What the tests of limits share.
# shellcheck source=tests/server/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../server/lib.sh"
cd "$scratch" || exit

# large KIND COUNT [FILE]
large() { node "$root/tests/faults/large.mjs" "$1" "$2" "${3:-large.json}"; }

is_sanitized() { grep -q '^TIPERF_SANITIZE:BOOL=ON' "$build/CMakeCache.txt"; }

# capped MIB SECONDS: sets $cap to what runs a command within that much memory and processor time.
# A sanitized build needs far more of both.
capped() {
    cap=(prlimit "--as=$(($1 << 20))" "--cpu=$2")
    ! is_sanitized || cap=(env)
}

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
