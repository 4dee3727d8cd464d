#include "app/pages/shelves.h"

#include "scenes/registry.h"

#include <string.h>

enum {
    USUAL_TICK = 2 * TICKS_PER_SECOND, // many a scene starts empty, or stiff
    GROUP = 6
};

typedef struct Pick {
    const char *name;
    double seconds; // in, when it looks its best
    double lasts;   // in the banner
    const Overrides *stand_in;
} Pick;

// In a card 20,000 balls are each less than a pixel. A tenth as many look the same, and do not slow
// the page.
static const char *const coarser[] = {"fills.0.count=2000", "fills.0.radius=0.52",
                                      "fills.0.max_radius=0.64"};
static const Overrides small_drum = {coarser, COUNT_OF(coarser)};

static const Pick sights[] = {
    {"slopes/drum", 4.5, .stand_in = &small_drum},
    {"playground/machine", 2},
    {"playground/galaxy", 9},
    {"playground/walker", 2},
    {"playground/clock", 1},
    {"slopes/galton", 7},
    {"playground/marble-lift", 4},
    {"orbit/spirograph-trio", 20},
    {"playground/piston-engine", 1},
    {"slopes/hourglass", 4},
    {"playground/rope-bridge", 2},
    {"playground/water-wheel", 6},
};

// Levels are played by their solutions, so none of these is a puzzle.
static const Pick reel[BANNER_TURNS] = {
    {"playground/machine", 0, 26},
    {"laser/level-10-the-storm", 3, 14},
    {"slopes/galton", 0, 18},
    {"track/level-8-grand-prix", 3, 16},
    {"playground/walker", 0, 10},
    {"playground/galaxy", 8, 12},
    {"artillery/level-13-castle", 0, 16},
    {"playground/clock", 0, 10},
};

// The picture of each game, in the registry's order.
static const Pick covers[] = {
    {"laser/level-14-mothership", 17}, {"orbit/level-13-singularity", 3},
    {"slopes/level-10-swoop", 3.2},    {"artillery/level-13-castle", 0},
    {"track/level-5-crossroads", 0},   {"playground/level-1-rush-hour", 0},
};

static const Pick for_two[] = {{"artillery/level-9-two-players", 0},
                               {"track/duel-dunes", 0},
                               {"track/duel-lake", 0},
                               {"track/duel-breakfast", 0}};

int shelf_of_labs(void) {
    return SHELF_FIRST_KIND + scene_registry.count;
}

int shelf_of_own(void) {
    return shelf_of_labs() + 1;
}

static Exhibit picked(const Library *library, ExhibitUse use, Pick pick) {
    return (Exhibit){use,        library_find(library, pick.name),
                     NULL,       (int)(pick.seconds * TICKS_PER_SECOND),
                     pick.lasts, pick.stand_in};
}

// `*heading` goes over the first that is added, and is then used up.
static void add(Exhibits *exhibits, Exhibit exhibit, const char **heading) {
    if (exhibit.shipped >= 0 && exhibits->count < HOME_MAX_CARDS) {
        exhibit.heading = *heading;
        exhibits->of[exhibits->count++] = exhibit;
        *heading = NULL;
    }
}

static void add_picks(const Library *library, ExhibitUse use, const Pick *picks,
                      const char *heading, Exhibits *exhibits) {
    for (int i = 0; i < GROUP; i++) {
        add(exhibits, picked(library, use, picks[i]), &heading);
    }
}

static void add_runs(const Library *library, int kind, Exhibits *exhibits) {
    const char *heading = "Endless";
    for (int i = 0; i < library->scenes.count; i++) {
        const ShippedScene *scene = library_scene(library, i);
        if (scene->sort == SORT_ENDLESS && (kind < 0 || scene->kind == kind)) {
            add(exhibits, (Exhibit){EXHIBIT_TODAY, i, NULL, USUAL_TICK}, &heading);
            add(exhibits, (Exhibit){EXHIBIT_SEEDED, i, NULL, USUAL_TICK}, &heading);
        }
    }
}

static void list_front(const Library *library, Exhibits *exhibits) {
    exhibits->of[HOME_PLAY] = (Exhibit){EXHIBIT_PLAY, -1};
    exhibits->of[HOME_BANNER] = (Exhibit){EXHIBIT_BANNER, -1};
    exhibits->count = HOME_BANNER_CARDS;
    add_picks(library, EXHIBIT_SCENE, sights, "Sights", exhibits);
    add_picks(library, EXHIBIT_GAME, covers, "Games and puzzles", exhibits);
    add_runs(library, -1, exhibits);
    const char *heading = "For two players";
    for (int i = 0; i < COUNT_OF(for_two); i++) {
        add(exhibits, picked(library, EXHIBIT_SCENE, for_two[i]), &heading);
    }
    add_picks(library, EXHIBIT_SCENE, sights + GROUP, "More sights", exhibits);
}

static bool is_sight(const ShippedScene *scene) {
    for (int i = 0; i < COUNT_OF(sights); i++) {
        if (strcmp(scene->name, sights[i].name) == 0) {
            return true;
        }
    }
    return false;
}

static void add_sort(const Library *library, int kind, SceneSort sort, const char *heading,
                     Exhibits *exhibits) {
    for (int i = 0; i < library->scenes.count; i++) {
        const ShippedScene *scene = library_scene(library, i);
        if (scene->kind == kind && scene->sort == sort && !is_sight(scene)) {
            int tick = sort == SORT_SANDBOX ? USUAL_TICK : 0;
            add(exhibits, (Exhibit){EXHIBIT_SCENE, i, NULL, tick}, &heading);
        }
    }
}

static void list_kind(const Library *library, int kind, Exhibits *exhibits) {
    add_sort(library, kind, SORT_LEVEL, "Levels", exhibits);
    add_runs(library, kind, exhibits);
    const char *heading = "Sandbox";
    for (int i = 0; i < COUNT_OF(sights); i++) {
        Exhibit sight = picked(library, EXHIBIT_SCENE, sights[i]);
        if (sight.shipped >= 0 && library_scene(library, sight.shipped)->kind == kind) {
            add(exhibits, sight, &heading);
        }
    }
    add_sort(library, kind, SORT_SANDBOX, heading, exhibits);
}

// The labs make one course, whatever their kinds.
static void list_labs(const Library *library, Exhibits *exhibits) {
    for (int kind = 0; kind < scene_registry.count; kind++) {
        add_sort(library, kind, SORT_LAB, NULL, exhibits);
    }
    Exhibit *of = exhibits->of;
    for (int i = 1; i < exhibits->count; i++) {
        Exhibit lab = of[i];
        int at = i;
        for (; at > 0 && library_scene(library, of[at - 1].shipped)->order >
                             library_scene(library, lab.shipped)->order;
             at--) {
            of[at] = of[at - 1];
        }
        of[at] = lab;
    }
    of[0].heading = "Experiments to predict, run and measure";
}

void shelf_list(const Library *library, int shelf, Exhibits *exhibits) {
    exhibits->count = 0;
    if (shelf == SHELF_FRONT) {
        list_front(library, exhibits);
    } else if (shelf < shelf_of_labs()) {
        list_kind(library, shelf - SHELF_FIRST_KIND, exhibits);
    } else if (shelf == shelf_of_labs()) {
        list_labs(library, exhibits);
    }
}

Exhibit shelf_banner(const Library *library, int turn) {
    return picked(library, EXHIBIT_BANNER, reel[turn]);
}
