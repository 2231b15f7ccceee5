#!/usr/bin/env bash
# temurin:VERSION, against a stand-in for Adoptium's API.
# shellcheck source=tests/lib/tap.sh
. "$(dirname "$0")/../lib/tap.sh"
# shellcheck source=tests/lib/jdks.sh
. "$root/tests/lib/jdks.sh"
cd "$scratch" || exit

start_host
export TIPERF_TEMURIN_API=http://$host/
wrapper_archive "$site/jdk+1.tar.gz" one
sum=$(sha256 "$site/jdk+1.tar.gz")

# offer FEATURE CHECKSUM RELEASE_NAME...
offer() {
    jq -n --arg link "http://$host/jdk%2B1.tar.gz" --arg checksum "$2" \
        '[{release_name: $ARGS.positional[], binaries: [{package: {$link, $checksum}}]}]' \
        --args "${@:3}" >"$site/releases-$1.json"
}

offer 11 "$(printf %064d 0)" jdk-11.0.2+9
refuses "the API's checksum is verified" 2 "wrong checksum" jdk_get temurin:11

offer 21 "$sum" jdk-21.0.10+7 jdk-21.0.1.1+1 jdk-21.0.1+12 jdk-21.0.1+11 jdk-21+35
offer 8 "$sum" jdk8u{492..412..4}-b08
while read -r asked pinned; do
    run jdk_get "temurin:$asked"
    is "$asked is $pinned" "$(field source) $(field revision.name)" "temurin:$pinned ${pinned%+*}"
done <<END
21 21.0.10+7
21.0.1 21.0.1+12
21.0.1+11 21.0.1+11
21.0.1.1 21.0.1.1+1
21.0.0 21.0.0+35
jdk-21+35 21.0.0+35
8u412 8.0.412+8
8.0.412 8.0.412+8
8u416-b08 8.0.416+8
END
contains "it asks for this machine" "$(<"$requests")" \
    "architecture=$(uname -m | sed s/x86_64/x64/)&os=linux&image_type=jdk"

: >"$requests"
run jdk_get temurin:21.0.1
run jdk_get temurin:21.0.10+7
is "a cached version needs no request" "$status $(<"$requests")" "0 "
offer 21 "$sum" jdk-21.0.11+2 jdk-21.0.10+7
run jdk_get temurin:21
is "a feature number follows new releases" "$(field revision.name)" 21.0.11

refuses "an unknown version" 2 "choose one of 21.0.11+2 21.0.10+7" jdk_get temurin:21.0.99
refuses "an unknown feature" 2 "is not a release" jdk_get temurin:99
refuses "no version" 2 "names no version" jdk_get --check temurin:latest
echo '{"errorMessage": "down"}' >"$site/releases-17.json"
refuses "a failing API" 3 "HTTP 500" jdk_get temurin:17
echo '[{"release_name": "jdk-17+35", "binaries": []}]' >"$site/releases-17.json"
refuses "a release without an archive" 3 "without an archive" jdk_get temurin:17

done_testing
