#!/bin/bash
# --post, against the stand-in for GitHub.
# shellcheck source=tests/report/lib.sh
. "$(dirname "$0")/lib.sh"
# shellcheck source=tests/lib/github.sh
. "$root/tests/lib/github.sh"
start_github
export GITHUB_API_URL=$github_url GITHUB_REPOSITORY=octo/agent GITHUB_TOKEN=actions-token

head=$(printf 'b%.0s' {1..40})
post() { run tiperf report --post "$@"; }
shown() { github_state '[(.comments[] | .body | capture("(?<word>Regression|No regression|Incomplete|out of date)").word), .statuses[-1].state] | join(", ")'; }
afresh() { github set '{"comments": [], "statuses": [], "faults": []}'; }
github pull "{\"number\": 1, \"head\": \"$head\"}"

post clean.json
is "a clean result sets only the status" "$status $(shown)" "0 success"
post clean.json --always-comment
is "unless a comment is asked for" "$(shown)" "No regression, success"
post regressed.json
is "a verdict that turns bad gets a new comment" "$status $(shown)" "1 out of date, Regression, failure"
holds "the status says why, and links to it" "$(github_state '.statuses[-1]')" "
    .sha == \"$head\" and (.description | startswith(\"Regression: 5 regressed\")) and (.target_url | contains(\"issuecomment\"))"
post incomplete.json
is "which is then edited" "$status $(shown)" "3 out of date, Incomplete, error"
post clean.json
is "also when it turns good" "$(shown)" "out of date, No regression, success"

github pull '{"number": 1, "head": "cccccccccccccccccccccccccccccccccccccccc"}'
for choice in --pull=1 --strict; do
    post regressed.json "$choice"
    is "a stale commit changes nothing ($choice)" "$(shown)" "out of date, No regression, success"
done
contains "and says so" "$err" "no longer"

afresh
github pull "{\"number\": 1, \"head\": \"$head\"}"
github pull "{\"number\": 2, \"head\": \"$head\", \"fork\": true}"
refuses "a commit in two pull requests" 3 "choose with --pull" tiperf report clean.json --post
post regressed.json --head-repository 2
is "the head's repository tells them apart" "$(github_state '[.comments[].number]')" "[2]"
github pull '{"number": 2, "state": "closed"}'
post regressed.json --head-repository 2
is "even when its own is closed" "$(github_state '[.comments[].number]')" "[2]"

afresh
github fault '{"on": "POST .*/comments", "status": 429, "effect": true, "headers": {"retry-after": "1"}}'
post regressed.json
is "a rate limit is waited out, with no second comment" "$status $(shown)" "1 Regression, failure"
afresh
github fault '{"on": "POST .*/comments", "status": 403, "message": "issue is locked"}'
post regressed.json
is "a refused comment still leaves the status" "$(shown)" "failure"
GITHUB_TOKEN=fork-token refuses "a token that cannot write" 3 "cannot post" \
    tiperf report clean.json --post --markdown kept.md
check "costs no file" test -s kept.md
GITHUB_TOKEN='' refuses "no token" 2 "GITHUB_TOKEN" tiperf compare "$jdk" "$jdk" --post
refuses "--pull alone" 2 "add --post" tiperf report clean.json --pull 1

afresh
jq '.configuration = "JDK 17"' regressed.json >17.json
jq '.configuration = "JDK 21"' clean.json >21.json
post 17.json
post 21.json
is "a good leg that posts by itself leaves a bad one's comment and status" \
    "$(github_state '[.comments[].body | test("Regression")] + [.statuses[] | .context, .state]')" \
    '[true,"tiperf (JDK 17)","failure","tiperf (JDK 21)","success"]'

afresh
git init -q -b main agent
git -C agent -c user.name=test -c user.email=test@localhost commit -qm First --allow-empty
github pull "{\"number\": 1, \"head\": \"$(git -C agent rev-parse HEAD)\"}"
run tiperf compare git:agent#main git:agent#main --jdk "$jdk" --agent a.so "${exact[@]}" --post \
    --build "env >$scratch/seen; echo 'a.c:1: error: @octocat broke it'; seq 41 42; false"
is "compare posts a failed build" "$status $(shown)" "3 Incomplete, error"
contains "with its first error" "$(github_state '.comments[0].body')" "a.c:1: error: @octocat broke it"
contains "and its last lines" "$(github_state '.comments[0].body')" "| 42"
contains "the build had an environment" "$(<seen)" GITHUB_REPOSITORY
lacks "without the token" "$(<seen)" actions-token

github_agrees
done_testing
