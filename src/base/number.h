// Numbers as text, always with a decimal point, whatever the locale.
#pragma once

#include <stdbool.h>

typedef struct NumberText {
    char text[32];
} NumberText;

// The shortest text that reads back as the same value. Minus zero is written as 0.
NumberText number_text(double value);

// Reads all of `text` as a finite decimal number, such as 3, +3.0, .5 or 3e0.
bool number_parse(const char *text, double *value);
