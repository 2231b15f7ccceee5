# shellcheck shell=bash disable=SC2034,SC2154
# TLS on loopback, with an authority of the test's own. Its files go in the current folder.
# shellcheck source=tests/lib/stand_in.sh
. "$root/tests/lib/stand_in.sh"

certify() { openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 "$@" 2>/dev/null; }

# make_authority FILE: writes its certificate there, and has it certify localhost.
make_authority() {
    certify -subj /CN=authority -keyout ca.key -out "$1"
    certify -subj /CN=localhost -addext subjectAltName=DNS:localhost -addext basicConstraints=CA:FALSE \
        -CA "$1" -CAkey ca.key -keyout proxy.key -out proxy.pem
}

# secure PORT: sets $secured to an https:// address for that plain port.
secure() {
    start_stand_in tls_proxy.mjs proxy.key proxy.pem "$1"
    secured=https://localhost:$stand_in_port
}
