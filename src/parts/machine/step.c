#include "parts/machine/step.h"

#include "base/number.h"

// The body world lets a fixed body go anywhere, but a file cannot hold that.
static void remove_far_fixed(const Machine *machine) {
    for (int id = 0; id < machine->bodies; id++) {
        if (body_record(machine->content, id)->fixed && !machine_is_unmoved(machine, id)) {
            Vec2 pos = body_get(machine->world, id).pos;
            if (!vec2_equal(pos, point_in_range(pos))) {
                body_remove(machine->world, id);
            }
        }
    }
}

int machine_step(const Machine *machine, BodyRules rules) {
    if (machine->world && rules.gravitation != 0) {
        *machine->is_running = true;
    }
    if (!machine_is_running(machine)) {
        world_step(machine->balls);
        return 0;
    }
    int present = machine_body_count(machine);
    body_world_set_rules(machine->world, rules);
    body_world_set_attractors(machine->world, machine->attractors, machine->attractor_count);
    lending_step(machine->lending);
    remove_far_fixed(machine);
    return present - machine_body_count(machine);
}

void machine_move_attractor(const Machine *machine, int index, Vec2 pos) {
    machine->attractors[index].pos = pos;
    world_move_attractor(machine->balls, index, pos);
}

bool machine_set_motor(const Machine *machine, const Names *names, const char *name, double speed,
                       Error *error) {
    PartId part = names_find(names, name);
    if (part.type != PART_HINGE && part.type != PART_SLIDER) {
        return error_set(error, "no hinge or slider is named \"%s\"", name);
    }
    if (part.type == PART_SLIDER && fabs(speed) > LIMIT_SPEED) {
        return error_set(error, "speed: %s is past the limit of %s m/s", number_text(speed).text,
                         number_text(LIMIT_SPEED).text);
    }
    joint_set_motor(machine->world, machine->joint_ids[part.type - PART_HINGE][part.index], speed);
    return true;
}
