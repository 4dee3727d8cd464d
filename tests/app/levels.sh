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
        [[ $level == */level-* ]]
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

run_tests
