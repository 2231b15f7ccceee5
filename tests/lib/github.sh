# shellcheck shell=bash disable=SC2154,SC2034
# The stand-in for GitHub, which needs `npm ci`. Source tap.sh first. Any OWNER/NAME is its one
# repository. It knows these tokens:
#   user-token      writes as tiperf-bot
#   actions-token   writes as github-actions[bot], and cannot call /user
#   fork-token      the same, but can only read

# shellcheck source=tests/lib/stand_in.sh
. "$root/tests/lib/stand_in.sh"

# Sets github_url.
start_github() {
    start_stand_in github.mjs
    github_url=http://127.0.0.1:$stand_in_port
    export no_proxy=127.0.0.1
}

# github CONTROL JSON
#   pull     {number, head, base, branch, fork, repository, state, labels, files}: opens or changes one
#   comment  {number, user, body}, and delete {id}
#   set      {permissions: {LOGIN: "write"}, pageSize, tokenSeconds, comments, requests, ...}
#   fault    {on: REGEX of "METHOD PATH", times, status, headers, message, effect, drop, delay}
#            With a status, the request is carried out only if `effect` is set. With `drop`, the
#            reply is lost.
github() { curl -sS --data-binary @- "$github_url/control/$1" <<<"$2" >"$scratch/github.reply"; }

# github_state FILTER: runs jq on {comments: [{id, number, user, body, edits}], statuses: [{sha,
# state, context, description, target_url}], requests: [{line, status, at}], violations}.
github_state() { curl -sS "$github_url/control/state" | jq -rc "$1"; }

# Registers the App with the id 42, which writes as tiperf[bot]. Its key is $scratch/app.pem.
github_app() {
    openssl genrsa -traditional -out "$scratch/app.pem" 2048 2>/dev/null
    github set "$(openssl pkey -in "$scratch/app.pem" -pubout | jq -Rs '{appKey: .}')"
}

github_agrees() {
    is "each request and reply agrees with GitHub's OpenAPI description" \
        "$(github_state '[.violations, (.requests | length > 0)]')" '[[],true]'
}
