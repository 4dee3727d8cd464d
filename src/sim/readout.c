#include "sim/readout.h"

#include <stdarg.h>
#include <stdio.h>

void hud_figure(Hud *hud, const char *label, const char *format, ...) {
    if (hud->count < HUD_MAX_FIGURES) {
        va_list arguments;
        va_start(arguments, format);
        vsnprintf(hud->figures[hud->count].value, sizeof hud->figures[0].value, format, arguments);
        va_end(arguments);
        hud->figures[hud->count++].label = label;
    }
}

static void add_line(Working *working, WorkingLine line, const char *format, va_list arguments) {
    if (working->count < WORKING_MAX_LINES) {
        vsnprintf(line.text, sizeof line.text, format, arguments);
        working->lines[working->count++] = line;
    }
}

void working_add(Working *working, WorkingStyle style, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    add_line(working, (WorkingLine){.style = style, .ink = INK_TEXT}, format, arguments);
    va_end(arguments);
}

void working_value(Working *working, Ink ink, const char *label, const char *format, ...) {
    WorkingLine line = {.style = WORKING_VALUE, .ink = ink};
    snprintf(line.label, sizeof line.label, "%s", label);
    va_list arguments;
    va_start(arguments, format);
    add_line(working, line, format, arguments);
    va_end(arguments);
}
