# Prints the man page of what help.awk has read.

function roff(text) {
    gsub(/\\/, "\\e", text)
    gsub(/-/, "\\-", text)
    gsub(/'/, "\\(aq", text)
    gsub(/~/, "\\(ti", text)
    gsub(/\n/, "\n\\&", text)
    while (match(text, /`[^`]*`/))
        text = substr(text, 1, RSTART - 1) "\\fB" substr(text, RSTART + 1, RLENGTH - 2) "\\fR" \
            substr(text, RSTART + RLENGTH)
    return "\\&" text
}

function page(words) {
    gsub(/ /, "-", words)
    return words ? program "-" words : program
}

function print_option(option, meaning,    at) {
    at = index(option "=", "=")
    print ".TP\n\\fB" roff(substr(option, 1, at)) "\\fI" roff(substr(option, at + 1)) "\\fR\n" roff(meaning)
}

END {
    printf ".TH %s 1 %s \"%s\" \"tiperf manual\"\n.nh\n.ad l\n", toupper(page(command)), date, version
    summary = paragraphs[1]
    sub("^" program " ", "", summary)
    sub(/\.$/, "", summary)
    print ".SH NAME\n" page(command) " \\- " roff(tolower(substr(summary, 1, 1)) substr(summary, 2))
    print ".SH SYNOPSIS\n.B " roff(program (command ? " " command : ""))
    print roff(command ? "[OPTION...] " operands : "COMMAND [OPTION...] [OPERAND...]")
    print ".SH DESCRIPTION"
    for (i = 1; i <= paragraph_count; i++)
        print (i > 1 ? ".PP\n" : "") roff(paragraphs[i] (paragraphs[i] ~ /\.$/ ? "" : "."))
    print command ? ".SH OPTIONS" : ".SH COMMANDS"
    for (i = 1; i <= option_count; i++)
        print_option(options[i], meanings[i])
    for (i = 1; i <= command_count; i++)
        print ".TP\n.BR " roff(page(commands[i])) " (1)\n" roff(summaries[commands[i]])
    print ".SH SEE ALSO"
    if (command)
        print ".BR " roff(program) " (1)\n.PP"
    print "The manual is installed with the runner, in\n.IR share/doc/tiperf/docs ."
}
