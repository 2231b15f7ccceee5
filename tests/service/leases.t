#!/bin/bash
# What becomes of a job when its runner or its server is killed, stopped or slow.
# shellcheck source=tests/lib/work.sh
. "$(dirname "$0")/../lib/work.sh"

export TIPERF_LOCK=$scratch/machine.lock
start_job_server
make_agents 1
straight_history agent 1 1 1 1 1 1
move_trunk 5
write_config <<<"[agent]"$'\n'"source = git:$repository#trunk"$'\n'"forks = 1"

# held NUMBER: queues a job, sets $id, and waits until a runner is held in that commit's build.
held() {
    touch hold-1
    id=$(queue confirm "$(id_of "$1")" "$(id_of "$1")")
    eventually grep -qs "$(id_of "$1")" builds
}
no_builds() { ! pgrep -f "$scratch/build.sh"; }
renewed() { database -v id="$id" <<<"SELECT available FROM jobs WHERE id = :id"; }
renewed_since() { [ "$(renewed)" != "$1" ]; }
expire() { database -v id="$id" <<<"UPDATE jobs SET available = now() WHERE id = :id"; }

start_runner killed --lease 1
held 0
check "heartbeats go on during a build" eventually renewed_since "$(renewed)"
holds "and say so" "$(job "$id")" '.progress.text == "Building the base"'
kill -9 "$runner"
wait "$runner" 2>/dev/null
check "a killed runner's build ends" eventually no_builds
rm hold-1
start_runner stopped --lease 2
check "and another runner retakes its job" eventually job_is "$id" '.state == "done" and .attempts == 2'

held 1
kill -STOP "$runner"
rm hold-1
eventually pgrep -r Z -P "$runner" >/dev/null
expire
run tiperf work --once
taken=$(job "$id")
holds "a stopped runner's job is retaken too" "$taken" '.state == "done" and .attempts == 2'
kill -CONT "$runner"
check "its late result is refused" eventually grep -q "Job $id .* dropped: .* 409" stopped.out
is "and changes nothing" "$(job "$id")" "$taken"

held 2
database -v id="$id" <<<"UPDATE jobs SET state = 'cancelled', finished = now() WHERE id = :id"
check "a cancelled job's build ends" eventually no_builds

held 3
kill "$runner"
wait "$runner"
is "SIGTERM ends the runner well" $? 0
holds "and gives the job back" "$(job "$id")" '.state == "queued" and .error == "the runner was stopped"'
check "with no build left" eventually no_builds

rm hold-1
exec {lock}>>"$TIPERF_LOCK"
flock "$lock"
start_runner waiting --lease 1 --verbose {lock}>&-
eventually grep -q "Waiting for this machine" waiting.out
check "heartbeats go on while the machine is in use" eventually renewed_since "$(renewed)"
flock --unlock "$lock"
check "and the job is done afterwards" eventually job_is "$id" '.state == "done" and .attempts == 2'
kill "$runner"
wait "$runner"

restart_server() {
    tiperf-server serve --data "$scratch/db" --listen "${TIPERF_SERVER#http://}" &>server.out &
    server_pid=$!
    stop_at_exit "$server_pid"
}
start_runner patient
held 4
stop_server
rm hold-1
job_has_ended() { ! pgrep -P "$runner"; }
eventually job_has_ended >/dev/null
refuses "--once without a server" 3 "cannot reach the server" tiperf work --once
patient=$runner
start_runner early
eventually test -s early.out
restart_server
check "a result waits for the server" eventually grep -q "Job $id .* is done" patient.out
holds "and is kept" "$(job "$id")" '.state == "done" and .attempts == 1'
eventually grep -q "answers again" early.out
is "a runner says once that the server is down, and once that it is back" "$(wc -l <early.out)" 2
check "and both live on" kill "$patient" "$runner"

done_testing
