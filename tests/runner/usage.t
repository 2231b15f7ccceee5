#!/bin/bash
# list, and input that is wrong on its face.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"

run tiperf list --json -
holds "list names the workloads of the known regressions" "$out" '
    ["get-method-declaring-class", "get-class-methods", "vthread-start", "vthread-start-classload",
     "continuation-pin", "vthread-jfr-string"] - [.workloads[].name] == []'
holds "list says what a workload covers" "$out" '
    (.workloads[] | select(.name == "get-class-methods") | .functions == ["GetClassMethods"]) and
    (.workloads[] | select(.name == "vthread-start-classload") | .events == ["ClassLoad"])'
run tiperf list --only 'GET-CLASS-METH*'
contains "a glob ignores letter case" "$out" get-class-methods
lacks "a glob leaves the rest out" "$out" vthread
run tiperf compare --help
contains "a command has help" "$out" --head-arg

refuses "no command" 2 "tiperf compare" tiperf
refuses "an unknown command" 2 'no command "measure"' tiperf measure
refuses "an unknown option" 2 "tiperf run --help" tiperf run "$jdk" --fast
refuses "too few operands" 2 "compare takes BASE HEAD" tiperf compare "$jdk"
refuses "a glob that matches nothing" 2 "'nope*' matches no workload" \
    tiperf run "$jdk" --only 'get-*' --only 'nope*'
refuses "an unknown metric" 2 "choose from time" tiperf run "$jdk" --metric speed
refuses "a metric that no chosen workload has" 2 "none of the chosen workloads" \
    tiperf run "$jdk" --only vthread-start --metric growth
refuses "a negative budget" 2 "--budget takes seconds" tiperf run "$jdk" --budget -1
refuses "a threshold with no unit" 2 "time=2%" tiperf compare "$jdk" "$jdk" --threshold time=2
refuses "a folder that is no JDK" 2 "not a JDK" tiperf compare "$jdk" "$scratch"
refuses "a result file in no folder" 2 "cannot write --json" tiperf run "$jdk" --json "$scratch/no/x"
refuses "track with no server" 2 "TIPERF_SERVER is not set" tiperf track "$jdk"
refuses "track with no token" 2 "TIPERF_TOKEN is not set" \
    env TIPERF_SERVER=http://127.0.0.1 tiperf track "$jdk"
refuses "a token of two lines" 2 "TIPERF_TOKEN holds" \
    env TIPERF_SERVER=http://127.0.0.1 TIPERF_TOKEN=$'a\nb: c' tiperf track "$jdk"

done_testing
