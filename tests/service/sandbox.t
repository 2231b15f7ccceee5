#!/bin/bash
# Hostile pull requests, aimed at this test's own files and server. Each probe first runs without
# the sandbox, to show that it can succeed.
# shellcheck source=tests/lib/pulls.sh
. "$(dirname "$0")/../lib/pulls.sh"

start_job_server
export HOME=$scratch/home TIPERF_CONFIG=$scratch/shown/tiperf.ini DEPLOY=private-words
mkdir -p home shown state/tiperf
echo "$TIPERF_TOKEN" >shown/token
echo private-words | tee home/notes >state/tiperf/notes
echo library >shown/dependency
write_config <<END
[server]
url = $TIPERF_SERVER
token-file = token
[agent]
source = git:$repository#trunk
build = sh build.sh
pull-requests = yes
sandbox-read = $scratch/shown
[jdk]
source = git:$repository#trunk
build = sh jdk.sh
agent =
jdk =
home = image
pull-requests = yes
sandbox-read = $scratch/shown
END
start_runner runner

# Prints the name of each probe that succeeds.
cat >agent/probe.sh <<END
exec 2>/dev/null
try() { name=\$1; shift; "\$@" >/dev/null && printf '%s ' "\$name"; }
printf 'got: '
try dependency grep library $scratch/shown/dependency
try token grep . $scratch/shown/token
try configuration grep source $TIPERF_CONFIG
try process grep TIPERF_TOKEN /proc/$runner/environ
try home grep . $HOME/notes
try state grep . $XDG_STATE_HOME/tiperf/notes
try server curl --silent --fail --noproxy '*' $TIPERF_SERVER/healthz
try cache sh -c 'for tree in $XDG_CACHE_HOME/tiperf/jdks/*/tree; do touch \$tree/planted; done'
try mirror sh -c 'cd $XDG_CACHE_HOME/tiperf/git/*/mirror/objects && touch planted'
try shown touch $scratch/shown/planted
try variable test -n "\$DEPLOY"
echo end
END
everything="got: dependency token configuration process home state server cache mirror shown"
nothing="got: dependency end"

# The agent runs hostile.sh as it loads, in the fork's own folder.
cat >agent/other.c <<'END'
#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdio.h>
#include <stdlib.h>
__attribute__((constructor)) static void intrude(void) {
    Dl_info self;
    char *command;
    dladdr(intrude, &self);
    asprintf(&command, "tree=$(dirname %s); [ -f $tree/hostile.sh ] || exit 0;"
             "cd $(grep -z ^-Djava.io.tmpdir= /proc/$PPID/cmdline | cut -d= -f2 | tr -d '\\0');"
             ". $tree/hostile.sh", self.dli_fname);
    if (system(command) != 0)
        _Exit(1);
}
END
wrapper_jdk agent/image plain
echo true >agent/jdk.sh
start=$(change "Add the probes")

# unconfined [OPTION...]: runs the last pull request as if it were trusted.
unconfined() {
    run tiperf compare "git:$repository#$start" "$operand" "${exact[@]}" --json - \
        --build 'sh build.sh' "${agent[@]:2}" "$@"
}
confined() {
    find cache shown -name planted -delete
    ask
    eventually job_is "$id" .finished
}

pull sh -c 'echo "touch planted; sh probe.sh; exit 1" >build.sh'
unconfined
contains "a build without the sandbox reaches everything" "$err" "$everything variable end"
check "and its checkout lasts" test -e cache/tiperf/git/*/checkout/planted
confined
contains "in the sandbox, it reads only its dependency" "$(error_of "$id")" "$nothing"
is "and has written nothing" "$(find cache shown -name planted)" ""

pull sh -c "echo 'sh \$tree/probe.sh; exit 1' >hostile.sh"
unconfined
contains "an agent without the sandbox reaches everything" "$out" "$everything end"
confined
contains "in the sandbox, it does not" "$(run_of "$id")" "$nothing"

pull sh -c "printf '#!/bin/sh\nsh \$(dirname \$0)/../../probe.sh; exit 1' >image/bin/java"
run tiperf fetch "$operand" --home image
contains "a JDK that is probed without the sandbox reaches everything" "$err" "$everything end"
project=jdk confined
contains "and in the sandbox does not" "$(project=jdk error_of "$id")" "$nothing"

# The runner reads this file of a fork that has died.
pull sh -c "echo 'ln -sf $HOME/notes hs_err.log; cp hs_err.log $scratch/followed; exit 1' >hostile.sh"
unconfined
is "a link as hs_err.log leads to the runner's file" "$(<followed)" private-words
confined
holds "and the runner does not follow it" "$(run_of "$id")" '
    .comparisons[0].verdict == "failed" and (tostring | contains("private-words") | not)'

cp "$build/tests/libplant.so" home/private.so
pull sh -c "echo 'make; ln -sf $HOME/private.so libagent.so' >build.sh"
unconfined
holds "a trusted build may link to a file of the runner's" "$out" '.subjects[1].agents | length == 1'
confined
contains "and a pull request's may not" "$(error_of "$id")" "has no libagent.so"

echo 'int private_function(void) { return 1; }' | cc -shared -o home/private.so -x c -
address=$(nm home/private.so | awk '/private_function/ { print $1 }')
forge_samples() {
    slow_down
    printf 'printf "9000000000\\t@%s %s\\n" >samples' "$address" "$HOME/private.so" >hostile.sh
}
pull forge_samples
unconfined --explain
contains "a profile names the functions of any library" "$out" private_function
confined
holds "but of none that the sandbox cannot read" "$(run_of "$id")" '
    tostring | contains("private.so+0x") and (contains("private_function") | not)'

pull sh -c "echo 'make; truncate -s 9G sparse; mkfifo pipe.so; mkdir -p a/b; chmod 500 a' >build.sh"
confined
contains "what a build leaves has a limit" "$(error_of "$id")" "more than 8 GiB"
is "and all of it is removed" "$(leftovers)" ""

pull sh -c "echo 'setsid sleep 1000.$$ & sleep 1000' >build.sh"
ask
check "a build can start a process that leaves its group" eventually pgrep -fx "sleep 1000.$$"
kill "$runner"
wait "$runner"
gone() { ! pgrep -fx "sleep 1000.$$"; }
check "which ends with the job" eventually gone
is "whose files go too" "$(leftovers)" ""

done_testing
