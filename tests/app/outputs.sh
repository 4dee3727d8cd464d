#!/usr/bin/env bash
# No output destroys an input or another output, however the file is named.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"
unset DISPLAY WAYLAND_DISPLAY

outputs=(--save --record --trace --screenshot --gif)

write_inputs() {
    mkdir files
    echo '{"scene": "orbit"} // mine' >files/scene.json
    printf 'x,y\n0,0\n90,0\n90,40\n0,40\n0,0\n' >files/oval.csv
    echo '{"type": "LineString", "coordinates": [[9, 45], [9.01, 45]]}' >files/line.json
    echo '0 turn 5' >files/script
    carom run orbit --ticks 1 --record files/replay >out
    ln -s files linked
    cp -r files before
}

# Prints ways to name the file $1, which is in files/.
names_of() {
    ln -sf "files/$1" "soft-$1"
    printf '%s\n' "files/$1" "$PWD/files/../files/./$1" "linked/$1" "soft-$1"
    [[ ! -e files/$1 ]] || { ln -f "files/$1" "hard-$1" && echo "hard-$1"; }
}

expect_refusal() {
    expect_status 2 carom "$@"
    expect_in err 'is the same file as'
    diff -r before files
}

test_no_output_goes_over_an_input() {
    write_inputs
    local option file name
    for option in "${outputs[@]}"; do
        for file in scene.json oval.csv line.json replay; do
            [[ $option$file != --savescene.json ]] || continue
            for name in $(names_of "$file"); do
                expect_refusal run "files/$file" "$option" "$name"
            done
        done
        for name in $(names_of script); do
            expect_refusal run orbit --input files/script "$option" "$name"
        done
        # shellcheck disable=SC2094 # the mistake under test
        expect_refusal run orbit --input - "$option" files/script <files/script
    done
}

test_no_two_outputs_share_a_file_even_a_new_one() {
    write_inputs
    local first second name
    for first in "${outputs[@]}"; do
        for second in "${outputs[@]}"; do
            [[ $first < $second ]] || continue
            for name in $(names_of new) $(names_of script); do
                expect_refusal run orbit "$first" "files/${name##*[/-]}" "$second" "$name"
            done
        done
        expect_refusal run orbit "$first" out # where the report goes
        expect_refusal run orbit "$first" err
    done
}

test_the_windows_recording_goes_over_no_input() {
    write_inputs
    local file
    for file in scene.json oval.csv replay; do
        expect_refusal "files/$file" --record "linked/$file"
    done
    expect_refusal orbit --record out
}

test_a_scene_is_not_saved_onto_its_own_end() {
    write_inputs
    # shellcheck disable=SC2094 # the mistake under test
    expect_refusal run files/scene.json --save /dev/fd/7 7>>files/scene.json
}

test_a_backup_is_no_other_output() {
    write_inputs
    local option
    for option in --record --trace --screenshot; do
        rm -f mine*
        cp files/scene.json mine
        expect_status 0 carom run mine --ticks 1 --size 16x16 --save mine "$option" mine.bak
        cmp files/scene.json mine-2.bak
    done
}

test_outputs_may_share_a_device() {
    carom run orbit --ticks 1 --trace /dev/null --record /dev/null >/dev/null
    echo earlier >log
    carom run orbit --ticks 1 --trace /dev/stdout --save /dev/stdout >>log
    [[ $(head -n 2 log | xargs) == 'earlier tick,time,object,x,y,vx,vy' ]]
    expect_in log '"hash"'
}

test_a_scene_may_be_saved_over_itself_and_its_comments_are_kept() {
    write_inputs
    expect_status 0 carom run files/scene.json --set speed=7 --save linked/scene.json
    expect_json files/scene.json '.speed == 7'
    expect_in err scene.json.bak
    cmp before/scene.json files/scene.json.bak
    expect_status 0 carom run files/scene.json --save files/scene.json
    [[ ! -s err && $(echo files/scene*) == 'files/scene.json files/scene.json.bak' ]]
}

run_tests
