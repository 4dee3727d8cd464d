#include "app/records.h"

#include "app/user_folder.h"
#include "formats/stored.h"
#include "sim/record.h"

#include <stdlib.h>
#include <string.h>

#define FILE_NAME "progress.json"

static const Field best_rows[] = {
    {KEY(Best, level), .type = FIELD_TEXT},
    {KEY(Best, stars), AS_INT(0, 3), .essential = true},
    {KEY(Best, score), AS_NUMBER(-INFINITY, INFINITY, NULL), .essential = true},
    {KEY(Best, score_text), .type = FIELD_TEXT},
};
static const FieldTable best_table = {"level", TABLE_OF(Best, best_rows)};

static const Field rows[] = {
    {KEY(Records, version), AS_INT(1, 1), .initial = {1}, .essential = true},
    {KEY(Records, levels), AS_LIST(best_table, LIMIT_POINTS), .essential = true},
};
static const FieldTable table = {"progress", TABLE_OF(Records, rows)};

static StoredState load(Records *records, Text *path, Error *error) {
    record_init(&table, records);
    return user_path("", FILE_NAME, path, error) ? stored_load(path->bytes, &table, records, error)
                                                 : STORED_LOCKED;
}

bool records_load(Records *records, Error *error) {
    Text path = {0};
    StoredState state = load(records, &path, error);
    text_free(&path);
    return state == STORED_READ;
}

void records_free(Records *records) {
    record_free(&table, records);
}

const Best *records_find(const Records *records, const char *level) {
    for (int i = 0; i < records->levels.count; i++) {
        const Best *best = list_at(&records->levels, i, sizeof *best);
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
        best = list_push(&records->levels, sizeof *best);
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
    // Read again first, since another window may have won something meanwhile.
    Records fresh;
    Text path = {0};
    StoredState state = load(&fresh, &path, error);
    if (state == STORED_READ && fresh.levels.count >= records->levels.count) {
        records_free(records);
        *records = fresh;
    } else {
        records_free(&fresh);
    }
    *is_best = improve(records, level, verdict);
    bool saved = state != STORED_LOCKED && stored_save(path.bytes, &table, records, error);
    text_free(&path);
    return saved && state == STORED_READ;
}
