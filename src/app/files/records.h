// The player's stars and best scores, kept in progress.json. Records owns its list.
#pragma once

#include "app/files/user_file.h"
#include "sim/sim.h"

typedef struct Best {
    char *level;   // a shipped level's name, or for any other a hash of its text
    int32_t stars; // of a clean run, like the score
    double score;
    char *score_text;
    int32_t helped_stars; // won with rewind or slow motion, where that is more
} Best;

typedef struct Progress {
    int32_t version;
    char *last;  // the shipped level that was last won
    List levels; // of Best
} Progress;

typedef struct Records {
    Progress progress;
    UserFile file;
} Records;

// Always gives usable records. False, with a message, when the file had to be passed over.
bool records_load(Records *records, Error *error);
void records_free(Records *records);

// NULL when the level has never been won.
const Best *records_find(const Records *records, const char *level);

// The best of a shipped endless run with one seed, or NULL.
const Best *records_find_seeded(const Records *records, const char *level, double seed);

// `best` may be NULL.
static inline int best_stars(const Best *best) {
    return best ? int_max(best->stars, best->helped_stars) : 0;
}

// A win, or the end of an endless run.
typedef struct Finish {
    const char *level;
    const Verdict *verdict;
    bool is_clean, is_shipped;
    double seed;
} Finish;

// Keeps whatever is better about it, and saves. `*is_best` tells whether the score was.
bool records_add(Records *records, const Finish *finish, bool *is_best, Error *error);
