// Turns joints into rows, and the rows' impulses back into the joints' forces.
#include "physics/body/bulk_kernel.h"
#include "physics/body/pace.h"
#include "physics/body/system.h"

// Where a joint's rows keep their forces, after those of its rigid gauges.
enum {
    SLOT_LEAST = 2,
    SLOT_MOST,
    SLOT_MOTOR
};

#define AT_LIMIT 1e-7     // metres or radians
#define GRAB_RATE 25.0    // radians a second, critically damped
#define GRAB_WEIGHTS 50.0 // its most force
#define GRAB_SPIN_DAMPING 4.0
#define EARTH_GRAVITY 9.81

static inline int measure(const JointSystem *system, const BodyJoint *joint, const Pose *a,
                          const Pose *b, Gauge gauges[GAUGES]) {
    if (joint->kind == JOINT_HINGE) {
        gauge_pivot(joint, a, b, gauges);
        return GAUGES;
    }
    return joint_gauges(system->world, joint, a, b, system->origin, gauges);
}

void joint_rows_measure(JointSystem *system) {
    for (int i = 0; i < system->free_count; i++) {
        system->nodes[i].springs = 0;
    }
    for (SystemJoint *held = system->joints; held < system->joints + system->joint_count; held++) {
        SystemNode *a = &system->nodes[held->a], *b = &system->nodes[held->b];
        BodyJoint *joint = held->joint;
        held->gauge_count = measure(system, joint, &a->pose, &b->pose, held->gauges);
        if (joint->kind == JOINT_SPRING && !joint->broken) {
            double give = a->inverse[0] + held->arms[0] * held->arms[0] * a->inverse[2] +
                          b->inverse[0] + held->arms[1] * held->arms[1] * b->inverse[2];
            a->springs += joint->stiffness * give;
            b->springs += joint->stiffness * give;
        }
    }
}

int joint_rows_rigid(const BodyJoint *joint, double *value) {
    static const int rigid[JOINT_GRAB + 1] = {
        [JOINT_HINGE] = 2, [JOINT_SLIDER] = 2, [JOINT_WELD] = 3, [JOINT_ROD] = 1, [JOINT_GEAR] = 1};
    *value = joint->kind == JOINT_ROD ? joint->length : 0;
    return rigid[joint_form(joint)];
}

bool joint_rows_limits(const BodyJoint *joint, double *least, double *most) {
    double unit = joint->kind == JOINT_HINGE ? RADIANS_PER_DEGREE : 1;
    *least = joint->kind == JOINT_ROPE ? -HUGE_VAL : joint->least * unit;
    *most = joint->kind == JOINT_ROPE ? joint->length : joint->most * unit;
    return joint->limited || joint->kind == JOINT_ROPE;
}

static const SystemNode *free_end(const JointSystem *system, const SystemJoint *held) {
    return &system->nodes[held->a < system->free_count ? held->a : held->b];
}

static bool is_angular(const Gauge *gauge) {
    return gauge->a[0] == 0 && gauge->a[1] == 0;
}

SystemRow *joint_rows_add(JointSystem *system, SystemJoint *held, int gauge, int slot) {
    const Gauge *from = &held->gauges[gauge];
    const SystemNode *node = free_end(system, held);
    SystemRow *row = &system->rows[system->row_count++];
    held->row_count++;
    // Field by field: clearing the whole row first takes longer than all the rest.
    row->a = held->a;
    row->b = held->b;
    row->link = held->link;
    row->state = ROW_FREE;
    for (int k = 0; k < FREEDOMS; k++) {
        row->ja[k] = from->a[k];
        row->jb[k] = from->b[k];
    }
    row->base = row->target = row->impulse = row->friction = row->preload = 0;
    row->low = -HUGE_VAL;
    row->high = HUGE_VAL;
    row->grip_back = row->grips = 0;
    row->gauge = (int8_t)gauge;
    row->slot = (int8_t)slot;
    row->weight =
        row_rigid_weight(system, row, is_angular(from) ? node->island_inertia : node->island_mass);
    return row;
}

// A row that holds a gauge where it is, starting from the force that it had.
static SystemRow *add_holding(JointSystem *system, SystemJoint *held, int gauge, int slot,
                              Instant instant) {
    SystemRow *row = joint_rows_add(system, held, gauge, slot);
    row->base = row->impulse = held->joint->forces[slot] * instant_span(instant);
    if (instant.after > 0) {
        double missed = held->joint->expected[gauge] - held->gauges[gauge].value;
        row->target = missed / scalar_max(instant.after, instant.nominal);
    }
    return row;
}

// In a mesh a row is the same damped spring as a contact in a pile, and pulls `error` back.
static void soften(const JointSystem *system, SystemRow *row, double error, Instant instant) {
    double leak = BULK_LEAK * instant.nominal * (instant.nominal / instant_span(instant));
    row->base = 0;
    row->weight = 1 / (leak * row_inverse_mass(system, row) + 1e-300);
    row->target = -BULK_RATE * error;
}

// `side` is 1 for the least, and -1 for the most.
static void add_limit(JointSystem *system, SystemJoint *held, double limit, double side,
                      Instant instant) {
    int gauge = held->gauge_count - 1, slot = side > 0 ? SLOT_LEAST : SLOT_MOST;
    double room = side * (held->joint->expected[gauge] - limit);
    if (room == HUGE_VAL ||
        (instant.after == 0 && room > AT_LIMIT && held->joint->forces[slot] == 0)) {
        return;
    }
    SystemRow *row = add_holding(system, held, gauge, slot, instant);
    *(side > 0 ? &row->low : &row->high) = 0;
    system->bounded = true;
    if (system->iterated) {
        soften(system, row, side * scalar_min(room, 0), instant);
    }
    row->target -= instant.after > 0 ? side * scalar_max(room, 0) / instant.after : 0;
}

static void add_motor(JointSystem *system, SystemJoint *held, Instant instant) {
    const BodyJoint *joint = held->joint;
    const SystemNode *node = free_end(system, held);
    bool turns = joint->kind == JOINT_HINGE;
    double span = instant_span(instant), least, most;
    double speed = joint->motor * (turns ? RADIANS_PER_DEGREE : 1), value = held->gauges[2].value;
    if (joint_rows_limits(joint, &least, &most)) {
        double ahead = instant.after > 0 ? instant.after : instant.nominal;
        speed = scalar_clamp(speed, scalar_min(least - value, 0) / ahead,
                             scalar_max(most - value, 0) / ahead);
    }
    // Even an unlimited motor stalls when it is jammed, rather than crush what jams it.
    double lever = turns ? sqrt(node->island_inertia / node->island_mass) : 1;
    double jammed = node->island_mass * lever *
                    (LIMIT_ACCELERATION * span + 4 * (fabs(speed) * lever + system->fastest));
    SystemRow *row = add_holding(system, held, 2, SLOT_MOTOR, instant);
    row->gauge = NONE;
    row->target = speed;
    row->high = joint->strength == JOINT_UNLIMITED ? jammed : joint->strength * span;
    row->low = -row->high;
    system->bounded = true;
}

// A spring is explicit, which keeps its energy, unless it is too stiff for the substep.
static void add_spring(JointSystem *system, SystemJoint *held, Instant instant) {
    const BodyJoint *joint = held->joint;
    const SystemNode *a = &system->nodes[held->a], *b = &system->nodes[held->b];
    SystemRow *row = joint_rows_add(system, held, 0, 0);
    double span = instant_span(instant), step = instant.nominal, stiffest = row->weight;
    double rate = scalar_max(held->a < system->free_count ? a->springs : 0,
                             held->b < system->free_count ? b->springs : 0);
    bool stiff = rate * step * step > 1;
    bool thick = joint->damping * step * row_inverse_mass(system, row) > 1;
    double late = stiff || thick || span == 0 ? 1 : instant.before / (2 * span);
    double opening = triple_dot(row->ja, a->incoming) + triple_dot(row->jb, b->incoming);
    row->base = -span * (joint->stiffness * (held->gauges[0].value - joint->length) +
                         joint->damping * (1 - late) * opening);
    row->weight = span * (joint->damping * late + (stiff ? joint->stiffness * step : 0));
    if (row->weight > stiffest) {
        row->base *= stiffest / row->weight;
        row->weight = stiffest;
    }
    row->impulse = joint->forces[0] * span;
    row->gauge = stiff ? 0 : NONE;
}

static void add_grab(JointSystem *system, SystemJoint *held, Instant instant) {
    const SystemNode *node = &system->nodes[held->a];
    bool joined = system->world->bodies[node->body].joint_count > 0;
    double span = instant_span(instant), mass = joined ? node->island_mass : node->mass[0];
    double most =
        GRAB_WEIGHTS * scalar_max(vec2_length(system->world->state->rules.gravity), EARTH_GRAVITY);
    Vec2 error = vec2(held->gauges[0].value, held->gauges[1].value);
    // No faster than it can stop in the distance that is left.
    Vec2 wanted = vec2_limit(vec2_scale(error, -GRAB_RATE / 2), sqrt(most * vec2_length(error)));
    for (int k = 0; k < FREEDOMS; k++) {
        SystemRow *row = joint_rows_add(system, held, k, k);
        row->gauge = NONE;
        row->impulse = held->joint->forces[k] * span;
        row->weight = span * (k < 2 ? 2 * GRAB_RATE * mass : GRAB_SPIN_DAMPING * node->mass[2]);
        if (k < 2) {
            row->target = k == 0 ? wanted.x : wanted.y;
            row->high = mass * most * span;
            row->low = -row->high;
        }
    }
    system->bounded = true;
}

static void add_joint_rows(JointSystem *system, SystemJoint *held, Instant instant) {
    const BodyJoint *joint = held->joint;
    double value, least, most;
    int rigid = joint_rows_rigid(joint, &value);
    for (int k = 0; k < rigid; k++) {
        SystemRow *row = add_holding(system, held, k, k, instant);
        if (system->iterated) {
            soften(system, row, held->gauges[k].value - value, instant);
        }
    }
    if (joint->motored) {
        add_motor(system, held, instant);
    }
    if (joint_rows_limits(joint, &least, &most)) {
        add_limit(system, held, least, 1, instant);
        add_limit(system, held, most, -1, instant);
    } else if (joint->kind == JOINT_SPRING) {
        add_spring(system, held, instant);
    } else if (joint->kind == JOINT_GRAB) {
        add_grab(system, held, instant);
    } else if (joint->kind == JOINT_THRUSTER) {
        SystemRow *row = joint_rows_add(system, held, 0, 0);
        row->base = row->impulse = joint->strength * instant_span(instant);
        row->weight = 0;
        row->gauge = NONE;
    }
}

void joint_rows_make(JointSystem *system, Instant instant) {
    for (SystemJoint *held = system->joints; held < system->joints + system->joint_count; held++) {
        held->first_row = system->row_count;
        held->row_count = 0;
        for (int k = 0; k < GAUGES; k++) {
            held->curvatures[k] = 0;
        }
        if (!held->joint->broken) {
            add_joint_rows(system, held, instant);
        }
    }
}

static double gauge_speed(const JointSystem *system, const SystemJoint *held, int gauge) {
    return triple_dot(held->gauges[gauge].a, system->nodes[held->a].vel) +
           triple_dot(held->gauges[gauge].b, system->nodes[held->b].vel);
}

bool joint_rows_curve(JointSystem *system, double seconds) {
    double largest = 0, worst = 0;
    for (SystemJoint *held = system->joints; held < system->joints + system->joint_count; held++) {
        Gauge then[GAUGES];
        int count = measure(system, held->joint, &system->nodes[held->a].trial,
                            &system->nodes[held->b].trial, then);
        for (int k = 0; k < count; k++) {
            held->found[k] =
                then[k].value - held->gauges[k].value - seconds * gauge_speed(system, held, k);
        }
        for (int i = held->first_row; i < held->first_row + held->row_count; i++) {
            int k = (int)system->rows[i].gauge;
            if (k != NONE && system->rows[i].state == ROW_FREE) {
                largest = scalar_max(largest, fabs(held->found[k]));
                worst = scalar_max(worst, fabs(held->found[k] - held->curvatures[k]));
            }
        }
    }
    double tolerance =
        system->joint_count > SMALL_MACHINE ? CHAIN_CURVE_TOLERANCE : CURVE_TOLERANCE;
    return worst > tolerance * largest + 1e-12;
}

void joint_rows_retarget(JointSystem *system, double seconds) {
    double per_second = 1 / seconds;
    for (SystemJoint *held = system->joints; held < system->joints + system->joint_count; held++) {
        for (int i = held->first_row; i < held->first_row + held->row_count; i++) {
            SystemRow *row = &system->rows[i];
            if (row->gauge != NONE) {
                row->target -=
                    (held->found[row->gauge] - held->curvatures[row->gauge]) * per_second;
            }
        }
        for (int k = 0; k < held->gauge_count; k++) {
            held->curvatures[k] = held->found[k];
        }
    }
}

// The impulse on `a`, with its moment about a's centre.
static void sum_impulses(const JointSystem *system, const SystemJoint *held, Triple on_a) {
    on_a[0] = on_a[1] = on_a[2] = 0;
    for (int i = held->first_row; i < held->first_row + held->row_count; i++) {
        for (int k = 0; k < FREEDOMS; k++) {
            on_a[k] += system->rows[i].ja[k] * system->rows[i].impulse;
        }
    }
}

// A gear's is at the rim of `a`.
static double impulse_size(const JointSystem *system, const SystemJoint *held, const Triple on_a) {
    if (held->joint->kind == JOINT_GEAR) {
        return fabs(on_a[2]) /
               scalar_max(body_or_ground(system->world, held->joint->ends[0])->reach,
                          LIMIT_RADIUS_MIN);
    }
    return vec2_length(vec2(on_a[0], on_a[1]));
}

bool joint_rows_break(JointSystem *system) {
    const SystemJoint *weakest = NULL;
    double worst = 1;
    for (SystemJoint *held = system->joints; held < system->joints + system->joint_count; held++) {
        const BodyJoint *joint = held->joint;
        if (joint->breaks > 0 && !joint->broken) {
            Triple on_a;
            sum_impulses(system, held, on_a);
            double load = (joint->size + impulse_size(system, held, on_a)) * TICKS_PER_SECOND;
            if (load > worst * joint->breaks) {
                worst = load / joint->breaks;
                weakest = held;
            }
        }
    }
    if (weakest) {
        joint_break(system->world, weakest->id);
    }
    return weakest != NULL;
}

// The next substep starts from this force. A blow in a substep that was cut short would seem a
// huge one, and rows that oppose each other would go on bearing it.
static double force_to_keep(double before, double impulse, Instant instant) {
    double span = instant_span(instant), force = impulse * (1 / span), brief = instant.nominal / 4;
    double most = span < brief ? fabs(before) + fabs(impulse) / brief : HUGE_VAL;
    return scalar_clamp(force, -most, most);
}

void joint_rows_record(JointSystem *system, Instant instant) {
    double span = instant_span(instant);
    for (SystemJoint *held = system->joints; held < system->joints + system->joint_count; held++) {
        BodyJoint *joint = held->joint;
        Triple on_a;
        sum_impulses(system, held, on_a);
        Vec2 push = vec2(on_a[0], on_a[1]);
        Vec2 arm = vec2_rotate(joint->anchors[0], system->nodes[held->a].pose.turn);
        joint->on_a = vec2_add(joint->on_a, push);
        joint->torque += on_a[2] - vec2_cross(arm, push);
        joint->size += impulse_size(system, held, on_a);
        for (int i = held->first_row; i < held->first_row + held->row_count; i++) {
            const SystemRow *row = &system->rows[i];
            double *force = &joint->forces[row->slot];
            joint->on_b = vec2_along(joint->on_b, vec2(row->jb[0], row->jb[1]), row->impulse);
            if (system->iterated) {
                *force += (row->impulse - *force * span) / instant.nominal;
            } else if (span > 0) {
                *force = force_to_keep(*force, row->impulse, instant);
            }
        }
        for (int k = 0; instant.after > 0 && k < held->gauge_count; k++) {
            joint->expected[k] = held->gauges[k].value + held->curvatures[k] +
                                 instant.after * gauge_speed(system, held, k);
        }
    }
}

void joint_rows_tension(JointSystem *system, double seconds) {
    for (int i = 0; i < system->node_room; i = system_next_node(system, i)) {
        system->nodes[i].bend = system->nodes[i].twist = 0;
    }
    for (int i = 0; seconds > 0 && i < system->joint_count; i++) {
        const SystemJoint *held = &system->joints[i];
        SystemNode *ends[] = {&system->nodes[held->a], &system->nodes[held->b]};
        Triple on_a;
        sum_impulses(system, held, on_a);
        double force = vec2_length(vec2(on_a[0], on_a[1])) / seconds;
        for (int end = 0; end < 2; end++) {
            double arm = held->arms[end], bend = 0;
            if (held->gauge_count == 1 && force > 0 && held->joint->kind != JOINT_THRUSTER) {
                Vec2 run = joint_run(system->world, held->joint, &ends[0]->pose, &ends[1]->pose,
                                     system->origin, end);
                bend = (held->link != NONE ? 2 : 1) * force / (vec2_length(run) + 1e-6);
            } else if (held->joint->kind == JOINT_SLIDER && end == 1) {
                arm += fabs(held->gauges[2].value);
            }
            ends[end]->bend += bend;
            ends[end]->twist += (force + bend * arm) * arm;
        }
    }
}
