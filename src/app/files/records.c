#include "app/files/records.h"

#include "sim/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const Field best_rows[] = {
    {KEY(Best, level), .type = FIELD_TEXT},
    {KEY(Best, stars), AS_INT(0, 3), .essential = true},
    {KEY(Best, score), AS_NUMBER(-INFINITY, INFINITY, NULL), .essential = true},
    {KEY(Best, score_text), .type = FIELD_TEXT},
    {KEY(Best, helped_stars), AS_INT(0, 3)},
};
static const FieldTable best_table = {"level", TABLE_OF(Best, best_rows)};

static const Field rows[] = {
    {KEY(Progress, version), AS_INT(1, 1), .initial = {1}, .essential = true},
    {KEY(Progress, last), .type = FIELD_TEXT},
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

typedef struct SeededName {
    char text[160];
} SeededName;

static SeededName seeded_name(const char *level, double seed) {
    SeededName name;
    snprintf(name.text, sizeof name.text, "%s#%.0f", level, seed);
    return name;
}

const Best *records_find_seeded(const Records *records, const char *level, double seed) {
    return records_find(records, seeded_name(level, seed).text);
}

static bool improve(Records *records, const char *level, const Finish *finish) {
    const Verdict *verdict = finish->verdict;
    Best *best = (Best *)records_find(records, level);
    if (!best) {
        best = list_push(&records->progress.levels, sizeof *best);
        if (!best) {
            return false;
        }
        *best = (Best){strdup(level)};
    }
    bool has_score = best->stars > 0 || best->score_text;
    bool is_better =
        verdict->lower_is_better ? verdict->score < best->score : verdict->score > best->score;
    bool is_best = finish->is_clean && (!has_score || is_better);
    int stars = int_max(best_stars(best), verdict->stars);
    best->stars = finish->is_clean ? int_max(best->stars, verdict->stars) : best->stars;
    best->helped_stars = stars > best->stars ? stars : 0;
    if (is_best) {
        free(best->score_text);
        best->score_text = strdup(verdict->score_text);
        best->score = verdict->score;
    }
    return is_best;
}

bool records_add(Records *records, const Finish *finish, bool *is_best, Error *error) {
    bool read = user_file_refresh(&records->file, &records->progress, error);
    *is_best = improve(records, finish->level, finish);
    if (finish->is_shipped && finish->verdict->keeps_score) {
        improve(records, seeded_name(finish->level, finish->seed).text, finish);
    } else if (finish->is_shipped) {
        free(records->progress.last);
        records->progress.last = strdup(finish->level);
    }
    return user_file_save(&records->file, &records->progress, error) && read;
}
