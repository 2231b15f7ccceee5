#!/usr/bin/env bash
# Alerts close when their regression is gone, and only then, whatever order the news comes in.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server
TIPERF_TOKEN=$(new_token tests --role admin)

alerts() {
    scanned
    list alerts | jq -r '.alerts | reverse | map("\(.kind) \(.state) \(.revision)") | join("; ")'
}
set_newest() { send "alerts/$(list alerts | jq '.alerts[0].id')" "{\"state\": \"$1\"}" >/dev/null; }

# pushed BASE HEAD COSTS: a force-push has put n<HEAD> after c<BASE>.
pushed() {
    given "commits([$1, $2]; $3) | .subjects[1].revision +=
        {name: \"n$2\", commit: \"n$2\", diverged: true, known_ancestor: \"c$1\"}"
}

project=confirmed
given 'commits([1, 2]; {a: [100, 50]})'
given 'commits([2, 3]; {a: [50, 100]})'
set_newest confirmed
pushed 1 2 '{a: [100, 100]}'
is "a force-push closes a confirmed alert, and an improvement" "$(alerts)" \
    "improvement fixed c2; regression fixed c3"
set_newest open
holds "later runs have nothing to do with them" "$(post 'commits([1, 4]; {a: [100, 100]})')" '.alerts == []'
contains "and what a person reopens stays open" "$(alerts)" "regression open c3"

project=relapse
given 'commits([1, 2]; {a: [100, 200]})'
given 'commits([2, 3]; {a: [200, 100]})'
pushed 2 4 '{a: [200, 100]}'
is "a revert that is rebased still counts" "$(alerts)" "regression fixed c2"
pushed 2 5 '{a: [200, 200]}'
is "one that a force-push drops does not" "$(alerts)" "regression open c2"

project=mistaken
given 'commits([1, 2]; {a: [100, 130]})'
given 'commits([2, 3]; {a: [130, 169]})'
set_newest "false alarm"
given 'commits([3, 4]; {a: [130, 100]})'
is "a false alarm does not take another's revert" "$(alerts)" \
    "regression fixed c2; regression false alarm c3"

project=backfilled
given 'commits([1, 10]; {a: [100, 100], b: [100, 100]})'
given 'commits([1, 3]; {a: [100, 150], b: [100, 50]})'
is "a backfill's regression is over if a pair around it found nothing" "$(alerts)" "regression fixed c3"
given 'commits([3, 5]; {a: [150, 100], b: [50, 100]})'
is "its revert is no improvement, and an improvement's revert is still a regression" "$(alerts)" \
    "regression fixed c3; regression open c5"

project=masked
given 'commits([1, 2]; {a: [100, 130]})'
given 'commits([2, 9]; {a: [130, 200]})'
answer "$(claim)" 'commits([8, 9]; {a: [100, 200]})' >/dev/null
answer "$(claim)" 'commits([2, 8]; {a: [130, 100]})' >/dev/null
is "a revert is found behind a larger regression of the same night" "$(alerts)" \
    "regression fixed c2; regression open c9"

finish
