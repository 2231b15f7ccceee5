#!/bin/bash
# Pull jobs: what is compared with what, and how a build fails.
# shellcheck source=tests/lib/pulls.sh
. "$(dirname "$0")/../lib/pulls.sh"

configure() {
    write_config <<END
[agent]
source = git:$repository#trunk
build = sh build.sh
pull-requests = $1
END
}
start_job_server

echo '/* Later */' >>agent/plant.c
change "Move on" >/dev/null
pull slow_down
ask
configure no
run tiperf work --once
holds "a watch takes no pull request unless it says so" "$(job "$id")" '.attempts == 0'
configure yes
run tiperf work --once
is "a pull job is done" "$status $out$err" "0 Job $id (pull, agent) is done"
result=$(run_of "$id")
holds "it compares the head with the merge base" "$result" "
    .purpose == \"pull\" and [.subjects[].revision.commit] == [\"$start\", \"$head\"]"
holds "and names the function" "$result" '
    [.comparisons[] | [.verdict, .culprits[0].function]] == [["regressed", "spin"]]'
is "only the merge base is cached" "$(find cache/tiperf/jdks -name libagent.so | wc -l)" 1
is "nothing is left of the head" "$(leftovers)" ""

fail_late() {
    slow_down
    printf '%s\n' make 'pwd; echo API_KEY=hunter2; git log -1 --format=%s; exit 7' >build.sh
}
pull fail_late
ask
run tiperf work --once
holds "a failed build is not tried again" "$(job "$id")" '.state == "failed" and .attempts == 1'
error=$(error_of "$id")
contains "its error gives the cause" "$error" "build of ${head:0:12} failed with exit status 7"
contains "and the last lines, in which git worked" "$error" "Pull request $pulls"
lacks "and no secret" "$error" hunter2
contains "it compiled the file that changed" "$error" "-o plant.o"
lacks "and no other" "$error" "-o other.o"
contains "at the lasting checkout's path" "$error" "$(echo "$scratch"/cache/tiperf/git/*/checkout)"

asked=$head
start=$head pull true
id=$(queue pull "" "$asked" "{pull: $pulls}")
stray=$(queue pull "$asked" "$head" "{pull: $pulls}")
ask_with '{workloads: ["no-such-*"]}'
run tiperf work --once
contains "only the commit that was asked for is run" "$(error_of $((stray - 1)))" "asked for ${asked:0:12}"
contains "the base must lie on the branch" "$(error_of "$stray")" "does not lie on trunk"
contains "a glob must match" "$(error_of "$id")" "no workload of this runner matches 'no-such-*'"

pull sh -c 'echo sleep 1000 >build.sh'
ask
run tiperf work --once --build-limit 1
contains "a build has a time limit" "$(error_of "$id")" "still running after 1 s"

pull true
mkdir broken bare
printf '#!/bin/sh\necho "bwrap: No permissions to create new namespace"; exit 1\n' >broken/bwrap
chmod +x broken/bwrap
ln -s "$(command -v tiperf)" "$(command -v sh)" bare
for path in "$scratch/broken:$PATH" "$scratch/bare"; do
    ask
    PATH=$path "$build/bin/tiperf" work --once >/dev/null
    holds "without a sandbox the job is refused, with the cure" "$(job "$id")" '
        .state == "failed" and (.error | contains("install bubblewrap"))'
done

mkdir compilers
printf '#!/bin/sh\necho "Another compiler"\n' >compilers/g++
chmod +x compilers/g++
ask
PATH=$scratch/compilers:$PATH run tiperf work --once
contains "so is one whose sides would get different compilers" "$(error_of "$id")" "to sandbox-read"

done_testing
