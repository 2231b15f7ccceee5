#!/bin/bash
# The formatters, linters and the type checker.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
cd "$root" || exit

sources() { find agents core net runner server tests -name node_modules -prune -o -name "$1" -print; }
scripts() { grep -rlE '^#!/bin/(ba)?sh|^# shellcheck shell' --exclude-dir=node_modules .ci ci runner tests; }
each() { xargs -P "$(nproc)" -n 8 "$@"; }

check "clang-format" each clang-format --dry-run --Werror < <(sources '*.[ch]')
tidy() { each clang-tidy --quiet -p "$build" 2>/dev/null; }
check "clang-tidy" tidy < <(sources '*.c')
check "shellcheck" each shellcheck --external-sources < <(scripts)
check "Biome" npm run --silent lint
check "tsc" npm run --silent typecheck

# includes_none FOLDER PATTERN
includes_none() { ! grep -rnE "^#include [<\"]($2)" "$1"; }
check "core includes no runner, server, network or database" \
    includes_none core 'runner/|server/|net/|agents/|curl|git2|libpq|microhttpd'
check "net includes no runner or server" includes_none net 'runner/|server/|agents/|git2|libpq'
check "the runner includes nothing of the server" includes_none runner 'server/|agents/|libpq|microhttpd'
check "the server includes nothing of the runner" includes_none server 'runner/|agents/|git2'
check "the agent includes libc and JVMTI alone" includes_none agents 'core/|net/|runner/|server/|glib|jansson'

done_testing
