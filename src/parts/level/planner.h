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
                       {KEY_MOUSE_LEFT}, "Draw"},                                                  \
    [PLANNER_PEN] = {"pen", "Hold to draw a straight line, or move one", {KEY_F}, "Line",          \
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

// The pieces of those two, for a kind that has more to draw than lines. Each frame in a level is a
// move, which readies `controls` for the others; a take, unless it is busy; and a hold.
void planner_move(Planner *planner, const Level *level, Controls *controls);
void planner_take(Planner *planner, const Level *level, const Controls *controls, Intent *intent);
void planner_hold(Planner *planner, const Level *level, Controls *controls, Intent *intent);
void planner_draw_hand(const Planner *planner, const Level *level, const Canvas *canvas);

static inline bool planner_is_busy(const Planner *planner) {
    return planner->stroke != STROKE_NONE || planner->hand.grip != GRIP_NONE;
}

// To the nearest line or loose slope.
double planner_target_distance(const Level *level, Vec2 point);

// A ball trips on the smallest step, so a line's end joins any other end that is near. `except` is
// the line that is being changed, or -1.
Vec2 planner_snap(const Level *level, Vec2 point, int except, double grain);
