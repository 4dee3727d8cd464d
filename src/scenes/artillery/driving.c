#include "scenes/artillery/driving.h"

#include "scenes/artillery/blocks.h"
#include "scenes/artillery/pieces.h"

#define DRIVE_SPEED 14.0
#define STEEPEST_CLIMB 1.4
#define LOOK_AHEAD 2.0
#define DEEPEST_DROP 6.0 // within that look
#define NOSE 3.6         // from the pivot

static bool meets_piece(const Artillery *scene, const Tank *tank, Vec2 nose) {
    for (int i = 0; i < scene->match->tank_count; i++) {
        const Tank *other = &scene->match->tanks[i];
        if (other != tank && other->health > 0 &&
            vec2_distance(other->cannon.pos, nose) < NOSE + 1) {
            return true;
        }
    }
    for (int i = 0; i < scene->match->target_count; i++) {
        const Target *target = &scene->targets[i];
        if (target->condition != CONDITION_GONE && target->type != TARGET_SUPPLY &&
            vec2_distance(target->pos, nose) < target->radius + 1) {
            return true;
        }
    }
    return false;
}

static bool is_passable(const Sim *sim, const Tank *tank, double way) {
    const Artillery *scene = sim->scene;
    Vec2 pos = tank->cannon.pos;
    Vec2 ahead = {pos.x + way * LOOK_AHEAD, pos.y};
    ahead.y = pieces_resting_height(scene, ahead, TANK_HEIGHT);
    Vec2 nose = {pos.x + way * NOSE, scalar_max(pos.y, ahead.y)};
    return box_contains(artillery_field(scene), nose) &&
           ahead.y - pos.y <= STEEPEST_CLIMB * LOOK_AHEAD && pos.y - ahead.y <= DEEPEST_DROP &&
           !sea_covers(sim, vec2(ahead.x, ahead.y - 1)) && !blocks_fill(scene, nose, 0.8) &&
           !meets_piece(scene, tank, nose);
}

static void collect_supplies(Sim *sim, Tank *tank) {
    const Artillery *scene = sim->scene;
    for (int i = 0; i < scene->match->target_count; i++) {
        Target *supply = &scene->targets[i];
        if (supply->type != TARGET_SUPPLY || supply->condition != CONDITION_WHOLE ||
            vec2_distance(supply->pos, tank->cannon.pos) > supply->radius + TANK_RADIUS) {
            continue;
        }
        supply->condition = CONDITION_GONE;
        tank_give(tank, artillery_kit(scene, tank), FIRST_WARE + supply->holds);
        const Ware *ware = &wares[FIRST_WARE + supply->holds];
        sim_notice(sim, "%s: %s", ware->title, ware->does);
        sim_cue(sim, (Cue){CUE_REWARD, supply->pos, .size = 8, .strength = 0.8});
    }
}

bool driving_step(Sim *sim, double throttle) {
    const Artillery *scene = sim->scene;
    Tank *tank = &scene->match->tanks[scene->match->battle.tank];
    Kit *kit = artillery_kit(scene, tank);
    double way = copysign(1, throttle);
    double length =
        scalar_min(fabs(throttle) * DRIVE_SPEED * TICK_SECONDS, kit->fuel - kit->fuel_used);
    if (length <= 0 || tank->falling > 0 || !is_passable(sim, tank, way)) {
        return false;
    }
    Vec2 *pos = &tank->cannon.pos;
    pos->x += way * length;
    // Its tracks keep to a slope that it could also climb, and to some more.
    double rest = pieces_resting_height(scene, *pos, TANK_HEIGHT);
    pos->y = pos->y - rest < DEEPEST_DROP / LOOK_AHEAD * length ? rest : pos->y;
    kit->fuel_used = scalar_min(kit->fuel_used + length, kit->fuel);
    kit->driven = scalar_clamp(kit->driven + way * length, -LIMIT_COORDINATE, LIMIT_COORDINATE);
    // The computer judges its last shot from where it stands.
    tank->seen.fall = point_in_range(vec2(tank->seen.fall.x + way * length, tank->seen.fall.y));
    scene->match_picture->drove_tick = sim->core->tick;
    collect_supplies(sim, tank);
    return true;
}
