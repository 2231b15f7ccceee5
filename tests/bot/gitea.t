#!/bin/bash
# The whole way, with a real Gitea, server and runner.
if ! type -P gitea >/dev/null; then
    echo "1..0 # SKIP gitea is not on PATH"
    exit
fi
# shellcheck source=tests/bot/gitea.sh
. "$(dirname "$0")/gitea.sh"

make_agents 1 20
new_history agent <<END
0 1
1 20 0
2 1 1
3 20 0
END
start_gitea
start_server
push owner c0:refs/heads/trunk c1:refs/heads/change
open_pull
connect_bot || exit
start_runner

# Keeps what a failed check should show.
await() { eventually is_decided "$1"; run cat work.log server.err <(bot_comments | jq -r '.[]') <(api 'pulls?project=agent' | jq -r '.pulls[].rounds[].status'); }

says owner '@tiperf run'
await 1
is "a pull request that slows the agent fails" "$(state_of 1)" failure
holds "and gets the comment" "$(bot_comments)" \
    "length == 1 and (.[0] | test(\"Action needed\") and test(\"get-method-declaring-class\") and test(\"$(id_of 1 | cut -c -7)\"))"

push owner c2:refs/heads/change
await 2
is "a fix turns the status good" "$(state_of 2)" success
holds "and the same comment" "$(bot_comments)" 'length == 1 and (.[0] | test("No action needed"))'

# Gitea lets anyone open a pull request by pushing here, and calls its head one of the repository's.
tiperf-server forge set agent --data db --path level >/dev/null
push stranger c3:refs/for/trunk/topic
number=$((number + 1))
says stranger "@tiperf run $(id_of 3)"
is_refused() { bot_comments | grep -q "only someone with write permission"; }
check "a stranger cannot start a run" eventually is_refused
is_held() { [ "$(state_of 3)" = pending ]; }
eventually is_held
holds "nor does the path filter" "$(api "pulls?project=agent&number=$number")" '.pulls[0].rounds | map([.held, .jobs]) == [[true, []]]'

# With no server.
post() {
    GITHUB_API_URL=$gitea_url/api/v1 GITHUB_REPOSITORY=owner/agent GITHUB_TOKEN=$(<bot.token) \
        run tiperf compare "git:$gitea_url/owner/agent.git#"{"$1","refs/pull/$number/head"} --jdk "$jdk" --agent "${agent[-1]}" \
        --build "cp $scratch/agents/agent-\$(cat level).so libagent.so" "${exact[@]}" --post
    posted="$status $(as owner "$repo/commits/$(id_of 3)/status" | jq -r '.statuses[] | select(.context == "tiperf").status')"
    posted+=" $(bot_comments | jq -r 'map(capture("^<!-- tiperf compare (?<is>\\w+)").is) | join(" ")')"
}
post trunk
is "compare --post fails the commit, and comments" "$posted" "1 failure bad"
post "$(id_of 1)"
is "and turns both good" "$posted" "0 success good"

stop_server
is "the server had no trouble" "$?: $(<server.err)" "0: "
done_testing
