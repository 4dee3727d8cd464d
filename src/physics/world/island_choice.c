// Chooses, as a tick starts, which touching balls are solved as rigid islands and which as a pile.
// Rigid islands cost far more, so they are for small worlds, and for masses that no pile could
// bear.
#include "physics/world/rigid.h"
#include "physics/world/sleep.h"
#include "physics/world/solver.h"
#include "physics/world/sweep.h"

typedef struct IslandTally {
    float lightest, heaviest;
    int32_t balls;
    bool overlaps, tangled;
} IslandTally;

Islands *rigid_create(Store *store, int capacity) {
    Islands *islands = store_scratch(store, 1, sizeof *islands);
    islands->island.places = store_scratch(store, capacity, sizeof(int32_t));
    islands->plans = store_scratch(store, capacity, sizeof(Plan));
    islands->waiting = store_scratch(store, capacity, sizeof(int32_t));
    islands->tallies = store_scratch(store, capacity, sizeof(IslandTally));
    return islands;
}

bool rigid_is_affordable(const World *world) {
    return world->islands->small_world && !sweep_is_busy(world->sweep);
}

static void tally_islands(World *world, const int32_t *pairs, int count, int32_t *parents) {
    IslandTally *tallies = world->islands->tallies;
    for (int i = 0; i < world->state->balls; i++) {
        float mass = (float)world_mass(world, i);
        parents[i] = i;
        tallies[i] = (IslandTally){mass, mass, 1};
    }
    for (int k = 0; k < count; k++) {
        const Pair *pair = &world->ball_pairs[pairs[k]];
        int root = island_root(parents, pair->ball), other_root = island_root(parents, pair->other);
        if (tallies[root].balls < tallies[other_root].balls) {
            int larger = other_root;
            other_root = root;
            root = larger;
        }
        IslandTally *tally = &tallies[root], other = tallies[other_root];
        if (root != other_root) {
            parents[other_root] = root;
            *tally = (IslandTally){(float)scalar_min(tally->lightest, other.lightest),
                                   (float)scalar_max(tally->heaviest, other.heaviest),
                                   tally->balls + other.balls, tally->overlaps || other.overlaps,
                                   tally->tangled || other.tangled};
        }
        if (tally->balls <= DIRECT_BALLS) {
            const BallBody *a = &world->bodies[pair->ball], *b = &world->bodies[pair->other];
            bool overlaps = a->radius + b->radius - vec2_distance(a->pos, b->pos) >
                            TOUCHING * scalar_min(a->radius, b->radius);
            int flags = a->flags | b->flags;
            tally->overlaps |= overlaps;
            tally->tangled |= (flags & BODY_CROWDED) || (overlaps && (flags & BODY_TANGLED));
        }
    }
}

int rigid_choose(World *world, int32_t *pairs, int count) {
    Islands *islands = world->islands;
    islands->small_world = world->state->awake <= SMALL_WORLD && world->seconds == TICK_SECONDS;
    bool masses_differ = world->survey.heaviest > CRUSHING * world->survey.lightest;
    if (count == 0 || !(islands->small_world || masses_differ)) {
        return count;
    }
    int32_t *parents = world->spare;
    int kept = 0;
    tally_islands(world, pairs, count, parents);
    for (int k = 0; k < count; k++) {
        Pair *pair = &world->ball_pairs[pairs[k]];
        IslandTally tally = islands->tallies[island_root(parents, pair->ball)];
        bool weighty = tally.heaviest > CRUSHING * tally.lightest;
        if (tally.tangled || tally.balls > (weighty ? DIRECT_BALLS : SMALL_ISLAND) ||
            !(weighty || (islands->small_world && !tally.overlaps))) {
            pairs[kept++] = pairs[k];
            continue;
        }
        pair->normal = pair->tangent = 0;
        for (int side = 0; side < 2; side++) {
            int ball = side ? pair->other : pair->ball;
            rigid_enqueue(world, ball);
            swept_ball(world, ball)->joined = true;
            swept_ball(world, ball)->weighty = weighty;
        }
    }
    return kept;
}
