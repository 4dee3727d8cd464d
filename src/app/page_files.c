// The pages for making, opening and saving scenes.
#include "app/filing.h"
#include "app/game.h"
#include "app/user_folder.h"
#include "scenes/registry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

typedef struct Date {
    char text[32];
} Date;

static Date date_of(const char *path) {
    Date date = {""};
    struct stat status;
    struct tm local;
    if (stat(path, &status) == 0 && localtime_r(&status.st_mtime, &local)) {
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", &local);
    }
    return date;
}

static const char *path_at(const List *paths, int index) {
    return text_string(list_at(paths, index, sizeof(Text)));
}

static void perform_over(Game *game, MenuChoice choice) {
    game_perform(game, (Shortcut)choice.number);
}

static void fill_file(Game *game, Menu *menu) {
    const Opened *opened = &game->session->opened;
    menu_begin(menu, "%s", opened_title(opened));
    menu_explain(menu, "%s%s",
                 filing_has_home(game->session, game->library) ? text_string(&opened->path)
                                                               : "It has no file of your own yet.",
                 filing_is_unsaved(game->session) ? "\nThere are unsaved changes." : "");
    menu_add(menu, "Save", "Ctrl+S", perform_over, SHORTCUT_SAVE);
    menu_add(menu, "Save as…", "Ctrl+Shift+S", perform_over, SHORTCUT_SAVE_AS);
    menu_add(menu, "Open…", "Ctrl+O", perform_over, SHORTCUT_OPEN);
    menu_add(menu, "New…", "Ctrl+N", perform_over, SHORTCUT_NEW);
    menu_add(menu, "Back", "", pages_go_back, 0);
}

const Page page_file = {fill_file};

static void start_new(Game *game, MenuChoice choice) {
    Opened opened;
    Error error;
    if (opened_begin(&opened, game->library, scene_registry.kinds[choice.number], &error)) {
        files_open(game, &opened, ARRIVAL_EDITING);
    } else {
        game_complain(game, &error);
    }
}

static void fill_new(Game *game, Menu *menu) {
    (void)game;
    menu_begin(menu, "A new scene");
    for (int kind = 0; kind < scene_registry.count; kind++) {
        menu_add(menu, scene_registry.kinds[kind]->label, "", start_new, kind);
    }
    menu_add(menu, "Back", "", pages_go_back, 0);
}

static const Page page_new = {fill_new};

void files_ask_kind(Game *game) {
    pages_open(game, &page_new);
    game->pages.focus[game->pages.depth - 1].item =
        registry_index(&scene_registry, game->session->timeline.sim->kind);
}

void files_browse(Game *game) {
    user_list_free(&game->files.listed);
    user_list(FOLDER_SCENES, ".json", &game->files.listed);
    user_list(FOLDER_REPLAYS, ".replay", &game->files.listed);
    pages_open(game, &page_open);
}

static void open_listed(Game *game, MenuChoice choice) {
    game_open(game, path_at(&game->files.listed, choice.number));
}

static void fill_open(Game *game, Menu *menu) {
    const List *listed = &game->files.listed;
    menu_begin(menu, "Open");
    menu_explain(menu, "%sTo open a file from anywhere else, drop it on the window.",
                 listed->count == 0 ? "You have saved nothing yet. " : "");
    menu->is_wide = true;
    const char *heading = "";
    for (int i = 0; i < listed->count; i++) {
        const char *path = path_at(listed, i);
        const char *group = text_has_suffix(path, ".json") ? "Your scenes" : "Your replays";
        if (strcmp(group, heading) != 0) {
            heading = group;
            menu_add(menu, heading, "", NULL, 0);
        }
        menu_add(menu, path_name(path), date_of(path).text, open_listed, i);
    }
    menu_add(menu, "Scenes that come with Carom", "", NULL, 0);
    // The list is long, so it starts at the kind on show.
    int count = 0;
    int first = int_max(0, library_range(game->library, game->session->timeline.sim->kind, &count));
    for (int i = 0; i < game->library->scenes.count; i++) {
        int index = (first + i) % game->library->scenes.count;
        menu_add(menu, library_scene(game->library, index)->name, "", pages_open_shipped, index);
    }
}

const Page page_open = {fill_open};

static void save_to_target(Game *game, MenuChoice choice) {
    (void)choice;
    files_save_to(game, text_string(&game->files.target));
}

static void fill_replace(Game *game, Menu *menu) {
    menu_begin(menu, "Replace %s?", path_name(text_string(&game->files.target)));
    menu_explain(menu, "There is already a file with this name, from %s.",
                 date_of(text_string(&game->files.target)).text);
    menu_add(menu, "Choose another name", "", pages_go_back, 0);
    menu_add(menu, "Replace it", "", save_to_target, 0);
}

static const Page page_replace = {fill_replace, .is_question = true};

static void save_under_name(Game *game, MenuChoice choice) {
    const char *name = game->files.name.text + strspn(game->files.name.text, " ");
    Text *target = &game->files.target;
    Error error = {"The scene needs a name."};
    text_cut(target, 0);
    if (strncmp(name, "~/", 2) == 0 && getenv("HOME")) {
        text_format(target, "%s%s", getenv("HOME"), name + 1);
    } else if (strchr(name, '/')) {
        text_add(target, name);
    } else if (name[0] == '\0' || !user_path(FOLDER_SCENES, name, target, &error)) {
        game_complain(game, &error);
        return;
    }
    text_add(target, text_has_suffix(name, ".json") ? "" : ".json");
    if (access(text_string(target), F_OK) == 0 &&
        strcmp(text_string(target), text_string(&game->session->opened.path)) != 0) {
        pages_open(game, &page_replace);
    } else {
        save_to_target(game, choice);
    }
}

static void fill_save_as(Game *game, Menu *menu) {
    menu_begin(menu, "Save as");
    menu_explain(menu, "A name puts it with your scenes. A path puts it anywhere.");
    menu->field = &game->files.name;
    menu_add(menu, "Save", "Enter", save_under_name, 0);
    menu_add(menu, "Cancel", "Esc", pages_go_back, 0);
}

const Page page_save_as = {fill_save_as, .is_question = true};

void files_ask_name(Game *game) {
    const Opened *opened = &game->session->opened;
    const char *file = opened->shipped < 0 ? path_name(text_string(&opened->path)) : "";
    const char *dot = strrchr(file, '.');
    char name[TEXT_FIELD_BYTES];
    if (file[0] != '\0') {
        snprintf(name, sizeof name, "%.*s", (int)(dot ? (size_t)(dot - file) : strlen(file)), file);
    } else {
        snprintf(name, sizeof name, "my-%s", opened->replay.document->kind->name);
    }
    text_field_set(&game->files.name, name);
    pages_open(game, &page_save_as);
}

static void waive(Game *game, MenuChoice choice) {
    game->files.waived[choice.number] = true;
    files_proceed(game);
}

static void fill_unsaved(Game *game, Menu *menu) {
    const Opened *opened = &game->session->opened;
    menu_begin(menu, "Save your changes?");
    menu_explain(menu, "“%.200s” has changes that will be lost when you %s.", opened_title(opened),
                 game->files.is_quitting ? "quit" : "open the other scene");
    menu_add(menu, "Save", "", perform_over, SHORTCUT_SAVE);
    menu_add(menu, "Let them go", "", waive,
             registry_index(&scene_registry, opened->replay.document->kind));
    menu_add(menu, "Cancel", "Esc", pages_go_back, 0);
}

const Page page_unsaved = {fill_unsaved, .is_question = true};

static void recover(Game *game, MenuChoice choice) {
    (void)choice;
    Opened opened;
    Error error;
    if (filing_open_orphan(&opened, game->library, path_at(&game->files.orphans, 0), &error)) {
        files_open(game, &opened, ARRIVAL_RECOVERED);
    } else {
        opened_free(&opened);
        game_complain(game, &error);
    }
}

static void discard_orphan(Game *game, MenuChoice choice) {
    (void)choice;
    files_drop_orphan(game);
}

static void fill_recover(Game *game, Menu *menu) {
    menu_begin(menu, "Unsaved work was found");
    menu_explain(menu, "Carom ended before a scene was saved. It was last changed on %s.",
                 date_of(path_at(&game->files.orphans, 0)).text);
    menu_add(menu, "Bring it back", "", recover, 0);
    menu_add(menu, "Ask me next time", "Esc", pages_go_back, 0);
    menu_add(menu, "Throw it away", "", discard_orphan, 0);
}

const Page page_recover = {fill_recover, .is_question = true};
