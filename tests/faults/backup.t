#!/usr/bin/env bash
# Backup and restore, of the private cluster and of --database.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/../server/lib.sh"
cd "$scratch" || exit

contents() { list runs && list alerts && points && list "runs/$(list runs | jq -r '.runs[0].id')"; }
url_of() { echo "postgresql://tiperf:s3cret@/$1?host=$scratch/db/postgres"; }
tables_of() { psql -XAtq "$(url_of "$1")" -c "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"; }

refuses "a folder that was mistyped" 2 "holds no data" tiperf-server backup none.dump --data bd
is "leaves nothing" "$(echo bd* none*)" "bd* none*"

start_server
given 'commits([1, 2]; {a: [100, 200]}), commits([2, 3]; {a: [200, 200]})'
scanned
before=$(contents)
run tiperf-server backup whole.dump --data db
is "a backup while the server runs" "$status:$out$err" 0:
is "is private, since it holds credentials" "$(stat -c %a whole.dump)" 600
refuses "a folder for a file" 2 "not a plain file" tiperf-server backup db --data db
given 'commits([3, 4]; {a: [200, 200]})'
refuses "a restore over data" 2 "never overwrites" tiperf-server restore whole.dump --data db
holds "changes nothing" "$(list runs)" '.runs | length == 3'

launch_server tiperf-server serve --data "it's new"
list runs >/dev/null
run tiperf-server restore whole.dump --data "it's new"
is "a restore below a server that runs and is empty" "$status:$out$err" 0:
is "brings back runs, alerts, points and tokens" "$(contents)" "$before"
holds "and ids go on" "$(post 'commits([5, 6]; {b: [100, 200]})')" '.alerts[0].id == 2'
stop_server
is "that server stops cleanly" $? 0

for name in empty piped shop; do sql "CREATE DATABASE $name"; done
refuses "a database without tiperf's tables" 2 "not tiperf's" tiperf-server backup whole.dump --database "$(url_of empty)"
is "leaves no draft" "$(echo whole.dump*)" whole.dump
head -c -300 whole.dump >short.dump
refuses "a backup that was cut short" 2 "not a whole file" tiperf-server restore short.dump --database "$(url_of empty)"
refuses "a file that is no backup" 2 "not a whole file" tiperf-server restore "$root/README.md" --database "$(url_of empty)"
refuses "no file" 2 "cannot read" tiperf-server restore none.dump --database "$(url_of empty)"
sql 'INSERT INTO migrations VALUES (999)'
check "a newer tiperf's data can be backed up" tiperf-server backup newer.dump --data db
sql 'DELETE FROM migrations WHERE version = 999'
refuses "but not restored" 2 "upgrade tiperf-server" tiperf-server restore newer.dump --database "$(url_of empty)"
is "none of those left a table" "$(tables_of empty)" 0
psql -Xq "$(url_of shop)" -c 'CREATE TABLE orders AS SELECT 1'
refuses "another program's data" 2 "orders holds data" tiperf-server restore whole.dump --database "$(url_of shop)"

check "a restore into --database" tiperf-server restore whole.dump --database "$(url_of empty)"
tiperf-server backup - --database "$(url_of empty)" | tiperf-server restore - --database "$(url_of piped)"
is "from one database to another through a pipe" "${PIPESTATUS[*]}" "0 0"
launch_server tiperf-server serve --database "$(url_of piped)"
is "with all of the data" "$(contents)" "$before"
stop_server

mkdir spy
cat >spy/pg_dump <<'END'
#!/bin/sh
echo "$*" >arguments
echo "$PGPASSWORD" >password
END
chmod +x spy/pg_dump
TIPERF_POSTGRES=spy tiperf-server backup spied.dump --database "$(url_of piped)"
is "pg_dump gets the password, and not on its command line" "$(<password):$(grep -c s3cret arguments)" s3cret:0

done_testing
