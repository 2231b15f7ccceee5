#!/bin/bash
# Which jobs a runner takes, and which it refuses.
# shellcheck source=tests/lib/work.sh
. "$(dirname "$0")/../lib/work.sh"

start_job_server
make_agents 1 30
new_history agent <<<$'0 1\n1 1 0\n2 30 1\n3 1 0'
move_trunk 2
write_config <<<"[agent]"$'\n'"source = git:$repository#trunk"

same=$(queue bisect "$(id_of 0)" "$(id_of 1)")
confirm=$(queue confirm "$(id_of 1)" "$(id_of 2)" "{workloads: [\"get-phase\", \"${exact[1]}\", \"gone\"]}")
elsewhere=("$(machine=other queue confirm "$(id_of 0)" "$(id_of 1)")"
    "$(branch=other queue confirm "$(id_of 0)" "$(id_of 1)")")
declare -A refusals=(
    [$(queue confirm "$(id_of 0)" "$(id_of 3)")]="does not lie on trunk"
    [$(queue bisect "$(id_of 3)" "$(id_of 2)")]="does not lie on trunk"
    [$(queue confirm "$(id_of 0)" c3)]="40 hex digits"
    [$(queue confirm "$(id_of 0)" "" "{head: {name: \"$jdk\"}}")]="does not give the revision"
    [$(queue confirm "$(id_of 0)" "$(id_of 1)" '{workloads: ["*"]}')]="no workload of this runner"
    [$(queue confirm "$(id_of 0)" "$(id_of 1)" '{workloads: [7]}')]="must be at most"
    [$(queue confirm "$(id_of 0)" "$(id_of 1)" '{metrics: ["joy"]}')]="no metric 'joy'"
)
run tiperf work --once
holds "ends that do not differ send their run" "$(run_of "$same")" "
    [.subjects[].revision.commit, .comparisons[].verdict] == [\"$(id_of 0)\", \"$(id_of 1)\", \"same\"]"
holds "a confirm job measures the workloads that it names" "$(run_of "$confirm")" "
    .purpose == \"confirm\" and ([.comparisons[] | {(.workload): .verdict}] | add) ==
        {\"get-phase\": \"same\", \"${exact[1]}\": \"regressed\"}"
for id in "${elsewhere[@]}"; do
    holds "another machine's or branch's job is left" "$(job "$id")" '.attempts == 0'
done
for id in "${!refusals[@]}"; do
    holds "a job is refused for good: ${refusals[$id]}" "$(job "$id")" "
        .state == \"failed\" and .attempts == 1 and (.error | contains(\"${refusals[$id]}\"))"
done
lacks "a commit off the branch is never built" "$(<builds)" "$(id_of 3)"

mkdir old new
cp agent-1.so old/libagent.so
cp agent-30.so new/libagent.so
write_config <<<$'[agent]\nsource = old\nsource = new'
id=$(branch=main queue confirm "" "" '{base: {name: "old"}, head: {name: "new"}}')
run tiperf work --once
holds "released versions are found by their names" "$(run_of "$id")" '
    [.subjects[].revision.name, .comparisons[].verdict] == ["old", "new", "regressed"]'

refuses "a lease out of range" 2 "1 to 600 seconds" tiperf work --lease 0
refuses "an unknown watch" 2 "has no watch [nope]" tiperf work --watch nope
TIPERF_TOKEN=$(new_token reader --role read) refuses "a token that may not work" 2 403 tiperf work

done_testing
