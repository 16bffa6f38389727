# shellcheck shell=bash
_repsel() {
    mapfile -t COMPREPLY < <(repsel complete "${COMP_WORDS[@]:0:COMP_CWORD+1}" | cut -f 1)
}
complete -o default -F _repsel repsel repsel-tui
