# shellcheck shell=bash disable=SC2034
# A watched agent, whose builds cost nothing. Its commits are made as bisect.sh describes.
# shellcheck source=tests/lib/bisect.sh
. "$(dirname "${BASH_SOURCE[0]}")/bisect.sh"
# shellcheck source=tests/lib/server.sh
. "$root/tests/lib/server.sh"

export TIPERF_CONFIG=$scratch/tiperf.ini

# write_config: the file gets defaults for that agent, and then standard input.
write_config() {
    cat - /dev/fd/3 3<&0 >"$TIPERF_CONFIG" <<END
[defaults]
machine = test
build = ${agent[1]}
jdk = $jdk
agent = ${agent[5]}
only = ${exact[1]}
metric = ${exact[3]}
END
}

# straight_history NAME LEVEL...: the commits c0, c1 and so on.
straight_history() {
    local name=$1 number=0 level
    shift
    new_history "$name" < <(for level; do
        echo "$number $level $([ $number = 0 ] || echo $((number - 1)))"
        number=$((number + 1))
    done)
    move_trunk 0
}

move_trunk() { git -C "$repository" update-ref refs/heads/trunk "c$1"; }

# night [OPTION...]: sets $runs to "PURPOSE BASE HEAD, ...". A commit is its number, and a * marks
# the anchor.
night() {
    : >night.json
    run tiperf track --json night.json "$@"
    runs=$(jq -r 'def name: (.revision | if .commit then .summary | split(" ")[1] else .name end) +
                            (if .anchor then "*" else "" end);
        [.runs[] | [.purpose // "track", (.subjects[] | name)] | join(" ")] | join(", ")' night.json)
}

# posted PROJECT FIELD: that field of each revision on the trunk, oldest first.
posted() {
    api "revisions?project=$1&branch=trunk&machine=test&configuration=default" |
        jq -r "[.revisions[].subject.revision | $2] | reverse | join(\" \")"
}
