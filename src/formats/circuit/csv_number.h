// Numbers as people and spreadsheets write them: 1234.5, 1234,5, 1,234.5, 1.234,5, 1 234,5, with a
// typographic minus, or followed by m or a degree sign.
#pragma once

#include "formats/circuit/csv_rows.h"

typedef struct CellNumber {
    double value;
    char mark;         // the decimal mark that it shows or implies: '.', ',' or 0 for none
    bool groupable;    // like 1,234: the mark, read here as decimal, might separate thousands
    bool leading_zero; // like 05
} CellNumber;

// False for anything but a finite number.
bool csv_number(Cell cell, CellNumber *number);
bool csv_is_number(Cell cell);
