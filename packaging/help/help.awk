# Reads one --help: GLib's for a `command`, and else the `program`'s list of commands. It leaves the
# arrays commands, options and paragraphs, each from 1, and `operands`.

function add_command(line,    words) {
    sub("^  (" program " )?", "", line)
    match(line, /^[a-z][a-z-]*( [a-z][a-z-]*)*/)
    words = commands[++command_count] = substr(line, 1, RLENGTH)
    line = substr(line, RLENGTH + 1)
    # Operands are in capitals, and the summary starts with an ordinary word.
    match(line, / [A-Z][a-z]/)
    summaries[words] = substr(line, RSTART + 1)
}

function add_option(line) {
    match(line, /^  (-[^ -], )?--[^ ]+/)
    options[++option_count] = substr(line, 3, RLENGTH - 2)
    line = substr(line, RLENGTH + 1)
    sub(/^ +/, "", line)
    meanings[option_count] = line
}

/^$/ { in_paragraph = 0; next }
/^Usage:|^[A-Za-z ]+ Options:$/ { next }
command && NR == 2 { operands = $0; sub(/^[^]]*\] */, "", operands); next }
command && /^  -/ { add_option($0); next }
!command && /^  [a-z]/ { add_command($0); next }
in_paragraph { paragraphs[paragraph_count] = paragraphs[paragraph_count] "\n" $0; next }
{ paragraphs[++paragraph_count] = $0; in_paragraph = 1 }

END {
    if (!paragraph_count || !(command ? option_count : command_count)) {
        print "cannot read the help of " program " " command > "/dev/stderr"
        exit 1
    }
}
