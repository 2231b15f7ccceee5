#!/usr/bin/env bash
# Steps that only the history shows, with and without a runner to ask.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server
TIPERF_TOKEN=$(new_token tests --role admin)

# nights FIRST LAST COST [FILTER]: posts each of those commits alone.
nights() {
    given "range($1; $2 + 1) | commits([.]; {a: [$3 * (1 + . * 7 % 5 / 500)]}) | ${4:-.}"
    scanned
}
alerts() { list alerts | jq -r '.alerts | map("\(.kind) \(.state) \(.base_revision)..\(.revision)") | join("; ")'; }

project=alone
nights 1 10 100
nights 11 12 150
is "with no runner, two points are not yet a step" "$(alerts)" ""
nights 13 13 150
is "the third is" "$(alerts)" "regression open c10..c11"
holds "with the levels on both sides" "$(list alerts)" \
    '.alerts[0].changes[0] | .source == "history" and (.base / 10 | round) == 10 and (.ratio * 10 | round) == 15'
nights 14 17 150
nights 18 20 100
is "it is reported once, and fixed when the series comes back" "$(alerts)" "regression fixed c10..c11"
nights 21 24 200 '.host.kernel = "6.2"'
nights 25 28 400 '.host.kernel = "6.2" | .workloads[0].definition = "second"'
is "a new kernel or workload is no regression" "$(alerts)" "regression fixed c10..c11"

project=rate
{
    echo series,revision,value,unit
    for n in $(seq 16); do echo "a,r$n,$((n == 9 ? 0 : n < 9 ? 1000 + n % 3 : 700 + n % 3)),ops/s"; done
} | tiperf import - --project "$project" >/dev/null
scanned
run tiperf alerts "$(list alerts | jq '.alerts[0].id')"
contains "a fall in throughput is called that" "$out" "a regressed (throughput -30.0%)"
check "in each row too" grep -E '^a +throughput ' <<<"$out"
contains "a title blames no one release if the gap before it may be to blame" "$out" "between r8 and r10"

project=asked
claim >/dev/null
nights 1 10 100
nights 11 13 150
is "with a runner, a step is no alert yet" "$(alerts)" ""
job=$(claim)
holds "but a job, which names only revisions and workloads" "$job" '
    [.kind, .base.commit, .head.commit, .workloads, .metrics] == ["confirm", "c10", "c11", ["a"], ["time"]]'
answer "$job" 'commits([10, 11]; {a: [150, 150]})' >/dev/null
nights 14 18 150
is "if the builds are the same, the machine moved" "$(alerts)$(claim)" null
nights 19 21 300
answer "$(claim)" 'commits([18, 19]; {a: [150, 300]})' >/dev/null
is "if they differ, it is an alert" "$(alerts)" "regression open c18..c19"
nights 22 26 300
nights 27 29 600
job=$(claim)
send "jobs/$(jq .id <<<"$job")/result" "$(jq '{lease, error: "no such commit"}' <<<"$job")" >/dev/null
scanned
is "and so it is if they cannot be measured" "$(alerts)" "regression open c26..c27; regression open c18..c19"

project=anchored
# anchored FIRST LAST COST: as ratios to an anchor, on a machine whose speed swings.
anchored() {
    given "range($1; $2 + 1) as \$n | (1 + \$n % 3) as \$slow
        | commits([0, \$n]; {a: [100 * \$slow, $3 * \$slow * (1 + \$n * 7 % 5 / 500)]})
        | .purpose = \"anchor\" | .subjects[0].revision = {name: \"pinned\"} | .host.name = \"host\(\$n)\""
    scanned
}
anchored 1 8 300
is "an anchor that differs from the start raises nothing" "$(alerts)" ""
anchored 9 14 390
is "a step against it is found across machines, and is not drift as well" "$(alerts)" "regression open c8..c9"
holds "the anchor is no revision of the branch" "$(points)" '.points | length == 14 and (.[0].anchor_ratio | round) == 4'

finish
