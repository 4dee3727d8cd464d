#include "scenes/artillery/controls.h"

#include "scenes/artillery/battle.h"
#include "scenes/artillery/fields.h"
#include "scenes/artillery/panels.h"

#define HOLD_DELAY 0.25       // seconds before a held key runs on
#define WIND_DRAG_POINTS 12.0 // for each m/s
#define DEAD_ZONE_POINTS 6.0

const Control artillery_controls[] = {
    [CONTROL_FIRE] = {"fire", "Fire", {KEY_SPACE}, "Fire", {KEY_PAD_A}},
    [CONTROL_AIM_LEFT] = {"aim_left",
                          "Aim left (Shift: finely)",
                          {KEY_LEFT, KEY_A},
                          "Angle",
                          {KEY_STICK_LEFT, KEY_PAD_LEFT}},
    [CONTROL_AIM_RIGHT] =
        {"aim_right", "Aim right", {KEY_RIGHT, KEY_D}, "Angle", {KEY_STICK_RIGHT, KEY_PAD_RIGHT}},
    [CONTROL_MORE_POWER] =
        {"more_power", "More power", {KEY_UP, KEY_W}, "Power", {KEY_STICK_UP, KEY_PAD_UP}},
    [CONTROL_LESS_POWER] =
        {"less_power", "Less power", {KEY_DOWN, KEY_S}, "Power", {KEY_STICK_DOWN, KEY_PAD_DOWN}},
    [CONTROL_WIND_LEFT] = {"wind_left", "Wind to the left", {KEY_Q}, "Wind", {KEY_AIM_LEFT}},
    [CONTROL_WIND_RIGHT] = {"wind_right", "Wind to the right", {KEY_E}, "Wind", {KEY_AIM_RIGHT}},
    [CONTROL_DRAG_AIM] = {"drag_aim", "Drag the angle and power", {KEY_MOUSE_LEFT}, "Drag to aim"},
    [CONTROL_DRAG_WIND] = {"drag_wind", "Drag the wind", {KEY_MOUSE_RIGHT}, NULL},
    [CONTROL_NEXT_MODEL] = {"next_model", "Next flight model", {KEY_F}, "Model", {KEY_PAD_Y}},
    [CONTROL_NEXT_CANNON] = {"next_cannon", "Next cannon", {KEY_N}, NULL, {KEY_PAD_RIGHT_BUMPER}},
    [CONTROL_CLEAR] = {"clear", "Clear the trajectories", {KEY_C}, NULL, {KEY_PAD_X}},
    [CONTROL_LAST_WEAPON] = {"last_weapon", "Previous weapon", {KEY_Q}, "Weapon", {KEY_PAD_X}},
    [CONTROL_NEXT_WEAPON] =
        {"next_weapon", "Next weapon", {KEY_E}, "Weapon", {KEY_PAD_RIGHT_BUMPER}},
    [CONTROL_NEW_HILLS] = {"new_hills", "Deal new hills", {KEY_N}, "New hills", {KEY_PAD_Y}},
    [CONTROL_PEOPLE] =
        {"people", "How many people play", {KEY_F}, "Players", {KEY_PAD_RIGHT_TRIGGER}},
    [CONTROL_FINE] = {"fine", "Hold to aim finely", {KEY_Z}, NULL, {KEY_PAD_LEFT_TRIGGER}},
    [CONTROL_CLICK_FIRE] = {"click_fire", "Fire with the mouse", {KEY_MOUSE_RIGHT}, NULL},
    [CONTROL_BARREL_LEFT] = {"barrel_left",
                             "Barrel left (Shift: finely)",
                             {KEY_LEFT},
                             "Angle",
                             {KEY_STICK_LEFT, KEY_PAD_LEFT}},
    [CONTROL_BARREL_RIGHT] =
        {"barrel_right", "Barrel right", {KEY_RIGHT}, "Angle", {KEY_STICK_RIGHT, KEY_PAD_RIGHT}},
    [CONTROL_DRIVE_LEFT] = {"drive_left", "Drive left", {KEY_A}, "Drive", {KEY_AIM_LEFT}},
    [CONTROL_DRIVE_RIGHT] = {"drive_right", "Drive right", {KEY_D}, "Drive", {KEY_AIM_RIGHT}},
    [CONTROL_READY] = {"ready", "Leave the shop", {KEY_N}, "To battle", {KEY_PAD_Y}},
};

// Whether a person's tank has any of these wares, or may come by some.
static bool may_have(const ArtilleryContent *content, int first, int last) {
    for (int i = 0; i < content->tanks.count; i++) {
        const TankRecord *record = list_at(&content->tanks, i, sizeof *record);
        for (int ware = first; ware <= last && record->tank.player == PLAYER_PERSON; ware++) {
            if (tank_stock(&record->tank, &record->kit, ware) > 0) {
                return true;
            }
        }
    }
    for (int i = 0; i < content->targets.count; i++) {
        const Target *target = list_at(&content->targets, i, sizeof *target);
        int ware = FIRST_WARE + target->holds;
        if (target->type == TARGET_SUPPLY && ware >= first && ware <= last) {
            return true;
        }
    }
    return content->goal.shop;
}

bool artillery_offers_control(const Sim *sim, int control) {
    const ArtilleryContent *content = sim->document->content;
    bool in_field = content->has_goal && !panels_show_shop(sim);
    bool drives = in_field && may_have(content, WARE_FUEL, WARE_FUEL);
    switch (control) {
    case CONTROL_WIND_LEFT:
    case CONTROL_WIND_RIGHT:
    case CONTROL_DRAG_WIND:
    case CONTROL_NEXT_MODEL:
    case CONTROL_CLEAR:
        return !content->has_goal;
    case CONTROL_CLICK_FIRE:
        return in_field;
    case CONTROL_NEXT_CANNON:
        return content->cannons.count > 1;
    case CONTROL_LAST_WEAPON:
    case CONTROL_NEXT_WEAPON:
        return in_field && may_have(content, FIRST_WARE, WEAPON_COUNT - 1);
    case CONTROL_NEW_HILLS:
        return in_field && battle_can_reshape(sim);
    case CONTROL_PEOPLE:
        return content->has_goal && battle_can_reseat(sim);
    case CONTROL_AIM_LEFT:
    case CONTROL_AIM_RIGHT:
        return !drives;
    case CONTROL_BARREL_LEFT:
    case CONTROL_BARREL_RIGHT:
    case CONTROL_DRIVE_LEFT:
    case CONTROL_DRIVE_RIGHT:
        return drives;
    case CONTROL_READY:
        return panels_show_shop(sim);
    default:
        return true;
    }
}

const char *artillery_control_label(const Sim *sim, int control) {
    static const char *const in_shop[ARTILLERY_CONTROL_COUNT] = {
        [CONTROL_FIRE] = "Buy",          [CONTROL_AIM_LEFT] = "Choose",
        [CONTROL_AIM_RIGHT] = "Choose",  [CONTROL_MORE_POWER] = "Choose",
        [CONTROL_LESS_POWER] = "Choose", [CONTROL_DRAG_AIM] = "Buy"};
    return panels_show_shop(sim) ? in_shop[control] : NULL;
}

// What the player is setting.
typedef struct Aim {
    double angle, power, wind;
} Aim;

// One step for a tap; when the key is held, a pause and then ever more, on any display.
static double steps_after(double seconds) {
    double running = scalar_max(seconds - HOLD_DELAY, 0);
    double speeding = scalar_min(running, 2);
    return floor(12 * running + 12 * speeding * (2 * running - speeding));
}

static double key_steps(const Controls *controls, ArtilleryController *memory, int control) {
    const ControlState *key = &controls->of[control];
    double before = key->pressed ? 0 : memory->held[control];
    // A stick that is partly over runs the clock slowly.
    double held = before + key->amount * controls->seconds;
    held = key->amount > 0 && !key->pressed ? held : 0;
    memory->held[control] = held;
    return key->pressed + scalar_max(steps_after(held) - steps_after(before), 0);
}

static double axis_steps(const Controls *controls, ArtilleryController *memory, int less,
                         int more) {
    return key_steps(controls, memory, more) - key_steps(controls, memory, less);
}

// `parts` is how many steps make one.
static double nudge(double value, double steps, double parts) {
    return steps == 0 ? value : scalar_round(value + steps / parts, 10);
}

static bool is_down(const Controls *controls, int control) {
    return controls->has_pointer &&
           (controls->of[control].amount > 0 || controls->of[control].pressed);
}

// Only when the pointer moves, so that a camera on the move does not turn the cannon.
static bool is_dragged(const Controls *controls, int control) {
    return is_down(controls, control) && (controls->pointer_moved || controls->of[control].pressed);
}

static void drag(const Sim *sim, const Controls *controls, ArtilleryController *memory,
                 double parts, Aim *aim) {
    const Artillery *scene = sim->scene;
    const Cannon *cannon = artillery_cannon(scene);
    Vec2 reach = vec2_scale(vec2_sub(controls->pointer, cannon ? cannon->pos : vec2(0, 0)),
                            1 / controls->metres_per_point);
    if (is_dragged(controls, CONTROL_DRAG_AIM) && !memory->pressed_rack &&
        vec2_length(reach) > DEAD_ZONE_POINTS) {
        double beyond_muzzle = vec2_length(reach) - CANNON_BARREL_POINTS;
        aim->angle = scalar_round(trig_angle(reach), parts);
        aim->power = scalar_round(beyond_muzzle / artillery_points_per_power(scene), parts);
    }
    if (controls->of[CONTROL_DRAG_WIND].pressed) {
        memory->wind_at_press = aim->wind;
        memory->wind_grip = reach;
    } else if (is_dragged(controls, CONTROL_DRAG_WIND)) {
        double steps = round((reach.x - memory->wind_grip.x) / WIND_DRAG_POINTS);
        aim->wind = nudge(memory->wind_at_press, steps, parts);
    }
}

static void send_aim(const Sim *sim, const Controls *controls, ArtilleryController *memory,
                     Intent *intent) {
    const ArtillerySettings *settings = sim->settings;
    const Artillery *scene = sim->scene;
    const Cannon *cannon = artillery_cannon(scene);
    Aim old = {cannon ? trig_wrap(cannon->angle) : 0, cannon ? cannon->power : 0, settings->wind};
    bool fine = controls->shift || controls->of[CONTROL_FINE].amount > 0;
    double parts = fine && settings->model != MODEL_CLASSIC ? 10 : 1;
    double turn = axis_steps(controls, memory, CONTROL_AIM_RIGHT, CONTROL_AIM_LEFT) +
                  axis_steps(controls, memory, CONTROL_BARREL_RIGHT, CONTROL_BARREL_LEFT);
    double push = axis_steps(controls, memory, CONTROL_LESS_POWER, CONTROL_MORE_POWER);
    double gust = axis_steps(controls, memory, CONTROL_WIND_LEFT, CONTROL_WIND_RIGHT);
    Aim aim = {nudge(old.angle, turn, parts), nudge(old.power, push, parts),
               nudge(old.wind, gust, parts)};
    if (is_down(controls, CONTROL_DRAG_AIM) || is_down(controls, CONTROL_DRAG_WIND)) {
        drag(sim, controls, memory, parts, &aim);
    }
    aim.power = scalar_clamp(aim.power, 0, scene->match ? TANK_TOP_POWER : LIMIT_SPEED);
    aim.wind = scalar_clamp(aim.wind, -LIMIT_SPEED, LIMIT_SPEED);

    if (cannon && aim.angle != old.angle) {
        intent_add(intent, action_with(ARTILLERY_AIM, scalar_round(trig_wrap(aim.angle), 10)));
    }
    if (cannon && aim.power != old.power) {
        intent_add(intent, action_with(ARTILLERY_POWER, aim.power));
    }
    if (aim.wind != old.wind) {
        intent_add(intent, action_set(&artillery_settings, "wind", aim.wind));
    }
}

static void cycle_weapon(const Artillery *scene, const Tank *tank, const Controls *controls,
                         Intent *intent) {
    int way = controls->of[CONTROL_NEXT_WEAPON].pressed - controls->of[CONTROL_LAST_WEAPON].pressed;
    if (way != 0) {
        int weapon = tank->weapon;
        do {
            weapon = (weapon + way + WEAPON_COUNT) % WEAPON_COUNT;
        } while (!tank_has(tank, artillery_kit(scene, tank), weapon));
        intent_add(intent, action_with(ARTILLERY_WEAPON, weapon));
    }
}

static Vec2 stage_points(const Controls *controls) {
    return vec2_scale(box_size(controls->stage), 1 / controls->metres_per_point);
}

static bool is_over(const Controls *controls, Box button, Vec2 world) {
    Vec2 offset = {world.x - controls->stage.min.x, controls->stage.max.y - world.y};
    return controls->has_pointer &&
           box_contains(button, vec2_scale(offset, 1 / controls->metres_per_point));
}

static bool is_clicked(const Controls *controls, Box button, ArtilleryController *memory,
                       Intent *intent) {
    intent->cursor = is_over(controls, button, controls->pointer) ? CURSOR_HAND : intent->cursor;
    bool clicked =
        controls->of[CONTROL_DRAG_AIM].pressed && is_over(controls, button, controls->press_point);
    memory->pressed_rack = memory->pressed_rack || clicked;
    return clicked;
}

static void use_rack(const Artillery *scene, const Tank *tank, const Controls *controls,
                     ArtilleryController *memory, Intent *intent) {
    const Kit *kit = artillery_kit(scene, tank);
    Rack rack = panels_rack(tank, kit, stage_points(controls));
    for (int weapon = 0; weapon < WEAPON_COUNT; weapon++) {
        if (is_clicked(controls, rack.weapons[weapon], memory, intent)) {
            intent_add(intent, action_with(ARTILLERY_WEAPON, weapon));
        }
    }
    if (is_clicked(controls, rack.fire, memory, intent)) {
        intent_add(intent, action_plain(ARTILLERY_FIRE));
    }
    is_clicked(controls, rack.fuel, memory, intent);
    memory->drive_button += is_clicked(controls, rack.right, memory, intent);
    memory->drive_button -= is_clicked(controls, rack.left, memory, intent);
    double way =
        memory->drive_button + controls_axis(controls, CONTROL_DRIVE_LEFT, CONTROL_DRIVE_RIGHT);
    double throttle = scalar_round(scalar_clamp(way, -1, 1), 4);
    if (kit->fuel > 0 && match_is_turn_of(scene->match, tank) &&
        throttle != scene->extras->run.throttle) {
        intent_add(intent, action_with(ARTILLERY_DRIVE, throttle));
    }
}

static int key_way(const Controls *controls, int less, int more) {
    return controls->of[more].repeated - controls->of[less].repeated;
}

static void use_shop(const Controls *controls, ArtilleryController *memory, Intent *intent) {
    int *place = &memory->shop_place;
    *place = (*place + key_way(controls, CONTROL_AIM_LEFT, CONTROL_AIM_RIGHT) + SHOP_PLACES) %
             SHOP_PLACES;
    int down = key_way(controls, CONTROL_MORE_POWER, CONTROL_LESS_POWER);
    if (*place == SHOP_READY) {
        *place -= down < 0;
    } else if (*place + down * SHOP_COLUMNS >= 0) {
        *place = int_min(*place + down * SHOP_COLUMNS, SHOP_READY);
    }
    bool takes = controls->of[CONTROL_FIRE].pressed;
    ShopFront shop = panels_shop(stage_points(controls));
    intent->cursor = CURSOR_ARROW;
    for (int i = 0; i < SHOP_PLACES; i++) {
        bool clicked = is_clicked(controls, shop.places[i], memory, intent);
        if (clicked || (controls->pointer_moved && !takes &&
                        is_over(controls, shop.places[i], controls->pointer))) {
            *place = i;
        }
        takes = takes || clicked;
    }
    if (controls->of[CONTROL_READY].pressed || (takes && *place == SHOP_READY)) {
        intent_add(intent, action_plain(ARTILLERY_READY));
        *place = 0;
    } else if (takes) {
        intent_add(intent, action_with(ARTILLERY_BUY, *place));
    }
}

static void command_tank(const Sim *sim, const Controls *controls, ArtilleryController *memory,
                         Intent *intent) {
    const Artillery *scene = sim->scene;
    const ControlState *button = &controls->of[CONTROL_DRAG_AIM];
    memory->pressed_rack = memory->pressed_rack && !button->pressed;
    memory->drive_button = button->amount > 0 && !button->pressed ? memory->drive_button : 0;
    if (controls->of[CONTROL_NEW_HILLS].pressed) {
        intent_add(intent, action_plain(ARTILLERY_HILLS));
    }
    if (controls->of[CONTROL_PEOPLE].pressed) {
        intent_add(intent, action_with(ARTILLERY_PEOPLE,
                                       match_people(scene->match) % scene->match->tank_count + 1));
    }
    const Tank *tank = panels_racked_tank(sim);
    if (tank) {
        use_rack(scene, tank, controls, memory, intent);
        cycle_weapon(scene, tank, controls, intent);
    }
}

void artillery_control(const Sim *sim, const Controls *controls, void *controller, Intent *intent) {
    const Artillery *scene = sim->scene;
    const ArtillerySettings *settings = sim->settings;
    intent->cursor = is_down(controls, CONTROL_DRAG_WIND) ? CURSOR_MOVE : CURSOR_CROSSHAIR;
    if (scene->match) {
        command_tank(sim, controls, controller, intent);
    }
    if (panels_show_shop(sim)) {
        use_shop(controls, controller, intent);
        return;
    }
    send_aim(sim, controls, controller, intent);
    if (controls->of[CONTROL_NEXT_MODEL].pressed) {
        intent_add(intent,
                   action_set(&artillery_settings, "model", (settings->model + 1) % MODEL_COUNT));
    }
    if (controls->of[CONTROL_CLEAR].pressed) {
        intent_add(intent, action_plain(ARTILLERY_CLEAR));
    }
    if (controls->of[CONTROL_FIRE].pressed || controls->of[CONTROL_CLICK_FIRE].pressed) {
        intent_add(intent, action_plain(ARTILLERY_FIRE));
    }
    if (controls->of[CONTROL_NEXT_CANNON].pressed && scene->state->cannon_count > 1) {
        intent_add(intent, action_with(ARTILLERY_CANNON,
                                       (scene->state->active + 1) % scene->state->cannon_count));
    }
}
