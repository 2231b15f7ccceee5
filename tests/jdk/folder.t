#!/usr/bin/env bash
# JDKs in folders, what the probe learns, and what the build hash covers.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/lib/jdks.sh
. "$root/tests/lib/jdks.sh"
cd "$scratch" || exit

run jdk_get "$real_jdk"
real_build=$(field build)
is "the home and the source are the folder" "$(field home) $(field source)" "$real_jdk $real_jdk"
is "the version is java's own text" "$(field version)" "$(env -i "$real_jdk/bin/java" -version 2>&1)"
contains "the feature number is in it" "$(field version)" "$(field feature)."
contains "the revision is named by the runtime" "$(field version)" "(build $(field revision.name))"
holds "the compiler is known" "$out" '.compiler | test("^(gcc|clang) ")'

run jdk_get "$(command -v java)"
is "a link to bin/java gives its JDK" "$(field home)/bin/java" "$(readlink -f "$(command -v java)")"

mkdir -p linked/bin
ln -s "$real_jdk/bin/java" linked/bin/java
run jdk_get linked
is "a home of links is the build that it leads to" "$(field build)" "$real_build"

wrapper_jdk prefix/lib/jvm one
wrapper_jdk "outer/with space" one
run jdk_get prefix
is "the home may be lib/jvm" "$(field home)" "$scratch/prefix/lib/jvm"
first=$(field build)
run jdk_get outer
is "or the only folder inside" "$(field home)" "$scratch/outer/with space"
is "the hash does not depend on the place" "$(field build)" "$first"
check "but on the launcher" test "$first" != "$real_build"

# A wrapper that loads an agent, and notes each start.
agent() { cc -shared -fPIC -xc -o agent.so - <<<"int cost = $1; int Agent_OnLoad() { return 0; }"; }
wrapper_jdk loaded one
sed -i "s|^exec \(.*\) \"|env >>$scratch/starts; exec \1 -agentpath:$scratch/agent.so \"|" loaded/bin/java
agent 1
JAVA_TOOL_OPTIONS=-Xbroken TIPERF_TOKEN=hidden run jdk_get loaded
first=$(field build)
is "JAVA_TOOL_OPTIONS does not reach the probe" "$status" 0
lacks "nor does a token" "$(<starts)" hidden
rm starts
run jdk_get loaded
is "a known JDK gives the same answer" "$(field build)" "$first"
check "without starting" test ! -e starts
touch -r agent.so stamp
agent 2
touch -r stamp agent.so
run jdk_get loaded
holds "a library that changed at the same size and time is noticed" "$out" ".build != \"$first\""

# A JVM whose java.home is its own, so that its files can change.
mkdir -p own/bin own/lib/server
cp "$real_jdk/bin/java" own/bin
if cp "$real_jdk/lib/libjli.so" own/lib && cp "$real_jdk/lib/server/libjvm.so" own/lib/server; then
    cp -rsn "$real_jdk/lib" own
    run jdk_get own
    is "a copy is the same build" "$(field build)" "$real_build"
    echo >>own/lib/server/libjvm.so
    run jdk_get own
    holds "until its VM changes" "$out" ".build != \"$real_build\""

    # conda_install PREFIX: puts that JVM there as a conda client does, with the prefix in one file.
    conda_install() {
        mkdir -p "$1/lib" "$1/conda-meta"
        cp -a own "$1/lib/jvm"
        echo "$1" >"$1/lib/jvm/lib/moved.so"
        jq -n --arg sum "$(sha256 "$1/lib/jvm/lib/moved.so")" '{paths_data: {paths: [
            {_path: "lib/jvm/lib/moved.so", sha256: "packaged", sha256_in_prefix: $sum}]}}' \
            >"$1/conda-meta/openjdk-1.0-0.json"
        run jdk_get "$1"
    }
    conda_install here
    first=$(field build)
    conda_install there
    holds "a conda package is one build in every prefix" "$out" ".build == \"$first\""
    echo >>there/lib/jvm/lib/moved.so
    run jdk_get there
    holds "until a relocated file changes" "$out" ".build != \"$first\""
else
    skip "the installed JDK has the layout of JDK 8"
fi

if old=$(released_jdk 8.0.412); then
    run jdk_get "$old"
    holds "JDK 8" "$out" '.feature == 8 and (.revision.name | startswith("1.8.0_412"))'
else
    skip "JDK 8 is not here"
fi

mkdir empty
refuses "an empty folder" 2 "has no bin/java" jdk_get --check empty
refuses "a missing path" 2 "no such folder or file" jdk_get --check nowhere
refuses "an empty operand" 2 "temurin:VERSION" jdk_get --check ""
wrapper_jdk broken one
printf '#!/bin/sh\necho "Error: no libjvm" >&2; exit 4\n' >broken/bin/java
refuses "a launcher that fails" 2 "exit status 4: Error: no libjvm" jdk_get broken
printf '#!/bin/sh\necho hello\n' >broken/bin/java
refuses "another program" 2 "does not report a Java version" jdk_get broken
chmod -x broken/bin/java
refuses "a launcher that cannot start" 2 "Permission denied" jdk_get broken

done_testing
