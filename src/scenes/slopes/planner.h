// The player's hand in a level: it tilts loose slopes, and draws, moves and erases lines. Any of
// these calls a rolling ball back first, so a plan can be mended the moment it goes wrong.
#pragma once

#include "scenes/slopes/level.h"

enum PlannerControl {
    PLANNER_GO = HAND_CONTROL_COUNT,
    PLANNER_CLICK,
    PLANNER_PEN,
    PLANNER_ERASE
};

typedef enum Stroke {
    STROKE_NONE,
    STROKE_END,   // the hand has the line's `to`
    STROKE_WHOLE, // or its middle
    STROKE_TURN   // the tilt keys turn it
} Stroke;

// What the controls remember between frames. It is not state, and starts zeroed.
typedef struct Planner {
    Hand hand;
    Vec2 taken_at;
    Stroke stroke;
    int index;   // of the line that the stroke will replace, or -1
    Line before; // as it was taken
    Line draft;  // as it would be drawn now
    double turn; // degrees
} Planner;

void planner_control(Planner *planner, const Level *level, const Controls *given, Intent *intent);
void planner_draw(const Planner *planner, const Level *level, const View *view,
                  const Canvas *canvas);
