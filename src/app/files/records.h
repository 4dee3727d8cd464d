// The player's stars and best scores, kept in progress.json. Records owns its list.
#pragma once

#include "app/files/user_file.h"
#include "sim/sim.h"

typedef struct Best {
    char *level; // a shipped level's name, or for any other a hash of its text
    int32_t stars;
    double score;
    char *score_text;
} Best;

typedef struct Progress {
    int32_t version;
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

// Keeps whatever is better about a win, and saves. `*is_best` tells whether the score was.
bool records_add(Records *records, const char *level, const Verdict *verdict, bool *is_best,
                 Error *error);
