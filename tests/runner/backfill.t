#!/bin/bash
# Ranges of commits and of tags, and --anchor, on the command line and for a watch.
# shellcheck source=tests/lib/nightly.sh
. "$(dirname "$0")/../lib/nightly.sh"
start_server
make_agents 1
new_history agent <<END
0 1
1 1 0
7 1 0
2 broken 1
3 1 2 7
4 1 3
5 1 4
8 1 1
END
move_trunk 5
write_config </dev/null
track() { night "${agent[@]}" "${exact[@]}" --machine test --project "$@"; }
numbers='.summary | split(" ")[1]'

track commits "git:agent#c0..trunk" --points 2
is "--points keeps the ends" "$status:$runs" "0:track 0, track 0 5"
track commits "git:agent#c0..c4" --stride 2
is "--stride fills in, and skips what does not build" "$status:$runs" "3:track 0 4"
contains "which is reported" "$err" "skipping $(id_of 2): the build of"
track commits "git:agent#c0..c4" --anchor c0
is "the rest follow first parents" "$runs" "track 0* 1, track 1 3, anchor 0* 3"
is "all land in order, on the default branch" "$(posted commits "$numbers")" "0 1 3 4 5"
track commits "git:agent#c3..trunk"
is "a range that is done costs nothing" "$status:$runs" 0:
track commits "git:agent#c0..c7"
contains "a commit that was merged from the side is left out" "$err" "Leaving out 1 of the range"
track commits "git:agent#c1..c8" --branch trunk
contains "another branch is refused" "$err" "is not on the line that this branch has posted"
is "and neither abandons a commit" "$(posted commits "$numbers")" "0 1 3 4 5"

for tag in v9:0 v10:1 v-side:7 v-broken:2 v1:3; do
    git -C agent -c user.name=test -c user.email=test@localhost tag -am Release "${tag%:*}" "c${tag#*:}"
done
write_config <<END
[tags]
source = git:agent#trunk
anchor = none
backfill = v*
END
night
is "a watch does its tags in history's order, and then its tip" "$runs" "track 0, track 0 1, track 1 3, track 3 5"
is "under their names" "$(posted tags .name)" "v9 v10 v1 $(id_of 5)"
contains "a tag that does not build is reported" "$err" "skipping v-broken"
night
is "but not every night" "$status:$out$err:$runs" 0::
night --backfill c3..c4
is "--backfill adds to a watch" "$status:$runs" "0:track 3 4"

wrong() { refuses "$1" 2 "$2" tiperf track "${agent[@]}" "${@:3}"; }
wrong "ends in the wrong order" "put the older end first" "git:agent#c4..c1"
wrong "an open end" "with both ends" "git:agent#c4.."
wrong "a glob without tags" "no tag of" "git:agent#w*"
wrong "a range in a list" "no other JDK" "git:agent#c0..c1" "git:agent#c4"
wrong "thinning without a range" "thin a range" "git:agent#c4" --stride 2

done_testing
