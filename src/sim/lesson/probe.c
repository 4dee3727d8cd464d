#include "sim/lesson/probe.h"

#include "base/path.h"
#include "sim/lesson/target.h"

#include <string.h>

typedef struct Search {
    const Probe *probes;
    int count;
    double *values;
    int items[PROBE_MOST_STEPS + 2]; // seen so far at each depth
    struct {
        int depth;     // how many of its steps have been matched
        JsonSort sort; // of the value that they led to
        bool is_over;
    } trails[MOST_PROBES];
} Search;

bool probe_aim(Probe *probe, const Document *document, const char *path, Error *error) {
    memset(probe, 0, sizeof *probe);
    for (PathStep step = {0}; path_next(path, &step); probe->length++) {
        if (probe->length == 1 && step.index < 0) {
            step.index = target_index_of(document, probe->steps[0].key, step.word);
        }
        if (probe->length == PROBE_MOST_STEPS || step.word[0] == '\0' ||
            (step.index < 0 && strlen(step.word) >= sizeof probe->steps[0].key)) {
            return error_set(error, "%s is no path in the report", path);
        }
        probe->steps[probe->length].index = step.index;
        memcpy(probe->steps[probe->length].key, step.word, step.index < 0 ? strlen(step.word) : 0);
    }
    return true;
}

static void hear(void *context, int depth, const char *key, JsonSort sort, double number) {
    Search *search = context;
    if (depth > PROBE_MOST_STEPS) {
        return;
    }
    int item = search->items[depth]++;
    search->items[depth + 1] = 0;
    for (int i = 0; i < search->count; i++) {
        const Probe *probe = &search->probes[i];
        search->trails[i].is_over |= depth <= search->trails[i].depth;
        if (search->trails[i].is_over || depth != search->trails[i].depth + 1 ||
            depth > probe->length) {
            continue;
        }
        if (key ? strcmp(key, probe->steps[depth - 1].key) == 0
                : item == probe->steps[depth - 1].index) {
            search->trails[i].depth = depth;
            search->trails[i].sort = sort;
            search->values[i] = depth == probe->length && sort == JSON_SORT_NUMBER ? number : NAN;
        }
    }
}

static bool refuse(const Probe *probe, int depth, JsonSort sort, Error *error) {
    Text path = {0};
    for (int i = 0; i <= depth && i < probe->length; i++) {
        text_format(&path, "%s%s", i > 0 ? "." : "", probe->steps[i].key);
        if (probe->steps[i].index >= 0) {
            text_format(&path, "%d", probe->steps[i].index);
        }
    }
    error_write(error,
                depth < probe->length    ? "the report has no %s"
                : sort == JSON_SORT_LIST ? "%s is a list; add .0 for its x, or .1 for its y"
                                         : "%s is not a number",
                text_string(&path));
    text_free(&path);
    return false;
}

bool probes_read(const Probe *probes, int count, const Sim *sim, double *values, Error *error) {
    Search search = {probes, count, values};
    for (int i = 0; i < count; i++) {
        values[i] = NAN;
    }
    if (count > 0) {
        sim->kind->report(sim, &(JsonWriter){.listener = {hear, &search}, .depth = 1});
    }
    for (int i = 0; i < count && error; i++) {
        int depth = search.trails[i].depth;
        JsonSort sort = search.trails[i].sort;
        bool may_come = depth < probes[i].length
                            ? sort == JSON_SORT_LIST && probes[i].steps[depth].index >= 0
                            : sort == JSON_SORT_NUMBER;
        if (!may_come && sort != JSON_SORT_NULL) {
            return refuse(&probes[i], depth, sort, error);
        }
    }
    return true;
}
