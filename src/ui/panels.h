// The pieces of the screen. Boxes are in points.
#pragma once

#include "ui/label.h"
#include "ui/screen.h"

#define TOP_BAR_HEIGHT 46.0
#define TRANSPORT_HEIGHT 66.0
#define SIDEBAR_WIDTH 204.0
#define WORKING_WIDTH 322.0
#define PANEL_RADIUS 10.0

void top_bar_draw(const Screen *screen, Ui *ui, Box bar, ScreenResult *result);

// The main keys, over the timeline and its buttons.
void transport_draw(const Screen *screen, Ui *ui, Box bar, ScreenResult *result);

// The scene's figures and sliders, from the top of `column` down.
void sidebar_draw(const Screen *screen, const Hud *hud, Ui *ui, Box column, ScreenResult *result);

void working_panel_draw(const Working *working, double *scroll, Ui *ui, Box column);
void help_draw(const Screen *screen, Ui *ui, ScreenResult *result);

// What the fixed keys with Ctrl do, and their names.
#define HELP_FILE_KEYS 5
extern const char *const help_file_keys[HELP_FILE_KEYS][2];

// Warnings and timings, over the stage.
void notices_draw(const Screen *screen, const Hud *hud, Ui *ui, Box stage);
