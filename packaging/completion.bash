# shellcheck shell=bash
# The commands and options come from the program's own help. Where nothing fits, bash completes file names.
_perigist() {
    local typed=${COMP_WORDS[COMP_CWORD]} words=
    if ((COMP_CWORD == 1)); then
        words="--help --version $("$1" --help | sed --quiet 's/^  \([a-z]\+\)  .*/\1/p')"
    elif [[ $typed == -* ]]; then
        words=$("$1" "${COMP_WORDS[1]}" --help 2>/dev/null |
            sed --quiet 's/^ \{2,4\}\(-[^ ]*\).*/\1/p' | grep --only-matching -e '--[a-z-]*')
    fi
    mapfile -t COMPREPLY < <(compgen -W "$words" -- "$typed")
}
complete -o default -F _perigist perigist
