#include "formats/replay.h"
#include "scenes/registry.h"
#include "sim/timeline.h"
#include "support/play.h"
#include "support/sandbox.h"

#include <string.h>

// An orbit of 130 ticks with two actions, as a replay's text.
static Text record(uint64_t *hash) {
    Sandbox sandbox = sandbox_enter();
    Play play = play_start("{'scene': 'orbit', 'balls': [{'pos': [1, 0]}]}");
    Timeline timeline;
    Error error;
    assert_true(
        timeline_start(&timeline, play.document, (TimelineSetup){.checkpointing = true}, &error));
    for (int tick = 0; tick <= 130; tick++) {
        if (tick == 60 || tick == 130) {
            assert_true(timeline_act(
                &timeline, action_set(play.sim->kind->settings, "speed", tick / 7.0), &error));
        }
        if (tick < 130) {
            timeline_step(&timeline);
        }
    }
    *hash = store_hash(timeline.sim->store);
    assert_true(replay_save(timeline.sim, &timeline.recording, "a {name}", "replay", &error));
    Text text = sandbox_read("replay");
    timeline_free(&timeline);
    play_end(&play);
    sandbox_leave(&sandbox);
    return text;
}

static bool read_text(const char *text, size_t length, Replay *replay, Error *error) {
    Source source;
    assert_true(source_from_bytes(&source, "r", text, length, error));
    bool read = replay_read(&source, &scene_registry, replay, error);
    source_free(&source);
    return read;
}

TEST(a_replay_plays_to_the_same_state) {
    uint64_t hash = 0;
    Text text = record(&hash);
    Replay replay;
    Error error;
    assert_true(read_text(text.bytes, text.length, &replay, &error) && replay.is_whole);
    assert_string_equal(replay.document->head.title, "a {name}");
    assert_int_equal(replay.recording.checkpoints.count, 3);

    Timeline timeline;
    TimelineSetup setup = {HISTORY_BUDGET, true, &replay.recording};
    assert_true(timeline_start(&timeline, replay.document, setup, &error));
    assert_true(timeline_seek(&timeline, 130, &error));
    assert_true(store_hash(timeline.sim->store) == hash && replay.final_hash == hash);
    assert_int_equal(timeline.desync, -1);
    timeline_free(&timeline);
    replay_free(&replay);
    text_free(&text);
}

TEST(a_replay_cut_anywhere_is_never_whole) {
    uint64_t hash = 0;
    Text text = record(&hash);
    size_t scene_end = (size_t)(strstr(text.bytes, "\n}\n") - text.bytes) + 2;
    for (size_t length = 0; length < text.length - 1; length++) {
        Replay replay;
        Error error;
        assert_int_equal(read_text(text.bytes, length, &replay, &error), length >= scene_end);
        assert_false(replay.is_whole);
        replay_free(&replay);
    }
    text_free(&text);
}

TEST(each_fault_is_named_with_its_place) {
#define HEAD "carom-replay 1\nphysics 1\n"
#define SCENE HEAD "{\"scene\": \"orbit\"}\n"
    const char *cases[][2] = {
        {"carom-replay 2\n", "r:1:14: this replay has format version 2"},
        {"carom-replay 1\n{}", "r:2:1: expected \"physics\""},
        {HEAD "{\"scene\": \"orbit\",\n \"sped\": 1}\n", "r:4:2: unknown key \"sped\""},
        {SCENE "0 hash 12\n", "r:4:8: expected a hash"},
        {SCENE "5 turn 1\n4 turn 1\n", "r:5:1: tick 4 comes after tick 5"},
        {SCENE "0 end 0123456789abcdef\n1 turn 1\n", "r:5:1: the replay goes on after its end"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        Replay replay;
        Error error;
        assert_false(read_text(cases[i][0], strlen(cases[i][0]), &replay, &error));
        expect_contains(error.message, cases[i][1]);
        replay_free(&replay);
    }
}

int main(void) {
    RUN_TESTS(CASE(a_replay_plays_to_the_same_state), CASE(a_replay_cut_anywhere_is_never_whole),
              CASE(each_fault_is_named_with_its_place));
}
