#!/bin/bash
# A user's folder of workloads: the manual's example, and manifests as people type them.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"
cd "$scratch" || exit

write_example_workloads
check "the manual's example is under 30 lines" test "$(cat mine/* | wc -l)" -lt 30

run tiperf compare "$jdk" "$jdk" --workloads mine --metric time --json - --markdown comment.md \
    --head-arg "$(planted GetObjectHashCode spin 200)"
contains "the command that reproduces it names the folder" "$(<comment.md)" "--workloads mine --only object-hash"
holds "it runs alone, and finds a slowdown in its function" "$out" '
    .comparisons | map([.workload, .verdict]) == [["object-hash", "regressed"]]'
definition=$(jq -r '.workloads[0].definition' <<<"$out")
echo '// changed' >>mine/object_hash.c
run tiperf run "$jdk" --workloads mine --metric time --forks 1 --json -
holds "a changed source is a new definition" "$out" ".workloads[0].definition != \"$definition\""

clean=$(tiperf list --workloads mine --json -)
printf '\xef\xbb\xbf; mine\r\n\r\n [ object-hash ]\r\n  Class = "ObjectHash"  # here\r\nFUNCTIONS=GetObjectHashCode,\r\n' >mine/workloads.ini
is "a manifest saved on Windows reads the same" "$(tiperf list --workloads mine --json -)" "$clean"

# bad DESCRIPTION MESSAGE LINE...
bad() {
    printf '%s\n' "${@:3}" >mine/workloads.ini
    refuses "$1" 2 "mine/workloads.ini$2" tiperf list --workloads mine
}
bad "an unknown key" ": [a] size: there is no such key" '[a]' class=ObjectHash size=1
bad "a repeated key" ": line 3: [a] class: it is given twice" '[a]' class=ObjectHash class=B
bad "a repeated section" ": line 3: [a] appears twice" '[a]' class=ObjectHash '[a]'
bad "a title" ': line 1: "My workloads" is neither' 'My workloads' '[a]' class=ObjectHash
bad "no class" ": [a] class: name" '[a]'
bad "a class that is not there" ": [a] class: the folder's sources define no Other" '[a]' class=Other
bad "thousands separators" ': [a] sizes: "000" is not' '[a]' class=ObjectHash axis=n 'sizes=1,000 2,000'
bad "a ladder with no axis" ": [a] axis and sizes" '[a]' class=ObjectHash 'sizes=1 2'
bad "an unknown baseline" ": [a] baseline: there is no other workload" '[a]' class=ObjectHash baseline=b
bad "a misspelt capability" ': [a] capabilities: JVMTI has no "can_tag_object"' '[a]' class=ObjectHash \
    capabilities=can_tag_object
bad "a name that is taken" ": [vthread-start] is taken" '[vthread-start]' class=ObjectHash
bad "no workload" " has no workload" '# nothing'

echo 'class Broken { int x = ; }' >mine/Broken.java
refuses "a source that does not compile" 2 "Broken.java:1: error" tiperf list --workloads mine
refuses "a folder with no manifest" 2 "holds workloads.ini" tiperf list --workloads "$scratch"

done_testing
