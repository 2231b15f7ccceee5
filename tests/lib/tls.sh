# shellcheck shell=bash disable=SC2034,SC2154
# TLS on loopback, with an authority of the test's own. Its files go in the current folder.

certify() { openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "$@" 2>/dev/null; }

# make_authority FILE: writes its certificate there, and has it certify localhost.
make_authority() {
    certify -subj /CN=authority -keyout ca.key -out "$1"
    certify -subj /CN=localhost -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE \
        -CA "$1" -CAkey ca.key -keyout proxy.key -out proxy.pem
}

# secure PORT: sets $secured to an https:// address for that plain port.
secure() {
    node "$root/tests/lib/tls_proxy.mjs" proxy.key proxy.pem "$1" >"port-$1" &
    stop_at_exit $!
    eventually test -s "port-$1"
    secured=https://localhost:$(<"port-$1")
}
