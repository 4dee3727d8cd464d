// Actions: the only way to change a running simulation, from a script or a device alike.
// Their numbers are in world units.
#pragma once

#include "sim/document.h"

enum {
    ACTION_MAX_NUMBERS = 6,
    ACTION_NAME_SIZE = 128,
    VERB_MAX_PARAMETERS = 4
};

// The verb that every kind has: `set KEY VALUE`.
enum {
    VERB_SET = -1
};

typedef struct Action {
    int64_t tick; // applied after this many steps
    int verb;     // an index into the kind's verbs, or VERB_SET
    int setting;  // with VERB_SET: an index into the kind's settings
    int count;
    double numbers[ACTION_MAX_NUMBERS]; // a point or vector takes two; a choice is its index
    char name[ACTION_NAME_SIZE];        // the argument of a FIELD_TEXT parameter
} Action;

// Each parameter is a field row without an offset, so it is checked as a scene's keys are. The
// last ones may be `optional`. A FIELD_BOOL is written `on` or `off`. A FIELD_TEXT, of which
// there may be one, comes before one last number.
typedef struct Verb {
    const char *name;
    const char *help;
    Field parameters[VERB_MAX_PARAMETERS]; // ends at the first without a name
    bool starts_try; // a level stands still until it comes, so the editor's preview sends it
} Verb;

static inline Vec2 action_vector(const Action *action, int first) {
    return vec2(action->numbers[first], action->numbers[first + 1]);
}

static inline Action action_plain(int verb) {
    return (Action){.verb = verb};
}

static inline Action action_with(int verb, double number) {
    return (Action){.verb = verb, .count = 1, .numbers = {number}};
}

static inline Action action_at(int verb, Vec2 vector) {
    return (Action){.verb = verb, .count = 2, .numbers = {vector.x, vector.y}};
}

// Sets a one-number setting, found by name in `settings`.
Action action_set(const FieldTable *settings, const char *name, double number);

// The row for an action's nth argument, or NULL after the last. `set` has one: its setting's.
const Field *action_parameter(const SceneKind *kind, const Action *action, int index);

// Whether every number is within its parameter's range.
bool action_check(const SceneKind *kind, const Action *action, Error *error);
