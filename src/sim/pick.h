// Finds a body in a running scene of any kind.
#pragma once

#include "sim/kind.h"

// The body whose rim is nearest to `point`, if that is within `reach` metres or the point is
// inside.
bool pick_at(const Sim *sim, Vec2 point, double reach, SceneObject *body);
bool pick_by_id(const Sim *sim, int id, SceneObject *body);

// A thing as it is remembered from one run, or one edit, to the next.
typedef struct Subject {
    int id;
    char word[128]; // unless empty, it is the first thing with this title, or without one of this
                    // sort
    char label[48];
} Subject;

Subject subject_of(const SceneObject *object);
Subject subject_called(const char *word);
bool subject_matches(const Subject *subject, const SceneObject *object);
bool pick_subject(const Sim *sim, const Subject *subject, SceneObject *object);
