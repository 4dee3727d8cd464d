// Words and figures that a kind hands to the interface, which lays them out.
#pragma once

#include "base/error.h"
#include "draw/palette.h"

enum {
    HUD_MAX_FIGURES = 8,
    WORKING_MAX_LINES = 40
};

typedef struct Hud {
    struct {
        const char *label;
        char value[40];
        const char *widest; // room is kept for this, where the value keeps changing length; or NULL
    } figures[HUD_MAX_FIGURES];
    int count;
    const char *warning; // shown large for as long as it is set, like "Wrong way"
    // Danger can come from any part of the stage, so a level's news goes in the place of its hint.
    bool needs_whole_stage;
} Hud;

// A figure beside the scene, most important first. `label` must outlive the frame.
void hud_figure(Hud *hud, const char *label, const char *format, ...) PRINTF_LIKE(3);

enum {
    LEGEND_MAX_ENTRIES = 10
};

// What the things in a scene do, for the help.
typedef struct Legend {
    struct LegendEntry {
        Ink ink;
        const char *name, *text; // a word or two, and up to 70 characters; both are borrowed
    } entries[LEGEND_MAX_ENTRIES];
    int count;
} Legend;

static inline void legend_add(Legend *legend, Ink ink, const char *name, const char *text) {
    if (legend->count < LEGEND_MAX_ENTRIES) {
        legend->entries[legend->count++] = (struct LegendEntry){ink, name, text};
    }
}

typedef enum WorkingStyle {
    WORKING_HEADING,
    WORKING_FORMULA, // in the mono font; 38 characters fit
    WORKING_VALUE,   // a label on the left and its figure on the right; 38 characters in all
    WORKING_NOTE,    // a sentence, wrapped
} WorkingStyle;

typedef struct WorkingLine {
    WorkingStyle style;
    Ink ink; // a value's label takes the colour of its mark in the picture
    char label[40];
    char text[160];
} WorkingLine;

// The x-ray's side panel: the formula and its current numbers. About 24 lines fit without
// scrolling.
typedef struct Working {
    WorkingLine lines[WORKING_MAX_LINES];
    int count;
} Working;

void working_add(Working *working, WorkingStyle style, const char *format, ...) PRINTF_LIKE(3);
void working_value(Working *working, Ink ink, const char *label, const char *format, ...)
    PRINTF_LIKE(4);
