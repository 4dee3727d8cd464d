#!/usr/bin/env bash
# The real window, under Xvfb, driven by xdotool.
[[ -n ${CAROM_OWN_DISPLAY:-} ]] ||
    CAROM_OWN_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1400x1000x24 -noreset' "$0" "$@"
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"
# shellcheck source=tests/support/window.sh
source "$source_root/tests/support/window.sh"

test_each_hotkey_shows_its_kind() {
    open_window
    local key=0 kind
    for kind in $(carom list | cut -d/ -f1 | uniq); do
        xdotool key $((++key))
        wait_for title_has "Carom - $kind - "
    done
    ((key >= 5))
    xdotool key 2 bracketright
    wait_for title_has "$(jq -r .title "$source_root/scenes/$(carom list | grep ^orbit/ | sed -n 2p).json")"
    close_window
}

test_a_recording_does_not_replace_a_scene_that_was_saved_meanwhile() {
    open_window orbit --record home/carom/scenes/my-orbit.json
    xdotool key ctrl+s Return
    wait_for test -s home/carom/scenes/my-orbit.json
    xdotool key ctrl+q
    expect_status 1 wait "$game"
    trap - EXIT
    expect_json home/carom/scenes/my-orbit.json '.scene == "orbit"'
}

drag_a_ball() {
    # With the interface hidden, this view has 200 pixels a metre about the window's centre.
    echo '{"scene": "slopes", "gravity": [0, 0], "view": [-2, -1.74, 2, 1.74],
           "balls": [{"pos": [0, 0], "radius": 0.3}]}' >ball.json
    open_window ball.json --bare --record drag.replay
    point_at 640 360
    xdotool mousedown 1
    point_at 740 310
    point_at 840 260
    wait_for saved_replay_shows '.balls[0].pos | (.[0] - 1 | fabs) < 0.01 and (.[1] - 0.5 | fabs) < 0.01'
    xdotool mouseup 1
    close_window
    carom verify drag.replay
    expect_in drag.replay ' release'
}

test_a_drag_moves_a_ball_with_the_rasteriser() {
    CAROM_RENDERER=raster drag_a_ball
}

test_a_drag_moves_a_ball_with_the_geometry_renderer() {
    CAROM_RENDERER=geometry drag_a_ball
}

# Usage: fly_with_layout LAYOUT Q_KEY. X numbers keys by place: 10 and 25 are 1 and W in the US.
fly_with_layout() {
    setxkbmap "$1"
    open_window orbit
    xdotool key 10
    wait_for title_has 'Carom - laser - '
    xdotool keydown 25
    wait_for saved_replay_shows '.ship.vel != [0, 0]'
    xdotool keyup 25
    xdotool key "ctrl+$2"
    wait "$game"
    trap - EXIT
    setxkbmap us
}

test_keys_work_on_azerty() {
    fly_with_layout fr 38
}

test_keys_work_on_a_russian_layout() {
    fly_with_layout ru 24
}

screenshot_is() {
    xdotool key F12
    sleep 0.3
    [[ $(png_size "$(newest_saved png)") == "$1" ]]
}

test_the_picture_follows_a_resize() {
    open_window orbit
    xdotool windowsize "$window" 900 640
    wait_for screenshot_is 900x640
    close_window
}

wakeups() {
    awk '/^voluntary_ctxt_switches/ {print $2}' "/proc/$game/status"
}

sleeps_for_a_second() {
    local before
    before=$(wakeups)
    sleep 1
    (($(wakeups) - before < 5))
}

test_a_paused_game_sleeps() {
    open_window orbit
    xdotool key p
    wait_for sleeps_for_a_second
    close_window
}

run_tests
