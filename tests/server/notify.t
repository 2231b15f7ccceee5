#!/usr/bin/env bash
# The webhook and its outbox, and the feed.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=tests/lib/stand_in.sh
. "$root/tests/lib/stand_in.sh"
start_stand_in chat.mjs "$scratch"
start_server
set_project() { tiperf-server project set jdk --data "$scratch/db" "$@"; }
refuses "a webhook that is no address" 2 "https://" set_project --webhook-file - <<<"file:///etc/passwd"
set_project --webhook-file - <<<"http://127.0.0.1:$stand_in_port/hunter2"

emptied() { list status | jq -e '.outbox == 0'; }
messages() { eventually emptied >/dev/null && jq -r .text "$scratch/messages"; }

# shellcheck disable=SC2016
given 'commits([1, 2]; {"<!channel> `@all` & *co*": [100, 200], better: [100, 100]})'
given 'commits([2, 3]; {better: [100, 50]})'
is "a regression is announced, with its names as text, and an improvement is not" "$(messages)" \
    "<$TIPERF_SERVER/alert?project=jdk&id=1|Alert 1> on \`jdk\` \`main\` opened: \`&lt;!channel&gt; '@all' &amp; *co* regressed (time 2.01x) at c2\`"

echo 503 >"$scratch/status"
given 'commits([3, 4]; {a: [100, 200]})'
given 'commits([4, 5]; {a: [200, 100]})'
check "a webhook that fails is logged" eventually grep -q "HTTP 503" "$scratch/server.err"
lacks "without its address" "$(<"$scratch/server.err")" hunter2
{ kill -9 "$server_pid" && wait "$server_pid"; } 2>/dev/null
rm "$scratch/status" "$scratch/messages"
launch_server tiperf-server serve --data "$scratch/db" --url https://perf.example/
tiperf-server serve --database "host=$scratch/db/postgres user=tiperf dbname=postgres" \
    --listen 127.0.0.1:0 --url https://perf.example >/dev/null &
twin=$!
stop_at_exit $twin
is "after a crash, two servers send what waited once, and in order" "$(messages | sed 's/ on.*main` / /; s/: .*//')" \
    "<https://perf.example/alert?project=jdk&id=3|Alert 3> opened
<https://perf.example/alert?project=jdk&id=3|Alert 3> recovered"
kill $twin
wait $twin

TIPERF_TOKEN=$(new_token $'triager' --role triage) send alerts/1 '{"note": "]]> <b> \u0001 \uffff"}' >/dev/null
list feed >"$scratch/feed"
atom() { xmllint --xpath "string($1)" - < <(sed 's/ xmlns="[^"]*"//' "$scratch/feed"); }
check "the feed is XML" xmllint --noout "$scratch/feed"
is "with every event, newest first" "$(atom 'count(/feed/entry)') $(atom '/feed/entry[1]/author/name')" "5 triager"
contains "whose text stays text" "$(atom '/feed/entry[1]/summary')" "note: ]]> <b>"
token=$TIPERF_TOKEN
TIPERF_TOKEN=
contains "a private feed asks for a password" "$(call 'feed?project=jdk' --head)" "WWW-Authenticate: Basic"
is "which is the token" "$(status_of 'feed?project=jdk' --user "reader:$token")" 200
is "there and nowhere else" "$(status_of 'alerts?project=jdk' --user "reader:$token")" 401

finish
