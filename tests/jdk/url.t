#!/usr/bin/env bash
# Archives on the web.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/lib/jdks.sh
. "$root/tests/lib/jdks.sh"
cd "$scratch" || exit

start_host
wrapper_archive "$site/jdk.tar.gz" one
url=http://$host/jdk.tar.gz
sum=$(sha256 "$site/jdk.tar.gz")

refuses "a wrong checksum" 2 "has the SHA-256 $sum" jdk_get "$url#sha256=$(printf %064d 0)"
run jdk_get "http://$host/redirect?to=/jdk.tar.gz"
is "a redirect is followed, and the source pins the content" "$(field source)" \
    "http://$host/redirect?to=/jdk.tar.gz#sha256=$sum"
lacks "there is no meter without a terminal" "$err" $'\r'
first=$(field build)
: >"$requests"
run jdk_get "$url#sha256=${sum^^}"
is "a known checksum needs no request" "$(field build) $(<"$requests")" "$first "

year=2001
for by in etag:304 date:304 nothing:200; do
    query="?by=${by%:*}"
    run jdk_get "$url$query"
    before=$(field build)
    run jdk_get "$url$query"
    is "$query: an unchanged archive" "$(field build) $(tail -n 1 "$requests")" \
        "$before ${by#*:} /jdk.tar.gz$query"
    wrapper_archive "$site/jdk.tar.gz" "$by"
    touch -d "$((year += 1))-01-01" "$site/jdk.tar.gz"
    run jdk_get "$url$query"
    holds "$query: a changed archive is a new build" "$out" ".build != \"$before\""
done

wrapper_archive "$site/private.tar" private
run jdk_get "http://user:open%40sesame@$host/private.tar"
is "credentials are used" "$status" 0
lacks "but neither shown nor stored" "$out $err $(grep -rs sesame cache)" sesame
refuses "missing credentials" 2 "HTTP 401" jdk_get "http://$host/private.tar"
refuses "a missing file" 2 "HTTP 404" jdk_get "http://$host/missing.tar"
refuses "a loop of redirects" 3 "redirects more than" jdk_get "http://$host/redirect"
refuses "a redirect to a file" 2 "cannot download from" \
    jdk_get "http://$host/redirect?to=file://$site/jdk.tar.gz"
refuses "a host without TLS" 3 "cannot download" jdk_get "https://$host/jdk.tar.gz"
refuses "a short checksum" 2 "64 hex digits" jdk_get --check "$url#sha256=abc"
refuses "plain HTTP to another machine" 2 "use https://" jdk_get --check http://jdk.invalid/a.tar
check "unless it has a checksum" jdk_get --check "http://jdk.invalid/a.tar#sha256=$sum"

# hold NAME: starts a download that stops halfway, and sets $pinned and $holder.
hold() {
    wrapper_archive "$site/$1" "$1"
    pinned=http://$host/$1#sha256=$(sha256 "$site/$1")
    touch "$site/hold"
    jdk_get "$pinned" >holder.json 2>/dev/null &
    holder=$!
    eventually grep -q "$1" "$requests"
}

hold shared.tar
jdk_get "$pinned" >waiter.json 2>waiter.err &
waiter=$!
check "a second tiperf is told that it waits" eventually grep -q "Waiting for another" waiter.err
rm "$site/hold"
wait "$holder" "$waiter"
is "both get the JDK" "$(jq -r .source holder.json waiter.json | uniq -d)" "$pinned"
is "from one download" "$(grep -c shared.tar "$requests")" 1

hold killed.tar
kill_and_wait "$holder"
rm "$site/hold"
is "a killed download leaves its part" "$(unfinished_entries)" 1
run jdk_get "$url"
is "which the next download removes" "$(unfinished_entries)" 0
run jdk_get "$pinned"
is "and the killed one then works" "$status" 0

kill_and_wait "${background[0]}"
background=()
refuses "an unreachable host, whatever is cached" 3 "check the address, the network" jdk_get "$url"

done_testing
