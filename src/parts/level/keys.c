#include "parts/level/keys.h"

#define GEM_POINTS 1000.0
#define INK_POINTS 1000.0 // for using none
#define MOST_WIRED_POINTS 9e8
#define SECOND_POINTS 25.0
#define SLOW_SECONDS 20.0 // from here on, time earns nothing

static const Field zone_rows[] = {
    {.name = "box",
     AS_EXTENT,
     .initial = {0, 0, 1, 1},
     .essential = true,
     .help = "A line stops at its edge."},
};
const FieldTable no_ink_table = {"no-ink zone", TABLE_OF(Box, zone_rows)};

static const Field line_rows[] = {
    {KEY(Line, from), AS_FIRST_END, .help = "One end."},
    {KEY(Line, to), AS_SECOND_END, .initial = {1, 0}, .help = "The other end."},
};
const FieldTable line_table = {"line", TABLE_OF(Line, line_rows)};

ArenaExtras level_extras(const LevelGoal *goal, Box reach) {
    return goal ? (ArenaExtras){MOST_LINES, box_join(reach, gems_reach(&goal->gems))}
                : (ArenaExtras){0, reach};
}

Marks level_marks(const LevelGoal *goal, int free_balls, int conditions) {
    Marks own = {0};
    marks_add(&own, 2, COUNTER_GEMS, goal->gems.count);
    if (goal->has_par) {
        marks_add(&own, 3, COUNTER_INK, goal->par);
    } else {
        marks_add(&own, 3, COUNTER_GEMS, goal->gems.count);
    }
    Marks marks = goal_marks(&goal->marks, &own);
    if (conditions > 0) {
        marks_add(&marks, 1, COUNTER_CONDITIONS, conditions);
    }
    // A first star with only limits, such as a time, would be won by doing nothing.
    if (goal->has_balls || goal_is_reached(&marks, &(Counters){0})) {
        marks_add(&marks, 1, COUNTER_CAUGHT,
                  goal->has_balls ? goal->balls : int_max(free_balls, 1));
    }
    return marks;
}

bool level_is_within_par(const LevelGoal *goal, double ink) {
    return !goal->has_par ||
           mark_is_met((Mark){3, COUNTER_INK, goal->par}, &(Counters){{[COUNTER_INK] = ink}});
}

double level_points(const LevelGoal *goal, const Counters *counters) {
    const double *of = counters->of;
    double spare = goal->ink > 0 ? scalar_max(1 - of[COUNTER_INK] / goal->ink, 0) : 0;
    return floor(scalar_clamp(of[COUNTER_SCORE], 0, MOST_WIRED_POINTS) +
                 GEM_POINTS * of[COUNTER_GEMS] + INK_POINTS * spare +
                 SECOND_POINTS * scalar_max(SLOW_SECONDS - of[COUNTER_SECONDS], 0) + 0.5);
}
