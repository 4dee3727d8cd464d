// What the tests of the shipped machines share.
#pragma once

#include "parts/arena.h"
#include "support/play.h"

// Runs a check under the scene's own gravity, and under 0.3% less and more.
static inline void under_each_gravity(const char *scene,
                                      void (*check)(Play *play, double gravity)) {
    static const double shares[] = {1, 0.997, 1.003};
    for (int i = 0; i < COUNT_OF(shares); i++) {
        Play play = play_shipped(scene);
        double gravity = -shares[i] * ((const Arena *)play.sim->scene)->settings->gravity.y;
        play_do(&play, "set gravity 0 %.6f", -gravity);
        check(&play, gravity);
        play_end(&play);
    }
}

static inline const Machine *machine_of(const Play *play) {
    return ((const Arena *)play->sim->scene)->machine;
}

static inline int index_of(const Play *play, const char *name) {
    PartId part = names_find(&((const Arena *)play->sim->scene)->names, name);
    assert_int_not_equal(part.type, PART_NONE);
    return part.index;
}

static inline Body body_named(const Play *play, const char *name) {
    return body_get(machine_of(play)->world, index_of(play, name));
}

static inline SceneObject ball_named(const Play *play, const char *name) {
    return play_body(play, index_of(play, name));
}

static inline bool is_broken(const Play *play, JointKind kind, const char *name) {
    return machine_joint(machine_of(play), kind, index_of(play, name)).broken;
}
