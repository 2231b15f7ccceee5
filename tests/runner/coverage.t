#!/bin/bash
# The functions that workloads claim, against jvmti.h and docs/coverage-functions.md.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"

page=$root/docs/coverage-functions.md
list=$(tiperf list --json -)

# table_of HEADING: the functions in that section's table whose row has a second column.
table_of() { sed -n "/^## $1/,/^## /s/^| \`\([A-Za-z]*\)\` | [^ ].*/\1/p" "$page" | sort; }
only_in_first() { comm -23 <(sort -u <<<"$1") <(sort -u <<<"$2") | xargs; }

declared=$(function_slots "$jdk" | cut -d' ' -f1)
claimed=$(jq -r '[.workloads[].functions[]] | unique[]' <<<"$list")
left_out=$(table_of "Left out")
real=$declared$'\n'$(table_of "Newer than JDK 17")

check "jvmti.h was understood" test "$(wc -l <<<"$declared")" -ge 148
is "every claimed name is a function" "$(only_in_first "$claimed" "$real")" ""
is "every name left out is a function" "$(only_in_first "$left_out" "$real")" ""
is "every function is covered, or left out for a reason" \
    "$(only_in_first "$real" "$claimed"$'\n'"$left_out")" ""
is "no function is both" "$(only_in_first "$left_out" "$claimed")" "$(xargs <<<"$left_out")"
contains "the page has the count" "$(<"$page")" "cover $(wc -l <<<"$claimed") of"

# A function that reports success and does nothing must not pass for a fast one.
for pair in IsInterface:is-interface SetTag:set-tag SetLocalLong:set-local-long \
    ResumeThread:suspend-thread RetransformClasses:retransform-classes PopFrame:pop-frame; do
    run tiperf run "$jdk" --only "${pair#*:}" --metric time --forks 1 --json - \
        --arg "$(planted "${pair%:*}" skip)"
    holds "${pair#*:} fails when ${pair%:*} does nothing" "$out" '.costs[0].outcome == "failed"'
done

done_testing
