#include "app/files/records.h"

#include "sim/record.h"

#include <stdlib.h>
#include <string.h>

static const Field best_rows[] = {
    {KEY(Best, level), .type = FIELD_TEXT},
    {KEY(Best, stars), AS_INT(0, 3), .essential = true},
    {KEY(Best, score), AS_NUMBER(-INFINITY, INFINITY, NULL), .essential = true},
    {KEY(Best, score_text), .type = FIELD_TEXT},
};
static const FieldTable best_table = {"level", TABLE_OF(Best, best_rows)};

static const Field rows[] = {
    {KEY(Progress, version), AS_INT(1, 1), .initial = {1}, .essential = true},
    {KEY(Progress, levels), AS_LIST(best_table, LIMIT_POINTS), .essential = true},
};
static const FieldTable table = {"progress", TABLE_OF(Progress, rows)};

bool records_load(Records *records, Error *error) {
    records->file = (UserFile){"progress.json", &table};
    record_init(&table, &records->progress);
    return user_file_refresh(&records->file, &records->progress, error);
}

void records_free(Records *records) {
    record_free(&table, &records->progress);
}

const Best *records_find(const Records *records, const char *level) {
    for (int i = 0; i < records->progress.levels.count; i++) {
        const Best *best = list_at(&records->progress.levels, i, sizeof *best);
        if (best->level && strcmp(best->level, level) == 0) {
            return best;
        }
    }
    return NULL;
}

static bool improve(Records *records, const char *level, const Verdict *verdict) {
    Best *best = (Best *)records_find(records, level);
    bool is_best = !best || (verdict->lower_is_better ? verdict->score < best->score
                                                      : verdict->score > best->score);
    if (!best) {
        best = list_push(&records->progress.levels, sizeof *best);
        if (!best) {
            return false;
        }
        best->level = strdup(level);
    }
    best->stars = int_max(best->stars, verdict->stars);
    if (is_best) {
        free(best->score_text);
        best->score_text = strdup(verdict->score_text);
        best->score = verdict->score;
    }
    return is_best;
}

bool records_add(Records *records, const char *level, const Verdict *verdict, bool *is_best,
                 Error *error) {
    bool read = user_file_refresh(&records->file, &records->progress, error);
    *is_best = improve(records, level, verdict);
    return user_file_save(&records->file, &records->progress, error) && read;
}
