// Renews the pairs between balls and solids.
#include "physics/world/bounds.h"
#include "physics/world/marks.h"
#include "physics/world/pairs.h"
#include "physics/world/solids.h"

#include <string.h>

typedef struct Candidate {
    double rank;
    int id;
} Candidate;

static bool comes_before(Candidate a, Candidate b) {
    return a.rank < b.rank || (a.rank == b.rank && a.id < b.id);
}

// Keeps the SOLID_PAIRS_EACH least, in order, and gives the new count.
static int insert(Candidate *best, int count, Candidate candidate) {
    int k = count;
    for (; k > 0 && comes_before(candidate, best[k - 1]); k--) {
        best[k] = best[k - 1];
    }
    best[k] = candidate;
    return int_min(count + 1, SOLID_PAIRS_EACH);
}

// Writes a ball's pairs to `out`, with the impulses of those in `old`, and gives their count.
static int pair_ball(World *world, int ball, const Pair *old, int old_count, Pair *out) {
    const Solids *solids = world->solids;
    BallBody *body = &world->bodies[ball];
    int found = solids_find(world, bounds_box(world->bounds[ball])), count = 0;
    bool too_many = found > SOLID_PAIRS_EACH;
    Candidate best[SOLID_PAIRS_EACH + 1];
    for (int k = 0; k < found; k++) {
        const Solid *solid = &solids->all[solids->found[k]];
        double rank = too_many ? solid_nearest(solid, body->pos).distance - solid->radius : 0;
        count = insert(best, count, (Candidate){rank, solids->found[k]});
    }
    // The nearest are enough to rest on. A stale ball is swept against all of them.
    body_mark(body, too_many ? BODY_STALE : 0);
    for (int k = 0; k < count; k++) {
        out[k] = (Pair){.ball = ball, .other = best[k].id};
        for (int j = 0; j < old_count; j++) {
            out[k] = old[j].other == best[k].id ? old[j] : out[k];
        }
    }
    return count;
}

void solid_pairs_renew(World *world) {
    const uint8_t *renewals = world->pairing->renewals;
    Pair *old = world->pairing->copies, *pairs = world->solid_pairs;
    int old_count = world->state->solid_pairs, next = 0, count = 0;
    memcpy(old, pairs, (size_t)old_count * sizeof *old);
    int32_t *renewed = world->marked;
    uint8_t *marks = world->marks;
    int balls = world->state->balls;
    for (int ball = 0; ball < balls; ball++) {
        marks[ball] = renewals[ball] != 0;
    }
    int renewed_count = marks_list(marks, balls, renewed);
    for (int k = 0; k < renewed_count; k++) {
        int ball = renewed[k];
        while (next < old_count && old[next].ball < ball) {
            pairs[count++] = old[next++];
        }
        int first = next;
        while (next < old_count && old[next].ball == ball) {
            next++;
        }
        count += pair_ball(world, ball, old + first, next - first, pairs + count);
    }
    memcpy(pairs + count, old + next, (size_t)(old_count - next) * sizeof *old);
    world->state->solid_pairs = count + old_count - next;
}

void solid_pairs_index(World *world) {
    for (int k = world->state->solid_pairs - 1; k >= 0; k--) {
        world->pairing->first_solid[world->solid_pairs[k].ball] = k;
    }
}
