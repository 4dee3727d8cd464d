#include "scenes/artillery/panels.h"

#define GAP 6.0
#define BUTTON (RACK_HEIGHT - GAP)
#define WIDEST_SLOT 118.0
#define GAUGE_WIDTH 60.0
#define FIRE_WIDTH 70.0
#define SHOP_WIDTH 720.0
#define SHOP_HEIGHT 400.0

const Tank *panels_racked_tank(const Sim *sim) {
    Match *match = ((const Artillery *)sim->scene)->match;
    bool is_on =
        match && sim->core->status == STATUS_PLAYING && match->battle.phase < PHASE_CHEERING;
    return is_on ? match_commanded(match) : NULL;
}

bool panels_show_shop(const Sim *sim) {
    const Match *match = ((const Artillery *)sim->scene)->match;
    return match && sim->core->status == STATUS_PLAYING && match->battle.phase == PHASE_SHOPPING;
}

static Box cut_right(Box *row, double width) {
    Box cut = {{row->max.x - width, row->min.y}, row->max};
    row->max.x = cut.min.x - GAP / 2;
    return cut;
}

Rack panels_rack(const Tank *tank, const Kit *kit, Vec2 stage) {
    Box row = box_at(GAP, stage.y - RACK_HEIGHT, stage.x - 2 * GAP, BUTTON);
    Rack rack = {.left = box_empty(),
                 .fuel = box_empty(),
                 .right = box_empty(),
                 .fire = cut_right(&row, FIRE_WIDTH)};
    if (kit->fuel > 0) {
        row.max.x -= GAP;
        rack.right = cut_right(&row, BUTTON);
        rack.fuel = cut_right(&row, GAUGE_WIDTH);
        rack.left = cut_right(&row, BUTTON);
    }
    int count = 0;
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        count += tank_has(tank, kit, weapon);
    }
    double pitch = scalar_clamp(box_size(row).x / int_max(count, 1), 2 * GAP, WIDEST_SLOT + GAP);
    for (int weapon = 0, place = 0; weapon < WEAPON_COUNT; weapon++) {
        bool shows = count > 1 && tank_has(tank, kit, weapon);
        rack.weapons[weapon] =
            shows ? box_at(row.min.x + pitch * place++, row.min.y, pitch - GAP, BUTTON)
                  : box_empty();
    }
    return rack;
}

ShopFront panels_shop(Vec2 stage) {
    Vec2 size = {scalar_min(stage.x, SHOP_WIDTH), scalar_min(stage.y, SHOP_HEIGHT)};
    ShopFront shop = {.panel =
                          box_at((stage.x - size.x) / 2, (stage.y - size.y) / 2, size.x, size.y)};
    Box inside = box_grow(shop.panel, -2 * GAP);
    double band = scalar_min(0.14 * size.y, 52);
    shop.title = box_at(inside.min.x, inside.min.y, box_size(inside).x, band);
    shop.note = box_at(inside.min.x, inside.max.y - band + GAP, box_size(inside).x, band - GAP);
    Vec2 pitch = {(box_size(inside).x + GAP) / SHOP_COLUMNS, (box_size(inside).y - 2 * band) / 2};
    shop.places[SHOP_READY] = cut_right(&shop.note, pitch.x - GAP);
    for (int place = 0; place < SHOP_READY; place++) {
        int row = place / SHOP_COLUMNS;
        shop.places[place] =
            box_at(inside.min.x + pitch.x * (place % SHOP_COLUMNS),
                   shop.title.max.y + GAP + pitch.y * row, pitch.x - GAP, pitch.y - GAP);
    }
    return shop;
}
