// A one-line UTF-8 field. Its owner decides when it has the focus, and only then passes it the
// keyboard's events and draws it. Lengths are in points.
#pragma once

#include "ui/label.h"

enum {
    TEXT_FIELD_BYTES = 400
};

typedef struct TextField {
    char text[TEXT_FIELD_BYTES];
    int caret, anchor;                  // in bytes; what lies between them is selected
    char composition[TEXT_FIELD_BYTES]; // what an input method has so far
    double scroll;
} TextField;

typedef enum TextOutcome {
    TEXT_IGNORED,  // not the keyboard's event
    TEXT_TAKEN,    // a key, whether or not it changed anything
    TEXT_ACCEPTED, // Enter
    TEXT_TABBED,
    TEXT_CANCELLED, // Esc
} TextOutcome;

// Starts with all of `text` selected, so that typing replaces it.
void text_field_set(TextField *field, const char *text);
TextOutcome text_field_event(TextField *field, const Ui *ui, const InputEvent *event);

// Also lets the mouse move the caret, and asks the window for typed text (`ui->typing`).
void text_field_draw(TextField *field, Ui *ui, Box box, Label label);
