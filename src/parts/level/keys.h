// The `goal` of a level in an arena, as its file gives it. A kind's own goal record may begin with
// a LevelGoal, and its table with the rows below.
#pragma once

#include "parts/arena.h"
#include "parts/gems.h"
#include "parts/goal.h"

enum {
    MOST_LINES = 32,
    TRY_TICKS = 60 * TICKS_PER_SECOND,  // a try that lasts this long has failed
    LONGEST_TRY_TICKS = 10 * TRY_TICKS, // where a level sets its own time
    HOME_TICKS = 30,                    // a ball that only skims through a cup does not count
    STUCK_TICKS = 45
};

// The counters that every arena keeps.
#define LEVEL_COUNTERS                                                                             \
    (1U << COUNTER_POINTS | 1U << COUNTER_GEMS | 1U << COUNTER_CAUGHT | 1U << COUNTER_SECONDS |    \
     1U << COUNTER_INK | 1U << COUNTER_TRIES)

typedef struct Line {
    Vec2 from, to;
} Line;

typedef struct LevelGoal {
    double ink, par;
    int32_t balls;
    List marks, gems;
    List no_ink; // of Box
    List lines;
    int32_t tries, rolled, held, stuck, stars;
    double score;
    bool won;
    bool has_par, has_balls, has_rolled;
} LevelGoal;

extern const FieldTable no_ink_table, line_table;

// clang-format off
#define LEVEL_GOAL_ROWS                                                                            \
    {KEY(LevelGoal, ink), AS_LENGTH(0, LIMIT_COORDINATE), .initial = {3}, .essential = true,       \
     .label = "Drawing length", .help = "The total length that the player may draw."},             \
    {OPTIONAL_KEY(LevelGoal, par), AS_LENGTH(0, LIMIT_COORDINATE), .initial = {2},                 \
     .label = "Length for a star",                                                                 \
     .help = "Using no more ink than this earns a star. With no par, that star goes with the "     \
             "gems'."},                                                                            \
    {OPTIONAL_KEY(LevelGoal, balls), AS_INT(1, LIMIT_BALLS), .initial = {1},                       \
     .help = "How many balls must be in cups; by default every free ball."},                       \
    GOAL_MARKS_ROW(LevelGoal),                                                                     \
    {KEY(LevelGoal, gems), AS_LIST(gem_table, LIMIT_MACHINES),                                     \
     .help = "Taking them all in the winning try earns a star."},                                  \
    {KEY(LevelGoal, no_ink), AS_LIST(no_ink_table, LIMIT_MACHINES),                                \
     .label = "Keep-out zones", .help = "Boxes in which the player cannot draw or put parts."},    \
    {KEY(LevelGoal, lines), AS_LIST(line_table, MOST_LINES), .of_run = true,                       \
     .help = "What the player has drawn."},                                                        \
    {KEY(LevelGoal, tries), AS_INT(0, INT32_MAX), .of_run = true,                                  \
     .help = "How often the balls have been let go."},                                             \
    {OPTIONAL_KEY(LevelGoal, rolled), AS_INT(0, LONGEST_TRY_TICKS), .of_run = true,                \
     .help = "The ticks since the balls were let go; absent while they wait."},                    \
    {KEY(LevelGoal, held), AS_INT(0, HOME_TICKS - 1), .of_run = true,                              \
     .help = "The ticks for which the goal has been met."},                                        \
    {KEY(LevelGoal, stuck), AS_INT(0, STUCK_TICKS - 1), .of_run = true,                            \
     .help = "The ticks for which the try has looked hopeless."},                                  \
    GOAL_WON_ROW(LevelGoal),                                                                       \
    {KEY(LevelGoal, stars), AS_INT(0, MOST_STARS), .of_run = true,                                 \
     .help = "The stars of that win."},                                                            \
    {KEY(LevelGoal, score), AS_NUMBER(0, 1e9, NULL), .of_run = true,                               \
     .help = "The points of that win."}
// clang-format on

static inline double line_length(Line line) {
    return vec2_distance(line.from, line.to);
}

// The room that a goal needs in its arena. `goal` may be NULL.
ArenaExtras level_extras(const LevelGoal *goal, Box reach);

// The marks in force, where the scene starts with this many free balls and has so many conditions.
Marks level_marks(const LevelGoal *goal, int free_balls, int conditions);

bool level_is_within_par(const LevelGoal *goal, double ink);
double level_points(const LevelGoal *goal, const Counters *counters);
