#include "scenes/laser/shot.h"

#include "scenes/laser/bolts.h"
#include "scenes/laser/damage.h"
#include "scenes/laser/fight.h"
#include "scenes/laser/game.h"
#include "scenes/laser/panels.h"

// Only the nearest hits of a piercing shot get sparks, which leaves room for other cues.
#define MOST_SHOWN_HITS 12
#define SPREAD_DEGREES 9.0

int laser_cross_leg(const Laser *laser, const LightPath *path, int leg, bool pierces) {
    const LightLeg *stretch = &path->legs[leg];
    if (!pierces) {
        bool ends_on_ball = leg == path->count - 1 && path->ball.index >= 0;
        if (ends_on_ball) {
            laser->crossings[0] = path->ball;
        }
        return ends_on_ball;
    }
    int count =
        world_pierce_balls(laser->world, stretch->from, stretch->direction, laser->crossings);
    while (count > 0 && laser->crossings[count - 1].distance > stretch->length) {
        count--;
    }
    return count;
}

// A beam that mirrors send through an asteroid again does not hit it twice.
static void note_hit(Sim *sim, const LightLeg *leg, const RayHit *hit) {
    const Laser *laser = sim->scene;
    if (laser->struck[hit->index]) {
        return;
    }
    laser->struck[hit->index] = true;
    Ball ball = world_ball(laser->world, hit->index);
    int order = laser->state->hit_count++;
    laser->hits[order] =
        (ShotHit){hit->point, leg->direction, leg->start + hit->distance, hit->index, ball.id};
    if (order == 0) {
        laser->picture->first_hit = circle_roots(leg->from, leg->direction, ball.pos, ball.radius);
    }
    if (order < MOST_SHOWN_HITS) {
        sim_cue(sim, (Cue){CUE_BEAM, hit->point, hit->normal, laser->state->ship.radius * 2.2,
                           .strength = 1});
    }
}

static void show_shot(Sim *sim, const LightPath *path) {
    const Laser *laser = sim->scene;
    const Ship *ship = &laser->state->ship;
    for (int i = 0; i < path->count; i++) {
        const LightLeg *leg = &path->legs[i];
        beams_add(&laser->picture->beams,
                  (Beam){leg->from, leg->direction, leg->length, i == 0 ? ship->vel : vec2(0, 0),
                         laser_beam_ink(sim), sim->core->tick});
    }
    Vec2 direction = path->legs[0].direction;
    sim_cue(sim, (Cue){CUE_BEAM, vec2_along(ship->pos, direction, ship->radius), direction,
                       ship->radius * 0.8, .strength = 0.2});
}

// Notes what one beam hits, and tells whether it has shot down a bolt.
static bool trace_beam(Sim *sim, double offset, bool pierces) {
    const Laser *laser = sim->scene;
    Ship gun = laser->state->ship;
    gun.angle += offset;
    LightPath path;
    panels_trace(laser, &gun, pierces, &path);
    show_shot(sim, &path);
    for (int leg = 0; leg < path.count; leg++) {
        for (int i = 0, count = laser_cross_leg(laser, &path, leg, pierces); i < count; i++) {
            const RayHit *hit = &laser->crossings[i];
            if (offset == 0 || world_ball(laser->world, hit->index).tag.role != TYPE_POD) {
                note_hit(sim, &path.legs[leg], hit);
            }
        }
    }
    return laser->fight && bolts_shoot_down(sim, &path);
}

static void strike(Sim *sim, const ShotHit *hit, bool pierces) {
    const Laser *laser = sim->scene;
    Ball ball = world_ball(laser->world, hit->index);
    if (ball.tag.role == TYPE_ENEMY && !pierces && fight_is_armoured(laser, &ball, hit->point)) {
        sim_cue(sim,
                (Cue){CUE_CLANG, hit->point, vec2_scale(hit->direction, -1), 2, .strength = 1});
    } else {
        damage_strike(sim, hit->index, hit->direction);
    }
}

void laser_fire(Sim *sim) {
    Laser *laser = sim->scene;
    LaserState *state = laser->state;
    if (!game_permits_shot(sim)) {
        return;
    }
    bool pierces = laser_beam_mode(sim) == BEAM_PIERCE;
    state->shots++;
    state->shot = (Shot){state->ship.pos, state->ship.angle, sim->core->tick};
    state->hit_count = 0;
    // All hits are found before any damage is done, so that a shot spares the pieces that it makes.
    bool has_parried = trace_beam(sim, 0, pierces);
    for (int side = -1; side <= 1 && laser_powers(laser).spread > 0; side += 2) {
        has_parried |= trace_beam(sim, side * SPREAD_DEGREES, pierces);
    }
    game_pay_for_shot(sim);
    game_note_aim(sim, state->hit_count > 0 || has_parried);
    for (int i = 0; i < state->hit_count; i++) {
        laser->struck[laser->hits[i].index] = false;
        strike(sim, &laser->hits[i], pierces);
    }
    damage_sweep(laser);
}

void laser_report_shot(const Laser *laser, JsonWriter *json) {
    const LaserState *state = laser->state;
    if (state->shots == 0) {
        json_put_null(json, "shot");
        return;
    }
    json_open_object(json, "shot");
    json_put_number(json, "tick", (double)state->shot.tick);
    json_put_vector(json, "origin", state->shot.origin);
    json_put_number(json, "angle", state->shot.angle);
    json_open_rows(json, "hits");
    for (int i = 0; i < state->hit_count; i++) {
        json_open_object(json, NULL);
        json_put_number(json, "index", laser->hits[i].index);
        json_put_number(json, "distance", laser->hits[i].distance);
        json_put_vector(json, "point", laser->hits[i].point);
        json_close(json);
    }
    json_close(json);
    json_close(json);
}
