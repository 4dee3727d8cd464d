#!/usr/bin/env bash
# The program as scripts use it: commands, options, files and exit statuses.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"
unset DISPLAY WAYLAND_DISPLAY

write_fall() {
    echo '{"scene": "slopes", "gravity": [0, -10], "balls": [{"pos": [0, 100], "vel": [3, 0]}]}' >fall.json
}

test_help_and_version() {
    expect_status 0 carom --help
    expect_in out 'carom run SCENE'
    expect_status 0 carom --version
    grep -qE '^Carom [0-9]+\.[0-9]+\.[0-9]+' out
}

test_bad_usage_exits_2() {
    local arguments
    for arguments in run check verify 'list x' 'rnu slopes' 'run slopes orbit' 'run slopes --tick 1' \
        'run slopes --ticks' 'run slopes --ticks -1' 'run slopes --ticks 1.5' 'run slopes --seed x' \
        'run slopes --size 10' 'run slopes --size 0x0' 'run slopes --set bounce' \
        'run slopes --set bounce=2' 'run slopes --set bonce=1' 'run slopes --ticks 5 --seek 6' \
        'check slopes --xray' '--ticks 5'; do
        # shellcheck disable=SC2086 # split on purpose
        expect_status 2 carom $arguments
        [[ ! -s out && -s err ]]
    done
}

test_a_run_follows_the_closed_form() {
    write_fall
    carom run fall.json --ticks=120 >report
    expect_json report '.scene == "slopes" and .tick == 120 and .time == 2 and .status == "playing"'
    expect_json report '.balls[0].pos | (.[0] - 6 | fabs) < 1e-4 and (.[1] - 80 | fabs) < 1e-4'
    carom run fall.json >report
    expect_json report '.tick == 600'
    [[ ! -e home ]]
}

test_overrides_and_scripts_change_the_run() {
    write_fall
    carom run fall.json --ticks 60 --set 'gravity=[0, -2]' >report
    expect_json report '(.balls[0].pos[1] - 99 | fabs) < 1e-4'
    echo '60 set gravity [0, 0]' | carom run fall.json --ticks 120 --input - >report
    expect_json report '(.balls[0].pos[1] - 85 | fabs) < 1e-4'
    [[ $(carom run slopes/gas --ticks 0 --seed 2 | jq .balls) != "$(carom run slopes/gas --ticks 0 | jq .balls)" ]]
}

test_an_action_at_the_last_tick_is_reported() {
    echo '{"scene": "laser", "asteroids": [{"pos": [10, 0], "radius": 1}]}' >shot.json
    echo '0 fire' | carom run shot.json --ticks 0 --input - >report
    expect_json report '.shot.hits[0].distance == 9'
}

test_a_refused_action_names_its_line() {
    printf '# comment\n3 tilt 99 10\n' >bad.input
    expect_status 1 carom run slopes --input bad.input
    expect_in err 'bad.input:2:3: '
    [[ ! -s out ]]
}

test_check_reports_every_bad_file() {
    write_fall
    printf '{"scene": "slopes",\n "gravty": [0, 1]}' >misspelt.json
    : >empty.json
    mkdir folder.json
    expect_status 1 carom check misspelt.json fall.json empty.json folder.json absent.json
    expect_in err 'misspelt.json:2:2: unknown key "gravty"; the nearest valid key is "gravity"'
    expect_in err 'empty.json:1:1: the file is empty'
    expect_in err 'folder.json:1:1: this is a folder'
    expect_in err 'absent.json: cannot be opened'
    [[ $(cat out) == 'fall.json: ok' ]]
}

test_the_window_needs_a_good_file_and_a_display() {
    echo '{"scene": "slope"}' >bad.json
    expect_status 1 carom bad.json
    expect_in err 'bad.json:1:11: '
    expect_status 1 timeout 20 "$CAROM" slopes
    expect_in err 'carom run'
}

test_screenshots_have_the_size_asked_for() {
    carom run orbit --ticks 1 --screenshot usual.png >/dev/null
    carom run orbit --ticks 1 --screenshot 'petit écran.PNG' --size 33x17 --xray >/dev/null
    [[ $(png_size usual.png) == 1280x720 && $(png_size 'petit écran.PNG') == 33x17 ]]
}

test_a_trace_has_a_row_for_each_tick() {
    write_fall
    carom run fall.json --ticks 60 --trace fall.csv >report
    [[ $(head -n 2 fall.csv | xargs) == 'tick,time,object,x,y,vx,vy 0,0,0,0,100,3,0' ]]
    [[ $(wc -l <fall.csv) == 62 ]]
    expect_json report "[60, 1, 0] + .balls[0].pos + .balls[0].vel == [$(tail -n 1 fall.csv)]"
}

test_a_failed_write_exits_1() {
    local option
    for option in --save --record --trace --screenshot; do
        expect_status 1 carom run orbit "$option" /dev/full
        expect_in err 'No space left'
        expect_status 1 carom run orbit "$option" absent/file
        expect_in err 'absent/file: cannot be written'
    done
    carom run orbit >/dev/full 2>err || echo $? >status
    [[ $(cat status) == 1 ]]
    expect_in err 'standard output'
}

test_replays_verify_until_they_are_changed() {
    printf '70 turn 30\n130 method trig\n' | carom run orbit --ticks 200 --input - --record good >report
    expect_status 0 carom verify good
    carom run good | cmp - report

    sed 's/^70 turn 30/70 turn 31/' good >changed
    expect_status 1 carom verify changed
    expect_in err 'tick 120'
    sed 's/^physics .*/physics 999/' good >other
    expect_status 0 carom verify other
    sed 's/^physics .*/physics 999/' changed >other
    expect_status 1 carom verify other
    expect_in err 'needs a newer Carom: it has physics version 999, and this is'
    sed -E 's/ end .*/ end 0123456789abcdef/' good >altered
    expect_status 1 carom verify altered
    expect_status 1 carom run altered
    expect_in err 'tick 200 differs'
    expect_status 1 carom run altered --ticks 300
    expect_status 0 carom run altered --ticks 199
    echo '200 turn 5' | expect_status 0 carom run good --input -
    echo '190 turn 5' | expect_status 0 carom run good --input -
    head -n -1 good >short
    expect_status 1 carom verify short
    expect_in err 'cut short'
}

test_checking_stops_when_nobody_reads() {
    carom run orbit --ticks 1 --record good >report
    local command status
    for command in check verify; do
        status=0
        # The reader has gone before the first line is written.
        { until [[ -e gone ]]; do sleep 0.01; done && carom "$command" good good absent; } 2>err |
            { exec <&- && touch gone; } || status=$?
        [[ $status == 1 && $(wc -l <err) == 1 ]]
        rm gone
    done
}

test_an_interrupt_stops_a_run_and_keeps_old_files() {
    echo old >trace.csv
    env --default-signal=INT "$CAROM" run orbit --ticks 1e12 --trace trace.csv >out 2>err &
    local run=$! status=0
    until [[ -n $(find . -name '.carom-*' -size +0) ]]; do sleep 0.05; done
    kill -INT "$run"
    wait "$run" || status=$?
    [[ $status == 130 && $(cat trace.csv) == old && ! -s out && -z $(find . -name '.carom-*') ]]
    expect_in err 'interrupted at tick'
}

test_a_hang_up_leaves_no_half_written_file() {
    env --default-signal=HUP "$CAROM" run orbit --ticks 1e12 --trace trace.csv >out 2>err &
    local run=$! status=0
    until [[ -n $(find . -name '.carom-*' -size +0) ]]; do sleep 0.05; done
    kill -HUP "$run"
    wait "$run" || status=$?
    [[ $status == 129 && ! -e trace.csv && -z $(find . -name '.carom-*') ]]
}

test_a_seed_that_is_too_large_is_blamed_on_its_option() {
    expect_status 2 carom run orbit --seed 18446744073709551615
    expect_in err 'seed needs a whole number within 9007199254740991'
}

test_a_replay_may_have_any_name() {
    for name in a.csv a.gpx a.geojson a.json a.txt; do
        carom run orbit --ticks 5 --record "$name" >out
        carom verify "$name" >out
    done
}

test_what_a_circuit_leaves_out_is_said_in_one_line() {
    printf '0,0\n200,0\n200,150\n0,150\n%.0s' 1 2 3 >laps.csv
    for command in check run 'sweep --measure length --vary width=8,9'; do
        # shellcheck disable=SC2086 # the command has its options
        expect_status 0 carom $command laps.csv
        [[ $(<err) == 'laps.csv: note: kept one lap of the 2.8 recorded (--set whole=true keeps it all)' ]]
    done
    expect_status 0 carom run laps.csv --ticks 0 --set whole=true
    expect_json out '.length == 2100'
    [[ ! -s err ]]
}

run_tests
