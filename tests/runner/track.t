#!/bin/bash
# track against a real server: history, the spool, and bases that are gone.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"
# shellcheck source=tests/lib/server.sh
. "$root/tests/lib/server.sh"
start_server

track() { run tiperf track "${exact[@]}" --json - --project "$@"; }
spooled() { find "$XDG_STATE_HOME/tiperf/spool" -type f | wc -l; }
pairs='[.runs[] | [.subjects[].revision.name]]'

# A repository whose build makes a JDK that is slower by the rounds in the file `spin`.
repository=$scratch/repository
git init -q -b trunk "$repository"
cat >"$repository/build.sh" <<END
mkdir -p out/bin
printf '#!/bin/sh\nexec %s %s,%s "\$@"\n' $jdk/bin/java $(planted GetMethodDeclaringClass spin) \$(cat spin) >out/bin/java
chmod +x out/bin/java
END
commit() {
    echo "$1" >"$repository/spin"
    git -C "$repository" add .
    git -C "$repository" -c user.name=test -c user.email=test@localhost commit -qm "Spin $1" --allow-empty
    git -C "$repository" rev-parse HEAD
}
nightly() { track git "git:$repository#trunk" --build 'TOKEN=hunter2 sh build.sh' --home out; }

first=$(commit 1)
nightly
holds "the first night posts its commit alone" "$out" "$pairs == [[\"$first\"]]"
second=$(commit 200)
rm -rf "$XDG_CACHE_HOME" "$XDG_STATE_HOME"
nightly
is "the second night finds the regression" "$status" 1
holds "against the first, which it built again" "$out" "$pairs == [[\"$first\", \"$second\"]]"
holds "and explains it unasked" "$out" '.comparisons[0].culprits[0].function == "spin"'
holds "the server has one alert for that commit" "$(api 'alerts?project=git')" "
    .alerts | length == 1 and (.[0] | .revision == \"$second\" and .branch == \"trunk\" and
        .state == \"open\" and .changes[0].workload == \"get-method-declaring-class\")"

git -C "$repository" reset -q --hard "$first"
rewritten=$(commit 1)
nightly
holds "after a force-push the base is the common ancestor" "$out" "$pairs == [[\"$first\", \"$rewritten\"]]"

# Someone who may post, but not run commands here, posts a base with a command of their own.
jq --arg command "touch $scratch/ran" '.runs[0] | .id = "00000000-0000-4000-8000-000000000000" |
    .project = "foreign" | .subjects[].build_command = $command' <<<"$out" >"$scratch/foreign.json"
call runs --data-binary "@$scratch/foreign.json" >/dev/null
commit 1 >/dev/null
track foreign "git:$repository#trunk" --build 'sh build.sh' --home out
contains "a build command from the server is refused" "$err" "never given on this machine"
check "and not run" test ! -e "$scratch/ran"

# Or a commit that is in the repository, but not in the branch.
jq --arg source "git:$repository#$second" '.id = "00000000-0000-4000-8000-000000000001" |
    .project = "astray" | .subjects[] |= (.source = $source | .build_command = "sh build.sh")' \
    "$scratch/foreign.json" | call runs --data-binary @- >/dev/null
track astray "git:$repository#trunk" --build 'sh build.sh' --home out
contains "a commit from the server is built only if it is an ancestor" "$err" "no ancestor of the head"

for _ in 1 2; do track repeat "$jdk" "$jdk" --revision slow --revision fast --base-arg "$slowdown"; done
holds "repeating a track compares the same pair again" "$out" "$pairs == [[\"slow\", \"fast\"]]"

# make_folder SPIN: a JDK that is rebuilt in place.
make_folder() { (cd "$repository" && echo "$1" >spin && sh build.sh); }
make_folder 1
track folder "$repository/out"
make_folder 200
track folder "$repository/out"
contains "a base that is gone is reported" "$err" "cannot be measured again"
holds "the head is posted alone" "$out" '.runs[0].subjects | length == 1'
holds "under a name of its own" "$(api 'revisions?project=folder&branch=main&configuration=default&machine='"$(
    jq -r '.runs[0].machine | @uri' <<<"$out")")" '.revisions | length == 2'

track spool "$jdk" --revision one --arg -Dpassword=hunter2
server=$TIPERF_SERVER
stop_server
track spool "$jdk" --revision two --arg -Dpassword=hunter2
is "with no server the status is 3" "$status" 3
is "and one message names the cause" "$(grep -c "cannot reach the server at $server" <<<"$err")" 1
holds "the base is still the last revision" "$out" "$pairs == [[\"one\", \"two\"]]"
lacks "the spool holds no secret" "$(cat "$XDG_STATE_HOME"/tiperf/spool/*)" hunter2
start_server
TIPERF_TOKEN=wrong track spool "$jdk" --revision three --arg -Dpassword=hunter2 --arg "$slowdown"
contains "a wrong token is named" "$err" "401 to TIPERF_TOKEN"
is "both runs wait" "$(spooled)" 2

cp -r "$XDG_STATE_HOME/tiperf/spool" "$scratch/copies"
track other "$jdk"
is "the next track sends them" "$status:$(spooled)" 0:0
cp "$scratch"/copies/* "$XDG_STATE_HOME/tiperf/spool"
echo '{"format": 1}' >"$XDG_STATE_HOME/tiperf/spool/0-broken.json"
track other "$jdk"
holds "a run that is posted twice is stored once" "$(api 'runs?project=spool')" '.runs | length == 3'
holds "the regression of the night without a server has its alert" "$(api 'alerts?project=spool')" '
    [.alerts[].revision] == ["three"]'
contains "a refused run is set aside, and reported" "$err" "refused/0-broken.json"
is "and does not hold up the others" "$(spooled)" 0

done_testing
