# shellcheck shell=bash disable=SC2034
# What the bot's tests share: a server that is connected to the stand-in for GitHub, webhooks made
# from GitHub's own examples, and a runner that is played over HTTP. $number is the pull request.
# shellcheck source=tests/server/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../server/lib.sh"
# shellcheck source=tests/lib/github.sh
. "$root/tests/lib/github.sh"

examples=$root/node_modules/@octokit/webhooks-examples/api.github.com/index.json
secret=0123456789abcdef0123
number=0
comment=0

forge() { tiperf-server forge "$1" "$project" --data "$scratch/db" "${@:2}"; }

start_bot() {
    start_github
    launch_server tiperf-server serve --data "$scratch/db"
    export TIPERF_TOKEN
    TIPERF_TOKEN=$(new_token tests --role admin)
    github set '{"permissions": {"writer": "write"}}'
    jq -c 'map({(.name): .examples}) | add | {pull_request, issue_comment}
           | map_values(unique_by(.action) | map({(.action): .}) | add)' "$examples" >"$scratch/examples"
    forge set --url "$github_url" --repository Codertocat/Hello-World \
        --token-file <(echo user-token) --secret-file - "$@" <<<"$secret" >/dev/null
    claim >/dev/null
}

signature() { openssl dgst -sha256 -hmac "$secret" -r "$1" | cut -d ' ' -f 1; }

# deliver EVENT [FILE]: sends a signed webhook, by default the last one again.
deliver() {
    local file=${2-$scratch/payload}
    TIPERF_TOKEN='' call /hooks/github --data-binary "@$file" --header "X-GitHub-Event: $1" \
        --header "X-Hub-Signature-256: sha256=$(signature "$file")" >"$scratch/outcome"
}

sha() { printf '%040d' 0 | tr 0 "$1"; }

# announce ACTION DIGIT [FILTER]: a webhook of the pull request with the head commit `sha DIGIT`.
announce() {
    jq ".pull_request.$1 | .pull_request |= (.number = $number | .head.sha = \"$(sha "$2")\" | ${3-.})" \
        "$scratch/examples" >"$scratch/payload"
    deliver pull_request
}

# change ACTION DIGIT [FIELDS]: changes the pull request, and tells the server.
change() {
    github pull "{\"number\": $number, \"head\": \"$(sha "$2")\" ${3:+, $3}}"
    announce "$1" "$2"
}

# open_pull [FIELDS]: the next pull request, with the head commit `sha 1`.
open_pull() {
    number=$((number + 1))
    github set '{"statuses": [], "requests": []}'
    change opened 1 "$@"
}

# write USER TEXT [SECONDS FROM NOW] [ACTION]: makes the webhook of a comment, and does not send it.
write() {
    comment=$((comment + 1))
    jq --arg user "$1" --arg body "$2" ".issue_comment.${4-created}
        | .issue += {number: $number, pull_request: {}} | .comment.user.login = \$user
        | .comment += {id: $comment, \$body, created_at: (now + ${3-0} | todate)}" \
        "$scratch/examples" >"$scratch/payload"
}

says() { write "$@" && deliver issue_comment; }

is_idle() {
    [ "$(sql 'SELECT count(*) FROM pulls WHERE news > heeded OR id IN (SELECT pull_id FROM stale_rounds)')" = 0 ]
}
# Waits until the bot has nothing left to do.
settle() { eventually is_idle; }

# claim [MACHINE]: takes a job as a runner does, and prints it.
claim() {
    call jobs/claim --data-binary "{\"runner\": \"test\", \"offers\": [{\"project\": \"$project\",
        \"branch\": \"master\", \"machine\": \"${1-box}\", \"configuration\": \"default\", \"kinds\": [\"pull\"]}]}" |
        jq -c .job
}

# answer JOB COST: posts the job's run, in which the base costs 100. A COST in quotes is an error.
answer() {
    document "$1 as \$job | {lease: \$job.lease} + ($2 | if type == \"string\" then {error: ., retry: false} else {run: (
        run([\$job.base, \$job.head] | map(commit(.commit; 1)); [100, .])
        + (\$job | {purpose: .kind, branch, machine}))} end)" |
        call "jobs/$(jq .id <<<"$1")/result?project=$project" --data-binary @- >"$scratch/answered"
}

# measure COST [MACHINE]: does the next job, and waits for the bot before and after.
measure() { settle && answer "$(claim "${@:2}")" "$1" && settle; }

# commit_status DIGIT
commit_status() {
    github_state "[.statuses[] | select(.sha == \"$(sha "$1")\")] | last | if . then \"\(.state): \(.description)\" else \"none\" end"
}
state_of() { commit_status "$1" | cut -d : -f 1; }

comments() { github_state "[.comments[] | select(.number == $number) | .body]"; }

# The verdict in each of the pull request's comments.
verdicts() {
    comments | jq -r 'map(capture("^<!-- tiperf project\\S+ (?<is>\\w+)").is // if test("out of date") then "old" else "reply" end) | join(" ")'
}

# The states of the pull request's jobs, oldest first.
job_states() { list pulls "number=$number" | jq -r '[.pulls[].rounds | reverse[].jobs[].state] | join(" ")'; }
