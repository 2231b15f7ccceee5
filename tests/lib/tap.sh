# shellcheck shell=bash
# What every test script shares: TAP output, a scratch folder, and tiperf kept apart from the
# user's own cache, state and server. TIPERF_BUILD names the build folder under test.
set -u

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
build=${TIPERF_BUILD:-$root/build}
scratch=$(mktemp -d)
chmod 755 "$scratch"
export PATH=$build/bin:$build/tests:$PATH
export XDG_CACHE_HOME=$scratch/cache XDG_STATE_HOME=$scratch/state XDG_DATA_HOME=$scratch/data
export XDG_CONFIG_HOME=$scratch/config
unset TIPERF_CONFIG TIPERF_SERVER TIPERF_TOKEN MAMBA_EXE CONDA_EXE
# prove runs scripts side by side, so each has a lock of its own. A benchmark keeps the machine's.
if [ -n "${HARNESS_ACTIVE-}" ]; then
    export TIPERF_LOCK=$scratch/machine.lock
    install -m 666 /dev/null "$TIPERF_LOCK"
fi

tests_run=0
background=()

# Ends the process with this id when the script ends.
stop_at_exit() { background+=("$1"); }

clean_up() {
    for pid in "${background[@]}"; do
        kill "$pid" 2>/dev/null && wait "$pid" 2>/dev/null
    done
    rm -rf "$scratch"
}
trap clean_up EXIT

# run COMMAND...: keeps its exit status in $status, and its two outputs in $out and $err.
run() {
    "$@" >"$scratch/.out" 2>"$scratch/.err"
    status=$?
    out=$(<"$scratch/.out")
    err=$(<"$scratch/.err")
}

# check DESCRIPTION COMMAND...: passes if the command succeeds.
check() {
    local description=$1
    shift
    tests_run=$((tests_run + 1))
    if "$@" >"$scratch/.check" 2>&1; then
        echo "ok $tests_run - $description"
    else
        echo "not ok $tests_run - $description"
        {
            echo "failed: $*"
            cat "$scratch/.check"
            printf 'last run: status %s\n%s\n%s\n' "${status-}" "${out-}" "${err-}"
        } | cut -c 1-300 | head -n 60 | sed 's/^/# /' >&2
    fi
}

skip() {
    tests_run=$((tests_run + 1))
    echo "ok $tests_run # SKIP $1"
}

is() { check "$1" test "$2" = "$3"; }
contains() { check "$1" grep -qF -- "$3" <<<"$2"; }
lacks() { check "$1" test "${2/"$3"/}" = "$2"; }

# holds DESCRIPTION JSON FILTER: passes if the jq filter is true of the JSON text.
holds() { check "$1" jq -en "input | ($3)" <<<"$2"; }

# refuses DESCRIPTION STATUS TEXT COMMAND...: it exits with STATUS and says TEXT on standard error.
refuses() {
    local description=$1 expected=$2 text=$3
    shift 3
    run "$@"
    is "$description: exit status" "$status" "$expected"
    contains "$description: message" "$err" "$text"
}

# eventually COMMAND...: waits up to 30 seconds for the command to succeed.
eventually() {
    for _ in $(seq 600); do
        "$@" && return
        sleep 0.05
    done
    return 1
}

# The JDK that built tiperf.
installed_jdk() { dirname "$(dirname "$(readlink -f "$(command -v javac)")")"; }

# released_jdk VERSION: prints the folder where ci/test put that release, or fails.
released_jdk() { [ -x "${TIPERF_TEST_JDKS-}/$1/bin/java" ] && echo "$TIPERF_TEST_JDKS/$1"; }

done_testing() { echo "1..$tests_run"; }
