#!/usr/bin/env bash
# The command line, the private cluster and migrations.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"

run tiperf-server --version
check "--version" grep -E '^tiperf-server [0-9.]+$' <<<"$out"
run tiperf-server --help
contains "--help lists the commands" "$out" "token create NAME"
run tiperf-server serve --help
contains "a command has its own help" "$out" "--listen"
refuses "no command" 2 Usage tiperf-server
refuses "an unknown option" 2 "serve --help" tiperf-server serve --port 1
refuses "a missing operand" 2 "token create NAME" tiperf-server token create
refuses "an unknown role" 2 "read, post" tiperf-server token create name --role boss
refuses "neither --public nor --private" 2 --public tiperf-server project set jdk
refuses "two databases" 2 either tiperf-server serve --data "$scratch/a" --database b
refuses "a bad address" 2 HOST:PORT tiperf-server serve --listen 127.0.0.1
touch "$scratch/file"
refuses "a file for a folder" 2 "cannot keep data" tiperf-server serve --data "$scratch/file/db"
refuses "no database" 3 "cannot connect" tiperf-server token list --database "host=$scratch/none"

postgres_pid() { head -n 1 "$data/postgres/data/postmaster.pid"; }
is_stopped() { test ! -e "$data/postgres/data/postmaster.pid"; }
kill_server() { kill -KILL "$server_pid" "$@" && wait "$server_pid" 2>/dev/null; }

mkdir -m 700 "$scratch/closed"
data="$scratch/closed/$(printf 'long folder, it'\''s é %.0s' {1..8})"
tiperf-server project set jdk --public --data "$data" &
TIPERF_TOKEN=$(tiperf-server token create first --data "$data")
check "two commands can create one cluster, in a closed folder with a long name" wait $!
check "and leave it stopped" is_stopped
launch_server tiperf-server serve --data "$data"
holds "their token works" "$(post 'run(["1", "2"]; [1, 2])')" '.alerts[0].news'
refuses "a second server" 2 "another tiperf-server" tiperf-server serve --data "$data"
check "does not disturb the first" is_healthy
is "PostgreSQL listens on no port" "$(sed -n 6p "$data/postgres/data/postmaster.pid")" ""
is "and its socket's folder is private" "$(stat -c %a "$data/postgres")" 700

kill -KILL "$(postgres_pid)"
eventually grep -q 'automatic recovery' "$data/postgres.log"
check "the server restarts a PostgreSQL that was killed" eventually is_healthy
kill_server
check "PostgreSQL stops when the server is killed" eventually is_stopped
launch_server tiperf-server serve --data "$data"
kill -STOP "$server_pid"
kill_server "$(postgres_pid)"
: >"$data/postgres/data/postmaster.pid"
launch_server tiperf-server serve --data "$data"
holds "nothing is lost when both are killed, and a lock file is left empty" "$(list alerts)" '.alerts | length == 1'
kill -INT "$server_pid"
wait "$server_pid"
is "SIGINT stops the server cleanly" $? 0
check "and its cluster" is_stopped

if [ "$(id -u)" = 0 ]; then
    install -d -o nobody "$scratch/home"
    install "$build/bin/tiperf-server" "$scratch/home"
    launch_server setpriv --reuid nobody --regid nogroup --clear-groups \
        env XDG_DATA_HOME="$scratch/home" "$scratch/home/tiperf-server" serve
    TIPERF_TOKEN=$(tiperf-server token create user --data "$scratch/home/tiperf/server")
    holds "a user who is not root can serve the default folder" "$(post 'run(["1"]; [1])')" .id
    stop_server
else
    skip "only root can try another user"
fi

start_server
owner=$server_pid
sql 'CREATE DATABASE shared'
database="postgresql://tiperf@/shared?host=$scratch/db/postgres"
tiperf-server token create racing --database "$database" >/dev/null &
racer=$!
TIPERF_TOKEN=$(tiperf-server token create shared --database "$database")
check "two commands can migrate one database at once" wait "$racer"
sql 'CREATE DATABASE twins'
twins=()
for twin in 1 2; do
    tiperf-server serve --database "${database/shared/twins}" --listen 127.0.0.1:0 >"$scratch/twin.$twin" &
    twins+=($!)
    stop_at_exit $!
done
check "two servers start at once on an empty database" eventually awk '/listening/ { up++ } END { exit up != 2 }' "$scratch"/twin.{1,2}
is "and one transaction migrates it" \
    "$(psql -XAt "${database/shared/twins}" -c 'SELECT count(*), count(DISTINCT xmin::text) FROM migrations')" \
    "$(find "$root/sql/migrations" -type f | wc -l)|1"
kill "${twins[@]}"
refuses "a port in use" 2 "port 0" \
    tiperf-server serve --database "$database" --listen "${TIPERF_SERVER#http://}"
launch_server tiperf-server serve --database "$database"
holds "--database serves a URL" "$(post 'run(["1"]; [1])')" .id
disconnect="SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = 'shared'"
sql "$disconnect" >/dev/null
check "a lost connection costs no request" is_healthy
sql "ALTER DATABASE shared ALLOW_CONNECTIONS false; $disconnect" >/dev/null
sql "$disconnect" >/dev/null
answers "the health check without a database" 503 database /healthz
sql 'ALTER DATABASE shared ALLOW_CONNECTIONS true'
check "and with it again" is_healthy
stop_server
is "that server stops cleanly" $? 0

sql 'INSERT INTO migrations VALUES (999)'
refuses "a newer schema" 2 "upgrade tiperf-server" tiperf-server token list --data "$scratch/db"
server_pid=$owner
stop_server
echo 9.1 >"$scratch/db/postgres/data/PG_VERSION"
refuses "data of another PostgreSQL" 2 "tiperf-server backup FILE\` with version 9.1" tiperf-server serve --data "$scratch/db"

done_testing
