#include "parts/machine/additions.h"

#include <assert.h>

static void note_body(const Additions *added, Addition body) {
    assert(body.id == added->first_body + *added->body_count);
    added->bodies[(*added->body_count)++] = body;
}

int machine_add_body(const Machine *machine, const BodyDef *def, int pattern, int owner) {
    int id = body_add(machine->world, def);
    if (id >= 0) {
        note_body(&machine->added, (Addition){id, pattern, owner});
    }
    return id;
}

int machine_add_joint(const Machine *machine, const JointDef *def, int pattern, int owner) {
    const Additions *added = &machine->added;
    int id = joint_add(machine->world, def);
    if (id < 0) {
        return id;
    }
    added->joints[(*added->joint_count)++] = (Addition){id, pattern, owner};
    Joint joint = joint_get(machine->world, id);
    for (int i = 0; def->kind == JOINT_CHAIN && i < joint.links; i++) {
        note_body(added, (Addition){joint.first_link + i, -1, owner});
    }
    return id;
}
