#!/usr/bin/env bash
# The order of revisions: released versions, commits, backfills and force-pushes.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server

# The revisions of the first series, oldest first, with a minus before those that are abandoned.
order() { points | jq -r '.points | reverse | map((select(.abandoned) | "-") // "", .revision, " ") | add'; }
next_bases() { revisions "${1-}" | jq -r '.revisions | map(.name) | join(" ")'; }

holds "an unknown project has no revisions" "$(revisions)" '. == {revisions: [], next: null}'

given 'run(["z", "a"]; [1, 1])'
given 'run(["a", "m"]; [1, 1]) | .started = "2001-01-01T00:00:00Z"'
is "versions are in the order given, not by name or clock" "$(order)" "z a m "
is "the last head is the next base" "$(next_bases)" "m a z"
given 'run(["m", "z"]; [1, 1]) | .subjects[1] += {arguments: ["-Xint"], build_command: "make"}'
is "a name seen before keeps its place" "$(order)" "z z a m "
is "but is the next base" "$(next_bases)" "z m a"
holds "with its subject as stored" "$(revisions)" ".revisions[0] | .commit == null
    and .subject == $(list "runs/$(jq -r .id "$scratch/given")").document.subjects[1]"
given 'run(["n"]; [1]) | .machine = "second"'
given 'run(["o"]; [1]) | .configuration = "second"'
given 'run(["p"]; [1]) | .branch = "second"'
is "other machines, configurations and branches stay out" "$(next_bases)" "z m a"

project=commits
given 'run([commit("c1"; 1), commit("c5"; 5)]; [1, 1])'
given 'run([commit("c2"; 2), commit("c3"; 3)]; [1, 1])'
is "a backfill lands in order" "$(order)" "c1 c2 c3 c5 "
is "the deepest commit is the next base" "$(next_bases)" "c5 c3 c2 c1"
is "revisions are paged" "$(next_bases "after=$(revisions limit=1 | jq -r .next)&limit=2")" "c3 c2"
holds "points are paged" \
    "$(list "$(first_series)" "after=$(list "$(first_series)" limit=2 | jq -r .next)")" \
    '(.points | map(.revision)) == ["c2", "c1"] and .next == null'

given 'run([commit("c2"; 2), commit("n4"; 4) + {diverged: true, known_ancestor: "c2"}]; [1, 1])'
is "a force-push abandons what lay past the ancestor" "$(order)" "c1 c2 -c3 n4 -c5 "
is "which is no longer a base" "$(next_bases)" "n4 c2 c1"
given 'run([commit("n4"; 4), commit("m4"; 4)]; [1, 1])'
is "a different commit at the same depth abandons the old one" "$(next_bases)" "m4 c2 c1"
given 'run([commit("n4"; 4)]; [1])'
is "a late run of an abandoned commit displaces nothing" "$(next_bases)" "m4 c2 c1"
given 'run([commit("c5"; 5) + {diverged: true, known_ancestor: "c2"}]; [1])'
is "a push back to an abandoned commit revives it" "$(next_bases)" "c5 c2 c1"
given 'run([commit("r6"; 6), commit("r7"; 7) + {diverged: true}]; [1, 1])'
is "with no ancestor, all but the run's own are abandoned" "$(next_bases)" "r7 r6"

project=mixed
given 'run([commit("c1"; 1), "release"]; [1, 1])'
given 'run([commit("c2"; 2)]; [1])'
is "a version among commits stays where it was appended" "$(order)" "c1 release c2 "

finish
