#!/bin/bash
# The comment, from saved results. UPDATE_GOLDEN=1 writes the expected files anew.
# shellcheck disable=SC2016
# shellcheck source=tests/report/lib.sh
. "$(dirname "$0")/lib.sh"
export GITHUB_REPOSITORY=octo/agent GITHUB_RUN_ID=99

# golden NAME STATUS OPERAND...
golden() {
    run tiperf report --markdown - "${@:3}"
    [ -z "${UPDATE_GOLDEN-}" ] || echo "$out" >"$root/tests/report/golden/$1.md"
    check "$1: the comment" diff "$root/tests/report/golden/$1.md" - <<<"$out"
    is "$1: the exit status" "$status" "$2"
}

golden clean 0 clean.json
golden regressed 1 regressed.json
lacks "no secret is shown" "$out$err" hunter2
golden incomplete 3 incomplete.json
golden undecided 3 undecided.json
golden unbuilt 3 unbuilt.json
saved 8.json 'clean | .configuration = "JDK 8"'
saved 17.json 'run(5; "JDK 17"; [slower("get-name"), steady("get-time")])'
golden matrix 1 17.json unbuilt.json 8.json --expect 4

saved doubtful.json 'run(6; "default"; [steady("a"), noisy("b")])'
run tiperf report doubtful.json
is "an inconclusive row passes" "$status" 0
run tiperf report doubtful.json --strict --markdown -
is "but not with --strict" "$status ${out%%$'\n'*}" "3 ### 🟡 Incomplete: 1 inconclusive, 1 same"
run tiperf report clean.json undecided.json
is "a run that decided nothing is not hidden by another" "$status" 3

saved rates.json 'run(7; "default"; [rate("mild"; 40), rate("worst"; 5), rate("better"; 5000)])'
run tiperf report rates.json --markdown -
contains "the worst throughput is the one that fell most" "$out" 'most of all in `worst` (throughput 1/10.0x)'
contains "and is in its own unit" "$out" "| 50.0 ops/s | 5.00 ops/s |"

saved pull.json 'regressed | .purpose = "pull" | .subjects[].source |= sub("/builds"; "https://mirror.invalid")'
run tiperf report pull.json --markdown -
contains "a pull request's commit, which no branch need hold, comes from a clone" "$out" " git:.#bbbbbbbbbb"

saved forged.json 'regressed | .comparisons = [{workload: "get-name", verdict: "same"}]'
run tiperf report forged.json
is "a file's own verdicts are ignored" "$status" 1
run tiperf report clean.json clean.json --markdown -
contains "a file given twice counts once" "$out" ": 2 same"
run tiperf report clean.json --commit "$(printf 'c%.0s' {1..40})" --markdown -
is "a result of another commit fails" "$status" 3
lacks "and is not shown" "$out" get-time
saved shard.json 'clean | .shard = 1 | .shards = 2'
run tiperf report shard.json --markdown -
is "a missing shard fails" "$status" 3
contains "and is named" "$out" '| `shard 2/2` | Not measured |'
saved shard2.json '{comparisons: []}'
run tiperf report shard.json shard2.json --expect 2
is "a shard that got no workload does not" "$status" 0
run tiperf report --expect 1
is "no result at all fails" "$status" 3

echo earlier | tee summary >plain.md
GITHUB_STEP_SUMMARY=summary run tiperf report clean.json --markdown summary
is "the job summary is appended to" "$(head -n 3 summary | cut -c 1-3 | xargs)" "ear ###"
run tiperf report clean.json --markdown plain.md
is "and another file replaced" "$(head -c 3 plain.md)" "###"

# fits DESCRIPTION OPERAND...
fits() {
    run tiperf report --markdown big.md "${@:2}"
    out=$(<big.md)
    check "$1 fit a comment, and fill it" test "$(wc -c <big.md)" -le 65024 -a "$(wc -c <big.md)" -gt 60000
    is "$1 leave no fold open" "$(grep -c '^<details>' big.md)" "$(grep -c '^</details>' big.md)"
}
saved big.json 'run(8; "default"; [(range(400) | steady("s\(.)" + "é" * 90)), (range(20) | slower("r\(.)"), noisy("n\(.)"))])'
fits "many unchanged rows" big.json
is "all the others stay" "$(grep -cE '\| (regressed|inconclusive)' big.md)" 40
is "and the cut is counted" "$(tail -n 1 big.md)" \
    "Left out to fit a comment: $((400 - $(grep -c '| same |' big.md))) of the rows that stayed the same. The verdict counts them all."
saved big.json 'run(8; "default"; [(range(400) | slower("r\(.)" + "|" * 150)), steady("s"), steeper("worst"; "find")])'
fits "many regressions" big.json
check "the worst comes first" grep -q 'most of all in `worst`' big.md
contains "its culprit stays" "$out" '- `find`'
contains "and so does the command" "$out" "--only worst"
lacks "what is unchanged goes first" "$out" "| same |"
saved long.json 'unbuilt | .error = ("x" * 80 + "\n") * 100'
fits "many failed builds" long.json{,,,,,,,,,}{,,,}
is "each is still stated" "$(grep -c '^\*\*Not measured' big.md)" 40

saved one.json 'clean | .subjects |= .[:1] | .workloads = []'
echo '{"error": 5}' >wrong.json
echo '<html>' >page.json
refuses "no file" 2 "compare --json" tiperf report
refuses "a missing file" 2 "cannot read gone.json" tiperf report gone.json
refuses "another kind of file" 2 "page.json: not JSON" tiperf report clean.json page.json
refuses "an error that is no text" 2 "wrong.json: " tiperf report wrong.json
refuses "a run of one subject" 2 "one subject" tiperf report one.json
refuses "a short commit" 2 "full id" tiperf report clean.json --commit bbbbbbb
refuses "two outputs in one place" 2 "its own file" tiperf report clean.json --tap - --markdown -
refuses "an output over an operand" 2 "its own file" tiperf report clean.json --markdown ./clean.json
refuses "a folder that is missing" 2 "cannot write --junit" tiperf report clean.json --junit gone/x.xml
refuses "a full disk" 3 "cannot write --tap" tiperf report clean.json --tap /dev/full --junit after.xml
check "costs no other output" test -s after.xml

done_testing
