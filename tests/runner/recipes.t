#!/bin/bash
# The systemd units and the workflow in ci/recipes, by their own checkers.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
cd "$scratch" || exit
recipes=$root/ci/recipes

if command -v systemd-analyze >/dev/null; then
    for unit in "$recipes"/*.{service,timer}; do
        sed "s|/usr/local/bin|$build/bin|" "$unit" >"${unit##*/}"
    done
    run systemd-analyze verify ./*.service ./*.timer
    is "systemd has no complaint" "$status:$(grep tiperf <<<"$out$err")" 0:
else
    skip "systemd-analyze is missing"
fi

if command -v actionlint >/dev/null; then
    check "actionlint has none" actionlint "$recipes/github-actions.yml"
else
    skip "actionlint is missing"
fi

help=$(tiperf track --help)
while read -r option; do
    contains "track takes $option" "$help" "  $option"
done < <(grep -rho 'tiperf track .*' "$recipes" | grep -o -- '--[a-z-]*' | sort -u)

done_testing
