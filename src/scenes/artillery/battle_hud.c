#include "scenes/artillery/battle_hud.h"

#include "scenes/artillery/battle_draw.h"
#include "scenes/artillery/battle_fields.h"
#include "scenes/artillery/controls.h"
#include "scenes/artillery/verdict.h"

#include <stdio.h>

static void draw_slot(const Tank *tank, int weapon, Box slot, Color color, const Canvas *canvas) {
    double unit = canvas->unit;
    bool loaded = weapon == tank->weapon;
    if (loaded) {
        draw_box(canvas->list, box_grow(slot, 1.5 * unit), 7 * unit, color);
    }
    Color panel = canvas_ink(canvas, loaded ? INK_CONTROL : INK_PANEL);
    draw_box(canvas->list, slot, 6 * unit, panel);
    Vec2 icon = vec2(slot.min.x + 16 * unit, box_center(slot).y);
    battle_draw_weapon(weapon, camera_to_world(&canvas->camera, icon), vec2(1, 0), canvas);
    char text[32];
    snprintf(text, sizeof text, "%s", weapon_names[weapon]);
    if (weapon != WEAPON_SHELL) {
        snprintf(text, sizeof text, "%s ×%d", weapon_names[weapon], tank->stock[weapon - 1]);
    }
    draw_text(canvas->list, vec2(icon.x + 15 * unit, icon.y),
              (TextStyle){loaded ? FONT_BOLD : FONT_REGULAR, 13 * unit,
                          canvas_ink(canvas, loaded ? INK_TEXT : INK_MUTED), ALIGN_LEFT},
              text);
}

static void draw_rack(const Tank *tank, Color color, Box stage, const Canvas *canvas) {
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        Box slot = battle_rack_slot(tank, weapon, stage, canvas_metres(canvas, 1));
        if (!box_is_empty(slot)) {
            slot = box_between(canvas_pixel(canvas, slot.min), canvas_pixel(canvas, slot.max));
            draw_slot(tank, weapon, slot, color, canvas);
        }
    }
}

// The camera holds still, so that one shot can be judged against the last.
static void draw_stray_shots(const Artillery *scene, const View *view, const Canvas *canvas) {
    Box room = box_grow(artillery_stage_in_world(view, canvas), -canvas_metres(canvas, 8));
    for (int i = 0; i < scene->state->shot_count; i++) {
        Vec2 pos = shot_position(&scene->shots[i], view->blend);
        if (!box_contains(box_grow(room, canvas_metres(canvas, 30)), pos)) {
            Vec2 edge = box_clamp(room, pos);
            Vec2 tail = vec2_along(edge, vec2_unit(vec2_sub(edge, pos)), canvas_metres(canvas, 18));
            canvas_arrow(canvas, tail, edge, 2.5, canvas_ink(canvas, INK_SPARK));
        }
    }
}

void battle_draw_overlay(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    const Tank *tank = battle_racked_tank(sim);
    draw_stray_shots(scene, view, canvas);
    if (tank && view->controller) {
        Color color = canvas_ink(canvas, ink_series((int)(tank - scene->match->tanks)));
        draw_rack(tank, color, artillery_stage_in_world(view, canvas), canvas);
    }
}

void battle_hud(const Sim *sim, Hud *hud) {
    Match *match = ((const Artillery *)sim->scene)->match;
    const ArtilleryGoal *goal = artillery_goal(sim);
    const Tank *tank = match_commanded(match);
    tank = tank ? tank : &match->tanks[match->battle.tank];
    if (match->tank_count > 1) {
        hud_figure(hud, "Turn", "%s", battle_tank_name(match, match->battle.tank));
    }
    hud_figure(hud, "Angle", "%.4g°", tank->cannon.angle);
    hud_figure(hud, "Power", "%.4g", tank->cannon.power);
    if (goal->shots > 0) {
        hud_figure(hud, "Shots", "%d of %d", tank->shots, goal->shots);
    } else {
        hud_figure(hud, "Shots", "%d", tank->shots);
    }
    Marks marks = battle_marks(goal);
    for (const Mark *mark = marks.of; mark < marks.of + marks.count; mark++) {
        if (mark->star == MOST_STARS) {
            hud_figure(hud, "Three stars", "in %.0f", floor(mark->limit));
        }
    }
    if (battle_targets_left(sim) > 0) {
        hud_figure(hud, "Targets", "%d", battle_targets_left(sim));
    }
    if (match->tank_count > 1) {
        hud_figure(hud, "Health", "%d", tank->health);
    }
}
