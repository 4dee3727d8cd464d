// A level's goal as its file gives it, and what a win is worth.
#pragma once

#include "parts/arena.h"

enum {
    MOST_LINES = 32,
    TRY_TICKS = 60 * TICKS_PER_SECOND // a try that lasts this long has failed
};

typedef struct Line {
    Vec2 from, to;
} Line;

typedef struct GemRecord {
    Vec2 pos;
    double radius;
    bool taken;
} GemRecord;

typedef struct SlopesGoal {
    double ink, par;
    int32_t balls;
    List gems;
    List no_ink; // of Box
    List lines;
    int32_t tries, rolled;
    bool has_par, has_balls, has_rolled;
} SlopesGoal;

typedef struct SlopesContent {
    ArenaContent arena;
    SlopesGoal goal;
    bool has_goal;
} SlopesContent;

extern const FieldTable slopes_goal_table;

static inline double line_length(Line line) {
    return vec2_distance(line.from, line.to);
}

static inline const GemRecord *goal_gem(const SlopesGoal *goal, int index) {
    return list_at(&goal->gems, index, sizeof(GemRecord));
}

// The arena's rules too.
bool goal_check(const Document *document, Fault *fault);

ArenaExtras goal_extras(const SlopesGoal *goal);

// Judged to the centimetre, as it is shown.
bool goal_is_within_par(const SlopesGoal *goal, double ink_used);

Verdict goal_verdict(const SlopesGoal *goal, int gems, double ink_used, double seconds);
