#!/usr/bin/env bash
# Paths in --set, and `carom sweep`.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

write_scenes() {
    echo '{"scene": "artillery", "Cannons": [{"pos": [0, 0], "power": 30}]}' >gun.json
    echo '{"scene": "slopes", "balls": [{"name": "=a,b", "pos": [0, 100]}, {"name": "bob", "pos": [9, 9]}]}' >fall.json
    echo '{"scene": "laser", "asteroids": [{"pos": [10, 0], "radius": 1}]}' >rock.json
    echo '0 fire' >fire.input
}

# Usage: expect_table 'ROW ROW...' ARGUMENTS...
expect_table() {
    local expected=$1
    shift
    expect_status 0 carom sweep "$@"
    [[ $(paste -sd' ' out) == "$expected" ]] || fail "sweep $* printed $(cat out)"
}

test_a_path_reaches_keys_that_the_file_leaves_out() {
    write_scenes
    carom run fall.json --ticks 60 --set gravity.0=2 --set balls.0.vel.1=5 --set balls.bob.radius=.5 >report
    expect_json report '.balls[0].pos | (.[0] - 1 | fabs) < 1e-4 and (.[1] - 100.095 | fabs) < 1e-4'
    expect_json report '.balls[1].radius == 0.5'
    carom run fall.json --ticks 0 --set balls.0=null >report
    expect_json report '[.balls[].pos] == [[9, 9]]'
}

test_a_bad_path_is_bad_usage_and_a_bad_file_is_not() {
    write_scenes
    local setting
    for setting in balls.2.radius=1 balls.-1.radius=1 balls.ann.radius=1 balls.0.raduis=1 balls.0.raduis=null \
        gravity.2=1 gravity.x=1 bounce.0=1 balls..radius=1 balls.0.=1 .balls=1 walls.0=1 slopes.0.spin=1 \
        bals.0.radius=1 balls.0.radius=-1 balls.0.pos.0=null balls.99999999999999999999.radius=1; do
        expect_status 2 carom run fall.json --set "$setting"
        [[ ! -s out && -s err ]]
    done
    echo '{"scene": "slopes", "balls": [{"pos": [0, 0]}, {"radius": -1}]}' >bad.json
    expect_status 1 carom run bad.json --set balls.0.radius=1
    expect_in err 'bad.json:1:'
}

test_range_against_angle_follows_the_closed_form() {
    write_scenes
    carom sweep - --input fire.input --vary cannons.0.angle=15:75:15 --measure shot.impact.0 <gun.json >table
    [[ $(head -1 table) == cannons.0.angle,shot.impact.0 ]]
    awk -F, 'NR > 1 && $1 == 15 * (NR - 1) && ($2 - 90 * sin($1 * atan2(1, 0) / 45))^2 < 1e-6 {good++}
        END {exit !(good == 5 && NR == 6)}' table
}

test_ranges_do_not_drift_and_the_last_changes_fastest() {
    write_scenes
    expect_table 'wind 0.3 0.2 0.1 0 -0.1 -0.2 -0.3' gun.json --ticks 0 --vary wind=0.3:-0.3:-0.1
    expect_table 'wind 0 0.4 0.8 7 2' gun.json --ticks 0 --vary wind=0:1:0.4,7,2:2:1
    expect_table 'seed,model,tick 1,drag,2 1,classic,2 2,drag,2 2,classic,2' gun.json --ticks 2 \
        --measure tick --vary seed=1,2 --vary 'model=drag,"classic"'
}

test_cells_hold_json_nulls_and_harmless_text() {
    write_scenes
    expect_table 'gravity,balls.1.pos "[0,-1]","[9,9]" "[0.1,2]","[9,9]"' fall.json --ticks 0 \
        --vary 'gravity=[0,-1],[0.1, 2]' --measure balls.1.pos
    expect_table "title '=1+1 \"a,\"\"b\"" fall.json --ticks 0 --vary 'title==1+1,"a,\"b"'
    expect_table 'tick,shot.impact,shot.impact.0 1,,' gun.json --ticks 1 --input fire.input \
        --measure tick --measure shot.impact --measure shot.impact.0
    expect_table 'ship.angle,shot.hits.0.distance 90, 0,9' rock.json --ticks 0 --input - \
        --vary ship.angle=90,0 --measure shot.hits.0.distance <fire.input
}

test_a_lab_is_swept_and_answered_by_paths() {
    carom sweep playground/lab-pendulum --vary lesson.sliders.L.value=0.5,2 --measure lesson.results.T.measured >table
    awk -F, 'NR == 2 {first = $2} END {exit !(NR == 3 && ($2 / first - 2)^2 < 1e-6)}' table
    carom run artillery/lab-projectile --set lesson.step=2 --set lesson.steps.2.answer=62 --record hand-in >/dev/null
    expect_table 'lesson.answers.0.right,lesson.answers.1.right ,true' hand-in \
        --measure lesson.answers.0.right --measure lesson.answers.1.right
    expect_status 2 carom run playground/lab-pendulum --set balls.0.pos.0=1
    expect_in err 'sliders decide'
}

test_bad_usage_prints_no_table() {
    write_scenes
    local arguments
    for arguments in '--measure nothing' '--measure balls.2.pos' '--measure tick.0' '--measure balls..pos' \
        '--vary bounce' '--vary bounce=' '--vary bounce=0,,1' '--vary bounce=0:1' '--vary bounce=0:1:0' \
        '--vary bounce=1:0:0.5' '--vary bounce=0:2:0.5' '--vary bounce=0,2,1' '--vary bonce=1' \
        '--vary bounce=0 --vary bounce=1' '--vary gravity=[0,1' '--vary seed=0:1e300:1' \
        '--vary seed=1:2000:1 --vary bounce=0:1:0.001' '--xray'; do
        set -f
        # shellcheck disable=SC2086 # split on purpose
        expect_status 2 carom sweep fall.json --ticks 0 $arguments
        [[ ! -s out && -s err ]]
    done
    expect_status 2 carom run fall.json --measure tick
    expect_status 1 carom sweep absent.json --measure tick
    expect_status 1 carom sweep fall.json --input fire.input --measure tick
}

run_tests
