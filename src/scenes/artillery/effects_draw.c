#include "scenes/artillery/effects_draw.h"

#include "scenes/artillery/battle_draw.h"
#include "scenes/artillery/tank_draw.h"

#define LONGEST_SECONDS 2.6
#define FIRE_SECONDS 0.6
#define SHAKE_SECONDS 0.45

typedef struct Moment {
    const Artillery *scene;
    const Canvas *canvas;
    const Effect *effect;
    double seconds; // since it began
    double wind;
    Random random;
} Moment;

static double between(Moment *moment, double low, double high) {
    return random_between(&moment->random, low, high);
}

// How far a thing that slows to a stop has gone, when `age` of its life has passed.
static double eased(double age) {
    double left = 1 - scalar_clamp(age, 0, 1);
    return 1 - left * left * left;
}

// Billows out from `pos`, and then rises, drifts with the wind and thins.
static void draw_smoke(Moment *moment, Vec2 pos, double size, int puffs, Color color) {
    double seconds = moment->seconds;
    for (int i = 0; i < puffs; i++) {
        Vec2 way = trig_direction(between(moment, -20, 200));
        double reach = size * between(moment, 0.2, 0.8) * eased(seconds / 0.5);
        double age = seconds / (LONGEST_SECONDS * between(moment, 0.5, 1));
        double rise = between(moment, 2, 7);
        Color shade = paint_lit(color, between(moment, 0, 0.25));
        if (age < 1) {
            Vec2 center =
                vec2_along(vec2_along(pos, way, reach),
                           vec2(scalar_clamp(moment->wind, -12, 12) * age, rise), seconds);
            canvas_disc(moment->canvas, center,
                        0.42 * size * eased(seconds / 0.3) * (1 - 0.5 * age * age),
                        color_fade(shade, 0.75 * (1 - age)));
        }
    }
}

// Three coats of billows, each hotter, smaller and shorter lived than the last.
static void draw_blast(Moment *moment) {
    const Effect *effect = moment->effect;
    const Canvas *canvas = moment->canvas;
    draw_smoke(moment, effect->pos, effect->size, 10, PAINT_IRON);
    double age = moment->seconds / (FIRE_SECONDS * (0.7 + effect->size / 22));
    if (age >= 1) {
        return;
    }
    double light = scalar_min(3.2 * effect->size / canvas_metres(canvas, 1), 260);
    canvas_glow(canvas, effect->pos, effect->pos, light,
                color_fade(color_hex(0xffc46b), 0.9 * (1 - age)));
    canvas_ring(canvas, effect->pos, 1.9 * effect->size * eased(1.5 * age), 1 + 4 * (1 - age),
                color_fade(PAINT_WHITE, 0.8 - 1.4 * age));
    const Color coats[] = {PAINT_RED, PAINT_FLAME, PAINT_GOLD, PAINT_WHITE};
    for (int coat = 0; coat < COUNT_OF(coats); coat++) {
        double life = age * (1 + 0.35 * coat);
        double size = effect->size * (1 - 0.19 * coat) * (0.35 + 0.65 * eased(4 * age));
        for (int i = 0; i < 8 && life < 1; i++) {
            Random own = random_seeded((uint64_t)effect->tick + (uint64_t)i);
            Vec2 way = trig_direction(45 * i + random_between(&own, -20, 20));
            Vec2 center = vec2_along(effect->pos, way, size * random_between(&own, 0.25, 0.6));
            center.y += 0.4 * effect->size * age * age;
            canvas_disc(canvas, center, 0.52 * size * (1 - life * life * life), coats[coat]);
        }
    }
}

typedef struct Debris {
    int count;
    double spread, speed; // degrees to each side of straight up, and m/s
    Vec2 half;            // of the largest bit
    double outline;
    Color color;
} Debris;

static void draw_debris(Moment *moment, Debris debris) {
    const Effect *effect = moment->effect;
    double seconds = moment->seconds;
    for (int i = 0; i < debris.count; i++) {
        Vec2 way = trig_direction(90 + between(moment, -debris.spread, debris.spread));
        Vec2 vel = vec2_along(effect->vel, way, debris.speed * between(moment, 0.35, 1));
        Vec2 pos = vec2_along(vec2_along(effect->pos, way, 0.3 * effect->size), vel, seconds);
        pos.y -= FALL_PULL * seconds * seconds / 2;
        double turn = between(moment, -500, 500) * (seconds + 1);
        double size = between(moment, 0.4, 1) * scalar_min(2 * (LONGEST_SECONDS - seconds), 1);
        Color color = paint_shaded(debris.color, between(moment, 0, 0.3));
        if (pos.y > terrain_height(&moment->scene->terrain, pos.x)) {
            Sprite bit = sprite_at(moment->canvas, pos, turn, size, debris.outline);
            Vec2 half = debris.half;
            sprite_polygon(&bit,
                           (Vec2[]){{-half.x, -half.y},
                                    {half.x, -0.6 * half.y},
                                    {0.7 * half.x, half.y},
                                    {-0.8 * half.x, 0.7 * half.y}},
                           4, color);
        }
    }
}

static void draw_flare(Moment *moment) {
    const Effect *effect = moment->effect;
    for (int puff = 0; puff < 10; puff++) {
        double age = moment->seconds - 0.15 * puff;
        if (age > 0 && age < 1.2) {
            canvas_disc(moment->canvas,
                        vec2_along(effect->pos, vec2(between(moment, -1, 1), 13), age),
                        0.6 + 2 * age, color_fade(PAINT_RED, 1 - age / 1.2));
        }
    }
    canvas_glow(moment->canvas, effect->pos, effect->pos, 40,
                color_fade(PAINT_RED, 2 - moment->seconds));
}

static void draw_effect(Moment *moment) {
    const Effect *effect = moment->effect;
    const Canvas *canvas = moment->canvas;
    double size = effect->size;
    switch (effect->type) {
    case EFFECT_BLAST:
        draw_blast(moment);
        break;
    case EFFECT_CLODS:
        draw_debris(moment, (Debris){(int)(3 * size),
                                     55,
                                     20 + 1.3 * size,
                                     {0.7, 0.6},
                                     0,
                                     canvas_ink(canvas, INK_GROUND)});
        draw_debris(
            moment,
            (Debris){(int)size, 65, 20 + 1.3 * size, {0.8, 0.4}, 0, canvas_ink(canvas, INK_TURF)});
        break;
    case EFFECT_SHARDS:
        draw_smoke(moment, effect->pos, scalar_min(0.8 * size, 8), 3,
                   paint_lit(block_paint(effect->variety), 0.4));
        draw_debris(moment,
                    (Debris){9, 120, 20,
                             effect->variety == BLOCK_STONE ? vec2(0.9, 0.8) : vec2(1.4, 0.4), 0.15,
                             block_paint(effect->variety)});
        break;
    case EFFECT_SCRAP:
        draw_debris(
            moment,
            (Debris){10, 50, 38, {1.2, 0.7}, 0.2, tank_paint(moment->scene, effect->variety)});
        draw_debris(moment, (Debris){6, 60, 34, {0.7, 0.7}, 0.2, PAINT_STEEL});
        break;
    case EFFECT_MUZZLE:
        moment->seconds *= 2;
        draw_smoke(moment, vec2_along(effect->pos, effect->vel, size + 1.5), 3.2, 6, PAINT_STEEL);
        break;
    case EFFECT_FLARE:
        draw_flare(moment);
        break;
    case EFFECT_SPRAY:
        moment->seconds *= 1.6;
        draw_smoke(moment, effect->pos, 0.6 * size, 6,
                   paint_lit(canvas_ink(canvas, INK_WATER), 0.6));
        break;
    }
}

static int64_t oldest_effect(const Effects *effects) {
    return effects->total > EFFECT_HISTORY ? effects->total - EFFECT_HISTORY : 0;
}

static double seconds_since(const Sim *sim, const View *view, const Effect *effect) {
    return ((double)(sim->core->tick - effect->tick) + view->blend) * TICK_SECONDS;
}

// With reduced motion, only the reach of a blast is shown, and it holds still.
void battle_draw_effects(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    const Effects *effects = &scene->match_picture->effects;
    for (int64_t n = oldest_effect(effects); n < effects->total; n++) {
        const Effect *effect = &effects->recent[n % EFFECT_HISTORY];
        double seconds = seconds_since(sim, view, effect);
        if (!view->reduced_motion && seconds < LONGEST_SECONDS) {
            draw_effect(&(Moment){scene, canvas, effect, seconds,
                                  ((const ArtillerySettings *)sim->settings)->wind,
                                  random_seeded((uint64_t)n)});
        } else if (seconds < 1 && (effect->type == EFFECT_BLAST || effect->type == EFFECT_FLARE)) {
            canvas_ring(canvas, effect->pos, effect->size, 3,
                        color_fade(canvas_ink(canvas, INK_DANGER), 1 - seconds));
        }
    }
}

Vec2 battle_shake(const Sim *sim, const View *view) {
    const Effects *effects = &((const Artillery *)sim->scene)->match_picture->effects;
    Vec2 shake = {0, 0};
    for (int64_t n = oldest_effect(effects);
         n < effects->total && !view->reduced_motion && !view->xray; n++) {
        const Effect *effect = &effects->recent[n % EFFECT_HISTORY];
        double seconds = seconds_since(sim, view, effect);
        if (effect->type == EFFECT_BLAST && seconds < SHAKE_SECONDS) {
            double left = 1 - seconds / SHAKE_SECONDS;
            shake = vec2_along(
                shake, vec2(trig_direction(3100 * seconds).y, trig_direction(4300 * seconds).x),
                0.6 * effect->size * left * left);
        }
    }
    return vec2_limit(shake, 10);
}
