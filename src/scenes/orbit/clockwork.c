#include "scenes/orbit/clockwork.h"

static PieceKeys *piece_keys(const Clockwork *clockwork, const ClockworkKeys *keys, int index) {
    if (index >= clockwork->first_hole) {
        return list_at(&keys->black_holes, index - clockwork->first_hole, sizeof(PieceKeys));
    }
    return index < clockwork->first_hazard
               ? list_at(&keys->stars, index - clockwork->first_star, sizeof(PieceKeys))
               : list_at(&keys->hazards, index - clockwork->first_hazard, sizeof(PieceKeys));
}

// The arm of `traits` is a place in the world.
static void mount(Sim *sim, const Clockwork *clockwork, int index, Mount traits, const char *on) {
    Vec2 pos = traits.arm;
    int carrier = clockwork_find_ring(clockwork->keys, on);
    if (on && carrier < 0) {
        sim_notice(sim, "No ring is named \"%s\", so what rides on it stays put", on);
    }
    traits.carrier = carrier;
    traits.arm =
        carrier < 0 ? pos : vec2_sub(pos, clockwork_ring_keys(clockwork->keys, carrier)->pos);
    clockwork->mounts[index] = traits;
    clockwork->sweeps[index] = (Sweep){pos, pos};
}

static void order_rings(const Clockwork *clockwork) {
    bool placed[CLOCKWORK_MOST_RINGS] = {0};
    for (int count = 0; count < clockwork->first_star;) {
        for (int i = 0; i < clockwork->first_star; i++) {
            int carrier = clockwork->mounts[i].carrier;
            if (!placed[i] && (carrier < 0 || placed[carrier])) {
                placed[i] = true;
                clockwork->order[count++] = i;
            }
        }
    }
}

static Box swept_box(const Clockwork *clockwork, int index) {
    const Mount *at = &clockwork->mounts[index];
    double reach = at->radius;
    for (; at->carrier >= 0; at = &clockwork->mounts[at->carrier]) {
        reach += vec2_length(at->arm);
    }
    return box_around(at->arm, reach);
}

// All but its mounts.
static Clockwork *allocate(Store *store, Clockwork counts) {
    Clockwork *clockwork = store_scratch(store, 1, sizeof *clockwork);
    *clockwork = counts;
    clockwork->bounds = box_empty();
    clockwork->order = store_scratch(store, counts.first_star, sizeof(int));
    clockwork->sweeps = store_state(store, (size_t)counts.count * sizeof(Sweep));
    clockwork->rings = store_state(store, (size_t)counts.first_star * sizeof(Ring));
    clockwork->taken =
        store_state(store, (size_t)(counts.first_hazard - counts.first_star) * sizeof(bool));
    return clockwork;
}

Clockwork *clockwork_create_blank(Store *store, const ClockworkKeys *keys, int rings, int stars,
                                  int hazards) {
    int count = rings + stars + hazards;
    Clockwork *clockwork = allocate(store, (Clockwork){keys, rings, rings + stars, count, count});
    // They follow from state that is hashed, so they need only be in snapshots.
    clockwork->mounts = store_picture(store, (size_t)count * sizeof(Mount));
    clockwork->bounds = box_range();
    for (int i = 0; i < rings; i++) {
        clockwork->order[i] = i;
    }
    return clockwork;
}

Clockwork *clockwork_create(Sim *sim, Store *store, const ClockworkKeys *keys) {
    int rings = keys->rings.count, first_hole = rings + keys->stars.count + keys->hazards.count;
    int count = first_hole + keys->black_holes.count;
    if (count + keys->wormholes.count == 0) {
        return NULL;
    }
    Clockwork *clockwork =
        allocate(store, (Clockwork){keys, rings, rings + keys->stars.count, first_hole, count});
    clockwork->mounts = store_scratch(store, count, sizeof(Mount));
    for (int i = 0; i < rings; i++) {
        const RingKeys *ring = clockwork_ring_keys(keys, i);
        mount(sim, clockwork, i,
              (Mount){-1, ring->pos, ring->radius, ring->fuse, ring->boost, .look = i + rings,
                      .rail = ring->rail, .home = ring->home},
              ring->on);
        clockwork->rings[i] = (Ring){.spin = ring->spin, .turn = {1, 0}};
    }
    for (int i = rings; i < count; i++) {
        const PieceKeys *piece = piece_keys(clockwork, keys, i);
        mount(sim, clockwork, i, (Mount){-1, piece->pos, piece->radius, .pull = piece->pull},
              piece->on);
        if (i < clockwork->first_hazard) {
            clockwork->taken[i - rings] = piece->taken;
        }
    }
    order_rings(clockwork);
    for (int i = 0; i < count; i++) {
        clockwork->bounds = box_join(clockwork->bounds, swept_box(clockwork, i));
    }
    for (int i = 0; i < keys->wormholes.count; i++) {
        const WormholeKeys *hole = list_at(&keys->wormholes, i, sizeof *hole);
        clockwork->bounds =
            box_join(clockwork->bounds, box_grow(box_between(hole->from, hole->to), hole->radius));
    }
    return clockwork;
}

// The starting arm is turned by the whole angle, so no error builds up in its length.
static void carry(const Clockwork *clockwork, int index) {
    const Mount *at = &clockwork->mounts[index];
    Sweep *sweep = &clockwork->sweeps[index];
    sweep->before = sweep->pos;
    if (at->carrier >= 0) {
        sweep->pos = vec2_add(clockwork->sweeps[at->carrier].pos,
                              vec2_rotate(at->arm, clockwork->rings[at->carrier].turn));
    }
}

void clockwork_place(const Clockwork *clockwork, int index, Mount mount) {
    clockwork->mounts[index] = mount;
    clockwork->sweeps[index].pos = mount.arm;
    carry(clockwork, index);
    clockwork->sweeps[index].before = clockwork->sweeps[index].pos;
}

void clockwork_step(const Clockwork *clockwork) {
    for (int i = 0; i < clockwork->first_star; i++) {
        Ring *ring = &clockwork->rings[clockwork->order[i]];
        ring->angle = trig_wrap(ring->angle + ring->spin / TICKS_PER_SECOND);
        ring->turn = trig_rotation(ring->angle);
        carry(clockwork, clockwork->order[i]);
    }
    for (int i = clockwork->first_star; i < clockwork->count; i++) {
        carry(clockwork, i);
    }
}

Vec2 clockwork_velocity(const Clockwork *clockwork, int ring, Vec2 pos) {
    Vec2 vel = {0, 0};
    for (; ring >= 0; ring = clockwork->mounts[ring].carrier) {
        Vec2 center = clockwork->sweeps[ring].pos;
        vel = vec2_along(vel, vec2_left(vec2_sub(pos, center)),
                         clockwork->rings[ring].spin * RADIANS_PER_DEGREE);
        pos = center;
    }
    return vel;
}

int clockwork_stars_taken(const Clockwork *clockwork) {
    int taken = 0;
    for (int i = 0; i < clockwork->first_hazard - clockwork->first_star; i++) {
        taken += clockwork->taken[i];
    }
    return taken;
}

int clockwork_stars_lacking(const Clockwork *clockwork) {
    Marks marks = clockwork_marks(clockwork->keys);
    int wanted = clockwork->keys->has_goal ? (int)ceil(goal_target(&marks, COUNTER_PICKUPS)) : 0;
    return int_max(wanted - clockwork_stars_taken(clockwork), 0);
}

void clockwork_capture(const Clockwork *clockwork, ClockworkKeys *keys) {
    for (int i = 0; i < clockwork->first_star; i++) {
        clockwork_ring_keys(keys, i)->pos = point_in_range(clockwork->sweeps[i].pos);
        clockwork_ring_keys(keys, i)->spin = clockwork->rings[i].spin;
    }
    for (int i = clockwork->first_star; i < clockwork->count; i++) {
        PieceKeys *piece = piece_keys(clockwork, keys, i);
        piece->pos = point_in_range(clockwork->sweeps[i].pos);
        piece->taken = i < clockwork->first_hazard && clockwork->taken[i - clockwork->first_star];
    }
}

static void report_range(const Clockwork *clockwork, const char *key, int from, int to,
                         JsonWriter *json) {
    json_open_rows(json, key);
    for (int i = from; i < to; i++) {
        if (clockwork->mounts[i].is_absent && i >= clockwork->first_star) {
            continue; // a ring stays, since the rider's is given by its index
        }
        json_open_object(json, NULL);
        json_put_vector(json, "pos", clockwork->sweeps[i].pos);
        json_put_number(json, "radius", clockwork->mounts[i].radius);
        if (i < clockwork->first_star) {
            json_put_number(json, "spin", clockwork->rings[i].spin);
        } else if (i < clockwork->first_hazard) {
            json_put_bool(json, "taken", clockwork->taken[i - clockwork->first_star]);
        }
        json_close(json);
    }
    json_close(json);
}

void clockwork_report(const Clockwork *clockwork, JsonWriter *json) {
    report_range(clockwork, "rings", 0, clockwork->first_star, json);
    report_range(clockwork, "pickups", clockwork->first_star, clockwork->first_hazard, json);
    report_range(clockwork, "hazards", clockwork->first_hazard, clockwork->first_hole, json);
    if (clockwork->first_hole < clockwork->count) {
        report_range(clockwork, "black_holes", clockwork->first_hole, clockwork->count, json);
    }
}
