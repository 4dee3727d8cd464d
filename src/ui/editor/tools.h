// What a press on the stage does. Each family has a tool, and each form its modes of using it.
#pragma once

#include "ui/editor/state.h"

typedef struct Mode {
    const char *label;
    const char *hint; // for the status bar
    void (*press)(Editor *editor);
    bool has_handles, has_brush;
    bool is_tile; // the palette offers it as a tool of its own
    void (*ghost)(const Editor *editor, const Canvas *canvas); // what a press would do
    void (*close)(Editor *editor);                             // ends a row of clicks
} Mode;

int tool_modes_of(const Family *tool, const Mode **modes);

// Those of the tool in hand; gives their count.
int tool_modes(const Editor *editor, const Mode **modes);
const Mode *tool_mode(const Editor *editor);
void tool_set_mode(Editor *editor, int index);
void tool_choose(Editor *editor, const Family *family);

// The first free letter of its name, or KEY_NONE.
Key tool_letter(const Editor *editor, const Family *family);

// Adds default records to the tool's family, and makes them the selection. Gives the first as an
// item, or else NULL with a notice.
const Item *tool_add(Editor *editor, int index, int count);

// Makes the item the selection, unless it is part of it, and begins to move that.
void tool_move(Editor *editor, Item *item);

// The radius that the tool's next thing would have, or 0.
double tool_radius(const Editor *editor);

// One of its own things, which a press would move rather than add another on top of it.
Item *tool_thing_in_the_way(const Editor *editor);

// Makes a body's box reach from the corner `held` to about `corner`.
void tool_resize_box(Editor *editor, const Item *item, Vec2 held, Vec2 corner);

void tool_polygon_ghost(const Editor *editor, const Canvas *canvas);
void tool_pin_ghost(const Editor *editor, const Canvas *canvas);
void tool_span_ghost(const Editor *editor, const Canvas *canvas);

void tool_kit_open(Editor *editor); // reads them afresh, and takes the first
void tool_kit_take(Editor *editor, int index);
void tool_kit_let_go(Editor *editor);
void tool_kit_keep(Editor *editor); // makes one of the selection
void tool_kit_ghost(const Editor *editor, const Canvas *canvas);

void tool_kit(Editor *editor);
void tool_tape(Editor *editor);
void tool_body_box(Editor *editor);
void tool_body_disc(Editor *editor);
void tool_polygon(Editor *editor);
void tool_polygon_close(Editor *editor);
void tool_sketch(Editor *editor);
void tool_pin(Editor *editor);
void tool_motor(Editor *editor);
void tool_thruster(Editor *editor);
void tool_span(Editor *editor);
void tool_teeth(Editor *editor);
void tool_belt(Editor *editor);
void tool_sensor(Editor *editor);
void tool_wire(Editor *editor);
void tool_select(Editor *editor);
void tool_place(Editor *editor);
void tool_place_beside(Editor *editor); // clear of the thing that it is to follow
void tool_spray(Editor *editor);
void tool_box(Editor *editor);
void tool_line(Editor *editor);
void tool_chain(Editor *editor);
void tool_freehand_lines(Editor *editor);
void tool_points(Editor *editor);
void tool_freehand_path(Editor *editor);
void tool_freehand_ground(Editor *editor);
void tool_sculpt(Editor *editor);
void tool_smooth_ground(Editor *editor);
