# shellcheck shell=bash
# Completion for PROGRAM. The build makes its table from --help.

# Prints the rest of each row that starts with $1.
_PROGRAM_rows() {
    local row
    while read -r row; do
        [[ $row != "$1"* ]] || printf '%s\n' "${row#"$1"}"
    done <<<'TABLE'
}

# Prints what can stand for the placeholder $2 of the option $1. Fails if that is a file's name.
_PROGRAM_values() {
    case $1=$2 in
    --only=* | =WORKLOAD*) "${COMP_WORDS[0]/#\~/$HOME}" list 2>/dev/null | sed '1d; s/ .*//' ;;
    *=*FILE* | *=*DIR* | *=*PATH* | *=*JDK* | =*HEAD | =*BAD) return 1 ;;
    esac
}

_PROGRAM() {
    local words command option='' placeholder='' choices count typed=$2
    # COMP_WORDS is also split at = and :, so the words are taken from the line.
    read -ra words <<<"${COMP_LINE:0:COMP_POINT}_"
    local current=${words[-1]%_}
    words=("${words[@]:1:${#words[@]}-2}")
    for count in 1 2; do
        command=${words[*]:0:count}
        [ -z "$(_PROGRAM_rows "$command --")" ] || break
        command=
    done

    if [ -z "$command" ]; then
        choices=$(_PROGRAM_rows "command ${words[*]}${words[0]:+ }" | sed 's/ .*//')
        [[ $current != -* || ${#words[@]} != 0 ]] || choices='--help --version'
    elif [[ $current == -* && $current != *=* ]]; then
        choices=$(_PROGRAM_rows "$command --" | sed 's/^/--/; s/=.*//')
    else
        [[ $current == --*=* ]] && option=${current%%=*} || option=${words[-1]}
        placeholder=$(_PROGRAM_rows "$command $option=")
        if [ -z "$placeholder" ]; then
            option='' placeholder=$(_PROGRAM_rows "$command: ")
            # Of WORKLOAD DIR, the second is due once the first is given.
            [[ ${#words[@]} == "$count" || ${words[-1]} == -* ]] || placeholder=${placeholder##* }
        fi
        choices=$(_PROGRAM_values "$option" "$placeholder") || compopt -o default
    fi
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$typed" | sort -u)
}

complete -F _PROGRAM PROGRAM
