# shellcheck shell=bash
# What the tests of reports share.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "${BASH_SOURCE[0]}")/../lib/runner.sh"
cd "$scratch" || exit
unset "${!GITHUB_@}" BUILD_URL

# saved FILE EXPRESSION: writes a result that runs.jq makes.
saved() { jq -cn -L "$root/tests/report" "include \"runs\"; $2" >"$1"; }

for name in clean regressed incomplete undecided unbuilt; do saved "$name.json" "$name"; done
