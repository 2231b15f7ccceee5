#!/bin/bash
# The forge client, against the stand-in for GitHub.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/lib/github.sh
. "$root/tests/lib/github.sh"
start_github
github_app

as() { forge_call "$github_url" "$@"; }
bodies() { github_state '[.comments[].body | sub("<!--.*\n"; "") | .[:26]] | join("|")'; }
afresh() { github set '{"comments": [], "requests": [], "faults": [], "grants": 0}'; }
old="This result is out of date"
one=1111111111111111111111111111111111111111

github set '{"pageSize": 2, "permissions": {"writer": "write", "owner": "admin"}}'
github pull '{"number": 1, "labels": ["a", "b"], "files": ["x", "y", {"filename": "new", "previous_filename": "old"}]}'
github pull '{"number": 2, "state": "closed"}'
github pull "{\"number\": 3, \"head\": \"${one//1/3}\"}"
github pull '{"number": 4, "fork": true}'
is "pull requests are read" "$(as user-token 'pull 1' 'pull 2' 'pull 4' | xargs)" \
    "open own 1111111 bbbbbbb master a,b closed own 1111111 bbbbbbb master open fork 1111111 bbbbbbb master"
is "files come from every page, with their old names" "$(as user-token 'files 1')" x,y,new,old
is "the open pull requests at a commit" "$(as user-token "at 0 $one")" '#1#4'
is "who may write" "$(as user-token 'writes 0 '{writer,owner,reader} | xargs)" "yes yes no"
is "an Enterprise address" "$(forge_call "$github_url/api/v3/" user-token 'files 1')" x,y,new,old
run as user-token "status 0 🐢$(printf 'é%.0s' {1..200})"
is "a description is made to fit" "$(github_state '.statuses[0].description | [length, .[-1:]]')" '[140,"…"]'

for who in user-token actions-token "$scratch/app.pem"; do
    afresh
    for user in stranger 'other[bot]' stranger; do
        github comment "{\"number\": 1, \"user\": \"$user\", \"body\": \"<!-- tiperf key good -->\\nfake\"}"
    done
    run as "$who" 'good 1 first'
    run as "$who" 'good 1 second'
    is "${who##*/}: its own comment is edited, on a later page" "$(bodies)" "fake|fake|fake|second"
done
is "one installation token serves each process" "$(github_state .grants)" 2
github set '{"tokenSeconds": 200, "grants": 0}'
run as "$scratch/app.pem" 'pull 1' 'pull 1'
is "a token near its end is renewed" "$status $(github_state .grants)" "0 2"
github set '{"tokenSeconds": 3600, "grants": 0}'
github fault '{"on": "GET .*/pulls/1", "status": 401}'
run as "$scratch/app.pem" 'pull 1'
is "and so is one that was revoked" "$status $(github_state .grants)" "0 2"

afresh
run as user-token 'quiet 1 clean'
is "an unasked clean result posts nothing" "$(bodies)" ""
run as user-token 'good 1 clean' 'bad 1 slow' 'bad 1 slower' 'bad 1 slower'
is "only turning bad posts anew" "$(bodies)" "$old|slower"
is "the same text is not written again" "$(github_state '.comments[1].edits')" 1
run as user-token 'quiet 1 fixed'
is "a fix edits in place" "$(bodies)" "$old|fixed"
github delete "$(github_state '.comments[1] | {id}')"
run as user-token 'good 1 again'
is "a deleted comment is made again" "$(bodies)" "$old|again"
github fault '{"on": "PATCH", "status": 404}'
run as user-token 'good 1 raced'
contains "also if it went between reading and editing" "$(bodies)" "|raced"

for fault in '"status": 502' '"status": 502, "effect": true' '"drop": true'; do
    afresh
    run as user-token 'good 1 clean'
    github fault "{\"on\": \"POST .*/comments\", $fault}"
    refuses "a POST with $fault" 1 "wait 2:" as user-token 'bad 1 slow'
    run as user-token 'bad 1 slow'
    is "a POST with $fault: no duplicate" "$(bodies)" "$old|slow"
done

# limited DESCRIPTION SECONDS FAULT
limited() {
    github fault "{\"on\": \"GET /user\", $3}"
    refuses "$1" 1 "wait $2:" as actions-token 'good 1 x'
}
spent='"x-ratelimit-remaining": "0", "x-ratelimit-reset": "1000000090", "date": "Sun, 09 Sep 2001 01:46:40 GMT"'
limited "retry-after comes first" 7 "\"status\": 403, \"headers\": {\"retry-after\": \"7\", $spent}"
limited "then the reset, by the forge's clock" 91 "\"status\": 403, \"headers\": {$spent}"
limited "a secondary limit waits a minute" 60 '"status": 403, "message": "You have exceeded a secondary rate limit"'
limited "so does a bare 429" 60 '"status": 429'
refuses "a token that cannot write" 1 "wait 0:" as fork-token 'good 1 x'
refuses "a wrong token" 1 "check the token" as wrong 'pull 1'
refuses "a token with a line break" 1 "give just the token" as $'a\nb: c' 'pull 1'
refuses "a key that is none" 1 "not an RSA private key" as "$0" 'pull 1'

# The same stand-in under another name, so that a request that did go there would show.
elsewhere=${github_url/127.0.0.1/localhost}/repos/acme/agent/pulls/1/files
for fault in "\"headers\": {\"link\": \"<$elsewhere>; rel=\\\"next\\\"\"}" \
    "\"status\": 301, \"headers\": {\"location\": \"$elsewhere\"}"; do
    afresh
    github fault "{\"on\": \"files\", $fault}"
    refuses "another host is not followed" 1 "where the token may not go" as user-token 'files 1'
    is "and gets no request" "$(github_state '.requests | length')" 1
done
github fault '{"on": "agent/pulls/1", "status": 301, "headers": {"location": "/repos/acme/renamed/pulls/1"}}'
contains "a renamed repository is followed" "$(as user-token 'pull 1')" "open own"

github_agrees
curl -s -H 'X-GitHub-Api-Version: 2022-11-28' --json '{"state": "neutral"}' "$github_url/repos/a/b/statuses/$one" >/dev/null
contains "the stand-in notices one that does not" "$(github_state .violations)" "may not be neutral"
done_testing
