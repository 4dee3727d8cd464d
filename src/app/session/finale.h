// How the end of a level is shown: slow motion round the deciding hit, a tally, and an instant
// replay. It only reads the run, and paces real time, so the run stays the same and stays clean.
// A zeroed Finale is ready. It borrows the run's document, and must be freed before that goes.
#pragma once

#include "sim/timeline.h"
#include "ui/celebration.h"
#include "ui/result.h"

// The deciding hit.
typedef struct Climax {
    bool is_known, has_place;
    int64_t tick;
    Vec2 place;
} Climax;

typedef struct Finale {
    Timeline spare; // runs ahead of the play to see a win coming, and afterwards plays the replay
    Climax climax;
    double closeness; // follows the slowness smoothly, from 0 to 1

    // What the look ahead was made from.
    bool is_ahead;
    int actions_seen;
    int64_t tick_seen;
    bool was_wrong; // the player spoiled a win that it had slowed for

    Status ending;
    int64_t end_tick;
    double age; // seconds since the end
    Reckoning tally;

    double result_age; // seconds that the result has been up
    int showings;      // of the replay; 0 until it begins
    double showing_age, owed_ticks;
} Finale;

void finale_free(Finale *finale);

// What real time is to be multiplied by for the run's next frame.
double finale_pace(const Finale *finale, const Timeline *run);

// Once a frame, after the run has moved. `seconds` is 0 while its time stands still.
void finale_follow(Finale *finale, const Timeline *run, double seconds);

// Once a frame while the result is up. It simulates about `effort` ticks at most.
void finale_replay(Finale *finale, const Timeline *run, double seconds, int effort);
void finale_stop_replay(Finale *finale);

// The replay, once it has a picture to show; or NULL.
const Timeline *finale_replay_shown(const Finale *finale);

// For the picture of `shown`, which is the run or the replay.
Spotlight finale_spotlight(const Finale *finale, const Timeline *shown, double blend);

// The last tick that is worth a picture: what follows the end of a level is only aftermath.
int64_t finale_last_tick(const Finale *finale, const Timeline *run);
