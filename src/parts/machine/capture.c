#include "parts/machine/capture.h"

#include "parts/machine/stage.h"
#include "sim/record.h"

#include <stdlib.h>
#include <string.h>

static Placing placing_in_range(const Machine *machine, int id) {
    Placing placing = machine_placing(machine, id);
    placing.pos = point_in_range(placing.pos);
    placing.angle = scalar_clamp(placing.angle, -LIMIT_TURN, LIMIT_TURN);
    return placing;
}

static bool is_gone(const Machine *machine, int id) {
    if (id >= machine->bodies && id < machine->first_link) {
        return machine_body_ball(machine, id) < 0;
    }
    return id != BODY_GROUND && body_get(machine->world, id).gone;
}

static void capture_body(const Machine *machine, int id, BodyRecord *record, bool has_stage) {
    Placing now = placing_in_range(machine, id);
    if (!machine_is_unmoved(machine, id)) {
        if (has_stage && !machine->is_jointed[id] && !record->fixed) {
            record->start = machine_start(machine, id);
            record->has_start = true;
        }
        record->pos = now.pos;
        record->angle = now.angle;
    }
    if (!record->fixed) { // one that rides a carousel keeps its own
        record->vel = now.vel;
        record->spin = now.spin;
    }
}

static void capture_points(const Joint *joint, JointRecord *record) {
    if (joint_spans(joint->kind)) {
        record->from = point_in_range(joint->from);
        record->to = point_in_range(joint->to);
        record->has_from = record->has_to = true;
        record->length = joint->natural_length;
        record->has_length = joint->kind != JOINT_ROD;
    } else if (joint->kind != JOINT_GEAR) {
        record->at = point_in_range(joint->from);
        record->has_at = true;
        record->angle = trig_angle(joint->axis);
        record->moved = scalar_clamp(joint->kind == JOINT_HINGE ? joint->angle : joint->length,
                                     -LIMIT_TURN, LIMIT_TURN);
    }
}

static bool chain_is_unmoved(const Machine *machine, const Joint *chain) {
    bool unmoved = true;
    for (int i = 0; i < chain->links && unmoved; i++) {
        unmoved = machine_is_unmoved(machine, chain->first_link + i);
    }
    return unmoved;
}

static bool capture_links(const Machine *machine, int id, const Joint *chain, JointRecord *record) {
    if (!list_resize(&record->laid, chain->links, sizeof(LinkRecord))) {
        return false;
    }
    for (int i = 0; i < chain->links; i++) {
        Placing now = placing_in_range(machine, chain->first_link + i);
        *(LinkRecord *)list_at(&record->laid, i, sizeof(LinkRecord)) =
            (LinkRecord){now.pos,
                         now.vel,
                         now.angle,
                         now.spin,
                         .cut = joint_get(machine->world, id + 1 + i).broken,
                         .gone = is_gone(machine, chain->first_link + i)};
    }
    record->has_laid = true;
    record->end_cut = joint_get(machine->world, id + 1 + chain->links).broken;
    // A chain outlasts what it was fixed to, and hangs loose at that end.
    if (is_gone(machine, chain->a)) {
        free(record->a);
        record->a = NULL;
        ((LinkRecord *)record->laid.items)->cut = true;
    }
    if (is_gone(machine, chain->b)) {
        free(record->b);
        record->b = NULL;
        record->end_cut = true;
    }
    return true;
}

// Moves a record down to `place`, over those that have been freed.
static void keep_record(List *list, size_t size, int index, int place) {
    if (place < index) {
        memcpy(list_at(list, place, size), list_at(list, index, size), size);
    }
}

static bool capture_joints(const Machine *machine, JointKind kind, List *records) {
    bool is_whole = true;
    int kept = 0;
    for (int i = 0; i < records->count; i++) {
        JointRecord *record = list_at(records, i, sizeof *record);
        Joint joint = machine_joint(machine, kind, i);
        bool has_lost_end = is_gone(machine, joint.a) || is_gone(machine, joint.b);
        if (has_lost_end && kind != JOINT_CHAIN) {
            record_free(&joint_tables[kind], record);
            continue;
        }
        if (has_lost_end || !machine_is_unmoved(machine, joint.a) ||
            !machine_is_unmoved(machine, joint.b) || !chain_is_unmoved(machine, &joint)) {
            capture_points(&joint, record);
            is_whole &= kind != JOINT_CHAIN ||
                        capture_links(machine, machine->joint_ids[kind][i], &joint, record);
        }
        record->broken = joint.broken;
        record->has_motor = joint.motored;
        record->motor = joint.motored ? joint.motor : record->motor;
        keep_record(records, sizeof *record, i, kept++);
    }
    records->count = kept;
    return is_whole;
}

bool machine_capture(const Machine *machine, MachineContent *content, bool has_stage) {
    int kept = 0;
    for (int id = 0; id < machine->bodies; id++) {
        if (is_gone(machine, id)) {
            record_free(&body_table, body_record(content, id));
        } else {
            capture_body(machine, id, body_record(content, id), has_stage);
            keep_record(&content->bodies, sizeof(BodyRecord), id, kept++);
        }
    }
    content->bodies.count = kept;
    bool is_whole = true;
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        is_whole &= capture_joints(machine, kind, &content->joints[kind]);
    }
    return is_whole;
}
