# shellcheck shell=bash disable=SC2034
# What the tests of tiperf's commands share.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/tap.sh"
# shellcheck source=tests/lib/plant.sh
. "$root/tests/lib/plant.sh"

jdk=$(installed_jdk)

# One workload, one exact metric: the quickest way to a verdict that is never in doubt.
exact=(--only get-method-declaring-class --metric instructions)
[ "$(uname -m)" = x86_64 ] || exact=(--only get-method-declaring-class --metric time)

slowdown=$(planted GetMethodDeclaringClass spin 200)

# compare_releases BASE HEAD OPTION...: fails, after a skip, if a release is missing.
compare_releases() {
    local base head
    if ! base=$(released_jdk "$1") || ! head=$(released_jdk "$2"); then
        skip "JDK $1 or $2 is missing"
        return 1
    fi
    run tiperf compare "$base" "$head" --json - "${@:3}"
}

# Writes the manual's example of a user's workloads to ./mine.
write_example_workloads() {
    mkdir mine
    awk '/^`mine\/.*`$/ { file = substr($0, 2, length($0) - 2) }
         /^```/ { inside = !inside; if (!inside) file = ""; next }
         inside && file { print > file }' "$root/docs/workloads.md"
}

# Prints the ids of the JVMs that this script's tiperf started.
our_forks() { pgrep -f -- "ErrorFile=$XDG_CACHE_HOME"; }
no_forks() { ! our_forks; }
