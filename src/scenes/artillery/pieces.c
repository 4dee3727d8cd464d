#include "scenes/artillery/pieces.h"

#include "scenes/artillery/blocks.h"

enum {
    FUSE_TICKS = 18,
    COINS_A_DAMAGE = 2
};

#define BIG_BLAST 10.0  // metres
#define CRUSH_SHARE 0.6 // of a piece's radius: a block this near has hit it
#define SAFE_DROP 4.0
#define DAMAGE_A_METRE 2.5 // of a drop, beyond the safe part
#define BASE_REACH 1.0     // a piece rests on the highest ground this far to either side

static const Blast fuel_blast = {15, 60};
static const Blast keg_blast = {13, 55};

double pieces_resting_height(const Artillery *scene, Vec2 pos, double height) {
    double floor = terrain_top(&scene->terrain, pos.x - BASE_REACH, pos.x + BASE_REACH);
    for (int side = -1; side <= 1; side += 2) {
        floor = scalar_max(floor, blocks_floor(scene, vec2(pos.x + side * BASE_REACH, pos.y)));
    }
    return scalar_min(floor + height, LIMIT_COORDINATE);
}

static bool stands_on_ground(const Target *target) {
    return target->type != TARGET_BALLOON && target->type != TARGET_BUNKER;
}

static double target_height(const Target *target) {
    return 0.75 * target->radius;
}

static void place(const Artillery *scene, Vec2 *pos, double height, bool keep_in_air) {
    double rest = pieces_resting_height(scene, *pos, height);
    // From under the ground, it may come up on top of a block.
    rest = scalar_max(rest, pieces_resting_height(scene, vec2(pos->x, rest), height));
    pos->y = keep_in_air ? scalar_max(pos->y, rest) : rest;
}

void pieces_place(const Sim *sim, bool keep_in_air) {
    const Artillery *scene = sim->scene;
    for (int i = 0; i < scene->match->tank_count; i++) {
        place(scene, &scene->match->tanks[i].cannon.pos, TANK_HEIGHT, keep_in_air);
    }
    for (int i = 0; i < scene->match->target_count; i++) {
        Target *target = &scene->targets[i];
        if (stands_on_ground(target)) {
            place(scene, &target->pos, target_height(target), keep_in_air);
        }
    }
}

bool sea_covers(const Sim *sim, Vec2 pos) {
    return artillery_goal(sim)->has_sea && pos.y < artillery_goal(sim)->sea;
}

void sea_splash(Sim *sim, double x) {
    artillery_effect(sim, (Effect){EFFECT_SPRAY, {x, artillery_goal(sim)->sea}, .size = 8});
    sim_cue(sim, (Cue){.type = CUE_SPLASH,
                       .pos = {x, artillery_goal(sim)->sea},
                       .direction = {0, 1},
                       .size = 8,
                       .strength = 0.8});
}

// The tank whose turn it is gets the credit, and the blame.
static void credit(const Sim *sim, const Tank *victim, int amount) {
    const Artillery *scene = sim->scene;
    int attacker = scene->match->battle.tank;
    Kit *kit = artillery_kit(scene, victim);
    if (tanks_are_foes(victim, &scene->match->tanks[attacker])) {
        artillery_pay(sim, &scene->extras->kits[attacker], COINS_A_DAMAGE * amount);
        kit->grudge = characters[kit->character].prey == PREY_ATTACKER ? attacker + 1 : kit->grudge;
    }
}

static void hurt(Sim *sim, int index, double damage) {
    const Artillery *scene = sim->scene;
    Tank *tank = &scene->match->tanks[index];
    Kit *kit = &scene->extras->kits[index];
    int amount = scalar_to_int(damage + 0.5, 0, tank->health + kit->shield);
    if (amount == 0 || tank->health == 0) {
        return;
    }
    int soaked = int_min(amount, kit->shield);
    kit->shield -= soaked;
    tank->health -= amount - soaked;
    credit(sim, tank, amount);
    if (tank->health == 0) {
        artillery_effect(sim, (Effect){EFFECT_BLAST, tank->cannon.pos, .size = 9});
        artillery_effect(sim,
                         (Effect){EFFECT_SCRAP, tank->cannon.pos, .size = 7, .variety = index});
    }
    // Blows in quick succession show as one figure.
    bool recent = sim->core->tick - scene->match_picture->hurts[index].tick < TICKS_PER_SECOND;
    scene->match_picture->hurts[index].amount =
        amount + (recent ? scene->match_picture->hurts[index].amount : 0);
    scene->match_picture->hurts[index].tick = sim->core->tick;
    sim_cue(sim, (Cue){.type = tank->health > 0 ? CUE_CLANG : CUE_BOOM,
                       .pos = tank->cannon.pos,
                       .size = tank->health > 0 ? 7 : 16,
                       .strength = tank->health > 0 ? scalar_min(0.3 + amount / 60.0, 1) : 1});
}

static void break_target(Sim *sim, Target *target) {
    if (target->type == TARGET_FUEL) {
        target->condition = CONDITION_BURNING;
        target->fuse = FUSE_TICKS;
        return;
    }
    target->condition = CONDITION_GONE;
    if (target->type != TARGET_BALLOON) {
        artillery_effect(sim, (Effect){EFFECT_SHARDS, target->pos, .size = 1.8 * target->radius,
                                       .variety = BLOCK_CRATE});
    }
    sim_cue(sim, (Cue){.type = target_is_wanted(target) ? CUE_REWARD : CUE_BURST,
                       .pos = target->pos,
                       .size = 2.5 * target->radius,
                       .strength = 0.8});
}

void pieces_blast(Sim *sim, Vec2 center, Blast blast) {
    const Artillery *scene = sim->scene;
    double ground = terrain_height(&scene->terrain, center.x);
    if (center.y - ground < 0.7 * blast.radius) {
        artillery_effect(sim, (Effect){EFFECT_CLODS, {center.x, ground}, .size = blast.radius});
    }
    artillery_effect(sim, (Effect){EFFECT_BLAST, center, .size = blast.radius});
    earth_dig(&scene->terrain, center, blast.radius, artillery_goal(sim)->bedrock);
    blocks_blast(sim, center, blast);
    sim_cue(sim, (Cue){.type = blast.radius > BIG_BLAST ? CUE_BOOM : CUE_BURST,
                       .pos = center,
                       .direction = {0, 1},
                       .size = 1.5 * blast.radius,
                       .strength = scalar_min(blast.radius / 9, 1)});
    for (int i = 0; i < scene->match->tank_count; i++) {
        double gap = vec2_distance(center, scene->match->tanks[i].cannon.pos) - TANK_RADIUS;
        hurt(sim, i, blast.damage * scalar_clamp(1 - gap / blast.radius, 0, 1));
    }
    for (int i = 0; i < scene->match->target_count; i++) {
        Target *target = &scene->targets[i];
        if (target->condition == CONDITION_WHOLE &&
            vec2_distance(center, target->pos) < blast.radius + target->radius) {
            break_target(sim, target);
        }
    }
}

// A line that starts inside does not enter, so a tank's shot leaves it unharmed.
static double entry_share(Vec2 from, Vec2 to, Vec2 center, double radius) {
    Vec2 span = vec2_sub(to, from);
    Vec2 offset = vec2_sub(from, center);
    double closing = -vec2_dot(offset, span);
    double outside = vec2_dot(offset, offset) - radius * radius;
    double discriminant = closing * closing - vec2_dot(span, span) * outside;
    return outside >= 0 && closing > 0 && discriminant >= 0
               ? outside / (closing + sqrt(discriminant))
               : INFINITY;
}

double pieces_sweep(Sim *sim, Vec2 from, Vec2 to, bool is_ram) {
    const Artillery *scene = sim->scene;
    double first = is_ram ? INFINITY : blocks_sweep(scene, from, to);
    for (int i = 0; i < scene->match->tank_count; i++) {
        const Tank *tank = &scene->match->tanks[i];
        if (tank->health > 0) {
            first = scalar_min(first, entry_share(from, to, tank->cannon.pos, TANK_RADIUS));
        }
    }
    for (int i = 0; i < scene->match->target_count; i++) {
        const Target *target = &scene->targets[i];
        if (target->condition == CONDITION_WHOLE && target->type != TARGET_BALLOON) {
            first = scalar_min(first, entry_share(from, to, target->pos, target->radius));
        }
    }
    for (int i = 0; i < scene->match->target_count; i++) {
        Target *target = &scene->targets[i];
        if (target->condition == CONDITION_WHOLE && target->type == TARGET_BALLOON &&
            entry_share(from, to, target->pos, target->radius) <= scalar_min(first, 1)) {
            break_target(sim, target);
        }
    }
    return first;
}

// Gives the height of the drop that ends in this tick, or 0.
static double fall(const Artillery *scene, Vec2 *pos, double *speed, double height) {
    double gap = pos->y - pieces_resting_height(scene, *pos, height);
    double travel = (*speed + FALL_PULL * TICK_SECONDS / 2) * TICK_SECONDS;
    if (travel < gap) {
        pos->y -= travel;
        *speed = scalar_min(*speed + FALL_PULL * TICK_SECONDS, TOP_FALL_SPEED);
        return 0;
    }
    double drop = *speed * *speed / (2 * FALL_PULL) + gap;
    place(scene, pos, height, false);
    *speed = 0;
    return drop;
}

static bool step_tank(Sim *sim, int index) {
    const Artillery *scene = sim->scene;
    Tank *tank = &scene->match->tanks[index];
    double drop = fall(scene, &tank->cannon.pos, &tank->falling, TANK_HEIGHT);
    hurt(sim, index, DAMAGE_A_METRE * (drop - SAFE_DROP));
    if (tank->health > 0) {
        hurt(sim, index, blocks_crush(sim, tank->cannon.pos, CRUSH_SHARE * TANK_RADIUS));
    }
    if (tank->health > 0 && sea_covers(sim, tank->cannon.pos)) {
        sea_splash(sim, tank->cannon.pos.x);
        hurt(sim, index, INFINITY);
    }
    return tank->falling > 0;
}

static bool step_target(Sim *sim, Target *target) {
    if (target->condition == CONDITION_GONE) {
        return false;
    }
    if (stands_on_ground(target)) {
        fall(sim->scene, &target->pos, &target->falling, target_height(target));
        if (target->condition == CONDITION_WHOLE &&
            (sea_covers(sim, target->pos) ||
             blocks_crush(sim, target->pos, CRUSH_SHARE * target->radius) > 0)) {
            break_target(sim, target);
        }
    }
    if (target->condition != CONDITION_BURNING) {
        return stands_on_ground(target) && target->falling > 0;
    }
    target->fuse = int_max(target->fuse - 1, 0);
    if (target->fuse == 0) {
        target->condition = CONDITION_GONE;
        pieces_blast(sim, target->pos, fuel_blast);
    }
    return true;
}

static void explode_keg(Sim *sim, Vec2 pos) {
    pieces_blast(sim, pos, keg_blast);
}

bool pieces_step(Sim *sim) {
    const Artillery *scene = sim->scene;
    blocks_step(sim);
    bool busy = blocks_burn(sim, explode_keg);
    for (int i = 0; i < scene->match->tank_count; i++) {
        busy = step_tank(sim, i) || busy;
    }
    for (int i = 0; i < scene->match->target_count; i++) {
        busy = step_target(sim, &scene->targets[i]) || busy;
    }
    return busy;
}
