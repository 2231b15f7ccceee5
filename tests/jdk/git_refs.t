#!/usr/bin/env bash
# git:URL#REF: refs, fetching and a commit's place in history.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/lib/jdks.sh
. "$root/tests/lib/jdks.sh"
cd "$scratch" || exit

start_host
new_repository "$site/private.git"
mkdir "$repository/bin"
ln -s "$real_jdk/bin/java" "$repository/bin/java"
first=$(change First)
in_repository tag -a -m Release jdk-22+25
in_repository checkout -q -b side
side=$(change Side)
in_repository checkout -q trunk
second=$(change $'Second\nline\n\nBody')
in_repository merge -q --no-ff -m Merge side
merge=$(in_repository rev-parse HEAD)
url=git:$repository

run jdk_get git:site/private.git
holds "no ref is the default branch, and depth counts first parents" "$out" \
    ".branch == \"trunk\" and .source == \"$url#$merge\" and (.revision | .name == \"$merge\"
     and .commit == .name and .parent == \"$second\" and .depth == 3 and .summary == \"Merge\")"
while read -r ref expected; do
    run jdk_get "$url#$ref"
    is "the ref $ref" "$(field revision.commit) $(field branch) $(field revision.summary)" "$expected"
done <<END
side $side side Side
trunk~1 $second trunk Second
${second:0:8} $second null Second
jdk-22+25 $first null First
END
holds "the root has no parent" "$out" '.revision | .parent == null and .depth == 1'
run jdk_get "git:file://$repository#$first"
is "a cached commit id needs no fetch" "$status $err" "0 "

# places DESCRIPTION REF KNOWN_ANCESTOR DIVERGED POSTED...
places() {
    local posted=("${@:5}")
    run jdk_get "${posted[@]/#/--posted=}" "$url#$2"
    is "$1" "$(field revision.known_ancestor) $(field revision.diverged)" "$3 $4"
}
places "a commit after those posted" trunk "$second" false "$second" "$first"
places "a posted commit" "$merge" "$merge" false "$merge" "$second"
places "a commit between those posted" "$second" "$first" false "$merge" "$first"
newer=$(change Newer)
places "a commit before one that is not fetched yet" "$merge" "$first" false "$newer" "$first"
places "a posted commit that is gone" "$merge" "$first" true "$(printf %040d 1)" "$first"
in_repository reset -q --hard "$first"
rewritten=$(change Rewritten)
places "a force-push" trunk "$first" true "$newer" "$first"
is "is followed" "$(field revision.commit)" "$rewritten"

in_repository branch -m side side/renamed
run jdk_get "$url#side/renamed"
is "a branch may replace its own folder" "$(field revision.commit)" "$side"
refuses "a deleted branch" 2 "unknown ref 'side'" jdk_get "$url#side"
in_repository checkout -q --detach
detached=$(change Detached)
run jdk_get "$url"
is "a detached HEAD" "$(field revision.commit) $(field branch)" "$detached null"
in_repository update-ref refs/pull/1/head HEAD
in_repository checkout -q trunk

remote=$host/private.git
run jdk_get "git:http://user:open%40sesame@$remote"
is "credentials are used, and left out of the source" "$(field source) $(field branch)" \
    "git:http://$remote#$rewritten trunk"
lacks "and are neither shown nor stored" "$err $(grep -rs sesame cache)" sesame
run jdk_get "git:http://user:open%40sesame@$remote#refs/pull/1/head"
is "a pull request's ref" "$(field revision.commit)" "$detached"
: >"$requests"
refuses "a wrong password" 2 "refuses those given" jdk_get "git:http://user:wrong@$remote"
is "is tried once" "$(wc -l <"$requests")" 2
refuses "no password" 2 "wants credentials" jdk_get "git:http://$remote"
refuses "an unknown URL" 2 "404" jdk_get "git:http://$host/missing.git"
refuses "a host without TLS" 3 "cannot fetch" jdk_get "git:https://$remote"

for mirror in cache/tiperf/git/*/mirror; do touch "$mirror/refs/heads/trunk.lock"; done
latest=$(change Latest)
run jdk_get "$url"
is "the lock file of a killed fetch does no harm" "$(field revision.commit)" "$latest"

refuses "no URL" 2 "git:URL#REF" jdk_get --check "git:#trunk"
refuses "an empty ref" 2 "git:URL#REF" jdk_get --check "$url#"
refuses "a missing folder" 2 "no repository at" jdk_get --check git:nowhere
refuses "a plain folder" 2 "not a git repository" jdk_get git:site
git clone -q --depth 1 "file://$repository" shallow
refuses "a shallow clone" 2 "git fetch --unshallow" jdk_get git:shallow
git init -q empty
refuses "an empty repository" 2 "unknown ref 'HEAD'" jdk_get git:empty
if [ "$EUID" = 0 ]; then
    chown -R nobody shallow
    HOME=$scratch refuses "another user's repository" 2 "belongs to another user" jdk_get git:shallow
else
    skip "only root can give a repository away"
fi

done_testing
