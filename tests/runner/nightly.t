#!/bin/bash
# Nights of `track` with no JDK: the anchor, silence, check-ins, failures and overlaps.
# shellcheck source=tests/lib/nightly.sh
. "$(dirname "$0")/../lib/nightly.sh"
start_server
make_agents 1 20
new_history agent <<END
0 1
1 1 0
2 20 1
3 20 2 0
4 broken 3
5 20 4
END
write_config <<END
[agent]
source = git:agent#trunk
END
export TIPERF_CACHE_SIZE=1K

move_trunk 0
night
is "the first night is silent, and posts its commit alone" "$status:$out$err:$runs" "0::track 0"
move_trunk 1
night
is "on the second, one run serves as the anchor's too" "$status:$out$err:$runs" "0::track 0* 1"
night
is "with no new commit nothing is measured" "$status:$out$err:$runs" "0::"
night --verbose
contains "--verbose says so" "$err" "Nothing is new"
contains "as does a terminal" "$(script -qec 'tiperf track' /dev/null)" "Nothing is new"

move_trunk 2
night
is "a regression sets the status" "$status:$err:$runs" "1::track 1 2, anchor 0* 2"
is "and prints one report" "$(grep -c '^agent, branch trunk' <<<"$out")" 1
contains "which names the function" "$out" spin
contains "and links to the alert" "$out" "$TIPERF_SERVER/alert?project=agent&id=1"
move_trunk 3
night
is "the anchor's verdict is no news" "$status:$out$err:$runs" "0::track 2 3, anchor 0* 3"
holds "and is not profiled" "$(<night.json)" '.runs[1].workloads[0].profile == null'
holds "a merge is marked" "$(<night.json)" '[.runs[0].subjects[].revision.merge == true] == [false, true]'
is "a full cache keeps the anchor and the last build" "$(sort builds | uniq -d)" ""

# As if the history had raised the alert, after the night's posts.
psql -XAtq -h "$scratch/db/postgres" -U tiperf postgres \
    -c 'DELETE FROM run_alerts; UPDATE alerts SET opened = now()'
night
contains "an alert that no receipt named is told at the next check-in" "$out" "alert?project=agent&id=1"
night
is "once" "$status:$out$err" 0:

write_config <<END
[agent]
source = git:agent#trunk
anchor = none
[pinned]
source = git:agent#trunk
anchor = c2
END
move_trunk 4
night --watch agent
is "a build that fails is status 3" "$status:$out:$runs" "3::"
contains "and is reported" "$err" "tiperf: agent: the build of $(id_of 4 | cut -c 1-12)"

move_trunk 5
touch hold-20
tiperf track --json first.json >first.out 2>&1 &
first=$!
stop_at_exit $first
eventually grep -q "$(id_of 5)" builds
night
is "a night that overlaps the last ends at once" "$status:$out$err:$runs" "0::"
rm hold-20
wait $first
is "which goes on in silence" "$?:$(<first.out)" 0:
holds "with no anchor, and with a named one as the first base" "$(<first.json)" "
    [.runs[] | [.project, (.subjects[0] | .revision.commit, .anchor == true)]] ==
    [[\"agent\", \"$(id_of 3)\", false], [\"pinned\", \"$(id_of 2)\", true]]"

mkdir one two three
for release in one two; do cat agent-1.so - <<<$release >$release/libagent.so; done
write_config <<END
[lost]
source = git:nowhere#trunk
every = 1 second
[releases]
source = one
source = two
END
night
is "a watch that fails does not stop the next" "$status:$runs" "2:track one, track one* two"
contains "and is named" "$err" "tiperf: lost: there is no repository"
is_missed() { api 'alerts?project=lost' | jq -e '.alerts[] | select(.kind == "missed")' >/dev/null; }
check "its check-in leads to an alert" eventually is_missed

cp agent-20.so three/libagent.so
echo "source = three" >>"$TIPERF_CONFIG"
stop_server
night --watch releases
is "without the server, a new release is still measured" "$out:$runs" ":track two three, anchor one* three"
is "and one line says that it waits" "$(grep -c 'not posted, but kept' <<<"$err"):$(wc -l <<<"$err")" 1:1
start_server
night --watch releases
is "the next night measures nothing" "$err:$runs" :
contains "but brings the news" "$out" "/alert?project=releases&id="

done_testing
