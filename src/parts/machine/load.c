#include "parts/machine/load.h"

static bool has_parts(const MachineContent *content) {
    int count = content->bodies.count;
    for (int kind = 0; kind < JOINT_LISTS; kind++) {
        count += content->joints[kind].count;
    }
    return count > 0;
}

static void note_end(Machine *machine, const Names *names, const char *name, bool *balls) {
    PartId part = name ? names_find(names, name) : (PartId){PART_NONE};
    if (part.type != PART_NONE) {
        (part.type == PART_BALL ? balls : machine->is_jointed)[part.index] = true;
    }
}

// Finds the balls that are on joints, and with that where each run of ids ends.
static void lay_out_ids(Machine *machine, Store *store, const Names *names) {
    const MachineContent *content = machine->content;
    int balls = machine->has_parts ? world_counts(machine->balls).balls : 0, links = 0;
    for (int i = 0; i < content->joints[JOINT_CHAIN].count; i++) {
        links += joint_record(content, JOINT_CHAIN, i)->links;
    }
    bool *is_bound = store_scratch(store, balls, sizeof *is_bound);
    machine->bodies = machine->first_link = content->bodies.count;
    machine->is_jointed = store_scratch(store, machine->bodies + balls + links, sizeof(bool));
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        for (int i = 0; i < content->joints[kind].count; i++) {
            note_end(machine, names, joint_record(content, kind, i)->a, is_bound);
            note_end(machine, names, joint_record(content, kind, i)->b, is_bound);
        }
    }
    machine->ball_of = store_scratch(store, balls, sizeof *machine->ball_of);
    for (int id = 0; id < balls; id++) {
        if (is_bound[id]) {
            machine->ball_of[machine->first_link++ - machine->bodies] = id;
        }
    }
    machine->ids = machine->first_link + links;
    for (int id = machine->bodies; id < machine->ids; id++) {
        machine->is_jointed[id] = true;
    }
}

static BodyDef ball_def(Ball ball) {
    return (BodyDef){
        .shape = {BODY_DISC, .radius = ball.radius},
        .pos = ball.pos,
        .vel = ball.vel,
        .angle = ball.angle,
        .spin = ball.spin,
        .mass = ball_mass(&ball),
        .material = {ball.bounce, ball.friction, BODY_INHERIT, ball.rolling_resistance},
        .fixed = ball.fixed,
        .ball = true,
    };
}

static BodyDef def_of(const Machine *machine, int id) {
    return id < machine->bodies
               ? body_record_def(body_record(machine->content, id))
               : ball_def(world_ball(machine->balls, machine_body_ball(machine, id)));
}

static int end_named(const Machine *machine, const Names *names, const char *name) {
    if (!name) {
        return BODY_GROUND;
    }
    PartId part = names_find(names, name);
    return part.type == PART_BODY ? part.index : machine_ball_body(machine, part.index);
}

static JointDef joint_def(const Machine *machine, const MachineSetup *setup, JointKind kind,
                          int index) {
    const Names *names = setup->names;
    JointRecord whole = *joint_record(machine->content, kind, index), *record = &whole;
    joint_record_give_points(record, kind, setup->document, names);
    JointDef def = joint_record_def(record, kind);
    def.a = end_named(machine, names, record->a);
    def.b = end_named(machine, names, record->b);
    return def;
}

static BodyCapacity capacity_of(const Machine *machine, const MachineSetup *setup) {
    BodyCapacity capacity = setup->additions;
    capacity.attractors = setup->capacity.attractors;
    for (int id = 0; id < machine->first_link; id++) {
        BodyDef def = def_of(machine, id);
        body_capacity_add(&capacity, &def.shape);
    }
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        for (int i = 0; i < machine->content->joints[kind].count; i++) {
            JointDef def = joint_def(machine, setup, kind, i);
            body_capacity_add_joint(&capacity, &def);
        }
    }
    lending_reserve(&capacity, machine->balls);
    return capacity;
}

static void add_bodies(const Machine *machine) {
    for (int id = 0; id < machine->first_link; id++) {
        BodyDef def = def_of(machine, id);
        body_add(machine->world, &def);
    }
}

static void lay_links(const Machine *machine, int chain, const JointRecord *record) {
    int first = joint_get(machine->world, chain).first_link;
    for (int i = 0; i < record->links; i++) {
        const LinkRecord *link = list_at(&record->laid, i, sizeof *link);
        machine_place(machine, first + i, (Placing){link->pos, link->vel, link->angle, link->spin});
        if (link->cut) {
            joint_break(machine->world, chain + 1 + i);
        }
        if (link->gone) {
            body_remove(machine->world, first + i);
        }
    }
    if (record->end_cut) {
        joint_break(machine->world, chain + 1 + record->links);
    }
}

static void add_joints(Machine *machine, Store *store, const MachineSetup *setup) {
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        int count = machine->content->joints[kind].count;
        machine->joint_ids[kind] = store_scratch(store, count, sizeof(int));
        for (int i = 0; i < count; i++) {
            const JointRecord *record = joint_record(machine->content, kind, i);
            JointDef def = joint_def(machine, setup, kind, i);
            int id = machine->joint_ids[kind][i] = joint_add(machine->world, &def);
            if (record->has_laid && record->laid.count == record->links) {
                lay_links(machine, id, record);
            } else if (record->broken) {
                joint_break(machine->world, id);
            }
        }
    }
}

static uint64_t hash_machine(uint64_t hash, const void *context) {
    const Machine *machine = context;
    return *machine->is_running ? body_world_hash(machine->world, hash) : hash;
}

static void build_world(Machine *machine, Store *store, const MachineSetup *setup) {
    machine->world = body_world_create(store, capacity_of(machine, setup), setup->rules);
    machine->is_running = store_picture(store, sizeof *machine->is_running);
    *machine->is_running = machine->has_parts || setup->rules.gravitation != 0;
    add_bodies(machine);
    add_joints(machine, store, setup);
    machine->lending = lending_create(store, machine->balls, machine->world);
    for (int id = machine->bodies; id < machine->first_link; id++) {
        lending_bind(machine->lending, machine->ball_of[id - machine->bodies], id);
    }
    machine->begun = store_scratch(store, machine->ids, sizeof *machine->begun);
    for (int id = 0; id < machine->ids; id++) {
        machine->begun[id] = machine_placing(machine, id);
    }
    store_hash_with(store, hash_machine, machine);
}

static void make_room_for_additions(Machine *machine, Store *store, BodyCapacity room) {
    Additions *added = &machine->added;
    added->first_body = machine->world ? body_world_counts(machine->world).ids : 0;
    added->body_count = store_picture(store, sizeof *added->body_count);
    added->joint_count = store_picture(store, sizeof *added->joint_count);
    added->bodies = store_picture_list(store, room.bodies, sizeof(Addition), added->body_count);
    added->joints = store_picture_list(store, room.joints, sizeof(Addition), added->joint_count);
}

int machine_add_attractor(Machine *machine, Attractor attractor) {
    machine->attractors[machine->attractor_count++] = attractor;
    return world_add_attractor(machine->balls, attractor);
}

Machine *machine_create(Store *store, const MachineSetup *setup) {
    const MachineContent *content = setup->content;
    Machine *machine = store_scratch(store, 1, sizeof *machine);
    *machine = (Machine){content, setup->balls,
                         .has_parts = has_parts(content) ||
                                      setup->additions.joints + setup->additions.bodies > 0};
    machine->attractors = store_scratch(store, setup->capacity.attractors, sizeof(Attractor));
    for (int i = 0; i < content->attractors.count; i++) {
        machine_add_attractor(machine,
                              *(Attractor *)list_at(&content->attractors, i, sizeof(Attractor)));
    }
    lay_out_ids(machine, store, setup->names);
    machine->groups = store_scratch(store, machine->ids + 1, sizeof *machine->groups);
    if (machine->has_parts || setup->may_gravitate) {
        build_world(machine, store, setup);
    }
    make_room_for_additions(machine, store, setup->additions);
    return machine;
}
