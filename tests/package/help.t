#!/bin/bash
# The man pages and the completion that the build makes from --help.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
cd "$scratch" || exit
cmake --install "$build" --prefix "$scratch/usr" >/dev/null
export LC_ALL=C.UTF-8 MANWIDTH=400

options() { grep -oE '^ +(-., )?--[^ ]+' | tr -d ' '; }
for page in usr/share/man/man1/*; do
    run man --warnings -l "$page"
    read -ra command < <(grep -A1 ^SYNOPSIS <<<"$out" | grep -oE 'tiperf[a-z -]*')
    is "the page of ${command[*]} has no warning, and its options" \
        "$status $err $(options <<<"$out")" "0  $("${command[@]}" --help | options)"
done
is "each command has a page" "$(find usr/share/man -name '*.1' | wc -l)" \
    "$((2 + $({ tiperf --help && tiperf-server --help; } | grep -c '^  [a-z]')))"
contains "whatis can read the summary" "$(lexgrog usr/share/man/man1/tiperf-list.1)" "tiperf-list - show the workloads"
contains "the first page has the exit statuses" "$(man -l usr/share/man/man1/tiperf.1)" "Exit status: 0"

mkdir -p files/jdk-21
touch files/results.json
# What is typed before a Tab, and the line after it.
cases=(
    "tiperf tra" "tiperf track"
    "tiperf --v" "tiperf --version"
    "tiperf compare a b --expl" "tiperf compare a b --explain"
    "tiperf list --expl" "tiperf list --expl"
    "tiperf compare jd" "tiperf compare jdk-21/"
    "tiperf compare conda:21 jd" "tiperf compare conda:21 jdk-21/"
    "tiperf run --json res" "tiperf run --json results.json"
    "tiperf run --json=res" "tiperf run --json=results.json"
    "tiperf run --forks res" "tiperf run --forks res"
    "tiperf run --only get-method-decl" "tiperf run --only get-method-declaring-class"
    "tiperf run --only=get-method-decl" "tiperf run --only=get-method-declaring-class"
    "tiperf reproduce get-pha" "tiperf reproduce get-phase"
    "tiperf reproduce get-phase jd" "tiperf reproduce get-phase jdk-21/"
    "tiperf-server tok" "tiperf-server token"
    "tiperf-server token cr" "tiperf-server token create"
    "tiperf-server token create a --ro" "tiperf-server token create a --role"
    "tiperf-server serve --data jd" "tiperf-server serve --data jdk-21/"
)
# In a real terminal. Ctrl-A puts an echo in front of the line, so that it is noted and not run.
{
    echo "cd files; for file in ../usr/share/bash-completion/completions/*; do . \$file; done"
    for ((i = 0; i < ${#cases[@]}; i += 2)); do printf '%s\t\001echo >>../lines \n' "${cases[i]}"; done
    echo exit
} | HISTFILE='' INPUTRC=/dev/null TERM=xterm script -qec 'bash --norc -i' /dev/null >/dev/null
mapfile -t lines <lines
for ((i = 0; i < ${#cases[@]}; i += 2)); do
    is "Tab after ${cases[i]}" "${lines[i / 2]-}" "${cases[i + 1]}"
done

done_testing
