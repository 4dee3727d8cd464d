#include "parts/puzzle/tray.h"

#define PANEL_POINTS 68.0
#define SLOT_POINTS 84.0
#define PADDING_POINTS 5.0

double tray_height(const PuzzleGoal *goal) {
    if (puzzle_has_parts(goal)) {
        return TRAY_TASKS_POINTS + PANEL_POINTS;
    }
    return goal->conditions.count > 0 ? TRAY_TASKS_POINTS : 0;
}

static bool has_slot(const Pieces *pieces, int slot) {
    return puzzle_has_parts(pieces->goal) && (slot < pieces->goal->bin.count || slot > TRAY_INK ||
                                              (slot == TRAY_INK && pieces->level->goal->ink > 0));
}

Tray tray_lay_out(const Pieces *pieces, Box stage, double metres_per_point) {
    double padding = PADDING_POINTS * metres_per_point, height = PANEL_POINTS * metres_per_point;
    double top = stage.min.y - TRAY_TASKS_POINTS * metres_per_point;
    int count = 0;
    for (int slot = 0; slot < TRAY_SLOT_COUNT; slot++) {
        count += has_slot(pieces, slot);
    }
    // The buttons stand apart from the parts by three paddings more.
    double width = scalar_min(SLOT_POINTS * metres_per_point,
                              (box_size(stage).x - 4 * padding) / int_max(count, 1));
    double left = box_center(stage).x - (count * width + 4 * padding) / 2;
    Tray tray = {{{stage.min.x, top}, stage.min}, box_empty()};
    tray.tasks.max.x = stage.max.x;
    if (count > 0) {
        tray.panel = box_at(left, top - height, count * width + 4 * padding, height);
    }
    for (int slot = 0; slot < TRAY_SLOT_COUNT; slot++) {
        tray.slots[slot] = box_empty();
        if (has_slot(pieces, slot)) {
            left += slot == TRAY_UNDO ? 3 * padding : 0;
            tray.slots[slot] = box_at(left + padding, top - height + padding, width - padding,
                                      height - 2 * padding);
            left += width;
        }
    }
    return tray;
}

int tray_slot_at(const Tray *tray, Vec2 point) {
    for (int slot = 0; slot < TRAY_SLOT_COUNT; slot++) {
        if (box_contains(tray->slots[slot], point)) {
            return slot;
        }
    }
    return TRAY_NOTHING;
}
