#!/usr/bin/env bash
# conda:VERSION, with a stand-in client.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/lib/jdks.sh
. "$root/tests/lib/jdks.sh"
cd "$scratch" || exit

export CHANNEL=$scratch/channel
unset MAMBA_EXE CONDA_EXE
wrapper_jdk channel/jdk one
printf '%s\n' 8.0.412 21.0.0 21.0.9 21.0.10 >channel/versions
mkdir clients
ln -s "$root/tests/lib/conda_client.sh" clients/micromamba
without_client=(env PATH="$scratch/none" "$(command -v jdk_get)")
PATH=$scratch/clients:$PATH

run jdk_get conda:21.0.0
home=$(field home)
is "the source pins the build" "$(field source) $(field revision.name)" "conda:21.0.0=h1_0 21.0.0"
is "the client installs that version alone, from conda-forge alone" "$(<channel/calls)" \
    "create -y -p ${home%/lib/jvm} -c conda-forge --override-channels --no-deps openjdk==21.0.0"
for operand in conda:21.0.0 conda:21.0.0=h1_0; do
    run "${without_client[@]}" "$operand"
    is "a cached $operand needs no client" "$(field home)" "$home"
done

run jdk_get conda:21
is "a feature number is its newest version" "$(field source)" conda:21.0.10=h1_0
echo 21.0.11 >>channel/versions
run jdk_get conda:21
is "also after a new release" "$(field revision.name)" 21.0.11

refuses "no client" 2 "needs micromamba, mamba or conda" "${without_client[@]}" conda:21.0.9
refuses "an unknown version" 2 "not a version that conda-forge has" jdk_get conda:21.0.99
refuses "an unknown feature" 2 "not a version that conda-forge has" jdk_get conda:99
refuses "no version" 2 "names no version" jdk_get --check "conda:21 python"
touch channel/offline
refuses "an unreachable channel" 3 "Could not connect" jdk_get conda:21.0.9
rm channel/offline

touch channel/hold
jdk_get conda:8.0.412 >/dev/null 2>&1 &
eventually grep -q 8.0.412 channel/calls
kill_and_wait $!
rm channel/hold
run jdk_get conda:8.0.412
is "a killed installation is done again" "$status $(grep -c 8.0.412 channel/calls)" "0 2"
is "and leaves nothing" "$(unfinished_entries)" 0

done_testing
