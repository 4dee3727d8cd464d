#include "parts/puzzle/draw.h"
#include "parts/sparks.h"
#include "parts/wind.h"
#include "scenes/playground/hooks.h"

Box playground_shot(const Sim *sim, double blend) {
    const Scene *scene = sim->scene;
    return follower_frame(&scene->follow, blend);
}

static const Builder *builder_of(const View *view) {
    static const Builder idle = {0};
    return view->controller ? &((const Controller *)view->controller)->builder : &idle;
}

void playground_draw(const Sim *sim, const View *view, const Canvas *canvas) {
    const Scene *scene = sim->scene;
    const Controller *controller = view->controller;
    View shown = level_view(&scene->level, view);
    double wind = ((const PlaygroundSettings *)sim->settings)->wind;
    double blown = *scene->blown + wind * (shown.blend - 1) * TICK_SECONDS;
    arena_draw_stage(&scene->arena, canvas);
    wind_draw(wind, view->reduced_motion ? 0 : blown, scene->arena.frame, canvas);
    rides_draw(&scene->rides, shown.blend, canvas);
    drains_draw(scene->drains, &shown, canvas);
    wiring_draw(&scene->wiring, view, canvas);
    puzzle_draw_flags(scene->conditions, view, canvas);
    lasers_draw(&scene->lasers, &shown, canvas);
    level_draw(&scene->level, &shown, canvas);
    spouts_draw(&scene->cannons, shown.blend, canvas);
    spouts_draw(&scene->emitters, shown.blend, canvas);
    sparks_draw(sim, view, canvas);
    puzzle_draw(&scene->plan.pieces, builder_of(view), canvas);
    if (controller) {
        planner_draw(&controller->planner, &scene->level, view, canvas);
    }
}

double playground_tray_height(const Sim *sim) {
    return tray_height(((const Scene *)sim->scene)->plan.pieces.goal);
}

void playground_draw_tray(const Sim *sim, const View *view, const Canvas *canvas) {
    const Scene *scene = sim->scene;
    if (playground_tray_height(sim) > 0) {
        tray_draw(&scene->plan, scene->conditions, builder_of(view), view, canvas);
    }
}

void playground_legend(const Sim *sim, Legend *legend) {
    const Scene *scene = sim->scene;
    puzzle_legend(&scene->plan.pieces, legend);
    if (scene->wiring.content->wires.count > 0) {
        legend_add(legend, INK_SPARK, "Wire", "Sets something off when its sensor is tripped.");
    }
}

void playground_hud(const Sim *sim, Hud *hud) {
    const Scene *scene = sim->scene;
    if (scene->wiring.scores && sim->core->status != STATUS_WON) {
        hud_figure(hud, "Score", "%.0f", scene->wiring.tallies->score);
    }
    if (scene->plan.pieces.goal->bin.count > 0) {
        hud_figure(hud, "Parts used", "%d", pieces_parts_used(&scene->plan.pieces));
    }
    if (scene->level.goal) {
        if (goal_of(sim)->shots > 0) {
            hud_figure(hud, "Shots left", "%d", int_max(goal_of(sim)->shots - *scene->fired, 0));
        }
        level_hud(&scene->level, hud);
        return;
    }
    arena_hud(&scene->arena, hud);
    if (scene->drains->records->count > 0) {
        hud_figure(hud, "Drained", "%.0f", drains_total(scene->drains));
    }
}

void playground_xray(const Sim *sim, const View *view, const Canvas *canvas, Working *working) {
    const Scene *scene = sim->scene;
    const PlaygroundSettings *settings = sim->settings;
    // The panel has room for the machines, or for the thing that has been chosen.
    if (!view->has_selection) {
        lasers_xray(&scene->lasers, canvas, working);
        rides_xray(&scene->rides, view, canvas, working);
    }
    if (drag_in_use(settings) > 0) {
        working_add(working, WORKING_HEADING, "Air");
        working_add(working, WORKING_FORMULA, "a = g - %.3g |v - w| (v - w)",
                    drag_in_use(settings));
    }
    arena_xray(&scene->arena, view, canvas, working);
}
