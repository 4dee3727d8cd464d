#include "parts/machine/report.h"

static SceneObject object_of(const Machine *machine, int id, Vec2 gravity) {
    Body body = body_get(machine->world, id);
    return (SceneObject){
        .id = machine_object_id(id),
        .name = "body",
        .title = id < machine->bodies ? body_record(machine->content, id)->name : NULL,
        .pos = body.center,
        .vel = body.vel,
        .spin = body.spin,
        .radius = body.reach,
        .mass = body.mass,
        .inertia = body.inertia,
        .gravity = body.fixed ? vec2(0, 0) : gravity,
        .attraction = body.fixed ? 0 : world_attraction(machine->balls, body.center),
        .is_fixed = body.fixed,
        .angle = body.angle,
    };
}

void machine_visit(const Machine *machine, Vec2 gravity, ObjectVisitor visitor) {
    for (int id = machine_first(machine); id >= 0; id = machine_next(machine, id)) {
        Body body = body_get(machine->world, id);
        if (machine_body_record(machine, id) && !body.gone &&
            (!body.fixed || body.spin != 0 || !vec2_equal(body.vel, vec2(0, 0)))) {
            SceneObject object = object_of(machine, id, gravity);
            visitor.visit(&object, visitor.context);
        }
    }
}

static void add_energy(const SceneObject *object, void *context) {
    Energy *energy = context;
    if (!object->is_fixed) {
        energy->kinetic += object_kinetic_energy(object);
        energy->rotational += object_rotational_energy(object);
        energy->potential += object_potential_energy(object);
    }
}

// Each is an Attractor whose strength is its mass. Gives their count.
static int list_masses(const Machine *machine, Attractor masses[LIMIT_GRAVITATING]) {
    int count = 0;
    for (int id = 0; id < machine->ids && count < LIMIT_GRAVITATING; id++) {
        Body body = body_get(machine->world, id);
        if (machine_owns(machine, id) && !body.fixed && !body.gone) {
            masses[count++] = (Attractor){body.center, body.mass, body.thickness};
        }
    }
    int balls = world_counts(machine->balls).balls;
    for (int i = 0; i < balls && count < LIMIT_GRAVITATING; i++) {
        Ball ball = world_ball(machine->balls, i);
        if (!ball.fixed) {
            masses[count++] = (Attractor){ball.pos, ball_mass(&ball), ball.radius};
        }
    }
    return count;
}

static double gravitation_energy(const Machine *machine, double gravitation) {
    Attractor masses[LIMIT_GRAVITATING];
    double energy = 0;
    for (int i = 0, count = list_masses(machine, masses); i < count; i++) {
        for (int k = 0; k < i; k++) {
            Attractor pair = {masses[k].pos, gravitation * masses[k].strength,
                              masses[k].radius + masses[i].radius};
            energy += masses[i].strength * attractor_potential(&pair, masses[i].pos);
        }
    }
    return energy;
}

Energy machine_shared_energy(const Machine *machine, BodyRules rules) {
    Energy energy = {0};
    for (int id = machine->first_link; id < machine->ids; id++) {
        if (!body_get(machine->world, id).gone) {
            SceneObject link = object_of(machine, id, rules.gravity);
            add_energy(&link, &energy);
        }
    }
    for (int i = 0; i < machine->content->joints[JOINT_SPRING].count; i++) {
        Joint spring = machine_joint(machine, JOINT_SPRING, i);
        double stretch = spring.broken ? 0 : spring.length - spring.natural_length;
        double stored =
            joint_record(machine->content, JOINT_SPRING, i)->stiffness * stretch * stretch / 2;
        energy.potential += stored;
        energy.elastic += stored;
    }
    if (rules.gravitation != 0) {
        energy.potential += gravitation_energy(machine, rules.gravitation);
    }
    return energy;
}

Energy machine_energy(const Machine *machine, BodyRules rules) {
    Energy energy = machine_shared_energy(machine, rules);
    ObjectVisitor adder = {add_energy, &energy};
    balls_visit(&(Balls){machine->balls}, rules.gravity, adder);
    machine_visit(machine, rules.gravity, adder);
    return energy;
}

static void report_energy(const Machine *machine, BodyRules rules, JsonWriter *json) {
    Energy energy = machine_energy(machine, rules);
    double kinetic = energy.kinetic + energy.rotational;
    json_open_object(json, "energy");
    json_put_number(json, "kinetic", kinetic);
    json_put_number(json, "potential", energy.potential);
    json_put_number(json, "total", kinetic + energy.potential);
    json_close(json);
}

static void open_row(JsonWriter *json, const char *name) {
    json_open_object(json, NULL);
    if (name) {
        json_put_text(json, "name", name);
    }
}

static void report_bodies(const Machine *machine, JsonWriter *json) {
    json_open_rows(json, "bodies");
    for (int id = 0; id < machine->bodies; id++) {
        const BodyRecord *record = body_record(machine->content, id);
        Body body = body_get(machine->world, id);
        if (body.gone) {
            continue;
        }
        open_row(json, record->name);
        json_put_vector(json, "pos", machine_is_unmoved(machine, id) ? record->pos : body.pos);
        json_put_vector(json, "center", body.center);
        json_put_number(json, "angle", body.angle);
        json_put_vector(json, "vel", body.vel);
        json_put_number(json, "spin", body.spin);
        json_put_number(json, "mass", body.mass);
        json_put_number(json, "inertia", body.inertia);
        json_close(json);
    }
    json_close(json);
}

static void report_joints(const Machine *machine, JointKind kind, JsonWriter *json) {
    static const char *const keys[JOINT_LISTS] = {
        "hinges", "sliders", "welds", "rods", "ropes", "springs", "chains", "gears", "thrusters"};
    json_open_rows(json, keys[kind]);
    for (int i = 0; i < machine->content->joints[kind].count; i++) {
        Joint joint = machine_joint(machine, kind, i);
        open_row(json, joint_record(machine->content, kind, i)->name);
        json_put_number(json, "force", joint.force);
        json_put_bool(json, "broken", joint.broken);
        if (kind == JOINT_HINGE) {
            json_put_number(json, "angle", joint.angle);
        } else if (kind == JOINT_SLIDER || joint_spans(kind)) {
            json_put_number(json, kind == JOINT_SLIDER ? "travel" : "length", joint.length);
        }
        json_close(json);
    }
    json_close(json);
}

void machine_report(const Machine *machine, BodyRules rules, JsonWriter *json) {
    report_bodies(machine, json);
    for (JointKind kind = 0; kind < (int)JOINT_LISTS; kind++) {
        report_joints(machine, kind, json);
    }
    report_energy(machine, rules, json);
}
