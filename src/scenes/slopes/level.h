// A level's rules. The world stands still while the player tilts and draws, and runs from `go`
// until the balls are home or the try fails. Every try starts from the same moment, so a plan does
// not depend on when it is let go. The memory belongs to the Store.
#pragma once

#include "parts/hand.h"
#include "scenes/slopes/lines.h"

enum LevelVerb {
    LEVEL_GO = HAND_VERB_COUNT,
    LEVEL_RETRY,
    LEVEL_DRAW,
    LEVEL_ERASE
};

enum {
    WAITING = -1,
    MOST_FOOTPRINTS = 900
};

NO_PADDING_BEGIN
typedef struct Try {
    int32_t number;
    int32_t ticks;       // since `go`, or WAITING
    int32_t home_ticks;  // for how long enough balls have been in cups
    int32_t stuck_ticks; // and for how long the try has looked hopeless
} Try;
NO_PADDING_END

// Where a ball passed, in this try or the last.
typedef struct Footprint {
    Vec2 pos;
    int ball;
} Footprint;

typedef struct Level {
    Arena arena;
    const SlopesGoal *goal;
    Lines lines;
    int free_balls, wanted;   // wanted in the cups
    int balls;                // in the world at the start, with pegs and bumpers
    Box swept;                // by spinners, which may yet move a ball that lies there
    double *spins;            // of each of those, as it waits
    Try *try;                 // state, like the two below
    Line *homes;              // where each slope was at `go`
    bool *taken;              // for each gem
    int32_t *footprint_count; // picture
    Footprint *footprints;
} Level;

// The arena must be there already.
void level_start(Level *level, Store *store, const SlopesGoal *goal);
bool level_act(const Level *level, const Action *action, Error *error);
void level_step(const Level *level);
void level_report(const Level *level, JsonWriter *json);
bool level_capture(const Level *level, SlopesGoal *goal);

static inline bool level_is_waiting(const Level *level) {
    return level->try->ticks == WAITING;
}

bool level_can_retry(const Level *level);
int level_gems_taken(const Level *level);

void level_draw(const Level *level, const View *view, const Canvas *canvas);
void level_draw_line(Line line, Color color, const Canvas *canvas);
void level_hud(const Level *level, Hud *hud);
Hum level_hum(const Level *level);
