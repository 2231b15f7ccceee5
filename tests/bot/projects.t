#!/bin/bash
# A project that was imported, beside the one that it was made from.
# shellcheck disable=SC2119
# shellcheck source=tests/bot/lib.sh
. "$(dirname "$0")/lib.sh"
start_bot

open_pull
says writer '@tiperf run'
measure 200
tiperf-server project export "$project" --data "$scratch/db" >"$scratch/export"
tiperf-server project import copy --data "$scratch/db" <"$scratch/export" >/dev/null
first=$project first_secret=$secret
project=copy secret=fedcba9876543210fedc

contains "forge show says what an import lacks" "$(forge show)" "--secret-file"
refuses "forge set without credentials" 2 "--token-file" forge set --label perf
refuses "or without a secret" 2 "--secret-file" forge set --token-file <(echo user-token)
forge set --token-file <(echo user-token) --secret-file <(echo "$secret") >/dev/null
lacks "with both, it lacks nothing" "$(forge show)" trouble
claim >/dev/null
says writer '@tiperf run'
measure 100
is "and the bot is back" "$(job_states) $(github_state '.statuses[-1] | "\(.context) \(.state)"')" \
    "done done tiperf/copy success"
is "its secret starts nothing in the other project" "$(project=$first job_states)" "done"
secret=$first_secret says writer '@tiperf run'
settle
is "nor the other's in it" "$(project=$first job_states) / $(job_states)" "done queued / done done"

github_agrees
finish
