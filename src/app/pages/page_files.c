// The pages for making, opening and saving scenes.
#include "app/pages/page.h"

#include "app/files/user_folder.h"
#include "app/session/saving.h"
#include "scenes/registry.h"
#include "system/system.h"

#include <stdio.h>
#include <string.h>

static Date date_of(const char *path) {
    return system_exists(path) ? system_date(system_file_info(path).modified, "%Y-%m-%d %H:%M")
                               : (Date){""};
}

static void fill_file(const PageContext *context, const PageState *state, Menu *menu) {
    (void)state;
    const Opened *opened = &context->workspace->shown->opened;
    menu_begin(menu, "%s", opened_title(opened));
    menu_explain(menu, "%s%s",
                 saving_has_home(context->workspace->shown, context->library)
                     ? text_string(&opened->path)
                     : "It has no file of your own yet.",
                 session_is_unsaved(context->workspace->shown) ? "\nThere are unsaved changes."
                                                               : "");
    menu_add(menu, "Save", "Ctrl+S", REQUEST_SHORTCUT, SHORTCUT_SAVE);
    menu_add(menu, "Save as…", "Ctrl+Shift+S", REQUEST_SHORTCUT, SHORTCUT_SAVE_AS);
    menu_add(menu, "Open…", "Ctrl+O", REQUEST_SHORTCUT, SHORTCUT_OPEN);
    menu_add(menu, "New…", SYSTEM_IS_BROWSER ? "" : "Ctrl+N", REQUEST_SHORTCUT, SHORTCUT_NEW);
    menu_add(menu, "Share…", "", REQUEST_PAGE, PAGE_SHARE);
    menu_add(menu, "Back", "", REQUEST_BACK, 0);
}

const Page page_file = {fill_file};

// What one would choose a kind for. Its own help tells how it is played.
static const char *purpose_of(const SceneKind *kind) {
    static const char *const purposes[][2] = {
        {"laser", "A ship among asteroids"}, {"orbit", "Turning rings to hop between"},
        {"slopes", "Balls, ramps and cups"}, {"artillery", "Hills, targets and tanks"},
        {"track", "A circuit to race on"},   {"playground", "Build cars, machines and puzzles"}};
    for (int i = 0; i < COUNT_OF(purposes); i++) {
        if (strcmp(purposes[i][0], kind->name) == 0) {
            return purposes[i][1];
        }
    }
    return "";
}

static void fill_new(const PageContext *context, const PageState *state, Menu *menu) {
    (void)context;
    (void)state;
    menu_begin(menu, "A new scene");
    menu->is_wide = true;
    for (int kind = 0; kind < scene_registry.count; kind++) {
        menu_add(menu, scene_registry.kinds[kind]->label, purpose_of(scene_registry.kinds[kind]),
                 REQUEST_NEW, kind);
        menu_describe_last(menu, scene_registry.kinds[kind]->help);
    }
    menu_add(menu, "Back", "", REQUEST_BACK, 0);
}

static int enter_new(const PageContext *context, PageState *state) {
    (void)state;
    return registry_index(&scene_registry, session_kind(context->workspace->shown));
}

const Page page_new = {fill_new, enter_new};

static int enter_open(const PageContext *context, PageState *state) {
    (void)context;
    text_free_list(&state->listed);
    user_list(FOLDER_SCENES, ".json", &state->listed);
    user_list(FOLDER_REPLAYS, ".replay", &state->listed);
    return 0;
}

static void fill_open(const PageContext *context, const PageState *state, Menu *menu) {
    const List *listed = &state->listed;
    menu_begin(menu, "Open");
    menu_explain(menu, "%sTo open a file from anywhere else, drop it on the window.",
                 listed->count == 0 ? "You have saved nothing yet. " : "");
    menu->is_wide = true;
    if (SYSTEM_IS_BROWSER) {
        menu_add(menu, "Choose a file on this device…", "", REQUEST_PICK_FILE, 0);
    }
    const char *heading = "";
    for (int i = 0; i < listed->count; i++) {
        const char *path = user_list_path(listed, i);
        const char *group = text_has_suffix(path, ".json") ? "Your scenes" : "Your replays";
        if (strcmp(group, heading) != 0) {
            heading = group;
            menu_add(menu, heading, "", REQUEST_NONE, 0);
        }
        menu_add(menu, path_name(path), date_of(path).text, REQUEST_OPEN_LISTED, i);
    }
    menu_add(menu, "Scenes that come with Carom", "", REQUEST_NONE, 0);
    // The list is long, so it starts at the kind on show.
    int count = 0;
    int first = int_max(
        0, library_range(context->library, session_kind(context->workspace->shown), &count));
    for (int i = 0; i < context->library->scenes.count; i++) {
        int index = (first + i) % context->library->scenes.count;
        menu_add(menu, library_scene(context->library, index)->name, "", REQUEST_OPEN_SHIPPED,
                 index);
    }
}

const Page page_open = {fill_open, enter_open};

static void fill_replace(const PageContext *context, const PageState *state, Menu *menu) {
    (void)context;
    menu_begin(menu, "Replace %s?", path_name(text_string(&state->target)));
    menu_explain(menu, "There is already a file with this name, from %s.",
                 date_of(text_string(&state->target)).text);
    menu_add(menu, "Choose another name", "", REQUEST_BACK, 0);
    menu_add(menu, "Replace it", "", REQUEST_SAVE_REPLACING, 0);
}

const Page page_replace = {fill_replace, .is_question = true};

static void fill_save_as(const PageContext *context, const PageState *state, Menu *menu) {
    (void)context;
    menu_begin(menu, "Save as");
    menu_explain(menu, "A name puts it with your scenes%s",
                 SYSTEM_IS_BROWSER ? ", in this browser." : ". A path puts it anywhere.");
    menu->field = &state->name;
    menu_add(menu, "Save", "Enter", REQUEST_SAVE_NAMED, 0);
    menu_add(menu, "Cancel", "Esc", REQUEST_BACK, 0);
}

static int enter_save_as(const PageContext *context, PageState *state) {
    const Opened *opened = &context->workspace->shown->opened;
    const char *file = opened->shipped < 0 ? path_name(text_string(&opened->path)) : "";
    const char *dot = strrchr(file, '.');
    char name[TEXT_FIELD_BYTES];
    if (file[0] != '\0') {
        snprintf(name, sizeof name, "%.*s", (int)(dot ? (size_t)(dot - file) : strlen(file)), file);
    } else {
        snprintf(name, sizeof name, "my-%s", opened->replay.document->kind->name);
    }
    text_field_set(&state->name, name);
    return 0;
}

const Page page_save_as = {fill_save_as, enter_save_as, .is_question = true};

static void fill_unsaved(const PageContext *context, const PageState *state, Menu *menu) {
    (void)state;
    const Opened *opened = &context->workspace->shown->opened;
    menu_begin(menu, "Save your changes?");
    menu_explain(menu, "“%.200s” has changes that will be lost when you %s.", opened_title(opened),
                 context->workspace->pending.is_quitting ? "quit" : "open the other scene");
    menu_add(menu, "Save", "", REQUEST_SHORTCUT, SHORTCUT_SAVE);
    menu_add(menu, "Let them go", "", REQUEST_DISCARD_EDITS,
             registry_index(&scene_registry, opened->replay.document->kind));
    menu_add(menu, "Cancel", "Esc", REQUEST_BACK, 0);
}

const Page page_unsaved = {fill_unsaved, .is_question = true};

static void fill_recover(const PageContext *context, const PageState *state, Menu *menu) {
    (void)state;
    menu_begin(menu, "Unsaved work was found");
    menu_explain(menu, "Carom ended before a scene was saved. It was last changed on %s.",
                 date_of(user_list_path(&context->workspace->orphans, 0)).text);
    menu_add(menu, "Bring it back", "", REQUEST_RECOVER, 0);
    menu_add(menu, "Ask me next time", "Esc", REQUEST_BACK, 0);
    menu_add(menu, "Throw it away", "", REQUEST_DROP_ORPHAN, 0);
}

const Page page_recover = {fill_recover, .is_question = true};
