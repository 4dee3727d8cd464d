// The player's hand in a level: it tilts loose slopes, and draws, moves and erases lines. Any of
// these calls a rolling ball back first, so a plan can be mended the moment it goes wrong. With
// no goal it is the plain hand. A kind's controls begin with the rows below.
#pragma once

#include "parts/level/level.h"

enum PlannerControl {
    PLANNER_GO = HAND_CONTROL_COUNT,
    PLANNER_CLICK,
    PLANNER_PEN,
    PLANNER_ERASE,
    PLANNER_CONTROL_COUNT
};

// clang-format off
#define PLANNER_CONTROLS                                                                           \
    HAND_CONTROLS,                                                                                 \
    [PLANNER_GO] = {"go", "Let the ball go, or call it back", {KEY_SPACE}, "Go, back",             \
                    {KEY_PAD_A}},                                                                  \
    [PLANNER_CLICK] = {"draw", "Draw or move a line, tilt a slope, or let the ball go",            \
                       {KEY_MOUSE_LEFT}, "Drag"},                                                  \
    [PLANNER_PEN] = {"pen", "Hold to draw or move a line with the hand", {KEY_F}, "Draw",          \
                     {KEY_PAD_X}},                                                                 \
    [PLANNER_ERASE] = {"erase", "Erase the nearest line", {KEY_MOUSE_RIGHT, KEY_B, KEY_DELETE},    \
                       "Erase", {KEY_PAD_B}}
// clang-format on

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

bool planner_offers_control(const Level *level, int index);
// Ends a try that is under way, so that the plan can be changed.
void planner_call_back(const Level *level, Intent *intent);

void planner_control(Planner *planner, const Level *level, const Controls *given, Intent *intent);
void planner_draw(const Planner *planner, const Level *level, const View *view,
                  const Canvas *canvas);
