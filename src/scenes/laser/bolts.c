#include "scenes/laser/bolts.h"

#include "scenes/laser/fight.h"
#include "scenes/laser/game.h"

#define CORE_SHARE 0.6 // of the ship's radius: a bolt may graze its wings
#define BEAM_REACH 0.4 // a bolt is small, so the beam need only pass this near
#define MIRROR_GAP 1e-3

static void pop(Sim *sim, Vec2 pos, Vec2 direction) {
    sim_cue(sim, (Cue){CUE_IMPACT, pos, direction, 0.8, .strength = 0.3});
}

// How far the bolt can fly, up to `reach`, before an asteroid stops it. Enemies let it by.
static double clear_run(const Laser *laser, Vec2 from, Vec2 way, double reach) {
    RayHit hit;
    bool is_stopped = world_cast_balls(laser->world, from, way, &hit) && hit.distance < reach &&
                      world_ball(laser->world, hit.index).tag.role != TYPE_ENEMY;
    return is_stopped ? hit.distance : reach;
}

// False when the bolt is spent.
static bool fly(Sim *sim, Bolt *bolt) {
    const Laser *laser = sim->scene;
    const Ship *ship = &laser->state->ship;
    Vec2 from = bolt->pos, way = vec2_unit(bolt->vel);
    double reach = vec2_length(bolt->vel) * TICK_SECONDS;
    RayHit panel;
    bool meets_panel =
        world_cast_segments(laser->world, from, way, -1, &panel) && panel.distance <= reach;
    reach = meets_panel ? panel.distance : reach;
    double run = clear_run(laser, from, way, reach);
    bolt->pos = vec2_along(from, way, run);
    if (sim->core->status == STATUS_PLAYING &&
        segment_distance(from, bolt->pos, ship->pos) <= CORE_SHARE * ship->radius + BOLT_RADIUS) {
        pop(sim, bolt->pos, vec2_scale(way, -1));
        game_hurt_ship(sim, "You were shot.");
        return false;
    }
    if (run < reach || (meets_panel && panel.index >= laser->content->mirrors.count)) {
        pop(sim, bolt->pos, vec2_scale(way, -1));
        return false;
    }
    if (meets_panel) {
        bolt->pos = vec2_along(bolt->pos, panel.normal, MIRROR_GAP);
        bolt->vel = vec2_along(bolt->vel, panel.normal, -2 * vec2_dot(bolt->vel, panel.normal));
        bolt->vel = vec2_limit(bolt->vel, LIMIT_SPEED - 1);
    }
    Box stage = laser->content->has_wrap ? box_grow(laser->content->wrap, 1) : box_range();
    return ++bolt->age < BOLT_TICKS && box_contains(stage, bolt->pos) &&
           box_contains(box_range(), bolt->pos);
}

void bolts_step(Sim *sim) {
    const Fight *fight = ((const Laser *)sim->scene)->fight;
    int kept = 0;
    for (int i = 0; i < fight->state->bolt_count; i++) {
        if (fly(sim, &fight->bolts[i])) {
            fight->bolts[kept++] = fight->bolts[i];
        }
    }
    fight->state->bolt_count = kept;
}

static bool is_on_path(const LightPath *path, Vec2 point) {
    for (const LightLeg *leg = path->legs; leg < path->legs + path->count; leg++) {
        Vec2 offset = vec2_sub(point, leg->from);
        double along = vec2_dot(offset, leg->direction);
        if (along >= 0 && along <= leg->length &&
            fabs(vec2_cross(offset, leg->direction)) <= BEAM_REACH) {
            return true;
        }
    }
    return false;
}

bool bolts_shoot_down(Sim *sim, const LightPath *path) {
    const Fight *fight = ((const Laser *)sim->scene)->fight;
    int count = fight->state->bolt_count, kept = 0;
    for (int i = 0; i < count; i++) {
        if (is_on_path(path, fight->bolts[i].pos)) {
            pop(sim, fight->bolts[i].pos, vec2(0, 0));
        } else {
            fight->bolts[kept++] = fight->bolts[i];
        }
    }
    fight->state->bolt_count = kept;
    return kept < count;
}
