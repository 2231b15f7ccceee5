#!/bin/bash
# Every workload does its work on every JDK, with the JVM checking each JNI call.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"

for release in 8.0.472 11.0.30 installed 21.0.10 25.0.2; do
    home=$jdk
    if [ $release != installed ] && ! home=$(released_jdk $release); then
        skip "JDK $release is missing"
        continue
    fi
    run tiperf run "$home" --arg -Xcheck:jni --metric time --forks 1 --json -
    holds "no workload fails on $release" "$out" '
        all(.costs[]; .outcome == "unsupported" or (.outcome == "ok" and .value > 0))'
done

done_testing
