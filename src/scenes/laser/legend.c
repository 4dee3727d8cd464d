// What the things of this scene do, for the help.
#include "scenes/laser/hooks.h"

#include "scenes/laser/fight.h"

// Those that are listed, and those that its waves will bring.
typedef struct Cast {
    bool asteroids[TYPE_ENEMY], enemies[ENEMY_TYPE_COUNT];
} Cast;

static Cast cast_of(const LaserContent *content) {
    const LaserGoal *goal = &content->goal;
    Cast cast = {{[TYPE_ROCK] = goal->endless,
                  [TYPE_MINE] = goal->endless,
                  [TYPE_CRYSTAL] = goal->has_drop_every}};
    for (int i = 0; i < content->asteroids.count; i++) {
        cast.asteroids[((const Asteroid *)content->asteroids.items)[i].type] = true;
    }
    for (int i = 0; i < content->enemies.count; i++) {
        cast.enemies[((const Enemy *)content->enemies.items)[i].type] = true;
    }
    for (int i = 0; i < goal->waves.count; i++) {
        const Wave *wave = list_at(&goal->waves, i, sizeof *wave);
        cast.asteroids[TYPE_ROCK] |= wave->rocks > 0;
        cast.asteroids[TYPE_POD] |= wave->pods > 0;
        cast.asteroids[TYPE_MINE] |= wave->mines > 0;
        for (int type = 0; type < ENEMY_TYPE_COUNT; type++) {
            cast.enemies[type] |= wave->enemies[type] > 0;
        }
    }
    return cast;
}

void laser_legend(const Sim *sim, Legend *legend) {
    static const char *const enemies[ENEMY_TYPE_COUNT][2] = {
        {"Hunter", "Rams you. One hit stops it."},
        {"Gunner", "Circles and shoots. Rocks and your beam stop its bolts."},
        {"Sniper", "Fires along its line. Move when the line turns solid."},
        {"Warden", "Armoured in front, except as it fires. Piercing gets through."},
        {"Mothership", "Shoot through the gaps in its armour. It leaves a life."}};
    const LaserContent *content = sim->document->content;
    Cast cast = cast_of(content);
    for (int type = 0; type < ENEMY_TYPE_COUNT; type++) {
        if (cast.enemies[type] || content->goal.endless) {
            legend_add(legend, enemy_traits[type].ink, enemies[type][0], enemies[type][1]);
        }
    }
    const struct {
        bool is_here;
        Ink ink;
        const char *name, *text;
    } things[] = {
        {content->goal.power_every > 0 || content->power_ups.count > 0, INK_ACCENT, "Power-up",
         "Fly into it: a shield, a spread, rapid fire, a nova or a life."},
        {cast.asteroids[TYPE_POD], INK_GOOD, "Pod", "Safe to touch. Destroying one costs a life."},
        {cast.asteroids[TYPE_MINE], INK_DANGER, "Mine",
         "Shoot it to clear its circle. The blast spares you."},
        {cast.asteroids[TYPE_CRYSTAL], INK_PINK, "Crystal",
         "Shoot it or touch it, and your beam pierces."},
        {content->mirrors.count > 0, INK_ACCENT, "Mirror",
         "Turns beams and bolts, from both faces."},
        {content->shields.count > 0, INK_ROCK, "Wall", "Stops beams and bolts, but no blast."},
        {cast.asteroids[TYPE_ROCK], INK_MUTED, "Rock",
         content->has_goal ? "Break every one. Touching it costs a life."
                           : "Each hit wears it down, until it breaks."},
    };
    for (int i = 0; i < COUNT_OF(things); i++) {
        if (things[i].is_here) {
            legend_add(legend, things[i].ink, things[i].name, things[i].text);
        }
    }
}
