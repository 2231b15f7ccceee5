# shellcheck shell=bash disable=SC2034
# A real Gitea on loopback with an agent's repository, a server whose bot serves it, and a runner.
# The accounts are owner, bot and stranger. $number is the pull request.
# shellcheck source=tests/lib/bisect.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/bisect.sh"
# shellcheck source=tests/lib/server.sh
. "$root/tests/lib/server.sh"
export no_proxy=127.0.0.1
repo=repos/owner/agent

# Gitea does not run as root, and nobody else may be able to reach the folder that holds it.
prepare_gitea() {
    local port
    port=$(node -e 'const s = net.createServer().listen(0, "127.0.0.1", () => { console.log(String(s.address().port)); s.close() })')
    gitea_url=http://127.0.0.1:$port
    mkdir gitea
    cp "$(type -P gitea)" gitea/gitea
    cat >gitea/app.ini <<END
[server]
HTTP_ADDR = 127.0.0.1
HTTP_PORT = $port
ROOT_URL = $gitea_url/
OFFLINE_MODE = true
DISABLE_SSH = true
[database]
DB_TYPE = sqlite3
SQLITE_JOURNAL_MODE = WAL
[security]
INSTALL_LOCK = true
[picture]
DISABLE_GRAVATAR = true
ENABLE_FEDERATED_AVATAR = false
[cron.update_checker]
ENABLED = false
[mirror]
ENABLED = false
[actions]
ENABLED = false
[queue]
TYPE = channel
[indexer]
ISSUE_INDEXER_TYPE = db
[webhook]
ALLOWED_HOST_LIST = loopback
END
    gitea=(env HOME="$scratch/gitea" USER="$(id -un)" gitea/gitea --work-path "$scratch/gitea" --config "$scratch/gitea/app.ini")
    [ "$(id -u)" = 0 ] || return 0
    chown -R nobody gitea
    gitea=(setpriv --reuid nobody --regid "$(id -g nobody)" --clear-groups "${gitea[@]/#USER=*/USER=nobody}")
}

# as ACCOUNT PATH [JSON [METHOD]]: calls Gitea's API.
as() {
    curl -sS --fail-with-body --header "Authorization: token $(<"$1.token")" ${3:+--json "$3"} \
        ${4:+--request "$4"} "$gitea_url/api/v1/$2"
}

start_gitea() {
    prepare_gitea
    "${gitea[@]}" web >gitea.log 2>&1 &
    stop_at_exit $!
    eventually curl -sf "$gitea_url/api/healthz" -o /dev/null
    "${gitea[@]}" admin user create --admin --username site --email site@example.invalid \
        --random-password --must-change-password=false --access-token |
        grep -oE '[0-9a-f]{40}' >site.token
    for account in owner bot stranger; do
        as site admin/users "{\"username\": \"$account\", \"email\": \"$account@example.invalid\",
            \"password\": \"for-this-test\", \"must_change_password\": false}"
        curl -sS --user "$account:for-this-test" "$gitea_url/api/v1/users/$account/tokens" \
            --json '{"name": "test", "scopes": ["write:repository", "write:issue", "read:user"]}' |
            jq -r .sha1 >$account.token
    done
    as site admin/users/owner/repos '{"name": "agent", "default_branch": "trunk"}'
    as owner $repo/collaborators/bot '{"permission": "admin"}' PUT
} >/dev/null

# push ACCOUNT REFSPEC...
push() { git -C "$repository" push -q "${gitea_url/\/\////$1:$(<"$1.token")@}/owner/agent.git" "${@:2}" 2>>push.log; }

connect_bot() {
    openssl rand -hex 32 >secret
    tiperf-server forge set agent --data db --url "$gitea_url/api/v1" --repository owner/agent \
        --token-file bot.token --secret-file secret || return
    as owner $repo/hooks "{\"type\": \"gitea\", \"active\": true, \"events\": [\"pull_request\", \"pull_request_comment\", \"issue_comment\"],
        \"config\": {\"url\": \"$TIPERF_SERVER/hooks/github\", \"content_type\": \"json\", \"secret\": \"$(<secret)\"}}"
} >/dev/null

has_runner() { tiperf-server forge show agent --data db | grep -q 'trunk on'; }

# A commit's file `level` chooses among the agents that make_agents has made.
start_runner() {
    mkdir agents
    cp agent-*.so agents
    cat >tiperf.ini <<END
[agent]
source = git:$gitea_url/owner/agent.git#trunk
build = cp $scratch/agents/agent-\$(cat level).so libagent.so
jdk = $jdk
agent = ${agent[-1]}
only = ${exact[1]}
metric = ${exact[3]}
machine = box
pull-requests = yes
sandbox-read = $scratch/agents
END
    TIPERF_TOKEN=$(new_token runner --role work) tiperf work --config tiperf.ini >work.log 2>&1 &
    stop_at_exit $!
    eventually has_runner && return
    echo "Bail out! tiperf work did not start: $(<work.log)"
    exit 1
}

# Opens a pull request for the branch `change`, once Gitea has taken in the push. Sets number.
open_pull() {
    eventually as owner $repo/pulls '{"title": "A change", "head": "change", "base": "trunk"}' >opened 2>&1
    number=$(tail -n 1 opened | jq .number)
}

says() { as "$1" "$repo/issues/$number/comments" "{\"body\": \"$2\"}" >/dev/null; }
bot_comments() { as owner "$repo/issues/$number/comments" | jq -c 'map(select(.user.login == "bot").body)'; }

# state_of NUMBER: the status of that commit of the history.
state_of() { as owner "$repo/commits/$(id_of "$1")/status" | jq -r '.statuses[0].status'; }
is_decided() { [[ $(state_of "$1") =~ success|failure|error ]]; }
