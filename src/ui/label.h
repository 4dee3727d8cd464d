// Text that keeps to its box: cut with an ellipsis, or wrapped. Lengths are in points.
#pragma once

#include "ui/ui.h"

typedef struct Label {
    Font font;
    double size;
    Ink ink;
    Align align;
} Label;

#define LABEL_BODY ((Label){FONT_REGULAR, 13, INK_TEXT, ALIGN_LEFT})
#define LABEL_QUIET ((Label){FONT_REGULAR, 13, INK_MUTED, ALIGN_LEFT})
#define LABEL_HEADING ((Label){FONT_BOLD, 14, INK_TEXT, ALIGN_LEFT})
#define LABEL_FIGURE ((Label){FONT_MONO, 13, INK_TEXT, ALIGN_RIGHT})

static inline Label label_in(Label label, Ink ink) {
    label.ink = ink;
    return label;
}

static inline Label label_at(Label label, Align align) {
    label.align = align;
    return label;
}

double label_width(const Ui *ui, Label label, const char *text);

// One line, in the middle of the box's height.
void label_draw(const Ui *ui, Box box, Label label, const char *text);
void label_format(const Ui *ui, Box box, Label label, const char *format, ...) PRINTF_LIKE(4);

// Wrapped from the top of the box, as far as its bottom allows. Both give the height used.
double label_draw_wrapped(const Ui *ui, Box box, Label label, const char *text);
double label_wrapped_height(const Ui *ui, Box box, Label label, const char *text);

// A button with a word in its middle. True when it is clicked.
bool label_button_at(Ui *ui, Box box, Label label, const char *text, bool lit);

// The same, cut from the right of `row`.
bool label_button(Ui *ui, Box *row, const char *text, bool lit);
