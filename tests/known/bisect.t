#!/bin/bash
# A planted commit among 64, in seeded histories with merges, small unrelated changes, and commits
# that do not build.
# shellcheck source=tests/lib/bisect.sh
. "$(dirname "$0")/../lib/bisect.sh"
make_agents 10 11 40 41

# Fills `parents` for the commits 0 to 64, and `merge_of` for those on side branches.
draw_graph() {
    local line=(0) next=1 tip length
    parents=("") merge_of=()
    while ((next <= 64)); do
        length=$((RANDOM % 6 ? 0 : 1 + RANDOM % 8))
        ((next + length <= 64)) || length=0
        tip=${line[-1 - RANDOM % (${#line[@]} < 4 ? ${#line[@]} : 4)]}
        for ((left = length; left > 0; left--)); do
            parents[next]=$tip merge_of[next]=$((next + left)) tip=$((next++))
        done
        parents[next]=${line[-1]}
        ((length == 0)) || parents[next]+=" $tip"
        line+=($((next++)))
    done
}

# Sets `commits`. One in eight is broken, except those that a certain answer has to measure.
draw_levels() {
    local merge=${merge_of[culprit]-$culprit} slow=() level
    local needed=" 0 64 $culprit $merge ${parents[culprit]} ${parents[merge]} "
    commits=()
    for number in {0..64}; do
        slow[number]=$((number == culprit))
        for parent in ${parents[number]}; do ((slow[number] |= slow[parent])); done
        level=$((10 + 30 * slow[number] + RANDOM % 2))
        ((RANDOM % 8)) || [[ $needed == *" $number "* ]] || level=broken
        commits+=("$number $level ${parents[number]}")
    done
}

in_branches=0 failures=0
for seed in {1..20}; do
    RANDOM=$seed
    draw_graph
    culprit=$((1 + RANDOM % 64))
    draw_levels
    new_history "seed-$seed" < <(printf '%s\n' "${commits[@]}")
    bisect 0 64 "${exact[@]}" --no-explain --json -
    merges=${merge_of[culprit]+\"$(id_of "${merge_of[culprit]}")\"}
    built=$(wc -l <built) failed=$(($(wc -l <builds) - built))
    holds "seed $seed: commit $culprit, in $built builds and $failed that failed" "$out" "
        .first_bad == \"$(id_of $culprit)\" and [.merges[].revision] == [$merges] and $built <= 10"
    in_branches=$((in_branches + (${#merges} > 0))) failures=$((failures + failed))
done
check "$in_branches of them lay in merged branches, and $failures builds failed" \
    test $((in_branches >= 3 && failures >= 3)) = 1

done_testing
