#include "sim/sim.h"

#include "base/hash.h"
#include "sim/kind.h"
#include "sim/lesson/lesson.h"
#include "sim/lesson/trial.h"
#include "sim/record.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static uint64_t hash_settings(uint64_t hash, const void *context) {
    const Sim *sim = context;
    const FieldTable *table = sim->kind->settings;
    size_t size = table->size;
    bool is_extended = false;
    for (const Field *row = table->rows; row < table->rows + table->count; row++) {
        if (row->appended) {
            double numbers[4];
            field_get(row, sim->settings, numbers);
            is_extended = is_extended || numbers[0] != 0;
            size = row->offset < size ? row->offset : size;
        }
    }
    return hash_bytes(hash, sim->settings, is_extended ? table->size : size);
}

static void build(Store *store, void *context) {
    Sim *sim = context;
    sim->core = store_state(store, sizeof *sim->core);
    sim->core->random = random_seeded((uint64_t)(int64_t)sim->document->head.seed);
    sim->core->assisted = sim->document->head.assisted;
    sim->cues = store_picture(store, sizeof *sim->cues);
    sim->verdict = store_picture(store, sizeof *sim->verdict);

    // Row by row, so that padding in the document cannot reach the hash.
    const FieldTable *settings = sim->kind->settings;
    sim->settings = store_picture(store, settings->size);
    store_hash_with(store, hash_settings, sim);
    for (int i = 0; i < settings->count; i++) {
        if (field_is_given(&settings->rows[i], sim->document->settings)) {
            double numbers[4];
            field_get(&settings->rows[i], sim->document->settings, numbers);
            field_set(&settings->rows[i], sim->settings, numbers);
        }
    }
    sim->scene = sim->kind->start(sim, store);
    sim->trial = trial_start(sim, store);
}

Sim *sim_create(const Document *document, Error *error) {
    Sim *sim = calloc(1, sizeof *sim);
    if (sim) {
        *sim = (Sim){.kind = document->kind,
                     .document = document,
                     .corrections = corrections_of(document->physics)};
        sim->store = store_create(build, sim);
    }
    if (!sim || !sim->store) {
        free(sim);
        error_write(error, "there is not enough memory for this scene");
        return NULL;
    }
    return sim;
}

void sim_destroy(Sim *sim) {
    if (sim) {
        store_destroy(sim->store);
        free(sim);
    }
}

bool sim_act(Sim *sim, const Action *action, Error *error) {
    // A recording does not keep the sign of zero, so live play must not apply it either.
    Action recorded = *action;
    for (int i = 0; i < recorded.count; i++) {
        recorded.numbers[i] += 0.0;
    }
    if (!action_check(sim->kind, &recorded, error)) {
        return false;
    }
    if (recorded.verb != VERB_SET) {
        return sim->kind->act(sim, &recorded, error);
    }
    if (sim->kind->allows_set && !sim->kind->allows_set(sim, &recorded, error)) {
        return false;
    }
    field_set(&sim->kind->settings->rows[recorded.setting], sim->settings, recorded.numbers);
    sim->core->assisted = sim->core->assisted || document_is_level(sim->document);
    return true;
}

static void take_lesson_actions(Sim *sim) {
    for (int i = 0; sim->trial && i < sim->document->head.lesson.actions.count; i++) {
        const Action *action = &sim->trial->compiled.actions[i];
        Error refusal; // as when a key is pressed to no effect
        if (action->tick == sim->core->tick) {
            sim_act(sim, action, &refusal);
        }
    }
}

void sim_step(Sim *sim) {
    take_lesson_actions(sim);
    sim->core->tick++;
    sim->kind->step(sim);
    trial_measure(sim);
}

Document *sim_capture(const Sim *sim) {
    Document *document = document_copy(sim->document);
    if (!document) {
        return NULL;
    }
    document->head.assisted = sim->core->assisted && document_is_level(document);
    memcpy(document->settings, sim->settings, sim->kind->settings->size);
    if (!sim->kind->capture(sim, document)) {
        document_destroy(document);
        return NULL;
    }
    record_cap_counts(sim->kind->content, document->content);
    lesson_fit_capture(document, sim->core->tick);
    return document;
}

void sim_cue(Sim *sim, Cue cue) {
    cue.tick = sim->core->tick;
    sim->cues->recent[sim->cues->total++ % CUE_HISTORY] = cue;
}

void sim_notice(Sim *sim, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(sim->cues->notice, sizeof sim->cues->notice, format, arguments);
    va_end(arguments);
    sim->cues->notice_tick = sim->core->tick;
}

void sim_conclude(Sim *sim, const Verdict *verdict) {
    SimCore *core = sim->core;
    if (core->status == STATUS_PLAYING) {
        core->status = (int32_t)verdict->status;
        core->stars = verdict->stars;
        core->score = verdict->score;
        *sim->verdict = *verdict;
    }
}

void sim_reopen(Sim *sim) {
    sim->core->status = STATUS_PLAYING;
    sim->core->stars = 0;
    sim->core->score = 0;
    *sim->verdict = (Verdict){0};
}
