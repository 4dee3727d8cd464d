// The design that the player lays out in a level: lines, curves and tilts, the actions that change
// them, and undo. The memory belongs to the Store.
#pragma once

#include "parts/level/level.h"
#include "parts/level/undo.h"
#include "scenes/slopes/curves.h"

enum DesignVerb {
    DESIGN_SKETCH = LEVEL_VERB_COUNT,
    DESIGN_LIFT,
    DESIGN_NUDGE,
    DESIGN_TAKE,
    DESIGN_UNDO,
    DESIGN_CLEAR,
    DESIGN_VERB_COUNT
};

enum {
    KNOTS_PER_SKETCH = 3 // so that one frame's actions can hold a whole curve
};

extern const Verb design_verbs[DESIGN_VERB_COUNT];

typedef struct DesignGoal {
    LevelGoal level;
    bool freehand;
    List curves; // of CurveRecord
} DesignGoal;

typedef struct DesignVersion DesignVersion;

typedef struct Design {
    const Level *level;
    bool is_freehand;
    Curves curves;
    Undo undo;
    DesignVersion *first, *before, *after; // scratch
    struct DesignNotes {
        Curve sketched;    // so far
        int tilted;        // one more than the slope that the last change tilted, or 0
        int64_t tilt_tick; // and when
    } * notes;             // picture
} Design;

// The level's builder, with a Design for its context.
void design_build(const void *design);

// Call after level_start. With no goal, only design_act may follow.
void design_start(Design *design, Store *store, Level *level, const DesignGoal *goal);

bool design_act(const Design *design, const Action *action, Error *error);

// Whether it differs from what the scene began with.
bool design_is_changed(const Design *design);
