#include "app/game/loop.h"

#include "app/game/commands.h"
#include "app/game/events.h"
#include "app/game/export.h"
#include "app/game/update.h"
#include "platform/browser.h"
#include "system/system.h"
#include "ui/emblem.h"

#include <stdio.h>
#include <string.h>

#define HIDDEN_SLEEP 1.0
enum {
    ICON_PIXELS = 128
};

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
    const Session *session = game_session(loop->game);
    char title[sizeof loop->title];
    snprintf(title, sizeof title, "Carom - %s - %s", session_kind(session)->name,
             opened_title(&session->opened));
    if (strcmp(title, loop->title) != 0) {
        memcpy(loop->title, title, sizeof title);
        window_set_title(loop->window, title);
    }
}

static void take_events(Loop *loop, double until) {
    InputEvent event;
    while (!loop->game->wants_quit &&
           window_next_event(loop->window, scalar_max(0, until - system_seconds()), &event)) {
        game_event(loop->game, &event);
    }
}

// Until the next frame is due, since vsync may not wait, taking events meanwhile. With nothing
// moving it sleeps on until there is one.
static void loop_sleep(Loop *loop) {
    Game *game = loop->game;
    InputEvent event;
    double idle = window_is_hidden(loop->window) ? HIDDEN_SLEEP : game_idle_seconds(game);
    if (idle > 0 && !game->wants_quit) {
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
    take_events(loop, loop->next_frame);
}

static void show_frame(Loop *loop) {
    Game *game = loop->game;
    double now = system_seconds();
    double seconds = now - loop->last_update;
    loop->last_update = now;
    // A little early, so that a vsync which does wait is not missed.
    loop->next_frame = now + window_frame_seconds(loop->window) * 0.94;
    bool was_hidden = loop->is_hidden;
    loop->is_hidden = window_is_hidden(loop->window);
    if (loop->is_hidden) {
        if (!was_hidden) { // a hidden tab may be closed with no further word
            workspace_flush(&game->workspace, &game->notice);
        }
        return;
    }
    seconds = was_hidden ? 0 : seconds;
    game_update(game, seconds);
    if (game->is_dirty) {
        int width = 0;
        int height = 0;
        window_size(loop->window, &width, &height);
        game_draw(game, width, height, &loop->frame);
        window_show(loop->window, &loop->frame.list);
        game_obey(game, &loop->frame);
        game->timings.frame = scalar_lerp(game->timings.frame, system_seconds() - now, 0.1);
        game->timings.interval = scalar_lerp(game->timings.interval, seconds, 0.1);
    }
    window_set_typing(loop->window, game->viewport.ui.typing);
    window_set_cursor(loop->window, game_cursor(game));
}

// Takes the events that have come, updates, draws and sounds. It never sleeps.
static void loop_frame(Loop *loop) {
    Game *game = loop->game;
    take_events(loop, 0);
    if (game->wants_quit) {
        return;
    }
    show_frame(loop);
    update_title(loop);
    sounds_follow(&loop->sounds, game, !window_is_hidden(loop->window), system_seconds());
    if (game->settings.preferences.full_screen != loop->is_full_screen) {
        loop->is_full_screen = game->settings.preferences.full_screen;
        if (SYSTEM_IS_BROWSER) {
            browser_set_full_screen(loop->is_full_screen);
        } else {
            window_toggle_full_screen(loop->window);
        }
    }
}

bool loop_open(Loop *loop, Game *game, int width, int height, Error *error) {
    Window *window = window_open(width, height, game->fonts, error);
    if (!window) {
        return false;
    }
    *loop = (Loop){game, window, .frame.list.measure = fonts_measure(game->fonts),
                   .last_update = system_seconds()};
    set_icon(window, &game->settings.palette);
    game->keymap.layout = layout_label;
    game->keymap.context = window;
    game->viewport.ui.clipboard = window_clipboard(window);
    game->timings.renderer = window_renderer_name(window);
    if (!sounds_start(&loop->sounds, game->library, error)) {
        notice_error(&game->notice, error);
    }
    show_frame(loop); // events are read against a frame
    return true;
}

static void take_browser_frame(void *context) {
    Loop *loop = context;
    // The browser has its own ways into full screen and out of it.
    if (SYSTEM_IS_BROWSER) {
        loop->is_full_screen = browser_is_full_screen();
        loop->game->settings.preferences.full_screen = loop->is_full_screen;
    }
    loop_frame(loop);
}

static void download_scene(void *context) {
    game_export(((Loop *)context)->game, SHARED_SCENE);
}

void loop_run(Loop *loop) {
    if (SYSTEM_IS_BROWSER) {
        browser_run((BrowserHooks){take_browser_frame, download_scene, loop, &loop->frame.list});
    }
    while (!loop->game->wants_quit) {
        loop_frame(loop);
        loop_sleep(loop);
    }
    while (clip_is_busy(&loop->game->clip)) {
        export_gif_work(loop->game);
    }
}

void loop_close(Loop *loop) {
    sounds_free(&loop->sounds);
    window_close(loop->window);
    draw_free(&loop->frame.list);
}
