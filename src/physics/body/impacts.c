// A blow spreads in waves. In each, the points that are closing are stopped together, with the
// joints and with what they rest on, and are then given `bounce` times that impulse again
// (Poisson's law). Points that this sets closing make the next wave, which is what a Newton's
// cradle needs.
#include "physics/body/impacts.h"

#include <string.h>

#define TOUCHING 1e-3    // of a pair's slop
#define HARD_BLOW 0.25   // of a body's thickness in a substep: an event even with no bounce
#define PASSES_BLOWS 0.5 // from this bounce up, a load between free bodies does not make them one

static double slop_of(const JointSystem *system, const SystemContact *contact) {
    const RigidBody *bodies = system->world->bodies;
    return pair_slop(&bodies[contact->pair->a], &bodies[contact->pair->b]);
}

static bool would_bounce(const JointSystem *system, const SystemContact *contact, double closing) {
    const BodyWorld *world = system->world;
    const RigidBody *a = &world->bodies[contact->pair->a], *b = &world->bodies[contact->pair->b];
    if (contact->bounce <= 0 || closing <= least_bounce_speed(world, contact->manifold.normal)) {
        return false;
    }
    if (system->gentle_waves > 0) {
        return true;
    }
    double pull = scalar_max(vec2_taxicab(body_acceleration(world, a)),
                             vec2_taxicab(body_acceleration(world, b)));
    return !pile_absorbs(contact->bounce, closing, pull, pair_thickness(a, b));
}

// How soon the point strikes, or infinity if it closes too gently for that.
static double time_to_strike(const JointSystem *system, const SystemContact *contact, int point,
                             double nominal) {
    const RigidBody *bodies = system->world->bodies;
    double closing = contact_closing_speed(system, contact, point);
    double thickness = pair_thickness(&bodies[contact->pair->a], &bodies[contact->pair->b]);
    if (!would_bounce(system, contact, closing) && closing * nominal <= HARD_BLOW * thickness) {
        return HUGE_VAL;
    }
    return scalar_max(contact->manifold.gap[point], 0) / closing;
}

static bool is_touching(const JointSystem *system, const SystemContact *contact, int point) {
    return contact->pair->force[point] > 0 ||
           contact->manifold.gap[point] <= TOUCHING * slop_of(system, contact);
}

double impacts_choose_points(JointSystem *system, double seconds, double nominal, bool armed) {
    double first = HUGE_VAL;
    for (int i = 0; i < system->contact_count; i++) {
        SystemContact *contact = &system->contacts[i];
        for (int k = 0; k < contact->manifold.count; k++) {
            bool may_strike = armed && contact->pair->force[k] <= 0;
            double time = may_strike ? time_to_strike(system, contact, k, nominal) : HUGE_VAL;
            first = scalar_min(first, time);
            contact->active[k] =
                time == HUGE_VAL && (seconds > 0 || is_touching(system, contact, k));
        }
    }
    return first;
}

static bool choose_wave(JointSystem *system, double soon, double nominal) {
    bool any = false;
    for (int i = 0; i < system->contact_count; i++) {
        SystemContact *contact = &system->contacts[i];
        bool firm = contact->b >= system->free_count || contact->bounce < PASSES_BLOWS;
        for (int k = 0; k < contact->manifold.count; k++) {
            bool supports = firm && (contact->pair->force[k] > 0 ||
                                     (contact->bounce == 0 && is_touching(system, contact, k)));
            contact->struck[k] = time_to_strike(system, contact, k, nominal) <= soon;
            contact->active[k] = contact->struck[k] || supports;
            any |= contact->struck[k];
        }
    }
    return any;
}

static void coast(JointSystem *system) {
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        memcpy(node->coasting, node->vel, sizeof(Triple));
    }
}

// Puts the rebounds into the coasting velocities. False when there are none.
static bool rebound(JointSystem *system) {
    bool any = false;
    for (int i = 0; i < system->contact_count; i++) {
        SystemContact *contact = &system->contacts[i];
        SystemNode *a = &system->nodes[contact->a], *b = &system->nodes[contact->b];
        for (int r = contact->first_row; r < contact->first_row + contact->row_count; r++) {
            const SystemRow *row = &system->rows[r];
            if (row->slot < 2 && contact->struck[row->slot] && contact->bounce > 0) {
                double impulse = contact->bounce * scalar_max(row->impulse, 0);
                contact->rebound[row->slot] = impulse;
                for (int k = 0; k < FREEDOMS; k++) {
                    a->coasting[k] += row->ja[k] * impulse * a->inverse[k];
                    b->coasting[k] += row->jb[k] * impulse * b->inverse[k];
                }
                any = true;
            }
        }
    }
    return any;
}

// Twice the kinetic energy, at `share` of the way from the stopped velocities to the present ones.
static double energy_at(const JointSystem *system, double share) {
    double energy = 0;
    for (const SystemNode *node = system->nodes; node < system->nodes + system->free_count;
         node++) {
        for (int k = 0; k < FREEDOMS; k++) {
            double speed = scalar_lerp(node->incoming[k], node->vel[k], share);
            energy += node->mass[k] * speed * speed;
        }
    }
    return energy;
}

static bool is_driven(const JointSystem *system) {
    bool driven = false;
    for (int i = system->first_fixed; i < system->node_room; i++) {
        driven |= body_moves(body_or_ground(system->world, system->nodes[i].body));
    }
    for (int i = 0; i < system->joint_count; i++) {
        driven |= system->joints[i].joint->motored && system->joints[i].joint->motor != 0;
    }
    return driven;
}

// With friction, or with different bounces at once, Poisson's law can give more than it took.
static void hold_energy(JointSystem *system, double most) {
    if (energy_at(system, 1) <= most * (1 + 1e-9) || is_driven(system)) {
        return;
    }
    double low = 0, high = 1;
    for (int i = 0; i < 30; i++) {
        double share = (low + high) / 2;
        *(energy_at(system, share) > most ? &high : &low) = share;
    }
    for (SystemNode *node = system->nodes; node < system->nodes + system->free_count; node++) {
        for (int k = 0; k < FREEDOMS; k++) {
            node->vel[k] = scalar_lerp(node->incoming[k], node->vel[k], low);
        }
    }
}

int impacts_resolve(JointSystem *system, double soon, double nominal, int most_waves) {
    const Instant impact = {.nominal = nominal};
    int waves = 0;
    for (; waves < most_waves && system->work < system->most_work &&
           choose_wave(system, soon, nominal);
         waves++) {
        double energy = energy_at(system, 1);
        coast(system);
        system_solve(system, impact);
        system_accept(system, impact);
        coast(system);
        if (rebound(system)) {
            system_solve(system, impact);
            hold_energy(system, energy);
            system_accept(system, impact);
        }
        system->gentle_waves--;
        for (int i = 0; i < system->contact_count; i++) {
            system->contacts[i].rebound[0] = system->contacts[i].rebound[1] = 0;
        }
    }
    return waves;
}
