#!/usr/bin/env bash
# scripts/solve keeps a good solution, and mends a spoiled one of each kind.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

export SOLVE=${SOLVE:-$source_root/build/tools/solve/solve}

solve() {
    "$source_root/scripts/solve" "$@"
}

wins() {
    carom run level.json --input level.input --ticks "$(sed -n '1s/^# ticks //p' level.input)" |
        jq -e '.status == "won" and .stars == 3 and .assisted == false' >/dev/null
}

# Usage: spoil LEVEL COMMAND..., where the command filters the shipped solution.
spoil() {
    cp "$source_root/scenes/$1.json" level.json
    "${@:2}" <"$source_root/scenes/$1.input" >level.input
    if wins; then
        fail "the solution of $1 is not spoiled"
    fi
}

expect_mended() {
    spoil "$@"
    expect_status 0 solve level.json
    expect_in out "0 kept, 1 written"
    wins
    if grep -E ' (place|autopilot|set) ' level.input; then
        fail "a solution may use none of these"
    fi
}

# Usage: expect_mended_after_drift LEVEL VERB COLUMN STEP. Moves one column of that verb's lines,
# step by step, until the solution is spoiled. Column 1 is the tick.
expect_mended_after_drift() {
    local steps drift
    for steps in {1..20}; do
        # shellcheck disable=SC2016 # awk's own variables
        drift=(awk -v verb="$2" -v column="$3" -v step="$4" -v steps="$steps"
            '$2 == verb { $column += steps * step } 1')
        if spoil "$1" "${drift[@]}" 2>/dev/null; then
            break
        fi
    done
    expect_mended "$1" "${drift[@]}"
}

test_a_good_solution_keeps_its_bytes() {
    cp "$source_root"/scenes/slopes/level-2-gap.json level.json
    sed '1a # a remark' "$source_root"/scenes/slopes/level-2-gap.input | tee before >level.input
    expect_status 0 solve level.json
    cmp before level.input
}

test_one_that_wins_later_gets_more_ticks() {
    expect_mended laser/level-3-bank-shot sed '1s/.*/# ticks 100/'
}

test_the_gunner_mends_waves() {
    expect_mended laser/level-1-first-light head -n 5
}

test_the_driver_mends_a_stage_without_the_autopilot() {
    expect_mended track/level-3-tyres sed '1a 0 autopilot on'
    expect_mended track/level-3-tyres head -n 2
}

test_the_search_mends_numbers() {
    expect_mended_after_drift slopes/level-3-ski-jump draw 6 -0.25
    expect_mended_after_drift laser/level-9-hall-of-mirrors aim 3 3
    expect_mended_after_drift artillery/level-2-balloons power 3 1
}

test_the_search_mends_ticks() {
    expect_mended_after_drift orbit/level-1-let-go release 1 9
}

test_a_level_that_is_not_solved_keeps_its_file() {
    spoil slopes/level-2-gap head -n 1
    cp level.input before
    expect_status 1 solve level.json
    expect_in err "level.json: no try won three stars"
    cmp before level.input
}

run_tests
