// What a player can do with a replay that release 1 recorded, or a later release than this.
#include "support/player.h"

#define OLD(name) CAROM_SOURCE_DIR "/tests/version-1/replays/" name ".replay"

// Physics 1 loses a hit on a bumper here, so it ends otherwise today.
#define BUSY_BUMPER OLD("slopes-busy-bumper")

static int64_t physics_of(const Player *player) {
    return player_sim(player)->document->physics;
}

static void step_to(Player *player, int64_t tick) {
    Timeline *timeline = &player_session(player)->timeline;
    while (timeline_tick(timeline) < tick) {
        timeline_step(timeline);
    }
    assert_int_equal(timeline->desync, -1);
}

static int64_t end_of(const Player *player) {
    return player_session(player)->timeline.recording.end;
}

static uint64_t hash_of(const Player *player) {
    return store_hash(player_sim(player)->store);
}

TEST(a_run_that_is_taken_over_keeps_its_physics_and_its_replay_verifies) {
    static const char *const paths[] = {BUSY_BUMPER,
                                        OLD("slopes-fine-half-pipe"),
                                        OLD("laser-sandbox"),
                                        OLD("orbit-sandbox"),
                                        OLD("track-rivals"),
                                        OLD("artillery-sandbox"),
                                        OLD("playground-pinball")};
    for (int i = 0; i < COUNT_OF(paths); i++) {
        Player *player = player_start(paths[i]);
        step_to(player, end_of(player) / 2);
        player_tap(player, KEY_R); // before it is taken over, it only starts again
        step_to(player, end_of(player) / 2);
        player_tap(player, KEY_ENTER);
        assert_false(session_is_replaying(player_session(player)));
        player_tap(player, KEY_SPACE);
        step_to(player, end_of(player) + 130);
        uint64_t hash = hash_of(player);
        Error error;
        assert_true(session_export(player_session(player), SHARED_REPLAY, "mine.replay", &error));
        sandbox_expect("mine.replay", "\nphysics 1\n");
        player_start_again(player, "mine.replay");
        step_to(player, end_of(player));
        assert_int_equal(hash_of(player), hash);
        player_end(player);
    }
}

TEST(restarting_or_saving_its_scene_gives_todays_physics) {
    Player *player = player_start(BUSY_BUMPER);
    int64_t end = end_of(player);
    assert_int_equal(player_session(player)->timeline.recording.actions.count, 0);
    step_to(player, end);
    Vec2 old_end = player_body(player, 0).pos;
    player_tap(player, KEY_ENTER);
    player_command(player, KEY_S, false);
    player_send(player, (InputEvent){INPUT_TEXT, .text = "./saved"});
    player_tap(player, KEY_ENTER);
    assert_int_equal(physics_of(player), 1);
    player_tap(player, KEY_R);
    assert_int_equal(physics_of(player), PHYSICS_VERSION);
    step_to(player, end);
    expect_at_least(vec2_distance(player_body(player, 0).pos, old_end), 0.1);
    uint64_t restarted = hash_of(player);

    player_start_again(player, "saved.json");
    assert_int_equal(physics_of(player), PHYSICS_VERSION);
    step_to(player, end);
    assert_int_equal(hash_of(player), restarted);
    player_end(player);
}

TEST(an_edit_gives_todays_physics_and_a_mere_look_does_not) {
    Player *player = player_start(BUSY_BUMPER);
    step_to(player, 10);
    player_tap(player, KEY_TAB);
    player_tap(player, KEY_TAB);
    assert_int_equal(physics_of(player), 1);
    player_tap(player, KEY_F4);
    player_tap(player, KEY_TAB);
    assert_int_equal(player_sim(player)->core->tick, 0);
    assert_int_equal(physics_of(player), PHYSICS_VERSION);
    player_end(player);
}

// Release 1 stored no ghost by itself: an old one is the lap in a replay.
TEST(a_lap_in_an_old_replay_can_be_raced) {
    Player *player = player_start(OLD("track-level-1-meadow"));
    step_to(player, end_of(player) - 1);
    player_wait(player, 0.1);
    assert_int_equal(player_sim(player)->core->status, STATUS_WON);
    player_tap(player, KEY_R);
    assert_int_equal(physics_of(player), PHYSICS_VERSION);
    player_wait(player, 4); // a slow start
    player_hold(player, KEY_UP, true);
    player_wait(player, 3);
    assert_true(player_sees(player, "Gap +"));
    player_end(player);
}

TEST(a_replay_from_a_newer_carom_says_so) {
    Player *player = player_start("orbit");
    sandbox_write("new.replay", "carom-replay 1\nphysics 999\n{\"scene\": \"orbit\"}\n"
                                "30 end 0123456789abcdef\n");
    game_open(&player->game, "new.replay");
    player_frames(player, 1, 0);
    assert_true(player_sees(player, "from a newer Carom"));
    player_wait(player, 1);
    expect_contains(player->game.notice.text.message, "tick 30 differs; it needs a newer Carom");
    player_end(player);
}

int main(void) {
    RUN_TESTS(CASE(a_run_that_is_taken_over_keeps_its_physics_and_its_replay_verifies),
              CASE(restarting_or_saving_its_scene_gives_todays_physics),
              CASE(an_edit_gives_todays_physics_and_a_mere_look_does_not),
              CASE(a_lap_in_an_old_replay_can_be_raced), CASE(a_replay_from_a_newer_carom_says_so));
}
