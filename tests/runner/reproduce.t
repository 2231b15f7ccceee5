#!/bin/bash
# A reproducer builds and runs without tiperf, and shows the same slowdown.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"
cd "$scratch" || exit

costs() { grep -oP '[\d.]+(?= ns an operation)' <<<"$out"; }

run tiperf reproduce get-method-declaring-class written
is "it is written" "$status" 0
mv written "moved, isn't it"
folder="$scratch/moved, isn't it"
check "it holds no path of this installation" test -z "$(grep -rlF "$build" "$folder")"
check "nor other workloads' classes" test -z "$(find "$folder" -name VirtualThreadStart.java)"

run "$folder/run.sh" "$jdk"
is "it prints a figure for each size" "$(grep -oP '^size +\K\d+' <<<"$out")" \
    "$(tiperf list --only get-method-declaring-class --json - | jq '.workloads[0].sizes[]')"
usual=$(costs | head -n 1)
SIZES=2000 run "$folder/run.sh" "$jdk" "$(planted GetMethodDeclaringClass spin 5000)"
holds "a planted slowdown shows" "$(costs)" ". > 5 * $usual"
SIZES=2000 run "$folder/run.sh" "$jdk" "$(planted GetMethodDeclaringClass error)"
is "a workload that fails is no figure" "$status $(costs)" "1 "
contains "and says why" "$err" JVMTI_ERROR_INTERNAL
if old=$(released_jdk 8.0.472); then
    SIZES=2000 run "$folder/run.sh" "$old"
    holds "JDK 8 can build and run it" "$(costs)" '. > 0'
else
    skip "JDK 8.0.472 is missing"
fi

write_example_workloads
tiperf reproduce object-hash own --workloads mine >/dev/null
run own/run.sh "$jdk"
holds "a user's workload runs, with its C" "$(costs)" '. > 0'

refuses "a folder with files" 2 "not an empty folder" tiperf reproduce get-class-methods own
refuses "a file" 2 "not an empty folder" tiperf reproduce get-class-methods own/run.sh
refuses "an unknown workload" 2 "there is no workload" tiperf reproduce nothing new
refuses "the script without a JDK" 2 "usage" own/run.sh

done_testing
