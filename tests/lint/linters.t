#!/bin/bash
# The formatters, linters and the type checker, and what each layer may include.
# shellcheck source=tests/lint/lib.sh
. "$(dirname "$0")/lib.sh"

# Every shell script, wherever it lies.
scripts() {
    grep -rIlE '^#! ?(/usr)?/bin/(env )?(ba)?sh|^# shellcheck shell' --exclude='*.md' \
        --exclude-dir={.git,node_modules,build,'build-*'} .
}

check "clang-format" each clang-format --dry-run --Werror < <(sources '*.[ch]')
check "shellcheck" each shellcheck --external-sources < <(scripts)
check "Biome" npm run --silent lint
check "tsc" npm run --silent typecheck

# includes_none FOLDER PATTERN
includes_none() { ! grep -rnE "^#include [<\"]($2)" "$1"; }
check "core includes no runner, server, network or database" \
    includes_none core 'runner/|server/|net/|agents/|curl|git2|libpq|microhttpd'
check "net includes no runner or server" includes_none net 'runner/|server/|agents/|git2|libpq|microhttpd'
check "the runner includes nothing of the server" includes_none runner 'server/|agents/|libpq|microhttpd'
check "the server includes nothing of the runner" includes_none server 'runner/|agents/|git2'
check "the agent includes libc and JVMTI alone" includes_none agents 'core/|net/|runner/|server/|glib|jansson'

done_testing
