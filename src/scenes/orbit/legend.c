// What the things of this scene do, for the help.
#include "scenes/orbit/hooks.h"

void orbit_legend(const Sim *sim, Legend *legend) {
    const Orbit *orbit = sim->scene;
    if (!orbit->ride) {
        if (orbit->rolled) {
            legend_add(legend, INK_PINK, "Wheel",
                       "Rolls round the ring, and its pens draw the pattern.");
        } else {
            legend_add(legend, INK_BLUE, "Rotation",
                       "Turns every ball with one shared sine and cosine.");
            legend_add(legend, INK_ORANGE, "Trig",
                       "Finds each ball's angle afresh: the same circles, at more cost.");
        }
        return;
    }
    const Clockwork *clockwork = orbit->clockwork;
    bool is_climb = orbit->climb != NULL;
    bool has_home = false, has_fuse = is_climb, has_slingshot = is_climb, has_rail = false;
    for (const Mount *ring = clockwork->mounts; ring < clockwork->mounts + clockwork->first_star;
         ring++) {
        has_home |= ring->home;
        has_fuse |= ring->fuse > 0;
        has_slingshot |= ring->boost > 1;
        has_rail |= ring->rail;
    }
    const struct {
        bool is_here;
        struct LegendEntry entry;
    } things[] = {
        {true, {INK_BLUE, "Ring", "Its rim catches you, and carries you round."}},
        {has_home, {INK_GREEN, "Home", "Land here to finish. A number is the stars it waits for."}},
        {is_climb,
         {INK_YELLOW, "Chain", "Leave each ring within one turn to multiply your score."}},
        {is_climb, {INK_DANGER, "Fire", "It rises ever faster, and costs a life."}},
        {clockwork->first_star < clockwork->first_hazard,
         {INK_YELLOW, "Star", "Touch it to collect it."}},
        {clockwork->first_hazard < clockwork->first_hole, {INK_DANGER, "Mine", "Costs a life."}},
        {has_fuse, {INK_ORANGE, "Hot ring", "Throws you off after the seconds that it shows."}},
        {has_slingshot, {INK_PINK, "Slingshot", "Throws you much faster than it turns."}},
        {clockwork->first_hole < clockwork->count,
         {INK_DANGER, "Black hole", "Bends your flight, and costs a life if you fall in."}},
        {clockwork->keys->wormholes.count > 0,
         {INK_RUBBER, "Wormhole", "You fly out of its twin, with the same speed and heading."}},
        {has_rail, {INK_MUTED, "Rail", "A dotted ring carries things. You fly through it."}},
    };
    for (int i = 0; i < COUNT_OF(things); i++) {
        if (things[i].is_here) {
            legend_add(legend, things[i].entry.ink, things[i].entry.name, things[i].entry.text);
        }
    }
}
