#!/bin/bash
# --explain names the function behind regressions that shipped, and behind planted ones.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"

# top FILTER: true if there is a changed row, and the filter is true of each one's top culprit.
top() { echo "[.comparisons[] | select(.culprits).culprits[0] | $1] | length > 0 and all"; }
verdicts='([.comparisons[].verdict] | unique)'

if compare_releases 8.0.472 8.0.412 --only get-method-declaring-class --metric time --explain; then
    holds "JDK-8185348 is in the check of a jmethodID" "$out" \
        "$(top '.function == "Method::checked_resolve_jmethod_id"')"
fi
if compare_releases 11.0.30 8.0.472 --only get-class-methods --metric growth --explain; then
    holds "JDK-8062116 is in the making of one" "$out" "$(top '.function == "Method::make_jmethod_id"')"
    holds "the loading of classes, outside the region, is not sampled" "$out" \
        'all(.workloads[0].profile.base.stacks[].frames; test("ClassFileParser") | not)'
fi
if compare_releases 21.0.1 21.0.0 --only vthread-start --metric time --explain; then
    holds "JDK-8314850 passes through handle_wrong_method" "$out" \
        "$(top '.stack | test(";SharedRuntime::handle_wrong_method;")')"
    holds "compiled Java frames have names" "$out" \
        'any(.workloads[0].profile.head.stacks[].frames; test("java.lang.VirtualThread.start(;|$)"))'
fi

run tiperf compare "$jdk" "$jdk" "${exact[@]}" --head-arg="$slowdown" --explain --json "$scratch/run.json"
holds "a planted spin is named" "$(<"$scratch/run.json")" "$(top '.function == "spin" and .base == 0')"
contains "the report says so" "$out" "Where get-method-declaring-class loses time"
refuses "result files cannot be profiled" 2 "takes two JDKs" \
    tiperf compare "$scratch/run.json" "$scratch/run.json" --explain

timed=(--only get-method-declaring-class --metric time --size 2000 --explain --json -)
run tiperf compare "$jdk" "$jdk" "${timed[@]}" --base-arg="$slowdown" --arg=-Xint
holds "so is a spin that went away" "$out" "$(top '.function == "spin" and .head == 0')"
holds "under interpreted frames" "$out" "$(top '.stack | test("tiperf\\.\\w+\\.run \\[interpreted\\];")')"
holds "the stacks add up to the row's time" "$out" \
    '([.workloads[0].profile.base.stacks[].cost] | add) / .comparisons[0].base | . > 0.999 and . < 1.001'

# explain_with AGENT: compares with a copy of the planted agent in the head.
explain_with() {
    run tiperf compare "$jdk" "$jdk" "${exact[@]}" --explain --json - \
        --head-arg="${slowdown/"$build/tests/libplant.so"/$1}"
}
strip -o "$scratch/libbare.so" "$build/tests/libplant.so"
explain_with "$scratch/libbare.so"
address=$(nm "$build/tests/libplant.so" | sed -n 's/^0*\(.*\) t spin$/\1/p')
holds "a stripped function is its library and offset" "$out" "$(top ".function == \"libbare.so+0x$address\"")"
objcopy --only-keep-debug "$build/tests/libplant.so" "$scratch/libbare.debuginfo"
objcopy --add-gnu-debuglink="$scratch/libbare.debuginfo" "$scratch/libbare.so"
explain_with "$scratch/libbare.so"
holds "a separate debug file names it" "$out" "$(top '.function == "spin"')"

# A JDK that has the fault only while tiperf collects samples.
mkdir -p "$scratch/fragile/bin"
for fault in crash hang; do
    cat >"$scratch/fragile/bin/java" <<END
#!/bin/sh
grep -q profiling ${TIPERF_LOCK:-/run/lock/tiperf.lock} && set -- $(planted GetMethodDeclaringClass $fault) "\$@"
exec $jdk/bin/java "\$@"
END
    chmod +x "$scratch/fragile/bin/java"
    run tiperf compare "$jdk" "$scratch/fragile" "${exact[@]}" --head-arg="$slowdown" \
        --explain --deadline 3 --json -
    is "a $fault while profiling leaves the status" "$status" 1
    holds "and the verdict" "$out" "$verdicts == [\"regressed\"] and (.workloads[0].profile | not)"
    contains "and is reported" "$err" "No profile of get-method-declaring-class: head: "
done

done_testing
