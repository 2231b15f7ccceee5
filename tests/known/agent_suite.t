#!/bin/bash
# The `agent` suite finds what was planted in a profiler, where an application would feel it.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"

profiler=-agentpath:$build/tests/libprofiler.so

# with_planted OPTIONS METRIC WORKLOAD: compares the profiler with a version that has the options.
with_planted() {
    run tiperf compare "$jdk" "$jdk" --base-arg "$profiler" --head-arg "$profiler=$1" \
        --suite agent --metric "$2" --only "$3" --json -
}

regressed='[.comparisons[].verdict] == ["regressed"]'

with_planted sample=1000 time app-compute
holds "a slower SIGPROF handler slows computing" "$out" "$regressed"
is "and the exit status says so" "$status" 1

with_planted sample=1000 time app-process
holds "it also takes CPU time" "$out" "$regressed"

with_planted hook=100 time app-class-loading
holds "a slower ClassFileLoadHook slows class loading" "$out" "$regressed"

with_planted keep=40 memory app-process
holds "memory that the agent keeps is resident" "$out" "$regressed and
    (.comparisons[0] | .head - .base | . > 35e6 and . < 50e6)"

done_testing
