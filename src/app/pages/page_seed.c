// Asks for the seed of an endless run.
#include "app/pages/page.h"

#include <stdio.h>

static void fill_seed(const PageContext *context, const PageState *state, Menu *menu) {
    const Best *best =
        records_find(context->records, library_scene(context->library, state->endless)->name);
    menu_begin(menu, "Choose a seed");
    menu_explain(menu, "Any whole number. The same one always gives the same run.%s%s",
                 best && best->score_text ? "\nYour best with any seed: " : "",
                 best && best->score_text ? best->score_text : "");
    menu->field = &state->name;
    menu_add(menu, "Play", "Enter", REQUEST_OPEN_TYPED_SEED, 0);
    menu_add(menu, "Play a random seed", "", REQUEST_OPEN_RANDOM_SEED, 0);
    menu_add(menu, "Cancel", "Esc", REQUEST_BACK, 0);
}

static int enter_seed(const PageContext *context, PageState *state) {
    (void)context;
    char today[24];
    snprintf(today, sizeof today, "%.0f", gallery_todays_seed());
    text_field_set(&state->name, today);
    return 0;
}

const Page page_seed = {fill_seed, enter_seed, .is_question = true};
