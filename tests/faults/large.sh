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
