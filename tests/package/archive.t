#!/bin/bash
# The runner's archive: moved, on its own libraries, and with other distributions' certificates.
# shellcheck source=tests/package/lib.sh
. "$(dirname "$0")/lib.sh"

run "$root/packaging/archive" "$build" made
is "it is made, without complaint" "$status $err" "0 "
tar -xf "$out"
mv tiperf-* "moved here"
runner="$scratch/moved here/bin/tiperf"
check "nothing names the checkout or the build" mentions_none "moved here" "$root" "$build"

outside=$(ldd "$runner" | grep -F '=>' | grep -vF "=> $scratch/moved here/" | awk '{ print $1 }' | sort | xargs)
is "only glibc comes from the system" "$outside" "libc.so.6 libm.so.6 libresolv.so.2"
newest=$(objdump -p "$runner" "moved here"/lib/tiperf/{*.so,system/*} | grep -oP '^ +0x.* GLIBC_\K[\d.]+' | sort -V | tail -n 1)
contains "the manual states the least glibc" "$(<"$root/docs/install.md")" "glibc $newest or later"

cp "$build/bin/tiperf-server" .
main_job "$scratch/tiperf-server" "$runner"

# shellcheck source=tests/lib/tls.sh
. "$root/tests/lib/tls.sh"
make_authority ca.pem
certify -subj /CN=other -keyout other.key -out other.pem
git init -q -b main site/agent.git
git -C site/agent.git -c user.name=test -c user.email=test@localhost commit -q --allow-empty -m first
start_stand_in jdk_host.mjs site requests
secure "$stand_in_port"
git_host=$secured
secure "${TIPERF_SERVER##*:}"
printf '[agent]\nsource = git:%s/agent.git#main\n[server]\nurl = %s\n' "$git_host" "$secured" >tiperf.ini

# reach BUNDLE: prints the statuses of libcurl and libgit2, where /etc holds ca.pem as BUNDLE alone.
reach() {
    local command
    for command in "alerts --project default" "track --print-tips"; do
        # shellcheck disable=SC2086
        env -u TIPERF_SERVER -u SSL_CERT_FILE -u SSL_CERT_DIR no_proxy=localhost \
            bwrap --dev-bind / / --tmpfs /etc --ro-bind /etc/hosts /etc/hosts --ro-bind ca.pem "$1" \
            "${@:2}" "$runner" $command --config tiperf.ini >&2
        echo $?
    done 2>/dev/null | xargs
}
is "an unknown authority is refused" "$(reach /etc/unknown.pem)" "3 3"
is "Ubuntu's certificates are found" "$(reach /etc/ssl/certs/ca-certificates.crt)" "0 0"
is "Fedora's" "$(reach /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem)" "0 0"
is "SUSE's" "$(reach /etc/ssl/ca-bundle.pem)" "0 0"
is "and those that SSL_CERT_FILE names" "$(reach /etc/mine.pem --setenv SSL_CERT_FILE /etc/mine.pem)" "0 0"
echo "ca-file = other.pem" >>tiperf.ini
is "ca-file adds to them" \
    "$(reach /etc/pki/ca-trust/extracted/pem/tls-ca-bundle.pem --ro-bind ca.pem /etc/ssl/certs/ca-bundle.crt)" "0 0"

done_testing
