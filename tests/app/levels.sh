#!/usr/bin/env bash
# Every level can be won by its solution, and not by waiting.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

mapfile -t levels < <(grep -l '^  "goal"' "$source_root"/scenes/*/*.json)

ticks_of() {
    head -n 1 "${1%.json}.input" | sed -n 's/^# ticks \([0-9]*\)$/\1/p'
}

test_each_solution_wins_three_stars_unaided() {
    local level
    for level in "${levels[@]}"; do
        echo "$level"
        [[ $level == */level-* || $level == */endless.json ]]
        if grep -E '^\s*[0-9]+\s+(place|autopilot|set)\b' "${level%.json}.input"; then
            fail "a solution may use none of these"
        fi
        carom run "$level" --input "${level%.json}.input" --ticks "$(ticks_of "$level")" >report
        expect_json report '.status == "won" and .stars == 3 and .assisted == false'
    done
}

test_doing_nothing_wins_no_level() {
    local level
    for level in "${levels[@]}"; do
        echo "$level"
        carom run "$level" --ticks $(($(ticks_of "$level") + 3600)) >report
        expect_json report '.status != "won"'
    done
}

# Usage: play LEVEL [OPTION...], with its solution.
play() {
    carom run "$1" --input "${1%.json}.input" "${@:2}"
}

result() {
    grep -E '^  "(status|stars|score|assisted)":'
}

test_a_won_level_keeps_its_result_however_often_it_is_saved() {
    local level later
    for level in "${levels[@]}"; do
        for later in 0 200; do
            echo "$level, $later ticks later"
            play "$level" --ticks $(($(ticks_of "$level") + later)) --save saved.json | result >won
            carom run saved.json --ticks 60 --save again.json | result | diff won -
            carom run again.json --ticks 60 | result | diff won -
        done
    done
}

test_help_is_remembered_by_a_level_saved_before_or_after_its_end() {
    local help level ticks
    for help in 'artillery set lift 5' 'laser set turn_rate 200' 'orbit set trail 1' \
        'slopes set bounce 0.31' 'track set rival_pace 1'; do
        level=$(echo "$source_root/scenes/${help%% *}"/level-1-*.json)
        { echo "0 ${help#* }" && cat "${level%.json}.input"; } >helped.input
        for ticks in 0 100 "$(ticks_of "$level")"; do
            echo "$level at $ticks"
            carom run "$level" --input helped.input --ticks "$ticks" --save saved.json >/dev/null
            carom run saved.json --ticks 60 >report
            expect_json report '.assisted == true'
        done
    done
}

# Usage: expect_marked LEVEL STAR COUNTER LIMIT CONDITION. Plays the solution under one more mark.
expect_marked() {
    jq ".goal.marks = [{star: $2, counter: \"$3\", limit: ($4)}]" "$source_root/scenes/$1.json" >marked.json
    cp "$source_root/scenes/$1.input" marked.input
    play marked.json --ticks "$(ticks_of marked.json)" >report
    expect_json report "$5"
}

test_marks_replace_the_rules_of_each_kind() {
    local case level counter score
    for case in artillery/level-1-first-shots:shots laser/level-3-bank-shot:shots \
        orbit/level-1-let-go:seconds track/level-3-tyres:seconds; do
        level=${case%:*} counter=${case#*:}
        score=$(play "$source_root/scenes/$level.json" --ticks 9000 | jq .score)
        expect_marked "$level" 3 "$counter" "$score" '.stars == 3'
        expect_marked "$level" 3 "$counter" "$score - 0.5" '.stars == 2'
        expect_marked "$level" 1 "$counter" "$score" '.stars == 3'
        expect_marked "$level" 1 "$counter" "$score - 0.5" '.status == "lost"'
        jq '.goal.marks[0].counter = "ink"' marked.json >wrong.json
        expect_status 1 carom run wrong.json
        expect_in err "counts only"
    done
    expect_marked laser/level-1-first-light 1 points 1e6 '.status == "lost"'
    expect_marked laser/level-1-first-light 2 points 1e6 '.stars == 2'
}

run_tests
