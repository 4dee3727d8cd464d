#include "app/cli/commands.h"
#include "app/cli/console.h"
#include "formats/reference.h"
#include "formats/replay.h"
#include "scenes/registry.h"
#include "system/system.h"
#include "system/workers.h"

static Outcome describe(Command command) {
    Text text = {0};
    if (command == COMMAND_HELP) {
        options_write_help(&text);
    } else if (command == COMMAND_REFERENCE) {
        reference_write_manual(&scene_registry, &text);
    } else if (command == COMMAND_SCHEMA) {
        reference_write_schema(&scene_registry, &text);
    } else {
        text_format(&text, "Carom %s (scene format %d, replay format %d, physics %d)\n",
                    CAROM_VERSION, SCENE_FORMAT_VERSION, REPLAY_FORMAT_VERSION, PHYSICS_VERSION);
    }
    return console_print(&text);
}

static Outcome dispatch(const Options *options, const Library *library) {
    workers_set_count(options->threads > 0 ? options->threads : system_core_count());
    switch (options->command) {
    case COMMAND_PLAY:
        return command_play(options, library);
    case COMMAND_RUN:
        return command_run(options, library);
    case COMMAND_SWEEP:
        return command_sweep(options, library);
    case COMMAND_CHECK:
        return command_check(options, library);
    case COMMAND_VERIFY:
        return command_verify(options, library);
    case COMMAND_LIST:
        return command_list(library);
    default:
        return describe(options->command);
    }
}

int main(int count, char **arguments) {
    system_start();
    Options options;
    Error error;
    Library library;
    library_open(&library);
    Outcome outcome = options_parse(&options, count, arguments, &error)
                          ? dispatch(&options, &library)
                          : console_usage(&error);
    options_free(&options);
    library_close(&library);
    system_resume_interrupt(); // now that all is tidy
    return (int)outcome;
}
