// The tray under the stage of a puzzle: a row that says what is to be done, and under it the bin,
// the ink, Undo and Go. Its boxes are in the world, where the controls find the pointer.
#pragma once

#include "parts/puzzle/pieces.h"

#define TRAY_TASKS_POINTS 28.0

// The bin's items come first, by their index.
enum TraySlot {
    TRAY_INK = SKETCH_ITEM,
    TRAY_UNDO,
    TRAY_GO,
    TRAY_SLOT_COUNT,
    TRAY_NOTHING = -1
};

typedef struct Tray {
    Box tasks, panel;
    Box slots[TRAY_SLOT_COUNT]; // empty where there is none
} Tray;

// In points; 0 for a scene that needs none.
double tray_height(const PuzzleGoal *goal);

Tray tray_lay_out(const Pieces *pieces, Box stage, double metres_per_point);
int tray_slot_at(const Tray *tray, Vec2 point);
