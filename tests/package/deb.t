#!/bin/bash
# The Debian packages, unpacked. tests/bench/bare-debian installs and removes them for real.
# shellcheck source=tests/package/lib.sh
. "$(dirname "$0")/lib.sh"

run "$root/packaging/deb" "$build" debs
is "two packages are made, without complaint" "$status $(wc -l <<<"$out") $err" "0 2 "
check "lintian has no error or warning" lintian --fail-on error,warning debs/*.deb

needs() { dpkg-deb --field debs/"$1"_*.deb Depends; }
contains "the runner needs its libraries" "$(needs tiperf)" libgit2
contains "and certificates" "$(needs tiperf)" ca-certificates
lacks "but no database" "$(needs tiperf)" libpq
contains "the server needs PostgreSQL" "$(needs tiperf-server)" postgresql

for package in debs/*.deb; do dpkg-deb -x "$package" system; done
check "nothing names the checkout or the build" mentions_none system "$root" "$build"
is "the units, each once" "$(find system -name '*.service' -o -name '*.timer' | sort | xargs)" \
    "$(echo system/lib/systemd/system/tiperf-{server.service,track.service,track.timer,work.service})"
is "they start the packages' programs" \
    "$(grep -rho '^ExecStart=[^ ]*' system/lib | sort -u | xargs)" \
    "ExecStart=/usr/bin/tiperf ExecStart=/usr/bin/tiperf-server"
check "the example configuration is there" cmp "$root/ci/recipes/tiperf.ini" system/usr/share/doc/tiperf/examples/tiperf.ini
is "man finds a command's page" "$(man -M system/usr/share/man -w tiperf track)" \
    "$scratch/system/usr/share/man/man1/tiperf-track.1.gz"
check "bash can find the completion" ls system/usr/share/bash-completion/completions/tiperf{,-server}

main_job "$scratch/system/usr/bin/tiperf-server" "$scratch/system/usr/bin/tiperf"

done_testing
