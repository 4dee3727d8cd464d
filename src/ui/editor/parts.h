// The pieces of the editor's screen. Boxes are in points.
#pragma once

#include "ui/editor/state.h"
#include "ui/label.h"

#define TOOL_LIST_WIDTH 212.0

// The grid, outlines, handles and the tool's ghost, over the scene.
void overlay_draw(const Editor *editor, const Canvas *canvas, Box stage);
void overlay_outline(const Canvas *canvas, const Item *item, double points, Color color);

void toolbar_draw(Editor *editor, const Screen *screen, Ui *ui, Box bar, ScreenResult *result);
void tool_list_draw(Editor *editor, Ui *ui, Box column);
void mode_bar_draw(Editor *editor, const Screen *screen, Ui *ui, Box row);
void inspector_draw(Editor *editor, Ui *ui, Box column);
void status_draw(const Editor *editor, const Keymap *keymap, Ui *ui, Box bar);

// Why the scene cannot be played, and why the last thing asked was not done.
void status_draw_problems(const Editor *editor, const Ui *ui, Box stage);
void editor_help_draw(const Editor *editor, const Screen *screen, Ui *ui, ScreenResult *result);

// Help and messages mark keys as `wheel_teeth`, for the manual. On screen that is “wheel teeth”.
typedef struct Prose {
    char text[512];
} Prose;
Prose prose_of(const char *marked);

// A tooltip, if the pointer rests on `about`. `text` must last the frame; `keys` may be NULL.
void tip_offer(Editor *editor, const Ui *ui, Box about, const char *text, const char *keys);
void tip_draw(const Editor *editor, const Ui *ui);
