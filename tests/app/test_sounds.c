// What a game sounds and when, on SDL's dummy audio driver.
#include "app/game/sounds.h"
#include "support/player.h"
#include "system/system.h"

#include <stdlib.h>

// A ball that bounces for ever, first after half a second.
#define BOUNCER                                                                                    \
    "{'scene': 'slopes', 'gravity': [0, -10], 'bounce': 1, 'balls': [{'pos': [0, 1.5], 'radius': " \
    "0.25}], 'slopes': [{'from': [-5, 0], 'to': [5, 0]}]}"

typedef struct Rig {
    Player *player;
    Game *game;
    Sounds sounds;
    double now;
} Rig;

static Rig *rig_start(const char *scene) {
    Rig *rig = calloc(1, sizeof *rig);
    assert_non_null(rig);
    setenv("SDL_AUDIODRIVER", "dummy", true);
    rig->player = player_start(scene);
    rig->game = &rig->player->game;
    Error error;
    assert_true(sounds_start(&rig->sounds, &rig->player->library, &error));
    return rig;
}

static void rig_end(Rig *rig) {
    sounds_free(&rig->sounds);
    player_end(rig->player);
    free(rig);
}

// Whether the next frame makes any sound, which would open the device.
static bool sounds_now(Rig *rig) {
    speaker_rest(&rig->sounds.speaker);
    sounds_follow(&rig->sounds, rig->game, true, rig->now);
    return rig->sounds.speaker.device != 0;
}

static void step(Rig *rig, int ticks) {
    for (int i = 0; i < ticks; i++) {
        timeline_step(&game_session(rig->game)->timeline);
    }
}

TEST(only_ticks_played_forward_sound) {
    Rig *rig = rig_start(BOUNCER);
    Timeline *timeline = &game_session(rig->game)->timeline;
    Error error;
    step(rig, 25);
    assert_false(sounds_now(rig));
    step(rig, 10);
    assert_true(sounds_now(rig));
    assert_false(sounds_now(rig));

    assert_true(timeline_rewind(timeline, 10, 1000, &error));
    assert_int_equal(timeline_tick(timeline), 25);
    assert_false(sounds_now(rig));
    assert_true(timeline_seek(timeline, 35, &error));
    assert_false(sounds_now(rig));

    assert_true(timeline_seek(timeline, 25, &error));
    step(rig, 10);
    assert_true(sounds_now(rig));

    game_open(rig->game, "laser/classic");
    assert_false(sounds_now(rig));
    game_open(rig->game, "scene.json");
    assert_false(sounds_now(rig));
    rig_end(rig);
}

TEST(a_muted_game_opens_no_device_and_saves_nothing_up) {
    Rig *rig = rig_start(BOUNCER);
    rig->game->settings.preferences.mute = true;
    step(rig, 35);
    game_chime(rig->game, SOUND_WIN);
    assert_false(sounds_now(rig));
    rig->game->settings.preferences.mute = false;
    assert_false(sounds_now(rig));
    game_chime(rig->game, SOUND_WIN);
    assert_true(sounds_now(rig));
    rig_end(rig);
}

TEST(an_action_sounds_even_in_a_pause) {
    Rig *rig = rig_start("artillery/classic");
    game_session(rig->game)->paused = true;
    assert_false(sounds_now(rig));
    player_tap(rig->player, KEY_SPACE);
    assert_true(sounds_now(rig));
    rig_end(rig);
}

static Hum full_throttle(const Sim *sim) {
    (void)sim;
    return (Hum){.engine = 1, .revs = 1};
}

TEST(a_pause_stops_the_hum_and_in_time_closes_the_device) {
    Rig *rig = rig_start(BOUNCER);
    Sim *sim = game_session(rig->game)->timeline.sim;
    SceneKind humming = *sim->kind;
    humming.hum = full_throttle;
    sim->kind = &humming;
    assert_true(sounds_now(rig));
    game_session(rig->game)->paused = true;
    // The audio thread fades it out in real time.
    double limit = system_seconds() + 30;
    while (rig->sounds.speaker.device && system_seconds() < limit) {
        expect_at_most(sounds_idle_seconds(&rig->sounds), 2);
        rig->now += 0.01;
        sounds_follow(&rig->sounds, rig->game, true, rig->now);
    }
    assert_int_equal(rig->sounds.speaker.device, 0);
    expect_at_least(sounds_idle_seconds(&rig->sounds), 60);
    assert_false(sounds_now(rig));
    rig_end(rig);
}

TEST(a_cue_is_heard_from_its_place_in_the_picture) {
    Vec2 picture = vec2(1000, 500);
    Camera camera = {vec2(10, 0), vec2(500, 250), 100};
    Cue cue = {CUE_BURST, vec2(7.5, 1), .size = 0.6, .strength = 0.8};
    Note note = sounds_note_of(&cue, &camera, picture);
    assert_int_equal(note.sound, SOUND_BURST);
    expect_near(note.pan, -0.35, 1e-12);
    expect_near(note.size, 2, 1e-12);
    expect_near(note.strength, 0.8, 0);

    cue.pos = vec2(20, 0); // twice as far as the right edge
    note = sounds_note_of(&cue, &camera, picture);
    expect_near(note.pan, 0.7, 1e-12);
    expect_near(note.strength, 0.2, 1e-12);

    cue.type = CUE_BEEP;
    note = sounds_note_of(&cue, &camera, picture);
    expect_near(note.pan, 0, 0);
    expect_near(note.strength, 0.8, 0);
}

int main(void) {
    RUN_TESTS(CASE(only_ticks_played_forward_sound),
              CASE(a_muted_game_opens_no_device_and_saves_nothing_up),
              CASE(an_action_sounds_even_in_a_pause),
              CASE(a_pause_stops_the_hum_and_in_time_closes_the_device),
              CASE(a_cue_is_heard_from_its_place_in_the_picture));
}
