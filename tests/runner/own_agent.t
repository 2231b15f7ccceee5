#!/bin/bash
# Versions of an agent as operands: --jdk and --agent.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"
# shellcheck source=tests/lib/server.sh
. "$root/tests/lib/server.sh"
cd "$scratch" || exit

git init -q -b main agent
echo "cc -O2 -shared -fPIC -I$jdk/include -I$jdk/include/linux -o libagent.so agent.c" >agent/build.sh
# release FACTOR: commits an agent that spins FACTOR times as long as its option says.
release() {
    sed "s/round = amount;/round = amount * $1;/" "$root/tests/agents/plant.c" >agent/agent.c
    git -C agent add .
    git -C agent -c user.name=test -c user.email=test@localhost commit -qm "Spin $1 times"
    mkdir "v$1" && cp agent/* "v$1" && (cd "v$1" && sh build.sh)
}
agent=(--jdk "$jdk" --agent "libagent.so=$(slot_of GetMethodDeclaringClass),spin,10" "${exact[@]}")

start_server
release 1
run tiperf track git:agent#main --build 'sh build.sh' "${agent[@]}"
release 30
run tiperf track git:agent#main --build 'sh build.sh' "${agent[@]}"
is "track finds the agent's regression" "$status" 1
holds "the alert names the agent's commit" "$(api 'alerts?project=default')" "
    [.alerts[].revision] == [\"$(git -C agent rev-parse HEAD)\"]"
series=$(api 'series?project=default' | jq '.series[0].id')
holds "both versions are points of one series" "$(api "series/$series?project=default")" '
    .points | length == 2 and all(.marks == [])'

run tiperf compare v1 v30 "${agent[@]}"
is "two folders compare" "$status" 1

LD_LIBRARY_PATH=$scratch/v30 run tiperf compare "$jdk" "$jdk" "${exact[@]}" \
    --head-arg "-agentlib:agent=$(slot_of GetMethodDeclaringClass),spin,10"
is "-agentlib finds its library" "$status" 1

mkdir jar classes
echo 'public class A { public static void premain(String o) { throw new Error("premain ran " + o); } }' >A.java
javac -d classes A.java && jar cfm jar/a.jar <(echo 'Premain-Class: A') -C classes .
run tiperf run jar --jdk "$jdk" --agent a.jar=fast "${exact[@]}"
is "a Java agent that does not load exits with 3" "$status" 3
contains "and is failed" "$out" failed

refuses "--agent without --jdk" 2 "go together" tiperf run v1 --agent libagent.so
refuses "an agent that is not there" 2 "v1 has no other.so" tiperf run v1 --jdk "$jdk" --agent other.so
refuses "an absolute path" 2 "inside each operand" tiperf run v1 --jdk "$jdk" --agent /libagent.so
refuses "a commit that was not built" 2 "has no libagent.so" tiperf run git:agent "${agent[@]}"

done_testing
