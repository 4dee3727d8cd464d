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

// A level has this in place of the top bar and the sidebar.
void level_bar_draw(const Screen *screen, const Hud *hud, Ui *ui, Box row, ScreenResult *result);

// As many of the main keys as fit, from the left; or in a level, on a backing in the middle.
void key_row_draw(const Screen *screen, const Ui *ui, Box row);
void key_row_draw_floating(const Screen *screen, const Ui *ui, Box row);

// Whether time is doing anything but running on, which brings the transport out in a level.
bool transport_has_news(const Screen *screen);

// The main keys, over the timeline and its buttons.
void transport_draw(const Screen *screen, Ui *ui, Box bar, ScreenResult *result);

// The scene's figures and sliders, from the top of `column` down.
void sidebar_draw(const Screen *screen, const Hud *hud, Ui *ui, Box column, ScreenResult *result);

void working_panel_draw(const Working *working, double *scroll, Ui *ui, Box column);
void help_draw(const Screen *screen, Ui *ui, ScreenResult *result);

// What the fixed keys with Ctrl do, and their names.
#define HELP_FILE_KEYS 5
extern const char *const help_file_keys[HELP_FILE_KEYS][2];

// The scene's warning or notice, resting on the foot of `row`. False when it has neither.
bool notices_draw_in_row(const Screen *screen, const Hud *hud, const Ui *ui, Box row);

// The same over the stage, unless `hud` is NULL, and the timings.
void notices_draw(const Screen *screen, const Hud *hud, Ui *ui, Box stage);
