# shellcheck shell=bash disable=SC2154
# Turns tests/schedule into the list of tests and the rules by which prove runs them.

# marked WORD SCRIPT: whether tests/schedule has that word on the script's line.
marked() { grep -qE "^${2#tests/} .*\<$1\>" tests/schedule; }

# Every script: those that tests/schedule lists, in its order, and then the others.
ordered_scripts() {
    { sed -nE 's|^([^# ]+).*|tests/\1|p' tests/schedule && printf '%s\n' tests/*/*.t; } | awk '!seen[$0]++'
}

# sanitized SCRIPT: prints the name of a script that runs it against the sanitized build.
sanitized() {
    local wrapper=build-sanitize/suite/${1#tests/}
    mkdir -p "$(dirname "$wrapper")"
    printf '#!/bin/bash\nTIPERF_BUILD=%q exec %q\n' "$root/build-sanitize" "$root/$1" >"$wrapper"
    chmod +x "$wrapper"
    echo "$wrapper"
}

all_tests() {
    local script
    for script in $(ordered_scripts); do
        echo "$script"
        [[ $script =~ ^tests/(known|lint|package|web)/ ]] || marked once "$script" || sanitized "$script"
    done
    printf '%s\n' {build,build-sanitize}/tests/*_test
}

# In TAP::Harness's YAML: the scripts that run alone, one by one, and then the rest side by side.
prove_rules() {
    local script
    echo "seq:"
    for script in tests/*/*.t; do
        if marked alone "$script"; then echo "  - seq: '**${script#tests}'"; fi
    done
    echo "  - par: '**'"
}
