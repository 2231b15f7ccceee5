#!/usr/bin/env bash
# How changes make alerts: grouping, narrowing, recovery, failures, shards and triage.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server
TIPERF_TOKEN=$(new_token tests --role admin)

# Each alert, oldest first, as "KIND STATE BASE..REVISION WORKLOAD...".
summary() {
    scanned
    list alerts | jq -r '.alerts | reverse | map("\(.kind) \(.state) \(.base_revision)..\(.revision) \(
        .changes | map(.workload) | sort | join(" "))") | join("; ")'
}

project=overlap
given 'commits([1, 10]; {a: [100, 200]})'
given 'commits([8, 12]; {b: [100, 150]}) | .machine = "second"'
is "overlapping ranges on two machines make one alert, of what they share" "$(summary)" \
    "regression open c8..c10 a b"
given 'commits([12, 14]; {a: [200, 300], c: [100, 50]})'
is "a range that only touches it makes another, which lists improvements too" "$(summary)" \
    "regression open c8..c10 a b; regression open c12..c14 a c"
holds "a backfill is no news" "$(post 'commits([2, 3]; {a: [100, 200]})')" \
    '.alerts | map([.id, .news]) == [[1, false], [3, true]]'
is "but narrows the alert, and splits off what lies elsewhere" "$(summary)" \
    "regression open c2..c3 a; regression open c12..c14 a c; regression open c8..c12 b"

project=trim
given 'commits([1, 10]; {a: [100, 200]})'
given 'commits([1, 6]; {a: [100, 100]})'
given 'commits([7, 10]; {a: [200, 200]})'
is "runs that find nothing narrow it from both ends" "$(summary)" "regression open c6..c7 a"
holds "and one commit needs no bisection" "$(list jobs)" '.jobs == []'

project=recovery
given 'commits([1, 2]; {a: [100, 200], b: [100, 120]})'
given 'commits([2, 3]; {a: [200, 300], b: [120, 120]})'
given 'commits([3, 4]; {a: [300, 150]}) | .workloads += (commits([3, 4]; {b: [120, 100]}) | noisy).workloads'
is "a revert fixes its own alert, noisy rows and all, and is no improvement" "$(summary)" \
    "regression fixed c1..c2 a b; regression open c2..c3 a"
given 'commits([4, 5]; {a: [150, 125]})'
is "part of the way back is an improvement" "$(summary)" \
    "regression fixed c1..c2 a b; regression open c2..c3 a; improvement open c4..c5 a"
given 'commits([5, 6]; {a: [125, 100]})'
is "and the rest of the way a recovery" "$(summary)" \
    "regression fixed c1..c2 a b; regression fixed c2..c3 a; improvement open c4..c5 a"

project=nearly
given 'commits([1, 2]; {a: [100, 1000], b: [100, 8500]})'
given 'commits([2, 3]; {a: [1000, 100], b: [8500, 120]})'
is "beside a plain revert, a row that is nearly back has recovered too" "$(summary)" "regression fixed c1..c2 a b"

project=back
given 'run(["good", "bad"]; [100, 200])'
given 'run(["bad", "good"]; [200, 100])'
is "going back to the old build is a recovery" "$(summary)" "regression fixed good..bad get-methods"
given 'run(["good", "bad"]; [100, 200])'
contains "and going forward again reopens the alert" "$(summary)" "regression open good..bad get-methods"

project=pushed
given 'commits([1, 3]; {a: [100, 200]})'
given 'commits([1, 2]; {a: [100, 100]}) | .subjects[1].revision += {commit: "n2", diverged: true, known_ancestor: "c1"}'
is "a force-push that drops the commit closes its alert" "$(summary)" "regression fixed c1..c3 a"

project=failure
crash='.workloads[0].forks[1] += {outcome: "failed", reason: "SIGSEGV"}'
holds "a workload that starts failing is news" "$(post "commits([1, 2]; {a: [1, 1], b: [1, 1]}) | $crash")" \
    '.alerts | map([.kind, .title, .news]) == [["failure", "a began to fail at c2", true]]'
holds "once" "$(post "commits([2, 3]; {a: [1, 1]}) | $crash")" '.alerts == []'
given 'commits([3, 4]; {a: [1, 1], b: [1, 1]}) | .workloads[1].forks[1].outcome = "unsupported"'
is "it is fixed when it works again, and lost support is a failure too" "$(summary)" \
    "failure fixed c1..c2 a; failure open c3..c4 b"

project=shards
shard() { given "commits([1, 2]; {$2: [100, 200]}) | .shard = $1 | .shards = 2"; }
shard 2 b
holds "one shard's post is not another's" "$(revisions 'shard=1&shards=2')" '.revisions == []'
shard 1 a
holds "shards join into one run" "$(list runs)" '.runs | map([.tally.regressed, (.parts | map(.shard))]) == [[2, [1, 2]]]'
holds "with all their verdicts" "$(list "runs/$(list runs | jq -r '.runs[0].id')")" '.comparisons | map(.workload) == ["a", "b"]'
is "and one alert" "$(summary)" "regression open c1..c2 a b"
marginal='commits([2, 3]; {a: [100, 106]}) | .workloads[0].forks[1, 3].measurements[0].samples[0] *= 1.03'
verdict() { list "runs/$(post "$marginal | $1" | jq -r .id)" | jq -r '.comparisons[0].verdict'; }
is "they share one allowance of false alarms" "$(verdict .) $(verdict '.shard = 1 | .shards = 100')" \
    "regressed inconclusive"

project=overlap
run tiperf alerts 1 --state False-Alarm --note $'A <b>note\e[31m' --bug https://bugs.example/1
holds "triage keeps the state, a note, a link and who set them" "$(list alerts/1)" '
    [.state, .note, .bug, .changed_by] == ["false alarm", "A <b>note\u001b[31m", "https://bugs.example/1", "tests"]
    and (.events | map(.what)) == ["opened", "narrowed", "triaged"]'
run tiperf alerts 1
contains "an alert is shown in full" "$out" "triaged by tests (false alarm)"
lacks "and its text stays text" "$out" $'\e'
given 'commits([1, 4]; {a: [100, 200], d: [100, 200]}) | .machine = "third"'
is "a closed alert takes its own workloads, and hides no other" "$(summary | cut -d ';' -f 1,4)" \
    "regression false alarm c2..c3 a a; regression open c1..c4 d"
run tiperf alerts --project overlap --state open --json -
holds "alerts are listed by state" "$out" '.alerts | length == 3 and all(.state == "open" and .changes[0].verdict == "regressed")'
run tiperf alerts
check "and from every project" grep -E 'failure +main +open +b lost support at c4' <<<"$out"
refuses "an unknown state" 2 "open, confirmed, expected" tiperf alerts 1 --state ignored
refuses "a link that is a script" 2 "https://" tiperf alerts 1 --bug 'javascript:alert(1)'
refuses "an unknown alert" 2 "has an alert 999" tiperf alerts 999
refuses "a note for no alert" 2 "need the id" tiperf alerts --note x
TIPERF_TOKEN=$(new_token reader) refuses "triage without the role" 3 "lacks the role triage" tiperf alerts 1 --state open

finish
