#include "scenes/orbit/flight.h"

Vec2 flight_pull(const Clockwork *clockwork, Vec2 pos) {
    Vec2 pull = {0, 0};
    for (int i = clockwork->first_hole; i < clockwork->count; i++) {
        Vec2 toward = vec2_sub(clockwork->sweeps[i].pos, pos);
        double distance = scalar_max(vec2_length(toward), clockwork->mounts[i].radius);
        pull =
            vec2_along(pull, toward, clockwork->mounts[i].pull / (distance * distance * distance));
    }
    return pull;
}

// A flight comes out inside the other mouth, which it must leave before that can take it.
static bool enters(const Sweep *sweep, Vec2 mouth, double radius) {
    return vec2_distance(sweep->before, mouth) > radius &&
           vec2_distance(sweep->pos, mouth) <= radius;
}

bool flight_advance(const Clockwork *clockwork, Flight *flight) {
    Sweep *sweep = &flight->sweep;
    if (clockwork->first_hole < clockwork->count) {
        Vec2 vel = vec2_along(flight->vel, flight_pull(clockwork, sweep->pos), TICK_SECONDS);
        flight->vel = vec2_limit(vel, LIMIT_SPEED);
    }
    *sweep = (Sweep){sweep->pos, vec2_along(sweep->pos, flight->vel, TICK_SECONDS)};
    const List *wormholes = &clockwork->keys->wormholes;
    for (int i = 0; i < 2 * wormholes->count; i++) {
        const WormholeKeys *hole = list_at(wormholes, i / 2, sizeof *hole);
        Vec2 in = i % 2 ? hole->to : hole->from, out = i % 2 ? hole->from : hole->to;
        if (enters(sweep, in, hole->radius)) {
            Vec2 jump = vec2_sub(out, in);
            *sweep = (Sweep){vec2_add(sweep->before, jump), vec2_add(sweep->pos, jump)};
            return true;
        }
    }
    return false;
}
