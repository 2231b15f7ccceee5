#!/usr/bin/env bash
# git:URL#REF: building, and keeping what was built.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/lib/jdks.sh
. "$root/tests/lib/jdks.sh"
cd "$scratch" || exit

export REAL_JDK=$real_jdk NOTES=$scratch
new_repository "$scratch/source"
url=git:$repository
# The launcher names its agent by the checkout's path, and the agent lies outside the home.
cat >source/Makefile <<'END'
all: agent.so out/bin/java
	env >$(NOTES)/environment; git rev-parse HEAD >>$(NOTES)/builds
agent.so: agent.c
	echo compiled >>$(NOTES)/compiled
	if [ -e $(NOTES)/hold ]; then echo half >$@; touch $(NOTES)/held; fi
	while [ -e $(NOTES)/hold ]; do sleep 0.02; done
	$(CC) -shared -fPIC -o $@ agent.c
out/bin/java:
	mkdir -p out/bin
	printf '#!/bin/sh\nexec $(REAL_JDK)/bin/java -agentpath:$(CURDIR)/agent.so "$$@"\n' >$@
	chmod +x $@
END
# agent_says WORD: commits an agent that prints the word.
agent_says() {
    printf '#include <stdio.h>\nint Agent_OnLoad() { return puts("%s") < 0; }\n' "$1" >source/agent.c
    change "$1"
}
says() { "$1/bin/java" -version 2>/dev/null; }
make_jdk=(jdk_get --build make --home out)

one=$(agent_says one)
TIPERF_TOKEN=hidden GITHUB_TOKEN=hidden run "${make_jdk[@]}" "$url"
first_home=$(field home) first_build=$(field build)
is "the build runs in a checkout of the commit" "$(<builds)" "$one"
lacks "without tokens" "$(<environment)" hidden
agent_says two >/dev/null
run "${make_jdk[@]}" "$url"
holds "the next commit is another build" "$out" ".build != \"$first_build\""
is "each keeps its own agent" "$(says "$first_home") $(says "$(field home)")" "one two"
second_build=$(field build)
run "${make_jdk[@]}" "$url#$one"
is "a commit is built once" "$(field build) $(wc -l <builds)" "$first_build 2"
change Nothing >/dev/null
run "${make_jdk[@]}" "$url"
is "builds are incremental" "$(wc -l <builds) $(wc -l <compiled)" "3 2"
is "the same files are the same build" "$(field build)" "$second_build"

# shellcheck disable=SC2016 # the build's shell expands it
links='mkdir -p linked/bin && ln -sf "$REAL_JDK/bin/java" linked/bin && ln -sf ../agent.c linked'
run jdk_get --build "$links" --home linked "$url#$one"
is "another recipe is another entry, and a link out of the checkout stays" \
    "$(readlink "$(field home)/bin/java")" "$real_jdk/bin/java"
linked_home=$(field home)
run jdk_get --build "ln -s $real_jdk whole" --home whole "$url"
is "the home itself may be a link" "$(readlink -f "$(field home)")" "$real_jdk"
contains "a link into the checkout became a copy" "$(<"$linked_home/agent.c")" '"one"'

refuses "no recipe" 2 "with --build COMMAND, and where it then lies with --home" jdk_get "$url"
refuses "no command, though an earlier build left a JDK" 2 "holds no JDK" jdk_get --home out "$url"
refuses "a wrong home" 2 "left no JDK" jdk_get --build make --home elsewhere "$url"
refuses "a home outside" 2 "outside the checkout" jdk_get --build make --home ../out "$url"
echo 'int broken = undeclared;' >source/agent.c
change Broken >/dev/null
refuses "a failing build shows its first error" 3 "agent.c:1:14: error:" "${make_jdk[@]}" "$url"
check "and names its log" grep -q 'make.*\*\*\*' "${err##* }"
is "failures leave nothing" "$(unfinished_entries)" 0

# hold WORD: starts a build that stops halfway, and sets $holder.
hold() {
    agent_says "$1" >/dev/null
    rm -f held builds
    touch hold
    "${make_jdk[@]}" "$url" >holder.json 2>/dev/null &
    holder=$!
    eventually test -e held
}

hold shared
check "a build holds the machine lock" test "$(flock -n "$TIPERF_LOCK" echo free)" != free
shared=$(in_repository rev-parse HEAD)
"${make_jdk[@]}" "$url#$shared" >same.json 2>/dev/null &
same=$!
agent_says other >/dev/null
"${make_jdk[@]}" "$url" >other.json 2>other.err &
other=$!
check "a tiperf for another commit waits" eventually grep -q "Waiting for another" other.err
rm hold
wait "$holder" "$same" "$other"
is "each commit is built once" "$(wc -l <builds)" 2
is "and each tiperf gets its own" \
    "$(says "$(jq -r .home holder.json)") $(says "$(jq -r .home other.json)")" "shared other"
is "two get the same entry" "$(jq -r .home same.json)" "$(jq -r .home holder.json)"

hold killed
kill_and_wait "$holder"
run flock -w 10 "$TIPERF_LOCK" true
is "a killed build frees the machine" "$status" 0
rm hold
run "${make_jdk[@]}" "$url"
is "and its half-written file is made again" "$(says "$(field home)")" killed

done_testing
