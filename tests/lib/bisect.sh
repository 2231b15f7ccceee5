# shellcheck shell=bash disable=SC2034
# Generated histories of an agent, whose builds cost nothing.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "${BASH_SOURCE[0]}")/runner.sh"
cd "$scratch" || exit

# A commit's file `level` says what its agent costs, or that it is `broken` or `crashes`. The build
# notes each commit in `builds`, and each that built in `built`. It stops while `hold-LEVEL` exists.
cat >build.sh <<END
set -e
git rev-parse HEAD >>$scratch/builds
level=\$(cat level)
while [ -e $scratch/hold-\$level ]; do sleep 0.02; done
cp $scratch/agent-\$level.so libagent.so
git rev-parse HEAD >>$scratch/built
END
echo "no library" >agent-crashes.so
agent=(--build "sh $scratch/build.sh" --jdk "$jdk"
    --agent "libagent.so=$(slot_of GetMethodDeclaringClass),spin,10")

# make_agents LEVEL...
make_agents() {
    for level; do
        sed "s/round = amount;/round = amount * $level;/" "$root/tests/agents/plant.c" |
            cc -O2 -shared -fPIC -I"$jdk/include" -I"$jdk/include/linux" -o "agent-$level.so" -x c -
    done
}

# new_history NAME: makes a repository from lines of "NUMBER LEVEL PARENT..." on standard input.
# Each commit gets the tag cNUMBER.
new_history() {
    repository=$scratch/$1
    rm -f builds built
    git init -q -b trunk "$repository"
    while read -r number level first others; do
        echo "commit refs/tags/c$number"
        echo "mark :$((number + 1))"
        echo "committer test <test@example.invalid> $((1700000000 + number)) +0000"
        printf 'data <<END\nChange %s of %s\nEND\n' "$number" "$1"
        [ -z "$first" ] || echo "from :$((first + 1))"
        for other in $others; do echo "merge :$((other + 1))"; done
        printf 'M 644 inline level\ndata <<END\n%s\nEND\n' "$level"
    done | git -C "$repository" fast-import --quiet
}

id_of() { git -C "$repository" rev-parse "c$1"; }

# bisect GOOD BAD [OPTION...]: takes the commits' numbers.
bisect() { run tiperf bisect "git:$repository#c$1" "git:$repository#c$2" "${agent[@]}" "${@:3}"; }
