#!/usr/bin/env bash
# The replays in tests/version-1/replays/ were recorded by release 1, which also printed the report
# beside each. Every later build must play the same games, whatever its own physics version.
# shellcheck source=tests/support/tap.sh
source "$(dirname "$0")/../support/tap.sh"
stored=$source_root/tests/version-1

test_every_replay_verifies() {
    expect_status 0 carom verify "$stored"/replays/*.replay "$stored/run.replay"
    (($(grep -c ': ok$' out) == $(find "$stored" -name '*.replay' | wc -l)))
}

# A report may gain keys, at any depth. All that it said then, it must say now.
test_every_replay_ends_with_the_same_report() {
    local replay
    for replay in "$stored"/replays/*.replay; do
        echo "\"${replay##*/}\""
        cat "${replay%.replay}.report"
        carom run "$replay"
    done >reports
    jq -nr '
        def changes($now; $at):
            if type == "object" and ($now | type) == "object" then
                keys[] as $key | .[$key] |
                if $now | has($key) then changes($now[$key]; "\($at).\($key)")
                else "\($at).\($key) is gone" end
            elif type == "array" and ($now | type) == "array" and length == ($now | length) then
                keys[] as $i | .[$i] | changes($now[$i]; "\($at)[\($i)]")
            elif . != $now then "\($at) was \(tojson[:60]) and is \($now | tojson[:60])"
            else empty end;
        inputs as $name | input as $old | input as $now | $old | changes($now; "\($name): ")
    ' reports >changes
    [[ ! -s changes ]] || fail "$(head -n 20 changes)"
}

# vocabulary.txt has a line for each key, action and setting in release 1's reference.
test_the_replays_use_all_of_release_1() {
    sed -n '/^{/,/^}/p' "$stored"/replays/*.replay |
        jq -r '"\(.scene) key \(paths | map(strings) | join("."))"' >used
    awk -F'[ ",]+' '
        /^  "scene":/ { kind = $4 }
        /^[0-9]/ { print kind, ($2 == "set" ? "set " $3 : "action " $2) }
    ' "$stored"/replays/*.replay >>used
    comm -13 <(sort -u used) <(sort "$stored/vocabulary.txt") >unused
    [[ -s $stored/vocabulary.txt && ! -s unused ]] || fail "no replay uses: $(cat unused)"
}

test_the_replays_win_and_lose_a_level_of_each_kind() {
    jq -r '"\(.scene) \(.status)"' "$stored"/replays/*.report >endings
    for ending in {laser,orbit,slopes,artillery,track}' '{won,lost}; do
        expect_in endings "$ending"
    done
}

run_tests
