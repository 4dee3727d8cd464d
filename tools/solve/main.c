// solve LEVEL.json [OLD.input] prints a solution that wins three stars: the old one, byte for byte,
// if it still does. scripts/solve runs it.
#include "formats/scene_file.h"
#include "formats/script.h"
#include "scenes/registry.h"
#include "solvers.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define HEADING "# ticks "

static bool is_help(const SceneKind *kind, const Action *action) {
    return action->verb == VERB_SET || strcmp(kind->verbs[action->verb].name, "place") == 0 ||
           strcmp(kind->verbs[action->verb].name, "autopilot") == 0;
}

// Leaves out what a solution may not use. `is_fit` tells whether the text could stand as it is.
static bool read_plan(const Source *source, const SceneKind *kind, Plan *plan, bool *is_fit,
                      Error *error) {
    List lines = {0};
    bool read = script_read(source, kind, &lines, error);
    for (int i = 0; read && i < lines.count; i++) {
        const ScriptLine *line = list_at(&lines, i, sizeof *line);
        if (!is_help(kind, &line->action)) {
            plan_add(plan, line->action);
        }
    }
    const char *text = text_string(&source->text);
    bool has_heading = strncmp(text, HEADING, strlen(HEADING)) == 0;
    int64_t ticks = has_heading ? strtoll(text + strlen(HEADING), NULL, 10) : 0;
    bool has_ticks = ticks > 0 && ticks <= LONGEST_PLAN;
    plan->ticks = has_ticks ? ticks : LONGEST_PLAN;
    *is_fit = has_ticks && plan->actions.count == lines.count;
    list_free(&lines);
    return read;
}

static bool write_plan(const SceneKind *kind, const Plan *plan) {
    Text text = {0};
    text_format(&text, HEADING "%lld\n", (long long)plan->ticks);
    for (int i = 0; i < plan->actions.count && plan_action(plan, i)->tick <= plan->ticks; i++) {
        script_write_action(kind, plan_action(plan, i), &text);
    }
    bool written = !text.failed && fputs(text_string(&text), stdout) >= 0;
    text_free(&text);
    return written;
}

// The old plan with more time, a fresh one, or the old one mended; NULL if none wins.
static const Plan *find_plan(const Document *level, Plan *plan, Plan *fresh) {
    if (plan_play(plan, level, 2 * plan->ticks) == 3) {
        return plan;
    }
    if (gunner_solve(level, fresh) || driver_solve(level, fresh)) {
        return fresh;
    }
    return search_solve(level, plan) ? plan : rider_solve(level, fresh) ? fresh : NULL;
}

static bool solve(const Document *level, const char *name, const Source *old, Error *error) {
    Plan plan = {0}, fresh = {0};
    bool is_fit = false, solved = false;
    if (!document_is_level(level)) {
        error_write(error, "%s: it has no goal, so there is nothing to solve", name);
    } else if (!old || read_plan(old, level->kind, &plan, &is_fit, error)) {
        error_write(error, "%s: no try won three stars", name);
        if (is_fit && plan_play(&plan, level, plan.ticks) == 3) {
            solved = fputs(text_string(&old->text), stdout) >= 0;
        } else {
            const Plan *found = find_plan(level, &plan, &fresh);
            solved = found && write_plan(level->kind, found);
        }
    }
    list_free(&plan.actions);
    list_free(&fresh.actions);
    return solved;
}

int main(int count, char **arguments) {
    if (count != 2 && count != 3) {
        fputs("usage: solve LEVEL.json [OLD.input]\n", stderr);
        return 2;
    }
    Error error;
    Source scene = {0}, old = {0};
    Document *level = source_read(&scene, arguments[1], &error)
                          ? scene_read(&scene, &scene_registry, NULL, &error)
                          : NULL;
    bool solved = level && (count == 2 || source_read(&old, arguments[2], &error)) &&
                  solve(level, arguments[1], count == 3 ? &old : NULL, &error);
    if (!solved) {
        fprintf(stderr, "%s\n", error.message);
    }
    document_destroy(level);
    source_free(&scene);
    source_free(&old);
    return solved && fflush(stdout) == 0 ? 0 : 1;
}
