#include "sim/lesson/compiled.h"

#include "base/number.h"

#include <string.h>

#define REPORT_PREFIX "report."
#define USUAL_UNTIL "t >= 10"

typedef struct Compiler {
    CompiledLesson *out;
    const Document *document;
    const Lesson *lesson;
    bool has_run;    // the formula in hand may read the run
    const char *key; // of the record in hand, for an error
    Error *error;
} Compiler;

static bool find_probe(Compiler *compiler, const char *path, int *variable, Error *error) {
    CompiledLesson *out = compiler->out;
    Probe probe;
    if (!probe_aim(&probe, compiler->document, path, error)) {
        return false;
    }
    int index = 0;
    while (index < out->probe_count && memcmp(&out->probes[index], &probe, sizeof probe) != 0) {
        index++;
    }
    if (index == MOST_PROBES) {
        return error_set(error, "the limit is %d paths in all", MOST_PROBES);
    }
    out->probes[index] = probe;
    out->probe_count = int_max(out->probe_count, index + 1);
    *variable = VARIABLE_PROBES + index;
    return true;
}

static int find_name(const CompiledLesson *compiled, const char *name) {
    for (int i = 0; i < VARIABLE_PROBES; i++) {
        if (compiled->names[i] && strcmp(compiled->names[i], name) == 0) {
            return i;
        }
    }
    return -1;
}

static bool find_variable(void *context, const char *name, int *variable, Error *error) {
    Compiler *compiler = context;
    if (compiler->has_run && strchr(name, '.')) {
        bool is_prefixed = text_has_prefix(name, REPORT_PREFIX);
        return find_probe(compiler, name + (is_prefixed ? strlen(REPORT_PREFIX) : 0), variable,
                          error);
    }
    int first = compiler->has_run ? VARIABLE_TIME : VARIABLE_SLIDERS;
    *variable = find_name(compiler->out, name);
    if (*variable >= first) {
        return true;
    }
    error_write(error, "\"%s\" means nothing here; the names so far are pi", name);
    for (int i = first; i < VARIABLE_PROBES; i++) {
        if (compiler->out->names[i]) {
            error_write(error, "%s, %s", error->message, compiler->out->names[i]);
        }
    }
    return false;
}

// A formula that is not given stays empty.
static bool compile(Compiler *compiler, const char *key, const char *text, int values,
                    Formula *formula) {
    compiler->key = key;
    FormulaScope scope = {find_variable, compiler, compiler->has_run};
    if (!text) {
        return true;
    }
    return formula_compile(&compiler->out->program, text, &scope, formula, compiler->error) &&
           (values == 0 || formula->values == values ||
            error_set(compiler->error, "it needs %d value%s, and has %d; commas part them", values,
                      values == 1 ? "" : "s", formula->values));
}

static bool define(Compiler *compiler, const char *name, int variable) {
    compiler->key = "name";
    if (!name || !formula_is_name(name)) {
        return error_set(compiler->error, "it needs a name of letters, digits and _, such as v0");
    }
    if (find_name(compiler->out, name) >= 0) {
        return error_set(compiler->error, "\"%s\" is taken%s", name,
                         strcmp(name, "t") == 0 ? " by the time" : "");
    }
    compiler->out->names[variable] = name;
    return true;
}

// Two things that set one key would undo each other.
static bool claim(Compiler *compiler, const char *path, PathTarget *target) {
    compiler->key = "sets";
    PathTarget found = {0};
    if (path && !target_find(compiler->document, path, &found, compiler->error)) {
        return false;
    }
    for (int i = 0; path && i < LESSON_MOST_DERIVED; i++) {
        if (target_overlaps(&found, &compiler->out->derived_targets[i]) ||
            (i < LESSON_MOST_SLIDERS &&
             target_overlaps(&found, &compiler->out->slider_targets[i]))) {
            return error_set(compiler->error, "%.100s is set twice", path);
        }
    }
    *target = found;
    return true;
}

static bool compile_slider(Compiler *compiler, int index) {
    const LessonSlider *slider = lesson_slider(compiler->lesson, index);
    PathTarget *target = &compiler->out->slider_targets[index];
    if (!define(compiler, slider->name, VARIABLE_SLIDERS + index) ||
        !claim(compiler, slider->sets, target)) {
        return false;
    }
    if (target->count > 1) {
        return error_set(compiler->error, "a slider sets one number; add .0 for x, or .1 for y");
    }
    compiler->out->variables[VARIABLE_SLIDERS + index] = slider->has_value ? slider->value
                                                         : target->field   ? target_number(target)
                                                                           : slider->min;
    compiler->key = "max";
    return slider->min <= slider->max || error_set(compiler->error, "it is less than min");
}

static bool compile_derived(Compiler *compiler, int index) {
    CompiledLesson *out = compiler->out;
    const LessonDerived *derived = list_at(&compiler->lesson->derived, index, sizeof *derived);
    PathTarget *target = &out->derived_targets[index];
    Formula formula = {0};
    if (!claim(compiler, derived->sets, target) ||
        !compile(compiler, "formula", derived->formula ? derived->formula : "",
                 int_max(target->count, 1), &formula)) {
        return false;
    }
    formula_evaluate(&out->program, formula, out->variables, NULL, out->derived[index]);
    out->variables[VARIABLE_DERIVED + index] = out->derived[index][0];
    if (derived->name && formula.values > 1) {
        return error_set(compiler->error, "only one value can have a name");
    }
    return (derived->sets && !derived->name) ||
           define(compiler, derived->name, VARIABLE_DERIVED + index);
}

static bool find_verb(const SceneKind *kind, const char *text, size_t length, Action *action,
                      Error *error) {
    error_write(error, "\"%.*s\" is no action; %s has", (int)length, text, kind->name);
    for (int i = 0; i < kind->verb_count; i++) {
        const char *name = kind->verbs[i].name;
        if (strlen(name) == length && strncmp(name, text, length) == 0) {
            action->verb = i;
            return true;
        }
        error_write(error, "%s%s %s", error->message, i > 0 ? "," : "", name);
    }
    return false;
}

static bool read_arguments(Compiler *compiler, const char *text, Action *action) {
    static const char *const states[] = {"off", "on", NULL};
    static const Field on_or_off = {AS_CHOICE(states)};
    const SceneKind *kind = compiler->document->kind;
    const Field *first = action_parameter(kind, action, 0);
    if (first && (first->type == FIELD_CHOICE || first->type == FIELD_BOOL)) {
        action->count = 1;
        return field_choose(first->type == FIELD_BOOL ? &on_or_off : first, text, action->numbers,
                            compiler->error);
    }
    Formula formula = {0};
    if (!compile(compiler, "action", text[0] ? text : NULL, 0, &formula)) {
        return false;
    }
    formula_evaluate(&compiler->out->program, formula, compiler->out->variables, NULL,
                     action->numbers);
    action->count = formula.values;
    return true;
}

static bool compile_action(Compiler *compiler, int index) {
    const LessonAction *record = list_at(&compiler->lesson->actions, index, sizeof *record);
    const SceneKind *kind = compiler->document->kind;
    const char *text = record->action ? record->action : "";
    size_t length = strcspn(text, " ");
    Action *action = &compiler->out->actions[index];
    action->tick = (int64_t)floor(record->time * TICKS_PER_SECOND + 0.5);
    compiler->key = "action";
    if (!find_verb(kind, text, length, action, compiler->error) ||
        !read_arguments(compiler, text + length + strspn(text + length, " "), action)) {
        return false;
    }
    int used = 0;
    for (int i = 0; action_parameter(kind, action, i); i++) {
        const Field *parameter = action_parameter(kind, action, i);
        if (parameter->optional && used >= action->count) {
            break;
        }
        if (parameter->type == FIELD_TEXT || (i > 0 && parameter->type == FIELD_CHOICE)) {
            return error_set(compiler->error, "a lesson cannot give an action a name");
        }
        used += field_number_count(parameter);
    }
    return used == action->count
               ? action_check(kind, action, compiler->error)
               : error_set(compiler->error, "it takes %d numbers, with commas between", used);
}

static bool compile_result(Compiler *compiler, int index) {
    const LessonResult *result = lesson_result(compiler->lesson, index);
    return compile(compiler, "formula", result->formula, 1, &compiler->out->theories[index]) &&
           compile(compiler, "measured", result->measured, 1,
                   &compiler->out->measurements[index]) &&
           define(compiler, result->name, VARIABLE_RESULTS + index);
}

// Reads `NAME = NUMBER, ...`.
static bool read_with(Compiler *compiler, const char *text, double *values) {
    compiler->key = "with";
    while (text[0] != '\0') {
        char name[FORMULA_NAME_SIZE], number[32];
        int used = 0;
        double value = 0;
        // NOLINTNEXTLINE(cert-err34-c): the number is read as text
        if (sscanf(text, " %127[^= ] = %31[^, ] %n", name, number, &used) != 2 ||
            !number_parse(number, &value) || !strchr(",", text[used])) {
            return error_set(compiler->error, "expected sliders and numbers, as in L = 2, a = 10");
        }
        int slider = find_name(compiler->out, name) - VARIABLE_SLIDERS;
        if (slider < 0 || slider >= LESSON_MOST_SLIDERS) {
            return error_set(compiler->error, "there is no slider \"%s\"", name);
        }
        values[slider] = value;
        text += used + (text[used] == ',');
    }
    return true;
}

static bool compile_step(Compiler *compiler, int index) {
    const LessonStep *step = lesson_step(compiler->lesson, index);
    for (int i = 0; i < LESSON_MOST_SLIDERS; i++) {
        compiler->out->withs[index][i] = NAN;
    }
    if (!read_with(compiler, step->with ? step->with : "", compiler->out->withs[index])) {
        return false;
    }
    if (step->with && index == 0) {
        return error_set(compiler->error, "the first step takes the sliders as they stand");
    }
    compiler->key = "choices";
    if (lesson_choice_count(step) > LESSON_MOST_CHOICES) {
        return error_set(compiler->error, "the limit is %d choices", LESSON_MOST_CHOICES);
    }
    if (step->choices && !step->ask) {
        return error_set(compiler->error, "ask must give the number of the right one");
    }
    return compile(compiler, "ask", step->ask, 1, &compiler->out->asks[index]);
}

static bool compile_each(Compiler *compiler, const char *key, const List *list,
                         bool (*compile_one)(Compiler *compiler, int index)) {
    for (int i = 0; i < list->count; i++) {
        if (!compile_one(compiler, i)) {
            return error_set(compiler->error, "%s[%d].%s: %s", key, i, compiler->key,
                             compiler->error->message);
        }
    }
    return true;
}

bool lesson_compile(CompiledLesson *compiled, const Document *document, Error *error) {
    const Lesson *lesson = &document->head.lesson;
    Compiler compiler = {compiled, document, lesson, .error = error};
    memset(compiled, 0, sizeof *compiled);
    compiled->names[VARIABLE_TIME] = "t";
    if (!compile_each(&compiler, "sliders", &lesson->sliders, compile_slider) ||
        !compile_each(&compiler, "derived", &lesson->derived, compile_derived) ||
        !compile_each(&compiler, "actions", &lesson->actions, compile_action)) {
        return false;
    }
    compiler.has_run = true;
    return compile_each(&compiler, "results", &lesson->results, compile_result) &&
           compile_each(&compiler, "steps", &lesson->steps, compile_step) &&
           (compile(&compiler, "until", lesson->until ? lesson->until : USUAL_UNTIL, 1,
                    &compiled->until) ||
            error_set(error, "until: %s", error->message));
}
