#include "physics/world/ledger.h"

#include "physics/world/ledger_entries.h"
#include "physics/world/sleep.h"
#include "physics/world/solver.h"

#define SAME_CURVE 0.94 // the cosine of 20 degrees

void world_keep_ledgers(World *world, Ledger *ledgers, int count) {
    world->ledgers = ledgers;
    world->ledger_count = count;
}

void ledgers_open(World *world) {
    for (int i = 0; i < world->ledger_count; i++) {
        Ledger *ledger = &world->ledgers[i];
        int ball = ledger->id < 0 ? -1 : world_find_ball(world, ledger->id);
        *ledger = (Ledger){ledger->id, ledger->wakes, ball,
                           ball < 0 ? vec2(0, 0) : world->bodies[ball].vel};
        if (ball >= 0 && ledger->wakes) {
            sleep_wake(world, ball);
        }
    }
}

void ledgers_note_pull(World *world) {
    for (int i = 0; i < world->ledger_count; i++) {
        Ledger *ledger = &world->ledgers[i];
        if (ledger->ball == world->state->pulled) {
            ledger->pulled = vec2_scale(vec2_sub(world->pull, world->state->gravity),
                                        world_mass(world, ledger->ball) * TICK_SECONDS);
        }
    }
}

// When the ledger is full, the last entry takes the rest.
static LedgerEntry *entry_for(Ledger *ledger, int other, Vec2 normal) {
    for (LedgerEntry *entry = ledger->entries; entry < ledger->entries + ledger->count; entry++) {
        if (entry->other == other ||
            (other >= 0 && entry->other >= 0 && vec2_dot(entry->normal, normal) > SAME_CURVE)) {
            return entry;
        }
    }
    if (ledger->count < LEDGER_ENTRIES) {
        ledger->entries[ledger->count++] = (LedgerEntry){other, normal};
    }
    return &ledger->entries[ledger->count - 1];
}

typedef struct Push {
    int ball, other;
    Vec2 normal;
    double along, across;
    bool is_planned; // a force, and not an impulse
} Push;

static void note(World *world, Push push) {
    for (int i = 0; i < world->ledger_count; i++) {
        Ledger *ledger = &world->ledgers[i];
        if (ledger->ball == push.ball && (push.along != 0 || push.across != 0)) {
            LedgerEntry *entry = entry_for(ledger, push.other, push.normal);
            Vec2 *pressed = push.is_planned ? &entry->pressing : &entry->pressed;
            Vec2 *rubbed = push.is_planned ? &entry->rubbing : &entry->rubbed;
            *pressed = vec2_along(*pressed, push.normal, push.along);
            *rubbed = vec2_along(*rubbed, vec2_left(push.normal), push.across);
        }
    }
}

static void note_both_sides(World *world, Push push) {
    note(world, push);
    if (push.other < 0) {
        note(world, (Push){~push.other, ~push.ball, vec2_scale(push.normal, -1), push.along,
                           push.across, push.is_planned});
    }
}

void ledgers_note_kick(World *world, int ball, int other, Vec2 normal, Vec2 before) {
    Vec2 impulse = vec2_scale(vec2_sub(world->bodies[ball].vel, before), world_mass(world, ball));
    note_both_sides(
        world, (Push){ball, other, normal, vec2_dot(normal, impulse), vec2_cross(normal, impulse)});
}

// The solver keeps no total of friction, so that of its last substep stands for all. Between
// balls, its total leaves out the last half substep.
void ledgers_note_piles(World *world) {
    const Solver *solver = world->solver;
    double substeps = solver->step.substeps;
    for (const Batch *batch = solver->batches; batch < solver->batches + solver->batch_count;
         batch++) {
        for (int at = 0; at < BATCH && batch->ball[at] >= 0; at++) {
            note_both_sides(world,
                            (Push){world->order[batch->ball[at]], ~world->order[batch->other[at]],
                                   vec2(batch->normal_x[at], batch->normal_y[at]),
                                   batch->total[at] + batch->normal[at] / 2,
                                   batch->tangent[at] * substeps});
        }
    }
    for (int k = 0; k < solver->static_count; k++) {
        const StaticContact *contact = &solver->statics[k];
        note(world, (Push){contact->ball, world->solid_pairs[contact->pair].other,
                           vec2(contact->normal_x, contact->normal_y), contact->total,
                           contact->tangent * substeps});
    }
}

static void note_island(World *world, const Island *island, double factor, bool is_planned) {
    const Row *rows = island->solver.rows;
    for (const IslandContact *contact = island->contacts;
         contact < island->contacts + island->contact_count; contact++, rows += 2) {
        note_both_sides(world, (Push){island->balls[contact->a],
                                      contact->b < 0 ? contact->solid : ~island->balls[contact->b],
                                      rows[0].axis, factor * rows[0].impulse,
                                      factor * rows[1].impulse, is_planned});
    }
}

void ledgers_note_impact(World *world, const Island *island, double multiple) {
    note_island(world, island, multiple, false);
}

// A step's impulses bring the balls to their mean velocities, in half of its time.
void ledgers_note_plan(World *world, const Island *island, double seconds) {
    note_island(world, island, 2 / seconds, true);
}

void ledgers_follow_plan(World *world, int ball, double seconds) {
    for (int i = 0; i < world->ledger_count; i++) {
        Ledger *ledger = &world->ledgers[i];
        for (int k = 0; k < ledger->count && ledger->ball == ball; k++) {
            LedgerEntry *entry = &ledger->entries[k];
            entry->pressed = vec2_along(entry->pressed, entry->pressing, seconds);
            entry->rubbed = vec2_along(entry->rubbed, entry->rubbing, seconds);
            entry->pressing = entry->rubbing = vec2(0, 0);
        }
    }
}
