// Cliffs: what a shipped scene costs with a slider at one of its ends, against what it usually
// does.
#include "formats/scene_file.h"
#include "scenes/registry.h"
#include "sim/kind.h"
#include "workload.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

#define SCENES CAROM_SOURCE_DIR "/scenes/"
#define CLIFF 5.0
// A scene that usually sleeps costs next to nothing, so any that stays awake would seem a cliff.
#define LEAST_USUAL 0.0004
#define LONGEST_RUN 3.0 // seconds, by which a cliff has shown itself

static Document *read_scene(const char *path) {
    Source source;
    Error error;
    source_read(&source, path, &error);
    return trial_need(scene_read(&source, &scene_registry, NULL, &error));
}

// With no `setting`, the scene is as shipped. A vector's slider is its -y.
static double tick_seconds(const Document *document, const Field *setting, double value,
                           int ticks) {
    Error error;
    Sim *sim = trial_need(sim_create(document, &error));
    if (setting) {
        Action action = {.verb = VERB_SET,
                         .setting = (int)(setting - sim->kind->settings->rows),
                         .count = field_number_count(setting)};
        bool downward = setting->type == FIELD_VECTOR;
        field_get(setting, sim->settings, action.numbers);
        action.numbers[downward] = downward ? -value : value;
        sim_act(sim, &action, &error);
    }
    double start = trial_seconds();
    int done = 0;
    for (; done < ticks && (done % 8 != 0 || trial_seconds() - start < LONGEST_RUN); done++) {
        sim_step(sim);
    }
    sim_destroy(sim);
    return (trial_seconds() - start) / done;
}

static void measure_lively(Trial trial, Result *result) {
    Document *document = read_scene(SCENES "slopes/hourglass.json");
    const double *bounce = trial.contender;
    const Field *setting = bounce ? field_find(document->kind->settings, "bounce") : NULL;
    result->seconds = tick_seconds(document, setting, bounce ? *bounce : 0, trial.ticks);
}

typedef struct Survey {
    int ticks, ends, cliffs;
    double steepest;
    char place[80];
} Survey;

static void survey_scene(const char *path, Survey *survey, Result *result) {
    Document *document = read_scene(path);
    const FieldTable *settings = document->kind->settings;
    const Lesson *lesson = &document->head.lesson;
    if (document_is_level(document) || lesson->lock || lesson->sliders.count > 0) {
        return;
    }
    double usual = scalar_max(tick_seconds(document, NULL, 0, survey->ticks), LEAST_USUAL);
    for (int k = 0; k < 2 * settings->count; k++) {
        const Field *setting = &settings->rows[k / 2];
        double value = k % 2 ? setting->slider.max : setting->slider.min;
        if (setting->slider.step == 0) {
            continue;
        }
        double seconds = tick_seconds(document, setting, value, survey->ticks);
        char place[sizeof survey->place];
        snprintf(place, sizeof place, "%s, %s %g", path + strlen(SCENES), setting->name, value);
        survey->ends++;
        if (seconds > CLIFF * usual) {
            survey->cliffs++;
            fprintf(stderr, "  %s: %.1f ms, %.1fx\n", place, 1000 * seconds, seconds / usual);
        }
        if (seconds > survey->steepest * usual) {
            survey->steepest = seconds / usual;
            result->seconds = seconds;
            memcpy(survey->place, place, sizeof place);
        }
    }
}

static void measure_sliders(Trial trial, Result *result) {
    Survey survey = {trial.ticks};
    glob_t found;
    trial_need(glob(SCENES "*/*.json", 0, NULL, &found) == 0 ? &found : NULL);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        survey_scene(found.gl_pathv[i], &survey, result);
    }
    result->flawed = survey.cliffs > 0;
    result_describe(result, "%d of %d ends over 5x; worst %.1fx: %s", survey.cliffs, survey.ends,
                    survey.steepest, survey.place);
}

static const Contender carom[] = {{"carom", "Carom"}, {0}};
#define AT_BOUNCE(bounce)                                                                          \
    (const Contender[]) {                                                                          \
        {"carom", "Carom, bounce 0.1"},                                                            \
            {"carom", "Carom, bounce " #bounce, &(const double){bounce}}, {                        \
            0                                                                                      \
        }                                                                                          \
    }
#define LIVELY_TARGET                                                                              \
    { "at most 5x", .at_most = CLIFF }

const Workload slider_workloads[] = {
    {"lively-0.98", "tick", NULL, AT_BOUNCE(0.98), LIVELY_TARGET, .measure = measure_lively},
    {"lively-1", "tick", NULL, AT_BOUNCE(1), LIVELY_TARGET, .measure = measure_lively},
    {"sliders", "tick", NULL, carom, {"none over 5x"}, .measure = measure_sliders},
    {0},
};
