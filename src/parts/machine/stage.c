#include "parts/machine/stage.h"

static Box joint_reach(const Machine *machine, const Joint *joint) {
    Box reach = box_between(joint->from, joint->to);
    for (int i = 0; i < joint->via_count; i++) {
        reach = box_include(reach, joint->via[i]);
    }
    bool swings = (joint->kind == JOINT_HINGE || joint_spans(joint->kind)) && joint->via_count == 0;
    if (swings && (joint->a == BODY_GROUND) != (joint->b == BODY_GROUND)) {
        Vec2 anchor = joint->b == BODY_GROUND ? joint->to : joint->from;
        Body body = body_get(machine->world, int_max(joint->a, joint->b));
        Vec2 arm = vec2_sub(body.center, anchor);
        Vec2 mirrored = vec2_add(anchor, vec2(-arm.x, arm.y));
        Vec2 lowest = vec2_sub(anchor, vec2(0, vec2_length(arm)));
        reach = box_join(reach, box_grow(box_between(mirrored, lowest), body.reach));
    }
    return reach;
}

Box machine_reach(const Machine *machine) {
    const MachineContent *content = machine->content;
    Box reach = box_empty();
    for (int id = 0; id < machine->ids; id++) {
        reach = box_join(reach, machine_body_bounds(machine, id));
    }
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        for (int i = 0; i < content->joints[kind].count && kind != JOINT_GEAR; i++) {
            Joint joint = machine_joint(machine, kind, i);
            reach = box_join(reach, joint_reach(machine, &joint));
        }
    }
    for (int i = 0; i < content->attractors.count; i++) {
        reach = box_join(reach, box_around(machine->attractors[i].pos, 0.5));
    }
    return reach;
}

Placing machine_start(const Machine *machine, int id) {
    const BodyRecord *record = body_record(machine->content, id);
    return record->has_start ? record->start : body_record_placing(record);
}

// A body may start off the stage, and must be let in from there.
static bool has_left(const Machine *machine, int id, Box stage) {
    Body body = body_get(machine->world, id);
    Vec2 start = id < machine->bodies ? machine_start(machine, id).pos : machine->begun[id].pos;
    double reach = body.reach + vec2_distance(body.pos, body.center);
    return !body.gone && !body.fixed && id != machine_held(machine, NULL) &&
           !box_overlaps(box_include(stage, start), box_around(body.center, reach));
}

static int root_of(int *groups, int id) {
    while (groups[id] != id) {
        id = groups[id] = groups[groups[id]];
    }
    return id;
}

// Everything that stays is in one group with the ground, which takes the id after the last.
static void remove_leavers(const Machine *machine, Box stage) {
    int *groups = machine->groups, ground = machine->ids;
    for (int id = 0; id <= ground; id++) {
        groups[id] = id < ground && has_left(machine, id, stage) ? id : ground;
    }
    for (int id = 0, count = body_world_counts(machine->world).joints; id < count; id++) {
        Joint joint = joint_get(machine->world, id);
        if (!joint.broken && joint.kind != JOINT_CHAIN && joint.kind != JOINT_THRUSTER) {
            int a = root_of(groups, joint.a == BODY_GROUND ? ground : joint.a);
            int b = root_of(groups, joint.b == BODY_GROUND ? ground : joint.b);
            groups[int_min(a, b)] = int_max(a, b);
        }
    }
    for (int id = 0; id < ground; id++) {
        if (root_of(groups, id) != ground) {
            int ball = machine_body_ball(machine, id);
            world_remove_balls(machine->balls, &ball, ball >= 0);
            body_remove(machine->world, id);
        }
    }
}

void machine_keep_on_stage(const Machine *machine, Box stage, Sim *sim) {
    bool joined_have_left = false;
    for (int id = 0; id < machine->ids; id++) {
        if (machine->is_jointed[id]) {
            joined_have_left = joined_have_left || has_left(machine, id, stage);
        } else if (has_left(machine, id, stage)) {
            machine_place(machine, id, machine_start(machine, id));
            Body body = body_get(machine->world, id);
            sim_cue(sim, (Cue){CUE_APPEAR, body.center, .size = 2 * body.reach, .strength = 0.3});
        }
    }
    if (joined_have_left) {
        remove_leavers(machine, stage);
    }
}
