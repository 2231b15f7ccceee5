#!/bin/bash
# No secret reaches a process list, any output, a file or the database.
# shellcheck source=tests/lib/work.sh
. "$(dirname "$0")/../lib/work.sh"
# shellcheck source=tests/lib/jdks.sh
. "$root/tests/lib/jdks.sh"

# What the searches look for. It is in a file, so that no search shows it in the process list.
printf '%s\n' 's3cr3t-' sesame "$(printf user:open@sesame | base64 | tr -d =)" >markers
mkdir shown
node "$root/tests/lib/process_list.mjs" $$ >processes &
stop_at_exit $!

leaks() { grep -raHF -f markers "$@"; }
is_clean() { ! leaks "$@" | grep -a .; }
was_listed() { grep -qE -- "$1" processes; }

# try NAME COMMAND...: as `run`, and keeps the output for the search.
try() {
    run "${@:2}"
    echo "$out$err" >"shown/$1.out"
}

# Each of its commits holds a ready agent. The build is careless too, and lasts until it is listed.
new_repository "$scratch/site/private.git"
cp "$build/tests/liblicensed.so" "$repository/ready.so"
cat >"$repository/build.sh" <<'END'
echo "logging in with $API_TOKEN"
sleep 0.1
[ ! -e broken ] || { echo "error: $API_TOKEN has expired" && exit 1; }
cp ready.so libagent.so
END
make_agents 1 30
cp agent-1.so "$repository/plant.so"
first=$(change First)
second=$(change Second)
start_host
wrapper_archive "$site/private.tar.gz" private
origin=git:http://user:open%40sesame@$host/private.git
archive=http://user:open%40sesame@$host/private.tar.gz
command='API_TOKEN=s3cr3t-build sh build.sh && true'
options='mode=cpu,apiKey=s3cr3t-native,Authorization: Basic s3cr3t-header'
licensed=-agentpath:$build/tests/liblicensed.so
recipe=(--build "$command" --jdk "$archive" --agent "libagent.so=$options")
brief=(--only get-phase --metric time --forks 1)

: >"$TIPERF_CONFIG"
start_job_server
echo "$TIPERF_TOKEN" | tee -a markers >token
# The usual helper gives curl the token as an argument.
api() { TIPERF_TOKEN='' call "$1" --header @<(sed 's/^/Authorization: Bearer /' token); }
tiperf-server serve --listen 127.0.0.1:0 &>shown/twin.out \
    --database="host=$scratch/db/postgres user=tiperf password = 's3cr3t-a b' dbname=postgres" &
stop_at_exit $!
launch_server tiperf-server serve \
    --database "postgresql://tiperf:s3cr3t-url@/postgres?host=$scratch/db/postgres"
try database tiperf-server token list --database "postgresql://u:s3cr3t-url@/d?host=$scratch/none"

# The Java agent notes what it got.
cat >Apm.java <<'END'
public class Apm {
    public static void premain(String options) throws Exception {
        try (java.io.Writer received = new java.io.FileWriter("received", true)) {
            received.write(options + " " + System.getProperty("otel.exporter.otlp.headers") + " "
                    + System.getProperty("elastic.apm.secret_token") + "\n");
        }
    }
}
END
javac --release 8 Apm.java
jar cfm apm.jar <(echo "Premain-Class: Apm") Apm.class
awkward=$'s3cr3t-"it\'s" \\ $é'
arguments=(--arg "$licensed=apiKey=s3cr3t-first" --arg "-javaagent:apm.jar=license_key=s3cr3t-java"
    --arg -Delastic.apm.secret_token= --arg "-Delastic.apm.secret_token=$awkward"
    "--arg=-Dotel.exporter.otlp.headers=tenant=a,x-team=s3cr3t-team" --arg -XX:+UsePerfData)
expected="apiKey=s3cr3t-first
license_key=s3cr3t-java tenant=a,x-team=s3cr3t-team $awkward"
for release in 8.0.412 25.0.2; do
    : >received
    home=$(released_jdk $release) || {
        skip "JDK $release is missing"
        continue
    }
    try "compare-$release" tiperf compare "$home" "$jdk" "${arguments[@]}" --only plain-start-up \
        --metric time --forks 1 --json "shown/$release.json" --markdown "shown/$release.md"
    holds "JDK $release runs with secret options" "$(<"shown/$release.json")" '
        [.workloads[].forks[].outcome] == ["ok", "ok"]'
    is "its agents get them as typed" "$(sort -u received)" "$expected"
    check "also in the JVMs that a workload starts" test "$(wc -l <received)" -gt 4
done

try order tiperf run "$jdk" "${brief[@]}" --arg -agentpath:/absent/early.so \
    --arg "$licensed=apiKey=s3cr3t-first,refuse"
contains "agents load in the order given" "$out$err" /absent/early.so

if home=$(released_jdk 8.0.412); then
    try long tiperf run "$home" "${brief[@]}" --arg "-Dtoken=s3cr3t-$(printf %01100d 0)"
    contains "secrets that JDK 8 would drop are refused" "$status $err" "2 tiperf: the arguments that"
else
    skip "JDK 8.0.412 is missing"
fi

try refusal tiperf run "$jdk" "${brief[@]}" --arg "$licensed=apiKey=s3cr3t-native,refuse" --json -
contains "an agent that does not load is still quoted" "$out" "checking [removed] with the vendor"
try crash tiperf track "$jdk" "${brief[@]}" --arg "$licensed=crash,apiKey=s3cr3t-native" \
    --project crashes
check "a crash leaves its report" grep -qF 'JavaThread "[removed]"' state/tiperf/crashes/*
try typo tiperf fetch "git:http://user:s3cr3t-a/b@$host/private.git"
try query tiperf fetch "git:http://$host/absent.git?private_token=s3cr3t-query"
try option tiperf run "$jdk" --args=-Dpassword=s3cr3t-typo

: >received
try track tiperf track "$origin#$first" "$origin#$second" "${recipe[@]}" "${brief[@]}" \
    --project agent --branch trunk --machine test --json shown/track.json
is "track gives the agent its options" "$(sort -u received)" "$options"

third=$(change Third)
write_config <<END
[server]
url = $TIPERF_SERVER
token-file = token
[agent]
source = $origin#trunk
build = $command
jdk = $archive
agent = libagent.so=$options
pull-requests = yes
END
TIPERF_TOKEN='' try night tiperf track --json shown/night.json
is "a night from a file is posted" "$(posted agent .commit)" "$first $second $third"

touch "$repository/broken"
broken=$(change Broken)
try failure tiperf compare "$origin#$third" "$origin#$broken" "${recipe[@]}" "${brief[@]}"
contains "a failing build is still quoted" "$err" "error: [removed] has expired"
check "and has its log" grep -qF "logging in with [removed]" "${err##* }"

rm "$repository/broken"
cp agent-30.so "$repository/plant.so"
try bisect tiperf bisect "$origin#$third" "$origin#$(change Slow)" "${recipe[@]::4}" "${exact[@]}" \
    --agent "plant.so=${agent[5]#*=},$options" --json shown/bisect.json
check "bisect quotes the build that it skips" grep -qF '[removed] has expired' shown/bisect.json

confirm=$(queue confirm "$second" "$third")
failing=$(queue confirm "$third" "$broken")
pull=
if bwrap --unshare-all --unshare-user --disable-userns --ro-bind / / true; then
    in_repository checkout -q --detach "$third"
    head=$(change "A pull request")
    in_repository update-ref refs/pull/1/head "$head"
    pull=$(queue pull "" "$head" '{pull: 1}')
fi
try work tiperf work --once --verbose
for id in $confirm $pull; do
    holds "the agent of job $id gets its key" "$(run_of "$id")" '
        [.workloads[].forks[].outcome] | unique == ["ok"]'
done
contains "a job's failing build is still quoted" "$(error_of "$failing")" "[removed] has expired"

TIPERF_SERVER=$TIPERF_SERVER/absent try spool tiperf track "$origin#$third" "${recipe[@]}" \
    "${brief[@]}" --project spooled
check "a run that cannot be posted is kept" grep -rq libagent.so state/tiperf

# A runner that is killed cleans nothing up.
tiperf run "$jdk" "${exact[@]}" --arg "$licensed=apiKey=s3cr3t-native" --arg -XX:+UsePerfData \
    --arg "$(planted GetMethodDeclaringClass hang)" &>shown/killed.out &
killed=$!
stop_at_exit $killed
has_started() { grep -qs Compiler "/proc/$(our_forks)"/task/*/comm; }
eventually has_started
check "a JVM publishes no arguments in hsperfdata" test ! -e "/tmp/hsperfdata_$(id -un)/$(our_forks)"
kill_and_wait $killed

pg_dump -h "$scratch/db/postgres" -U tiperf postgres >dump.sql
check "the dump holds the runs" grep -qF 'apiKey=[removed]' dump.sql
for kind in 'tiperf-server serve.*postgresql:' 'tiperf-server serve.*password' 'tiperf track git:' \
    'java .*tiperf.Harness' 'java .*StartUp' '^sh -c' ${pull:+'^bwrap .* sh -c' '^bwrap .*Harness'}; do
    check "the process list has $kind" was_listed "$kind"
done
sh -c 'while sleep 0.05; do :; done' s3cr3t-0 control &
stop_at_exit $!
eventually was_listed '^sh -c .*0 control'
check "the search finds a secret in the process list" leaks processes
check "and in a file" leaks token
check "no secret is in the process list" is_clean <(grep -v 's3cr3t-0 control' processes)
check "nor in any output, JSON or Markdown" is_clean shown server.out server.err
check "nor in the cache" is_clean cache
check "nor in the state" is_clean state
check "nor in the database or its log" is_clean dump.sql db/postgres.log

done_testing
