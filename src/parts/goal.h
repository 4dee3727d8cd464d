// What every kind's goal is made of. A kind counts what the player does, and a mark sets a limit on
// one counter for one star. A star is earned when all its marks are met. The marks of the first
// star are the conditions of winning at all.
#pragma once

#include "sim/kind.h"

// Counters only rise during a try.
typedef enum Counter {
    // A mark asks for at least so many of these,
    COUNTER_POINTS,
    COUNTER_PICKUPS, // an orbit's stars
    COUNTER_GEMS,
    COUNTER_CAUGHT,
    COUNTER_DRAINED,
    COUNTER_SCORE,      // what a playground's wires give
    COUNTER_CONDITIONS, // those of its goal that are met
    // and allows at most so many of these.
    COUNTER_SECONDS,
    COUNTER_SHOTS,
    COUNTER_LIVES_LOST,
    COUNTER_PLACE,
    COUNTER_INK,
    COUNTER_PARTS,
    COUNTER_TRIES,
    COUNTER_COUNT
} Counter;

typedef struct Counters {
    double of[COUNTER_COUNT];
} Counters;

typedef struct Mark {
    int32_t star; // 1 to MOST_STARS
    int32_t counter;
    double limit;
} Mark;

enum {
    MOST_STARS = 3,
    MOST_MARKS = 12 // in a file; a kind's own keys may stand for as many again
};

typedef struct Marks {
    Mark of[2 * MOST_MARKS];
    int count;
} Marks;

extern const FieldTable mark_table;

// The row of a goal record with a member `List marks`.
#define GOAL_MARKS_ROW(Record)                                                                     \
    {                                                                                              \
        KEY(Record, marks), AS_LIST(mark_table, MOST_MARKS),                                       \
            .help = "What each star takes. They replace the other keys' rules for the stars "      \
                    "that they name."                                                              \
    }

// The row of a goal record with a member `bool won`.
#define GOAL_WON_ROW(Record)                                                                       \
    {                                                                                              \
        KEY(Record, won),                                                                          \
            .type = FIELD_BOOL, .of_run = true,                                                    \
            .help =                                                                                \
                "It was saved after a win, so it is judged as it opens and earns nothing more."    \
    }

void marks_add(Marks *marks, int star, Counter counter, double limit);

// The marks in force: those `written` in the file, and for each star that they leave out, those
// that the kind's `own` keys stand for.
Marks goal_marks(const List *written, const Marks *own);

// Refuses a mark on a counter that the kind does not keep. `kept` has bit `1 << counter` for each.
bool goal_check_marks(const List *written, unsigned kept, Fault *fault);

bool mark_is_met(Mark mark, const Counters *counters);

// 0 unless the first star is earned.
int goal_stars(const Marks *marks, const Counters *counters);

// Whether the counters have reached all that the first star asks for, whatever its limits.
bool goal_is_reached(const Marks *marks, const Counters *counters);

// How many the first star asks for, or 0.
double goal_target(const Marks *marks, Counter counter);

// A mark of the first star whose limit has been passed, so that the try cannot be won; or NULL.
const Mark *goal_broken_mark(const Marks *marks, const Counters *counters);

// A win with at least one star, scored by one counter. The summary is `deed`, a sentence, and then
// what the next star takes. A kind may overwrite the score and its text.
Verdict goal_win(const Marks *marks, const Counters *counters, Counter scored_by, const char *deed);

// The end of an endless run: a win if it has earned a star, and otherwise a loss that keeps its
// score.
Verdict goal_end_run(const Marks *marks, const Counters *counters, Counter scored_by,
                     const char *deed);

typedef struct GoalText {
    char text[96];
} GoalText;

GoalText counter_text(Counter counter, double value); // "3 shots"
GoalText mark_text(Mark mark);                        // "at most 3 shots"

// "A win takes at most 3 shots.", for a try that has failed the first star.
GoalText goal_shortfall(const Marks *marks);

// All that a star takes, joined by "and"; empty when it has no marks. With `counters`, only what
// they lack.
GoalText goal_demand(const Marks *marks, int star, const Counters *counters);
