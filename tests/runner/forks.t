#!/bin/bash
# Forks that crash, hang or cheat, and what a fork may see and outlive.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"

compare_with() { run tiperf compare "$jdk" "$jdk" --json - --head-arg "$@"; }
verdicts() { echo "[.comparisons[] | select(.workload == \"$1\").verdict] | unique"; }

compare_with "$(planted GetMethodDeclaringClass crash)" --arg -Dapi.key=hunter2 \
    --only get-method-declaring-class --only get-class-methods --metric growth
is "a crash exits with 3" "$status" 3
holds "its workload is failed" "$out" "$(verdicts get-method-declaring-class) == [\"failed\"]"
holds "the other workload goes on" "$out" "$(verdicts get-class-methods) == [\"same\"]"
report=$(grep -o "$XDG_STATE_HOME/tiperf/crashes/.*log" <<<"$err")
check "the hs_err file is kept where the note says" grep -q SIGSEGV "$report"
holds "and is in the run" "$out" 'any(.workloads[].forks[]; .crash_report // "" | contains("SIGSEGV"))'
lacks "no secret is shown or kept" "$out$err$(<"$report")" hunter2
lacks "nor is the environment" "$(<"$report")" "PATH=/"

compare_with "$(planted GetMethodDeclaringClass error)" "${exact[@]}"
holds "an error code fails the workload" "$out" '
    .comparisons[0] | .verdict == "failed" and (.reason | contains("JVMTI_ERROR_INTERNAL"))'
compare_with "$(planted GetMethodDeclaringClass skip)" "${exact[@]}"
holds "doing less is not a speed-up" "$out" '
    .comparisons[0] | .verdict == "failed" and (.reason | contains("answers"))'
compare_with "-agentpath:$scratch/absent.so" "${exact[@]}"
holds "an agent that does not load is failed, in the JVM's words" "$out" '
    .comparisons[0] | .verdict == "failed" and (.reason | contains("absent.so"))'

hang=$(planted GetMethodDeclaringClass hang)
compare_with "$hang" --only get-method-declaring-class --metric time --deadline 2
is "a head that never finishes exits with 1" "$status" 1
holds "and has a lower bound" "$out" '.comparisons[0] | .verdict == "regressed" and .low > 2 and .high == null'

compare_with -XX:+PauseAtStartup --arg -XX:+UnlockDiagnosticVMOptions --arg "-XX:PauseAtStartupFile=$scratch/paused" \
    --only get-phase --metric time --deadline 2
holds "a JVM that never starts is failed" "$out" '.comparisons[0].verdict == "failed"'
compare_with '-XX:api.password=correct horse' "${exact[@]}"
lacks "a secret with a space is removed from the JVM's echo" "$out$err" horse
compare_with -XX:+UseMaximumCompactionOnSystemGC --head-arg -Xmx256m --head-arg "-Xlog:gc:file=$scratch/gc" "${exact[@]}"
is "a smaller heap works" "$status" 0
check "a flag that only ends in GC keeps the collector" grep -q "Using Serial" "$scratch/gc"
if [ "$(uname -m)" = x86_64 ]; then
    compare_with "$(planted GetMethodDeclaringClass spin 20000)" "${exact[@]}" --only get-phase
    is "a head too dear to count does not pass" "$status" 3
fi
tiperf compare "$jdk" "$jdk" "${exact[@]}" --json "$scratch/piped.json" | true
check "a closed pipe does not lose the JSON" jq -e .comparisons "$scratch/piped.json"

if old=$(released_jdk 11.0.30) && new=$(released_jdk 21.0.1); then
    run tiperf compare "$new" "$old" --only vthread-start --json -
    is "lost support exits with 3" "$status" 3
    holds "and gives the reason" "$out" '
        .comparisons[0] | .verdict == "unsupported" and (.reason | contains("needs JDK 21"))'
else
    skip "JDK 11.0.30 or 21.0.1 is missing"
fi

TIPERF_TOKEN=hunter2 JAVA_TOOL_OPTIONS=-Xint tiperf run "$jdk" "${exact[@]}" --arg "$hang" &>/dev/null &
holder=$!
stop_at_exit $holder
eventually our_forks >/dev/null
is "a fork's environment is clean" "$(tr '\0' '\n' <"/proc/$(our_forks)/environ" | cut -d= -f1 | sort | xargs)" \
    "LC_ALL PATH"

XDG_CACHE_HOME=$scratch/other tiperf run "$jdk" "${exact[@]}" >/dev/null 2>"$scratch/waiter" &
waiter=$!
stop_at_exit $waiter
check "a second tiperf is told who holds the machine" \
    eventually grep -q "in use by $(id -un) (pid $holder)" "$scratch/waiter"

kill -KILL $holder
wait $holder 2>/dev/null
check "no JVM outlives a killed runner" eventually no_forks
wait $waiter
is "and the waiter goes on" $? 0

done_testing
