#include "scenes/slopes/legend.h"

static void list_slopes(const Level *level, Legend *legend) {
    const List *slopes = &level->arena->content->slopes;
    bool is_loose = false, spins = false, is_one_way = false, is_spring = false, is_ice = false;
    for (int i = 0; i < slopes->count; i++) {
        const SlopeRecord *slope = list_at(slopes, i, sizeof *slope);
        is_loose |= slope->loose;
        spins |= slope->spin != 0;
        is_one_way |= slope->one_way;
        is_spring |= slope_is_spring(slope);
        is_ice |= slope_is_ice(slope);
    }
    if (is_loose) {
        legend_add(legend, INK_ORANGE, "Loose slope", "Has a pin. Drag an end to tilt it.");
    }
    if (spins) {
        legend_add(legend, INK_SPARK, "Spinner", "Turns by itself, and bats whatever it meets.");
    }
    if (is_one_way) {
        legend_add(legend, INK_GOOD, "One-way", "Lets a ball up through it, and holds it on top.");
    }
    if (is_spring) {
        legend_add(legend, INK_PINK, "Spring", "Has a zigzag. A ball comes back nearly as high.");
    }
    if (is_ice) {
        legend_add(legend, INK_BEAM, "Ice", "A ball slides on it, which is faster than rolling.");
    }
}

void slopes_legend(const Level *level, Legend *legend) {
    const ArenaContent *content = level->arena->content;
    const LevelGoal *goal = level->goal;
    if (goal) {
        legend_add(legend, INK_YELLOW, "Cup", "The ball must stay in it. That is the first star.");
    }
    if (goal && goal->gems.count > 0) {
        legend_add(legend, INK_YELLOW, "Gems", "Roll through them all in one try, for a star.");
    }
    if (goal && goal->ink > 0) {
        legend_add(legend, INK_ACCENT, "Your lines",
                   "Drag one by its middle to move it, or by an end to extend it.");
        legend_add(legend, INK_ACCENT, "Ink",
                   goal->has_par ? "How much you may draw. Use no more than the par, for a star."
                                 : "How much you may draw. Erasing gives it back.");
    }
    if (goal && goal->no_ink.count > 0) {
        legend_add(legend, INK_DANGER, "Hatching", "You cannot draw there, but a ball can pass.");
    }
    list_slopes(level, legend);
    if (content->bumpers.count > 0) {
        legend_add(legend, INK_PINK, "Bumper", "Kicks a ball away, however gently it is touched.");
    }
    if (content->machine.bodies.count > 0) {
        legend_add(legend, INK_WOOD, "Planks, blocks",
                   "They tip and topple. A fast or heavy ball hits harder.");
    }
}
