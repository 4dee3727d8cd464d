#include "scenes/laser/fields.h"

// Whole numbers up to this subtract exactly.
#define MOST_HEALTH 1e15
#define MOST_PANELS 1000

const char *const laser_beam_names[] = {"first", "pierce", NULL};
const char *const laser_type_names[] = {"rock", "pod", "mine", "crystal", NULL};

static const Field settings_rows[] = {
    {KEY(LaserSettings, beam), AS_CHOICE(laser_beam_names), .essential = true,
     .help = "first stops at the nearest asteroid; pierce hits every one in line."},
    {KEY(LaserSettings, damage), AS_NUMBER(0, MOST_HEALTH, NULL), .initial = {30},
     .slider = {0, 100, 5}, .help = "The health that a hit takes away."},
    {KEY(LaserSettings, thrust), AS_NUMBER(0, LIMIT_ACCELERATION, "m/s²"), .initial = {12},
     .slider = {0, 30, 0.5}, .help = "The ship's acceleration at full throttle."},
    {KEY(LaserSettings, turn_rate), AS_NUMBER(0, 3600, "°/s"), .role = FIELD_ROLE_SPIN,
     .initial = {210}, .help = "How fast the ship turns at full steer."},
    {KEY(LaserSettings, damping), AS_NUMBER(0, 100, "1/s"), .initial = {0.8}, .slider = {0, 4, 0.1},
     .help = "How quickly the ship slows by itself; at 0 it coasts for ever."},
    {KEY(LaserSettings, asteroid_collisions), .type = FIELD_BOOL,
     .help = "Asteroids bounce off each other, and lose no energy."},
};
const FieldTable laser_settings_table = {"laser", TABLE_OF(LaserSettings, settings_rows)};

static const Field ship_rows[] = {
    {KEY(ShipRecord, pos), AS_POSITION, .help = "Its centre, where the beam starts."},
    {KEY(ShipRecord, angle), AS_ANGLE, .essential = true, .help = "Where its gun points."},
    {OPTIONAL_KEY(ShipRecord, heading), AS_ANGLE,
     .help = "Where its nose points; by default, along the gun."},
    {KEY(ShipRecord, vel), AS_VELOCITY, .help = "Its velocity."},
    {KEY(ShipRecord, spin), AS_SPIN, .help = "How fast it is turning; only steering keeps it up."},
    {KEY(ShipRecord, radius), AS_NUMBER(LIMIT_RADIUS_MIN, LIMIT_RADIUS_MAX, "m"),
     .role = FIELD_ROLE_RADIUS, .initial = {0.5},
     .help = "How large it is drawn. Outside a level, asteroids pass through it."},
    {KEY(ShipRecord, throttle), AS_NUMBER(-1, 1, NULL),
     .help = "The throttle that it starts with."},
    {KEY(ShipRecord, steer), AS_NUMBER(-1, 1, NULL), .help = "The steering that it starts with."},
};
static const FieldTable ship_table = {"ship", TABLE_OF(ShipRecord, ship_rows)};

static const Field asteroid_rows[] = {
    {KEY(Asteroid, pos), AS_POSITION, .help = "Where its centre is."},
    {KEY(Asteroid, radius), AS_RADIUS, .initial = {1}, .help = "The circle that the beam can hit."},
    {KEY(Asteroid, vel), AS_VELOCITY, .essential = true, .help = "How it drifts."},
    {KEY(Asteroid, health), AS_NUMBER(0, MOST_HEALTH, NULL), .initial = {FULL_HEALTH},
     .essential = true, .help = "The hit that leaves it none destroys it. Only a rock has any."},
    {KEY(Asteroid, type), AS_CHOICE(laser_type_names),
     .help = "A level is won by destroying every rock and sparing the pods. A mine that is hit "
             "blasts all within seven of its radii. A crystal gives piercing shots."},
    {OPTIONAL_KEY(Asteroid, fuse), AS_INT(0, 1000000), .unit = "ticks", .initial = {FUSE_TICKS},
     .help = "Lights a mine, which explodes after this long."},
};
static const FieldTable asteroid_table = {"asteroid", TABLE_OF(Asteroid, asteroid_rows)};

static const Field panel_rows[] = {
    {KEY(Panel, from), AS_FIRST_END, .help = "One end."},
    {KEY(Panel, to), AS_SECOND_END, .initial = {1, 0}, .help = "The other end."},
    {KEY(Panel, spin), AS_SPIN, .help = "How fast it turns about its midpoint."},
};
static const FieldTable mirror_table = {"mirror", TABLE_OF(Panel, panel_rows)};
static const FieldTable shield_table = {"shield", TABLE_OF(Panel, panel_rows)};

static const Field content_rows[] = {
    {OPTIONAL_KEY(LaserContent, wrap), AS_BOX, .initial = {-16, -10, 16, 10},
     .help = "A stage that wraps: what leaves by one edge comes back by the opposite one."},
    {KEY(LaserContent, destroyed), AS_INT(0, MOST_COUNTED), .of_run = true,
     .help = "How many asteroids have been destroyed already."},
    {KEY(LaserContent, ship), AS_OBJECT(ship_table), .essential = true,
     .help = "The player's ship."},
    {KEY(LaserContent, asteroids), AS_LIST(asteroid_table, LIMIT_BALLS), .essential = true,
     .help = "What there is to shoot."},
    {KEY(LaserContent, enemies), AS_LIST(enemy_table, MOST_ENEMIES),
     .help = "They hunt the ship and shoot at it. Outside a level they cannot hurt it."},
    {KEY(LaserContent, power_ups), AS_LIST(power_up_table, MOST_POWER_UPS),
     .help = "The ship takes one by flying into it."},
    {KEY(LaserContent, mirrors), AS_LIST(mirror_table, MOST_PANELS),
     .help = "Both faces reflect the beam. Asteroids and the ship bounce off."},
    {KEY(LaserContent, shields), AS_LIST(shield_table, MOST_PANELS),
     .help = "They stop any beam, but not a blast. Asteroids and the ship bounce off."},
    {OPTIONAL_KEY(LaserContent, goal), AS_GOAL(laser_goal_table),
     .help = "Makes the scene a level, which is won by destroying every rock and enemy."},
    {OPTIONAL_KEY(LaserContent, progress), AS_OBJECT(laser_progress_table), .of_run = true,
     .help = "How far a saved level had come."},
    {KEY(LaserContent, bolts), AS_LIST(bolt_table, MOST_BOLTS), .of_run = true,
     .help = "The enemies' shots that are in flight."},
    {OPTIONAL_KEY(LaserContent, powers), AS_OBJECT(powers_table), .of_run = true,
     .help = "What the ship has gained from power-ups."},
};
const FieldTable laser_content_table = {"laser", TABLE_OF(LaserContent, content_rows)};

const Verb laser_verbs[LASER_VERB_COUNT] = {
    [LASER_AIM] = {"aim",
                   "Points the gun. The ship keeps its heading.",
                   {{.name = "deg", AS_ANGLE, .help = "The direction of the next shot."}}},
    [LASER_FIRE] = {.name = "fire",
                    .help = "Fires once, from the ship's centre, and hits at once."},
    [LASER_BEAM] = {"beam",
                    "Chooses the beam, except in a level.",
                    {{.name = "beam",
                      AS_CHOICE(laser_beam_names),
                      .help = "Whether it stops at the nearest asteroid or hits them all."}}},
    [LASER_THROTTLE] = {"throttle",
                        "Sets the engine, until it is set again.",
                        {{.name = "v", AS_NUMBER(-1, 1, NULL), .help = "Negative is astern."}}},
    [LASER_STEER] = {"steer",
                     "Turns the ship and its gun together, until it is set again.",
                     {{.name = "v", AS_NUMBER(-1, 1, NULL), .help = "Positive turns left."}}},
};

static bool has_targets(const LaserContent *content) {
    // A level may be saved after its last rock.
    bool found = content->has_progress || content->enemies.count > 0 || content->goal.endless;
    for (int i = 0; i < content->asteroids.count; i++) {
        const Asteroid *asteroid = list_at(&content->asteroids, i, sizeof *asteroid);
        found = found || asteroid->type == TYPE_ROCK;
    }
    for (int i = 0; i < content->goal.waves.count; i++) {
        const Wave *wave = list_at(&content->goal.waves, i, sizeof *wave);
        found = found || wave->rocks + wave_enemies(wave) > 0;
    }
    return found;
}

static bool check_stars(const LaserGoal *goal, Fault *fault) {
    bool is_easier =
        goal->has_shots ? goal->three_stars > goal->two_stars : goal->three_stars < goal->two_stars;
    if (goal->has_two_stars && goal->has_three_stars && is_easier) {
        return fault_set(fault, "goal", -1, "three_stars (%d) is easier than two_stars (%d)",
                         goal->three_stars, goal->two_stars);
    }
    if (goal->has_shots && ((goal->has_two_stars && goal->two_stars == 0) ||
                            (goal->has_three_stars && goal->three_stars == 0))) {
        return fault_set(fault, "goal", -1, "a star must allow at least one shot");
    }
    unsigned unused = goal->has_shots ? 1U << COUNTER_POINTS : 0;
    return goal_check_marks(&goal->marks, LASER_COUNTERS & ~unused, fault);
}

bool laser_check(const Document *document, Fault *fault) {
    const LaserContent *content = document->content;
    const LaserGoal *goal = &content->goal;
    if (content->asteroids.count + content->enemies.count > LIMIT_BALLS) {
        return fault_set(fault, "enemies", -1, "with the asteroids they pass the limit of %d",
                         LIMIT_BALLS);
    }
    if (!content->has_goal) {
        return true;
    }
    if (!has_targets(content)) {
        return fault_set(fault, "goal", -1, "there is no rock to destroy, listed or in a wave");
    }
    if (goal->endless && goal->has_shots) {
        return fault_set(fault, "goal", -1, "an endless run cannot count its \"shots\"");
    }
    if ((goal->waves.count > 0 || goal->endless) && !content->has_wrap) {
        return fault_set(fault, "goal", -1,
                         "waves need a \"wrap\" stage, whose edges they enter by");
    }
    if (!goal->endless && content->progress.wave > goal->waves.count) {
        return fault_set(fault, "progress", -1, "it is at wave %d, and the goal has %d",
                         content->progress.wave, goal->waves.count);
    }
    return check_stars(goal, fault);
}
