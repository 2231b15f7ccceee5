#!/bin/bash
# --shard: the split, each shard's own history, and one tip for all.
# shellcheck source=tests/lib/nightly.sh
. "$(dirname "$0")/../lib/nightly.sh"
start_server
make_agents 1
straight_history agent 1 1 1
write_config <<END
[agent]
source = git:agent#trunk
only = get-method-declaring-class, get-method-name
END

tips=$(TIPERF_TOKEN='' tiperf track --print-tips)
is "--print-tips needs no token, and builds nothing" "$tips:$(ls builds 2>/dev/null)" "agent=$(id_of 0):"
measured=()
for shard in 1 2; do
    night --shard $shard/3 --tips "$tips"
    is "shard $shard measures the pinned tip" "$status:$out$err:$runs" "0::track 0"
    holds "and says which it is" "$(<night.json)" ".runs[0] | [.shard, .shards] == [$shard, 3]"
    measured+=("$(jq -r '.runs[0].workloads[].name' night.json)")
    move_trunk $shard
done
is "together they measure each workload once" "${measured[*]}" "get-method-declaring-class get-method-name"
night --shard 3/3
is "a shard with nothing to do is fine" "$status:$out$err:$runs" 0::
night --shard 2/3 --tips "$tips"
is "a shard knows its own post" "$status:$runs" 0:
holds "the server shows one run" "$(api 'runs?project=agent')" '.runs | length == 1'

run tiperf compare "$jdk" "$jdk" "${exact[@]}" --shard 1/2 --json -
holds "compare takes a shard" "$out" '.shards == 2 and (.comparisons | length) == 1'
run tiperf run "$jdk" "${exact[@]}" --shard 2/2
is "and run an empty one" "$status:$err" "0:Shard 2 of 2 has no workload"
refuses "shard 0" 2 "I from 1 to N" tiperf track --shard 0/2
refuses "a tip that is no commit" 2 "does not give the revision" tiperf track --tips agent=trunk
refuses "other text as tips" 2 "as --print-tips prints it" tiperf track --tips "$(id_of 0)"

export CHANNEL=$scratch/channel MAMBA_EXE=$root/tests/lib/conda_client.sh
mkdir -p channel/jdk/bin
printf '#!/bin/sh\nexec %s "$@"\n' "$jdk/bin/java" >channel/jdk/bin/java
chmod +x channel/jdk/bin/java
printf '%s\n' 21.0.0 21.0.9 >channel/versions
write_config <<END
[vendor]
source = conda:21.0.0 conda:21
build =
jdk =
agent =
END
tips=$(tiperf track --print-tips --quiet)
echo 21.0.10 >>channel/versions
night --tips "$tips"
is "a vendor's version is pinned too" "$status:$runs" "0:track 21.0.0, track 21.0.0* 21.0.9"
night
contains "and the next release is found" "$runs" " 21.0.10"
night
is "once" "$status:$out$err:$runs" 0::

done_testing
