#!/usr/bin/env bash
# tiperf import: CSV histories, JMH's results and saved runs, into a real server.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/lib.sh"
start_server
cd "$scratch" || exit

# csv ROW...: prints a history.
csv() { printf '%s\n' series,revision,value,unit,direction,commit "$@"; }

# import [OPTION...]: imports standard input into $project.
import() { tiperf import - --project "$project" "$@"; }

# counts ROW...: imports these rows, and prints how many were added, known, replaced and kept.
counts() { csv "$@" | import --json - ${replace:+--replace} 2>/dev/null | jq -r 'join(" ")'; }

# stored WORKLOAD: prints the series' points, oldest first.
stored() {
    list "$(list series | jq -r --arg name "$1" '.series[] | select(.workload == $name) | "series/\(.id)"')" |
        jq -r '.points | reverse | map("\(.revision)=\(.value)") | join(" ")'
}

project='my history&more'
run import < <(csv)
is "a file that cannot be read creates nothing" "$status $(api projects | jq '.projects | length')" "2 0"
run import < <(csv a,z,1 a,y,NaN)
contains "the receipt counts points and gaps" "$out" "1 added, 1 without a value"
contains "the receipt says where the points went" "$out" \
    "machine imported, configuration default: $TIPERF_SERVER/?project=my%20history%26more"

project=history
first=('start,v9,1.5,ms' 'start,v10,2,ms' 'start,v1,,ms' 'rate,v9,80,ops/s' 'rate,v1,-3,ops/s' '"x'\''),{",v9,0,,higher')
is "a history is stored, without its gaps" "$(counts "${first[@]}")" "5 0 0 0"
is "in the file's order" "$(stored start), $(stored rate), $(stored "x'),{")" "v9=1.5 v10=2, v9=80 v1=-3, v9=0"
holds "with its units and directions" "$(list series)" '.series | map([.workload, .unit, .higher_is_better]) | sort
    == [["rate", "ops/s", true], ["start", "ms", false], ["x\u0027),{", "", true]]'
is "the same file adds nothing" "$(counts "${first[@]}") $(list runs | jq '.runs | length')" "0 5 0 0 1"
is "a longer one adds what is new" "$(counts "${first[@]}" start,v1,3 start,v2,4)" "2 5 0 0"
is "another unit is converted" "$(counts start,v2,4000,us start,v3,0.005,s)" "1 1 0 0"
is "older revisions go before known ones" "$(counts start,v7,7 start,v9,1.5 start,v9.1,8 start,v9.2,9 start,v10,2)" "3 2 0 0"
is "and all points follow" "$(stored start)" "v7=7 v9=1.5 v9.1=8 v9.2=9 v10=2 v1=3 v2=4 v3=5"
is "in every series" "$(sql 'SELECT count(*) FROM points p JOIN revisions r ON r.id = p.revision_id WHERE p.place <> r.place')" 0

run import < <(csv start,v3,50)
contains "a value that differs is reported" "$out" "1 left out"
is "and is stored only with --replace" "$(replace=1 counts start,v3,50) $(stored start | grep -o 'v3=.*')" "0 0 1 0 v3=50"

refuses "a unit of another kind" 2 "start is stored in ms, to which MB cannot be converted" import < <(csv new,v4,1 start,v4,1,MB)
refuses "another direction" 2 "rate is stored with higher as better" import < <(csv rate,v4,1,,lower)
refuses "another order" 2 "has v10 before v9, and the branch has it after" import < <(csv new,v10,1 new,v9,1)
refuses "a value out of range" 2 "the value 1e+300 of new is out of range" import < <(csv new,v4,1e300)
holds "a refusal stores nothing" "$(list series)" '.series | length == 3'
run import --replace < <(csv rate,v9,80,,lower)
holds "--replace corrects a direction" "$(list series)" '.series[] | select(.workload == "rate") | .higher_is_better == false'

project=large
awk 'BEGIN { print "series,revision,value"; for (s = 0; s < 101; s++) for (r = 0; r < 1000; r++) print "s" s "," r "," r + 1 }' >large.csv
run import --json - <large.csv
holds "a history of two batches arrives whole" "$out" '.added == 101000'
is "with each value at its revision" \
    "$(sql "SELECT count(*) FROM points p JOIN revisions r ON r.id = p.revision_id WHERE r.name = (p.value - 1)::text AND r.step = p.value")" 101000

project=stepped
awk 'BEGIN { print "series,revision,value"; for (r = 0; r < 40; r++) print "a,r" r "," (r < 30 ? 100 : 150) + r % 3 / 10 }' | import >/dev/null
has_alert() { list alerts | jq -e '.alerts | map(.revision) == ["r30"]'; }
check "a step in the history raises an alert" eventually has_alert

project=measured
given 'run([commit("c1"; 1), commit("c5"; 5)]; [100, 100])'
run import --machine box --replace --json - < <(csv 'get-methods 100 time,'{old,between},0.09,us 'get-methods 100 time,five,7,us,,c5')
holds "a measured point is never replaced" "$out" '. == {added: 2, known: 0, replaced: 0, kept: 1}'
check "a history joins a measured series, by name and commit" \
    grep -Eq '^c1=[0-9.]+ old=90 between=90 c5=(99|100)[0-9.]*$' <(stored get-methods)

body() { jq -nc '{branch: "b", machine: "m", configuration: "c", revisions: [{name: "r"}], series: [{name: "s", at: [0], values: [1]}]} | '"$1"; }
refuses_batch() { answers "$1" 400 "$2" 'points?project=api' --data-binary "$(body "$3")"; }
refuses_batch "no branch" "branch must be" 'del(.branch)'
refuses_batch "an index past the end" "series[0].at[0] must be an index" '.series[0].at = [1]'
refuses_batch "a point twice" "series[0].at[1] must be" '.series[0] += {at: [0, 0], values: [1, 2]}'
refuses_batch "a revision twice" "revisions[1].name" '.revisions += .revisions'
refuses_batch "text for a value" "values[0] must be a number" '.series[0].values = ["1"]'
TIPERF_TOKEN=$(new_token reader --role read) refuses "a reader's token" 3 403 import < <(csv a,1,1)
TIPERF_TOKEN=$(new_token other --project other) refuses "another project's token" 3 403 import < <(csv a,1,1)

project=jmh
# jmh SCORE UNIT
jmh() {
    jq -n --argjson score "$1" --arg unit "$2" '[{benchmark: "a.Sort.quick", mode: "thrpt", threads: 1, params: {n: "10"},
        primaryMetric: {score: $score, scoreUnit: $unit, rawData: [range(3) | [$score]]}}]'
}
refuses "JMH's results without a revision" 2 "with one --revision" import < <(jmh 5 ops/ms)
run import --revision 1.0 < <(jmh 5 ops/ms)
is "JMH's JSON is imported" "$status ${out%%$'\n'*}" "0 Results of revision 1.0: 1 added"
run import --revision 1.0 < <(jmh 5 ops/ms | jq -c .)
contains "the same results are stored once, however they are laid out" "$out" "1 there already"
run import --revision 1.1 < <(jmh 5 ops/ms)
run import --revision 1.2 < <(printf '%s\n' 'Benchmark;Mode;Threads;Samples;Score;Score Error (99,9%);Unit;Param: n' \
    'a.Sort.quick;thrpt;1;3;5100,500000;1,000000;ops/s;10')
holds "JSON and CSV make one series, with no mark" "$(points)" '.points | reverse | map([.revision, .value, .marks])
    == [["1.0", 5000, []], ["1.1", 5000, []], ["1.2", 5100.5, []]]'
holds "in which higher is better" "$(list series)" '.series | map([.unit, .higher_is_better, .machine]) == [["ops/s", true, "imported"]]'
refuses "a history's option" 2 "for CSV histories alone" import --revision 2 --replace < <(jmh 5 ops/ms)

project=saved
document 'run(["a", "b"]; [100, 200])' >tracked.json
call runs --data-binary @tracked.json >/dev/null
run tiperf import tracked.json
contains "a saved run that was posted is known again" "$out" "there already"
document 'run(["a", "b"]; [100, 100]) | del(.subjects[].revision)' >compared.json
refuses "a comparison with one revision" 2 "again for the head" tiperf import compared.json --revision c
for _ in 1 2; do run tiperf import compared.json --revision b --revision c; done
holds "a saved run keeps its labels, and is stored once" "$(list runs)" \
    '.runs | map([.machine, .revision, .purpose]) == [["box", "c", "import"], ["box", "b", "track"]]'

finish
