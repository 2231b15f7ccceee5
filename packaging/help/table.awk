# Prints what help.awk has read as rows of the table in completion.bash.
END {
    for (i = 1; i <= command_count; i++)
        print "command " commands[i]
    if (command)
        print command ": " operands
    for (i = 1; i <= option_count; i++) {
        sub(/^-., /, "", options[i])
        print command " " options[i]
    }
}
