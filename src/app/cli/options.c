#include "app/cli/options.h"

#include "base/number.h"
#include "base/scalar.h"
#include "formats/line_reader.h"
#include "sim/document.h"
#include "sim/history.h"

#include <stdio.h>
#include <string.h>

enum {
    SMALLEST_SIDE = 16,
    LARGEST_SIDE = 16384,
    LARGEST_HISTORY_MIB = 1 << 20
};

typedef struct Option Option;
struct Option {
    const char *name, *value, *help;
    bool (*take)(Options *options, const Option *option, const char *value, Error *error);
    size_t offset;
    bool in_window; // it applies without `run` too
    bool in_sweep, only_in_sweep, in_verify;
};

static bool push_text(List *list, const char *text, Error *error) {
    return list_append(list, (const void *)&text, sizeof text) ||
           error_set(error, "there is not enough memory");
}

static bool parse_whole(const char *text, double least, double most, double *value) {
    return number_parse(text, value) && *value >= least && *value <= most &&
           *value == floor(*value);
}

static bool take_count(Options *options, const Option *option, const char *value, Error *error) {
    double count = 0;
    if (!parse_whole(value, 0, LAST_TICK, &count)) {
        return error_set(error, "%s needs a whole number from 0 up, not \"%s\"", option->name,
                         value);
    }
    *(int64_t *)((char *)options + option->offset) = (int64_t)count;
    return true;
}

static bool take_threads(Options *options, const Option *option, const char *value, Error *error) {
    double count = 0;
    if (!parse_whole(value, 1, INT32_MAX, &count)) {
        return error_set(error, "%s needs a whole number from 1 up, not \"%s\"", option->name,
                         value);
    }
    options->threads = (int)count;
    return true;
}

static bool take_path(Options *options, const Option *option, const char *value, Error *error) {
    *(const char **)((char *)options + option->offset) = value;
    return value[0] != '\0' || error_set(error, "%s needs a file's name", option->name);
}

static bool take_override(Options *options, const Option *option, const char *value, Error *error) {
    if (value[0] == '=' || !strchr(value, '=')) {
        return error_set(error, "%s needs PATH=VALUE, not \"%s\"", option->name, value);
    }
    return push_text(&options->overrides, value, error);
}

static bool take_another(Options *options, const Option *option, const char *value, Error *error) {
    return push_text((List *)((char *)options + option->offset), value, error);
}

static bool take_seed(Options *options, const Option *option, const char *value, Error *error) {
    double seed = 0;
    if (!parse_whole(value, -LARGEST_SEED, LARGEST_SEED, &seed)) {
        return error_set(error, "%s needs a whole number within %.0f of 0, not \"%s\"",
                         option->name, LARGEST_SEED, value);
    }
    snprintf(options->seed_override, sizeof options->seed_override, "seed=%s",
             number_text(seed).text);
    return push_text(&options->overrides, options->seed_override, error);
}

static bool take_size(Options *options, const Option *option, const char *value, Error *error) {
    char first[16];
    size_t split = strcspn(value, "xX");
    snprintf(first, sizeof first, "%.*s", (int)split, value);
    double width = 0;
    double height = 0;
    if (value[split] == '\0' || !parse_whole(first, SMALLEST_SIDE, LARGEST_SIDE, &width) ||
        !parse_whole(value + split + 1, SMALLEST_SIDE, LARGEST_SIDE, &height)) {
        return error_set(error, "%s needs WIDTHxHEIGHT, each from %d to %d, not \"%s\"",
                         option->name, SMALLEST_SIDE, LARGEST_SIDE, value);
    }
    options->width = (int)width;
    options->height = (int)height;
    return true;
}

static bool take_flag(Options *options, const Option *option, const char *value, Error *error) {
    *(bool *)((char *)options + option->offset) = true;
    return !value || error_set(error, "%s takes no value", option->name);
}

#define INTO(member) .offset = offsetof(Options, member)

static const Option table[] = {
    {"--ticks", "N", "steps to run, 60 a second (default 600)", take_count, INTO(ticks),
     .in_sweep = true},
    {"--input", "FILE", "a script of actions; - is standard input", take_path, INTO(input),
     .in_sweep = true},
    {"--seed", "N", "override the seed", take_seed, .in_window = true, .in_sweep = true},
    {"--set", "PATH=VALUE", "override a key of the scene with a JSON value", take_override,
     .in_window = true, .in_sweep = true},
    {"--screenshot", "F.png", "draw the last frame", take_path, INTO(screenshot)},
    {"--gif", "F.gif", "write the run as an animation", take_path, INTO(gif)},
    {"--size", "WxH", "the picture's size (default 1280x720)", take_size, .in_window = true},
    {"--xray", NULL, "draw the working over the scene", take_flag, INTO(xray), .in_window = true},
    {"--bare", NULL, "draw the scene without the interface", take_flag, INTO(bare),
     .in_window = true},
    {"--trace", "F.csv", "write a row for each moving object at each tick", take_path, INTO(trace)},
    {"--save", "F.json", "write the final world as a scene file", take_path, INTO(save)},
    {"--record", "F", "write a replay", take_path, INTO(record), .in_window = true},
    {"--seek", "T", "at the end, rewind to tick T and report from there", take_count, INTO(seek)},
    {"--history", "MIB", "memory for rewinding (default 256)", take_count, INTO(history_mib),
     .in_window = true},
    {"--threads", "N", "threads to use (default: the cores); results are the same", take_threads,
     .in_window = true, .in_sweep = true, .in_verify = true},
    {"--vary", "PATH=VALUES", "try each of A,B,C or FIRST:LAST:STEP; the last changes fastest",
     take_another, INTO(variations), .only_in_sweep = true},
    {"--measure", "PATH", "add a column from the report", take_another, INTO(measures),
     .only_in_sweep = true},
};

static const char *const command_names[] = {
    [COMMAND_PLAY] = "play",           [COMMAND_RUN] = "run",       [COMMAND_CHECK] = "check",
    [COMMAND_SWEEP] = "sweep",         [COMMAND_VERIFY] = "verify", [COMMAND_LIST] = "list",
    [COMMAND_REFERENCE] = "reference", [COMMAND_SCHEMA] = "schema", [COMMAND_HELP] = "help"};

static const Option *find_option(const char *argument, Command command, Error *error) {
    char name[32];
    snprintf(name, sizeof name, "%.*s", (int)strcspn(argument, "="), argument);
    const Option *nearest = &table[0];
    for (int i = 1; i < COUNT_OF(table); i++) {
        if (text_edit_distance(name, table[i].name) < text_edit_distance(name, nearest->name)) {
            nearest = &table[i];
        }
    }
    if (strcmp(name, nearest->name) != 0) {
        bool close = text_edit_distance(name, nearest->name) <= 2;
        error_write(error, "unknown option %s%s%s", name, close ? "; the nearest is " : "",
                    close ? nearest->name : "");
        return NULL;
    }
    bool applies = command == COMMAND_SWEEP    ? nearest->in_sweep || nearest->only_in_sweep
                   : command == COMMAND_VERIFY ? nearest->in_verify
                   : command == COMMAND_RUN    ? !nearest->only_in_sweep
                                               : command == COMMAND_PLAY && nearest->in_window;
    if (!applies) {
        error_write(error, "%s is an option of `carom %s`", name,
                    nearest->only_in_sweep ? "sweep" : "run");
        return NULL;
    }
    return nearest;
}

// Takes the option at `*index`, and its value if that is the next argument.
static bool take_option(Options *options, int count, char **arguments, int *index, Error *error) {
    const Option *option = find_option(arguments[*index], options->command, error);
    if (!option) {
        return false;
    }
    const char *equals = strchr(arguments[*index], '=');
    if (equals || !option->value) {
        return option->take(options, option, equals ? equals + 1 : NULL, error);
    }
    if (++*index == count || strncmp(arguments[*index], "--", 2) == 0) {
        return error_set(error, "%s needs a value: %s", option->name, option->value);
    }
    return option->take(options, option, arguments[*index], error);
}

static bool check_whole(const Options *options, Error *error) {
    Command command = options->command;
    bool simulates = command == COMMAND_RUN || command == COMMAND_SWEEP;
    int least = simulates || command == COMMAND_CHECK || command == COMMAND_VERIFY;
    int most = simulates || command == COMMAND_PLAY;
    if (options->files.count < least) {
        return error_set(error, "%s needs a %s", command_names[command],
                         command == COMMAND_VERIFY ? "replay" : "scene");
    }
    if (options->files.count > most && command != COMMAND_CHECK && command != COMMAND_VERIFY) {
        return command == COMMAND_PLAY
                   ? error_set(error, "unknown command \"%s\"", options_file(options, 0))
                   : error_set(error, "\"%s\" is one argument too many",
                               options_file(options, most));
    }
    return (options->history_mib >= 1 && options->history_mib <= LARGEST_HISTORY_MIB) ||
           error_set(error, "--history needs 1 to %d MiB", LARGEST_HISTORY_MIB);
}

bool options_parse(Options *options, int count, char **arguments, Error *error) {
    *options = (Options){
        .ticks = -1, .seek = -1, .history_mib = HISTORY_BUDGET >> 20, .width = 1280, .height = 720};
    int index = 1;
    for (int i = 0; count > 1 && i < COUNT_OF(command_names); i++) {
        if (strcmp(arguments[1], command_names[i]) == 0) {
            options->command = (Command)i;
            index++;
        }
    }
    for (bool only_files = false; index < count; index++) {
        const char *argument = arguments[index];
        bool taken = true;
        if (only_files || argument[0] != '-' || argument[1] == '\0') {
            taken = push_text(&options->files, argument, error);
        } else if (strcmp(argument, "--") == 0) {
            only_files = true;
        } else if (strcmp(argument, "--help") == 0 || strcmp(argument, "-h") == 0) {
            options->command = COMMAND_HELP;
            return true;
        } else if (strcmp(argument, "--version") == 0) {
            options->command = COMMAND_VERSION;
            return true;
        } else {
            taken = take_option(options, count, arguments, &index, error);
        }
        if (!taken) {
            return false;
        }
    }
    return check_whole(options, error);
}

void options_free(Options *options) {
    list_free(&options->files);
    list_free(&options->overrides);
    list_free(&options->variations);
    list_free(&options->measures);
}

int64_t options_ticks(const Options *options, const Opened *opened) {
    int64_t usual = opened->is_replay ? opened->replay.recording.end : DEFAULT_TICKS;
    return options->ticks >= 0 ? options->ticks : usual;
}

static void write_options(Text *out, bool of_sweep) {
    for (const Option *option = table; option < table + COUNT_OF(table); option++) {
        if (option->only_in_sweep == of_sweep) {
            text_format(out, "%c %s %-*s %s\n", option->in_window ? '*' : ' ', option->name,
                        20 - (int)strlen(option->name), option->value ? option->value : "",
                        option->help);
        }
    }
}

void options_write_help(Text *out) {
    text_add(out,
             "Carom, a 2D physics sandbox.\n\n"
             "Usage:\n"
             "  carom [SCENE | REPLAY]      play in a window; F1 there lists the keys\n"
             "  carom run SCENE [OPTIONS]   simulate with no display and print a report\n"
             "  carom sweep SCENE [OPTIONS] run once for each value, and print a CSV table\n"
             "  carom check FILE...         validate scene files\n"
             "  carom verify REPLAY...      simulate replays again and compare their hashes\n"
             "  carom list                  name the shipped scenes\n"
             "  carom reference | schema    describe every scene key, as Markdown or JSON Schema\n"
             "  carom --help | --version\n\n"
             "SCENE is a scene file, a circuit (CSV, GeoJSON or GPX), a kind such as slopes,\n"
             "a shipped scene such as slopes/classic, or a link that Share made.\n"
             "A PATH reaches into a scene or a report, as in cannons.0.angle.\n\n"
             "Options of run; those with * also work in the window:\n");
    write_options(out, false);
    text_add(out, "\nOptions of sweep, each as often as needed, beside");
    for (int i = 0; i < COUNT_OF(table); i++) {
        text_format(out, table[i].in_sweep ? " %s" : "%.0s", table[i].name);
    }
    text_add(out, ":\n");
    write_options(out, true);
    text_add(out,
             "\nExit status: 0 success; 1 a bad file, a failed write or a replay that differs;\n"
             "2 bad usage.\n");
}
