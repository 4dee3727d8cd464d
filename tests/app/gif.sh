#!/usr/bin/env bash
# `carom run --gif`, decoded by ImageMagick, which has a GIF reader of its own.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"
unset DISPLAY WAYLAND_DISPLAY

# Prints the number of frames, and the hundredths of a second that they last in all.
timing_of() {
    identify -format '%T\n' "$1" | awk '{ sum += $1 } END { print NR, sum }'
}

# Usage: levels_apart A B STATISTIC. Of 255, in the mean or at the most.
levels_apart() {
    convert "$1" "$2" -alpha off -compose difference -composite -format "%[fx:round(255*$3)]" info:
}

# Usage: expect_frames_match_screenshots SCENE OPTION...
expect_frames_match_screenshots() {
    local frame
    carom run "$@" --size 320x200 --ticks 31 --gif run.gif >with
    carom run "$@" --ticks 31 >without
    cmp with without
    [[ $(timing_of run.gif) == '12 60' ]] || fail "frames and time: $(timing_of run.gif)"
    convert run.gif -coalesce frame-%d.png
    [[ $(png_size frame-11.png) == 320x200 ]]
    for frame in 0:0 5:15 11:31; do
        carom run "$@" --size 320x200 --ticks "${frame#*:}" --screenshot shot.png >out
        (($(levels_apart "frame-${frame%:*}.png" shot.png mean) <= 2)) || fail "frame $frame is off"
        (($(levels_apart "frame-${frame%:*}.png" shot.png maxima) <= 48)) || fail "frame $frame has a speck"
    done
    (($(levels_apart frame-5.png shot.png maxima) > 48)) || fail "nothing moves"
}

test_each_frame_is_the_screenshot_of_its_tick() {
    expect_frames_match_screenshots slopes --xray
}

test_a_scenery_keeps_its_colours() {
    expect_frames_match_screenshots slopes --bare --set 'scenery="dusk"'
}

test_no_ticks_give_one_frame() {
    carom run orbit --ticks 0 --size 64x64 --gif run.gif >out
    [[ $(timing_of run.gif) == '1 5' ]]
}

test_a_long_run_has_no_more_frames() {
    carom run orbit/single --ticks 3600 --size 64x64 --bare --gif minute.gif >out 2>err
    [[ $(timing_of minute.gif) == '601 6010' ]]
    if grep -q speed err; then fail "a minute was hurried"; fi
    carom run orbit/single --ticks 36000 --size 64x64 --bare --gif long.gif >out 2>err
    [[ $(timing_of long.gif) == '601 6010' ]]
    expect_in err 'plays at 10 times its speed'
}

test_a_run_that_fails_leaves_the_old_file() {
    mkdir files
    echo old >files/run.gif
    echo '9 tilt 99 0' >script
    expect_status 1 carom run slopes --input script --size 64x64 --gif files/run.gif
    [[ $(cat files/*) == old && $(ls -A files) == run.gif ]]
    expect_status 1 carom run slopes --size 64x64 --gif missing/run.gif
    expect_in err missing/run.gif
    expect_status 1 carom run slopes --size 320x200 --gif /dev/full
    expect_in err 'No space left'
}

run_tests
