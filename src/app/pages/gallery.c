#include "app/pages/gallery.h"

#include "app/files/campaign.h"
#include "app/files/user_folder.h"
#include "parts/goal.h"
#include "scenes/registry.h"
#include "system/system.h"

#include <stdio.h>
#include <stdlib.h>

#define PREPARING_SHARE 0.35 // of the time, within these seconds a frame
#define LEAST_WORK 0.006
#define MOST_WORK 0.03
#define AWAKE_SECONDS 180.0 // after the last input; then the pictures stop, and spare the battery

void gallery_free(Gallery *gallery) {
    for (int i = 0; i < gallery->exhibits.count; i++) {
        showing_free(&gallery->showings[i]);
    }
    text_free_list(&gallery->own);
    gallery->exhibits.count = 0;
    gallery->loaded_shelf = -1;
}

double gallery_todays_seed(void) {
    return strtod(system_date(system_now(), "%Y%m%d").text, NULL);
}

static void load_exhibit(Gallery *gallery, const Library *library, int index) {
    Exhibit *exhibit = &gallery->exhibits.of[index];
    Showing *showing = &gallery->showings[index];
    if (exhibit->use == EXHIBIT_BANNER) {
        *exhibit = shelf_banner(library, gallery->turn);
        gallery->turn_seconds = 0;
    }
    if (exhibit->shipped < 0) {
        *showing = (Showing){.has_failed = true};
        return;
    }
    const ShippedScene *scene = library_scene(library, exhibit->shipped);
    showing_open(showing, library, scene->name, exhibit->stand_in);
    if (scene->sort == SORT_LEVEL && (exhibit->use == EXHIBIT_BANNER || exhibit->tick > 0)) {
        showing_add_solution(showing);
    }
    if (exhibit->use == EXHIBIT_TODAY && !showing->has_failed) {
        showing->opened.replay.document->head.seed = gallery_todays_seed();
    }
}

static void load_own(Gallery *gallery, const Library *library) {
    user_list(FOLDER_SCENES, ".json", &gallery->own);
    gallery->exhibits.count = int_min(gallery->own.count, HOME_MAX_CARDS);
    for (int i = 0; i < gallery->exhibits.count; i++) {
        gallery->exhibits.of[i] = (Exhibit){EXHIBIT_SCENE, -1};
        showing_open(&gallery->showings[i], library, user_list_path(&gallery->own, i), NULL);
    }
}

void gallery_load(Gallery *gallery, const Library *library) {
    if (gallery->loaded_shelf == gallery->focus.shelf) {
        return;
    }
    gallery_free(gallery);
    gallery->loaded_shelf = gallery->focus.shelf;
    gallery->focus.first_seen = gallery->focus.end_seen = 0;
    shelf_list(library, gallery->loaded_shelf, &gallery->exhibits);
    for (int i = 0; i < gallery->exhibits.count; i++) {
        load_exhibit(gallery, library, i);
    }
    if (gallery->loaded_shelf == shelf_of_own()) {
        load_own(gallery, library);
    }
}

static void open_shelf(Gallery *gallery, const Library *library, int shelf) {
    gallery->focus =
        (HomeFocus){shelf, shelf, .card = -1, .follows_focus = true, .room = gallery->focus.room};
    gallery->idle_seconds = 0;
    gallery_free(gallery);
    gallery_load(gallery, library);
}

void gallery_show(Gallery *gallery, const Library *library, const Opened *current) {
    if (gallery->opens_at_front) {
        gallery->opens_at_front = false;
        open_shelf(gallery, library, SHELF_FRONT);
        gallery->focus.card = HOME_PLAY;
        return;
    }
    bool is_lab =
        current->shipped >= 0 && library_scene(library, current->shipped)->sort == SORT_LAB;
    int kind = registry_index(&scene_registry, current->replay.document->kind);
    open_shelf(gallery, library, is_lab ? shelf_of_labs() : SHELF_FIRST_KIND + kind);
    // The classic is where a kind's tab leads, and from there the levels should be in view.
    for (int i = gallery->exhibits.count - 1; i >= 0; i--) {
        if (gallery->exhibits.of[i].shipped == current->shipped &&
            current->shipped != library_find(library, scene_registry.kinds[kind]->name)) {
            gallery->focus.card = i;
        }
    }
}

void gallery_show_game(Gallery *gallery, const Library *library, const Records *records, int kind) {
    open_shelf(gallery, library, SHELF_FIRST_KIND + kind);
    gallery->focus.card = gallery->exhibits.count > 0 ? 0 : -1;
    for (int i = library_count(library, kind, SORT_LEVEL) - 1; i >= 0; i--) {
        if (i < gallery->exhibits.count &&
            campaign_level_stars(library, records, gallery->exhibits.of[i].shipped) == 0) {
            gallery->focus.card = i;
        }
    }
}

static bool is_ready(const Gallery *gallery, int index) {
    return showing_is_ready(&gallery->showings[index], gallery->exhibits.of[index].tick);
}

static bool is_seen(const Gallery *gallery, int index) {
    return index >= gallery->focus.first_seen && index < gallery->focus.end_seen;
}

// The banner plays, and so does the card that has the focus, unless it waits for a player. The
// user's own scenes stand still, since one may be heavy enough to stall the page.
static bool is_playing(const Gallery *gallery, int index) {
    const Showing *showing = &gallery->showings[index];
    ExhibitUse use = gallery->exhibits.of[index].use;
    if (gallery->is_still || gallery->idle_seconds > AWAKE_SECONDS || !is_seen(gallery, index) ||
        !showing->sim || !is_ready(gallery, index)) {
        return false;
    }
    return use == EXHIBIT_BANNER ||
           (index == gallery->focus.card && use == EXHIBIT_SCENE &&
            gallery->exhibits.of[index].shipped >= 0 && !document_is_level(showing->sim->document));
}

bool gallery_is_moving(const Gallery *gallery) {
    bool is_moving = gallery->focus.end_seen == 0 && gallery->exhibits.count > 0;
    for (int i = 0; i < gallery->exhibits.count; i++) {
        is_moving |= is_playing(gallery, i) || (is_seen(gallery, i) && !is_ready(gallery, i));
    }
    return is_moving;
}

// The next tick goes to the card that has had the least time, so a heavy one holds up no other.
static void prepare(Gallery *gallery, double budget) {
    double now = system_seconds(), deadline = now + budget;
    while (now < deadline) {
        Showing *next = NULL;
        for (int i = 0; i < gallery->exhibits.count; i++) {
            Showing *showing = &gallery->showings[i];
            bool waits = is_seen(gallery, i) && !is_ready(gallery, i);
            next = waits && (!next || showing->work < next->work) ? showing : next;
        }
        if (!next) {
            return;
        }
        showing_advance(next);
        double before = now;
        now = system_seconds();
        next->work += now - before;
    }
}

// A level whose solution is missing, as in a browser, would only stand there.
static void turn_banner(Gallery *gallery, const Library *library) {
    Showing *showing = &gallery->showings[HOME_BANNER];
    for (int tries = 0; tries < BANNER_TURNS; tries++) {
        gallery->turn = (gallery->turn + 1) % BANNER_TURNS;
        showing_free(showing);
        load_exhibit(gallery, library, HOME_BANNER);
        if (!showing->has_failed &&
            (showing->script.count > 0 || !document_is_level(showing->opened.replay.document))) {
            break;
        }
    }
    showing_advance(showing);
}

void gallery_update(Gallery *gallery, const Library *library, double seconds, bool reduced_motion) {
    gallery->is_still = reduced_motion;
    gallery->idle_seconds += seconds;
    prepare(gallery, scalar_clamp(PREPARING_SHARE * seconds, LEAST_WORK, MOST_WORK));
    for (int i = 0; i < gallery->exhibits.count; i++) {
        if (is_playing(gallery, i)) {
            showing_play(&gallery->showings[i], seconds);
        }
    }
    // It does not change under a player who is about to choose it.
    if (gallery->loaded_shelf == SHELF_FRONT && is_playing(gallery, HOME_BANNER)) {
        gallery->turn_seconds += seconds;
        if (gallery->turn_seconds > gallery->exhibits.of[HOME_BANNER].seconds &&
            gallery->focus.card != HOME_BANNER) {
            turn_banner(gallery, library);
        }
    }
}

static void fill_shelves(Home *home, const Library *library, const Records *records) {
    home->shelves[home->shelf_count++] = (Shelf){"Start"};
    for (int kind = 0; kind < scene_registry.count; kind++) {
        home->shelves[home->shelf_count++] =
            (Shelf){scene_registry.kinds[kind]->label, campaign_stars(library, records, kind),
                    MOST_STARS * library_count(library, kind, SORT_LEVEL)};
    }
    home->shelves[home->shelf_count++] = (Shelf){"Labs"};
    home->shelves[home->shelf_count++] = (Shelf){"Your scenes"};
}

static void describe_play(const Library *library, const Records *records, Card *card) {
    int level = campaign_level_to_play(library, records);
    card->title = records->progress.levels.count > 0 ? "Continue" : "Play";
    if (level >= 0) {
        const ShippedScene *scene = library_scene(library, level);
        snprintf(card->detail, sizeof card->detail, "%s, level %d",
                 scene_registry.kinds[scene->kind]->label, scene->number);
    }
}

static void describe_level(const Library *library, const Records *records, int level, Card *card) {
    const Best *best = records_find(records, library_scene(library, level)->name);
    card->number = library_scene(library, level)->number;
    card->stars = best_stars(best);
    card->is_helped = best && best->helped_stars > best->stars;
    card->stars_lacking = campaign_stars_lacking(library, records, level);
    snprintf(card->detail, sizeof card->detail, "%s",
             best && best->score_text ? best->score_text : "");
}

static void describe_run(const ShippedScene *scene, const Records *records, bool is_today,
                         Card *card) {
    const Best *best = is_today ? records_find_seeded(records, scene->name, gallery_todays_seed())
                                : records_find(records, scene->name);
    card->title = is_today ? "Today's run" : "Choose a seed";
    card->hint = is_today ? "Everyone gets the same run today, and a new one tomorrow."
                          : "The same seed gives the same run, so a friend can try to beat yours.";
    const char *game = scene_registry.kinds[scene->kind]->label;
    if (best && best->score_text) {
        snprintf(card->detail, sizeof card->detail, "%s · %s %s", game, is_today ? "today" : "best",
                 best->score_text);
    } else {
        snprintf(card->detail, sizeof card->detail, "%s · no score yet", game);
    }
}

static void describe(const Exhibit *exhibit, const Library *library, const Records *records,
                     Card *card) {
    const ShippedScene *scene = library_scene(library, exhibit->shipped);
    if (exhibit->use == EXHIBIT_GAME) {
        card->title = scene_registry.kinds[scene->kind]->label;
        card->hint = scene_registry.kinds[scene->kind]->help;
    } else if (scene->sort == SORT_ENDLESS) {
        describe_run(scene, records, exhibit->use == EXHIBIT_TODAY, card);
    } else if (scene->sort == SORT_LEVEL && exhibit->use == EXHIBIT_SCENE) {
        describe_level(library, records, exhibit->shipped, card);
    }
}

static Card card_of(const Gallery *gallery, const Library *library, const Records *records,
                    int index) {
    const Exhibit *exhibit = &gallery->exhibits.of[index];
    const Showing *showing = &gallery->showings[index];
    const Document *document = showing->opened.replay.document;
    // With reduced motion, a picture is not seen running to its place.
    Card card = {gallery->is_still && !is_ready(gallery, index) ? NULL : showing->sim,
                 document                     ? opened_title(&showing->opened)
                 : index < gallery->own.count ? path_name(user_list_path(&gallery->own, index))
                                              : path_name(text_string(&showing->opened.path)),
                 exhibit->heading,
                 document ? document->head.hint : NULL,
                 .is_moving = is_playing(gallery, index),
                 .blend = showing->owed_ticks};
    if (exhibit->use == EXHIBIT_PLAY) {
        describe_play(library, records, &card);
    } else if (exhibit->shipped >= 0) {
        describe(exhibit, library, records, &card);
    }
    return card;
}

void gallery_fill(const Gallery *gallery, const Library *library, const Records *records,
                  Home *home) {
    *home = (Home){.card_count = gallery->exhibits.count,
                   .is_front = gallery->loaded_shelf == SHELF_FRONT,
                   .buttons = {[GALLERY_NEW] = "New scene",
                               [GALLERY_OPEN] = "Open a file",
                               [GALLERY_SETTINGS] = "Settings",
                               [GALLERY_QUIT] = SYSTEM_IS_BROWSER ? "Licences" : "Quit"}};
    if (gallery->loaded_shelf == shelf_of_own()) {
        home->if_empty = "The scenes that you save will be here. Begin with New scene.";
    }
    fill_shelves(home, library, records);
    for (int i = 0; i < home->card_count; i++) {
        home->cards[i] = card_of(gallery, library, records, i);
    }
}
