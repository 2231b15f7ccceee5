# shellcheck shell=bash
# What the tests of installed programs share.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/runner.sh"
# shellcheck source=tests/lib/server.sh
. "$root/tests/lib/server.sh"
cd "$scratch" || exit

# A prefix for commands: they run without root, and with nothing of this shell's environment.
as_user=(env -i -C "$scratch/home" HOME="$scratch/home" PATH=/usr/bin:/bin TIPERF_LOCK=machine.lock)
mkdir home
if [ "$(id -u)" = 0 ]; then
    chown nobody home
    as_user=(setpriv --reuid nobody --regid nogroup --clear-groups "${as_user[@]}")
fi
cp "$build/tests/libplant.so" .

# main_job SERVER RUNNER: with those two programs, from two subjects to an alert in the API.
main_job() {
    launch_server "${as_user[@]}" "$1" serve
    export TIPERF_TOKEN
    TIPERF_TOKEN=$("${as_user[@]}" "$1" token create nightly)
    run "${as_user[@]}" TIPERF_SERVER="$TIPERF_SERVER" TIPERF_TOKEN="$TIPERF_TOKEN" \
        "$2" track "$jdk" "$jdk" "${exact[@]}" --revision before --revision after \
        --head-arg "${slowdown/"$build/tests"/$scratch}"
    is "track finds the regression, without root" "$status" 1
    contains "and its profile names the agent's functions" "$out" "from repeat_GetMethodDeclaringClass"
    holds "the API has the alert" "$(api 'alerts?project=default')" '[.alerts[].revision] == ["after"]'
    contains "the server has its pages" "$(call /)" "<script"
}

# mentions_none FOLDER PATH...
mentions_none() { ! grep -rlF -f <(printf '%s\n' "${@:2}") "$1"; }
