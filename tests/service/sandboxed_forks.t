#!/bin/bash
# What can be built and measured in the sandbox.
# shellcheck source=tests/lib/pulls.sh
. "$(dirname "$0")/../lib/pulls.sh"

start_job_server
write_config <<END
[agent]
source = git:$repository#trunk
build = make
jdk = $(released_jdk 21.0.1 || echo "$jdk")
forks = 1
pull-requests = yes
[jdk]
source = git:$repository#trunk
build =
agent =
jdk =
pull-requests = yes
END

pull true
ask_with '{workloads: ["tool-idle-debugger", "plain-start-up"], metrics: ["time"]}'
run tiperf work --once
result=$(run_of "$id")
holds "JDWP is unsupported" "$result" '[.comparisons[] | select(.workload == "tool-idle-debugger")
    | .verdict] | unique == ["unsupported"]'
holds "a workload can start JVMs" "$result" '.workloads[] | select(.name == "plain-start-up")
    | [.forks[].outcome] == ["ok", "ok"]'

# While one side hangs in a timed slice, the other waits for its turn.
hang_when_pinned() {
    sed -i -e '1i #define _GNU_SOURCE\n#include <sched.h>' \
        -e 's/^    carried = product;/&cpu_set_t s; sched_getaffinity(0, sizeof s, \&s); if (CPU_COUNT(\&s) == 1) pause();/' plant.c
}
pinned_states() {
    for fork in $(our_forks); do
        awk '/^Name:/ { name = $2 } /^State:/ { state = $2 } /^NSpid:/ { inside = NF > 2 }
             /^Cpus_allowed_list:/ && $2 !~ /[-,]/ && name == "java" && inside { print state }
            ' "/proc/$fork/status"
    done | sort | xargs
}
one_runs_and_one_is_paused() { [ "$(pinned_states)" = "S T" ]; }
if [ "$(nproc)" -gt 1 ]; then
    pull hang_when_pinned
    ask_with '{metrics: ["time"]}'
    start_runner runner
    check "both sides are in the sandbox, pinned, and take turns" eventually one_runs_and_one_is_paused
    database -v id="$id" <<<"UPDATE jobs SET state = 'cancelled', finished = now() WHERE id = :id"
    check "a cancelled job's JVMs end" eventually no_forks
    kill "$runner"
    wait "$runner"
else
    skip "pinning cannot be seen on one processor"
fi

pull sed -i 's/^    carried = product;/raise(SIGSEGV);/' plant.c
ask
run tiperf work --once
holds "a crash has its report" "$(run_of "$id")" '
    any(.workloads[0].forks[]; .crash_report // "" | contains("SIGSEGV"))'
check "which is not kept on the runner" test ! -e state/tiperf/crashes

# A stand-in for OpenJDK, whose image names the checkout in a script and in a link.
mkdir -p agent/make/conf
echo "DEFAULT_VERSION_FEATURE=$(jdk_get "$jdk" | jq .feature)" >agent/make/conf/version-numbers.conf
echo 'mkdir -p build/tiperf' >agent/configure
cat >>agent/Makefile <<END
IMAGE = build/tiperf/images/jdk
jdk-image: libagent.so
	mkdir -p \$(IMAGE)/bin && ln -sf \$(CURDIR)/libagent.so \$(IMAGE)/vm.so
	printf '#!/bin/sh\\nexec $jdk/bin/java -agentpath:%s/vm.so=${agent[5]#*=} "\$\$@"' \$(CURDIR)/\$(IMAGE) >\$(IMAGE)/bin/java
	chmod +x \$(IMAGE)/bin/java
END
start=$(change "Become a JDK")
pull slow_down
project=jdk
ask
run tiperf work --once
holds "a JDK is built, probed, measured and profiled" "$(run_of "$id")" '
    [.comparisons[] | [.verdict, .culprits[0].function]] == [["regressed", "spin"]]'
is "and no memo tells of it" "$(grep -rl tiperf/pull cache/tiperf/memos)" ""

done_testing
