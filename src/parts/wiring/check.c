#include "parts/wiring/check.h"

static bool can_take(WireAction action, const Document *document, PartId target) {
    int sensor =
        target.type == PART_SENSOR ? ((const SensorRecord *)part_find(document, target))->type : -1;
    switch (action) {
    case WIRE_START:
    case WIRE_STOP:
        return sensor >= 0 || binding_of(document, target);
    case WIRE_REVERSE:
        return target.type == PART_HINGE || target.type == PART_SLIDER ||
               target.type == PART_THRUSTER;
    case WIRE_FIRE:
        return target.type == PART_CANNON || target.type == PART_EMITTER;
    case WIRE_RELEASE:
        return target.type >= PART_HINGE && target.type <= PART_THRUSTER;
    case WIRE_COUNT:
        return sensor == SENSOR_COUNTER;
    case WIRE_RESET:
        return sensor == SENSOR_COUNTER || sensor == SENSOR_TIMER;
    default:
        return target.type == PART_NONE;
    }
}

static bool check_wire(const Document *document, const Names *names, const WireRecord *wire,
                       Error *error) {
    static const char *const needs[] = {
        [WIRE_START] = "a hinge, slider, thruster, cannon, emitter or sensor",
        [WIRE_STOP] = "a hinge, slider, thruster, cannon, emitter or sensor",
        [WIRE_REVERSE] = "a hinge, slider or thruster",
        [WIRE_FIRE] = "a cannon or an emitter",
        [WIRE_RELEASE] = "a joint",
        [WIRE_COUNT] = "a counter",
        [WIRE_RESET] = "a counter or a timer"};
    PartId target = names_find(names, wire->to);
    WireAction action = wire_action(wire, document, target);
    const char *verb = wire_action_names[action];
    if (!wire->from) {
        return error_set(error, "`from` is missing: the name of a sensor, bumper, cup or drain");
    }
    if (wire->when == WHEN_OFF && names_find(names, wire->from).type != PART_SENSOR) {
        return error_set(error, "only a sensor goes `off`, and \"%.60s\" is not one", wire->from);
    }
    if (action >= WIRE_WIN && !document_is_level(document)) {
        return error_set(error, "only a level can be won or lost, so `%s` needs a `goal`", verb);
    }
    if (action >= WIRE_SCORE) {
        return !wire->to || error_set(error, "`%s` acts on no part, so it cannot have `to`", verb);
    }
    return target.type == PART_GONE || can_take(action, document, target) ||
           error_set(error, "to `%s`, its `to` must name %s", verb, needs[action]);
}

static bool check_sensor(const SensorRecord *sensor, Error *error) {
    if (sensor->has_size && sensor->type != SENSOR_ZONE) {
        return error_set(error, "only a zone has a `size`, and this is a %s",
                         sensor_type_names[sensor->type]);
    }
    if (sensor->by && !sensor_has_area(sensor)) {
        return error_set(error, "a %s senses no things, so it cannot have `by`",
                         sensor_type_names[sensor->type]);
    }
    return !sensor->has_size ||
           scalar_min(sensor->size.width, sensor->size.height) >= LIMIT_RADIUS_MIN ||
           error_set(error, "its `size` has no area");
}

// `refusal` gives the cause, or NULL for a binding that is good.
static bool check_bindings(const Document *document, const char *(*refusal)(const Binding *),
                           Fault *fault) {
    const PartType types[] = {PART_HINGE, PART_SLIDER, PART_THRUSTER};
    for (int k = 0; k < COUNT_OF(types); k++) {
        PartList list = part_list(document, types[k]);
        for (int i = 0; i < list.count; i++) {
            const char *cause = refusal(&((const JointRecord *)part_record(list, i))->binding);
            if (cause) {
                return fault_set(fault, list.field->name, i, "%s", cause);
            }
        }
    }
    return true;
}

static const char *refuse_same_keys(const Binding *binding) {
    return binding->has_key && binding->has_reverse_key && binding->key == binding->reverse_key
               ? "its `key` and `reverse_key` are the same, so it would never run"
               : NULL;
}

bool wiring_check(const Document *document, const WiringContent *content, const Names *names,
                  Fault *fault) {
    for (fault->key = "sensors", fault->index = 0; fault->index < content->sensors.count;
         fault->index++) {
        if (!check_sensor(sensor_record(content, fault->index), &fault->error)) {
            return false;
        }
    }
    for (fault->key = "wires", fault->index = 0; fault->index < content->wires.count;
         fault->index++) {
        if (!check_wire(document, names, wire_record(content, fault->index), &fault->error)) {
            return false;
        }
    }
    return check_bindings(document, refuse_same_keys, fault);
}

static const char *refuse_use(const Binding *binding) {
    return binding_is_used(binding) ? "keys and wires run a joint only in a playground scene"
                                    : NULL;
}

bool wiring_check_unused(const Document *document, Fault *fault) {
    return check_bindings(document, refuse_use, fault);
}
