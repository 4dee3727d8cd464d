#include "ui/study/study.h"

#include "sim/lesson/trial.h"

#include <string.h>

#define USUAL_HEIGHT 0.44
#define SCALE_DECAY 0.995 // a tick

enum {
    SHORTEST_TRIAL = TICKS_PER_SECOND / 2, // dragging a slider makes many runs that are shorter
    LOOK_BACK_EFFORT = 120,                // ticks
    MOST_UNASKED_BALLS = 2000              // in a larger scene, a second tick a frame is felt
};

static const Subject *first_subject(const Study *study) {
    return study->series.subject_count > 0 ? study->series.subjects : NULL;
}

static void suit_plots(Study *study) {
    StudyView *view = &study->view;
    if (!view->has_own_plots) {
        bool of_thing = first_subject(study);
        view->plot_count = MOST_PLOTS;
        view->plots[0] = (PlotChoice){{of_thing ? AXIS_POSITION : AXIS_MOMENTUM}};
        view->plots[1] = (PlotChoice){{of_thing ? AXIS_VELOCITY : AXIS_ENERGY}};
        view->plots[2] = (PlotChoice){{of_thing ? AXIS_ENERGY : AXIS_BARS}};
    }
}

static void change_selection(Study *study, const Subject *subject, bool adds) {
    if (!adds) {
        series_select_none(&study->series);
    }
    if (subject) {
        series_select(&study->series, subject);
    }
    series_free(&study->earlier);
    study->is_earlier_kept = study->view.is_comparing = study->is_body_fresh = false;
    study->scale = 0;
    suit_plots(study);
}

void study_select(Study *study, const SceneObject *object, bool adds) {
    Subject subject = subject_of(object);
    if (study->series.subject_count != 1 ||
        strcmp(first_subject(study)->label, subject.label) != 0) {
        change_selection(study, &subject, adds || study->view.is_comparing);
    }
}

// "gauge", or "gauge kT" for another of its readings.
static int find_reading(const Series *series, const char *name) {
    for (int i = 0; i < series->reading_count; i++) {
        char both[96];
        snprintf(both, sizeof both, "%s %s", series->readings[i].owner,
                 series->readings[i].quantity);
        if (!name || text_same_word(name, series->readings[i].owner) ||
            text_same_word(name, both)) {
            return i;
        }
    }
    return -1;
}

static void open_plots(Study *study, const Show *show) {
    StudyView *view = &study->view;
    view->has_own_plots = true;
    view->plot_count = show->plots.count;
    for (int i = 0; i < show->plots.count; i++) {
        const PlotRecord *record = list_at(&show->plots, i, sizeof *record);
        int reading = find_reading(&study->series, record->of);
        view->plots[i] =
            (PlotChoice){{(PlotAxis)record->y, reading}, {(PlotAxis)record->x, reading}};
        if (record->x == AXIS_READING && record->x_of) {
            view->plots[i].x.reading = find_reading(&study->series, record->x_of);
        }
        if ((record->y == AXIS_READING && reading < 0) ||
            (record->x == AXIS_READING && view->plots[i].x.reading < 0)) {
            view->plots[i] = (PlotChoice){{AXIS_POSITION}};
            error_write(&study->problem, "show: plot %d names no reading that this scene has", i);
        }
    }
}

void study_open(Study *study, const Sim *sim) {
    StudyView *view = &study->view;
    const SceneHead *head = &sim->document->head;
    if (view->height == 0) {
        view->height = USUAL_HEIGHT;
        view->span = 10 * TICKS_PER_SECOND;
        suit_plots(study);
    }
    study->is_new = true;
    study->problem = (Error){0};
    if (!head->has_show) {
        return;
    }
    const Show *show = &head->show;
    const char *names[] = {show->select, show->compare};
    change_selection(study, NULL, false);
    for (int i = 0; i < COUNT_OF(names); i++) {
        if (!names[i]) {
            continue;
        }
        Subject subject = subject_called(names[i]);
        change_selection(study, &subject, true);
        // A ball or a shell may be still to come.
        if (!pick_subject(sim, &subject, &(SceneObject){0}) && strcmp(names[i], "ball") != 0 &&
            strcmp(names[i], "shell") != 0) {
            error_write(&study->problem, "show: nothing that moves is called \"%.60s\"", names[i]);
        }
    }
    view->forces = show->forces || show->components;
    view->components = show->components;
    view->motion = show->motion;
    view->shows_results = show->results && show->plots.count == 0;
    study->opens_panel = show->results || show->plots.count > 0;
    series_take(&study->series, sim);
    if (show->plots.count > 0) {
        open_plots(study, show);
    }
}

void study_free(Study *study) {
    series_free(&study->series);
    series_free(&study->earlier);
    results_free(&study->results);
    force_probe_free(&study->probe);
}

void study_end_run(Study *study, const Sim *sim) {
    bool has_ended = sim->trial && trial_has_ended(sim->trial);
    if (sim->core->tick >= SHORTEST_TRIAL || has_ended) {
        results_keep(&study->results, sim, first_subject(study));
        if (study->is_shown && !study->is_earlier_kept) {
            series_copy(&study->earlier, &study->series);
        }
    }
    study->results.trials_taken = 0;
    study->view.has_range = false;
    study->has_body = false;
    study_take_over(study, 0);
    force_probe_free(&study->probe);
}

void study_take_over(Study *study, int64_t tick) {
    series_forget_from(&study->series, tick);
    study->is_body_fresh = false;
}

// Heat is a sum over the whole run, and an angle is counted from its start.
static int64_t first_needed(const Study *study, int64_t now) {
    const StudyView *view = &study->view;
    for (int i = 0; i < 2 * view->plot_count; i++) {
        PlotAxis axis = i % 2 ? view->plots[i / 2].x.axis : view->plots[i / 2].y.axis;
        if (axis == AXIS_ENERGY || axis == AXIS_HEAT || axis == AXIS_BARS || axis == AXIS_ANGLE) {
            return 0;
        }
    }
    return study_start(view, now);
}

// While time runs, the scale holds through a blow that lasts one tick, and shrinks only slowly.
static void choose_scale(Study *study, bool is_running) {
    const Forces *forces = &study->body.forces;
    double greatest = vec2_length(forces_sum(forces, FORCE_NET));
    for (int i = 0; i < forces->count; i++) {
        greatest = scalar_max(greatest, vec2_length(forces->of[i].vector));
    }
    if (is_running && study->scale > 0) {
        study->scale =
            scalar_max(scalar_min(greatest, study->greatest), study->scale * SCALE_DECAY);
    } else if (greatest > study->scale || greatest < study->scale / 2) {
        study->scale = greatest;
    }
    study->greatest = greatest;
}

// At a standstill it is the tick that has just been taken, so that the figures agree with any force
// meter's. That takes longer, and will not do when the player has changed something since.
static bool try_tick(Study *study, Timeline *timeline, int id, bool is_running) {
    int64_t now = timeline_tick(timeline);
    const Recording *recording = &timeline->recording;
    bool looks_back =
        !is_running && now > 0 && timeline->history.budget > 0 &&
        recording_actions_before(recording, now) == recording_actions_before(recording, now + 1);
    const Sim *before =
        looks_back ? timeline_peek(timeline, now - 1, &(int){LOOK_BACK_EFFORT}) : NULL;
    return (before && force_probe_measure(&study->probe, before, id, &study->body) &&
            pick_by_id(timeline->sim, id, &study->body.object)) ||
           force_probe_measure(&study->probe, timeline->sim, id, &study->body);
}

static void measure_body(Study *study, Timeline *timeline, StudyNeeds needs) {
    const Sim *sim = timeline->sim;
    const SceneKind *kind = sim->kind;
    int id = study->selection;
    bool is_wanted =
        study->has_selection
            ? study->view.forces || study->view.motion || (needs.xray && kind->try_tick)
            : needs.xray && kind->xray_subject && kind->tally(sim).balls <= MOST_UNASKED_BALLS &&
                  kind->xray_subject(sim, &id);
    if (!is_wanted) {
        study->has_body = study->is_body_fresh = false;
        return;
    }
    bool is_same = study->body.object.id == id;
    bool is_stale = !study->is_body_fresh || study->body_tick != sim->core->tick || !is_same ||
                    (study->was_running && !needs.is_running);
    if (is_stale) {
        study->scale = is_same ? study->scale : 0;
        study->has_body = try_tick(study, timeline, id, needs.is_running);
        study->was_running = needs.is_running;
        study->body.object.id = id;
        study->body_tick = sim->core->tick;
        study->is_body_fresh = true;
    }
    if (study->has_body && (is_stale || !needs.is_running)) {
        choose_scale(study, needs.is_running);
    }
}

void study_update(Study *study, Timeline *timeline, StudyNeeds needs) {
    SceneObject object = {0};
    const Subject *subject = first_subject(study);
    study->has_selection = subject && pick_subject(timeline->sim, subject, &object);
    study->selection = object.id;
    measure_body(study, timeline, needs);
    study->is_shown = needs.panel;
    if (!needs.panel) {
        return;
    }
    int64_t now = timeline_tick(timeline), start = study_start(&study->view, now);
    series_fill(&study->series, timeline, start, needs.effort);
    if (first_needed(study, now) < start && series_is_full(&study->series, start, now)) {
        series_fill(&study->series, timeline, 0, needs.effort);
    }
    if (study->view.shows_results) {
        results_update(&study->results, timeline->sim, subject);
    }
}

bool study_is_filling(const Study *study, int64_t now) {
    return !series_is_full(&study->series, first_needed(study, now), now);
}

void study_obey(Study *study, const Sim *sim, const StudyResult *result) {
    if (!result->is_given) {
        return;
    }
    study->view = result->view;
    switch (result->command) {
    case STUDY_DESELECT:
        change_selection(study, NULL, false);
        break;
    case STUDY_KEEP_RUN:
        series_free(&study->earlier);
        study->is_earlier_kept =
            !study->is_earlier_kept && series_copy(&study->earlier, &study->series);
        break;
    case STUDY_ADD_ROW:
        results_keep(&study->results, sim, first_subject(study));
        break;
    case STUDY_REMOVE_ROW:
        results_remove(&study->results, result->row);
        break;
    case STUDY_CLEAR_ROWS:
        results_clear(&study->results, sim);
        break;
    default:
        break;
    }
}
