// The sidebar's numbers, which can be dragged or typed. Lengths are in points.
#pragma once

#include "ui/text_field.h"

#define ENTRY_SLIDER_HEIGHT 40.0

typedef struct EntryId {
    enum {
        ENTRY_NONE,
        ENTRY_SETTING,
        ENTRY_LESSON_SLIDER,
        ENTRY_ANSWER
    } sort;
    int index;
} EntryId;

// What lasts from frame to frame. A zeroed one has no focus.
typedef struct Entries {
    EntryId focus, hovered;
    bool is_drawn; // the focused field has been, so the window is sending typed text
    Box box;       // where it was
    TextField text;
    char answer[TEXT_FIELD_BYTES]; // what was typed for a question, while it lacks the focus
} Entries;

static inline bool entry_is(EntryId a, EntryId b) {
    return a.sort == b.sort && a.index == b.index;
}

void entry_focus(Entries *entries, EntryId id, const char *text);
void entry_blur(Entries *entries);

// Draws the text field if `id` has the focus, and says whether it has.
bool entry_draw_focused(Entries *entries, EntryId id, Ui *ui, Box box);

// Reads a number with a decimal point or comma, or a sum such as `2*pi/3`, and its unit if that
// follows. `unit` may be NULL.
bool entry_read(const char *text, const char *unit, double *value, Error *error);

typedef struct FigureText {
    char text[64];
} FigureText;

// Four significant digits, and the unit, which may be NULL.
FigureText entry_figure(double value, const char *unit);

typedef struct EntrySlider {
    EntryId id;
    const char *label, *unit;
    double value, min, max, step;
    bool is_fixed; // it only shows its value
} EntrySlider;

// True when it has been dragged to a new `slider->value`.
bool entry_draw_slider(Entries *entries, EntrySlider *slider, Ui *ui, Box box);
