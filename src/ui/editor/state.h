// What the editor's files share. Points of the world are in metres, and sizes on screen in points.
#pragma once

#include "ui/editor/asking.h"
#include "ui/editor/display.h"
#include "ui/editor/editor.h"
#include "ui/editor/gauge.h"
#include "ui/editor/preview.h"
#include "ui/editor/request.h"
#include "ui/editor/scroller.h"
#include "ui/editor/selection.h"
#include "ui/editor/typing.h"
#include "ui/editor/value.h"

#define REACH_POINTS 8.0
#define FINGER_REACH_POINTS 15.0
#define LEAST_BRUSH 16.0
#define MOST_BRUSH 200.0

typedef enum HandleType {
    HANDLE_POINT,
    HANDLE_RADIUS,
    HANDLE_ANGLE,
    HANDLE_VELOCITY,
    HANDLE_CORNER,
    HANDLE_WIDTH,
    HANDLE_SIZE, // a corner of a body's box
    HANDLE_TURN, // this and the next act on the whole selection
    HANDLE_SCALE,
} HandleType;

typedef struct Handle {
    HandleType type;
    const Field *field;
    Vec2 pos;
    Vec2 base;    // what it turns about, or is measured from
    bool is_idle; // a velocity of zero
} Handle;

// A press of the left button, until its release. Each hook may be NULL.
typedef struct Gesture {
    bool is_active, has_moved;
    void (*drag)(Editor *editor);
    void (*hold)(Editor *editor); // each frame
    void (*finish)(Editor *editor);
    void (*draw)(const Editor *editor, const Canvas *canvas);
    Vec2 press;  // where the pointer was
    Vec2 origin; // what the hooks measure from
    Item item;
    Handle handle;
    Text saved;       // the selection's records as they were
    List points;      // of Vec2
    List ties;        // of Tie
    char readout[48]; // shown beside the pointer
} Gesture;

// A point that follows the one being dragged, or the ground under it.
typedef struct Tie {
    Item item;
    const Field *field;
    double height;
} Tie;

typedef struct Inspector {
    bool on_scene;  // rather than on the selection, when there is one
    bool on_goal;   // rather than on the rest of the scene
    bool on_lesson; // likewise
    Scroller scroller;
    bool wants_text; // a new label's words get the focus, once the button is let go
    bool shows_run;  // the keys that a saved run has
} Inspector;

// The kit that a click would drop.
typedef struct HeldKit {
    int index;
    Draft draft;
    Clipping clipping;
} HeldKit;

struct Editor {
    EditorSetup setup;
    Draft draft;
    Display display;
    Preview preview;
    bool is_frame_full; // the display was built, or other work done, since the last update
    bool has_waited;    // a frame, since the display went stale

    Box frame; // the part of the world that fits the stage before the lens
    Lens lens;
    Camera camera;
    double unit;
    double pick_points; // how near a press must be to a thing or a handle

    Vec2 pixel; // the pointer
    bool over_stage, shift, alt, holds_space, panning;

    const Family *tool;                 // NULL selects
    int modes[MAX_FAMILIES], hand_mode; // the last is that of no tool
    double brush;
    bool snaps_to_grid, snaps_angles, previews;
    Gesture gesture;
    bool is_chaining; // the next click draws a line from `chain_end`
    Vec2 chain_end;
    List corners; // of Vec2: the polygon so far, while chaining
    Tape tape;
    HeldKit kit;
    Random random;

    PendingRequest pending;
    Scroller palette;
    Inspector inspector;
    Typing typing;
    Asking asking;
    Gauge gauge;
    Error notice; // until the next press
    struct {
        const char *text;
        Box about;
        Caption keys;
    } tip;
};

static inline Vec2 editor_pointer(const Editor *editor) {
    return camera_to_world(&editor->camera, editor->pixel);
}

static inline double editor_metres(const Editor *editor, double points) {
    return points * editor->unit / editor->camera.scale;
}

static inline Item *editor_item_at_pointer(const Editor *editor) {
    return selection_pick(&editor->draft, editor_pointer(editor),
                          editor_metres(editor, editor->pick_points));
}

// Makes an undo step of what has changed.
void editor_commit(Editor *editor);

// As the scene was last built, or 0 for what has none or is fixed. With NULL, the greatest.
double editor_free_mass(const Editor *editor, const Item *item);

// Frames all that there is.
void editor_fit(Editor *editor);

// Shows the selection in the inspector, from the top.
void editor_show_selection(Editor *editor);

void gesture_begin(Editor *editor, void (*drag)(Editor *), void (*finish)(Editor *));
void gesture_drag(Editor *editor);
void gesture_finish(Editor *editor);
void gesture_cancel(Editor *editor);
void gesture_read_out(Editor *editor, const char *format, ...) PRINTF_LIKE(2);
