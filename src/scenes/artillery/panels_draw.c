#include "scenes/artillery/panels_draw.h"

#include "scenes/artillery/controls.h"
#include "scenes/artillery/panels.h"
#include "scenes/artillery/rounds.h"
#include "scenes/artillery/shop.h"
#include "scenes/artillery/tank_draw.h"
#include "scenes/artillery/verdict.h"
#include "scenes/artillery/ware_draw.h"

#include <stdio.h>

#define PAINT_PANEL color_hex(0x262b3f)
#define PAINT_BUTTON color_hex(0x394059)
#define NAMED_SLOT_WIDTH 100.0
#define SCORE_ROW 24.0

enum {
    NOTE_TICKS = 4 * TICKS_PER_SECOND
};

// Draws in points from the stage's top left.
typedef struct Overlay {
    const Canvas *canvas;
    Vec2 origin, size;
} Overlay;

static Vec2 pixel_of(const Overlay *overlay, Vec2 point) {
    return vec2_along(overlay->origin, point, overlay->canvas->unit);
}

static Vec2 world_of(const Overlay *overlay, Vec2 point) {
    return camera_to_world(&overlay->canvas->camera, pixel_of(overlay, point));
}

static void fill(const Overlay *overlay, Box box, double corner, Color color) {
    draw_box(overlay->canvas->list, (Box){pixel_of(overlay, box.min), pixel_of(overlay, box.max)},
             corner * overlay->canvas->unit, color);
}

static void print(const Overlay *overlay, Vec2 at, TextStyle style, const char *format, ...)
    PRINTF_LIKE(4);
static void print(const Overlay *overlay, Vec2 at, TextStyle style, const char *format, ...) {
    char text[96];
    PRINT_ARGUMENTS(text, format);
    style.size *= overlay->canvas->unit;
    draw_text(overlay->canvas->list, pixel_of(overlay, at), style, text);
}

static void draw_button(const Overlay *overlay, Box box, bool is_chosen, Color color) {
    fill(overlay, box_grow(box, is_chosen ? 2.5 : 1), 10, is_chosen ? PAINT_GOLD : PAINT_OUTLINE);
    fill(overlay, box, 8, color);
}

static void draw_icon(const Overlay *overlay, int ware, Vec2 at, double radius) {
    bool points = ware < WEAPON_DIRT && ware != WEAPON_LEAPER;
    ware_draw(ware, world_of(overlay, at), points ? 35 : 0, canvas_metres(overlay->canvas, radius),
              overlay->canvas);
}

static void draw_slot(const Overlay *overlay, Box slot, int weapon, int stock, bool is_loaded) {
    double width = box_size(slot).x, middle = box_center(slot).y;
    draw_button(overlay, slot, is_loaded, is_loaded ? PAINT_IRON : PAINT_BUTTON);
    TextStyle style = {FONT_BOLD, 13, PAINT_WHITE, ALIGN_LEFT};
    if (width >= NAMED_SLOT_WIDTH) {
        draw_icon(overlay, weapon, vec2(slot.min.x + 21, middle), 14);
        print(overlay, vec2(slot.min.x + 41, middle - (stock > 0 ? 8 : 0)), style, "%s",
              wares[weapon].title);
    } else {
        draw_icon(overlay, weapon, vec2(box_center(slot).x - 2, middle - 3),
                  scalar_min(13, 0.4 * width));
        style.align = ALIGN_RIGHT;
    }
    if (stock > 0) {
        style.color = PAINT_GOLD;
        style.size = 12;
        print(overlay,
              vec2(width >= NAMED_SLOT_WIDTH ? slot.min.x + 41 : slot.max.x - 3,
                   middle + (width >= NAMED_SLOT_WIDTH ? 9 : 13)),
              style, "×%d", stock);
    }
}

static void draw_drive_pad(const Overlay *overlay, const Rack *rack, const Kit *kit,
                           double throttle) {
    for (int way = -1; way <= 1; way += 2) {
        Box button = way < 0 ? rack->left : rack->right;
        draw_button(overlay, button, throttle * way > 0, PAINT_BUTTON);
        Sprite arrow = sprite_at(overlay->canvas, world_of(overlay, box_center(button)), 0,
                                 canvas_metres(overlay->canvas, 9), 0);
        sprite_triangle(&arrow, vec2(way, 0), vec2(-0.7 * way, 1), vec2(-0.7 * way, -1),
                        PAINT_WHITE);
    }
    draw_button(overlay, rack->fuel, false, PAINT_PANEL);
    print(overlay, vec2(box_center(rack->fuel).x, rack->fuel.min.y + 14),
          (TextStyle){FONT_BOLD, 12, PAINT_WHITE, ALIGN_CENTER}, "Fuel");
    Box bar = box_at(rack->fuel.min.x + 7, rack->fuel.max.y - 15, box_size(rack->fuel).x - 14, 7);
    fill(overlay, bar, 3, PAINT_IRON);
    bar.max.x = scalar_lerp(bar.min.x, bar.max.x, 1 - kit->fuel_used / kit->fuel);
    if (bar.max.x > bar.min.x) {
        fill(overlay, bar, 3, PAINT_GOLD);
    }
}

static void draw_rack(const Overlay *overlay, const Sim *sim, const Tank *tank) {
    const Artillery *scene = sim->scene;
    const Kit *kit = artillery_kit(scene, tank);
    Rack rack = panels_rack(tank, kit, overlay->size);
    bool has_turn = match_is_turn_of(scene->match, tank);
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        if (!box_is_empty(rack.weapons[weapon])) {
            draw_slot(overlay, rack.weapons[weapon], weapon,
                      weapon == WEAPON_SHELL ? 0 : tank_stock(tank, kit, weapon),
                      weapon == tank->weapon);
        }
    }
    if (!box_is_empty(rack.fuel)) {
        draw_drive_pad(overlay, &rack, kit, has_turn ? scene->extras->run.throttle : 0);
    }
    draw_button(overlay, rack.fire, false, has_turn ? paint_shaded(PAINT_RED, 0.12) : PAINT_BUTTON);
    print(overlay, box_center(rack.fire),
          (TextStyle){FONT_BOLD, 16, has_turn ? PAINT_WHITE : PAINT_STEEL, ALIGN_CENTER},
          has_turn ? "Fire!" : "Wait");
    int64_t loaded = scene->match_picture->loaded_tick;
    if (has_turn && loaded > 0 && sim->core->tick - loaded < NOTE_TICKS) {
        char note[96];
        snprintf(note, sizeof note, "%s: %s", wares[tank->weapon].title, wares[tank->weapon].does);
        TextStyle style = {FONT_REGULAR, 13 * overlay->canvas->unit, PAINT_WHITE, ALIGN_LEFT};
        double width = draw_text_width(overlay->canvas->list, style, note) / overlay->canvas->unit;
        Box plate = box_at(6, rack.fire.min.y - 31, width + 18, 24);
        fill(overlay, plate, 8, PAINT_PANEL);
        draw_text(overlay->canvas->list, pixel_of(overlay, vec2(15, box_center(plate).y)), style,
                  note);
    }
}

static void draw_coin(const Overlay *overlay, Vec2 at, double radius) {
    Sprite coin = sprite_at(overlay->canvas, world_of(overlay, at), 0,
                            canvas_metres(overlay->canvas, radius), 0);
    sprite_disc(&coin, 0, 0, 1, PAINT_GOLD);
    sprite_bar(&coin, vec2(0, -0.4), vec2(0, 0.4), 0.17, paint_shaded(PAINT_GOLD, 0.45));
}

static void draw_card(const Overlay *overlay, Box card, int ware, const Tank *tank, const Kit *kit,
                      bool is_chosen) {
    bool can_buy = !shop_refusal(tank, kit, ware);
    double x = box_center(card).x, room = box_size(card).y - 40;
    draw_button(overlay, card, is_chosen, can_buy ? PAINT_IRON : paint_shaded(PAINT_BUTTON, 0.4));
    draw_icon(overlay, ware, vec2(x, card.min.y + 3 + room / 2), scalar_clamp(0.36 * room, 4, 30));
    print(overlay, vec2(x, card.max.y - 32),
          (TextStyle){FONT_BOLD, 14, can_buy ? PAINT_WHITE : PAINT_STEEL, ALIGN_CENTER}, "%s",
          wares[ware].title);
    draw_coin(overlay, vec2(x - 16, card.max.y - 13), 6);
    print(overlay, vec2(x - 6, card.max.y - 13),
          (TextStyle){FONT_BOLD, 13, can_buy ? PAINT_GOLD : PAINT_STEEL, ALIGN_LEFT}, "%d",
          wares[ware].price);
    int stock = tank_stock(tank, kit, ware);
    if (stock > 0) {
        print(overlay, vec2(card.max.x - 6, card.min.y + 12),
              (TextStyle){FONT_BOLD, 13, PAINT_WHITE, ALIGN_RIGHT}, "%s%d%s",
              ware < WEAPON_COUNT ? "×" : "", stock, ware == WARE_FUEL ? " m" : "");
    }
}

static void draw_shop(const Overlay *overlay, const Sim *sim, int chosen) {
    const Artillery *scene = sim->scene;
    int index = scene->match->battle.tank;
    const Tank *tank = &scene->match->tanks[index];
    const Kit *kit = &scene->extras->kits[index];
    ShopFront shop = panels_shop(overlay->size);
    fill(overlay, box_grow(shop.panel, 2), 16, tank_paint(scene, index));
    fill(overlay, shop.panel, 14, PAINT_PANEL);
    double y = box_center(shop.title).y, scale = box_size(shop.title).y / 8.5;
    tank_draw_portrait(scene, index,
                       world_of(overlay, vec2(shop.title.min.x + 6 * scale, y + 1.3 * scale)),
                       canvas_metres(overlay->canvas, scale), overlay->canvas);
    TextStyle style = {FONT_BOLD, 20, PAINT_WHITE, ALIGN_LEFT};
    if (artillery_goal(sim)->rounds > 0) {
        print(overlay, vec2(shop.title.min.x + 14 * scale, y), style, "%s shops for round %d",
              battle_tank_name(scene, index), scene->extras->run.round + 1);
    } else {
        print(overlay, vec2(shop.title.min.x + 14 * scale, y), style, "%s goes shopping",
              battle_tank_name(scene, index));
    }
    draw_coin(overlay, vec2(shop.title.max.x - 12, y), 11);
    print(overlay, vec2(shop.title.max.x - 30, y),
          (TextStyle){FONT_BOLD, 24, PAINT_GOLD, ALIGN_RIGHT}, "%d", kit->coins);
    for (int place = 0; place < SHOP_READY; place++) {
        draw_card(overlay, shop.places[place], FIRST_WARE + place, tank, kit, place == chosen);
    }
    draw_button(overlay, shop.places[SHOP_READY], chosen == SHOP_READY, color_hex(0x1b7f5f));
    print(overlay, box_center(shop.places[SHOP_READY]),
          (TextStyle){FONT_BOLD, 15, PAINT_WHITE, ALIGN_CENTER}, "To battle");
    print(overlay, vec2(shop.note.min.x + 4, box_center(shop.note).y),
          (TextStyle){FONT_REGULAR, 15, PAINT_WHITE, ALIGN_LEFT}, "%s",
          chosen == SHOP_READY ? "What you do not use or spend, you keep."
                               : wares[FIRST_WARE + chosen].does);
}

// A row for each tank, with a ring for each round that it needs.
static void draw_standings(const Overlay *overlay, const Sim *sim, Vec2 corner) {
    const Artillery *scene = sim->scene;
    int rounds = artillery_goal(sim)->rounds;
    fill(overlay,
         box_at(corner.x, corner.y, 126 + 17 * rounds, 8 + SCORE_ROW * scene->match->tank_count), 8,
         color_fade(PAINT_PANEL, 0.92));
    for (int i = 0; i < scene->match->tank_count; i++) {
        double y = corner.y + 4 + SCORE_ROW * (i + 0.5);
        tank_draw_portrait(scene, i, world_of(overlay, vec2(corner.x + 19, y + 3)),
                           canvas_metres(overlay->canvas, 2.4), overlay->canvas);
        print(overlay, vec2(corner.x + 38, y), (TextStyle){FONT_BOLD, 12, PAINT_WHITE, ALIGN_LEFT},
              "%s", battle_tank_name(scene, i));
        for (int round = 0; round < rounds; round++) {
            Vec2 at = world_of(overlay, vec2(corner.x + 130 + 17 * round, y));
            canvas_ring(overlay->canvas, at, canvas_metres(overlay->canvas, 5.5), 1.5, PAINT_STEEL);
            if (round < scene->extras->kits[i].wins) {
                canvas_dot(overlay->canvas, at, 6.5, PAINT_GOLD);
            }
        }
    }
}

static void draw_round_result(const Overlay *overlay, const Artillery *scene) {
    const Tank *winner = rounds_survivor(scene->match);
    Vec2 middle = {overlay->size.x / 2, scalar_max(0.3 * overlay->size.y, 140)};
    fill(overlay, box_at(middle.x - 200, middle.y - 28, 400, 56), 14,
         color_fade(PAINT_PANEL, 0.92));
    print(overlay, middle, (TextStyle){FONT_BOLD, 24, PAINT_GOLD, ALIGN_CENTER},
          "%s takes round %d",
          winner ? battle_tank_name(scene, (int)(winner - scene->match->tanks)) : "Nobody",
          scene->extras->run.round + 1);
}

// The camera holds still, so that one shot can be judged against the last.
static void draw_stray_shots(const Artillery *scene, const View *view, const Canvas *canvas) {
    Box room = box_grow(artillery_stage_in_world(view, canvas), -canvas_metres(canvas, 8));
    for (int i = 0; i < scene->state->shot_count; i++) {
        Vec2 pos = shot_position(&scene->shots[i], view->blend);
        if (!box_contains(box_grow(room, canvas_metres(canvas, 30)), pos)) {
            Vec2 edge = box_clamp(room, pos);
            Vec2 tail = vec2_along(edge, vec2_unit(vec2_sub(edge, pos)), canvas_metres(canvas, 22));
            canvas_arrow(canvas, tail, edge, 3.5, canvas_ink(canvas, INK_DANGER));
        }
    }
}

void battle_draw_panels(const Sim *sim, const View *view, const Canvas *canvas) {
    const Artillery *scene = sim->scene;
    const ArtilleryController *controller = view->controller;
    Overlay overlay = {canvas, view->stage.min,
                       vec2_scale(box_size(view->stage), 1 / canvas->unit)};
    draw_stray_shots(scene, view, canvas);
    if (artillery_goal(sim)->rounds > 0 && !panels_show_shop(sim)) {
        draw_standings(&overlay, sim, vec2(4, 4));
    }
    if (panels_show_shop(sim)) {
        draw_shop(&overlay, sim, controller ? controller->shop_place : SHOP_READY);
    } else if (controller && panels_racked_tank(sim)) {
        draw_rack(&overlay, sim, panels_racked_tank(sim));
    } else if (scene->match->battle.phase == PHASE_CHEERING &&
               sim->core->status == STATUS_PLAYING) {
        draw_round_result(&overlay, scene);
    }
}
