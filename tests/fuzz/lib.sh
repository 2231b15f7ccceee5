# shellcheck shell=bash
# Makes the seeds of each fuzz target in $scratch/seeds/TARGET, mostly from the project's fixtures.
# Inputs that once broke something are in tests/fuzz/cases/TARGET.
# shellcheck source=tests/server/lib.sh
. "$(dirname "${BASH_SOURCE[0]}")/../server/lib.sh"
JAVA_HOME=$(installed_jdk)
export JAVA_HOME
targets=(document jmh history manifest config webhook replies commands)
mkdir "$scratch/seeds" "$scratch/work"
cd "$scratch/seeds" && mkdir "${targets[@]}" || exit

cp "$root"/tests/fixtures/*.json document
document 'run(["1"]; [5]) | .workloads[].forks |= .[:2]' >document/alone
document 'commits([1, 2]; {a: [100, 200]}) | .workloads[].profile = {
    base: {samples: 900, stacks: [{frames: "main;f", cost: 100}]},
    head: {samples: 900, stacks: [{frames: "main;f", cost: 100}, {frames: "main;g", cost: 100}]}}' >document/profiled
document 'commits([1, 2]; {a: [100, 200]}) | .paired = false | .subjects[].arguments = ["-Dtoken=x"] | .workloads[] |= (
    .unit = "ms/op" | .forks |= .[:6] | .forks[0].weight = 2)' >document/unpaired
document 'commits([1, 2]; {a: [100, 200]}) | .workloads[] |= (
    .rows += [.rows[0] | (.metric = "overhead"), (.metric = "growth" | .size = 0)] | .forks |= .[:6]
    | .forks[].measurements |= . + map(.size = 900 | .seconds = 1) | .forks += [.forks[0, 1] | .baseline = true]
    | .forks[1, 3] += {outcome: "timeout", reason: "slow", crash_report: "Command Line: x"})' >document/ladder

jmh_file() {
    jq -nc --argjson score "$1" '{benchmark: "a.B.c", mode: "avgt", threads: 1, params: {n: "1"}, jdkVersion: "17",
        primaryMetric: {score: 1, scoreUnit: "us/op", rawData: [range(3) | [$score + . / 50, $score]]}}
        | [., (.mode = "sample" | .primaryMetric.rawDataHistogram = [range(3) | [[[$score + ., 3]]]]),
           (.mode = "thrpt" | .primaryMetric = {score: "NaN", scoreUnit: "ops/s"})]'
}
printf '%s\f%s' "$(jmh_file 1)" "$(jmh_file 2)" >jmh/json
printf '"Benchmark";"Mode";"Threads";"Samples";"Score";"Unit";"Param: n"\r\n"a.B.c";"avgt";1;5;"1,5";"ms/op";7\r\n' >jmh/csv

{
    echo series,revision,value,unit,direction,commit
    for i in {1..24}; do echo "a,r$i,$((i < 12 ? 100 : 150)).$((i % 3)),ms,lower,c$i"; done
} >history/step
printf '\xef\xbb\xbfTitle\r\nSeries;Revision;Value\r\n"a ""b""";1;"1.234,5"\r\nc;2;\r\nc;1;2,5\r\n' >history/spreadsheet

for family in methods application recording virtual-threads; do cp "$root/workloads/$family/workloads.ini" "manifest/$family"; done
cp "$root/tests/fixtures/weighed/workloads.ini" manifest/weighed
grep -v '^#' "$root/ci/recipes/tiperf.ini" >config/recipe

jq -nc '{action: "synchronize", repository: {full_name: "o/r"},
    pull_request: {number: 1, updated_at: "2026-01-02T03:04:05Z", head: {sha: "abcdef0"}}}' >webhook/pull
jq -nc '{action: "created", repository: {full_name: "o/r"}, issue: {number: 1, pull_request: {}},
    comment: {id: 1, body: "@tiperf run", created_at: "2026-01-02T03:04:05Z", user: {login: "u", type: "User"}}}' >webhook/comment
jq -r '"payload=\(tojson | @uri)"' webhook/pull >webhook/form
printf '> a\n\n~~~\nb\n~~~\n<!-- c -->\n@tiperf run get-\\* abcdef01\n' >webhook/command

printf 'ok 1200 34' >replies/packet
printf '1000\tmain\t@1f0 libjvm.so\tA$$%s.run\n500\n' "Lambda\$1" >replies/samples
printf '%s\n' 'prepare tiperf.MethodQuery 10 GetMethodDeclaringClass' 'warm 1000 1000' 'time 1 0' 'cpu 1 0' \
    'weigh 1 0' 'profile 1 1000 samples' >commands/timing
[ "$(uname -m)" != x86_64 ] || sed 's/^cpu.*/count 1 12000/' commands/timing >commands/counting
cd "$scratch/work" || exit
