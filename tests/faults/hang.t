#!/usr/bin/env bash
# A database that does not answer.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/../server/lib.sh"

counts() { test "$(sql "SELECT count(*) FROM $1")" = "$2"; }

TIPERF_DATABASE_SECONDS=soon refuses "a bad time limit" 2 "whole seconds" tiperf-server serve --data "$scratch/db"
TIPERF_DATABASE_SECONDS=2 start_server
given 'commits([1, 2]; {a: [100, 100]})'
document 'commits([2, 3]; {a: [100, 100]})' >"$scratch/run"

sql 'BEGIN; LOCK documents; SELECT pg_sleep(60)' >/dev/null 2>&1 &
eventually counts "pg_stat_activity WHERE wait_event = 'PgSleep'" 1
posts=()
for number in {1..14}; do
    call runs --data-binary "@$scratch/run" --output /dev/null --write-out '%{http_code}\n' >"$scratch/status.$number" &
    posts+=($!)
done
wait "${posts[@]}"
is "more posts than connections wait for a lock, and all get an answer" "$(sort -u "$scratch"/status.*)" 503
check "PostgreSQL stops waiting too" eventually counts "pg_stat_activity WHERE wait_event_type = 'Lock' AND query ~ 'INTO documents'" 0
check "other requests go on" is_healthy
sql "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE wait_event = 'PgSleep'" >/dev/null

postmaster=$(head -n 1 "$scratch/db/postgres/data/postmaster.pid")
mapfile -t frozen < <(echo "$postmaster" && pgrep -P "$postmaster")
kill -STOP "${frozen[@]}"
answers "a request to a PostgreSQL that is frozen" 503 database runs --data-binary "@$scratch/run"
answers "the health check" 503 database /healthz
kill -CONT "${frozen[@]}"
contains "the log says why" "$(<"$scratch/server.err")" database-silent
check "once it thaws, the server is well" eventually is_healthy
is "and takes the run" "$(status_of runs --data-binary "@$scratch/run")" 201
stop_server
is "the server stops cleanly" $? 0
done_testing
