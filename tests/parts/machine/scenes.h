// Pieces of scene text that the tests of machines share.
#pragma once

#include "support/play.h"

#define G 9.81
#define EARTH "{'scene': 'playground', 'bounce': 0, 'friction': 0, "
#define ROUGH "{'scene': 'slopes', 'bounce': 0, 'friction': 0.6, "
#define SPACE "{'scene': 'playground', 'bounce': 0, 'friction': 0, 'gravity': [0, 0], "
#define FLOOR "'slopes': [{'from': [-100, 0], 'to': [100, 0]}], "

#define expect_within(actual, expected, share)                                                     \
    expect_near(actual, expected, fabs((double)(expected)) * (share))

static inline SceneObject body_at(const Play *play, int index) {
    return play_body(play, OBJECT_FIRST_BODY - index);
}
