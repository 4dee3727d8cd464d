// `carom [SCENE]`: the game in a window.
#include "app/cli/commands.h"

#include "app/cli/console.h"
#include "app/cli/outputs.h"
#include "app/game/loop.h"
#include "scenes/registry.h"

static bool play(Game *game, const Options *options, Error *error) {
    Loop loop;
    if (!loop_open(&loop, game, options->width, options->height, error)) {
        return false;
    }
    while (!game->wants_quit) {
        loop_frame(&loop);
        loop_sleep(&loop);
    }
    loop_close(&loop);
    // The player may have opened or saved that very file since.
    for (int kind = 0; kind < scene_registry.count; kind++) {
        const Session *session = game->workspace.sessions[kind];
        if (session && !outputs_check(options, &session->opened, error)) {
            return false;
        }
    }
    return !options->record || session_save_replay(game_session(game), options->record, error);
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
    if (!outputs_check(options, &opened, &error)) {
        opened_free(&opened);
        return console_usage(&error);
    }
    Game game;
    GameSetup setup = {library,
                       (size_t)options->history_mib << 20,
                       {.xray = options->xray, .bare = options->bare},
                       options->files.count == 0};
    bool played = game_start(&game, &opened, setup, &error);
    game.fonts = played ? fonts_open(&error) : NULL;
    played = game.fonts && play(&game, options, &error);
    fonts_close(game.fonts);
    game_free(&game);
    return played ? OUTCOME_SUCCESS : console_fail(&error);
}
