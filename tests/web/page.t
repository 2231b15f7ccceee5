#!/usr/bin/env bash
# The first page, in Chromium, against a real server.
# shellcheck source=tests/server/lib.sh
. "$(dirname "$0")/../server/lib.sh"
start_server

given 'run(["8.0.472", "8.0.412"]; [100, 200]) | .workloads += [workload("steady"; [50, 50]),
    workload("<init>"; [1000, 9000])] | .subjects[1].revision.summary = "<img src=x> stays text"
    | .workloads[2].forks[0, 1, 2, 3].measurements[0].samples[0] *= 2'
tiperf-server project set empty --private --data "$scratch/db"

run node "$root/tests/web/tour.js"
is "the tour ends" "$status" 0
holds "a private project asks for a token" "$out" \
    '.anonymous | contains("needs a token") and (contains("8.0.412") | not)'
holds "a wrong token is explained" "$out" '.wrongToken | contains("unknown or revoked")'
holds "so is a missing project" "$out" '.missing | contains("there is no project missing")'
holds "an empty project shows the command that fills it" "$out" '.empty | contains("tiperf track")'
holds "the first project's alert is listed with its changes" "$out" '.overview
    | contains("8.0.412 against 8.0.472") and test("get-methods\\s+100 methods\\s+time\\s+99.8 ns\\s+200 ns\\s+2.01×")'
holds "its worst series is drawn, with a band" "$out" \
    '.first == "<init> · 100 methods · time" and .pixels.band > 5000 and .pixels.line > 500'
holds "names stay text" "$out" '.injected == 0 and (.overview | contains("<img src=x> stays text"))'
holds "hovering shows a point" "$out" '.hovered | startswith("8.0.472 1.12 µs")'
holds "the picker's choice survives a reload" "$out" '(.picked | startswith("steady")) and .reloaded == .picked'
holds "a change links to its series, and Back returns" "$out" \
    '(.clicked | startswith("get-methods")) and .back == .picked'
holds "there is a dark scheme" "$out" '.light != .dark'
holds "the console has no errors" "$out" '.problems == []'

run "$root/tests/web/page-text" "$TIPERF_SERVER" "$TIPERF_TOKEN"
contains "page-text prints the alert" "$out" "8.0.412 against 8.0.472"

finish
