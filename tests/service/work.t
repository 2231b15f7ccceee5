#!/bin/bash
# From a planted commit to the alert that names it, with track and work alone.
# shellcheck source=tests/lib/work.sh
. "$(dirname "$0")/../lib/work.sh"

start_job_server
make_agents 1 30

# two_nights NAME LAST: tracks c0 and then cLAST, and does the jobs that follow.
two_nights() {
    project=$1
    write_config <<<"[$1]"$'\n'"source = git:$repository#trunk"
    move_trunk 0
    night --quiet
    move_trunk "$2"
    night --quiet
    run tiperf work --once
    alerts=$(api "alerts?project=$project")
    alert=$(api "alerts/$(jq '.alerts[0].id' <<<"$alerts")?project=$project")
}

straight_history straight 1 1 broken 1 1 30 30 30
two_nights straight 7
is "work drains the queue and exits" "$status $out$err" "0 Job 1 (bisect, straight) is done"
holds "one alert names the commit" "$alerts" "[.alerts[].revision] == [\"$(id_of 5)\"]"
holds "and the function" "$alert" "
    .bisection | .first_bad == \"$(id_of 5)\" and .culprits[0].function == \"spin\""
holds "the job's run is of that commit and its parent, with a profile" "$(run_of 1)" "
    [.subjects[].revision.commit] == [\"$(id_of 4)\", \"$(id_of 5)\"] and .workloads[0].profile"
holds "its progress held the steps" "$(job 1)" '.progress | .text and (.steps | length > 1)'
run tiperf work --once
is "an idle runner is quiet" "$status $out$err" "0 "

new_history merged <<END
0 1
1 1 0
2 1 0
3 30 2
4 30 3
5 30 1 4
6 30 5
END
two_nights merged 6
holds "a commit that came through a merge makes one alert, at the merge" "$alerts" "
    [.alerts[].revision] == [\"$(id_of 5)\"]"
holds "which names the commit and the function" "$alert" "
    .bisection | .first_bad == \"$(id_of 3)\" and .culprits[0].function == \"spin\""

done_testing
