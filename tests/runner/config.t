#!/bin/bash
# The configuration file: the shipped example, what people type, and what is refused.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
export XDG_CONFIG_HOME=$scratch/config
unset TIPERF_CONFIG
folder=$XDG_CONFIG_HOME/tiperf
mkdir -p "$folder"
example=$root/ci/recipes/tiperf.ini

run watches --config "$example"
clean=$out
holds "the example has its four watches" "$out" 'keys_unsorted == ["mainline", "mainline-zgc", "updates", "profiler"]'
holds "with the defaults" "$out" 'all(.machine == "perf-x64" and .every == 86400)'
holds "and their own options" "$out" '."mainline-zgc" | .branch == "master" and .budget == 1800 and
    .time_threshold == 1.03 and .arguments == ["-XX:+UseZGC", "-XX:-ZProactive"]'
holds "the project is the section's name" "$out" '.profiler | .project == "profiler" and (.pull_requests | not)'
{ printf '\xef\xbb\xbf' && sed -E 's/^([a-z-]+) = (.*)/\t\U\1\E="\2"  ; note/; s/$/\r/' "$example"; } >"$scratch/typed.ini"
TIPERF_CONFIG=$scratch/typed.ini run watches
is "another way of typing it gives the same" "$out" "$clean"
# shellcheck disable=SC2016
sed -n '/^```ini/,/^```$/{/```/d;p}' "$root/docs/nightly.md" >"$scratch/manual.ini"
check "the manual's example is read" watches --config "$scratch/manual.ini"

cat >"$folder/tiperf.ini" <<'END'
[one]
source = git:../vm
branch = next
anchor = jdk-21+35
build = "./configure ; make # all"  # quoted
arg = -agentpath:lib/a.so=x=1
arg = '-Dwords=a -b'
every = 6h
strict = no
pull-requests = Yes
sandbox-read = ~/tools
sandbox-read = /opt
[two]
source = conda:17.0.8, conda:21 temurin:25
anchor = ./old
only =
suite = quick
[defaults]
arg = -Xss1m
only = get-method-name, get-class-methods
threshold = time = 5%
strict = yes
END
run watches
holds "paths start at the file" "$out" "
    (.one | .sources == [\"git:$XDG_CONFIG_HOME/vm#next\"] and .sandbox_read == [\"$HOME/tools\", \"/opt\"] and
        .arguments == [\"-agentpath:$folder/lib/a.so=x=1\", \"-Dwords=a -b\"]) and .two.anchor == \"$folder/old\""
holds "quotes keep a whole command" "$out" '.one.build == "./configure ; make # all"'
holds "a watch's own keys are read" "$out" '.one | .anchor == "jdk-21+35" and .every == 21600 and .pull_requests'
holds "lists may share a line" "$out" '(.two.sources | length) == 3 and (.one.workloads | length) == 2'
holds "a key replaces its default" "$out" '[.[].strict] == [false, true] and (.two.workloads | length) > 2 and
    .two.arguments == ["-Xss1m"] and .one.time_threshold == 1.05'
run watches --watch two --arg -Xint --machine other
holds "and the command line replaces both" "$out" 'keys == ["two"] and (.two | .arguments == ["-Xint"] and .machine == "other")'

echo $'[all]\nsource = conda:21' >"$folder/tiperf.ini"
whole=$(watches | jq -c '.all.workloads | sort')
parts=$(for shard in 1 2 3 4 5; do watches --shard $shard/5; done | jq -s 'map(.all.workloads)')
holds "shards have each workload once" "$parts" "(add | sort) == $whole"
holds "in even parts" "$parts" 'map(length) | max - min <= 1'
holds "and a baseline stays with its workloads" "$parts" "$(tiperf list --json - | jq -c '[.workloads[] | select(.baseline) | [.name, .baseline]]') as \$pairs |
    (\$pairs | length) > 0 and all(. as \$part | \$pairs | all(map(IN(\$part[])) | .[0] == .[1]))"

# wrong DESCRIPTION MESSAGE LINE...
wrong() {
    printf '%s\n' "${@:3}" >"$folder/tiperf.ini"
    TIPERF_SERVER='' refuses "$1" 2 "$2" tiperf track
}
watch=('[a]' 'source = conda:21')
wrong "an unknown key" "tiperf.ini: line 3: [a] treshold: there is no such key" "${watch[@]}" "treshold = 1"
wrong "one among the defaults" "line 2: [defaults] json: there is no such key" "[defaults]" "json = x" "${watch[@]}"
wrong "one for the server" "line 4: [server] token: there is no such key" "${watch[@]}" "[server]" "token = x"
wrong "a bad value" 'line 3: [a] metric: there is no metric "tme"' "${watch[@]}" "metric = tme"
wrong "a key twice" "line 4: [a] budget: it is given twice" "${watch[@]}" "budget = 1" "budget = 2"
wrong "a time without a unit" "line 3: [a] every: write a time" "${watch[@]}" "every = 24"
wrong "a command or a comment" "may be a comment or a command" "${watch[@]}" "build = cd src ; make"
wrong "a ref or a comment" "may be a comment or a ref" "[a]" "source = git:vm #next"
wrong "two arguments on a line" "a line of its own" "${watch[@]}" "arg = -Xmx1g -Xms1g"
wrong "no source" "line 1: [a] has no source" "[a]"
wrong "no branch" "names no branch" "[a]" "source = git:vm"
wrong "no watch" "has nothing to watch" "[server]"
wrong "two watches of one series" "configuration of [a]" "${watch[@]}" "[b]" "project = a" "source = conda:25"
wrong "a token file that is missing" "line 4: [server] token-file: " "${watch[@]}" "[server]" "token-file = gone"
wrong "a CA file without certificates" "holds no certificate" "${watch[@]}" "[server]" "ca-file = tiperf.ini"
refuses "a file that is missing" 2 "$scratch/gone.ini" tiperf track --config "$scratch/gone.ini"

done_testing
