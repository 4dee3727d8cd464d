// `carom [SCENE]`: the game in a window.
#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/outputs.h"
#include "app/game/loop.h"
#include "scenes/registry.h"
#include "system/system.h"

static bool play(Game *game, const Options *options, Error *error) {
    Loop loop;
    if (!loop_open(&loop, game, options->width, options->height, error)) {
        return false;
    }
    loop_run(&loop);
    loop_close(&loop);
    // The player may have opened or saved that very file since.
    for (int kind = 0; kind < scene_registry.count; kind++) {
        const Session *session = game->workspace.sessions[kind];
        if (session && !outputs_check(options, &session->opened, error)) {
            return false;
        }
    }
    return !options->record ||
           session_export(game_session(game), SHARED_REPLAY, options->record, error);
}

Outcome command_play(const Options *options, const Library *library) {
    const char *name =
        options->files.count > 0 ? options_file(options, 0) : scene_registry.kinds[0]->name;
    Overrides overrides = {options->overrides.items, options->overrides.count, false};
    Opened opened;
    Error error = {0};
    bool loaded = opened_load(&opened, library, name, &overrides, &error);
    // A page has no prompt to fail back to, so it starts at home and says why.
    Error refusal = error;
    bool is_refused = SYSTEM_IS_BROWSER && !loaded;
    if (is_refused) {
        opened_free(&opened);
        loaded = opened_load(&opened, library, scene_registry.kinds[0]->name, NULL, &error);
    }
    if (!loaded) {
        opened_free(&opened);
        return overrides.at_fault ? console_usage(&error) : console_fail(&error);
    }
    if (!outputs_check(options, &opened, &error)) {
        opened_free(&opened);
        return console_usage(&error);
    }
    Game game;
    GameSetup setup = {library,
                       (size_t)options->history_mib << 20,
                       {.xray = options->xray, .bare = options->bare},
                       options->files.count == 0 || is_refused};
    bool played = game_start(&game, &opened, setup, &error);
    if (is_refused) {
        notice_error(&game.notice, &refusal);
    }
    game.fonts = played ? fonts_open(&error) : NULL;
    played = game.fonts && play(&game, options, &error);
    fonts_close(game.fonts);
    game_free(&game);
    return played ? OUTCOME_SUCCESS : console_fail(&error);
}
