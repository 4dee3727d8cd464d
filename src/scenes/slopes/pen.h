// The player's hand in the slopes game. The planner tilts slopes and handles straight lines; the
// pen adds curves and undo to it.
#pragma once

#include "parts/level/planner.h"
#include "scenes/slopes/design.h"
#include "scenes/slopes/trace.h"

enum PenControl {
    PEN_UNDO = PLANNER_CONTROL_COUNT,
    PEN_CURVE,
    PEN_CONTROL_COUNT
};

extern const Control pen_controls[PEN_CONTROL_COUNT];

typedef enum PenWork {
    PEN_IDLE,
    PEN_TRACING, // a new stroke, which is the planner's line for as long as it is straight
    PEN_MOVING,
    PEN_TURNING
} PenWork;

// What the controls remember between frames. It is not state, and starts zeroed.
typedef struct Pen {
    Planner planner;
    PenWork work;
    HandTrace trace;
    int index; // of the curve that is moved or turned, or -1
    Vec2 taken_at;
    double turn; // degrees
    bool has_draft;
    Curve draft; // as it would be drawn now
} Pen;

bool pen_offers_control(const Design *design, int index);
const char *pen_control_label(const Design *design, int index);
void pen_control(Pen *pen, const Design *design, const Controls *given, Intent *intent);

// The curves that have been drawn.
void pen_draw_curves(const Design *design, const Canvas *canvas);
void pen_draw(const Pen *pen, const Design *design, const View *view, const Canvas *canvas);
