# shellcheck shell=bash
# What the tests of JDK sources share. Source it after tap.sh.
: "${root:?}" "${scratch:?}"
# shellcheck source=tests/lib/stand_in.sh
. "$root/tests/lib/stand_in.sh"

export TIPERF_LOCK=$scratch/machine.lock no_proxy=127.0.0.1
real_jdk=$(installed_jdk)

# field NAME: that field of the JDK which the last `run` printed.
field() { jq -r ".$1" <<<"${out-}"; }

# wrapper_jdk FOLDER MARK: a small JDK that runs the installed one. MARK makes it a build of its own.
wrapper_jdk() {
    mkdir -p "$1/bin"
    printf '#!/bin/sh\n# %s\nexec "%s/bin/java" "$@"\n' "$2" "$real_jdk" >"$1/bin/java"
    chmod +x "$1/bin/java"
}

# wrapper_archive FILE MARK: the same in an archive, compressed as its name says.
wrapper_archive() {
    local staging
    staging=$(mktemp -d -p "$scratch")
    wrapper_jdk "$staging/jdk" "$2"
    tar -C "$staging" -caf "$1" jdk
}

sha256() { sha256sum "$1" | cut -d ' ' -f 1; }

# Serves $site at $host, and appends each request to $requests.
start_host() {
    site=$scratch/site requests=$scratch/requests
    mkdir -p "$site"
    : >"$requests"
    start_stand_in jdk_host.mjs "$site" "$requests"
    # shellcheck disable=SC2034 # for the scripts that source this
    host=127.0.0.1:$stand_in_port
}

# The number of cache entries that are not complete.
unfinished_entries() {
    find "$XDG_CACHE_HOME/tiperf/jdks" -mindepth 1 -maxdepth 1 -type d \
        ! -exec test -e {}/complete.json \; -print | wc -l
}

# kill_and_wait PID
kill_and_wait() { { kill -9 "$1" && wait "$1"; } 2>/dev/null; }

# new_repository FOLDER: an empty repository on the branch `trunk`, which `change` then works on.
new_repository() {
    export GIT_CONFIG_GLOBAL=/dev/null GIT_{AUTHOR,COMMITTER}_NAME=test \
        GIT_{AUTHOR,COMMITTER}_EMAIL=test@example.invalid
    repository=$1
    git init -q -b trunk "$repository"
}

in_repository() { git -C "$repository" "$@"; }

# change MESSAGE: commits every file, and prints the commit's id.
change() {
    in_repository add -A
    in_repository commit -q --allow-empty -m "$1"
    in_repository rev-parse HEAD
}
