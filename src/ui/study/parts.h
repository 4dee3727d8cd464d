// The pieces of the panel of plots and results. Boxes are in points.
#pragma once

#include "sim/lesson/trial.h"
#include "ui/label.h"
#include "ui/study/curves.h"

#define STUDY_ROW 24.0
#define LABEL_SMALL ((Label){FONT_REGULAR, 12, INK_MUTED, ALIGN_LEFT})
#define LABEL_DIGITS ((Label){FONT_MONO, 11.5, INK_MUTED, ALIGN_RIGHT})

// What they all draw from, and where they put what the player asks for.
typedef struct StudyFrame {
    const Study *study;
    const Sim *sim;
    Ui *ui;
    StudyResult *result;
} StudyFrame;

// Earlier runs would give away a prediction that a lesson is asking for.
static inline bool study_keeps_secrets(const StudyFrame *frame) {
    return frame->sim->trial && trial_is_asking(frame->sim);
}

// A small button, cut from the left or the right of `row`.
static inline bool study_button(Ui *ui, Box *row, Align side, const char *text, bool lit) {
    double width = scalar_min(label_width(ui, LABEL_SMALL, text) + 16, box_size(*row).x);
    Box box = (side == ALIGN_LEFT ? ui_cut_left : ui_cut_right)(row, width);
    return label_button_at(ui, ui_inset(box, 1, 0),
                           label_in(LABEL_SMALL, lit ? INK_TEXT : INK_MUTED), text, lit);
}

// Draws the plots side by side. Gives the tick that the pointer is reading off, or else now.
int64_t plots_draw(const StudyFrame *frame, Box room);

// The charts of the present moment.
void histogram_draw(const StudyFrame *frame, Box room);
void bars_draw(const StudyFrame *frame, Box room);

// Takes the place of the plots while an axis is being chosen.
void chooser_draw(const StudyFrame *frame, Box room);

void table_draw(const StudyFrame *frame, Box room);
