#!/bin/bash
# From a clone of a git URL to an installation, which is moved, and works once the clone is gone.
# shellcheck source=tests/package/lib.sh
. "$(dirname "$0")/lib.sh"

# A repository of the working tree, so that what is not yet committed is tested too.
git init -q --bare origin.git
origin=(git --git-dir origin.git --work-tree "$root" -c user.name=test -c user.email=test@localhost)
"${origin[@]}" add --all && "${origin[@]}" commit -qm "The working tree"
git clone -q "file://$scratch/origin.git" clone

# Without optimisation it builds in half the time, and npm has its packages from the first build.
check "the clone configures" cmake -S clone -B clone/build -DCMAKE_BUILD_TYPE=Debug -DCMAKE_C_FLAGS_DEBUG=-g1
check "and builds" env npm_config_offline=true cmake --build clone/build --parallel "$(nproc)"

prefix="/opt/tools 1"
check "it installs below DESTDIR" env DESTDIR="$scratch/staged" cmake --install clone/build --prefix "$prefix"
is "all of it in the prefix" "$(find staged -type f -not -path "staged$prefix/*")" ""
check "nothing names the clone, its build or DESTDIR" mentions_none staged "$scratch"
is "the units start the programs in the prefix" \
    "$(grep -ho '^ExecStart=".*"' "staged$prefix"/lib/systemd/system/* | sort -u | xargs)" \
    "ExecStart=$prefix/bin/tiperf ExecStart=$prefix/bin/tiperf-server"

rm -rf clone
mv "staged$prefix" "moved here"
ln -s "$scratch/moved here/bin/tiperf" link
main_job "$scratch/moved here/bin/tiperf-server" "$scratch/link"
"${as_user[@]}" "$scratch/link" reproduce get-phase kit >/dev/null
check "a reproducer can be written" test -x home/kit/run.sh

done_testing
