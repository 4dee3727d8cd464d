// What the things in a track scene do, for the help.
#include "scenes/track/hooks.h"

static bool has_surface(const Course *course, Surface surface) {
    bool found = course->road == surface || course->patches[surface].count > 0 ||
                 (surface == SURFACE_ICE && course->ice.count > 0) ||
                 (surface == SURFACE_WATER && course->puddles.count > 0);
    for (int i = 0; i < course->paving_count; i++) {
        found = found || course->pavings[i].surface == surface;
    }
    return found;
}

void track_legend(const Sim *sim, Legend *legend) {
    static const struct LegendEntry surfaces[SURFACE_COUNT] = {
        [SURFACE_GRAVEL] = {INK_WOOD, "Gravel",
                            "Quick but loose. Turn in early, and let the tail slide."},
        [SURFACE_PACKED_SNOW] = {INK_STEEL, "Packed snow",
                                 "Under two thirds of the grip. Brake early."},
        [SURFACE_ICE] = {INK_ICE, "Ice", "A third of the grip. Slow down before it, not on it."},
        [SURFACE_OIL] = {INK_RUBBER, "Oil", "No grip at all. Cross it straight, or go round."},
        [SURFACE_GRASS] = {INK_GREEN, "Grass", "Slippery and slow."},
        [SURFACE_SAND] = {INK_SPARK, "Sand", "Grips fairly well, but drags the car to a crawl."},
        [SURFACE_SNOW] = {INK_SOLID, "Deep snow", "Slippery, and drags the car to a crawl."},
        [SURFACE_WATER] = {INK_WATER, "Puddle", "Stops a car quickly, and sinks one that stays."},
    };
    const Track *track = track_of(sim);
    const Course *course = &track->course;
    if (track->content->has_duel) {
        legend_add(legend, INK_RED, "Duel",
                   "Leave the other car behind to win a point. The red line warns.");
    }
    if (track_is_championship(track)) {
        legend_add(legend, INK_YELLOW, "Points",
                   "10, 8, 6, 5, 4, 3, 2, 1 a race. The leader starts the next one last.");
    }
    if (track->content->drifting) {
        legend_add(legend, INK_ORANGE, "Drift",
                   "Let go at yellow sparks for a boost, or at blue for a long one.");
    }
    if (track->content->slipstream && track->state->cars > 1) {
        legend_add(legend, INK_TEXT, "Slipstream",
                   "Follow a car closely to be pulled along, then dart past.");
    }
    if (course->boosts.count > 0) {
        legend_add(legend, INK_BEAM, "Boost pad",
                   "A second of extra push, while you hold the throttle.");
    }
    if (course->ramps.count > 0) {
        legend_add(legend, INK_YELLOW, "Ramp",
                   "Take it fast and straight: you cannot steer in the air.");
    }
    for (int surface = SURFACE_TARMAC + 1; surface < SURFACE_COUNT; surface++) {
        if (has_surface(course, (Surface)surface)) {
            legend_add(legend, surfaces[surface].ink, surfaces[surface].name,
                       surfaces[surface].text);
        }
    }
    legend_add(legend, INK_GREEN, "Off the road",
               "Costs speed. Stray far, and you are put back on the road.");
}
