#include "scenes/laser/goal.h"

#include "parts/light.h"

#define AS_TALLY AS_INT(0, MOST_COUNTED)
#define AS_TICKS AS_TALLY, .unit = "ticks"
#define ENEMIES_KEY(key, type) .name = (key), .offset = offsetof(Wave, enemies[type]), AS_INT(0, 30)

static const Field wave_rows[] = {
    {KEY(Wave, rocks), AS_INT(0, 100), .initial = {3}, .essential = true,
     .help = "How many rocks drift in from the edges."},
    {KEY(Wave, radius), AS_RADIUS, .initial = {2}, .help = "The radius of each rock."},
    {KEY(Wave, speed), AS_NUMBER(0.1, 1000, "m/s"), .initial = {2}, .essential = true,
     .help = "About how fast they come."},
    {KEY(Wave, mines), AS_INT(0, 100), .help = "How many mines come with them."},
    {KEY(Wave, pods), AS_INT(0, 100), .help = "How many pods come with them."},
    {ENEMIES_KEY("hunters", ENEMY_HUNTER), .help = "How many hunters arrive."},
    {ENEMIES_KEY("gunners", ENEMY_GUNNER), .help = "How many gunners arrive."},
    {ENEMIES_KEY("snipers", ENEMY_SNIPER), .help = "How many snipers arrive."},
    {ENEMIES_KEY("wardens", ENEMY_WARDEN), .help = "How many wardens arrive."},
    {ENEMIES_KEY("bosses", ENEMY_BOSS), .help = "How many bosses arrive."},
    {KEY(Wave, seconds), AS_NUMBER(0, 3600, "s"), .initial = {40},
     .help = "The next wave waits this long at most. Time left over earns a bonus."},
};
static const FieldTable wave_table = {"wave", TABLE_OF(Wave, wave_rows)};

static const Field goal_rows[] = {
    {KEY(LaserGoal, lives), AS_INT(1, 99), .initial = {3},
     .help = "A crash costs one, and so does a pod that is destroyed."},
    {OPTIONAL_KEY(LaserGoal, shots), AS_INT(1, 1000), .initial = {3},
     .help = "Makes a puzzle: there are only this many shots, and stars go by how few are used."},
    {OPTIONAL_KEY(LaserGoal, two_stars), AS_TALLY,
     .help = "The least score for two stars; in a puzzle, the most shots. By default, any win."},
    {OPTIONAL_KEY(LaserGoal, three_stars), AS_TALLY,
     .help = "The same for three stars. By default, they take two stars and no life lost."},
    {OPTIONAL_KEY(LaserGoal, sight), AS_INT(0, LIGHT_MAX_LEGS), .initial = {1},
     .help = "How many reflections the aiming line shows; by default, all."},
    {KEY(LaserGoal, heat), AS_NUMBER(0, 1, NULL), .help = "What a shot adds. The gun jams at 1."},
    {KEY(LaserGoal, cooling), AS_NUMBER(0, 60, "1/s"), .initial = {0.4},
     .help = "The heat that the gun sheds in a second."},
    {OPTIONAL_KEY(LaserGoal, split), AS_LENGTH(0.01, LIMIT_RADIUS_MAX), .initial = {1},
     .help = "The beam breaks a rock with a radius above this in two."},
    {KEY(LaserGoal, toughness), AS_NUMBER(0, 1e6, "1/m"), .initial = {35},
     .help = "The health of a wave's rocks and of pieces, for each metre of radius."},
    {OPTIONAL_KEY(LaserGoal, drop_every), AS_INT(1, 1000), .initial = {10},
     .help = "A crystal drops each time that this many rocks have been turned to dust."},
    {KEY(LaserGoal, power_every), AS_INT(0, 1000),
     .help = "A power-up drops each time that this many enemies are destroyed; 0 is never."},
    {KEY(LaserGoal, endless), .type = FIELD_BOOL,
     .help = "After the listed waves come ever harder ones, which follow from the seed. The run "
             "ends with the last life, and its score earns the stars."},
    GOAL_MARKS_ROW(LaserGoal),
    {KEY(LaserGoal, waves), AS_LIST(wave_table, MOST_WAVES),
     .help = "In order. The first joins the listed asteroids at the start."},
    GOAL_WON_ROW(LaserGoal),
};
const FieldTable laser_goal_table = {"goal", TABLE_OF(LaserGoal, goal_rows)};

static const Field progress_rows[] = {
    {KEY(Progress, score), AS_TALLY, .help = "The points so far."},
    {KEY(Progress, shots), AS_TALLY, .help = "The shots that have been used."},
    {KEY(Progress, lives_lost), AS_TALLY, .help = "The lives that have been lost."},
    {KEY(Progress, wave), AS_TALLY, .help = "How many waves have arrived."},
    {KEY(Progress, clock), AS_TICKS, .help = "What is left of this wave's time."},
    {KEY(Progress, lull), AS_TICKS, .help = "How long the stage has been clear."},
    {KEY(Progress, grace), AS_INT(0, GRACE_TICKS), .unit = "ticks",
     .help = "How much longer the ship cannot be hurt."},
    {KEY(Progress, heat), AS_NUMBER(0, 1, NULL), .help = "How hot the gun is."},
    {KEY(Progress, jam), AS_INT(0, JAM_TICKS), .unit = "ticks",
     .help = "How much longer the gun is jammed."},
    {KEY(Progress, charges), AS_TALLY, .help = "Piercing shots in hand."},
    {KEY(Progress, streak), AS_INT(0, (MOST_MULTIPLIER - 1) * HITS_PER_MULTIPLIER),
     .help = "Hits toward the score multiplier."},
    {KEY(Progress, combo), AS_TALLY, .help = "Rocks that the last shot has broken."},
    {KEY(Progress, dust), AS_TALLY, .help = "Rocks turned to dust since a crystal last dropped."},
};
const FieldTable laser_progress_table = {"progress", TABLE_OF(Progress, progress_rows)};

Marks laser_marks(const LaserGoal *goal) {
    Counter counter = goal->has_shots ? COUNTER_SHOTS : COUNTER_POINTS;
    Marks own = {0};
    if (goal->has_three_stars) {
        marks_add(&own, 3, counter, goal->three_stars);
    } else if (!goal->endless) {
        marks_add(&own, 3, COUNTER_LIVES_LOST, 0);
    }
    if (goal->endless) {
        marks_add(&own, 1, COUNTER_POINTS, 1);
    }
    if (goal->has_two_stars) {
        marks_add(&own, 2, counter, goal->two_stars);
    }
    if (goal->has_two_stars && !goal->has_three_stars) {
        marks_add(&own, 3, counter, goal->two_stars);
    }
    return goal_marks(&goal->marks, &own);
}
