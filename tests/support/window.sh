# shellcheck shell=bash
# For shell tests that drive the real window. Source it after tap.sh, with DISPLAY set.

unset WAYLAND_DISPLAY
export SDL_AUDIODRIVER=dummy

# Repeats a command until it succeeds. The limit is for a hang, and measures nothing.
wait_for() {
    local deadline=$((SECONDS + 60))
    until "$@"; do
        ((SECONDS < deadline)) || fail "never happened: $*" || return 1
        sleep 0.1
    done
}

find_window() {
    window=$(xdotool search --onlyvisible --name '^Carom - ' 2>/dev/null)
}

# Starts the game with these arguments, and sets `game` to its process and `window` to its window.
open_window() {
    "$CAROM" "$@" &
    game=$!
    trap 'kill -9 "$game" 2>/dev/null && wait "$game" 2>/dev/null || true' EXIT # or the next test finds it
    wait_for find_window
    xdotool windowfocus --sync "$window"
    point_at 5 400
    sleep 0.3 # SDL drops a click that comes together with the focus
}

close_window() {
    xdotool key ctrl+q
    wait "$game"
    trap - EXIT
}

point_at() {
    xdotool mousemove --window "$window" "$1" "$2"
}

title_has() {
    [[ $(xdotool getwindowname "$window") == *"$1"* ]]
}

# The latest file with this extension in the user's folder.
newest_saved() {
    find "$XDG_DATA_HOME" -name "*.$1" -printf '%T@ %p\n' 2>/dev/null | sort -n | tail -n 1 | cut -d' ' -f2-
}

# Saves a replay, and tests the report at its end with a jq condition.
saved_replay_shows() {
    xdotool key F5
    sleep 0.3
    local replay
    replay=$(newest_saved replay)
    [[ -n $replay ]] && carom run "$replay" | jq -e "$1" >/dev/null
}
