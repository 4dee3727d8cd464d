#include "scenes/orbit/ladder.h"

#include "base/random.h"
#include "base/trig.h"

#define RIM_SPEED 3.1
#define WIDEST_STRAY 3.0 // beyond this, the next rung leans back to the middle
#define SLINGSHOT_BOOST 2.2
#define SLINGSHOT_GAP 6.4
#define LEAST_CLEARANCE 1.3 // between rims: room for a mine and the rider to pass
#define FUSE_SPARE 0.45     // seconds beyond one whole turn
#define GUARD_GAP 0.72      // from the rim to its mines, which so clear both it and its neighbours
// In one turn of a ring the mines move on by 70 to 110°. They stand 180° apart and each bars less
// than that, so they never bar two chances in a row.
#define GUARD_SPIN 43.0
#define FERRY_RADIUS 0.55
#define FERRY_SPIN 55.0

// The first rung that may be of each type, and is if the one below allows it.
static const int debuts[RUNG_TYPE_COUNT] = {
    [RUNG_SLINGSHOT] = 4, [RUNG_FUSE] = 7, [RUNG_GUARDED] = 11, [RUNG_FERRY] = 16};

double ladder_hardness(int number) {
    return scalar_min((double)number / LADDER_HARDEST, 1);
}

Rung ladder_first(void) {
    return (Rung){.radius = 1.3, .spin = 125};
}

// What may make the rider wait a turn comes only after a plain ring, where it can.
static RungType choose_type(const Rung *below, Random *random) {
    int number = below->number + 1;
    int type = 1 + random_below(random, RUNG_TYPE_COUNT - 1);
    bool is_special = random_between(random, 0, 1) < 0.5 + 0.4 * ladder_hardness(number);
    for (int debutant = 1; debutant < RUNG_TYPE_COUNT; debutant++) {
        if (debuts[debutant] == number) {
            type = debutant;
            is_special = true;
        }
    }
    bool may_delay = type == RUNG_GUARDED || type == RUNG_FERRY;
    bool fits = below->type != RUNG_SLINGSHOT && (!may_delay || below->type == RUNG_PLAIN);
    return is_special && fits && number >= debuts[type] ? (RungType)type : RUNG_PLAIN;
}

// Where the tangent that points at `target` leaves the rim.
static Vec2 release_point(const Rung *rung, Vec2 target) {
    Vec2 toward = vec2_sub(target, rung->pos);
    double cos = rung->radius / vec2_length(toward);
    Rotation back = {cos, copysign(sqrt(1 - cos * cos), -rung->spin)};
    return vec2_along(rung->pos, vec2_rotate(vec2_unit(toward), back), rung->radius);
}

Rung ladder_next(double seed, const Rung *below) {
    Rung rung = {.number = below->number + 1};
    Random random = random_seeded(hash_mix((uint64_t)(int64_t)seed) + (uint64_t)rung.number);
    rung.type = (int32_t)choose_type(below, &random);
    bool is_far = below->type == RUNG_SLINGSHOT;
    rung.radius =
        scalar_lerp(is_far ? 1.45 : 1.25, is_far ? 1.3 : 0.88, ladder_hardness(rung.number));
    rung.radius += random_between(&random, -0.08, 0.08);
    double sense = random_below(&random, 2) ? 1 : -1;
    rung.spin = sense * RIM_SPEED / rung.radius * DEGREES_PER_RADIAN;

    double lean = random_between(&random, 22, 58);
    bool goes_left = random_below(&random, 2);
    goes_left = fabs(below->pos.x) > WIDEST_STRAY ? below->pos.x > 0 : goes_left;
    double gap = is_far ? SLINGSHOT_GAP : random_between(&random, 3.9, 4.4);
    gap = scalar_max(gap, below->radius + rung.radius + LEAST_CLEARANCE);
    rung.pos = vec2_along(below->pos, trig_direction(goes_left ? 90 + lean : 90 - lean), gap);
    rung.star = vec2_lerp(release_point(below, rung.pos), rung.pos, 0.5);
    if (rung.type == RUNG_GUARDED) {
        rung.rail_radius = rung.radius + GUARD_GAP;
        rung.rail_spin = -sense * GUARD_SPIN;
    } else if (rung.type == RUNG_FERRY) {
        rung.rail_radius = FERRY_RADIUS;
        rung.rail_spin = -sense * FERRY_SPIN;
    }
    return rung;
}

double rung_fuse(const Rung *rung) {
    return rung->type == RUNG_FUSE ? scalar_round(360 / fabs(rung->spin) + FUSE_SPARE, 10) : 0;
}

double rung_boost(const Rung *rung) {
    return rung->type == RUNG_SLINGSHOT ? SLINGSHOT_BOOST : 1;
}
