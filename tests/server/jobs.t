#!/usr/bin/env bash
# The queue: who gets a job, leases, and what a bisection does to its alert.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server
TIPERF_TOKEN=$(new_token tests --role admin)

summary() {
    list alerts | jq -r '.alerts | reverse | map("\(.id) \(.state) \(.base_revision)..\(.revision) \(
        .changes | map(.workload) | sort | join(" "))") | join("; ")'
}
# about JOB PATH FIELDS: prints the status of a post with the job's lease.
about() { status_of "jobs/$(jq .id <<<"$1")/$2?project=$project" --data-binary "$(jq "{lease, $3}" <<<"$1")"; }
lapse() { sql "UPDATE jobs SET available = now() - interval '$1' WHERE finished IS NULL"; }

given 'commits([1, 20]; {a: [100, 600], b: [100, 150]})'
given 'commits([1, 20]; {b: [100, 150]}) | .machine = "second"'
is "another machine's job is not offered" "$(claim 60 third)" null
is "nor another project's" "$(project=other claim)" null
TIPERF_TOKEN=$(new_token narrow --role work --project other) answers "a runner of another project" 403 "for project other" \
    jobs/claim --data-binary '{"runner": "r", "offers": [{"project": "jdk"}]}'

claimers=()
for i in {1..6}; do
    claim >"$scratch/claim$i" &
    claimers+=($!)
done
wait "${claimers[@]}"
first=$(grep -hv '^null' "$scratch"/claim?)
holds "of six runners one gets the bisection" "[$first]" \
    'map([.kind, .attempt, .base.commit, .head.commit, .workloads]) == [["bisect", 1, "c1", "c20", ["a", "b"]]]'
is "the alert's other job waits for it" "$(claim 60 second)" null
is "a heartbeat keeps the lease" "$(about "$first" heartbeat 'progress: {text: "Step 2"}')" 200
holds "and shows progress" "$(list alerts/1)" '.jobs | map(select(.state == "running").progress.text) == ["Step 2"]'

lapse '1 second'
second=$(claim)
holds "a job whose lease ran out is retaken" "$second" ".id == $first.id and .attempt == 2"
is "the first runner has lost it" "$(about "$first" heartbeat 'progress: {}')" 409
contains "and its late result is refused" "$(answer "$first" 'commits([2, 3]; {a: [100, 600]})')" "lease is lost"
answers "as is a job's run that comes by itself" 400 "result of its job" runs \
    --data-binary "$(document 'commits([2, 3]; {a: [100, 600]}) | .purpose = "bisect"')"
contains "or from another machine" "$(answer "$second" 'commits([2, 3]; {a: [1, 6]}) | .machine = "x"')" "job's machine"

found='commits([6, 7]; {a: [100, 200], b: [100, 100]})'
is "the result is taken" "$(answer "$second" "$found")" '{"state":"done"}'
is "also when it is sent again" "$(answer "$second" "$found")" '{"state":"done"}'
is "it narrows the alert, and splits off what the commit did not do, on every machine" "$(summary)" \
    "1 open c6..c7 a; 2 open c1..c20 b b"
holds "and adds no points" "$(points)" '.points | map(.revision) == ["c20", "c1"]'
holds "what is left of the change is looked for on both sides" "$(list jobs state=queued)" '.jobs
    | map(select(.machine == "box") | [.kind, .task.base.name, .task.head.name, .task.workloads[]]) | sort
    == [["bisect", "c1", "c20", "b"], ["confirm", "c1", "c6", "a"], ["confirm", "c7", "c20", "a"]]'
for _ in 1 2; do
    job=$(claim)
    answer "$job" "if \$job.head.name == \"c6\" then commits([1, 6]; {a: [100, 100]}) else commits([7, 20]; {a: [200, 600]}) end" >/dev/null
done
is "and joins the alert that overlaps it" "$(summary)" "1 open c6..c7 a; 2 open c7..c20 a b b"

project=flaky
given 'commits([1, 5]; {a: [100, 200]})'
answer "$(claim)" 'commits([1, 5]; {a: [100, 100]})' >/dev/null
is "a change that is not there again is a false alarm" "$(summary)" "3 false alarm c1..c5 a"

project=lost
given 'commits([1, 5]; {a: [100, 200]})'
is "a runner can give a job back" "$(about "$(claim)" result 'error: "https://u:hunter2@x", retry: true'; <"$scratch/reply" cat)" \
    '200{"state":"queued"}'
lacks "and its error keeps no secret" "$(list jobs)" hunter2
for _ in 2 3; do
    job=$(claim)
    lapse '1 second'
done
failed() { list jobs | jq -e '.jobs[0] | .state == "failed" and .attempts == 3'; }
is "a job has three attempts" "$(claim)" null
check "and then fails" eventually failed
is "for good" "$(about "$job" result 'error: "late"')" 409

project=closed
given 'commits([1, 5]; {a: [100, 200]})'
job=$(claim)
send alerts/5 '{"state": "expected"}' >/dev/null
is "closing an alert cancels its job" "$(about "$job" heartbeat 'progress: {}')" 409
send alerts/5 '{"state": "confirmed"}' >/dev/null
project=unwatched given 'commits([1, 5]; {a: [100, 200]})'
lapse '7 hours'
stalled() { list alerts kind=stalled | jq -e ".alerts | map(.state) == [\"$1\"]"; }
check "a job that waits for hours raises an alert" eventually stalled open
holds "unless the project never had a runner" "$(project=unwatched list alerts kind=stalled)" '.alerts == []'
holds "opening it again brought the job back" "$(claim)" '.kind == "bisect"'
check "and taking that fixes the stall" eventually stalled fixed

finish
