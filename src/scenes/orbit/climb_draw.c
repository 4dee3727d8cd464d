#include "scenes/orbit/climb_draw.h"

#include "parts/orb.h"
#include "scenes/orbit/planet.h"

#include <stdio.h>

#define HALF_VIEW 6.6

enum {
    CREST_POINTS = 64,
    EMBERS = 26,
    MILESTONE = 5 // rungs
};

Box climb_frame(const Climb *climb, double blend) {
    return box_around(sweep_at(&climb->picture->focus, blend), HALF_VIEW);
}

// One layer of fire, whose crests lick about `height` above its troughs at `y`.
static void draw_flames(const Canvas *canvas, double y, double height, double phase, Color top,
                        Color bottom) {
    Box visible = canvas_visible(canvas);
    Vec2 crest[CREST_POINTS];
    for (int i = 0; i < CREST_POINTS; i++) {
        double x = scalar_lerp(visible.min.x, visible.max.x, (double)i / (CREST_POINTS - 1));
        double wave =
            trig_direction(71 * x + phase).y + 0.6 * trig_direction(163 * x - 1.7 * phase).y;
        crest[i] = canvas_pixel(canvas, vec2(x, y + height * (0.5 + wave / 3.2)));
    }
    draw_ridge(canvas->list, crest, CREST_POINTS, canvas->list->clip.max.y, top, bottom);
}

// Its glow stays in sight at the foot of the stage, however far below it is.
static void draw_tide(const Climb *climb, Box stage, double now, const Canvas *canvas) {
    Box visible = canvas_visible(canvas);
    double tide = climb_tide(climb);
    Color fire = canvas_ink(canvas, INK_DANGER), gold = {255, 214, 110, 255};
    double edge = scalar_max(tide, camera_to_world(&canvas->camera, stage.max).y - 0.3);
    canvas_glow(canvas, vec2(visible.min.x, edge), vec2(visible.max.x, edge), 110,
                color_fade(fire, 0.6));
    Random random = random_seeded(1);
    for (int i = 0; i < EMBERS; i++) {
        double x = random_between(&random, -14, 14);
        double age = scalar_wrap(now / random_between(&random, 90, 200) + 0.37 * i, 1);
        canvas_dot(canvas, vec2(x + 0.4 * age, edge + 2.6 * age), 2.4 - age,
                   color_fade(gold, 1 - age));
    }
    if (tide + 0.6 > visible.min.y) {
        draw_flames(canvas, tide - 0.1, 0.6, 1.3 * now, color_fade(fire, 0.6),
                    color_fade(fire, 0.6));
        draw_flames(canvas, tide - 0.25, 0.4, 130 - 1.9 * now, fire, gold);
        draw_flames(canvas, tide - 0.9, 0.5, 40 + now, gold, orb_tone(gold, 0.8));
    }
}

// An arc outside the rider's ring runs out as the chance to keep the chain does.
static void draw_chain(const Climb *climb, const Ride *ride, double blend, const Canvas *canvas) {
    int ring = ride->state->ring;
    Vec2 center = sweep_at(&climb->clockwork->sweeps[ring], blend);
    double radius = climb->clockwork->mounts[ring].radius + 0.3;
    canvas_arc(canvas, (CanvasArc){center, radius, 90, 360 * climb_chance_left(ride), 40}, 3,
               canvas_ink(canvas, INK_YELLOW));
}

void climb_draw(const Sim *sim, const Climb *climb, const Ride *ride, const View *view,
                const Canvas *canvas) {
    const Clockwork *clockwork = climb->clockwork;
    double now = (double)sim->core->tick - 1 + view->blend;
    for (int ring = CLIMB_SLOTS; !view->is_thumbnail && ring < clockwork->first_star; ring++) {
        int number = climb_rung_of(climb, ring);
        if (number > 0 && number % MILESTONE == 0 && clockwork->mounts[ring].fuse == 0) {
            char text[16];
            snprintf(text, sizeof text, "%d", number);
            planet_draw_text(sweep_at(&clockwork->sweeps[ring], view->blend), 0.42, text, canvas);
        }
    }
    if (ride->state->phase == RIDE_HOLDING && climb->state->chain > 0) {
        draw_chain(climb, ride, view->blend, canvas);
    }
    draw_tide(climb, view->stage, view->reduced_motion ? 0 : now, canvas);
    popups_draw(&climb->picture->popups, now, !view->reduced_motion, canvas);
}
