#!/bin/bash
# tiperf changes: from a CSV history to a table, JSON and an exit status.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
cd "$scratch" || exit

# rows SERIES BEFORE AFTER [MORE CELLS]: 40 revisions with a ripple, named against the alphabet.
# The first at the level AFTER is r79.
rows() {
    awk -v name="$1" -v before="$2" -v after="$3" -v more="${4:+,$4}" 'BEGIN {
        for (i = 0; i < 40; i++)
            printf "%s,r%d,%.4f%s\n", name, 99 - i, (i < 20 ? before : after) * (1 + sin(i * i) / 500), more
    }'
}
header=series,revision,value,unit,direction

{ echo $header && rows slower 100 130 ns && rows flat 5 5 && rows faster 80 40; } >history.csv
run tiperf changes history.csv --json changes.json
is "a regression exits with 1" "$status" 1
check "the table has the levels and the change" \
    grep -Eq '^r79 +slower +(99|100)[.0-9]* ns +1(29|30)[.0-9]* ns +\+(29|30)\..% +regressed$' <<<"$out"
contains "the headline counts" "$out" "Regression: 1 regressed, 1 improved in 3 series over 40 revisions"
holds "JSON names the first revision at the new level" "$(<changes.json)" '
    .changes | map([.series, .base_revision, .revision, .verdict, (.ratio * 10 | round)])
    == [["slower", "r80", "r79", "regressed", 13], ["faster", "r80", "r79", "improved", 5]]'

same_changes() {
    run tiperf changes - --json - "${@:2}"
    is "$1" "$(jq -c '.changes | sort' <<<"$out")" "$(jq -c '.changes | sort' changes.json)"
}
same_changes "- is standard input" <history.csv
same_changes "rows may be grouped by revision" < <(echo $header && tail -n +2 history.csv | sort -srt, -k2,2)
same_changes "or newest first" --newest-first < <(echo $header && tac history.csv)
same_changes "repeats make one point" < <(cat history.csv history.csv && echo slower,r90,9000)
same_changes "a German spreadsheet's file reads the same" < <(sed 's/,/;/g; s/\./,/; s/$/\r/' history.csv)

run tiperf changes history.csv --threshold 50%
is "a step below the threshold is no regression" "$status" 0
lacks "and is not listed" "$out" slower

verdict() { tiperf changes - --json - "$@" 2>/dev/null | jq -r '.changes[].verdict'; }
is "a rate that drops has regressed" "$(verdict < <(echo $header && rows a 80 40 ops/s))" regressed
is "the direction overrules the unit" "$(verdict < <(echo $header && rows a 80 40 MB/s,lower))" improved
is "an option gives the direction" "$(verdict --higher-is-better 's*' < <(echo $header && rows score 80 40))" regressed

run tiperf changes - --json - < <(sed -E 's/^(slower,r79),.*/\1,NaN/; s/^(slower,r78),.*/\1,0/' history.csv)
holds "gaps and zeros widen the range" "$out" '
    (.changes[] | select(.series == "slower") | [.base_revision, .revision]) == ["r80", "r77"]
    and .gaps == 1 and .not_positive == 1'
contains "what is left out is said" "$err" "has no ratio: 1, the first in slower"

run tiperf changes <(head -n 4 history.csv)
is "with too few points nothing is decided" "$status" 3
contains "and the report says so" "$out" "Series too short to judge: 1"

run tiperf changes <(cat history.csv && printf 'late,%s,1\n' r60 r61)
contains "series that disagree on the order get a warning" "$err" "disagree on the order of revisions near r61"

printf 'series;revision;value\na;1;1.234\n' >doubtful.csv
refuses "a doubtful number" 2 'doubtful.csv: line 2: the value "1.234" may have' tiperf changes doubtful.csv
contains "a doubtful number: cure" "$err" "--decimal point"
run tiperf changes doubtful.csv --decimal comma
is "the cure works" "$status: $err" "3: "
refuses "a threshold without a unit" 2 "write it as 10% or 2x" tiperf changes history.csv --threshold 5
refuses "a glob that matches nothing" 2 "no series matches" tiperf changes history.csv --higher-is-better x
refuses "a missing file" 2 "cannot read nothing.csv: No such file" tiperf changes nothing.csv
refuses "a folder" 2 "Is a directory" tiperf changes .
truncate -s 257M large.csv
refuses "a file past the limit" 2 "larger than 256 MiB" tiperf changes large.csv

done_testing
