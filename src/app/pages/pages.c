#include "app/pages/pages.h"

#include "app/files/campaign.h"
#include "app/files/user_folder.h"
#include "scenes/registry.h"
#include "system/system.h"
#include "ui/home_layout.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

// A result comes up while the player may still be hammering the main key.
#define RESULT_DEAF_SECONDS 0.5
#define RANDOM_SEEDS 1000000 // short enough to tell a friend

static int enter_home(const PageContext *context, PageState *state) {
    gallery_show(&state->gallery, context->library, &context->workspace->shown->opened);
    return 0;
}

static const Page page_home = {.enter = enter_home};

static const Page *const all_pages[PAGE_COUNT] = {
    [PAGE_HOME] = &page_home,       [PAGE_PAUSE] = &page_pause,
    [PAGE_RESULT] = &page_result,   [PAGE_SETTINGS] = &page_settings,
    [PAGE_KEYS] = &page_keys,       [PAGE_FILE] = &page_file,
    [PAGE_NEW] = &page_new,         [PAGE_OPEN] = &page_open,
    [PAGE_SAVE_AS] = &page_save_as, [PAGE_REPLACE] = &page_replace,
    [PAGE_SHARE] = &page_share,     [PAGE_TOO_LONG] = &page_too_long,
    [PAGE_EXPORT] = &page_export,   [PAGE_UNSAVED] = &page_unsaved,
    [PAGE_RECOVER] = &page_recover, [PAGE_SEED] = &page_seed};

bool pages_hold(const Pages *pages, PageId page) {
    for (int i = 0; i < pages->depth; i++) {
        if (pages->stack[i] == page) {
            return true;
        }
    }
    return false;
}

bool pages_stop_time(const Pages *pages) {
    return pages->depth > 0 && !all_pages[pages_top(pages)]->runs_behind;
}

void pages_open(Pages *pages, const PageContext *context, PageId page) {
    while (pages_hold(pages, page)) {
        pages_back(pages);
    }
    int item = all_pages[page]->enter ? all_pages[page]->enter(context, &pages->state) : 0;
    pages->focus[pages->depth] = (MenuFocus){item};
    pages->stack[pages->depth++] = page;
    pages->age = 0;
    pages->has_had_press = false;
}

void pages_back(Pages *pages) {
    if (pages_top(pages) == PAGE_HOME) {
        gallery_free(&pages->state.gallery);
    }
    pages->depth -= pages->depth > 0;
    pages->state.awaits_key = false;
}

void pages_close_all(Pages *pages) {
    while (pages->depth > 0) {
        pages_back(pages);
    }
}

void pages_free(Pages *pages) {
    gallery_free(&pages->state.gallery);
    text_free_list(&pages->state.listed);
    text_free(&pages->state.target);
}

static Request save_named(Pages *pages, const PageContext *context, Notice *notice) {
    Text *target = &pages->state.target;
    Error error;
    text_cut(target, 0);
    if (!user_scene_path(pages->state.name.text, target, &error)) {
        notice_error(notice, &error);
    } else if (system_exists(target->bytes) &&
               strcmp(target->bytes, text_string(&context->workspace->shown->opened.path)) != 0) {
        pages_open(pages, context, PAGE_REPLACE);
    } else {
        return (Request){REQUEST_SAVE, .path = target->bytes};
    }
    return (Request){0};
}

static Request open_shipped(const PageContext *context, int index, Notice *notice) {
    const ShippedScene *scene = library_scene(context->library, index);
    int lacking = campaign_stars_lacking(context->library, context->records, index);
    if (lacking > 0) {
        notice_tell(notice, "Win %d more star%s in %s to open this level.", lacking,
                    lacking == 1 ? "" : "s", scene_registry.kinds[scene->kind]->label);
        return (Request){0};
    }
    return (Request){REQUEST_OPEN, .path = scene->name};
}

static Request open_seeded(const PageContext *context, const PageState *state, double seed) {
    return (Request){REQUEST_OPEN_SEEDED,
                     .path = library_scene(context->library, state->endless)->name, .seed = seed};
}

static Request open_typed_seed(const PageContext *context, const PageState *state, Notice *notice) {
    const char *text = state->name.text;
    char *end = NULL;
    double seed = (double)strtoll(text, &end, 10);
    if (end == text || end[strspn(end, " ")] || fabs(seed) > LARGEST_SEED) {
        notice_tell(notice, "A seed is a whole number, of up to 15 digits.");
        return (Request){0};
    }
    return open_seeded(context, state, seed);
}

static double random_seed(void) {
    double now = system_seconds() + (double)system_now();
    return (double)(hash_bytes(0, &now, sizeof now) % RANDOM_SEEDS);
}

// Gives what is left for the game to do.
static Request answer(Pages *pages, const PageContext *context, MenuChoice choice, Notice *notice) {
    PageState *state = &pages->state;
    switch ((RequestType)choice.command) {
    case REQUEST_BACK:
        pages_back(pages);
        return (Request){0};
    case REQUEST_PAGE:
        pages_open(pages, context, (PageId)choice.number);
        return (Request){0};
    case REQUEST_LEAVE_FOR:
        pages_close_all(pages);
        return (Request){REQUEST_SHORTCUT, choice.number};
    case REQUEST_OPEN_SHIPPED:
        return open_shipped(context, choice.number, notice);
    case REQUEST_OPEN_OWN:
        // The gallery goes when the page closes.
        text_cut(&state->target, 0);
        text_add(&state->target, user_list_path(&state->gallery.own, choice.number));
        return (Request){REQUEST_OPEN, .path = text_string(&state->target)};
    case REQUEST_OPEN_LISTED:
        return (Request){REQUEST_OPEN, .path = user_list_path(&state->listed, choice.number)};
    case REQUEST_OPEN_TYPED_SEED:
        return open_typed_seed(context, state, notice);
    case REQUEST_OPEN_RANDOM_SEED:
        return open_seeded(context, state, random_seed());
    case REQUEST_OPEN_TODAYS_SEED:
        return open_seeded(context, state, gallery_todays_seed());
    case REQUEST_SAVE_NAMED:
        return save_named(pages, context, notice);
    case REQUEST_SAVE_REPLACING:
        return (Request){REQUEST_SAVE, .path = text_string(&state->target)};
    case REQUEST_EXPORT:
        state->exported = (Exported)choice.number;
        pages_open(pages, context, PAGE_EXPORT);
        return (Request){0};
    case REQUEST_AWAIT_KEY:
        state->awaits_key = true;
        state->binding = choice.number;
        return (Request){0};
    default:
        return (Request){(RequestType)choice.command, choice.number, choice.way};
    }
}

static PageOutcome choose(Pages *pages, const PageContext *context, MenuChoice choice,
                          Notice *notice) {
    return (PageOutcome){true, .has_chosen = choice.command != REQUEST_NONE,
                         .request = answer(pages, context, choice, notice)};
}

static MenuChoice choose_card(PageState *state, const PageContext *context, int card) {
    Exhibit exhibit = state->gallery.exhibits.of[card];
    int shipped = exhibit.use == EXHIBIT_PLAY
                      ? campaign_level_to_play(context->library, context->records)
                      : exhibit.shipped;
    if (shipped < 0) {
        return (MenuChoice){exhibit.use == EXHIBIT_SCENE ? REQUEST_OPEN_OWN : REQUEST_NONE, card};
    }
    switch (exhibit.use) {
    case EXHIBIT_GAME:
        gallery_show_game(&state->gallery, context->library, context->records,
                          library_scene(context->library, shipped)->kind);
        return (MenuChoice){0};
    case EXHIBIT_TODAY:
    case EXHIBIT_SEEDED:
        state->endless = shipped;
        return exhibit.use == EXHIBIT_TODAY ? (MenuChoice){REQUEST_OPEN_TODAYS_SEED}
                                            : (MenuChoice){REQUEST_PAGE, PAGE_SEED};
    default:
        return (MenuChoice){REQUEST_OPEN_SHIPPED, shipped};
    }
}

static MenuChoice choice_at_home(PageState *state, const PageContext *context, HomeChoice choice) {
    static const MenuChoice buttons[] = {
        [GALLERY_NEW] = {REQUEST_PAGE, PAGE_NEW},
        [GALLERY_OPEN] = {REQUEST_PAGE, PAGE_OPEN},
        [GALLERY_SETTINGS] = {REQUEST_PAGE, PAGE_SETTINGS},
        [GALLERY_QUIT] = {SYSTEM_IS_BROWSER ? REQUEST_SHOW_LICENCES : REQUEST_SHORTCUT,
                          SHORTCUT_QUIT}};
    if (choice.card >= 0) {
        return choose_card(state, context, choice.card);
    }
    gallery_load(&state->gallery, context->library);
    return choice.button >= 0 ? buttons[choice.button] : (MenuChoice){0};
}

static MenuChoice navigate(Pages *pages, const PageContext *context, MenuMove move) {
    PageId page = pages_top(pages);
    if (page == PAGE_HOME) {
        Gallery *gallery = &pages->state.gallery;
        Home home;
        gallery_fill(gallery, context->library, context->records, &home);
        gallery->idle_seconds = 0;
        return choice_at_home(&pages->state, context, home_navigate(&home, &gallery->focus, move));
    }
    if (page == PAGE_RESULT && move == MENU_CHOOSE && pages->age < RESULT_DEAF_SECONDS) {
        return (MenuChoice){0};
    }
    Menu menu = {0};
    assert(all_pages[page]);
    if (all_pages[page]->draw && (move == MENU_LEFT || move == MENU_RIGHT)) {
        move = move == MENU_LEFT ? MENU_UP : MENU_DOWN;
    }
    all_pages[page]->fill(context, &pages->state, &menu);
    MenuChoice choice = menu_navigate(&menu, &pages->focus[pages->depth - 1], move);
    menu_free(&menu);
    return choice;
}

static bool has_field(const Pages *pages) {
    return pages_top(pages) == PAGE_SAVE_AS || pages_top(pages) == PAGE_EXPORT ||
           pages_top(pages) == PAGE_SEED;
}

static MenuMove move_of(Pages *pages, const Ui *ui, const InputEvent *event) {
    bool navigates = key_is_on_pad(event->key) || event->key == KEY_UP || event->key == KEY_DOWN;
    if (!has_field(pages) || navigates) {
        return menu_move_of(event);
    }
    TextOutcome typed = text_field_event(&pages->state.name, ui, event);
    return typed == TEXT_ACCEPTED ? MENU_CHOOSE : typed == TEXT_CANCELLED ? MENU_BACK : MENU_STAY;
}

static PageOutcome take_awaited_key(PageState *state, const InputEvent *event) {
    Key key = event->key;
    state->awaits_key = event->type != INPUT_PRESS;
    // These two stay as they are, so that there is always a way to the menu.
    bool binds = !state->awaits_key && key != KEY_ESCAPE && key != KEY_PAD_START && key != KEY_NONE;
    return (PageOutcome){
        true, .request = {binds ? REQUEST_REBIND : REQUEST_NONE, state->binding, .key = key}};
}

PageOutcome pages_event(Pages *pages, const PageContext *context, const Ui *ui,
                        const InputEvent *event, Notice *notice) {
    const Page *page = all_pages[pages_top(pages)];
    assert(page);
    pages->has_had_press = pages->has_had_press || event->type == INPUT_PRESS;
    if (event->type == INPUT_REPEAT && !pages->has_had_press) {
        return (PageOutcome){true};
    }
    if (pages->state.awaits_key) {
        return take_awaited_key(&pages->state, event);
    }
    MenuMove move = move_of(pages, ui, event);
    if (move == MENU_STAY) {
        return (PageOutcome){page->is_question};
    }
    if (move == MENU_BACK) {
        pages_back(pages);
        return (PageOutcome){true};
    }
    PageOutcome outcome = choose(pages, context, navigate(pages, context, move), notice);
    outcome.has_moved = move != MENU_CHOOSE;
    return outcome;
}

bool pages_are_moving(const Pages *pages) {
    return pages_top(pages) == PAGE_HOME && gallery_is_moving(&pages->state.gallery);
}

bool pages_update(Pages *pages, const PageContext *context, double seconds) {
    bool was_moving = pages_are_moving(pages);
    if (pages_top(pages) == PAGE_HOME) {
        gallery_update(&pages->state.gallery, context->library, seconds,
                       context->settings->preferences.reduced_motion);
    }
    return was_moving;
}

PageResult pages_draw(const Pages *pages, const PageContext *context, Ui *ui) {
    assert(pages_top(pages) != PAGE_NONE);
    const PageState *state = &pages->state;
    ui->blocked = state->awaits_key;
    if (pages_top(pages) == PAGE_HOME) {
        Home home;
        gallery_fill(&state->gallery, context->library, context->records, &home);
        return (PageResult){.home = home_draw(&home, state->gallery.focus, ui)};
    }
    Menu menu = {0};
    const Page *page = all_pages[pages_top(pages)];
    page->fill(context, state, &menu);
    MenuFocus focus = pages->focus[pages->depth - 1];
    PageResult result = {.menu = page->draw ? page->draw(context, &menu, focus, ui)
                                            : menu_draw(&menu, focus, ui)};
    menu_free(&menu);
    return result;
}

PageOutcome pages_obey(Pages *pages, const PageContext *context, const PageResult *result,
                       Notice *notice) {
    assert(pages_top(pages) != PAGE_NONE);
    PageState *state = &pages->state;
    if (pages_top(pages) == PAGE_HOME) {
        state->gallery.focus = result->home.focus;
        if (result->home.focus.is_stirred) {
            state->gallery.idle_seconds = 0;
        }
        return choose(pages, context, choice_at_home(state, context, result->home.choice), notice);
    }
    pages->focus[pages->depth - 1] = result->menu.focus;
    if (has_field(pages)) {
        state->name = result->menu.field;
    }
    return choose(pages, context, result->menu.choice, notice);
}
