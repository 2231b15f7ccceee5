#!/bin/bash
# From two released JDKs to an alert in the API and on the page; and ci/quickstart.
# shellcheck source=tests/lib/runner.sh
. "$(dirname "$0")/../lib/runner.sh"
# shellcheck source=tests/lib/server.sh
. "$root/tests/lib/server.sh"

if fast=$(released_jdk 8.0.472) && slow=$(released_jdk 8.0.412); then
    start_server
    run tiperf track "$fast" "$slow" --project jdk --only get-method-declaring-class
    is "track exits with 1" "$status" 1
    holds "the API shows one alert" "$(api 'alerts?project=jdk')" '
        .alerts | length == 1 and (.[0].revision | contains("412")) and
        any(.[0].changes[]; .metric == "growth" and .verdict == "regressed")'
    run "$root/tests/web/page-text" "$TIPERF_SERVER/?project=jdk" "$TIPERF_TOKEN"
    contains "the page shows its revision" "$out" "1.8.0_412"
    contains "and its workload" "$out" "get-method-declaring-class"
    run "$root/tests/web/page-text" "$TIPERF_SERVER/alert?project=jdk&id=1" "$TIPERF_TOKEN"
    check "the alert's page has the culprit in its flame graph" \
        grep -Pzq '(?s)Differential flame graph.*checked_resolve_jmethod_id.*tiperf compare' <<<"$out"
    stop_server
else
    skip "JDK 8.0.472 or 8.0.412 is missing"
fi

# vendor_with CLIENT...: where the scripts would get JDKs if PATH held only those clients.
vendor_with() (
    clients=$(mktemp -d -p "$scratch")
    for client in "$@"; do ln -s /bin/false "$clients/$client"; done
    bash -c '. "$1"; PATH=$2 jdk_vendor' - "$root/ci/lib.sh" "$clients"
)
is "any one conda client is enough" "$(vendor_with micromamba) $(vendor_with conda)" "conda conda"
is "with none, JDKs come from Temurin" "$(vendor_with)" temurin

if [ "$build" = "$root/build" ]; then
    # A conda client that can get nothing keeps this on loopback, and leads to the last resort.
    MAMBA_EXE=/bin/false TIPERF_QUICKSTART_DATA=$scratch/quickstart run "$root/ci/quickstart"
    is "quickstart succeeds with no released JDK" "$status" 0
    contains "and says what it compared" "$err" "a costly agent"
    contains "prints the alert" "$out" "Alert 1 (open): get-method-declaring-class regressed"
    check "and the address of its page" \
        grep -Ex 'Page: http://127.0.0.1:[0-9]+/alert\?project=quickstart&id=1' <<<"$out"
else
    skip "quickstart builds in build/, which is not under test"
fi

done_testing
