# shellcheck shell=bash disable=SC2154,SC2034
# A real tiperf-server for a test, with its own PostgreSQL cluster. Source tap.sh first.

# launch_server COMMAND...: runs a `serve` command on a free port and waits until it is ready.
# Sets server_pid and exports TIPERF_SERVER.
launch_server() {
    : >"$scratch/server.out"
    "$@" --listen 127.0.0.1:0 >"$scratch/server.out" 2>"$scratch/server.err" &
    server_pid=$!
    stop_at_exit "$server_pid"
    eventually server_settled
    export TIPERF_SERVER
    TIPERF_SERVER=$(grep -o 'http://.*' "$scratch/server.out") && return
    echo "Bail out! tiperf-server did not start: $(<"$scratch/server.err")"
    exit 1
}

server_settled() { grep -q http:// "$scratch/server.out" || ! kill -0 "$server_pid" 2>/dev/null; }

# Serves $scratch/db, and exports TIPERF_SERVER and a TIPERF_TOKEN that may read and post.
start_server() {
    launch_server tiperf-server serve --data "$scratch/db"
    export TIPERF_TOKEN
    TIPERF_TOKEN=$(new_token tests)
}

# Returns the server's exit status, which tells of a leak in a sanitized build.
stop_server() {
    kill "$server_pid"
    wait "$server_pid"
}

# database [PSQL OPTION...]: runs the SQL on standard input in the server's cluster.
database() { psql -XAtq -h "$scratch/db/postgres" -U tiperf -d postgres "$@"; }

# new_token NAME [OPTION...]
new_token() { tiperf-server token create "$@" --data "$scratch/db"; }

# call PATH [CURL OPTION...]: prints the reply. PATH lies below /api/v1/ unless it begins with a
# slash. With TIPERF_TOKEN empty, no token is sent.
call() {
    local path=$1
    shift
    [[ $path == /* ]] || path=/api/v1/$path
    curl --silent --show-error --noproxy '*' --max-time 30 \
        ${TIPERF_TOKEN:+--header "Authorization: Bearer $TIPERF_TOKEN"} "$@" "$TIPERF_SERVER$path"
}

# api PATH: prints the reply to a GET, such as `api 'alerts?project=jdk'`.
api() { call "$1"; }
