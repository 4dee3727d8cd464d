// The figures beside a laser scene, and the gauges round the ship in a level.
#include "scenes/laser/hooks.h"

#include "scenes/laser/fields.h"

#define GAUGE_DEGREES 110.0
#define GAUGE_PIECES 13
#define MOST_PIPS 12

static void sandbox_hud(const Sim *sim, Hud *hud) {
    const Laser *laser = sim->scene;
    int left = laser_asteroid_count(laser);
    hud_figure(hud, "Destroyed", "%d", laser->state->destroyed);
    hud_figure(hud, "Asteroids", "%d", left);
    hud_figure(hud, "Shots", "%lld", (long long)laser->state->shots);
    hud_figure(hud, "Beam", "%s", laser_beam_names[laser_beam_mode(sim)]);
    if (left == 0 && laser->content->asteroids.count > 0) {
        hud->warning = "All clear. R starts again";
    }
}

static void tally_hud(const Laser *laser, Hud *hud) {
    const Progress *progress = &laser->state->progress;
    if (laser->goal->has_shots) {
        hud_figure(hud, "Shots", "%d", progress->shots);
    } else {
        hud_figure(hud, "Score", "%d", progress->score);
    }
    if (game_lives(laser) == 0 && progress->wave > 0) {
        hud_figure(hud, "Wave", "%d", progress->wave);
    } else if (laser->goal->lives > 1) {
        hud_figure(hud, "Lives", "%d", game_lives(laser));
    }
    if (laser->fight) {
        hud_figure(hud, "Enemies", "%d", laser_powers(laser).kills);
    }
    hud_figure(hud, "Rocks", "%d", laser->state->destroyed);
}

void laser_hud(const Sim *sim, Hud *hud) {
    const Laser *laser = sim->scene;
    const LaserGoal *goal = laser->goal;
    const Progress *progress = &laser->state->progress;
    if (!goal) {
        sandbox_hud(sim, hud);
        return;
    }
    hud->needs_whole_stage = true;
    if (sim->core->status != STATUS_PLAYING) {
        tally_hud(laser, hud);
        return;
    }
    if (goal->has_shots) {
        hud_figure(hud, "Shots left", "%d", int_max(goal->shots - progress->shots, 0));
    } else {
        hud_figure(hud, "Score", "%d", progress->score);
    }
    if (goal->lives + laser_powers(laser).lives > 1) {
        hud_figure(hud, "Lives", "%d", game_lives(laser));
    }
    if (!goal->has_shots) {
        hud_figure(hud, "Multiplier", "×%d", progress_multiplier(progress));
    }
    if (goal->endless) {
        hud_figure(hud, "Wave", "%d", int_max(progress->wave, 1));
    } else if (goal->waves.count > 0) {
        hud_figure(hud, "Wave", "%d of %d", int_max(progress->wave, 1), goal->waves.count);
    }
    if (goal->endless || goal->waves.count > 0) {
        bool is_last = !goal->endless && progress->wave == goal->waves.count;
        hud_figure(hud, is_last ? "Bonus time" : "Next wave", "%d s",
                   progress->lull > 0 ? 0 : progress->clock / TICKS_PER_SECOND);
    } else {
        hud_figure(hud, laser->fight ? "Targets" : "Rocks", "%d", laser_count_targets(laser));
    }
    if (goal->marks.count > 0 && !goal->endless) {
        Marks marks = laser_marks(goal);
        hud_figure(hud, "Three stars", "%s", goal_demand(&marks, 3, NULL).text);
    } else if (goal->has_three_stars) {
        hud_figure(hud, "Three stars", "%d%s", goal->three_stars,
                   !goal->has_shots         ? ""
                   : goal->three_stars == 1 ? " shot"
                                            : " shots");
    }
    if (progress->charges > 0) {
        hud_figure(hud, "Piercing", "%d", progress->charges);
    }
    if (progress->jam > 0) {
        hud->warning = "Overheated";
    }
}

// The shots in hand, over the ship: piercing ones first, and in a puzzle all the others.
static void draw_pips(const Sim *sim, Vec2 center, double radius, const Canvas *canvas) {
    const Laser *laser = sim->scene;
    const Progress *progress = &laser->state->progress;
    int count = laser->goal->has_shots ? laser->goal->shots - progress->shots : progress->charges;
    count = int_min(count, MOST_PIPS);
    bool all_pierce = ((const LaserSettings *)sim->settings)->beam == BEAM_PIERCE;
    for (int i = 0; i < count; i++) {
        Vec2 at = vec2_along(center, trig_direction(90 + 16 * ((count - 1) / 2.0 - i)), radius);
        canvas_dot(canvas, at, 3,
                   canvas_ink(canvas, all_pierce || i < progress->charges ? INK_PINK : INK_BEAM));
    }
}

void laser_draw_gauges(const Sim *sim, const Ship *ship, const Canvas *canvas) {
    const Laser *laser = sim->scene;
    const Progress *progress = &laser->state->progress;
    double size = ship_drawn_radius(ship, canvas);
    if (progress->grace > 0) {
        double strength = scalar_min(3.0 * progress->grace / GRACE_TICKS, 1);
        Color bubble = canvas_ink(canvas, INK_ACCENT);
        canvas_disc(canvas, ship->pos, 1.5 * size, color_fade(bubble, 0.2 * strength));
        canvas_ring(canvas, ship->pos, 1.5 * size, 2, color_fade(bubble, strength));
    }
    if (progress->heat > 0) {
        bool is_hot = progress->jam > 0 || progress->heat > 0.75;
        Ink ink = is_hot ? INK_DANGER : progress->heat > 0.5 ? INK_WARNING : INK_BEAM;
        // It fills from left to right, under the ship.
        CanvasArc gauge = {ship->pos, 2 * size, 270 - GAUGE_DEGREES / 2, GAUGE_DEGREES,
                           GAUGE_PIECES};
        canvas_arc(canvas, gauge, 3.5, canvas_ink(canvas, INK_CONTROL));
        gauge.sweep *= progress->heat;
        canvas_arc(canvas, gauge, 3.5, canvas_ink(canvas, ink));
    }
    draw_pips(sim, ship->pos, 2 * size, canvas);
}
