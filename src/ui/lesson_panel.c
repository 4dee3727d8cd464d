#include "ui/lesson_panel.h"

#include "base/number.h"
#include "sim/lesson/trial.h"

#include <string.h>

#define ROW 28.0
#define TEXT_ROW 19.0
#define FIXED_SLIDER_HEIGHT 22.0
#define DIFFERENCE_WIDTH 58.0
#define TALLEST_TEXT 600.0
#define AGREEMENT 0.02
// Under this, a figure is rounding and not physics.
#define NEGLIGIBLE 5e-7
#define ROUNDING_UP 1.00005 // 0.99996 is written as 1.000

static const Label small = {FONT_REGULAR, 11, INK_MUTED, ALIGN_RIGHT};
static const Label formula_label = {FONT_REGULAR, 13, INK_ACCENT, ALIGN_RIGHT};

typedef struct Panel {
    const Screen *screen;
    const Sim *sim;
    const Lesson *lesson;
    const LessonStep *step; // or NULL
    Question question;
    double outcome;
    Sidebar *sidebar;
    Ui *ui;
    ScreenResult *result;
} Panel;

static const char *asked_unit(const Lesson *lesson, const LessonStep *step) {
    for (int i = 0; i < lesson->results.count; i++) {
        if (strcmp(lesson_result(lesson, i)->name, step->ask) == 0) {
            return lesson_result(lesson, i)->unit;
        }
    }
    return NULL;
}

// Four figures, with their zeros, so that a changing value holds still. Only a count is left whole.
static FigureText result_figure(double value, const char *unit) {
    FigureText figure = {"–"};
    double size = fabs(value);
    if (!isnan(value)) {
        int decimals = size < NEGLIGIBLE || (!unit && value == floor(value))
                           ? 0
                           : scalar_to_int(3 - floor(log10(size * ROUNDING_UP)), 0, 4);
        snprintf(figure.text, sizeof figure.text, size < 1e7 ? "%.*f%s%s" : "%.*e%s%s", decimals,
                 size < 5e-5 ? 0 : value, unit && strcmp(unit, "°") != 0 ? " " : "",
                 unit ? unit : "");
    }
    return figure;
}

static bool solid_button(Ui *ui, Box box, const char *text, bool is_main) {
    box = ui_inset(box, 0, 1);
    ui_fill(ui, box, 7, color_fade(ui_ink(ui, INK_CONTROL), is_main ? 0 : 0.55));
    return label_button_at(ui, box, LABEL_BODY, text, is_main);
}

static void give_typed_answer(Panel *panel) {
    Sidebar *sidebar = panel->sidebar;
    EntryId id = {ENTRY_ANSWER};
    entry_blur(&sidebar->entries);
    if (!lesson_panel_accept(panel->sim, id, sidebar->entries.answer, &panel->result->lesson,
                             &sidebar->complaint)) {
        entry_focus(&sidebar->entries, id, sidebar->entries.answer);
    }
}

static void draw_answer_field(Panel *panel, Box row) {
    Ui *ui = panel->ui;
    Entries *entries = &panel->sidebar->entries;
    const char *unit = asked_unit(panel->lesson, panel->step);
    if (solid_button(ui, ui_cut_right(&row, 72), "Check", true)) {
        give_typed_answer(panel);
    }
    Box after = ui_cut_right(&row, unit ? label_width(ui, LABEL_BODY, unit) + 16 : 8);
    label_draw(ui, after, label_at(LABEL_BODY, ALIGN_CENTER), unit ? unit : "");
    row = ui_inset(row, 0, 1);
    EntryId id = {ENTRY_ANSWER};
    if (!entry_is(entries->focus, id) && ui_button(ui, row, false)) {
        entry_focus(entries, id, entries->answer);
    }
    if (!entry_draw_focused(entries, id, ui, row)) {
        ui_fill(ui, row, 6, ui_ink(ui, INK_MUTED));
        ui_fill(ui, box_grow(row, -1), 5, ui_ink(ui, INK_BACKGROUND));
        label_draw(ui, ui_inset(row, 6, 0),
                   entries->answer[0] ? label_at(LABEL_FIGURE, ALIGN_LEFT) : LABEL_QUIET,
                   entries->answer[0] ? entries->answer : "Your prediction");
    }
}

static void draw_choices(Panel *panel, Box *card) {
    for (int number = 1; number <= lesson_choice_count(panel->step); number++) {
        Box row = ui_cut_top(card, ROW);
        if (solid_button(panel->ui, row, lesson_choice(panel->step, number).text, false)) {
            panel->result->lesson = (LessonChange){LESSON_ANSWER, .value = number};
        }
        label_format(panel->ui, ui_cut_left(&row, 16), small, "%d", number);
    }
}

static ChoiceText answer_text(const Panel *panel, double value, bool is_measured) {
    ChoiceText text = lesson_choice(panel->step, value);
    const char *unit = asked_unit(panel->lesson, panel->step);
    if (!panel->step->choices) {
        snprintf(text.text, sizeof text.text, "%s",
                 (is_measured ? result_figure : entry_figure)(value, unit).text);
    }
    return text;
}

// What has become of an answer. It is empty while there is none.
static Error verdict_of(const Panel *panel) {
    Error verdict = {""};
    if (!panel->step || panel->question <= QUESTION_WAITING) {
        return verdict;
    }
    ChoiceText said = answer_text(panel, panel->step->answer, false);
    ChoiceText found = answer_text(panel, panel->outcome, true);
    if (panel->question == QUESTION_RUNNING) {
        error_write(&verdict, "You said: %s. Checking…", said.text);
    } else if (panel->question == QUESTION_UNMEASURED) {
        error_write(&verdict, "You said: %s. The run gave no value to check it by.", said.text);
    } else if (panel->question == QUESTION_RIGHT && panel->step->choices) {
        error_write(&verdict, "Right: %s.", said.text);
    } else {
        error_write(&verdict, "%s You said: %s. The run gave: %s.",
                    panel->question == QUESTION_RIGHT ? "Right!" : "Not quite.", said.text,
                    found.text);
    }
    return verdict;
}

static void draw_progress(const Panel *panel, Box row) {
    const Ui *ui = panel->ui;
    const Lesson *lesson = panel->lesson;
    double pitch = scalar_min(14, box_size(row).x / 2 / lesson->steps.count);
    for (int i = lesson->steps.count - 1; i >= 0; i--) {
        Question question = trial_question(panel->sim, i, NULL);
        Vec2 center = box_center(ui_cut_right(&row, pitch));
        Ink ink = question == QUESTION_RIGHT   ? INK_GOOD
                  : question == QUESTION_WRONG ? INK_WARNING
                  : i <= lesson->step          ? INK_ACCENT
                                               : INK_CONTROL;
        ui_dot(ui, center, i == lesson->step ? 5 : 3.2, ui_ink(ui, ink));
    }
    label_format(ui, row, LABEL_HEADING, "%s %d of %d", panel->step->ask ? "Predict ·" : "Step",
                 lesson->step + 1, lesson->steps.count);
}

static bool has_answers(const Lesson *lesson) {
    bool found = false;
    for (int i = 0; i < lesson->steps.count; i++) {
        found |= lesson_step(lesson, i)->has_answer;
    }
    return found;
}

static void draw_buttons(Panel *panel, Box row) {
    Ui *ui = panel->ui;
    const Lesson *lesson = panel->lesson;
    ScreenResult *result = panel->result;
    bool has_ended = trial_has_ended(panel->sim->trial);
    bool may_turn = panel->question != QUESTION_RUNNING;
    Box back = ui_cut_left(&row, 72);
    Box next = ui_cut_right(&row, 80);
    if (may_turn && lesson->step > 0 && solid_button(ui, back, "Back", false)) {
        result->lesson = (LessonChange){LESSON_TURN, lesson->step - 1};
    }
    if (may_turn && lesson->step + 1 < lesson->steps.count) {
        if (solid_button(ui, next, "Next", has_ended)) {
            result->lesson = (LessonChange){LESSON_TURN, lesson->step + 1};
        }
    } else if (may_turn && has_answers(lesson) && solid_button(ui, next, "Hand in", has_ended)) {
        result->hands_in = true;
    }
    const char *verb = has_ended ? "Run again" : panel->screen->paused ? "Run" : "Pause";
    if (solid_button(ui, ui_inset(row, 6, 0), verb, !has_ended)) {
        result->lesson = (LessonChange){LESSON_RUN};
    }
}

static void draw_task(Panel *panel, Box *page) {
    Ui *ui = panel->ui;
    const LessonStep *step = panel->step;
    const char *text = step && step->text ? step->text : "";
    Error verdict = verdict_of(panel);
    Label verdict_label = label_in(LABEL_BODY, panel->question == QUESTION_RIGHT   ? INK_GOOD
                                               : panel->question == QUESTION_WRONG ? INK_WARNING
                                                                                   : INK_MUTED);
    Box room = box_at(0, 0, box_size(*page).x - 2 * UI_GAP, TALLEST_TEXT);
    double text_height = label_wrapped_height(ui, room, LABEL_BODY, text);
    double verdict_height = label_wrapped_height(ui, room, verdict_label, verdict.message);
    text_height += text_height > 0 ? 6 : 0;
    verdict_height += verdict_height > 0 ? 6 : 0;
    bool is_waiting = step && panel->question == QUESTION_WAITING;
    int rows = is_waiting && step->choices ? lesson_choice_count(step) : 1;
    Box card =
        sidebar_open_card(ui, page, (step ? 24 : 0) + text_height + verdict_height + rows * ROW);
    if (step) {
        draw_progress(panel, ui_cut_top(&card, 24));
    }
    label_draw_wrapped(ui, ui_cut_top(&card, text_height), LABEL_BODY, text);
    label_draw_wrapped(ui, ui_cut_top(&card, verdict_height), verdict_label, verdict.message);
    if (!is_waiting) {
        draw_buttons(panel, card);
    } else if (step->choices) {
        draw_choices(panel, &card);
    } else {
        draw_answer_field(panel, card);
    }
}

static void draw_columns(const Ui *ui, Box row, Label label, const char *theory,
                         const char *measured) {
    ui_cut_right(&row, DIFFERENCE_WIDTH);
    label_draw(ui, ui_cut_right(&row, box_size(row).x / 2), label, measured);
    label_draw(ui, row, label_in(label, INK_ACCENT), theory);
}

static const char *written_of(const LessonResult *result) {
    return result->written ? result->written : result->formula ? result->formula : "";
}

static const char *label_of(const LessonResult *result) {
    return result->label ? result->label : result->name;
}

// A long formula takes a line of its own.
static bool is_long(const Ui *ui, const LessonResult *result, double width) {
    return label_width(ui, LABEL_BODY, label_of(result)) + 10 +
               label_width(ui, formula_label, written_of(result)) >
           width;
}

static void draw_result(const Panel *panel, int index, Box *card) {
    const Ui *ui = panel->ui;
    const LessonResult *result = lesson_result(panel->lesson, index);
    double theory = panel->sim->trial->findings->theories[index];
    double measured = panel->sim->trial->findings->measurements[index];
    Box head = ui_cut_top(card, TEXT_ROW);
    ui_fill(ui, box_at(head.min.x, head.min.y - 2, box_size(head).x, 1), 0,
            color_fade(ui_ink(ui, INK_CONTROL), 0.7));
    label_draw(ui, head, LABEL_BODY, label_of(result));
    label_draw(ui, is_long(ui, result, box_size(head).x) ? ui_cut_top(card, TEXT_ROW) : head,
               formula_label, written_of(result));
    Box row = ui_cut_top(card, TEXT_ROW);
    ui_cut_top(card, 4);
    if (trial_is_asking(panel->sim)) {
        draw_columns(ui, row, LABEL_FIGURE, result->formula ? "?" : "",
                     result->measured ? "?" : "");
        return;
    }
    draw_columns(ui, row, LABEL_FIGURE,
                 result->formula ? result_figure(theory, result->unit).text : "",
                 result->measured ? result_figure(measured, result->unit).text : "");
    double share = fabs(measured - theory) < NEGLIGIBLE ? 0 : fabs((measured - theory) / theory);
    if (share < 10) {
        Label label = {FONT_MONO, 12, share <= AGREEMENT ? INK_GOOD : INK_WARNING, ALIGN_RIGHT};
        label_format(ui, row, label, share < 0.0995 ? "%.1f%%" : "%.0f%%", 100 * share);
    }
}

static void draw_results(const Panel *panel, Box *page) {
    const Lesson *lesson = panel->lesson;
    double height = 0;
    for (int i = 0; i < lesson->results.count; i++) {
        const LessonResult *result = lesson_result(lesson, i);
        int rows = 2 + is_long(panel->ui, result, box_size(*page).x - 2 * UI_GAP);
        height += result->hidden ? 0 : rows * TEXT_ROW + 4;
    }
    if (height == 0) {
        return;
    }
    Box card = sidebar_open_card(panel->ui, page, height + 14);
    Box head = ui_cut_top(&card, 14);
    ui_cut_top(&card, 4);
    draw_columns(panel->ui, head, small, "Formula", "Measured");
    label_draw(panel->ui, head, small, "Off by");
    for (int i = 0; i < lesson->results.count; i++) {
        if (!lesson_result(lesson, i)->hidden) {
            draw_result(panel, i, &card);
        }
    }
}

static double slider_height(const Panel *panel, const LessonSlider *slider) {
    return slider->min == slider->max || trial_is_asking(panel->sim) ? FIXED_SLIDER_HEIGHT
                                                                     : ENTRY_SLIDER_HEIGHT;
}

static void draw_sliders(Panel *panel, Box *page) {
    const Lesson *lesson = panel->lesson;
    double height = 0;
    for (int i = 0; i < lesson->sliders.count; i++) {
        height += slider_height(panel, lesson_slider(lesson, i));
    }
    Box card = sidebar_open_card(panel->ui, page, height);
    for (int i = 0; i < lesson->sliders.count; i++) {
        const LessonSlider *own = lesson_slider(lesson, i);
        height = slider_height(panel, own);
        EntrySlider slider = {{ENTRY_LESSON_SLIDER, i},
                              own->label ? own->label : own->name,
                              own->unit,
                              trial_slider(panel->sim->trial, i),
                              own->min,
                              own->max,
                              own->step,
                              height < ENTRY_SLIDER_HEIGHT};
        if (entry_draw_slider(&panel->sidebar->entries, &slider, panel->ui,
                              ui_cut_top(&card, height))) {
            panel->result->lesson = (LessonChange){LESSON_SLIDE, i, slider.value};
        }
    }
}

void lesson_panel_draw(const Screen *screen, Sidebar *sidebar, Ui *ui, Box *page,
                       ScreenResult *result) {
    const Sim *sim = screen->timeline->sim;
    const Lesson *lesson = &sim->document->head.lesson;
    Panel panel = {
        screen,          sim, lesson, lesson_present_step(lesson), .sidebar = sidebar, .ui = ui,
        .result = result};
    panel.question = trial_question(sim, lesson->step, &panel.outcome);
    draw_task(&panel, page);
    draw_results(&panel, page);
    draw_sliders(&panel, page);
}

bool lesson_panel_accept(const Sim *sim, EntryId id, const char *text, LessonChange *change,
                         Error *error) {
    const Lesson *lesson = &sim->document->head.lesson;
    const LessonStep *step = lesson_present_step(lesson);
    double value = 0;
    if (!sim->trial ||
        (id.sort == ENTRY_ANSWER ? !step || !step->ask : id.index >= lesson->sliders.count)) {
        return true; // the scene has been read again meanwhile
    }
    if (id.sort == ENTRY_ANSWER) {
        bool is_number = entry_read(text, asked_unit(lesson, step), &value, error);
        *change = (LessonChange){is_number ? LESSON_ANSWER : LESSON_NO_CHANGE, .value = value};
        return is_number;
    }
    const LessonSlider *slider = lesson_slider(lesson, id.index);
    if (!entry_read(text, slider->unit, &value, error)) {
        return false;
    }
    if (value != trial_slider(sim->trial, id.index)) {
        if (value < slider->min || value > slider->max) {
            return error_set(error, "This slider goes from %s to %s.",
                             number_text(slider->min).text, number_text(slider->max).text);
        }
        *change = (LessonChange){LESSON_SLIDE, id.index, value};
    }
    return true;
}

bool lesson_panel_key(Sidebar *sidebar, const Sim *sim, const InputEvent *event,
                      LessonChange *change) {
    const Lesson *lesson = &sim->document->head.lesson;
    Key key = event->type == INPUT_PRESS && !event->control && !event->alt ? event->key : KEY_NONE;
    int turn = lesson->step + (key == KEY_PAGE_DOWN) - (key == KEY_PAGE_UP);
    if (turn != lesson->step && turn >= 0 && turn < lesson->steps.count) {
        *change = (LessonChange){LESSON_TURN, turn};
    } else if (lesson->lock && (key == KEY_SPACE || key == KEY_PAD_A)) {
        *change = (LessonChange){LESSON_RUN};
    } else if (trial_question(sim, lesson->step, NULL) == QUESTION_WAITING) {
        int choices = lesson_choice_count(lesson_present_step(lesson));
        bool is_digit = key >= KEY_1 && key <= KEY_0;
        if (choices > 0 && is_digit) {
            int number = (int)key - KEY_1 + 1;
            *change = (LessonChange){number <= choices ? LESSON_ANSWER : LESSON_NO_CHANGE,
                                     .value = number};
            return true;
        }
        if (choices == 0 &&
            (is_digit || key == KEY_ENTER || key == KEY_MINUS || key == KEY_PERIOD)) {
            Entries *entries = &sidebar->entries;
            entry_focus(entries, (EntryId){ENTRY_ANSWER},
                        key == KEY_MINUS    ? "-"
                        : key == KEY_PERIOD ? "."
                        : is_digit          ? ""
                                            : entries->answer);
            entries->text.anchor = entries->text.caret;
            return !is_digit;
        }
    }
    return change->type != LESSON_NO_CHANGE;
}

bool lesson_panel_awaits_answer(const Sim *sim) {
    return sim->trial &&
           trial_question(sim, sim->document->head.lesson.step, NULL) == QUESTION_WAITING;
}

// A whole number becomes one mark, since even its length says something.
static void mask_numbers(char *text) {
    char *out = text;
    while (*text) {
        size_t digits = *text >= '0' && *text <= '9' ? strspn(text, "0123456789.") : 0;
        *out++ = (char)(digits > 0 ? '?' : *text);
        text += digits > 0 ? digits : 1;
    }
    *out = '\0';
}

void lesson_panel_mask(const Sim *sim, DrawList *list, size_t since, Working *working) {
    if (!sim->trial || !(sim->document->head.lesson.hide_answers || trial_is_asking(sim))) {
        return;
    }
    for (size_t at = since; at < list->strings.length;) {
        char *text = list->strings.bytes + at;
        at += strlen(text) + 1;
        mask_numbers(text);
    }
    for (int i = 0; i < working->count; i++) {
        if (working->lines[i].style == WORKING_VALUE) {
            snprintf(working->lines[i].text, sizeof working->lines[i].text, "?");
        }
    }
}
