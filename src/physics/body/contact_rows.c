// Turns contacts into rows, and the rows' impulses back into the pairs' forces.
#include "physics/body/narrow_phase.h"
#include "physics/body/system.h"

// A contact's rows after those of its points.
enum {
    SLOT_FRICTION = 2,
    SLOT_ROLLING
};

// What is caught between two fixed bodies is squeezed with no more than this for each kilogram.
#define MOST_SQUEEZE (10 * LIMIT_ACCELERATION)

// A row is a very stiff spring, and after a jam it springs back at no more than this speed.
#define MOST_RECOIL 2e-5
#define OWN_GIVE 2e-6 // metres

static Vec2 velocity_of(const SystemNode *node) {
    return vec2(node->vel[0], node->vel[1]);
}

void contact_rows_collide(JointSystem *system, double seconds) {
    const BodyWorld *world = system->world;
    for (int i = 0; i < system->contact_count; i++) {
        SystemContact *contact = &system->contacts[i];
        const SystemNode *a = &system->nodes[contact->a], *b = &system->nodes[contact->b];
        const RigidBody *body_a = &world->bodies[a->body], *body_b = &world->bodies[b->body];
        Approach approach = {
            {a->pose.center, a->pose.turn},
            {b->pose.center, b->pose.turn},
            vec2_scale(vec2_sub(velocity_of(b), velocity_of(a)), seconds),
            .slop = pair_slop(body_a, body_b),
        };
        // The solve may stop either body dead, or set it off at the speed of any other.
        approach.margin = 2 * approach.slop + 2 * system->fastest * seconds;
        if (contact->clearance > approach.margin + vec2_taxicab(approach.travel)) {
            continue;
        }
        collide_pair(world, contact->pair, &approach, pair_is_loaded(contact->pair),
                     &contact->manifold);
        narrow_phase_adopt(contact->pair, &contact->manifold);
        contact->clearance = contact->manifold.count > 0 ? 0 : contact->manifold.separation;
    }
}

static double speed_along(const JointSystem *system, const SystemContact *contact, Vec2 direction,
                          double lever_a, double lever_b) {
    const SystemNode *a = &system->nodes[contact->a], *b = &system->nodes[contact->b];
    return vec2_dot(vec2_sub(velocity_of(a), velocity_of(b)), direction) + a->vel[2] * lever_a -
           b->vel[2] * lever_b;
}

double contact_closing_speed(const JointSystem *system, const SystemContact *contact, int point) {
    const Manifold *manifold = &contact->manifold;
    return -speed_along(system, contact, manifold->normal, manifold->lever_a[point],
                        manifold->lever_b[point]);
}

static SystemRow *add_row(JointSystem *system, const SystemContact *contact, Vec2 direction,
                          double lever_a, double lever_b, int slot) {
    const SystemNode *node = &system->nodes[contact->a];
    SystemRow *row = &system->rows[system->row_count++];
    *row = (SystemRow){contact->a,
                       contact->b,
                       contact->link,
                       ROW_FREE,
                       {direction.x, direction.y, lever_a},
                       {-direction.x, -direction.y, -lever_b},
                       .gauge = NONE,
                       .slot = (int8_t)slot};
    row->weight = row_rigid_weight(system, row,
                                   slot == SLOT_ROLLING ? node->island_inertia : node->island_mass);
    system->bounded = true;
    return row;
}

SystemRow *contact_rows_add_normal(JointSystem *system, const SystemContact *contact, int point) {
    const Manifold *manifold = &contact->manifold;
    SystemRow *row = add_row(system, contact, manifold->normal, manifold->lever_a[point],
                             manifold->lever_b[point], point);
    row->high = HUGE_VAL;
    return row;
}

static void start_from(SystemRow *row, double impulse) {
    row->impulse = impulse;
    row->base = scalar_clamp(impulse, -MOST_RECOIL * row->weight, MOST_RECOIL * row->weight);
}

static void bound_by_load(const JointSystem *system, const SystemContact *contact, SystemRow *row,
                          int points, double friction, double impulse) {
    row->friction = friction;
    row->preload = contact->rebound[0] + contact->rebound[1];
    row->grip_back = (int16_t)(row - &system->rows[contact->first_row]);
    row->grips = (int16_t)points;
    start_from(row, impulse);
}

// An overlap is kept from growing, and not pushed back: system_project does that without speed.
// The row's own give is the exception, or a load would tilt a slippery box and squeeze it out.
static double least_opening(double gap, Instant instant) {
    if (gap > 0) {
        return instant.after > 0 ? -gap / instant.after : 0;
    }
    return gap > -OWN_GIVE ? scalar_min(-gap / (4 * instant.nominal), MOST_RECOIL / 2) : 0;
}

static void add_contact_rows(JointSystem *system, SystemContact *contact, Instant instant) {
    const Manifold *manifold = &contact->manifold;
    const PartPair *pair = contact->pair;
    const RigidBody *a = &system->world->bodies[pair->a], *b = &system->world->bodies[pair->b];
    double span = instant_span(instant);
    int points = 0;
    for (int k = 0; k < manifold->count; k++) {
        if (contact->active[k]) {
            SystemRow *row = contact_rows_add_normal(system, contact, k);
            start_from(row, pair->force[k] * span);
            row->target = least_opening(manifold->gap[k], instant);
            row->high = system->nodes[contact->a].island_mass *
                        (MOST_SQUEEZE * span + 16 * system->fastest);
            points++;
        }
    }
    double friction = mixed_friction(system->world, a, b, pair->slipping);
    double rolling = mixed_rolling(a, b);
    if (points > 0 && friction > 0) {
        SystemRow *row = add_row(system, contact, vec2_left(manifold->normal), manifold->height_a,
                                 manifold->height_b, SLOT_FRICTION);
        bound_by_load(system, contact, row, points, friction, pair->friction * span);
    }
    if (points > 0 && rolling > 0) {
        SystemRow *row = add_row(system, contact, vec2(0, 0), 1, 1, SLOT_ROLLING);
        bound_by_load(system, contact, row, points, rolling, pair->rolling * span);
    }
}

void contact_rows_make(JointSystem *system, Instant instant) {
    for (int i = 0; i < system->contact_count; i++) {
        SystemContact *contact = &system->contacts[i];
        contact->first_row = system->row_count;
        add_contact_rows(system, contact, instant);
        contact->row_count = system->row_count - contact->first_row;
    }
}

static void record_row(const SystemContact *contact, const SystemRow *row, double span) {
    PartPair *pair = contact->pair;
    float *forces[] = {&pair->force[0], &pair->force[1], &pair->friction, &pair->rolling};
    bool normal = row->slot < SLOT_FRICTION;
    double impulse = normal ? scalar_max(row->impulse, 0) : row->impulse;
    double mean = (impulse + (normal ? contact->rebound[row->slot] : 0)) * TICKS_PER_SECOND;
    float *total = normal ? pair->pressed : pair->rubbed;
    total[0] += (float)(mean * row->ja[0]);
    total[1] += (float)(mean * row->ja[1]);
    if (normal) {
        pair->load[row->slot] += (float)mean;
    }
    if (span > 0) {
        *forces[row->slot] = (float)(impulse / span);
    }
}

void contact_rows_record(JointSystem *system, Instant instant) {
    for (int i = 0; i < system->contact_count; i++) {
        SystemContact *contact = &system->contacts[i];
        const Manifold *manifold = &contact->manifold;
        const SystemNode *a = &system->nodes[contact->a], *b = &system->nodes[contact->b];
        PartPair *pair = contact->pair;
        for (int k = contact->first_row; k < contact->first_row + contact->row_count; k++) {
            const SystemRow *row = &system->rows[k];
            record_row(contact, row, instant_span(instant));
            if (row->slot < SLOT_FRICTION && row->impulse > 0) {
                double met = -triple_dot(row->ja, a->incoming) - triple_dot(row->jb, b->incoming);
                pair->speed = (float)scalar_max(pair->speed, met);
            }
        }
        if (manifold->count > 0) {
            pair->slipping = fabs(speed_along(system, contact, vec2_left(manifold->normal),
                                              manifold->height_a, manifold->height_b)) > SLIP_SPEED;
        } else {
            const RigidBody *bodies = system->world->bodies;
            contact->clearance -= instant.after * vec2_distance(velocity_of(a), velocity_of(b)) +
                                  body_swing(&bodies[a->body], a->vel[2] * instant.after) +
                                  body_swing(&bodies[b->body], b->vel[2] * instant.after);
        }
    }
}
