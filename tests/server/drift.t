#!/usr/bin/env bash
# Drift against the anchor, beside the other changes of its series.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server

# nights FIRST LAST COST [WORKLOAD]: COST is a jq filter of a commit's depth. The anchor costs 100.
nights() {
    given "range($1; $2 + 1) | commits([0, .]; {${4:-a}: [100, ($3) * (1 + . * 7 % 5 / 2000)]})
        | .purpose = \"anchor\" | .subjects[0].revision = {name: \"pinned\"}"
    scanned
}
alerts() { list alerts | jq -r '.alerts | reverse | map("\(.kind) \(.state)") | join("; ")'; }

project=undone
nights 1 4 100
given 'commits([4, 5]; {a: [100, 130]})'
nights 5 8 130
nights 9 17 '130 / pow(1.01; . - 8)'
is "a slow way back is an improvement at first" "$(alerts)" "regression open; improvement open"
nights 18 34 '130 / pow(1.01; . - 8)'
is "and fixes the regression once it has gone far enough" "$(alerts)" "regression fixed; improvement open"

project=interrupted
creep='100 * pow(1.005; .)'
for bad in 7 14; do
    nights $((bad - 6)) $((bad - 1)) "$creep"
    given "commits([$bad - 1, $bad]; {a: [100, 130]})"
    nights "$bad" "$bad" "1.3 * $creep"
    given "commits([$bad, $bad + 1]; {a: [130, 100]})"
done
nights 15 20 "$creep"
is "regressions that come and go hide no creep" "$(alerts)" \
    "regression fixed; regression fixed; drift open"

project=together
nights 1 20 '100 * pow(1.02; .)'
nights 11 20 '100 * pow(1.01; .)' b
holds "a shared alert's title has the range of the drift that it names" "$(list alerts)" \
    '.alerts | length == 1 and (.[0].title | test("^a and 1 more drifted .* between c1 and"))'

finish
