#include "scenes/artillery/battle_fields.h"

#define LEAST_WIDTH 20.0
#define MOST_WIDTH 2000.0 // beyond this, a crater could fall between two points of the ground

const char *const player_names[] = {"person", "recruit", "gunner", "veteran", NULL};
const char *const tank_names[] = {"Blue", "Orange", "Green", "Pink"};
static const char *const target_names[] = {"crate", "balloon", "fuel", "bunker",
                                           "house", "supply",  NULL};
const char *const condition_names[] = {"whole", "burning", "gone", NULL};
const char *const phase_names[] = {"aiming",  "flying",   "scattered", "crawling",
                                   "resting", "cheering", "shopping",  NULL};

#define AS_COUNT AS_INT(0, MOST_TURNS)
#define AS_TANK_POWER AS_NUMBER(0, TANK_TOP_POWER, "m/s")
#define AS_FALLING                                                                                 \
    AS_NUMBER(0, TOP_FALL_SPEED, "m/s"), .of_run = true, .help = "How fast it is falling."
#define TANK_KEY(key, member) .name = (key), .offset = offsetof(Tank, member)
#define KIT_KEY(member) .name = #member, .offset = offsetof(TankRecord, kit.member)
#define KIT_STOCK(key, weapon)                                                                     \
    .name = (key), .offset = offsetof(TankRecord, kit.stock[(weapon)-WEAPON_BOMB]),                \
    AS_INT(0, MOST_STOCK)
#define EXTRAS_KEY(member) .name = #member, .offset = offsetof(BattleRecord, extras.member)

_Static_assert(offsetof(TankRecord, tank) == 0 && offsetof(BattleRecord, battle) == 0,
               "rows may use the offsets of the first member");

static const Field goal_rows[] = {
    {KEY(ArtilleryGoal, shots), AS_INT(0, 1000),
     .help = "The shots that each person has; 0 for no limit."},
    {KEY(ArtilleryGoal, two_stars), AS_INT(1, 1000), .initial = {8}, .essential = true,
     .help = "The most shots that earn two stars."},
    {KEY(ArtilleryGoal, three_stars), AS_INT(1, 1000), .initial = {5}, .essential = true,
     .help = "The most shots that earn three stars."},
    {KEY(ArtilleryGoal, gusts), AS_INT(0, 100), .unit = "m/s",
     .help = "The most that the wind changes from one turn to the next."},
    {KEY(ArtilleryGoal, top_wind), AS_INT(1, 100), .initial = {10}, .unit = "m/s",
     .help = "The strongest wind that gusts can bring."},
    {KEY(ArtilleryGoal, bedrock), AS_COORDINATE, .initial = {-20},
     .help = "Craters stop at this height."},
    {OPTIONAL_KEY(ArtilleryGoal, sea), AS_COORDINATE,
     .help = "The height of the water. It swallows shots, and any tank that falls into it."},
    {KEY(ArtilleryGoal, rounds), AS_INT(0, MOST_ROUNDS), .label = "Rounds to win",
     .help = "Makes it a match, which goes to the first side to win this many rounds."},
    {KEY(ArtilleryGoal, shop), .type = FIELD_BOOL,
     .help = "Hits earn coins, and a shop opens before each round."},
    GOAL_MARKS_ROW(ArtilleryGoal),
    GOAL_WON_ROW(ArtilleryGoal),
};
const FieldTable goal_table = {"goal", TABLE_OF(ArtilleryGoal, goal_rows)};

static const Field hills_rows[] = {
    {KEY(Hills, height), AS_LENGTH(0, 1000), .initial = {40}, .essential = true,
     .help = "The most that they add to the terrain."},
    {KEY(Hills, width), AS_LENGTH(10, 10000), .initial = {110}, .essential = true,
     .help = "From one hilltop to the next."},
};
const FieldTable hills_table = {"hills", TABLE_OF(Hills, hills_rows)};

static const Field tank_rows[] = {
    {TANK_KEY("pos", cannon.pos), AS_POSITION,
     .help = "Where it is. It is set on the ground there."},
    {TANK_KEY("angle", cannon.angle), AS_ANGLE, .initial = {45}, .essential = true,
     .help = "The way that it points. With the power, this is the computer's first guess."},
    {TANK_KEY("power", cannon.power), AS_TANK_POWER, .initial = {50}, .essential = true,
     .help = "The speed at which its shots leave."},
    {KEY(Tank, player), AS_CHOICE(player_names),
     .help = "Who commands it: a person, or the computer at one of three levels of skill."},
    {KIT_KEY(character), AS_CHOICE(character_names),
     .help = "Its name, look and banter, and how the computer plays it."},
    {KEY(Tank, team), AS_INT(0, MAX_TANKS), .help = "Tanks of one team win together; 0 for none."},
    {KEY(Tank, health), AS_INT(0, FULL_HEALTH), .initial = {FULL_HEALTH},
     .help = "The damage that it can still take."},
    {KIT_KEY(shield), AS_INT(0, MOST_SHIELD),
     .help = "The damage that it soaks up before any health is lost."},
    {KIT_KEY(fuel), AS_NUMBER(0, MOST_FUEL, "m"), .help = "How far it can drive in each turn."},
    {KIT_KEY(coins), AS_INT(0, MOST_COINS), .help = "What it has to spend in the shop."},
    {TANK_KEY("clusters", stock[WEAPON_CLUSTER - 1]), AS_INT(0, 99),
     .help = "Its stock of clusters, which open into five bomblets at the top of their flight."},
    {TANK_KEY("rollers", stock[WEAPON_ROLLER - 1]), AS_INT(0, 99),
     .help = "Its stock of rollers, which run downhill until they meet something or stop."},
    {TANK_KEY("drills", stock[WEAPON_DRILL - 1]), AS_INT(0, 99),
     .help = "Its stock of drills, which bore into the ground and bring down what is over them."},
    {KIT_STOCK("bombs", WEAPON_BOMB), .help = "Its stock of bombs, which make one huge blast."},
    {KIT_STOCK("leapers", WEAPON_LEAPER),
     .help = "Its stock of leapers, which burst three times as they bound along."},
    {KIT_STOCK("rams", WEAPON_RAM), .help = "Its stock of rams, which plough through blocks."},
    {KIT_STOCK("strikes", WEAPON_STRIKE),
     .help = "Its stock of flares, each of which calls down five bombs."},
    {KIT_STOCK("dirt", WEAPON_DIRT), .help = "Its stock of dirt, which heaps up a hill."},
    {KEY(Tank, weapon), AS_CHOICE(weapon_names), .help = "What is loaded. Shells never run out."},
    {KEY(Tank, shots), .of_run = true, AS_COUNT, .help = "How many it has fired."},
    {KEY(Tank, falling), AS_FALLING},
    {TANK_KEY("last_fall", seen.fall), .of_run = true, .type = FIELD_POINT, .unit = "m",
     .help = "Where its last shot fell."},
    {TANK_KEY("last_flight", seen.seconds), .of_run = true, AS_NUMBER(0, 60, "s"),
     .help = "How long its last shot flew; 0 before the first."},
    {TANK_KEY("last_wind", seen.wind), .of_run = true, AS_WIND,
     .help = "The wind for its last shot."},
    {KIT_KEY(fuel_used), .of_run = true, AS_NUMBER(0, MOST_FUEL, "m"),
     .help = "How far it has driven in its turn."},
    {KIT_KEY(driven), .of_run = true, AS_NUMBER(-LIMIT_COORDINATE, LIMIT_COORDINATE, "m"),
     .help = "How far it is to the right of where the round began."},
    {KIT_KEY(wins), .of_run = true, AS_INT(0, MOST_ROUNDS), .help = "The rounds that it has won."},
    {KIT_KEY(grudge), .of_run = true, AS_INT(0, MAX_TANKS),
     .help = "The tank that it wants revenge on, counted from 1; 0 for none."},
};
const FieldTable tank_table = {"tank", TABLE_OF(TankRecord, tank_rows)};

static const Field target_rows[] = {
    {KEY(Target, pos), AS_POSITION,
     .help = "Where it is. All but balloons and bunkers are set on the ground there."},
    {KEY(Target, radius), AS_NUMBER(0.5, 50, "m"), .role = FIELD_ROLE_RADIUS, .initial = {3},
     .help = "Its size."},
    {KEY(Target, type), AS_CHOICE(target_names),
     .help = "Shots fly on through a balloon, fuel explodes, a bunker can lie underground, a "
             "house must not be hit, and a supply is for the tank that drives to it."},
    {KEY(Target, holds), AS_CHOICE(ware_names), .help = "What is in a supply."},
    {KEY(Target, condition), .of_run = true, AS_CHOICE(condition_names),
     .help = "What has become of it."},
    {KEY(Target, fuse), .of_run = true, AS_COUNT, .unit = "ticks",
     .help = "Until it explodes, when burning."},
    {KEY(Target, falling), AS_FALLING},
};
const FieldTable target_table = {"target", TABLE_OF(Target, target_rows)};

static const Field battle_rows[] = {
    {KEY(Battle, tank), AS_INT(0, MAX_TANKS - 1),
     .help = "The index of the tank whose turn it is."},
    {KEY(Battle, turns), AS_COUNT, .help = "How many turns have gone before."},
    {KEY(Battle, phase), AS_CHOICE(phase_names), .help = "How far the turn has come."},
    {KEY(Battle, ticks), AS_COUNT, .unit = "ticks", .help = "The time spent in that phase."},
    {KEY(Battle, angle), AS_NUMBER(0, 180, "°"), .help = "The angle that the computer has chosen."},
    {KEY(Battle, power), AS_TANK_POWER, .help = "The power that the computer has chosen."},
    {KEY(Battle, weapon), AS_CHOICE(weapon_names), .help = "What was last fired."},
    {KEY(Battle, landings), AS_COUNT, .help = "How many of its parts have come down."},
    {KEY(Battle, pos), .type = FIELD_POINT, .unit = "m", .help = "Where a roller or drill is."},
    {KEY(Battle, vel), AS_VELOCITY, .help = "The velocity of a roller or drill."},
    {EXTRAS_KEY(leaps), AS_INT(0, 9),
     .help = "How often a leaper has leapt; 1 once a flare has called its bombs."},
    {EXTRAS_KEY(throttle), AS_NUMBER(-1, 1, NULL), .help = "The way that the tank is driving."},
    {EXTRAS_KEY(round), AS_COUNT, .help = "How many rounds have gone before."},
};
const FieldTable battle_table = {"battle", TABLE_OF(BattleRecord, battle_rows)};

static bool check_ground(const ArtilleryContent *content, Fault *fault) {
    const Vec2 *points = content->terrain.items;
    int count = content->terrain.count;
    if (count < 2 || points[count - 1].x - points[0].x < LEAST_WIDTH ||
        points[count - 1].x - points[0].x > MOST_WIDTH) {
        return fault_set(fault, count > 0 ? "terrain" : "goal", -1,
                         "a level needs terrain from %g to %g m wide", LEAST_WIDTH, MOST_WIDTH);
    }
    Box land = {{points[0].x, -INFINITY}, {points[count - 1].x, INFINITY}};
    for (int i = 0; i < content->tanks.count; i++) {
        if (!box_contains(land, ((const TankRecord *)content->tanks.items)[i].tank.cannon.pos)) {
            return fault_set(fault, "tanks", i, "this tank is past the end of the terrain");
        }
    }
    for (int i = 0; i < content->targets.count; i++) {
        if (!box_contains(land, ((const Target *)content->targets.items)[i].pos)) {
            return fault_set(fault, "targets", i, "this target is past the end of the terrain");
        }
    }
    for (int i = 0; i < content->forts.count; i++) {
        if (!box_contains(land, ((const Fort *)content->forts.items)[i].pos)) {
            return fault_set(fault, "forts", i, "this fort is past the end of the terrain");
        }
    }
    const Vec2 *first = content->first_terrain.items;
    int last = content->first_terrain.count - 1;
    for (int i = 0; i <= last; i++) {
        if (first[0].x != land.min.x || first[last].x != land.max.x ||
            (i > 0 && first[i].x < first[i - 1].x)) {
            return fault_set(fault, "first_terrain", i,
                             "this must run from the terrain's left end to its right");
        }
    }
    return true;
}

// Counts the crates too.
static bool check_blocks(const ArtilleryContent *content, int *crates, Fault *fault) {
    const double slack = 1e-6; // saving rounds a block's corners
    for (int i = 0; i < content->blocks.count; i++) {
        const Block *block = list_at(&content->blocks, i, sizeof *block);
        Vec2 sides = box_size(block->box);
        if (scalar_min(sides.x, sides.y) < LEAST_BLOCK_SIDE - slack ||
            scalar_max(sides.x, sides.y) > MOST_BLOCK_SIDE + slack) {
            return fault_set(fault, "blocks", i, "a block's sides must be from %g to %g m",
                             LEAST_BLOCK_SIDE, MOST_BLOCK_SIDE);
        }
        *crates += block->material == BLOCK_CRATE;
    }
    int standing = content->blocks.count;
    int rebuilt = 0;
    for (int i = 0; i < content->forts.count; i++) {
        const Fort *fort = list_at(&content->forts, i, sizeof *fort);
        int count = fort_blocks(fort, 0, (Block[MOST_FORT_BLOCKS]){0});
        standing += fort->built ? 0 : count;
        rebuilt += count;
        *crates += fort->crates;
        if (int_max(standing, rebuilt) > MAX_BLOCKS) {
            return fault_set(fault, "forts", i,
                             "with this fort the level is past the limit of %d blocks", MAX_BLOCKS);
        }
    }
    return true;
}

static bool check_sides(const ArtilleryContent *content, int targets, Fault *fault) {
    const TankRecord *records = content->tanks.items;
    bool has_person = false;
    bool has_foes = false;
    for (int i = 0; i < content->tanks.count; i++) {
        const Tank *tank = &records[i].tank;
        has_person = has_person || tank->player == PLAYER_PERSON;
        has_foes = has_foes || tanks_are_foes(&records[0].tank, tank);
        if (!tank_has(tank, &records[i].kit, tank->weapon)) {
            return fault_set(fault, "tanks", i, "a %s is loaded, but this tank has none",
                             weapon_names[tank->weapon]);
        }
    }
    for (int i = 0; i < content->targets.count; i++) {
        targets += target_is_wanted(list_at(&content->targets, i, sizeof(Target)));
    }
    if (!has_person) {
        return fault_set(fault, "goal", -1, "a level needs a tank whose player is a person");
    }
    if (content->goal.rounds > 0 &&
        (!has_foes || targets > 0 || content->targets.count > 0 || content->goal.shots > 0)) {
        return fault_set(
            fault, "goal", -1,
            "a match of rounds needs an enemy tank, and has no targets and no limit on shots");
    }
    // A saved level does not list the crates that it has lost.
    if (!has_foes && targets == 0 && !content->has_battle) {
        return fault_set(fault, "goal", -1, "a level needs a target or an enemy tank");
    }
    if (content->has_battle && content->battle.battle.tank >= content->tanks.count) {
        return fault_set(fault, "battle", -1, "there is no tank %d: the level has %d",
                         content->battle.battle.tank, content->tanks.count);
    }
    return true;
}

bool battle_check(const Document *document, Fault *fault) {
    const ArtilleryContent *content = document->content;
    const ArtillerySettings *settings = document->settings;
    const ArtilleryGoal *goal = &content->goal;
    if (goal->three_stars > goal->two_stars) {
        return fault_set(fault, "goal", -1, "three_stars (%d) must not be more than two_stars (%d)",
                         goal->three_stars, goal->two_stars);
    }
    if (content->cannons.count > 0) {
        return fault_set(fault, "cannons", 0, "a level has tanks in place of cannons");
    }
    if (settings->model == MODEL_CLASSIC) {
        return fault_set(fault, "model", -1, "a level needs the parabola or the drag model");
    }
    int crates = 0;
    return goal_check_marks(&goal->marks, document->kind->counters, fault) &&
           check_blocks(content, &crates, fault) && check_sides(content, crates, fault) &&
           check_ground(content, fault);
}
