#include "ui/study/panel.h"

#include "ui/study/parts.h"

#define LEAST_HEIGHT 0.25
#define MOST_HEIGHT 0.8
#define LEAST_POINTS 150.0
#define GRIP_HEIGHT 12.0
#define ROOMY_POINTS 760.0

double study_panel_height(const Study *study, Box room) {
    double whole = box_size(room).y;
    return scalar_min(scalar_max(study->view.height * whole, LEAST_POINTS), MOST_HEIGHT * whole);
}

// The whole upper edge can be dragged.
static void draw_grip(const StudyFrame *frame, Box panel) {
    Ui *ui = frame->ui;
    StudyView *view = &frame->result->view;
    Box grip = {panel.min, {panel.max.x, panel.min.y + GRIP_HEIGHT}};
    bool is_hovered = ui_hovers(ui, grip) && !ui->down;
    if (!view->is_resizing && ui->pressed && ui_holds(ui, grip)) {
        view->is_resizing = true;
        view->height_a_point = view->height / box_size(panel).y;
    }
    view->is_resizing = view->is_resizing && ui->down;
    if (view->is_resizing && ui->pointer_moved) {
        double height = panel.max.y - ui_pointer(ui).y + GRIP_HEIGHT / 2;
        view->height = scalar_clamp(height * view->height_a_point, LEAST_HEIGHT, MOST_HEIGHT);
    }
    Vec2 middle = box_center(grip);
    ui->cursor = is_hovered || view->is_resizing ? CURSOR_MOVE : ui->cursor;
    ui_line(ui, vec2(middle.x - 22, middle.y), vec2(middle.x + 22, middle.y), 3.5,
            ui_ink(ui, is_hovered || view->is_resizing ? INK_TEXT : INK_CONTROL));
}

// In a narrow panel, one button goes round them.
static void draw_spans(const StudyFrame *frame, Box *row, bool is_roomy) {
    static const struct {
        const char *name;
        int ticks;
    } spans[] = {{"All", 0},
                 {"60 s", 60 * TICKS_PER_SECOND},
                 {"10 s", 10 * TICKS_PER_SECOND},
                 {"3 s", 3 * TICKS_PER_SECOND}};
    for (int i = 0; i < COUNT_OF(spans); i++) {
        bool is_lit = frame->study->view.span == spans[i].ticks;
        if ((is_roomy || is_lit) &&
            study_button(frame->ui, row, ALIGN_RIGHT, spans[i].name, is_lit)) {
            frame->result->view.span =
                spans[is_roomy ? i : (i + COUNT_OF(spans) - 1) % COUNT_OF(spans)].ticks;
        }
    }
}

static void draw_plot_buttons(const StudyFrame *frame, Box *row, bool is_roomy) {
    StudyView *view = &frame->result->view;
    Ui *ui = frame->ui;
    bool is_kept = frame->study->is_earlier_kept;
    if (study_button(ui, row, ALIGN_RIGHT, is_kept ? "Run kept" : "Keep run", is_kept)) {
        frame->result->command = STUDY_KEEP_RUN;
    }
    draw_spans(frame, row, is_roomy);
    if (view->plot_count < MOST_PLOTS && study_button(ui, row, ALIGN_RIGHT, "Add plot", false)) {
        view->plots[view->plot_count] = (PlotChoice){{AXIS_SPEED}};
        view->chooser = 1 + 2 * view->plot_count++;
        view->has_own_plots = true;
    }
}

static void draw_table_buttons(const StudyFrame *frame, Box *row) {
    const struct {
        const char *name;
        StudyCommand command;
    } buttons[] = {
        {"Copy", STUDY_COPY_ROWS}, {"Clear", STUDY_CLEAR_ROWS}, {"Add row", STUDY_ADD_ROW}};
    int count = results_are_shots(frame->sim) ? COUNT_OF(buttons) - 1 : COUNT_OF(buttons);
    for (int i = 0; i < count; i++) {
        if (study_button(frame->ui, row, ALIGN_RIGHT, buttons[i].name, false)) {
            frame->result->command = buttons[i].command;
        }
    }
}

static void draw_status(const StudyFrame *frame, Box row, int64_t cursor) {
    const Study *study = frame->study;
    const StudyView *view = &study->view;
    bool has_subject = study->series.subject_count > 0;
    Text text = {0};
    if (view->chooser > 0) {
        text_add(&text, view->chooser % 2 ? "Plot what?" : "Against what?");
    } else if (view->has_range) {
        text_format(&text, "From %.2f s to %.2f s", (double)view->range_from * TICK_SECONDS,
                    (double)view->range_to * TICK_SECONDS);
    } else {
        text_format(&text, "%s at %.2f s",
                    has_subject ? study->series.subjects[0].label : "The whole scene",
                    (double)cursor * TICK_SECONDS);
        const char *tip = has_subject ? ". Drag across a plot for slope, area and period."
                                      : ". Click a thing to plot it.";
        if (label_width(frame->ui, LABEL_SMALL, text_string(&text)) +
                label_width(frame->ui, LABEL_SMALL, tip) + 24 <
            box_size(row).x) {
            text_add(&text, tip);
        }
    }
    label_draw(frame->ui, ui_inset(row, 8, 0), LABEL_SMALL, text_string(&text));
    text_free(&text);
}

Shortcut study_panel_draw(const Study *study, const Sim *sim, Ui *ui, Box panel,
                          StudyResult *result) {
    const StudyFrame frame = {study, sim, ui, result};
    bool shows_results = study->view.shows_results;
    ui_panel(ui, panel, 10);
    draw_grip(&frame, panel);
    Box room = {vec2_add(panel.min, vec2(8, GRIP_HEIGHT - 2)), vec2_sub(panel.max, vec2(8, 5))};
    Box row = ui_cut_top(&room, STUDY_ROW);
    ui_cut_top(&room, 2);
    int64_t cursor = sim->core->tick;
    if (shows_results) {
        table_draw(&frame, room);
    } else if (study->view.chooser > 0) {
        chooser_draw(&frame, room);
    } else {
        cursor = plots_draw(&frame, room);
    }

    for (int tab = 0; tab < 2; tab++) {
        if (study_button(ui, &row, ALIGN_LEFT, tab ? "Results" : "Graphs", shows_results == tab)) {
            result->view.shows_results = tab;
            result->view.chooser = 0;
        }
    }
    Shortcut shortcut = SHORTCUT_NONE;
    if (study_button(ui, &row, ALIGN_RIGHT, "Close", false)) {
        shortcut = SHORTCUT_PLOTS;
    }
    if (study_button(ui, &row, ALIGN_RIGHT, "Export CSV", false)) {
        shortcut = SHORTCUT_EXPORT_PLOT;
    }
    if (shows_results && !study_keeps_secrets(&frame)) {
        draw_table_buttons(&frame, &row);
    } else if (!shows_results) {
        draw_plot_buttons(&frame, &row, box_size(panel).x >= ROOMY_POINTS);
        draw_status(&frame, row, cursor);
    }
    return shortcut;
}

void study_switches_draw(const Study *study, Ui *ui, Box stage, StudyResult *result) {
    StudyView *view = &result->view;
    const struct {
        const char *name;
        bool *is_on;
    } switches[] = {{"Forces", &view->forces},
                    {"Components", &view->components},
                    {"Motion", &view->motion},
                    {view->is_comparing ? "Click another" : "Compare", &view->is_comparing},
                    {"×", NULL}};
    if (study->series.subject_count == 0) {
        return;
    }
    double width = 0;
    for (int i = 0; i < COUNT_OF(switches); i++) {
        width += label_width(ui, LABEL_SMALL, switches[i].name) + 16;
    }
    const Label bold = {FONT_BOLD, 12, INK_TEXT, ALIGN_CENTER};
    const char *name = study->series.subjects[0].label;
    double named = scalar_clamp(box_size(stage).x - width - 6, 0, label_width(ui, bold, name) + 16);
    Box row = box_at(stage.min.x, stage.max.y - STUDY_ROW - 6, named + width + 6, STUDY_ROW + 6);
    ui_panel(ui, row, 9);
    row = box_grow(row, -3);
    label_draw(ui, ui_cut_left(&row, named), bold, name);
    for (int i = 0; i < COUNT_OF(switches); i++) {
        bool *is_on = switches[i].is_on;
        if (!study_button(ui, &row, ALIGN_LEFT, switches[i].name, is_on && *is_on)) {
            continue;
        }
        if (is_on) {
            *is_on = !*is_on;
            view->forces = view->forces || (is_on == &view->components && *is_on);
        } else {
            result->command = STUDY_DESELECT;
        }
    }
}
