#!/usr/bin/env bash
# Sixty nights: a step on the 10th, a spike on the 15th, a creep of 1% a night from the 20th to the
# 34th, a slower machine from the 30th, no run on the 38th, and the step's revert on the 45th.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server

story=$(node "$root/tests/server/nights.mjs" "${SEED:-1}" -XAtq -h "$scratch/db/postgres" -U tiperf -d postgres)
step='{night: 10, kind: "regression", state: "open", workloads: ["step"]}'
rest='{night: 38, kind: "missed", state: "open", workloads: []},
    {night: 39, kind: "missed", state: "fixed", workloads: []},
    {night: 45, kind: "regression", state: "fixed", workloads: ["step"]}'
holds "with an anchor: the step, the creep, the missed night, and nothing else" "$story" ".anchored
    | .[1].night as \$found | \$found >= 24 and \$found <= 30 and
      . == [$step, {night: \$found, kind: \"drift\", state: \"open\", workloads: [\"creep\"]}, $rest]"
holds "without one the creep may pass unseen, but the slower machine still raises nothing" "$story" \
    ".plain | map(select(.workloads != [\"creep\"] or .night >= 30)) == [$step, $rest]"

project=anchored
holds "the drift's one alert has followed it to its end" "$(list alerts kind=drift)" \
    '.alerts | length == 1 and (.[0].changes[0].ratio | . > 1.14 and . < 1.18)'
holds "the step's alert says where it began and ended" "$(list alerts kind=regression)" '.alerts[0]
    | [.base_revision, .revision, .changes[0].recovered] == ["night-9", "night-10", "night-45"]'
holds "the revert has called off its bisection, and nothing else wants a job" "$(list jobs)" '.jobs == []'

finish
