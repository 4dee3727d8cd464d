#include "parts/machine/capture.h"

#include "parts/machine/stage.h"
#include "sim/record.h"

#include <stdio.h>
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
        if (!record->binding.has_way) { // keys and wires leave its full speed as it was
            record->has_motor = joint.motored;
            record->motor = joint.motored ? joint.motor : record->motor;
        }
        keep_record(records, sizeof *record, i, kept++);
    }
    records->count = kept;
    return is_whole;
}

// The name of a body or a jointed ball, which the caller frees. One that has none is given one.
static char *name_of(const Machine *machine, const Document *document, const Names *names, int id) {
    PartId part = machine_part(machine, id);
    PartList list =
        part.type == PART_NONE ? (PartList){0} : part_list(document, (PartType)part.type);
    if (list.field && *part_text(list, part.index, list.name)) {
        return strdup(*part_text(list, part.index, list.name));
    }
    char name[32];
    do {
        snprintf(name, sizeof name, "part %d", id);
        id += machine->added.first_body + *machine->added.body_count;
    } while (names_find(names, name).type != PART_NONE);
    return strdup(name);
}

typedef struct Keeping {
    const Machine *machine;
    const Document *document; // as it was loaded
    const Names *names;
    MachineContent *content;
} Keeping;

static bool keep_added_body(const Keeping *keeping, int id) {
    const Machine *machine = keeping->machine;
    BodyRecord *record = list_push(&keeping->content->bodies, sizeof *record);
    if (!record) {
        return false;
    }
    Placing now = placing_in_range(machine, id);
    *record = *machine_body_record(machine, id);
    record->name = name_of(machine, keeping->document, keeping->names, id);
    record->placed = true;
    record->pos = now.pos;
    record->angle = now.angle;
    record->vel = now.vel;
    record->spin = now.spin;
    bool is_whole = record->name;
    for (int i = -1; record->has_stroke && i < body_get(machine->world, id).parts; i++) {
        Convex part = body_part(machine->world, id, int_max(i, 0));
        is_whole &=
            list_append(&record->stroke, &part.corners[i < 0 ? 0 : part.count - 1], sizeof(Vec2));
    }
    return is_whole;
}

static bool name_end(const Keeping *keeping, int id, char **name) {
    *name =
        id == BODY_GROUND ? NULL : name_of(keeping->machine, keeping->document, keeping->names, id);
    return *name || id == BODY_GROUND;
}

static bool keep_added_joint(const Keeping *keeping, const Addition *added) {
    const Machine *machine = keeping->machine;
    Joint joint = joint_get(machine->world, added->id);
    if (joint.broken && joint.kind != JOINT_CHAIN) {
        return true;
    }
    JointRecord *record = list_push(&keeping->content->joints[joint.kind], sizeof *record);
    if (!record) {
        return false;
    }
    *record = machine->added.joint_patterns[added->pattern];
    capture_points(&joint, record);
    return name_end(keeping, joint.a, &record->a) && name_end(keeping, joint.b, &record->b) &&
           (joint.kind != JOINT_CHAIN || capture_links(machine, added->id, &joint, record));
}

bool machine_capture_additions(const Machine *machine, const Document *loaded, const Names *names,
                               MachineContent *content) {
    Keeping keeping = {machine, loaded, names, content};
    bool is_whole = true;
    for (int id = machine_first(machine), place = 0; id >= 0; id = machine_next(machine, id)) {
        if (is_gone(machine, id) || !machine_body_record(machine, id)) {
            continue;
        }
        if (machine_addition(machine, id)) {
            is_whole &= keep_added_body(&keeping, id);
            continue;
        }
        BodyRecord *record = body_record(content, place++);
        if (!record->name && *machine->added.joint_count > 0) {
            is_whole &= name_end(&keeping, id, &record->name);
        }
    }
    for (int i = 0; i < *machine->added.joint_count; i++) {
        is_whole &= keep_added_joint(&keeping, &machine->added.joints[i]);
    }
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
