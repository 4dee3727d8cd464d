// A level in an arena. The world stands still while the player tilts and draws, and runs from `go`
// until the goal is met or the try fails. A kind's verbs begin with the rows below. The memory
// belongs to the Store.
#pragma once

#include "parts/hand.h"
#include "parts/level/tries.h"

enum LevelVerb {
    LEVEL_GO = HAND_VERB_COUNT,
    LEVEL_RETRY,
    LEVEL_DRAW,
    LEVEL_ERASE,
    LEVEL_VERB_COUNT
};

// clang-format off
#define LEVEL_VERBS                                                                                \
    HAND_VERBS,                                                                                    \
    [LEVEL_GO] = {"go", "In a level, lets the waiting balls go.", .starts_try = true},             \
    [LEVEL_RETRY] = {"retry", .help = "In a level, puts everything back for another try. Lines "   \
                                      "and tilts stay."},                                          \
    [LEVEL_DRAW] = {"draw",                                                                        \
                    "In a level, while the balls wait, draws a line as far as the ink allows.",    \
                    {{.name = "from", AS_POINT, .help = "Where it starts."},                       \
                     {.name = "to", AS_POINT, .help = "Where it should end."},                     \
                     {.name = "index", AS_INT(0, INT32_MAX), .optional = true,                     \
                      .help = "The line that it replaces."}}},                                     \
    [LEVEL_ERASE] = {"erase", "In a level, while the balls wait, takes a line and its ink back.",  \
                     {{.name = "index", AS_INT(0, INT32_MAX), .help = "Its place in `lines`."}}}
// clang-format on

enum {
    MOST_FOOTPRINTS = 900
};

// Where a ball passed, in this try or the last. The ball itself may be gone.
typedef struct Footprint {
    Vec2 pos;
    BallTag tag;
    int id;
} Footprint;

// How a try stands by a kind's own rules.
typedef struct Outlook {
    bool is_lost;
    const char *failure; // why it can no longer be won, or NULL
    bool may_change;     // though all is still
} Outlook;

// What a kind's machines mean to a level. All zero is for none.
typedef struct LevelMachines {
    bool exist;
    bool move_balls;                                   // so a ball at rest is not stuck
    bool make_balls;                                   // so there are never too few
    void (*count)(const Sim *sim, Counters *counters); // fills in their own counters; may be NULL
    Outlook (*outlook)(const Sim *sim);                // may be NULL
    int conditions;                                    // to be met for a win
    int try_ticks;                                     // 0 gives TRY_TICKS
    PlanBuilder builder;
} LevelMachines;

typedef struct Level {
    const Arena *arena;
    const LevelGoal *goal; // NULL when the scene is no level, and then nothing below is set
    LevelMachines machines;
    Marks marks;
    Tries tries;
    const Gems *gems;
    int free_balls;           // at the start
    Box swept;                // by spinners, which may yet move a ball that lies there
    int32_t *footprint_count; // picture
    Footprint *footprints;
} Level;

// Call once the arena, made with level_extras, and its machines have all their state. The arena
// must not move afterwards. `goal` may be NULL.
void level_start(Level *level, Store *store, const Arena *arena, const LevelGoal *goal,
                 LevelMachines machines);

// With no goal, these act as a sandbox does, or do nothing.
bool level_act(const Level *level, const Action *action, Error *error);
void level_report(const Level *level, JsonWriter *json);
bool level_capture(const Level *level, LevelGoal *goal);
bool level_offer_retry(const Level *level, Action *action);
Hum level_hum(const Level *level);

// While it waits, the kind must step nothing.
static inline bool level_is_waiting(const Level *level) {
    return level->goal && tries_are_waiting(&level->tries);
}

// Ends a tick, after the arena and the machines have stepped.
void level_judge(const Level *level);

// Out of the picture, on a side from which gravity will not bring it back.
bool level_has_fallen(const Arena *arena, Vec2 pos, double reach);

Counters level_counters(const Level *level);

// How the scene is to be drawn: a world that stands still has no tick before to blend from.
View level_view(const Level *level, const View *view);

// The arena too.
void level_draw(const Level *level, const View *view, const Canvas *canvas);
void level_draw_line(Line line, Color color, const Canvas *canvas);
void level_hud(const Level *level, Hud *hud);
