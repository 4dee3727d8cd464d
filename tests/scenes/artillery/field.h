// A field for tests of the game. On its level ground, under a gravity of 10, a shot at 45 degrees
// and 30 m/s comes back to the barrel's height after 90 m.
#pragma once

#include "scenes/artillery/scene.h"
#include "support/play.h"

#define LEVEL_GROUND "'terrain': [[-96, 0], [288, 0]], " // a point every half metre
#define FAR_CRATE "{'pos': [250, 0]}"

static inline Play start(const char *keys) {
    return play_start("{'scene': 'artillery', %s}", keys);
}

static inline const Artillery *scene_of(const Play *play) {
    return play->sim->scene;
}

static inline double ground(const Play *play, double x) {
    return terrain_height(&scene_of(play)->terrain, x);
}

static inline void finish_turn(Play *play) {
    const Battle *battle = &scene_of(play)->match->battle;
    int turns = battle->turns;
    for (int i = 0; battle->turns == turns && play->sim->core->status == STATUS_PLAYING; i++) {
        assert_true(i < 3000);
        play_steps(play, 1);
    }
}

static inline void shoot(Play *play, const char *aim) {
    play_do(play, "%s; fire", aim);
    finish_turn(play);
}

// Where the usual shot meets y = 0.
static inline double usual_fall(void) {
    return 45 + sqrt(45 * 45 + 90 * TANK_HEIGHT);
}

static inline void press(Play *play, int control) {
    assert_true(kind_offers_control(play->sim, control));
    Controls controls = {0};
    controls.of[control].pressed = true;
    play_controls(play, &controls);
}
