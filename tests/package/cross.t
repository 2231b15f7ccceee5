#!/bin/bash
# The agent compiles for aarch64, with warnings as errors.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"

check "it configures" cmake -S "$root" -B "$scratch/build" -DTIPERF_AGENT_ONLY=ON -DTIPERF_WERROR=ON \
    -DCMAKE_SYSTEM_NAME=Linux -DCMAKE_SYSTEM_PROCESSOR=aarch64 -DCMAKE_C_COMPILER=aarch64-linux-gnu-gcc \
    -DCMAKE_MODULE_LINKER_FLAGS=-Wl,--no-undefined
check "and links, with nothing undefined" cmake --build "$scratch/build" --parallel "$(nproc)"
run readelf --file-header --dyn-syms "$scratch/build/lib/tiperf/libtiperf-agent.so"
contains "it is for that processor" "$out" AArch64
contains "and a JVM can load it" "$out" Agent_OnLoad

done_testing
