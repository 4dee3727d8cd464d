// Where the rack and the shop have their buttons, for the controls and the drawing alike. Boxes are
// in points from the top left of the stage, with y down, and `stage` is its size.
#pragma once

#include "scenes/artillery/scene.h"

#define RACK_HEIGHT 48.0 // from the foot of the stage

enum {
    SHOP_COLUMNS = 5,
    SHOP_READY = WARE_COUNT - FIRST_WARE, // the place after the wares
    SHOP_PLACES
};

// A button that the tank has no use for is empty.
typedef struct Rack {
    Box weapons[WEAPON_COUNT];
    Box left, fuel, right, fire;
} Rack;

typedef struct ShopFront {
    Box panel, title, note;
    Box places[SHOP_PLACES];
} ShopFront;

// The tank whose rack is shown, or NULL when there is none.
const Tank *panels_racked_tank(const Sim *sim);
bool panels_show_shop(const Sim *sim);

Rack panels_rack(const Tank *tank, const Kit *kit, Vec2 stage);
ShopFront panels_shop(Vec2 stage);
