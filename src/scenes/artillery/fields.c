#include "scenes/artillery/fields.h"

#include "base/number.h"
#include "scenes/artillery/battle_fields.h"

#define MOST_SAVED_TICKS 1e12
#define MOST_CLASSIC_STEPS 100000.0 // every classic shell has left the range long before

const char *const artillery_models[] = {"parabola", "drag", "classic", NULL};

#define AS_LIFT AS_INT(-LIMIT_SPEED, LIMIT_SPEED), .initial = {4}, .unit = "m/step"
#define AS_PACE AS_INT(1, 1000000), .initial = {7}, .unit = "ticks"

static const Field setting_rows[] = {
    {KEY(ArtillerySettings, model), AS_CHOICE(artillery_models), .essential = true,
     .help = "How shells fly: under gravity alone, through air, or by the whole-number formula of "
             "early phones. A shell keeps the model that it was fired with."},
    {KEY(ArtillerySettings, gravity), AS_ACCELERATION, .initial = {0, -10}, .essential = true,
     .slider = {0, 30, 0.1}, .help = "What pulls on shells. The classic model does not use it."},
    {KEY(ArtillerySettings, wind), AS_WIND, .essential = true, .slider = {-20, 20, 1},
     .help = "Toward +x. It is added to a parabola's horizontal speed, and is the air's speed for "
             "drag. A classic shell keeps the wind of its firing, rounded."},
    {KEY(ArtillerySettings, drag), AS_NUMBER(0, MOTION_TOP_DRAG, "1/m"), .slider = {0, 0.03, 0.001},
     .help = "In the drag model, the slowing for each square of the speed through the air."},
    {KEY(ArtillerySettings, lift), AS_LIFT,
     .help = "In the classic model, upward speed that is added to every shot but a level one."},
    {KEY(ArtillerySettings, pace), AS_PACE, .label = "Each step takes",
     .help = "In the classic model, the length of a step."},
};
const FieldTable artillery_settings = {"scene", TABLE_OF(ArtillerySettings, setting_rows)};

static const Field point_rows[] = {
    {KEY(Vec2, x), AS_NUMBER(-LIMIT_COORDINATE, LIMIT_COORDINATE, "m"), .role = FIELD_ROLE_POSITION,
     .essential = true, .help = "No less than the point before's."},
    {KEY(Vec2, y), AS_COORDINATE, .essential = true, .help = "The height of the ground."},
};
const FieldTable artillery_point_table = {"terrain point", TABLE_OF(Vec2, point_rows), .bare = true,
                                          .joined = JOINED_AS_GROUND};

static const Field past_point_rows[] = {
    {KEY(Vec2, x), AS_NUMBER(-LIMIT_COORDINATE, LIMIT_COORDINATE, "m"), .essential = true,
     .help = "No less than the point before's."},
    {KEY(Vec2, y), AS_NUMBER(-LIMIT_COORDINATE, LIMIT_COORDINATE, "m"), .essential = true,
     .help = "The height that the ground had."},
};
static const FieldTable past_point_table = {"first terrain point", TABLE_OF(Vec2, past_point_rows),
                                            .bare = true};

#define LAUNCH_KEY(member) .name = #member, .offset = offsetof(SavedShell, launch.member)

static const Field shell_rows[] = {
    {LAUNCH_KEY(model), AS_CHOICE(artillery_models), .essential = true, .help = "How it flies."},
    {KEY(SavedShell, pos), AS_POSITION,
     .help = "Where it is. A classic shell's place follows from its firing and its ticks instead."},
    {KEY(SavedShell, vel), .type = FIELD_VECTOR, .role = FIELD_ROLE_VELOCITY,
     .max = MOTION_TOP_SPEED, .unit = "m/s",
     .help = "Its velocity, without the wind that is added to a parabola."},
    {KEY(SavedShell, ticks), AS_NUMBER(0, MOST_SAVED_TICKS, "ticks"), .whole = true,
     .help = "How long it has flown."},
    {KEY(SavedShell, apex), AS_COORDINATE, .initial = {-LIMIT_COORDINATE},
     .help = "Its greatest height so far."},
    {LAUNCH_KEY(from), AS_POINT, .help = "Where it was fired from."},
    {LAUNCH_KEY(angle), AS_ANGLE, .help = "The angle that it was fired at."},
    {LAUNCH_KEY(power), AS_POWER, .help = "The power that it was fired with."},
    {LAUNCH_KEY(wind), AS_WIND, .help = "The wind when it was fired."},
    {LAUNCH_KEY(lift), AS_LIFT, .help = "A classic shell's lift."},
    {LAUNCH_KEY(pace), AS_PACE, .label = "Each step takes",
     .help = "The length of a classic shell's step."},
};
const FieldTable artillery_shell_table = {"shell", TABLE_OF(SavedShell, shell_rows)};

static const Field content_rows[] = {
    {KEY(ArtilleryContent, terrain), AS_LIST(artillery_point_table, LIMIT_POINTS),
     .help = "The ground's outline from left to right, continued level past its ends. Equal x "
             "makes a wall. Without it the ground is y = 0."},
    {KEY(ArtilleryContent, cannons), AS_LIST(cannon_table, CANNON_LIMIT), .essential = true,
     .help = "The cannons."},
    {KEY(ArtilleryContent, active), AS_INT(0, CANNON_LIMIT - 1), .label = "Cannon in use",
     .help = "The index of the cannon that aims and fires."},
    {KEY(ArtilleryContent, shells), AS_LIST(artillery_shell_table, MAX_SHOTS), .of_run = true,
     .help = "Shells in the air, oldest first, as saving a running scene writes them."},
    {OPTIONAL_KEY(ArtilleryContent, goal), AS_GOAL(goal_table),
     .help = "Makes the scene a level: destroy every target and enemy tank, in few shots."},
    {OPTIONAL_KEY(ArtilleryContent, hills), AS_OBJECT(hills_table), .of_level = true,
     .help = "In a level, random hills on top of the terrain. The seed chooses them."},
    {KEY(ArtilleryContent, tanks), AS_LIST(tank_table, MAX_TANKS), .of_level = true,
     .help = "A level's tanks, in the order of their turns."},
    {KEY(ArtilleryContent, targets), AS_LIST(target_table, MAX_TARGETS), .of_level = true,
     .help = "A level's targets, houses and supplies."},
    {KEY(ArtilleryContent, forts), AS_LIST(fort_table, MAX_FORTS), .of_level = true,
     .help = "A level's buildings, of blocks that shots topple. A tank that is put over one stands "
             "on it."},
    {KEY(ArtilleryContent, blocks), AS_LIST(block_table, MAX_BLOCKS), .of_level = true,
     .help = "A level's single blocks, for forts of your own design."},
    {KEY(ArtilleryContent, first_terrain), AS_LIST(past_point_table, LIMIT_POINTS), .of_run = true,
     .help = "In a saved match, the terrain that later rounds start from, and add `hills` to."},
    {OPTIONAL_KEY(ArtilleryContent, battle), AS_OBJECT(battle_table), .of_run = true,
     .help = "The turn under way, as saving a running level writes it."},
};
const FieldTable artillery_content = {"scene", TABLE_OF(ArtilleryContent, content_rows)};

const Verb artillery_verbs[] = {
    [ARTILLERY_AIM] = {"aim",
                       "Points the cannon.",
                       {{.name = "deg", AS_ANGLE, .help = "Counter-clockwise from +x."}}},
    [ARTILLERY_POWER] = {"power",
                         "Sets the cannon's power.",
                         {{.name = "v", AS_POWER, .help = "The speed at which shells leave."}}},
    [ARTILLERY_FIRE] = {.name = "fire", .help = "Fires a shell. Earlier ones fly on."},
    [ARTILLERY_CANNON] = {"cannon",
                          "Chooses the cannon that aims and fires.",
                          {{.name = "index",
                            AS_INT(0, CANNON_LIMIT - 1),
                            .help = "Its place in the scene's list."}}},
    [ARTILLERY_CLEAR] = {.name = "clear", .help = "Wipes away the trajectories of finished shots."},
    [ARTILLERY_WEAPON] = {"weapon",
                          "In a level, loads a weapon that the tank has.",
                          {{.name = "name", AS_CHOICE(weapon_names), .help = "Which one."}}},
    [ARTILLERY_HILLS] = {.name = "hills",
                         .help =
                             "In a level with random hills, deals new ones before the first shot."},
    [ARTILLERY_PEOPLE] =
        {"people",
         "In a level, before the first shot, gives the first tanks to people and the rest to the "
         "computer.",
         {{.name = "count", AS_INT(1, MAX_TANKS), .help = "How many people play."}}},
    [ARTILLERY_DRIVE] = {"drive",
                         "In a level, drives the tank until this is changed, or it fires.",
                         {{.name = "way", AS_NUMBER(-1, 1, NULL), .help = "Toward +x; 0 stops."}}},
    [ARTILLERY_BUY] = {"buy",
                       "In the shop, buys one lot of a ware.",
                       {{.name = "name", AS_CHOICE(ware_names), .help = "Which one."}}},
    [ARTILLERY_READY] = {.name = "ready", .help = "Leaves the shop."},
};

bool artillery_check(const Document *document, Fault *fault) {
    const ArtilleryContent *content = document->content;
    const Vec2 *points = content->terrain.items;
    for (int i = 1; i < content->terrain.count; i++) {
        if (points[i].x < points[i - 1].x) {
            return fault_set(fault, "terrain", i,
                             "terrain x must never decrease, but %s follows %s",
                             number_text(points[i].x).text, number_text(points[i - 1].x).text);
        }
    }
    if (content->active > 0 && content->active >= content->cannons.count) {
        return fault_set(fault, "active", -1, "there is no cannon %d: the scene has %d",
                         content->active, content->cannons.count);
    }
    const SavedShell *shells = content->shells.items;
    for (int i = 0; i < content->shells.count; i++) {
        if (shells[i].launch.model == MODEL_CLASSIC &&
            shells[i].ticks > MOST_CLASSIC_STEPS * shells[i].launch.pace) {
            return fault_set(fault, "shells", i, "a classic shell is past the limit of %s steps",
                             number_text(MOST_CLASSIC_STEPS).text);
        }
    }
    return !content->has_goal || battle_check(document, fault);
}

bool artillery_offers_slider(const Sim *sim, const Field *setting) {
    int model = ((const ArtillerySettings *)sim->settings)->model;
    if (setting->offset == offsetof(ArtillerySettings, gravity)) {
        return model != MODEL_CLASSIC;
    }
    return setting->offset != offsetof(ArtillerySettings, drag) || model == MODEL_DRAG;
}
