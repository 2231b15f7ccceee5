#!/bin/bash
# bisect: its answers, resuming, lists of JDKs, and wrong input.
# shellcheck source=tests/lib/bisect.sh
. "$(dirname "$0")/../lib/bisect.sh"
make_agents 10 40 41

# in_a_row LEVEL...: the lines of a history without merges.
in_a_row() {
    local number=0 parent=
    for level; do
        echo "$number $level $parent"
        parent=$((number++))
    done
}

new_history resumed < <(in_a_row 10 10 10 10 crashes 10 41 40 40)
touch hold-41
tiperf bisect "git:$repository#c0" "git:$repository#c8" "${agent[@]}" "${exact[@]}" &>/dev/null &
eventually grep -qs "$(id_of 6)" builds
{ kill -9 $! && wait $!; } 2>/dev/null
rm hold-41
bisect 0 8 "${exact[@]}" --json result.json
is "a regression exits with 1" "$status" 1
contains "an interrupted bisection resumes" "$err" "Resuming after step"
holds "it measures each commit once, and skips one that crashes" "$(<result.json)" "
    [.steps[].revision] as \$all | (\$all | unique | length) == (\$all | length) and
    [.steps[] | select(.finding == \"skipped\").revision] == [\"$(id_of 4)\"]"
contains "the result names the commit" "$out" "First bad: $(id_of 6)"
contains "its subject and its author" "$out" "Change 6 of resumed (test)"
holds "and the function" "$(<result.json)" '.culprits[0].function == "spin"'
is "a finished bisection leaves no state" "$(ls "$XDG_STATE_HOME/tiperf/bisections")" ""
run bash -c "$(jq -r .reproduce result.json) --json -"
holds "its command reproduces the ratio" "$out" "
    .comparisons | length == 1 and (.[0].ratio / $(jq .ratio result.json) | . > 0.8 and . < 1.25)"

bisect 0 2 "${exact[@]}" --json -
is "no difference exits with 0" "$status" 0
holds "and names nothing" "$out" '.first_bad == null and .comparisons[0].verdict == "same"'

refuses_ends() { refuses "$1" 2 "$2" tiperf bisect "git:$3" "git:$4" "${agent[@]}" "${@:5}"; }
rm builds
refuses_ends "BAD before GOOD" "older commit first" "$repository#c7" "$repository#c1"
refuses_ends "one commit twice" "both" "$repository#c1" "$repository#c2~1"
refuses_ends "an unknown ref" "unknown ref" "$repository#c1" "$repository#c99"
refuses_ends "two repositories" "one repository" "$repository#c1" "$scratch#c2"
refuses_ends "an argument for one side" "use --arg" "$repository#c1" "$repository#c2" --head-arg=-Da
check "wrong input builds nothing" test ! -e builds

new_history range < <(in_a_row 10 10 broken broken 40 40)
bisect 0 5 "${exact[@]}" --json -
holds "commits that do not build leave a range" "$out" "
    .first_bad == null and .range.good == \"$(id_of 1)\" and .range.bad == \"$(id_of 4)\" and
    (.range.suspects | length) == 3"
is "and each is tried once" "$status $(sort builds | uniq -d)" "1 "

new_history merges <<'END'
0 10
1 10 0
2 10 0
3 40 1 2
4 10 0
5 40 0
6 40 4 5
7 40 1 2 6
8 10 5
9 41 5
10 41 8 9
END
refuses_ends "GOOD on another branch" "merge-base" "$repository#c4" "$repository#c3"
bisect 0 3 "${exact[@]}" --no-explain --json -
holds "a merge of two good branches is the answer" "$out" ".first_bad == \"$(id_of 3)\" and .merges == []"
bisect 0 7 "${exact[@]}" --no-explain --json -
holds "it goes into an octopus, and into a merge within" "$out" "
    .first_bad == \"$(id_of 5)\" and [.merges[].revision] == [\"$(id_of 7)\", \"$(id_of 6)\"]"
bisect 8 10 "${exact[@]}" --no-explain --json -
holds "a branch that predates a fix leaves the merge as the answer" "$out" ".first_bad == \"$(id_of 10)\""

for version in 1 2 3 4; do
    mkdir -p "jdk$version/bin"
    printf '#!/bin/sh\nexec %s %s "$@"\n' "$jdk/bin/java" \
        "$(planted GetMethodDeclaringClass spin $((version < 3 ? version : 300)))" >"jdk$version/bin/java"
    chmod +x "jdk$version/bin/java"
done
run tiperf bisect jdk{1,2,3,4} --only get-method-declaring-class --size 2000 --metric time --json -
holds "a list of JDKs, by time" "$out" '.first_bad == "jdk3" and .metric == "time" and .low > 1'
refuses "a JDK twice" 2 "in the list twice" tiperf bisect jdk1 jdk2 jdk1

done_testing
