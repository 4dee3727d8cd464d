#include "parts/machine/sound.h"

#define QUIETEST_SPEED 0.35 // m/s, closing: resting contacts come and go below this
#define FULL_SPEED 7.0      // for a kilogram
#define RINGING_BOUNCE 0.7
#define RINGING_DENSITY 100.0 // kg/m²
#define DEAD_BOUNCE 0.15
#define DEAD_FRICTION 0.8
#define FULL_REVS 1440.0  // °/s
#define SLIDER_REVS 360.0 // a slider at 1 m/s hums like a hinge at this speed

enum {
    FEW_THINGS = 300,
    CROWD_CUE_TICKS = 4
};

// Counts them, and lists them too when there is somewhere to.
static int list_breakable(const Machine *machine, int *ids) {
    int count = 0;
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        for (int i = 0; i < machine->content->joints[kind].count; i++) {
            const JointRecord *record = joint_record(machine->content, kind, i);
            bool is_chain = kind == JOINT_CHAIN;
            for (int k = 0; record->has_breaks && k <= (is_chain ? record->links : 0);
                 k++, count++) {
                if (ids) {
                    ids[count] = machine->joint_ids[kind][i] + is_chain + k;
                }
            }
        }
    }
    return count;
}

MachineSounds machine_sounds_create(Store *store, const Machine *machine) {
    MachineSounds sounds = {machine, .count = list_breakable(machine, NULL)};
    sounds.breakable = store_scratch(store, sounds.count, sizeof *sounds.breakable);
    sounds.snapped = store_picture(store, (size_t)sounds.count * sizeof *sounds.snapped);
    list_breakable(machine, sounds.breakable);
    for (int i = 0; i < sounds.count; i++) {
        sounds.snapped[i] = joint_get(machine->world, sounds.breakable[i]).broken;
    }
    return sounds;
}

static void cue_snaps(const MachineSounds *sounds, Sim *sim) {
    const BodyWorld *world = sounds->machine->world;
    bool cued = false;
    for (int i = 0; i < sounds->count; i++) {
        Joint joint = joint_get(world, sounds->breakable[i]);
        if (joint.broken && !sounds->snapped[i] && !cued) {
            Body body = body_get(world, joint.a == BODY_GROUND ? joint.b : joint.a);
            Vec2 place = joint.via_count > 0 ? joint.via[0] : vec2_lerp(joint.from, joint.to, 0.5);
            cued = !body.gone;
            if (cued) {
                sim_cue(sim, (Cue){CUE_SNAP, place, .size = scalar_clamp(body.reach, 0.4, 1.5),
                                   .strength = 0.8});
            }
        }
        sounds->snapped[i] = joint.broken;
    }
}

typedef struct Loudest {
    const Machine *machine;
    BodyContact contact;
    double strength;
} Loudest;

// A blow is louder for its speed, and less so for the mass that it stopped.
static void note_contact(const BodyContact *contact, void *context) {
    Loudest *loudest = context;
    if (contact->speed < QUIETEST_SPEED) {
        return;
    }
    double mass = vec2_length(contact->normal_force) * TICK_SECONDS / contact->speed;
    double strength = contact->speed / FULL_SPEED * scalar_clamp(sqrt(sqrt(mass)), 0.6, 2);
    if (strength > loudest->strength) {
        *loudest = (Loudest){loudest->machine, *contact, strength};
    }
}

static MaterialId material_of(const Machine *machine, int id) {
    const BodyRecord *record = machine_body_record(machine, id);
    if (record) {
        return (MaterialId)record->material;
    }
    PartId part = machine_part(machine, id);
    int index = part.type == PART_BALL ? world_find_ball(machine->balls, part.index) : -1;
    Ball ball = index < 0 ? (Ball){0} : world_ball(machine->balls, index);
    return ball.fixed ? MATERIAL_PLAIN : ball_material(&ball);
}

// The smaller of the free bodies gives the pitch and the material.
static void cue_knock(const Loudest *loudest, Sim *sim) {
    const BodyWorld *world = loudest->machine->world;
    const BodyContact *contact = &loudest->contact;
    Body a = body_get(world, contact->a), b = body_get(world, contact->b);
    bool is_a = b.fixed || (!a.fixed && a.reach < b.reach);
    const Body *body = is_a ? &a : &b;
    double area = machine_body_area(loudest->machine, is_a ? contact->a : contact->b);
    MaterialId material = material_of(loudest->machine, is_a ? contact->a : contact->b);
    double friction = body->material.friction == BODY_INHERIT ? body_world_rules(world).friction
                                                              : body->material.friction;
    CueType type = CUE_KNOCK;
    if (material != MATERIAL_PLAIN) {
        type = materials[material].sound;
    } else if (contact->bounce <= DEAD_BOUNCE && friction >= DEAD_FRICTION) {
        type = CUE_THUD;
    } else if (contact->bounce >= RINGING_BOUNCE || body->mass >= RINGING_DENSITY * area) {
        type = CUE_CLANG;
    }
    sim_cue(sim, (Cue){type, contact->points[0], .size = sqrt(area),
                       .strength = scalar_min(loudest->strength, 1)});
}

void machine_sounds_cue(const MachineSounds *sounds, Sim *sim) {
    const Machine *machine = sounds->machine;
    if (!machine_is_running(machine)) {
        return;
    }
    cue_snaps(sounds, sim);
    bool few = machine->ids + world_counts(machine->balls).balls <= FEW_THINGS;
    if (few || sim->core->tick % CROWD_CUE_TICKS == 0) {
        Loudest loudest = {machine};
        body_world_visit_contacts(machine->world, note_contact, &loudest);
        if (loudest.strength > 0) {
            cue_knock(&loudest, sim);
        }
    }
}

// How fast a motor really goes, in °/s.
static double speed_of(const BodyWorld *world, const Joint *joint) {
    Body a = body_get(world, joint->a),
         b = joint->b == BODY_GROUND ? (Body){0} : body_get(world, joint->b);
    return joint->kind == JOINT_HINGE
               ? fabs(a.spin - b.spin)
               : SLIDER_REVS * fabs(vec2_dot(vec2_sub(a.vel, b.vel), joint->axis));
}

// The fastest motor gives the pitch, and one that is held back labours.
static void add_motor(const BodyWorld *world, const Joint *joint, Hum *hum) {
    double speed = speed_of(world, joint);
    double wanted = fabs(joint->motor) * (joint->kind == JOINT_HINGE ? 1 : SLIDER_REVS);
    hum->motor = scalar_max(hum->motor, 1 - 0.5 * scalar_min(speed / wanted, 1));
    hum->motor_revs = scalar_max(hum->motor_revs, sqrt(scalar_min(speed / FULL_REVS, 1)));
}

Hum machine_hum(const Machine *machine, Hum hum) {
    static const JointKind kinds[] = {JOINT_HINGE, JOINT_SLIDER, JOINT_THRUSTER};
    for (int k = 0; k < COUNT_OF(kinds); k++) {
        for (int i = 0; i < machine->content->joints[kinds[k]].count; i++) {
            Joint joint = machine_joint(machine, kinds[k], i);
            if (joint.broken || joint.motor == 0) {
                continue;
            }
            if (joint.kind == JOINT_THRUSTER) {
                double speed = vec2_length(body_get(machine->world, joint.a).vel);
                hum.thrust = scalar_max(hum.thrust, 0.15 + 0.6 * scalar_min(speed / FULL_SPEED, 1));
            } else {
                add_motor(machine->world, &joint, &hum);
            }
        }
    }
    return hum;
}
