#!/usr/bin/env bash
# Each kind of fault once, while runners post. tests/bench/faults is the long form.
# shellcheck source=tests/faults/lib.sh
. "$(dirname "$0")/lib.sh"

run storm 10 1
is "the storm passes" "$status" 0
holds "every run is stored once and whole, and none was ever lost" "$out" '.problems == [] and .stored == .made and .made > 10'
holds "every kind of fault struck" "$out" '.faults | length == 10'
holds "a reply was lost, and its run posted again" "$out" '.replies["200"] > 0'
holds "the database failed posts" "$out" '.replies["503"] > 0'
done_testing
