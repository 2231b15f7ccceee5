#!/usr/bin/env bash
# Runs that the server will not take, and a spool on a full disk.
# shellcheck source=tests/faults/lib.sh
. "$(dirname "$0")/lib.sh"

spool=$XDG_STATE_HOME/tiperf/spool
mount_disk "$XDG_STATE_HOME" 1m
mkdir -p "$spool"
track() { run tiperf track "$(installed_jdk)" --project own --only get-method-declaring-class --size 2000 --metric time --threshold time=10x "$@"; }
files() { find "$XDG_STATE_HOME/tiperf/$1" -type f -printf '%f\n' | sort | xargs; }
stored() { list runs | jq -r '[.runs[].revision] | reverse | join(" ")'; }

start_server
sql "ALTER TABLE revisions ADD CONSTRAINT poison CHECK (name !~ 'poison')"
number=0
for name in poison-1 poison-2 first bad-1 second bad-2; do
    number=$((number + 1))
    document "run([\"$name\"]; [1]) | if \"$name\" | test(\"bad\") then .family = 0 else . end" >"$spool/$number.json"
done
track --revision one
is "trouble with posting shows in the status" "$status" 3
is "runs that fail or are refused hold up no others" "$(stored), $(project=own stored)" "first second, one"
is "those that fail are kept, and those refused set aside" "$(files spool), $(files refused)" "1.json 2.json, 4.json 6.json"
for file in spool/1.json spool/2.json refused/4.json refused/6.json; do
    contains "$file is reported" "$err" "$file"
done

sql "ALTER TABLE revisions DROP CONSTRAINT poison"
cat /dev/zero >"$XDG_STATE_HOME/ballast" 2>/dev/null
track --revision two
is "once the server is mended, it gets them" "$status: $(stored)" "0: first second poison-1 poison-2"
cat /dev/zero >>"$XDG_STATE_HOME/ballast" 2>/dev/null
track --revision three
is "a run that the disk has no room for is posted all the same" "$status: $(project=own stored)" "0: one two three"
stop_server
cat /dev/zero >>"$XDG_STATE_HOME/ballast" 2>/dev/null
track --revision four
is "without a server too, it fails" "$status" 3
check "and says so" grep -q 'neither posted nor saved.*No space left' <<<"$err"
is "and leaves no half of a file" "$(files spool)" ""
done_testing
