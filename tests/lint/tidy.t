#!/bin/bash
# clang-tidy, which takes longer than all other linters together.
# shellcheck source=tests/lint/lib.sh
. "$(dirname "$0")/lib.sh"

tidy() { each clang-tidy --quiet -p "$build" 2>/dev/null; }
check "clang-tidy" tidy < <(sources '*.c')

done_testing
