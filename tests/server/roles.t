#!/usr/bin/env bash
# Every route with every role and with none, by the table in roles.mjs; and tokens that expire.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server

project=hidden-project
export RUN TOKENS
RUN=$(document 'commits([1, 5]; {"hidden-workload": [100, 200]}) | .subjects[].arguments = ["-Dhidden-argument"]')
call runs --data-binary "$RUN" >/dev/null
TOKENS="{\"other\": \"$(new_token other --role admin --project other)\""
for role in read post work triage admin; do
    TOKENS+=", \"$role\": \"$(new_token $role --role $role --project $project)\""
done
TOKENS+="}"
scanned

for access in private public; do
    tiperf-server project set $project --$access --data "$scratch/db"
    result=$(node "$root/tests/server/roles.mjs" $project $access)
    is "$access: each route lets in just whom the table says" "$(jq -c .wrong <<<"$result")" "[]"
    is "$access: and shows nobody what only a reader sees" "$(jq -c '[.leaks, .seen]' <<<"$result")" "[[],true]"
done
is "the table has every route" "$(jq -r '.routes[]' <<<"$result" | sort)" \
    "$(tiperf-server routes | awk '{ print $1, $2 }' | sort)"

brief=$(new_token brief --expires 12h)
TIPERF_TOKEN=$brief call session -X POST --cookie-jar "$scratch/jar" >/dev/null
tiperf-server project set $project --private --data "$scratch/db"
statuses() {
    TIPERF_TOKEN=$brief status_of "alerts?project=$project"
    TIPERF_TOKEN='' status_of "alerts?project=$project" --cookie "$scratch/jar"
}
is "a token with an expiry works, and so does its session" "$(statuses)" 200200
sql "UPDATE tokens SET expires = expires - interval '12 hours 1 second'"
is "until then" "$(statuses)" 401401
new_token dated --expires 2999-06-30 >/dev/null
run tiperf-server token list --data "$scratch/db"
check "the list says so" grep -E 'brief .* expired$' <<<"$out"
check "and a day lasts to its end" grep -E 'dated .* 2999-06-30 23:59 UTC$' <<<"$out"
for when in 2001-01-01 0d 06/07/2999 soon; do
    refuses "an expiry of $when" 2 "90d, 12h or" new_token late --expires $when
done

finish
