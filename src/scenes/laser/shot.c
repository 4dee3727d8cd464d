// Firing: what the beam meets, the damage it does, and the record of the last shot.
#include "scenes/laser/scene.h"

// Only the nearest hits of a piercing shot get sparks, which leaves room for other cues.
#define MOST_SHOWN_HITS 12

static int cast(const Laser *laser, BeamMode mode, Vec2 origin, Vec2 direction) {
    if (mode == BEAM_PIERCE) {
        return world_pierce_balls(laser->world, origin, direction, laser->crossings);
    }
    RayHit hit;
    if (!world_cast_balls(laser->world, origin, direction, &hit)) {
        return 0;
    }
    laser->crossings[0] = hit;
    return 1;
}

static void show_hit(Sim *sim, const RayHit *hit, const Ball *ball, bool destroyed) {
    const Laser *laser = sim->scene;
    sim_cue(sim, (Cue){CUE_BEAM, hit->point, hit->normal, laser->state->ship.radius * 2.2,
                       .strength = 1});
    if (destroyed) {
        sim_cue(sim, (Cue){CUE_BURST, ball->pos, .size = ball->radius * 2, .strength = 1});
        wrecks_add(&laser->picture->wrecks,
                   (Wreck){ball->pos, ball->vel, ball->radius, ball->id, sim->core->tick});
    }
}

// Gives whether the asteroid is destroyed.
static bool strike(Sim *sim, int order) {
    const Laser *laser = sim->scene;
    const RayHit *hit = &laser->crossings[order];
    Ball ball = world_ball(laser->world, hit->index);
    laser->hits[order] = (ShotHit){hit->point, hit->distance, hit->index, ball.id};
    ball.tag.value -= ((const LaserSettings *)sim->settings)->damage;
    world_set_ball_tag(laser->world, hit->index, ball.tag);
    laser->doomed[hit->index] = ball.tag.value <= 0;
    if (order < MOST_SHOWN_HITS) {
        show_hit(sim, hit, &ball, laser->doomed[hit->index]);
    }
    return laser->doomed[hit->index];
}

// Hits come nearest first, and the world wants them in the order of its list.
static void remove_doomed(const Laser *laser, int count) {
    for (int i = 0, found = 0; found < count; i++) {
        if (laser->doomed[i]) {
            laser->doomed[i] = false;
            laser->removals[found++] = i;
        }
    }
    world_remove_balls(laser->world, laser->removals, count);
    laser->state->destroyed = int_min(laser->state->destroyed + count, MOST_DESTROYED);
}

static void show_shot(Sim *sim, Vec2 direction) {
    const Laser *laser = sim->scene;
    const LaserSettings *settings = sim->settings;
    const Ship *ship = &laser->state->ship;
    Beam beam = {ship->pos,      direction, INFINITY, ship->vel, laser_beam_ink(settings),
                 sim->core->tick};
    if (laser->state->hit_count > 0) {
        Ball first = world_ball(laser->world, laser->crossings[0].index);
        laser->picture->first_hit = circle_roots(ship->pos, direction, first.pos, first.radius);
        beam.length = settings->beam == BEAM_FIRST ? laser->crossings[0].distance : INFINITY;
    }
    beams_add(&laser->picture->beams, beam);
    sim_cue(sim, (Cue){CUE_BEAM, vec2_along(ship->pos, direction, ship->radius), direction,
                       ship->radius * 0.8, .strength = 0.2});
}

void laser_fire(Sim *sim) {
    const Laser *laser = sim->scene;
    LaserState *state = laser->state;
    Vec2 direction = trig_direction(state->ship.angle);
    state->shots++;
    state->shot = (Shot){state->ship.pos, state->ship.angle, sim->core->tick};
    state->hit_count = cast(laser, (BeamMode)((const LaserSettings *)sim->settings)->beam,
                            state->ship.pos, direction);
    show_shot(sim, direction);
    int destroyed = 0;
    for (int order = 0; order < state->hit_count; order++) {
        destroyed += strike(sim, order);
    }
    if (destroyed > 0) {
        remove_doomed(laser, destroyed);
    }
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
