#!/usr/bin/env bash
# Signing in with a cookie, forged requests, and how the pages' files are served.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/../server/lib.sh"
start_server
given 'run(["1", "2"]; [100, 200])'

# sign_in TOKEN: prints the Set-Cookie header's value.
sign_in() { TIPERF_TOKEN=$1 call session -X POST -o /dev/null -w '%header{set-cookie}'; }
# browse PATH [CURL OPTION...]: prints the status that $cookie gets.
browse() { TIPERF_TOKEN='' status_of "$1?project=jdk" --header "Cookie: ${cookie%%;*}" "${@:2}"; }
triage() { browse alerts/1 --data-binary '{"state": "expected"}' "$@"; }
own=(--header 'X-Tiperf-Page: 1')

token=$(new_token laptop --role admin)
cookie=$(sign_in "$token")
check "the cookie is HttpOnly and SameSite" \
    grep -Ex 'tiperf=[0-9a-f]{64}; Path=/; Max-Age=2592000; HttpOnly; SameSite=Strict' <<<"$cookie"
secret=${cookie:7:64}
lacks "it does not hold the token" "$cookie" "${token#tiperf_}"
lacks "the database does not hold it" "$(sql 'TABLE sessions')" "$secret"
is "it reads a private project" "$(browse alerts)" 200
is "it is no token" "$(TIPERF_TOKEN=$secret status_of 'alerts?project=jdk')" 401
is "a wrong token gets none" "$(sign_in wrong)" ""
is "nor does one that may not read" "$(sign_in "$(new_token poster --role post)")" ""

is "a form of another site cannot triage" "$(triage --header 'Origin: http://other.example')" 403
is "nor can a script of a neighbour" "$(triage "${own[@]}" --header 'Sec-Fetch-Site: same-site')" 403
lacks "no other origin is allowed in" "$(call 'alerts/1?project=jdk' -i -X OPTIONS)" Access-Control
is "nor can it sign the reader out" "$(browse session -X DELETE)" 403
holds "and the alert is as it was" "$(list alerts/1)" '.state == "open"'
is "the pages can triage" "$(triage "${own[@]}" --header 'Sec-Fetch-Site: same-origin')" 200
holds "under the token's name" "$(list alerts/1)" '.state == "expected" and .changed_by == "laptop"'
is "a cookie posts no run" "$(browse runs "${own[@]}" --data-binary "$(document 'run(["3"]; [1])')")" 401
is "and makes no other cookie" "$(browse session "${own[@]}" -X POST)" 401

is "signing out" "$(browse session "${own[@]}" -X DELETE)" 200
is "ends the session on the server" "$(browse alerts)" 401
cookie=$(sign_in "$token")
sql "UPDATE sessions SET expires = now()"
is "a session expires" "$(browse alerts)" 401
cookie=$(sign_in "$token")
run tiperf-server token revoke laptop --data "$scratch/db"
is "and ends when its token is revoked" "$(browse alerts)" 401
tiperf-server project set jdk --public --data "$scratch/db"
is "which leaves a visitor" "$(browse alerts)" 200
cookie=$(sign_in "$TIPERF_TOKEN")
is "a session has only its token's roles" "$(triage "${own[@]}")" 403

size=$(call /app.js --header 'Accept-Encoding: gzip' -o "$scratch/app.gz" -w '%{size_download}')
check "the first page's script is under 100 KB gzipped" test "$size" -lt 100000
check "and unpacks to the plain one" cmp <(gunzip <"$scratch/app.gz") <(call /app.js)
lacks "gzip can be declined" "$(call /app.js --head --header 'Accept-Encoding: gzip;q=0')" Content-Encoding
tag=$(call /app.js -o /dev/null -w '%header{etag}')
is "a file that is kept is not sent again" "$(status_of /app.js --header "If-None-Match: $tag")" 304
is "another file is" "$(status_of /app.css --header "If-None-Match: $tag")" 200
contains "data is never kept" "$(call 'alerts?project=jdk' --head)" "Cache-Control: no-store"
lacks "the policy allows nothing inline" "$(call /alert --head)" unsafe-

stop_server
launch_server tiperf-server serve --data "$scratch/db" --url https://perf.example
cookie=$(sign_in "$TIPERF_TOKEN")
check "behind https the cookie is Secure" grep -Ex '__Host-tiperf=.*; Secure' <<<"$cookie"
is "and still signs in" "$(browse crashes)" 200

finish
