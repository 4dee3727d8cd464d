#include "ui/editor/relevance.h"

#include "ui/editor/value.h"

#include <string.h>

// The `keys` of a `noun` matter when its row `decider` is one of the `choices`, or with none of
// those, when it is given. Lists are of words with a space on each side.
static const struct {
    const char *noun, *keys, *decider, *choices;
} rules[] = {
    {"body", " box ", "box"},
    {"body", " radius rolling_resistance ", "radius"},
    {"body", " thickness ", "stroke"},
    {"body", " outline stroke ", "material", ""}, // they are drawn, and never typed
    {"hinge", " torque key reverse_key key_label stopped idle ", "motor"},
    {"slider", " force key reverse_key key_label stopped idle ", "motor"},
    {"sensor", " size ", "type", " zone "},
    {"sensor", " length ", "type", " button beam "},
    {"sensor", " angle by ", "type", " zone button beam "},
    {"sensor", " seconds ", "type", " timer "},
    {"sensor", " count ", "type", " counter "},
    {"sensor", " repeats ", "type", " timer counter "},
    {"wire", " points ", "action", " auto score "},
    {"condition", " thing ", "type", " reach touch topple stay "},
    {"condition", " zone ", "type", " reach stay collect "},
    {"condition", " other ", "type", " touch "},
    {"condition", " seconds ", "type", " reach topple stay collect "},
    {"condition", " count ", "type", " collect "},
    {"condition", " tilt ", "type", " topple stay "},
    {"condition", " drop ", "type", " stay "},
    {"part", " size ", "part", " plank box seesaw "},
    {"part", " radius ", "part", " ball "},
    {"part", " length ", "part", " beam rod rope spring chain "},
    {"part", " material bounce ", "part", " plank box ball seesaw beam "},
    {"part", " stiffness ", "part", " spring "},
    {"part", " motor ", "part", " hinge "},
    {"part", " force ", "part", " hinge thruster "},
};

static bool lists(const char *words, const char *word) {
    size_t length = strlen(word);
    for (const char *at = words; (at = strstr(at, word)); at++) {
        if (at[-1] == ' ' && at[length] == ' ') {
            return true;
        }
    }
    return false;
}

static bool holds(const Field *decider, const char *choices, const Targets *targets) {
    for (int i = 0; i < targets->count; i++) {
        const void *record = targets_at(targets, i);
        if (choices ? lists(choices, decider->choices[(int)value_number(decider, record)])
                    : field_is_given(decider, record)) {
            return true;
        }
    }
    return false;
}

bool row_is_relevant(const Row *row) {
    for (int i = 0; i < COUNT_OF(rules); i++) {
        if (strcmp(rules[i].noun, row->table->noun) == 0 &&
            lists(rules[i].keys, row->field->name)) {
            const Field *decider = field_find(row->table, rules[i].decider);
            return !decider || holds(decider, rules[i].choices, &row->targets);
        }
    }
    return true;
}

bool choice_is_offered(const SceneKind *kind, const Field *field, int choice) {
    return strcmp(field->name, "counter") != 0 || kind->counters & 1U << choice;
}
