# shellcheck shell=bash
# What the linters' scripts share.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/tap.sh"
cd "$root" || exit

sources() { find agents core net packaging runner server tests -name node_modules -prune -o -name "$1" -print; }

# each COMMAND...: runs it on the files that standard input names, on every core. One file at a
# time, since clang-tidy may miss va_start in any file but its first.
each() { xargs -P "$(nproc)" -n 1 "$@"; }
