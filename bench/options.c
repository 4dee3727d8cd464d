#include "options.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

enum {
    MAX_TICKS = 1000000,
    MAX_THREADS = 32
};

static bool name_selects(const char *name, const Workload *workload) {
    size_t length = strlen(name);
    return strncmp(workload->name, name, length) == 0 &&
           (workload->name[length] == '\0' || workload->name[length] == '-');
}

bool options_want_workload(const Options *options, const Workload *workload) {
    for (int i = 0; i < options->name_count; i++) {
        if (name_selects(options->names[i], workload)) {
            return true;
        }
    }
    return options->name_count == 0;
}

static bool starts_with_key(const char *list, const char *key) {
    size_t length = strcspn(list, ",");
    return strlen(key) == length && strncmp(list, key, length) == 0;
}

static const char *next_in_list(const char *list) {
    const char *comma = strchr(list, ',');
    return comma ? comma + 1 : NULL;
}

bool options_want_contender(const Options *options, const Contender *contender) {
    for (const char *list = options->engines; list; list = next_in_list(list)) {
        if (starts_with_key(list, contender->key)) {
            return true;
        }
    }
    return !options->engines;
}

static bool has_engine(const char *list, const Workload *workload) {
    for (const Contender *contender = workload->contenders; contender->key; contender++) {
        if (starts_with_key(list, contender->key)) {
            return true;
        }
    }
    return false;
}

static bool any_workload(bool (*matches)(const char *, const Workload *), const char *word) {
    for (const Workload *const *family = workload_families; *family; family++) {
        for (const Workload *workload = *family; workload->name; workload++) {
            if (matches(word, workload)) {
                return true;
            }
        }
    }
    return false;
}

static bool parse_engines(const char *text, Options *options, Error *error) {
    for (const char *list = text; list; list = next_in_list(list)) {
        if (!any_workload(has_engine, list)) {
            return error_set(error, "this build has no engine \"%.*s\"", (int)strcspn(list, ","),
                             list);
        }
    }
    options->engines = text;
    return true;
}

static bool parse_count(const char *option, const char *text, int most, int *count, Error *error) {
    double value;
    if (!number_parse(text, &value) || value < 1 || value > most || value != floor(value)) {
        return error_set(error, "%s takes a whole number from 1 to %d", option, most);
    }
    *count = (int)value;
    return true;
}

static bool parse_option(const char *option, const char *value, Options *options, Error *error) {
    if (strcmp(option, "--engines") == 0) {
        return parse_engines(value, options, error);
    }
    if (strcmp(option, "--ticks") == 0) {
        return parse_count(option, value, MAX_TICKS, &options->ticks, error);
    }
    if (strcmp(option, "--threads") == 0) {
        return parse_count(option, value, MAX_THREADS, &options->threads, error);
    }
    if (strcmp(option, "--rounds") == 0) {
        return parse_count(option, value, MAX_ROUNDS, &options->rounds, error);
    }
    return error_set(error, "there is no option %s", option);
}

bool options_parse(int argc, char **argv, Options *options, Error *error) {
    *options = (Options){.names = argv + 1, .ticks = 600, .rounds = 3, .threads = 1};
    for (int i = 1; i < argc; i++) {
        char *word = argv[i];
        if (strcmp(word, "--help") == 0) {
            options->help = true;
        } else if (word[0] == '-') {
            i++;
            if (!parse_option(word, i < argc ? argv[i] : "", options, error)) {
                return false;
            }
        } else if (any_workload(name_selects, word)) {
            options->names[options->name_count++] = word;
        } else {
            return error_set(error, "there is no workload \"%s\"", word);
        }
    }
    return true;
}

static void print_workload(FILE *stream, const Workload *workload) {
    fprintf(stream, "  %-16s", workload->name);
    const char *last = "";
    for (const Contender *contender = workload->contenders; contender->key; contender++) {
        if (strcmp(contender->key, last) != 0) {
            fprintf(stream, " %s", contender->key);
        }
        last = contender->key;
    }
    fputc('\n', stream);
}

void options_print_help(FILE *stream) {
    fputs("Usage: scripts/bench [WORKLOAD...] [--engines KEY,...] [--ticks N] [--rounds N]\n"
          "                     [--threads N]\n\n"
          "Runs Carom beside its peers and prints a Markdown table. The default is every workload\n"
          "and engine, 600 ticks and 3 rounds. `pile` selects pile-1k, pile-10k and pile-100k.\n"
          "BOX2D3_PREFIX names the folder in which Box2D 3 is installed.\n\n"
          "Workloads and their engines:\n",
          stream);
    for (const Workload *const *family = workload_families; *family; family++) {
        for (const Workload *workload = *family; workload->name; workload++) {
            print_workload(stream, workload);
        }
    }
}
