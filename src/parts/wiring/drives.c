#include "parts/wiring/drives.h"

#include <string.h>

#define USUAL_HINGE_SPEED (-360.0) // clockwise, so that a wheel's forward key drives to the right
#define USUAL_SLIDER_SPEED 1.0
#define RETURN_RATE 30.0 // 1/s: half of the way home in a tick

static const PartType drivable[] = {PART_HINGE, PART_SLIDER, PART_THRUSTER, PART_CANNON,
                                    PART_EMITTER};

static bool is_spout(PartId part) {
    return part.type == PART_CANNON || part.type == PART_EMITTER;
}

static bool is_switched_by_a_wire(const Arena *arena, const WiringContent *content, PartId part) {
    const Document *document = arena->sim->document;
    PartList list = part_list(document, (PartType)part.type);
    const char *name = *part_text(list, part.index, list.name);
    for (int i = 0; name && i < content->wires.count; i++) {
        const WireRecord *wire = wire_record(content, i);
        if (wire->to && strcmp(wire->to, name) == 0 &&
            wire_action(wire, document, part) <= WIRE_REVERSE) {
            return true;
        }
    }
    return false;
}

// Gives their number. With no `into`, it only counts.
static int gather(const Arena *arena, const WiringContent *content, Drive *into) {
    const Document *document = arena->sim->document;
    int count = 0;
    for (int k = 0; k < COUNT_OF(drivable); k++) {
        for (int i = 0, parts = part_list(document, drivable[k]).count; i < parts; i++) {
            PartId part = {(int32_t)drivable[k], i};
            const Binding *binding = binding_of(document, part);
            if (binding_is_used(binding) || is_switched_by_a_wire(arena, content, part)) {
                if (into) {
                    into[count] = (Drive){part, binding};
                }
                count++;
            }
        }
    }
    return count;
}

static const char *usual_label(const Drive *drive) {
    if (is_spout(drive->part)) {
        return "Fire";
    }
    if (drive->part.type == PART_THRUSTER) {
        return "Thrust";
    }
    return drive->binding->idle == IDLE_RETURN ? "Flip"
           : drive->binding->has_reverse_key   ? "Drive"
                                               : "Motor";
}

static void label_key(Drives *drives, const Drive *drive, int key) {
    if (drive->binding->key_label || !drives->key_labels[key]) {
        drives->key_labels[key] =
            drive->binding->key_label ? drive->binding->key_label : usual_label(drive);
    }
}

Drives drives_create(Store *store, const WiringContent *content, const Spouts *cannons,
                     const Spouts *emitters) {
    const Arena *arena = cannons->rides->arena;
    Drives drives = {arena, cannons, emitters, .count = gather(arena, content, NULL)};
    if (drives.count == 0) {
        return drives;
    }
    drives.of = store_scratch(store, drives.count, sizeof *drives.of);
    drives.ways = store_state(store, (size_t)drives.count * sizeof *drives.ways);
    gather(arena, content, drives.of);
    for (int i = 0; i < drives.count; i++) {
        const Binding *binding = drives.of[i].binding;
        drives.ways[i] =
            binding->has_way ? binding->way : !binding->stopped && !binding_has_keys(binding);
        if (binding->has_key) {
            label_key(&drives, &drives.of[i], binding->key);
        }
        if (binding->has_reverse_key) {
            label_key(&drives, &drives.of[i], binding->reverse_key);
        }
    }
    drives_run(&drives);
    return drives;
}

void drives_take_keys(Drives *drives, Store *store) {
    for (int key = 0; key < SCENE_KEY_COUNT && !drives->held; key++) {
        if (drives->key_labels[key]) {
            drives->held = store_state(store, SCENE_KEY_COUNT * sizeof *drives->held);
        }
    }
}

int drives_find(const Drives *drives, PartId part) {
    for (int i = 0; i < drives->count; i++) {
        if (part_is(drives->of[i].part, part)) {
            return i;
        }
    }
    return -1;
}

static double throttle_of(const Drives *drives, int index) {
    const Binding *binding = drives->of[index].binding;
    double throttle = drives->ways[index];
    if (drives->held) {
        throttle += binding->has_key ? drives->held[binding->key] : 0;
        throttle -= binding->has_reverse_key ? drives->held[binding->reverse_key] : 0;
    }
    return scalar_clamp(throttle, -1, 1);
}

static double full_speed(const JointRecord *record, JointKind kind) {
    if (kind == JOINT_THRUSTER) {
        return record->force;
    }
    return record->has_motor     ? record->motor
           : kind == JOINT_HINGE ? USUAL_HINGE_SPEED
                                 : USUAL_SLIDER_SPEED;
}

// It slows as it comes home, and then holds, so that it can sleep.
static double return_speed(const Joint *joint, double most) {
    double away = joint->kind == JOINT_HINGE ? joint->angle : joint->length;
    double speed = scalar_clamp(-away * RETURN_RATE, -most, most);
    return fabs(speed) < 1e-3 * most ? 0 : speed;
}

static void run_joint(const Machine *machine, const Drive *drive, double throttle) {
    JointKind kind = (JointKind)(drive->part.type - PART_HINGE);
    int index = drive->part.index, id = machine->joint_ids[kind][index];
    Joint joint = machine_joint(machine, kind, index);
    double full = full_speed(joint_record(machine->content, kind, index), kind);
    Idle idle = throttle == 0 ? (Idle)drive->binding->idle : IDLE_HOLD;
    double speed = idle == IDLE_RETURN ? return_speed(&joint, fabs(full)) : throttle * full + 0.0;
    if (idle == IDLE_COAST) {
        if (joint.motored) {
            joint_free_motor(machine->world, id);
        }
    } else if (speed != joint.motor || (!joint.motored && kind != JOINT_THRUSTER)) {
        joint_set_motor(machine->world, id, speed);
    }
}

static const Spouts *spouts_of(const Drives *drives, PartId spout) {
    return spout.type == PART_CANNON ? drives->cannons : drives->emitters;
}

void drives_run(const Drives *drives) {
    for (int i = 0; i < drives->count; i++) {
        const Drive *drive = &drives->of[i];
        if (is_spout(drive->part)) {
            spouts_of(drives, drive->part)->is_stopped[drive->part.index] = drives->ways[i] == 0;
        } else {
            run_joint(drives->arena->machine, drive, throttle_of(drives, i));
        }
    }
}

static bool fires_on(const Drive *drive, SceneKey key) {
    return is_spout(drive->part) && drive->binding->has_key && drive->binding->key == (int32_t)key;
}

bool drives_key_fires(const Drives *drives, SceneKey key) {
    bool fires = false;
    for (int i = 0; i < drives->count; i++) {
        fires |= fires_on(&drives->of[i], key);
    }
    return fires;
}

void drives_fire_part(const Drives *drives, PartId spout) {
    spouts_fire_one(spouts_of(drives, spout), spout.index);
}

void drives_fire(const Drives *drives, SceneKey key) {
    for (int i = 0; i < drives->count; i++) {
        if (fires_on(&drives->of[i], key)) {
            drives_fire_part(drives, drives->of[i].part);
        }
    }
}

void drives_capture(const Drives *drives, Document *document) {
    for (int i = 0; i < drives->count; i++) {
        Binding *binding = binding_of(document, drives->of[i].part);
        binding->way = drives->ways[i];
        binding->has_way = true;
    }
}

void drives_tidy_capture(Document *document) {
    for (int k = 0; k < COUNT_OF(drivable); k++) {
        for (int i = 0, parts = part_list(document, drivable[k]).count; i < parts; i++) {
            Binding *binding = binding_of(document, (PartId){(int32_t)drivable[k], i});
            binding->has_way &= binding->way != (!binding->stopped && !binding_has_keys(binding));
        }
    }
}
