#!/bin/bash
# The shipped crontab's command in cron's bare environment, without root, through TLS.
# shellcheck source=tests/lib/nightly.sh
. "$(dirname "$0")/../lib/nightly.sh"
# shellcheck source=tests/lib/tls.sh
. "$root/tests/lib/tls.sh"
start_server
home=$scratch/home
settings=$home/.config/tiperf
mkdir -p "$settings"

make_authority "$settings/ca.pem"

make_agents 1 20
straight_history agent 1 20
mkdir site
mv agent site/agent.git
repository=$scratch/site/agent.git
start_stand_in jdk_host.mjs site requests
secure "$stand_in_port"
git_host=$secured
secure "${TIPERF_SERVER##*:}"
echo "$TIPERF_TOKEN" >"$settings/token"
TIPERF_CONFIG=$settings/tiperf.ini
write_config <<END
[agent]
source = git:$git_host/agent.git#trunk
[server]
url = $secured
token-file = token
END

# The build folder may lie where another user cannot look.
mkdir installed
cp -r "$build/bin" "$build/lib" installed
install -m 666 /dev/null builds
install -m 666 /dev/null built
user=$(id -un)
become=()
if [ "$user" = root ]; then
    user=nobody
    become=(setpriv --reuid nobody --regid nogroup --clear-groups)
fi
command=$(awk '/^[0-9].* track/ { $1 = $2 = $3 = $4 = $5 = ""; print }' "$root/ci/recipes/crontab" | xargs)

cron() {
    chown -R "$user" "$home"
    run setsid --wait "${become[@]}" env -i -C "$home" HOME="$home" LOGNAME="$user" SHELL=/bin/sh \
        PATH=/usr/bin:/bin /bin/sh -c "$scratch/installed/bin/$command" </dev/null
    chown -R "$(id -un)" "$home"
}

cron
is "a certificate from an unknown authority is refused" "$status:$out" 3:
contains "by git" "$err" "cannot fetch $git_host"
contains "and for the server, with the cure" "$err" "ca-file in [server]"
echo "ca-file = ca.pem" >>"$TIPERF_CONFIG"
cron
is "with the CA file the night is silent" "$status:$out$err" 0:
is "and its run has arrived" "$(posted agent .name)" "$(id_of 0)"
move_trunk 1
cron
is "a regression is status 1" "$status:$err" 1:
contains "and its mail has the alert's link" "$out" "$secured/alert?project=agent&id=1"
lacks "and no colour" "$out" $'\e'
cron
is "the next night is silent again" "$status:$out$err" 0:

echo "no archive" >site/jdk.tar
TIPERF_SERVER=$secured run tiperf track "$git_host/jdk.tar"
contains "downloads trust the CA file too" "$(<requests)" "200 /jdk.tar"
TIPERF_TOKEN='' refuses "the file's token goes to no other server" 2 "no token-file for $TIPERF_SERVER" tiperf track

done_testing
