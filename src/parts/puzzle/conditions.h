// The conditions of a playground's goal. Each is met for good once it has held for its time, but a
// thing that must stay up may still fail the try until that is won. The memory belongs to the
// Store.
#pragma once

#include "parts/level/level.h"
#include "parts/puzzle/records.h"
#include "parts/wiring/watches.h"

NO_PADDING_BEGIN
typedef struct Condition {
    int32_t ticks; // for which it has held
    int32_t met, failed;
    int32_t inside; // things in its zone
} Condition;
NO_PADDING_END

// The things that a condition is about.
typedef struct Concern {
    PartId thing, other;
    const Watch *watch; // on its zone, or NULL
    Vec2 began;
    double began_angle;
    bool touched; // in the tick in progress
} Concern;

typedef struct Conditions {
    const Arena *arena;
    const PuzzleGoal *goal;
    int count;
    Concern concerns[MOST_CONDITIONS];
    Condition *of; // state
} Conditions;

// The watches must have room for one for each condition.
Conditions *conditions_create(Store *store, const PuzzleGoal *goal, Watches *watches,
                              const WiringContent *wiring);

// After watches_look.
void conditions_step(Conditions *conditions);

int conditions_met(const Conditions *conditions);
Outlook conditions_outlook(const Conditions *conditions);

// "Bring ball to home", and "3 of 5" or nothing.
GoalText condition_text(const Conditions *conditions, int index);
GoalText condition_progress(const Conditions *conditions, int index);

void conditions_report(const Conditions *conditions, JsonWriter *json);
void conditions_capture(const Conditions *conditions, PuzzleGoal *goal, bool is_waiting);
