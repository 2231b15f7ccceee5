#!/bin/bash
# Pull requests that share a commit share its status.
# shellcheck source=tests/bot/lib.sh
. "$(dirname "$0")/lib.sh"
start_bot --label perf

open_pull '"labels": ["perf"]'
measure 200
number=2 change opened 1 '"fork": true, "labels": ["perf"]'
settle
is "a stranger's pull request with the same commit leaves its status" "$(state_of 1)" failure

github_agrees
finish
