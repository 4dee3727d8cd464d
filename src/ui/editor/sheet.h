// The inspector's rows, drawn from field tables down a page that scrolls. Lengths are in points.
#pragma once

#include "ui/editor/parts.h"

#define SHEET_ROW 26.0

typedef struct Sheet {
    Editor *editor;
    Ui *ui;
    Box room;        // what is left of the page
    Box window;      // the part that shows
    int cells;       // counts the places where a value can be typed
    int wanted_cell; // the one that Tab has asked for, or -1
    bool hid_run_keys;
} Sheet;

static inline Box sheet_line(Sheet *sheet) {
    return ui_cut_top(&sheet->room, SHEET_ROW);
}

void sheet_heading(Sheet *sheet, const char *text);
void sheet_note(Sheet *sheet, const char *text);
void sheet_rows(Sheet *sheet, const FieldTable *table, Targets targets);
void sheet_row(Sheet *sheet, const Row *row);

// Whether the records differ in one of the field's numbers, or in its text.
bool row_is_mixed(const Row *row, int part);

// Asks for `count` of the field's numbers, from `part`, to be set.
void row_put(Sheet *sheet, const Row *row, int part, int count, const double *numbers);

// Asks for an optional key to be given to every record, or taken away.
void row_set_given(Sheet *sheet, const Row *row, bool is_given);

// The controls for a value. They fill `line`, and take more lines from the sheet if they must.
void controls_draw(Sheet *sheet, const Row *row, Box line);
bool controls_switch(Ui *ui, Box line, bool is_on);
