#include "sim/lesson/keys.h"

#include "base/utf8.h"

#include <string.h>

#define AS_TEXT .type = FIELD_TEXT
#define AS_VALUE AS_NUMBER(-LESSON_LARGEST_VALUE, LESSON_LARGEST_VALUE, NULL)

static const Field step_rows[] = {
    {KEY(LessonStep, text), AS_TEXT, .help = "What the pupil is to do, or the question."},
    {KEY(LessonStep, with), AS_TEXT,
     .help = "Moves sliders when the step is reached, as in `L = 2, a = 10`. Not on the first."},
    {KEY(LessonStep, ask), AS_TEXT,
     .help = "Asks for a prediction of this result, by name, or of a formula of results. The run "
             "waits for the answer, and the results are hidden until it ends."},
    {KEY(LessonStep, choices), AS_TEXT,
     .help = "Answers to choose from, as in `Longer | The same | Shorter`. `ask` then gives the "
             "number of the right one, from 1."},
    {KEY(LessonStep, tolerance), AS_NUMBER(0, 100, "%"), .initial = {5},
     .help = "How near a right answer must be."},
    {OPTIONAL_KEY(LessonStep, answer), AS_VALUE, .of_run = true, .help = "The pupil's prediction."},
    {OPTIONAL_KEY(LessonStep, outcome), AS_VALUE, .of_run = true,
     .help = "What the run that checked it measured."},
    {KEY(LessonStep, trial), AS_TEXT, .of_run = true, .help = "The sliders of that run."},
};
static const FieldTable step_table = {"step", TABLE_OF(LessonStep, step_rows)};

static const Field slider_rows[] = {
    {KEY(LessonSlider, name), AS_TEXT, .help = "What formulas call it, such as `L`."},
    {KEY(LessonSlider, label), AS_TEXT, .help = "What the pupil sees; by default its name."},
    {KEY(LessonSlider, unit), AS_TEXT, .help = "Shown after its value."},
    {KEY(LessonSlider, sets), AS_TEXT,
     .help = "The path of a number in the scene that is its value, such as `balls.0.mass`."},
    {OPTIONAL_KEY(LessonSlider, value), AS_VALUE, .initial = {1},
     .help = "Where it stands: by default at what it `sets`, or else at `min`."},
    {KEY(LessonSlider, min), AS_VALUE, .essential = true, .help = "Its left end."},
    {KEY(LessonSlider, max), AS_VALUE, .initial = {10}, .essential = true,
     .help = "Its right end. A slider with both ends the same only shows its value."},
    {KEY(LessonSlider, step), AS_NUMBER(1e-6, LESSON_LARGEST_VALUE, NULL), .initial = {0.1},
     .help = "How finely it is dragged."},
};
static const FieldTable slider_table = {"lesson slider", TABLE_OF(LessonSlider, slider_rows),
                                        .no_default = true};

static const Field derived_rows[] = {
    {KEY(LessonDerived, name), AS_TEXT, .help = "What later formulas call it, if they do."},
    {KEY(LessonDerived, sets), AS_TEXT,
     .help = "The path of a number, point or box in the scene, such as `balls.bob.pos`. Joints on "
             "the centre of a thing move with it."},
    {KEY(LessonDerived, formula), AS_TEXT,
     .help =
         "Of the sliders and earlier derived values. A point takes two: `L*sin(a), -L*cos(a)`."},
};
static const FieldTable derived_table = {"derived value", TABLE_OF(LessonDerived, derived_rows),
                                         .no_default = true};

static const Field action_rows[] = {
    {KEY(LessonAction, time), AS_NUMBER(0, 3600, "s"), .help = "When it happens."},
    {KEY(LessonAction, action), AS_TEXT,
     .help = "One of the kind's actions, with formulas for its numbers: `fire`, `place x, 2*y`."},
};
static const FieldTable action_table = {"lesson action", TABLE_OF(LessonAction, action_rows),
                                        .no_default = true};

static const Field result_rows[] = {
    {KEY(LessonResult, name), AS_TEXT,
     .help = "What the report, `ask` and later formulas call its measured value."},
    {KEY(LessonResult, label), AS_TEXT, .help = "What the pupil sees; by default its name."},
    {KEY(LessonResult, unit), AS_TEXT, .help = "Shown after its values."},
    {KEY(LessonResult, formula), AS_TEXT,
     .help = "What theory gives, from the sliders and the time `t`: `2*pi*sqrt(L/g)`."},
    {KEY(LessonResult, written), AS_TEXT,
     .help = "The formula as the pupil sees it; by default as it is typed."},
    {KEY(LessonResult, measured), AS_TEXT,
     .help = "What the run gives, from paths in the report: `period(balls.0.pos.0)`."},
    {KEY(LessonResult, hidden), .type = FIELD_BOOL,
     .help = "It is only a step toward other results, and is not shown."},
};
static const FieldTable result_table = {"result", TABLE_OF(LessonResult, result_rows),
                                        .no_default = true};

static const Field lesson_rows[] = {
    {KEY(Lesson, lock), .type = FIELD_BOOL,
     .help = "In the window, only the lesson's sliders change the scene."},
    {KEY(Lesson, hide_answers), .type = FIELD_BOOL, .label = "hide x-ray answers",
     .help = "The x-ray never shows its figures, as it does not while a question is open."},
    {KEY(Lesson, until), AS_TEXT,
     .help = "The results are final once this formula is true; by default `t >= 10`."},
    {KEY(Lesson, step), AS_INT(0, LESSON_MOST_STEPS - 1), .of_run = true,
     .help = "The step that the pupil is on."},
    {KEY(Lesson, steps), AS_LIST(step_table, LESSON_MOST_STEPS), .help = "The task, in order."},
    {KEY(Lesson, sliders), AS_LIST(slider_table, LESSON_MOST_SLIDERS),
     .help = "What the pupil may vary. Moving one starts the run again."},
    {KEY(Lesson, derived), AS_LIST(derived_table, LESSON_MOST_DERIVED),
     .help = "Values and keys of the scene that follow the sliders."},
    {KEY(Lesson, actions), AS_LIST(action_table, LESSON_MOST_ACTIONS),
     .help = "What each run does by itself."},
    {KEY(Lesson, results), AS_LIST(result_table, LESSON_MOST_RESULTS),
     .help = "Formulas, each beside its measurement."},
};
const FieldTable lesson_table = {"lesson", TABLE_OF(Lesson, lesson_rows)};

int lesson_choice_count(const LessonStep *step) {
    int count = 0;
    for (const char *at = step->choices; at; at = strchr(at + 1, '|')) {
        count++;
    }
    return count;
}

ChoiceText lesson_choice(const LessonStep *step, double number) {
    ChoiceText choice = {""};
    const char *at = step->choices;
    for (int i = 1; at && i != number; i++) {
        at = strchr(at, '|');
        at = at ? at + 1 : NULL;
    }
    if (at) {
        at += strspn(at, " ");
        size_t length = strcspn(at, "|");
        while (length > 0 && at[length - 1] == ' ') {
            length--;
        }
        memcpy(choice.text, at,
               length < sizeof choice.text ? length : utf8_floor(at, sizeof choice.text - 1));
    }
    return choice;
}
