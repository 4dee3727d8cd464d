// The player's hand in a puzzle: it takes parts from the tray, moves, turns and joins them, and
// sketches. It shares the planner's controls, and leaves to that the lines and loose slopes.
#pragma once

#include "parts/level/planner.h"
#include "parts/puzzle/plan.h"
#include "parts/puzzle/tray.h"

#define BUILDER_REACH_POINTS 14.0

typedef enum Hold {
    HOLD_NOTHING,
    HOLD_FROM_TRAY,
    HOLD_WHOLE,
    HOLD_END,     // the draft's `to`
    HOLD_KNOB,    // turns it by the pointer
    HOLD_TURNING, // by keys
    HOLD_PEN
} Hold;

// What the controls remember between frames. It is not state, and starts zeroed.
typedef struct Builder {
    int chosen;   // 1 more than the item that was picked in the tray, or 0
    int selected; // 1 more than the index of the piece that shows its handles, or 0
    int hovered;  // 1 more than the tray's slot under the pointer, or 0
    Hold hold;
    int index; // of the piece that the draft would replace, or -1
    Piece before, draft;
    Vec2 pos, taken_at;
    double turn; // degrees, by keys
    bool has_moved, shows_draft;
    bool is_over_tray;
    const char *refusal; // why the draft does not fit, or NULL
} Builder;

// Where a selected piece is turned and taken back.
typedef struct Handles {
    bool turns;
    Vec2 knob, cross;
} Handles;

Handles builder_handles(const Pieces *pieces, const Piece *piece, double metres_per_point);

// What a press on the stage would use: an item of the bin, TRAY_INK or TRAY_NOTHING.
int builder_tool(const Builder *builder, const Pieces *pieces);

// Picks the next item that is left, as a click in the tray would.
void builder_choose_next(Builder *builder, const Pieces *pieces);

// Call in place of planner_control.
void builder_control(Builder *builder, Planner *planner, const Plan *plan, const Controls *given,
                     Intent *intent);
