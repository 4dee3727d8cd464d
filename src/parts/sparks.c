#include "parts/sparks.h"

typedef struct Look {
    Ink ink;
    double ticks;
    int sparks;
    double spread; // degrees to either side of the cue's direction
    bool flash, ripple;
} Look;

// A cue with no row is sound alone.
static const Look looks[CUE_TYPE_COUNT] = {
    [CUE_REWARD] = {INK_YELLOW, 30, 14, 180, true, true},
    [CUE_IMPACT] = {INK_SPARK, 18, 7, 80, false, false},
    [CUE_BEAM] = {INK_BEAM, 22, 10, 70, true, false},
    [CUE_LAUNCH] = {INK_SPARK, 20, 10, 22, true, false},
    [CUE_BURST] = {INK_SPARK, 44, 26, 85, true, true},
    [CUE_SPLASH] = {INK_ACCENT, 32, 12, 70, false, true},
    [CUE_APPEAR] = {INK_TEXT, 24, 0, 0, false, true},
    [CUE_BOLT] = {INK_DANGER, 12, 4, 30, true, false},
    [CUE_POWER] = {INK_ACCENT, 34, 16, 180, true, true},
    [CUE_CLANG] = {INK_SPARK, 14, 6, 80, false, false},
    [CUE_SNAP] = {INK_DANGER, 30, 16, 180, true, true},
};

// How far a thing that slows to a stop has gone, when `age` of its life has passed.
static double eased(double age) {
    double left = 1 - scalar_clamp(age, 0, 1);
    return 1 - left * left * left;
}

static void draw_cue(const Canvas *canvas, const Cue *cue, double age, Random random) {
    const Look *look = &looks[cue->type];
    Color color = color_fade(canvas_ink(canvas, look->ink), 1 - age);
    if (look->flash) {
        double reach = scalar_min(cue->size / canvas_metres(canvas, 1), 160);
        canvas_glow(canvas, cue->pos, cue->pos, reach, color_fade(color, 1 - 2 * age));
    }
    if (look->ripple) {
        canvas_ring(canvas, cue->pos, cue->size * eased(age), 2, color_fade(color, 0.6));
    }
    double spread = vec2_equal(cue->direction, vec2(0, 0)) ? 180 : look->spread;
    double heading = trig_angle(cue->direction);
    int count = scalar_to_int(look->sparks * (0.3 + 0.7 * cue->strength) + 0.5, 0, look->sparks);
    for (int i = 0; i < count; i++) {
        Vec2 way = trig_direction(heading + random_between(&random, -spread, spread));
        double reach = cue->size * random_between(&random, 0.35, 1.1);
        canvas_line(canvas, vec2_along(cue->pos, way, reach * eased(age - 0.12)),
                    vec2_along(cue->pos, way, reach * eased(age)), 1.8, color);
    }
}

void sparks_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    if (view->reduced_motion) {
        return;
    }
    const Cues *cues = sim->cues;
    for (int64_t n = cues->total > CUE_HISTORY ? cues->total - CUE_HISTORY : 0; n < cues->total;
         n++) {
        const Cue *cue = &cues->recent[n % CUE_HISTORY];
        double ticks = (double)(sim->core->tick - cue->tick) + view->blend;
        if (ticks < looks[cue->type].ticks) {
            draw_cue(canvas, cue, ticks / looks[cue->type].ticks, random_seeded((uint64_t)n));
        }
    }
}
