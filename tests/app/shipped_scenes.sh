#!/usr/bin/env bash
# Every shipped scene, run headless through the real program.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"

mapfile -t scenes < <(carom list)

test_the_list_names_every_scene_file() {
    diff <(printf '%s\n' "${scenes[@]}" | sort) \
        <(cd "$source_root/scenes" && find . -name '*.json' | sed 's|^\./||; s|\.json$||' | sort)
}

test_each_runs_draws_rewinds_and_saves() {
    local scene
    for scene in "${scenes[@]}"; do
        echo "$scene"
        carom run "$scene" --ticks 25 --save saved.json >direct
        cat direct saved.json >>pairs
        carom run "$scene" --ticks 45 --seek 25 --screenshot frame.png --size 640x480 --xray >rewound
        cmp direct rewound
        carom run saved.json --ticks 1 >/dev/null
    done
    # One jq for them all: it takes longer to start than most scenes take to run.
    jq -nr 'inputs | "\(.scene) \(.tick) \(.status) \(input | .title and .hint)"' pairs |
        diff <(printf '%s 25 playing true\n' "${scenes[@]%/*}") -
}

test_each_saved_at_its_start_runs_as_the_original() {
    local scene
    for scene in "${scenes[@]}"; do
        echo "$scene"
        carom run "$scene" --ticks 0 --save saved.json | grep '"hash":' >original
        carom run "$scene" --ticks 5 | grep '"hash":' >>original
        { carom run saved.json --ticks 0 && carom run saved.json --ticks 5; } |
            grep '"hash":' | diff original -
    done
}

run_tests
