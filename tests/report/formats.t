#!/bin/bash
# TAP and JUnit XML, hostile text in every format, and compare's own reports.
# shellcheck source=tests/report/lib.sh
. "$(dirname "$0")/lib.sh"

xpath() { xmllint --xpath "$1" out.xml; }

# agrees NAME OPTION...: prove and the XML fail exactly when tiperf does.
agrees() {
    run tiperf report "$1.json" --tap out.tap --junit out.xml "${@:2}"
    local bad=$((status != 0))
    run prove --exec cat out.tap
    is "$*: prove agrees with the exit status" "$status" "$bad"
    lacks "$*: and can parse it" "$out" "Parse errors"
    is "$*: so does the XML" "$(xpath 'number(boolean(//testcase/failure | //testcase/error))')" "$bad"
}
saved doubtful.json 'run(6; "default"; [steady("a"), noisy("b")])'
for name in clean incomplete undecided unbuilt doubtful; do agrees "$name"; done
agrees doubtful --strict
agrees regressed
is "the suite's counts" "$(xpath 'concat(//@tests, " ", //@failures, " ", //@errors, " ", //@skipped)')" "9 5 0 1"
is "a regression's message" "$(xpath 'string(//testcase[contains(@classname, "get-name")]/failure/@message)' | sed 's/(.*)/(...)/')" \
    "regressed +20.0% (...), from 50.0 ns to 60.0 ns"
contains "an inconclusive row is skipped, not passed" "$(<out.tap)" "raw-monitor time at size 100 # SKIP inconclusive"

saved template.json '
    def hostile: .machine = "NAME" | .subjects[] |= (.name = "NAME" | .source = "sTEXT" | .jdk = "TEXT" |
        .agent = "TEXT" | .build_command = "make TEXT" | .arguments = ["-TEXT"] | .revision.summary = "TEXT");
    [(run(1; "a NAME"; [(steeper("NAME"; "TEXTf") | .axis = "NAME"), steady("NAME"), noisy("NAME"),
                        ending("NAME"; "failed"; "TEXT")]) | hostile),
     (run(2; "b NAME"; [steady("NAME") | .unit = "NAME"]) | hostile | .subjects[].revision.commit = "NAME"),
     {configuration: "c NAME", error: "NAME\nTEXT\nTEXT"}]'
GITHUB_REPOSITORY=octo/agent check "hostile text stays text" node "$root/tests/report/hostile.mjs" template.json 40

run tiperf compare "$jdk" "$jdk" "${exact[@]}" --head-arg "$slowdown" --label 'JDK 17' \
    --json real.json --markdown - --tap out.tap --junit out.xml
comment=$out
is "compare finds a planted regression" "$status ${out%%:*}" "1 ### 🔴 Regression"
contains "its text moves to standard error" "$err" "regressed"
contains "its TAP has the label" "$(<out.tap)" "not ok 1 - JDK 17: get-method-declaring-class"
is "its XML too" "$(xpath 'string(//testcase[failure]/@classname)')" "tiperf.JDK 17.get-method-declaring-class"
run tiperf report real.json --markdown -
is "report writes the same comment from the saved result" "$out" "$comment"
run bash -c "$(grep '^tiperf compare' <<<"$comment" | sed 's/ --explain$//')"
is "the comment's command finds the regression again" "$status" 1

done_testing
