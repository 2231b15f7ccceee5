#!/usr/bin/env bash
# A stand-in for `micromamba create`. The folder CHANNEL holds `versions` and the folder `jdk`,
# and receives `calls`. The files `offline` and `hold` in it make a call fail or stop halfway.
set -eu
echo "$*" >>"$CHANNEL/calls"
prefix=$4 package=$9
if [ -e "$CHANNEL/offline" ]; then
    echo "critical libmamba Download error (7) Could not connect to server" >&2
    exit 1
fi

case $package in
openjdk==*) version=$(grep -Fx "$(cut -d = -f 3 <<<"$package")" "$CHANNEL/versions" || true) ;;
*) version=$(grep "^${package#*=}\." "$CHANNEL/versions" | sort -V | tail -n 1) ;;
esac
if [ -z "$version" ]; then
    echo "$package does not exist (perhaps a typo or a missing channel)." >&2
    exit 1
fi

record="{\"name\": \"openjdk\", \"version\": \"$version\", \"build\": \"h1_0\"}"
if [ "${10-}" = --dry-run ]; then
    echo "warning: a newer client exists" >&2
    echo "{\"actions\": {\"LINK\": [$record]}}"
    exit
fi
mkdir "$prefix" "$prefix/lib" "$prefix/conda-meta"
cp -r "$CHANNEL/jdk" "$prefix/lib/jvm"
while [ -e "$CHANNEL/hold" ]; do sleep 0.02; done
echo "$record" >"$prefix/conda-meta/openjdk-$version-h1_0.json"
