#!/usr/bin/env bash
# Building, saving and recovering a scene in the real window, under Xvfb, driven by xdotool.
[[ -n ${CAROM_OWN_DISPLAY:-} ]] ||
    CAROM_OWN_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1400x1000x24 -noreset' "$0" "$@"
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"
# shellcheck source=tests/support/window.sh
source "$source_root/tests/support/window.sh"

# Usage: drag X Y X Y
drag() {
    point_at "$1" "$2"
    xdotool mousedown 1
    point_at "$3" "$4"
    xdotool mouseup 1
}

# Usage: place TOOL_KEY X Y
place() {
    xdotool key "$1"
    drag "$2" "$3" "$2" "$3"
}

# Until a frame of the editor has been drawn, it has no view to put a click in.
await_frame() {
    rm -f "$(newest_saved png)"
    xdotool key F12
    wait_for has_saved png
}

has_saved() {
    [[ -n $(newest_saved "$1") ]]
}

has_balls() {
    [[ $(grep -sc '"pos"' "$1") == "$2" ]]
}

one_ball_rests_on_the_slope() {
    local height
    height=$(jq '.slopes[0].from[1] + .balls[0].radius' "$1")
    saved_replay_shows ".balls | length == 1 and (.[0] |
        (.pos[1] - $height | fabs) < 0.005 and (.vel[1] | fabs) < 0.01)"
}

test_a_scene_is_drawn_played_undone_saved_and_reopened() {
    local file=home/carom/scenes/shelf.json
    open_window slopes
    xdotool key ctrl+n Return
    wait_for title_has Untitled
    await_frame
    xdotool key s
    drag 300 400 800 400
    place b 400 360
    place b 700 360
    xdotool key Tab
    wait_for saved_replay_shows '.balls | length == 2 and all(.vel[1] | fabs < 0.01)'

    xdotool key Tab ctrl+z ctrl+s
    xdotool type shelf
    xdotool key Return
    wait_for test -f "$file"
    close_window
    expect_json "$file" '(.balls | length) == 1 and (.slopes | length) == 1'
    expect_json "$file" '.slopes[0] | .from[1] == .to[1] and .from[1] > 1 and .from[0] < .to[0]'

    open_window orbit
    xdotool key ctrl+o Return
    wait_for title_has shelf
    wait_for one_ball_rests_on_the_slope "$file"
    close_window
}

# Usage: click X Y
click() {
    drag "$1" "$2" "$1" "$2"
    await_frame
}

begin_a_playground() {
    open_window playground
    xdotool key ctrl+n Return
    wait_for title_has Untitled
    await_frame
}

# A body with two motored wheels, over the place x = 2, y = 3.
build_a_car() {
    click 30 168 # Box
    drag 280 425 390 452
    click 80 168 # Disc
    drag 300 455 300 474
    click 370 455
    click 80 264 # Motor
    click 302 453
    click 368 452
}

test_a_car_is_built_and_driven_over_a_bridge() {
    begin_a_playground
    click 80 205 # Slope
    drag 236 480 480 480
    drag 700 480 952 480
    click 181 302 # Chain
    drag 480 480 700 480
    build_a_car
    xdotool key Tab keydown Right
    wait_for saved_replay_shows '.bodies | all(.pos[0] > 9.5 and .pos[1] > 2.6)'
    xdotool keyup Right
}

test_a_selection_becomes_a_kit_and_its_scene_a_card() {
    local file=home/carom/scenes/cars.json
    begin_a_playground
    build_a_car
    xdotool key ctrl+a ctrl+k
    wait_for test -f home/carom/kits/kit-001.json
    click 131 108  # Kits
    click 1190 540 # the one after those that come with Carom
    click 700 300
    xdotool key ctrl+s
    xdotool type cars
    xdotool key Return
    wait_for test -f "$file"
    close_window
    expect_json "$file" '(.bodies | length) == 6 and ([.hinges[].b] | unique | length) == 2'

    open_window orbit
    click 60 23  # home
    click 60 391 # Your scenes
    xdotool key Return Return
    wait_for title_has cars
    close_window
}

edit_a_room() {
    echo '{"scene": "slopes", "walls": [0, 0, 8, 5]} // mine' >room.json
    cp room.json original
    open_window room.json
    xdotool key Tab
    await_frame
    place b 500 300
}

autosave_has_a_ball() {
    has_balls "home/carom/autosave/$game-slopes.json" 1
}

test_work_is_offered_after_a_kill() {
    edit_a_room
    wait_for autosave_has_a_ball
    kill -9 "$game"
    wait "$game" 2>/dev/null || true
    cmp room.json original
    # As after a power cut, the game's number has gone to another process.
    mv home/carom/autosave/{$game,$$}-slopes.json

    open_window orbit
    xdotool key Return ctrl+s
    wait_for has_balls room.json 1
    close_window
    cmp room.json.bak original
}

test_work_that_is_still_open_is_not_offered() {
    edit_a_room
    wait_for autosave_has_a_ball
    first=$game
    xdotool windowunmap --sync "$window"
    open_window orbit
    trap 'kill -9 "$first" "$game" 2>/dev/null' EXIT
    xdotool key 1 # which a question would swallow
    wait_for title_has 'Carom - laser - '
}

run_tests
