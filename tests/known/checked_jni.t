#!/bin/bash
# Every workload does its work on every JDK, with the JVM checking each JNI call.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"

releases=(8.0.472 11.0.30 installed 21.0.10 25.0.2)

# No figure matters here, so the JDKs run side by side, each with a lock and a cache of its own.
for release in "${releases[@]}"; do
    home=$jdk
    [ "$release" = installed ] || home=$(released_jdk "$release") || continue
    [ "$(jobs -r | wc -l)" -lt "$(nproc)" ] || wait -n
    TIPERF_LOCK=$scratch/$release.lock XDG_CACHE_HOME=$scratch/$release \
        tiperf run "$home" --arg -Xcheck:jni --metric time --forks 1 --json "$scratch/$release.json" \
        &>"$scratch/$release.out" &
done
wait

for release in "${releases[@]}"; do
    if [ -e "$scratch/$release.out" ]; then
        out=$(grep -E 'failed|timeout|^\[|^tiperf' "$scratch/$release.out")
        holds "no workload fails on $release" "$(<"$scratch/$release.json")" '
            all(.costs[]; .outcome == "unsupported" or (.outcome == "ok" and .value > 0))'
    else
        skip "JDK $release is missing"
    fi
done

done_testing
