#include "sim/action.h"

#include "sim/kind.h"

#include <assert.h>

Action action_set(const FieldTable *settings, const char *name, double number) {
    const Field *field = field_find(settings, name);
    assert(field && field_number_count(field) == 1);
    Action action = action_with(VERB_SET, number);
    action.setting = (int)(field - settings->rows);
    return action;
}

const Field *action_parameter(const SceneKind *kind, const Action *action, int index) {
    if (action->verb == VERB_SET) {
        return index == 0 ? &kind->settings->rows[action->setting] : NULL;
    }
    assert(action->verb >= 0 && action->verb < kind->verb_count);
    const Field *parameters = kind->verbs[action->verb].parameters;
    return index < VERB_MAX_PARAMETERS && parameters[index].name ? &parameters[index] : NULL;
}

bool action_check(const SceneKind *kind, const Action *action, Error *error) {
    for (int index = 0, used = 0; used < action->count; index++) {
        const Field *parameter = action_parameter(kind, action, index);
        assert(parameter);
        if (!field_check(parameter, &action->numbers[used], error)) {
            return error_set(error, "%s: %s", parameter->name, error->message);
        }
        used += field_number_count(parameter);
    }
    return true;
}
