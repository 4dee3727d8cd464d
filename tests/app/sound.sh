#!/usr/bin/env bash
# Sound from the real game, under Xvfb, written to a file by SDL's disk driver.
[[ -n ${CAROM_OWN_DISPLAY:-} ]] ||
    CAROM_OWN_DISPLAY=1 exec xvfb-run -a -s '-screen 0 1400x1000x24 -noreset' "$0" "$@"
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"
# shellcheck source=tests/support/window.sh
source "$source_root/tests/support/window.sh"

export SDL_AUDIODRIVER=disk SDL_DISKAUDIOFILE=sound.raw

write_bouncer_on_the_left() {
    echo '{"scene": "slopes", "gravity": [0, -10], "bounce": 1, "view": [-4, -1, 4, 3],
           "balls": [{"pos": [-3, 1], "radius": 0.25}], "slopes": [{"from": [-5, 0], "to": [5, 0]}]}' >ball.json
}

is_heard_on_the_left() {
    [[ -s sound.raw ]] && od -An -v -tf4 -w8 sound.raw |
        awk '$1 > left {left = $1} $2 > right {right = $2}
             END {exit !(left > 0.02 && left < 1 && right > 0 && left > 1.3 * right)}'
}

device_is_closed() {
    ! grep -qs SDLAudio "/proc/$game"/task/*/comm
}

test_a_bounce_is_heard_and_a_pause_closes_the_device() {
    write_bouncer_on_the_left
    open_window ball.json
    wait_for is_heard_on_the_left
    expect_status 1 device_is_closed
    xdotool key p
    wait_for device_is_closed
    close_window
}

test_with_no_sound_card_the_game_says_nothing() {
    write_bouncer_on_the_left
    SDL_AUDIODRIVER=alsa AUDIODEV=no-such-card open_window ball.json 2>err
    wait_for saved_replay_shows '.tick > 40'
    close_window
    [[ ! -s err ]] || fail "$(cat err)"
}

test_a_headless_run_opens_no_device() {
    write_bouncer_on_the_left
    expect_status 0 carom run ball.json --screenshot ball.png
    [[ ! -e sound.raw ]]
}

test_with_no_display_ours_is_the_only_message() {
    expect_status 1 env -u DISPLAY -u XDG_RUNTIME_DIR SDL_VIDEODRIVER=wayland "$CAROM"
    expect_in err 'cannot open a display'
    (($(wc -l <err) == 1))
}

run_tests
