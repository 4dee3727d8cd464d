#include "app/files/campaign.h"

#include "parts/goal.h"

int campaign_level_stars(const Library *library, const Records *records, int level) {
    return best_stars(records_find(records, library_scene(library, level)->name));
}

int campaign_stars(const Library *library, const Records *records, int kind) {
    int stars = 0;
    for (int i = 0; i < library->scenes.count; i++) {
        const ShippedScene *scene = library_scene(library, i);
        if (scene->kind == kind && scene->sort == SORT_LEVEL) {
            stars += campaign_level_stars(library, records, i);
        }
    }
    return stars;
}

int campaign_stars_lacking(const Library *library, const Records *records, int scene) {
    const ShippedScene *extra = library_scene(library, scene);
    // One that was opened from the command line and won stays open.
    if (extra->unlock == 0 || campaign_level_stars(library, records, scene) > 0) {
        return 0;
    }
    return int_max(extra->unlock - campaign_stars(library, records, extra->kind), 0);
}

static bool is_open_level(const Library *library, const Records *records, int scene) {
    return library_scene(library, scene)->sort == SORT_LEVEL &&
           campaign_stars_lacking(library, records, scene) == 0;
}

int campaign_next_level(const Library *library, const Records *records, int scene) {
    for (int i = scene + 1; scene >= 0 && i < library->scenes.count; i++) {
        if (is_open_level(library, records, i)) {
            return i;
        }
    }
    return -1;
}

int campaign_level_to_play(const Library *library, const Records *records) {
    const char *last = records->progress.last;
    int start = last ? library_find(library, last) + 1 : 0, count = library->scenes.count;
    const int enough[] = {1, MOST_STARS, MOST_STARS + 1};
    for (int pass = 0; pass < COUNT_OF(enough); pass++) {
        for (int step = 0; step < count; step++) {
            int i = (start + step) % count;
            if (is_open_level(library, records, i) &&
                campaign_level_stars(library, records, i) < enough[pass]) {
                return i;
            }
        }
    }
    return -1;
}

int campaign_opened_since(const Library *library, const Records *records, int kind, int stars) {
    for (int i = 0; i < library->scenes.count; i++) {
        const ShippedScene *scene = library_scene(library, i);
        if (scene->kind == kind && scene->unlock > stars && is_open_level(library, records, i) &&
            campaign_level_stars(library, records, i) == 0) {
            return i;
        }
    }
    return -1;
}
