#include "app/pages/showing.h"

#include "formats/script.h"
#include "system/system.h"

#include <string.h>

#define MOST_WORK 0.006 // seconds a frame, beyond its first tick
#define LONGEST_FRAME 0.1

void showing_open(Showing *showing, const Library *library, const char *name,
                  const Overrides *overrides) {
    Overrides changes = overrides ? *overrides : (Overrides){0};
    Error error;
    *showing = (Showing){0};
    showing->has_failed = !opened_load(&showing->opened, library, name, &changes, &error);
}

void showing_free(Showing *showing) {
    sim_destroy(showing->sim);
    opened_free(&showing->opened);
    list_free(&showing->script);
    *showing = (Showing){0};
}

void showing_add_solution(Showing *showing) {
    if (showing->has_failed) {
        return;
    }
    const Text *scene = &showing->opened.path;
    Text path = {0};
    Source source;
    Error error;
    text_format(&path, "%.*s.input", (int)(scene->length - strlen(".json")), text_string(scene));
    if (source_read(&source, text_string(&path), &error)) {
        script_read(&source, showing->opened.replay.document->kind, &showing->script, &error);
    }
    source_free(&source);
    text_free(&path);
}

static void step(Showing *showing) {
    for (; showing->next_line < showing->script.count; showing->next_line++) {
        const ScriptLine *line = list_at(&showing->script, showing->next_line, sizeof *line);
        Error error;
        if (line->action.tick > showing->sim->core->tick) {
            break;
        }
        sim_act(showing->sim, &line->action, &error);
    }
    sim_step(showing->sim);
}

bool showing_is_ready(const Showing *showing, int64_t tick) {
    return showing->has_failed || (showing->sim && showing->sim->core->tick >= tick);
}

void showing_advance(Showing *showing) {
    Error error;
    if (showing->sim) {
        step(showing);
    } else if (!showing->has_failed) {
        showing->sim = sim_create(showing->opened.replay.document, &error);
        showing->has_failed = !showing->sim;
    }
}

void showing_play(Showing *showing, double seconds) {
    double deadline = system_seconds() + MOST_WORK;
    showing->owed_ticks += scalar_min(seconds, LONGEST_FRAME) * TICKS_PER_SECOND;
    for (bool has_time = true; showing->sim && has_time && showing->owed_ticks >= 1;
         has_time = system_seconds() < deadline) {
        step(showing);
        showing->owed_ticks--;
    }
    showing->owed_ticks = scalar_min(showing->owed_ticks, 1);
}
