// `carom [SCENE]`: the window and the main loop.
#include "app/commands.h"

#include "app/console.h"
#include "app/game.h"
#include "app/sounds.h"
#include "platform/window.h"
#include "scenes/registry.h"
#include "system/system.h"
#include "ui/emblem.h"

#include <stdio.h>
#include <string.h>

#define HIDDEN_SLEEP 1.0
enum {
    ICON_PIXELS = 128
};

typedef struct Loop {
    Game *game;
    Window *window;
    Sounds sounds;
    double last_update, next_frame;
    bool is_full_screen;
    char title[512];
} Loop;

static const char *layout_label(void *window, Key key) {
    return window_key_label(window, key);
}

static void set_icon(Window *window, const Palette *palette) {
    DrawList list = {0};
    draw_begin(&list, ICON_PIXELS, ICON_PIXELS, (Color){0});
    emblem_draw(&list, list.clip, palette);
    window_set_icon(window, &list);
    draw_free(&list);
}

static void update_title(Loop *loop) {
    const Session *session = loop->game->session;
    char title[sizeof loop->title];
    snprintf(title, sizeof title, "Carom - %s - %s", session->timeline.sim->kind->name,
             opened_title(&session->opened));
    if (strcmp(title, loop->title) != 0) {
        memcpy(loop->title, title, sizeof title);
        window_set_title(loop->window, title);
    }
}

// Sleeps until the next frame is due, since vsync may not wait. With nothing moving it sleeps on
// until there is an event.
static void take_events(Loop *loop) {
    Game *game = loop->game;
    InputEvent event;
    double idle = window_is_hidden(loop->window) ? HIDDEN_SLEEP : game_idle_seconds(game);
    if (idle > 0) {
        double asleep = system_seconds();
        bool woken = window_next_event(
            loop->window, scalar_min(idle, sounds_idle_seconds(&loop->sounds)), &event);
        // The scene's time stood still meanwhile.
        double slept = system_seconds() - asleep;
        loop->last_update += slept;
        game_wait(game, slept);
        if (woken) {
            game_event(game, &event);
        }
    }
    while (!game->wants_quit &&
           window_next_event(loop->window, scalar_max(0, loop->next_frame - system_seconds()),
                             &event)) {
        game_event(game, &event);
    }
}

static void show_frame(Loop *loop) {
    Game *game = loop->game;
    double now = system_seconds();
    double seconds = now - loop->last_update;
    loop->last_update = now;
    // A little early, so that a vsync which does wait is not missed.
    loop->next_frame = now + window_frame_seconds(loop->window) * 0.94;
    if (window_is_hidden(loop->window)) {
        return;
    }
    game_update(game, seconds);
    if (game->is_dirty) {
        int width = 0;
        int height = 0;
        window_size(loop->window, &width, &height);
        game_draw(game, width, height);
        window_show(loop->window, &game->list);
        game->timings.frame = scalar_lerp(game->timings.frame, system_seconds() - now, 0.1);
        game->timings.interval = scalar_lerp(game->timings.interval, seconds, 0.1);
    }
    window_set_typing(loop->window, game->ui.typing);
    window_set_cursor(loop->window, game_cursor(game));
}

static bool play(Game *game, const Options *options, Error *error) {
    Window *window = window_open(options->width, options->height, game->fonts, error);
    if (!window) {
        return false;
    }
    set_icon(window, &game->palette);
    game->keymap.layout = layout_label;
    game->keymap.context = window;
    game->ui.clipboard = window_clipboard(window);
    game->list.measure = fonts_measure(game->fonts);
    game->timings.renderer = window_renderer_name(window);
    Loop loop = {game, window, .last_update = system_seconds()};
    if (!sounds_start(&loop.sounds, game->library, error)) {
        game_complain(game, error);
    }
    while (!game->wants_quit) {
        update_title(&loop);
        show_frame(&loop);
        sounds_follow(&loop.sounds, game, !window_is_hidden(window), system_seconds());
        take_events(&loop);
        if (game->preferences.full_screen != loop.is_full_screen) {
            loop.is_full_screen = game->preferences.full_screen;
            window_toggle_full_screen(window);
        }
    }
    sounds_free(&loop.sounds);
    window_close(window);
    return !options->record || session_save_replay(game->session, options->record, error);
}

Outcome command_play(const Options *options, const Library *library) {
    const char *name =
        options->files.count > 0 ? options_file(options, 0) : scene_registry.kinds[0]->name;
    Overrides overrides = {options->overrides.items, options->overrides.count, false};
    Opened opened;
    Error error;
    if (!opened_load(&opened, library, name, &overrides, &error)) {
        opened_free(&opened);
        return overrides.at_fault ? console_usage(&error) : console_fail(&error);
    }
    Game game;
    bool played = game_start(&game, library, &opened, options, &error);
    game.fonts = played ? fonts_open(&error) : NULL;
    played = game.fonts && play(&game, options, &error);
    fonts_close(game.fonts);
    game_free(&game);
    return played ? OUTCOME_SUCCESS : console_fail(&error);
}
