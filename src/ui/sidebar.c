#include "ui/sidebar.h"

#include "sim/lesson/trial.h"
#include "ui/lesson_panel.h"

#include <string.h>

#define FIGURE_HEIGHT 24.0
#define LESSON_WIDTH 312.0
#define WHEEL_POINTS 40.0

double sidebar_width(const Sim *sim) {
    return sim->trial ? LESSON_WIDTH : SIDEBAR_WIDTH;
}

// A vector's slider is its -y.
static double setting_value(const Sim *sim, int index) {
    const Field *field = &sim->kind->settings->rows[index];
    double numbers[4];
    field_get(field, sim->settings, numbers);
    return field->type == FIELD_VECTOR ? 0 - numbers[1] : numbers[0];
}

static Action setting_action(const Sim *sim, int index, double value) {
    const Field *field = &sim->kind->settings->rows[index];
    Action action = {.verb = VERB_SET, .setting = index, .count = field_number_count(field)};
    bool downward = field->type == FIELD_VECTOR;
    field_get(field, sim->settings, action.numbers);
    action.numbers[downward] = downward ? 0 - value : value;
    return action;
}

// A lesson's formulas know nothing of the usual sliders, so one with sliders of its own has no
// others.
static bool has_slider(const Sim *sim, const Field *setting) {
    const Lesson *lesson = &sim->document->head.lesson;
    return setting->slider.step > 0 && !document_is_level(sim->document) &&
           !(sim->trial && (lesson->lock || lesson->sliders.count > 0)) &&
           (!sim->kind->offers_slider || sim->kind->offers_slider(sim, setting));
}

static void draw_settings(Sidebar *sidebar, const Sim *sim, Ui *ui, Box *page,
                          ScreenResult *result) {
    const FieldTable *settings = sim->kind->settings;
    int count = 0;
    for (int i = 0; i < settings->count; i++) {
        count += has_slider(sim, &settings->rows[i]);
    }
    Box card = sidebar_open_card(ui, page, count * ENTRY_SLIDER_HEIGHT);
    for (int i = 0; i < settings->count; i++) {
        const Field *field = &settings->rows[i];
        if (!has_slider(sim, field)) {
            continue;
        }
        FieldLabel label = field_label(field);
        EntrySlider slider = {{ENTRY_SETTING, i},    label.text,        field->unit,
                              setting_value(sim, i), field->slider.min, field->slider.max,
                              field->slider.step};
        if (entry_draw_slider(&sidebar->entries, &slider, ui,
                              ui_cut_top(&card, ENTRY_SLIDER_HEIGHT))) {
            result->has_action = true;
            result->action = setting_action(sim, i, slider.value);
        }
    }
}

static void draw_figures(const Hud *hud, Ui *ui, Box *page) {
    Box card = sidebar_open_card(ui, page, hud->count * FIGURE_HEIGHT);
    for (int i = 0; i < hud->count; i++) {
        Box row = ui_cut_top(&card, FIGURE_HEIGHT);
        const char *value = hud->figures[i].value;
        double width = scalar_min(label_width(ui, LABEL_FIGURE, value), box_size(row).x);
        label_draw(ui, ui_cut_right(&row, width), LABEL_FIGURE, value);
        ui_cut_right(&row, 4);
        label_draw(ui, row, LABEL_QUIET, hud->figures[i].label);
    }
}

static void draw_cards(const Screen *screen, const Hud *hud, Sidebar *sidebar, Ui *ui, Box *page,
                       ScreenResult *result) {
    const Sim *sim = screen->timeline->sim;
    if (sim->trial) {
        lesson_panel_draw(screen, sidebar, ui, page, result);
    }
    if (!sim->trial || (sim->document->head.lesson.results.count == 0 && !trial_is_asking(sim))) {
        draw_figures(hud, ui, page);
    }
    draw_settings(sidebar, sim, ui, page, result);
}

static void draw_complaint(const Sidebar *sidebar, const Ui *ui, Box column) {
    Label label = label_in(LABEL_BODY, INK_WARNING);
    Box box = box_at(column.min.x, sidebar->entries.box.max.y + 4, box_size(column).x, 200);
    box.max.y = box.min.y + 12 +
                label_wrapped_height(ui, ui_inset(box, 10, 0), label, sidebar->complaint.message);
    ui_fill(ui, box_grow(box, 1), 8, ui_ink(ui, INK_WARNING));
    ui_fill(ui, box, 7, ui_ink(ui, INK_BACKGROUND));
    label_draw_wrapped(ui, ui_inset(box, 10, 5), label, sidebar->complaint.message);
}

void sidebar_draw(const Screen *screen, const Hud *hud, Ui *ui, Box column, ScreenResult *result) {
    Sidebar at_rest = {0};
    Sidebar *sidebar = screen->sidebar ? screen->sidebar : &at_rest;
    double shown = box_size(column).y;
    sidebar->scroll -= ui_hovers(ui, column) ? ui_scroll(ui, WHEEL_POINTS) : 0;
    sidebar->scroll = scalar_clamp(sidebar->scroll, 0, scalar_max(0, sidebar->height - shown));
    sidebar->entries.hovered = (EntryId){0};
    sidebar->mark = vec2_scale(vec2(box_center(column).x, column.min.y + 4), ui->unit);

    // What has scrolled out of the column must not answer the pointer.
    bool was_blocked = ui->blocked;
    int panels = ui->panel_count;
    ui->blocked = was_blocked || !(ui->down || ui->released ? ui_holds : ui_hovers)(ui, column);
    ui->blocked = was_blocked || (ui->blocked && sidebar->height > shown);
    Box outer = draw_clip(ui->list, ui_pixels(ui, column));
    Box page = {{column.min.x, column.min.y - sidebar->scroll}, {column.max.x, HUGE_VAL}};
    draw_cards(screen, hud, sidebar, ui, &page, result);
    draw_clip(ui->list, outer);
    ui->blocked = was_blocked;

    sidebar->height = page.min.y + sidebar->scroll - column.min.y - SIDEBAR_CARD_GAP;
    if (ui->panel_count > panels) { // one for all the cards, so that a swipe can start between them
        ui->panel_count = panels + 1;
        ui->panels[panels] = ui_pixels(ui, box_at(column.min.x, column.min.y, box_size(column).x,
                                                  scalar_min(sidebar->height, shown)));
    }
    if (sidebar->height > shown) {
        double share = shown / sidebar->height;
        ui_fill(ui,
                box_at(column.max.x + 3, column.min.y + sidebar->scroll * share, 4, shown * share),
                2, ui_ink(ui, INK_MUTED));
    }
    if (sidebar->complaint.message[0] && sidebar->entries.focus.sort != ENTRY_NONE) {
        draw_complaint(sidebar, ui, column);
    }
}

static bool accept_setting(const Sim *sim, int index, const char *text, SidebarWish *wish,
                           Error *error) {
    double value = 0;
    if (!entry_read(text, sim->kind->settings->rows[index].unit, &value, error)) {
        return false;
    }
    wish->action = setting_action(sim, index, value);
    if (!action_check(sim->kind, &wish->action, error)) {
        return false;
    }
    wish->has_action = value != setting_value(sim, index);
    return true;
}

// On failure the field keeps the focus, with the cause under it.
static void accept(Sidebar *sidebar, const Sim *sim, SidebarWish *wish) {
    Entries *entries = &sidebar->entries;
    EntryId id = entries->focus;
    if (id.sort == ENTRY_SETTING
            ? accept_setting(sim, id.index, entries->text.text, wish, &sidebar->complaint)
            : lesson_panel_accept(sim, id, entries->text.text, &wish->lesson,
                                  &sidebar->complaint)) {
        sidebar->complaint.message[0] = '\0';
        entry_blur(entries);
    }
}

// The window sends typed text only once a field has been drawn. Until then, keys stand in for it.
static const char *digit_of(const InputEvent *event) {
    static const char *const digits[] = {"1", "2", "3", "4", "5", "6", "7", "8", "9", "0"};
    bool is_digit = event->type == INPUT_PRESS && event->key >= KEY_1 && event->key <= KEY_0 &&
                    !event->control && !event->alt;
    return is_digit ? digits[event->key - KEY_1] : NULL;
}

static bool take_typing(Sidebar *sidebar, const Sim *sim, const Ui *ui, const InputEvent *event,
                        SidebarWish *wish) {
    Entries *entries = &sidebar->entries;
    if (event->type == INPUT_PRESS && event->key == KEY_MOUSE_LEFT &&
        !box_contains(ui_pixels(ui, entries->box), event->pointer)) {
        if (entries->focus.sort != ENTRY_ANSWER) { // a prediction is given only on purpose
            accept(sidebar, sim, wish);
        }
        sidebar->complaint.message[0] = '\0';
        entry_blur(entries);
        return false;
    }
    InputEvent typed = {INPUT_TEXT, .text = entries->is_drawn ? NULL : digit_of(event)};
    TextOutcome outcome = text_field_event(&entries->text, ui, typed.text ? &typed : event);
    if (outcome != TEXT_IGNORED) {
        sidebar->complaint.message[0] = '\0';
    }
    if (outcome == TEXT_CANCELLED) {
        entry_blur(entries);
    } else if (outcome == TEXT_ACCEPTED || outcome == TEXT_TABBED) {
        accept(sidebar, sim, wish);
    }
    return outcome != TEXT_IGNORED;
}

bool sidebar_event(Sidebar *sidebar, const Sim *sim, const Ui *ui, const InputEvent *event,
                   SidebarWish *wish) {
    Entries *entries = &sidebar->entries;
    *wish = (SidebarWish){0};
    if (!ui_covers(ui, sidebar->mark) || (entries->is_drawn && !ui->typing)) {
        entry_blur(entries);
        entries->hovered = (EntryId){0};
    }
    if (entries->focus.sort == ENTRY_NONE && ui_covers(ui, sidebar->mark)) {
        if (sim->trial && lesson_panel_key(sidebar, sim, event, &wish->lesson)) {
            return true;
        }
        // A digit is meant for the slider under the pointer, and not for the tabs.
        if (entries->focus.sort == ENTRY_NONE && digit_of(event)) {
            entry_focus(entries, entries->hovered, "");
            // A pupil answers with digits, and one too many must not leave the lesson.
            if (entries->focus.sort == ENTRY_NONE && sim->trial) {
                return true;
            }
        }
    }
    return entries->focus.sort != ENTRY_NONE && take_typing(sidebar, sim, ui, event, wish);
}
