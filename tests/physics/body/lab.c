#include "physics/body/lab.h"

#include <stdlib.h>

BodyWorld *lab;
Store *lab_store;

typedef struct Plan {
    BodyRules rules;
    BodyCapacity capacity;
} Plan;

static void build(Store *store, void *context) {
    const Plan *plan = context;
    lab = body_world_create(store, plan->capacity, plan->rules);
}

void lab_open_with(BodyRules rules, BodyCapacity capacity) {
    store_destroy(lab_store);
    lab_store = store_create(build, &(Plan){rules, capacity});
    assert_non_null(lab_store);
}

void lab_open(BodyRules rules) {
    lab_open_with(rules, (BodyCapacity){600, 1200, 6000, 600, 8, 600, 2});
}

int lab_add(BodyDef def) {
    const BodyMaterial *own = &def.material;
    if (own->bounce == 0 && own->friction == 0 && own->static_friction == 0) {
        def.material = BODY_PLAIN;
    }
    int id = body_add(lab, &def);
    assert_true(id >= 0);
    return id;
}

int lab_box(Vec2 pos, double width, double height, double mass) {
    return lab_add((BodyDef){{BODY_BOX, {width, height}}, pos, .mass = mass});
}

int lab_disc(Vec2 pos, double radius, double mass) {
    return lab_add((BodyDef){{BODY_DISC, .radius = radius}, pos, .mass = mass});
}

int lab_segment(Vec2 from, Vec2 to) {
    return lab_add((BodyDef){
        {BODY_SEGMENT, .points = (Vec2[]){from, to}, .point_count = 2}, .fixed = true, .tag = -2});
}

int lab_floor(Vec2 point, double angle) {
    Vec2 along = trig_direction(angle);
    return lab_segment(vec2_along(point, along, -500), vec2_along(point, along, 500));
}

int lab_join(JointDef def) {
    int id = joint_add(lab, &def);
    assert_true(id >= 0);
    return id;
}

int lab_hinge(int a, int b, Vec2 at) {
    return lab_join((JointDef){JOINT_HINGE, a, b, at});
}

JointDef lab_line(JointKind kind, int a, int b, Vec2 to) {
    return (JointDef){
        kind, a, b, lab_body(a).center, b == BODY_GROUND ? to : lab_body(b).center, .length = -1};
}

static int ticks_in(double seconds) {
    return (int)(seconds * TICKS_PER_SECOND + 0.5);
}

void lab_run(double seconds) {
    for (int tick = 0; tick < ticks_in(seconds); tick++) {
        body_world_step(lab);
    }
}

static void lend(const Guest *guests, int count) {
    Guest *old = calloc(2 * (size_t)count + 1, sizeof *old), *new = old + count;
    int kept = 0;
    for (int i = 0; i < count; i++) {
        *(body_world_find_guest(lab, guests[i].id) >= 0 ? &old[kept++] : &new[i - kept]) =
            guests[i];
    }
    body_world_keep_guests(lab, old, kept);
    body_world_admit_guests(lab, new, count - kept);
    free(old);
}

void lab_run_with(Guest *guests, int count, double seconds) {
    for (int tick = 0; tick < ticks_in(seconds); tick++) {
        lend(guests, count);
        body_world_step(lab);
        for (int i = 0; i < count; i++) {
            DiscMotion motion;
            body_world_read_guests(lab, i, 1, &motion);
            guests[i].pos = motion.pos;
            guests[i].vel = motion.vel;
            guests[i].angle = motion.angle;
            guests[i].spin = motion.spin;
        }
    }
}

Body lab_body(int id) {
    return body_get(lab, id);
}

double lab_energy(void) {
    BodyEnergy energy = body_world_energy(lab);
    return energy.kinetic + energy.potential;
}

double lab_energy_error(double seconds) {
    double start = lab_energy(), worst = 0;
    for (int tick = 0; tick < ticks_in(seconds); tick++) {
        body_world_step(lab);
        worst = scalar_max(worst, fabs(lab_energy() - start));
    }
    return worst;
}

double lab_period(int id, double x, double seconds) {
    double first = 0, last = 0;
    int crossings = 0;
    for (int tick = 0; tick < ticks_in(seconds); tick++) {
        double before = lab_body(id).center.x - x;
        body_world_step(lab);
        double after = lab_body(id).center.x - x;
        if (before < 0 && after >= 0) {
            last = (tick + before / (before - after)) * TICK_SECONDS;
            first = crossings++ == 0 ? last : first;
        }
    }
    return (last - first) / (crossings - 1);
}
