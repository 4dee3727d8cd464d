#include "scenes/orbit/clockwork.h"

static PieceKeys *piece_keys(const Clockwork *clockwork, const ClockworkKeys *keys, int index) {
    return index < clockwork->first_hazard
               ? list_at(&keys->stars, index - clockwork->first_star, sizeof(PieceKeys))
               : list_at(&keys->hazards, index - clockwork->first_hazard, sizeof(PieceKeys));
}

static void mount(Sim *sim, const Clockwork *clockwork, int index, Vec2 pos, double radius,
                  const char *on) {
    int carrier = clockwork_find_ring(clockwork->keys, on);
    if (on && carrier < 0) {
        sim_notice(sim, "No ring is named \"%s\", so what rides on it stays put", on);
    }
    Vec2 arm =
        carrier < 0 ? pos : vec2_sub(pos, clockwork_ring_keys(clockwork->keys, carrier)->pos);
    clockwork->mounts[index] = (Mount){carrier, arm, radius};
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

Clockwork *clockwork_create(Sim *sim, Store *store, const ClockworkKeys *keys) {
    int rings = keys->rings.count, count = rings + keys->stars.count + keys->hazards.count;
    if (count == 0) {
        return NULL;
    }
    Clockwork *clockwork = store_scratch(store, 1, sizeof *clockwork);
    *clockwork = (Clockwork){keys, rings, rings + keys->stars.count, count, .bounds = box_empty()};
    clockwork->mounts = store_scratch(store, count, sizeof(Mount));
    clockwork->order = store_scratch(store, rings, sizeof(int));
    clockwork->sweeps = store_state(store, (size_t)count * sizeof(Sweep));
    clockwork->rings = store_state(store, (size_t)rings * sizeof(Ring));
    clockwork->taken = store_state(store, (size_t)keys->stars.count * sizeof(bool));
    for (int i = 0; i < rings; i++) {
        const RingKeys *ring = clockwork_ring_keys(keys, i);
        mount(sim, clockwork, i, ring->pos, ring->radius, ring->on);
        clockwork->rings[i] = (Ring){.spin = ring->spin, .turn = {1, 0}};
    }
    for (int i = rings; i < count; i++) {
        const PieceKeys *piece = piece_keys(clockwork, keys, i);
        mount(sim, clockwork, i, piece->pos, piece->radius, piece->on);
        if (i < clockwork->first_hazard) {
            clockwork->taken[i - rings] = piece->taken;
        }
    }
    order_rings(clockwork);
    for (int i = 0; i < count; i++) {
        clockwork->bounds = box_join(clockwork->bounds, swept_box(clockwork, i));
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
    for (int i = 0; i < clockwork->keys->stars.count; i++) {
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
    report_range(clockwork, "hazards", clockwork->first_hazard, clockwork->count, json);
}
