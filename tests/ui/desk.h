// An editor without a window, worked as a player works it: by the pointer, the keys and the words
// on its screen. A frame passes after every event. Anything unexpected fails the test.
#pragma once

#include "support/play.h"
#include "ui/editor/editor.h"

typedef struct Desk {
    Play play; // the starting scene
    Timeline timeline;
    Editor *editor;
    Clipping clipping;
    Kits kits;
    const char *kit_path; // of the one kit that is on offer
    Ui ui;
    DrawList list;
    Palette palette;
    Camera camera;
    Overlays overlays;
    int width, height;
    int gestures;    // presses of a key or a button so far
    InputEvent held; // the pointer and the modifiers
    Text text;
} Desk;

// Takes over `play`. Its clock stands still, so that no work is put off to a later frame.
Desk *desk_open(Play play);
Desk *desk_open_with_clock(Play play, double (*clock)(void));
void desk_close(Desk *desk);
void desk_frame(Desk *desk);
void desk_draw(Desk *desk); // without the update

// True when the editor had a use for it.
bool desk_send(Desk *desk, InputEvent event);
bool desk_key(Desk *desk, Key key);
void desk_control(Desk *desk, Key letter);
void desk_type(Desk *desk, const char *text);

// These take pixels.
void desk_point(Desk *desk, Vec2 pixel);
void desk_button(Desk *desk, InputType type);
void desk_tap(Desk *desk, Vec2 pixel);

// These take metres.
void desk_click(Desk *desk, double x, double y);
void desk_stroke(Desk *desk, const Vec2 *points, int count);
#define desk_drag(desk, ...)                                                                       \
    desk_stroke(desk, (Vec2[]){__VA_ARGS__}, COUNT_OF(((Vec2[]){__VA_ARGS__})))

// The metres that this many points span.
double desk_metres(const Desk *desk, double points);

// Whether any text on the screen has this in it.
bool desk_shows(const Desk *desk, const char *part);

// The pixel of the last text that is just this, and a click on it.
Vec2 desk_find(const Desk *desk, const char *text);
void desk_press(Desk *desk, const char *text);

// Chooses a tool from the column at the left.
void desk_tool(Desk *desk, const char *name);

// Clicks the rightmost control in the inspector's row with this name.
void desk_press_row(Desk *desk, const char *name);
void desk_enter(Desk *desk, const char *name, const char *value);

// The edited scene as a file would hold it; it lasts until the next call.
const char *desk_file(Desk *desk);

// Values from that file, by a path such as "balls[0].pos".
double desk_number(Desk *desk, const char *path, ...) PRINTF_LIKE(2);
Vec2 desk_vector(Desk *desk, const char *path, ...) PRINTF_LIKE(2);
int desk_count(Desk *desk, const char *path);
