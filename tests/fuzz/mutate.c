#include "fuzz/mutate.h"

#include "base/number.h"
#include "formats/replay.h"
#include "formats/scene_file.h"
#include "formats/script.h"
#include "scenes/registry.h"
#include "sim/record.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_LIST = 24,
    TRIES = 8
};

static bool one_in(Random *random, int count) {
    return random_below(random, count) == 0;
}

static double awkward_number(Random *random, double usual) {
    static const double sizes[] = {0,   5e-324, 1e-300, 1e-160, 1e-20,  1e-9,   1e-6,  0.001,
                                   0.5, 1,      2,      3,      90,     180,    360,   7071,
                                   1e4, 99999,  1e5,    1e9,    0x1p31, 0x1p53, 1e300, 1.7e308};
    if (one_in(random, 3)) {
        return one_in(random, 2) ? usual : round(usual * random_between(random, -2, 2));
    }
    double size = sizes[random_below(random, COUNT_OF(sizes))];
    size = one_in(random, 3) ? -size : size;
    return one_in(random, 4) ? usual + size : size;
}

static double choose_number(const Field *field, double usual, Random *random) {
    if (field->type == FIELD_BOOL || field->type == FIELD_COLOR) {
        return random_below(random, 2);
    }
    if (field->type == FIELD_CHOICE) {
        int count = 0;
        while (field->choices[count]) {
            count++;
        }
        return random_below(random, count);
    }
    double end = one_in(random, 2) ? field->min : field->max;
    return one_in(random, 4) ? end : awkward_number(random, usual);
}

// Changes the numbers to others that the field allows, if it comes upon any.
static void choose_numbers(const Field *field, double *numbers, Random *random) {
    size_t size = (size_t)field_number_count(field) * sizeof *numbers;
    for (int attempt = 0; attempt < TRIES; attempt++) {
        double tried[4] = {0};
        bool finite = true;
        for (int i = 0; i < field_number_count(field); i++) {
            tried[i] = choose_number(field, numbers[i], random);
            finite = finite && isfinite(tried[i]);
        }
        Error error;
        if (finite && field_check(field, tried, &error)) {
            memcpy(numbers, tried, size);
            return;
        }
    }
}

// The names that a document's things have, which references and actions choose among.
typedef struct KnownNames {
    char of[32][ACTION_NAME_SIZE];
    int count;
} KnownNames;

static void gather_names(const Document *document, KnownNames *names) {
    names->count = 0;
    const FieldTable *content = document->kind->content;
    for (const Field *row = content->rows; row < content->rows + content->count; row++) {
        const Field *name =
            row->type == FIELD_LIST ? field_with_role(row->table, FIELD_ROLE_NAME) : NULL;
        const List *list = field_of(row, document->content);
        for (int i = 0; name && i < list->count && names->count < COUNT_OF(names->of); i++) {
            const char *text = *(char **)field_in(name, list_at(list, i, row->table->size));
            if (text && strlen(text) < ACTION_NAME_SIZE) {
                memcpy(names->of[names->count++], text, strlen(text) + 1);
            }
        }
    }
}

static const char *choose_name(const KnownNames *names, Random *random) {
    return names->count > 0 ? names->of[random_below(random, names->count)] : "a \"b\" #c";
}

// A thing gets a new name, and a reference one that is in use.
static void change_text(const Field *field, void *record, const KnownNames *names, Random *random) {
    char **text = field_in(field, record), fresh[32];
    snprintf(fresh, sizeof fresh, "=thing, %d", random_below(random, 1000));
    free(*text);
    *text = strdup(field->role == FIELD_ROLE_NAME ? fresh : choose_name(names, random));
}

static void change_record(const FieldTable *table, void *record, const KnownNames *names,
                          Random *random);

// Gives a new body or joint what it cannot do without: a name, a shape, its ends and its points.
static void complete(const FieldTable *table, void *record, bool is_copy, const KnownNames *names,
                     Random *random) {
    const Field *shape = field_find(table, one_in(random, 2) ? "box" : "radius");
    for (const Field *row = table->rows; row < table->rows + table->count; row++) {
        if (row->role == FIELD_ROLE_NAME || (row->role == FIELD_ROLE_REFERENCE && !is_copy)) {
            change_text(row, record, names, random);
        } else if (!is_copy && (row == shape || row->type == FIELD_POINT)) {
            field_set(row, record, row->initial);
        }
    }
}

// A new item is often a copy, since things that coincide are the hardest.
static void change_list(const Field *field, List *list, const KnownNames *names, Random *random) {
    const FieldTable *table = field->table;
    int count = list->count;
    if (count > 0 && one_in(random, 6)) {
        record_resize_list(table, list, random_below(random, int_min(count, 4)));
    } else if (count > 0 &&
               (count >= int_min(LONGEST_LIST, (int)field->max) || one_in(random, 2))) {
        change_record(table, list_at(list, random_below(random, count), table->size), names,
                      random);
    } else if (record_resize_list(table, list, count + 1)) {
        void *added = list_at(list, count, table->size);
        bool is_copy = count > 0 && one_in(random, 2);
        if (is_copy) {
            record_copy(table, added, list_at(list, random_below(random, count), table->size));
        }
        if (table->no_default) {
            complete(table, added, is_copy, names, random);
        }
        while (!one_in(random, 3)) {
            change_record(table, added, names, random);
        }
    }
}

static void change_record(const FieldTable *table, void *record, const KnownNames *names,
                          Random *random) {
    if (table->count == 0) {
        return;
    }
    const Field *field = &table->rows[random_below(random, table->count)];
    double numbers[4] = {0};
    field_get(field, record, numbers);
    if (field->type == FIELD_LIST) {
        change_list(field, field_in(field, record), names, random);
    } else if (field->type == FIELD_OBJECT) {
        change_record(field->table, field_in(field, record), names, random);
    } else if (field->type == FIELD_TEXT) {
        change_text(field, record, names, random);
    } else {
        choose_numbers(field, numbers, random);
    }
    field_set(field, record, numbers);
}

// The content has most keys, and the head fewest.
static void change_document(Document *document, Random *random) {
    KnownNames names;
    do {
        gather_names(document, &names);
        int index = one_in(random, 12) ? 0 : one_in(random, 4) ? 1 : 2;
        Section section = document_section(document, index);
        change_record(section.table, section.record, &names, random);
    } while (!one_in(random, 3));
}

static Action invent_action(const Document *document, Random *random) {
    const SceneKind *kind = document->kind;
    KnownNames names;
    gather_names(document, &names);
    Action action = {.verb = random_below(random, kind->verb_count + 1) + VERB_SET};
    snprintf(action.name, sizeof action.name, "%s", choose_name(&names, random));
    action.setting = random_below(random, kind->settings->count);
    for (int i = 0; action_parameter(kind, &action, i); i++) {
        const Field *parameter = action_parameter(kind, &action, i);
        double numbers[4];
        memcpy(numbers, parameter->initial, sizeof numbers);
        choose_numbers(parameter, numbers, random);
        for (int n = 0; n < field_number_count(parameter); n++) {
            action.numbers[action.count++] = numbers[n];
        }
    }
    return action;
}

// Writes the actions, which start each of the list's items, with new ones among them.
static void write_actions(const Document *document, const List *actions, size_t item_size,
                          Random *random, Text *out) {
    const SceneKind *kind = document->kind;
    int chosen = random_below(random, actions->count + 1);
    int64_t tick = 0;
    for (int i = 0; i <= actions->count; i++) {
        const Action *next = i < actions->count ? list_at(actions, i, item_size) : NULL;
        while (i == chosen && !one_in(random, 3)) {
            Action invented = invent_action(document, random);
            tick = next ? tick : tick + random_below(random, 8);
            invented.tick = tick;
            script_write_action(kind, &invented, out);
        }
        if (next) {
            script_write_action(kind, next, out);
            tick = next->tick;
        }
    }
}

static bool mutate_scene(const Source *source, Random *random, Text *out) {
    Error error;
    Document *document = scene_read(source, &scene_registry, NULL, &error);
    if (document) {
        change_document(document, random);
        scene_write(document, out);
    }
    document_destroy(document);
    return document != NULL;
}

static bool mutate_script(const Source *source, Random *random, Text *out) {
    Document *document = script_scene(source);
    List lines = {0};
    Error error;
    bool read = script_read(source, document->kind, &lines, &error);
    if (read) {
        const char *text = text_string(&source->text);
        text_format(out, "%.*s\n", text[0] == '#' ? (int)strcspn(text, "\n") : 0, text);
        write_actions(document, &lines, sizeof(ScriptLine), random, out);
    }
    list_free(&lines);
    document_destroy(document);
    return read;
}

static bool mutate_replay(const Source *source, Random *random, Text *out) {
    Replay replay;
    Error error;
    bool read = replay_read(source, &scene_registry, &replay, &error);
    if (read) {
        change_document(replay.document, random);
        text_format(out, "carom-replay %d\nphysics %d\n", REPLAY_FORMAT_VERSION, PHYSICS_VERSION);
        scene_write(replay.document, out);
        write_actions(replay.document, &replay.recording.actions, sizeof(Action), random, out);
    }
    replay_free(&replay);
    return read;
}

// A circuit is mostly numbers, so one of them is replaced.
static bool mutate_circuit(const Source *source, Random *random, Text *out) {
    const char *text = text_string(&source->text);
    size_t start = (size_t)random_below(random, (int)source->text.length + 1);
    while (start > 0 && strchr("0123456789.-", text[start - 1])) {
        start--;
    }
    start += strcspn(text + start, "0123456789-");
    size_t length = strspn(text + start, "0123456789.-");
    double number = awkward_number(random, strtod(text + start, NULL));
    if (length > 0) {
        text_format(out, "%.*s%s%s", (int)start, text, number_text(number).text,
                    text + start + length);
    }
    return length > 0;
}

bool mutate(Reader reader, const Source *source, Random *random, Text *out) {
    switch (reader) {
    case READER_SCENE:
        return mutate_scene(source, random, out);
    case READER_SCRIPT:
        return mutate_script(source, random, out);
    case READER_REPLAY:
        return mutate_replay(source, random, out);
    default:
        return mutate_circuit(source, random, out);
    }
}
