#!/usr/bin/env bash
# OpenJDK trees without --build, on a stand-in tree; and the cache of builds.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/lib/jdks.sh
. "$root/tests/lib/jdks.sh"
cd "$scratch" || exit

# No boot JDK may come from the network.
export NOTES=$scratch CHANNEL=$scratch/channel MAMBA_EXE=$root/tests/lib/conda_client.sh
start_host
export TIPERF_TEMURIN_API=http://$host
wrapper_jdk channel/jdk boot
printf '%s\n' 7.0.161 98.0.1 >channel/versions
feature=$(jdk_get "$real_jdk" | jq .feature)

new_repository "$scratch/source"
url=git:$repository
mkdir -p source/{make/conf,common/autoconf}
cat >source/configure <<'END'
printf '[%s]' "$@" >>"$NOTES/configured" && echo >>"$NOTES/configured"
mkdir -p build/tiperf && touch build/tiperf/spec.gmk
END
cat >source/Makefile <<END
jdk-image: IMAGE = build/\$(CONF)/images/jdk
images: IMAGE = build/\$(CONF)/images/j2sdk-image
jdk-image images:
	echo \$@ \$(CONF_CHECK) \$\$(ls build/tiperf) >\$(NOTES)/made
	echo Linking the image; sleep \$\${PAUSE:-0}
	rm -rf \$(IMAGE) && mkdir -p \$(IMAGE)/bin \$(IMAGE)/lib && ln -s $real_jdk/bin/java \$(IMAGE)/bin
	head -c 1000000 /dev/zero >\$(IMAGE)/lib/modules
	git rev-parse HEAD >\$(IMAGE)/release
END
# boots_from VERSIONS: commits a tree that accepts these boot JDKs.
boots_from() {
    printf 'DEFAULT_VERSION_FEATURE=99\nDEFAULT_ACCEPTABLE_BOOT_VERSIONS="%s"\n' "$1" \
        >source/make/conf/version-numbers.conf
    change "Boot from $1"
}
fetch() { run tiperf fetch "$@"; }
configured() { tail -n 1 configured; }

one=$(boots_from "$feature 99")
fetch "$url"
first=$out
is "an OpenJDK tree needs no --build" "$(<"$first/release")" "$one"
contains "it is a release build" "$(configured)" "[--with-debug-level=release]"
contains "from the installed JDK" "$(configured)" "[--with-boot-jdk=$real_jdk]"
change Two >/dev/null
fetch "$url"
second=$out
check "the next commit is made in the same configuration" grep -q '^jdk-image auto.* images' made
is "without configure" "$(wc -l <configured)" 1
check "the two share the file that did not change" test "$first/lib/modules" -ef "$second/lib/modules"
is "and not the one that did" "$(<"$first/release")" "$one"

fetch "$url" --configure-arg="--with-extra-cflags=-DA -DB" --configure-arg=--enable-headless-only
contains "configure gets each argument whole" "$(configured)" "[--with-extra-cflags=-DA -DB][--enable-headless-only]"
lacks "in an empty folder" "$(<made)" images
mkdir tools
printf '#!/bin/sh\necho "g++ 99"\n' >tools/g++
chmod +x tools/g++
PATH=$scratch/tools:$PATH fetch "$url"
check "a new compiler makes a new build" test "$status" = 0 -a "$out" != "$second"
fetch "$url"
is "and the old compiler's stays" "$out" "$second"

run tiperf run "$url" --configure-arg=--enable-headless-only --only get-method-declaring-class --metric time \
    --size 2000 --forks 1 --json -
holds "a run records the arguments" "$out" '.subjects[0].build_configure | contains("headless")'

refuses "a debug build" 2 "debug build" tiperf fetch "$url" --configure-arg=--with-debug-level=fastdebug
refuses "--configure-arg with --build" 2 "put the arguments in --build" \
    tiperf fetch "$url" --build make --configure-arg=--enable-headless-only

boots_from "98 99" >/dev/null
fetch "$url"
contains "a boot JDK that is not installed is fetched" "$(configured)" "[--with-boot-jdk=$XDG_CACHE_HOME/"
boots_from "96 97" >/dev/null
refuses "no boot JDK to be had" 3 "needs JDK 96 or 97" tiperf fetch "$url"
contains "not even from Temurin" "$(<"$requests")" feature_releases/97
fetch "$url" --configure-arg=--with-boot-jdk=/own
is "the user's boot JDK needs no search" "$status" 0

rm source/make/conf/version-numbers.conf
printf 'JDK_MAJOR_VERSION=1\nJDK_MINOR_VERSION=8\n' >source/common/autoconf/version-numbers
eight=$(change "JDK 8")
PAUSE=0.3 run script -qec "tiperf fetch $url" /dev/null
contains "a terminal shows the build's progress" "$out" "0:00 Linking the image"
fetch "$url"
is "JDK 8 has its own target and home" "$(cut -d ' ' -f 1 made) $(<"$out/release")" "images $eight"
: >configured
echo >source/common/autoconf/basics.m4
change "Change configure" >/dev/null
fetch "$url"
last=$out
contains "and is configured again when its scripts change" "$(configured)" "[--disable-debug-symbols]"

# A tiperf that holds a build while it waits for a lock.
in_repository checkout -q -b side
used=$(change Used)
fetch "$url#$used"
in_use=$out
flock -o waiting.lock sh -c 'touch held; while [ -e held ]; do sleep 0.02; done' &
eventually test -e held
TIPERF_LOCK=waiting.lock tiperf compare "$url#$used" "$url#$used" --only get-class-methods 2>waiter.err &
waiter=$!
eventually grep -q Waiting waiter.err
TIPERF_CACHE_SIZE=1K fetch "$url#$(change Newest)"
check "a full cache evicts old builds" test ! -e "$first"
check "but not the new one, a branch's last, or one in use" ls "$out" "$last" "$in_use"
kill_and_wait "$waiter"
rm held
TIPERF_CACHE_SIZE=much refuses "a wrong limit" 2 "500M or 20G" tiperf fetch "$url#$one"

git clone -q --bare source "$site/slow.git"
touch "$site/hold"
TIPERF_STALL_SECONDS=1 refuses "a fetch that stalls" 3 "stalled for 1 s" \
    timeout 20 tiperf fetch "git:http://$host/slow.git"

done_testing
