# shellcheck shell=bash
# Bash completion for carom. Options and scenes come from the program, so they are never stale.

_carom_add() {
    mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen "$@")
}

# Usage: _carom_options PROGRAM MARKS. The help marks with * the options that work in the window.
_carom_options() {
    "$1" --help 2>/dev/null | sed -n "/^Options of sweep/q; s/^[$2] \(--[a-z]*\).*/\1/p"
}

_carom_sweep_options() {
    "$1" --help 2>/dev/null | sed -n '/^Options of sweep/,$p' | grep -o -- '--[a-z]*'
}

_carom() {
    local program=$1 word=$2 previous=$3 command=
    ((COMP_CWORD == 1)) || command=${COMP_WORDS[1]}
    COMPREPLY=()
    case $command:$previous:$word in
    list:* | reference:* | schema:*) return ;;
    *:--vary:* | *:--measure:*) return ;;
    *:--ticks:* | *:--seed:* | *:--set:* | *:--seek:* | *:--history:* | *:--threads:* | *:--size:*) return ;;
    check:* | verify:* | *:--input:* | *:--screenshot:* | *:--gif:* | *:--trace:* | *:--save:* | *:--record:*) ;;
    run:*:-*) _carom_add -W "$(_carom_options "$program" '* ')" -- "$word" ;;
    sweep:*:-*) _carom_add -W "$(_carom_sweep_options "$program")" -- "$word" ;;
    *:*:-*) _carom_add -W "--help --version $(_carom_options "$program" '*')" -- "$word" ;;
    *)
        [[ -n $command ]] || _carom_add -W 'run sweep check verify list reference schema' -- "$word"
        _carom_add -W "$("$program" list 2>/dev/null)" -- "$word"
        ;;
    esac
    _carom_add -f -- "$word"
    # Bash then quotes spaces, and puts a slash after a folder.
    compopt -o filenames 2>/dev/null || true
}

complete -F _carom carom
