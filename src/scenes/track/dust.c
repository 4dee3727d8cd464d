#include "scenes/track/dust.h"

#include "base/random.h"

enum {
    MOST_PUFFS = 128,
    LIFE_TICKS = 40
};

typedef struct Puff {
    Point pos, travel;
    int32_t born;
    uint8_t strength, surface;
} Puff;

typedef struct DustLog {
    int32_t next;
    Puff puffs[MOST_PUFFS];
} DustLog;

Dust dust_create(Store *store) {
    return (Dust){store_picture(store, sizeof(DustLog))};
}

static void add_puff(const Dust *dust, int64_t tick, Vec2 pos, Vec2 travel, Surface surface,
                     double strength) {
    DustLog *log = dust->log;
    log->puffs[log->next] = (Puff){{(float)pos.x, (float)pos.y},
                                   {(float)travel.x, (float)travel.y},
                                   (int32_t)(tick % INT32_MAX),
                                   (uint8_t)(strength * UINT8_MAX),
                                   (uint8_t)surface};
    log->next = (log->next + 1) % MOST_PUFFS;
}

void dust_raise(const Dust *dust, int64_t tick, const Car *car, Surface surface, double slide,
                double scale) {
    bool is_loose = surface_traction(surface).drag > 0.02;
    double strength = scalar_min(vec2_length(car->vel) / (20 * scale), 1) *
                      (is_loose ? 0.55 + 0.45 * slide : slide);
    if (strength < 0.3) {
        return;
    }
    Random random = random_seeded((uint64_t)(tick * MOST_PUFFS + dust->log->next));
    Vec2 ahead = trig_direction(car->angle);
    Vec2 aside = vec2_scale(vec2_left(ahead),
                            scale * (tick % 2 ? 1 : -1) * random_between(&random, 0.4, 1.1));
    add_puff(dust, tick, vec2_add(vec2_along(car->pos, ahead, -1.7 * scale), aside),
             vec2_along(aside, car->vel, 0.08), surface, strength);
}

void dust_burst(const Dust *dust, int64_t tick, const Car *car, Surface surface, double scale) {
    for (int i = 0; i < 6; i++) {
        Vec2 way = vec2_scale(trig_direction(60.0 * i), scale);
        add_puff(dust, tick, vec2_add(car->pos, way),
                 vec2_along(vec2_scale(way, 3), car->vel, 0.06), surface, 1);
    }
}

void dust_draw(const Dust *dust, const Painter *painter, double tick) {
    for (const Puff *puff = dust->log->puffs; puff < dust->log->puffs + MOST_PUFFS; puff++) {
        double age = (tick - puff->born) / LIFE_TICKS, left = 1 - age, spread = 1 - left * left;
        if (puff->strength == 0 || age < 0 || age >= 1) {
            continue;
        }
        Color ground = landscape_surface_color(&painter->land, (Surface)puff->surface);
        bool is_earth = puff->surface == SURFACE_GRAVEL || puff->surface == SURFACE_SAND ||
                        puff->surface == SURFACE_GRASS;
        Vec2 pos = vec2_along(vec2(puff->pos.x, puff->pos.y), vec2(puff->travel.x, puff->travel.y),
                              spread);
        canvas_disc(painter->canvas, pos, (0.45 + 1.2 * spread) * painter->course->scale,
                    color_fade(lighter(ground, is_earth ? 0.45 : 0.9),
                               0.55 * left * left * puff->strength / UINT8_MAX));
    }
}
