#include "formats/scene_file.h"

#include "base/number.h"
#include "formats/circuit/scene.h"
#include "formats/json_token.h"
#include "formats/json_walk.h"
#include "formats/output.h"
#include "formats/record_read.h"
#include "sim/lesson/lesson.h"

#include <limits.h>
#include <string.h>

#define ONE_OBJECT "a scene is one object in { }, such as {\"scene\": \"slopes\"}"

typedef struct Reading {
    const Registry *registry;
    CircuitFormat circuit;
    bool has_paths; // an override has reached inside a key
    json_t *root;
    json_t *overridden; // its keys are those that overrides have set
    JsonPath path;      // to the fault
    Text note;
} Reading;

// The kind is not known before parsing, so a key gets the limit that any kind gives it.
static int most_items(const void *context, const char *key) {
    const Registry *registry = context;
    int most = 0;
    for (int i = 0; i < registry->count && key[0] != '\0'; i++) {
        const Field *field = field_find(registry->kinds[i]->content, key);
        most = field && field->type == FIELD_LIST ? int_max(most, (int)field->max) : most;
    }
    return most > 0 ? most : LIMIT_POINTS;
}

static void remove_key(json_t *object, const char *name) {
    const char *spelling = record_spelling(object, name);
    if (spelling) {
        json_object_del(object, spelling);
    }
}

static bool is_path(const char *setting) {
    return setting[strcspn(setting, ".=")] == '.';
}

// Points the fault at a top-level key, however the file spells it, and gives its value.
static json_t *aim_at(Reading *reading, const char *name) {
    const char *spelling = record_spelling(reading->root, name);
    reading->path = (JsonPath){0};
    json_path_key(&reading->path, spelling ? spelling : name);
    return spelling ? json_object_get(reading->root, spelling) : NULL;
}

static bool put_value(Reading *reading, const char *path, json_t *value, Error *error) {
    if (!is_path(path)) {
        remove_key(reading->root, path);
        return (json_object_set(reading->overridden, path, value) == 0 &&
                (json_is_null(value) || json_object_set(reading->root, path, value) == 0)) ||
               error_set(error, "that is not a key");
    }
    reading->has_paths = true;
    const char *key = record_spelling(reading->root, "scene");
    const char *name = key ? json_string_value(json_object_get(reading->root, key)) : NULL;
    const SceneKind *kind = name ? registry_find(reading->registry, name) : NULL;
    return !kind || json_walk_put(reading->root, kind, path, value, error); // read_kind will refuse
}

static bool apply_override(Reading *reading, const char *setting, Error *error) {
    const char *equals = strchr(setting, '=');
    Text path = {0};
    text_add_bytes(&path, setting, equals ? (size_t)(equals - setting) : 0);
    json_t *value = path.length > 0 && equals ? json_walk_value(equals + 1) : NULL;
    bool applied = value ? put_value(reading, path.bytes, value, error)
                         : error_set(error, "expected PATH=VALUE, with a value in JSON");
    json_decref(value);
    text_free(&path);
    return applied || error_set(error, "--set %.200s: %s", setting, error->message);
}

static bool refuse_kind(Reading *reading, const json_t *name, Error *error) {
    if (json_is_string(name)) {
        error_write(error, "\"%.60s\" is not a kind of scene", json_string_value(name));
    } else if (name) {
        error_write(error, "expected the kind's name in quotes");
    } else {
        reading->path = (JsonPath){0};
        error_write(error, "the key \"scene\" is missing");
        for (void *at = json_object_iter(reading->root); at && reading->path.depth == 0;
             at = json_object_iter_next(reading->root, at)) {
            if (text_edit_distance(json_object_iter_key(at), "scene") <= 2 &&
                json_is_string(json_object_iter_value(at))) {
                json_path_key(&reading->path, json_object_iter_key(at));
                reading->path.at_key = true;
                return error_set(error, "unknown key \"%s\"; the nearest valid key is \"scene\"",
                                 json_object_iter_key(at));
            }
        }
    }
    for (int i = 0; i < reading->registry->count; i++) {
        error_write(error, "%s%s%s", error->message, i == 0 ? "; the kinds are " : ", ",
                    reading->registry->kinds[i]->name);
    }
    return false;
}

// The version comes first: a newer file may well hold kinds and keys that are unknown here.
static const SceneKind *read_kind(Reading *reading, Error *error) {
    double version = json_number_value(aim_at(reading, "version"));
    if (version > SCENE_FORMAT_VERSION) {
        error_write(error, "this file has format version %s, and this Carom reads up to version %d",
                    number_text(version).text, SCENE_FORMAT_VERSION);
        return NULL;
    }
    const json_t *name = aim_at(reading, "scene");
    const SceneKind *kind =
        json_is_string(name) ? registry_find(reading->registry, json_string_value(name)) : NULL;
    if (!kind) {
        refuse_kind(reading, name, error);
        return NULL;
    }
    remove_key(reading->root, "scene");
    remove_key(reading->root, "$schema");
    if (aim_at(reading, "scene")) {
        reading->path.at_key = true;
        error_write(error, "duplicate key: \"scene\" is given twice");
        return NULL;
    }
    reading->path = (JsonPath){0};
    return kind;
}

static bool read_keys(Reading *reading, Document *document, Error *error) {
    Section sections[DOCUMENT_SECTIONS];
    for (int i = 0; i < DOCUMENT_SECTIONS; i++) {
        sections[i] = document_section(document, i);
    }
    if (!record_read(reading->root, sections, DOCUMENT_SECTIONS, &reading->path, error)) {
        return false;
    }
    Fault fault = {0};
    const SceneKind *kind = document->kind;
    if ((!kind->check || kind->check(document, &fault)) &&
        (!kind->complete || kind->complete(document, &fault)) && lesson_settle(document, &fault)) {
        return true;
    }
    aim_at(reading, fault.key);
    if (fault.index >= 0) {
        json_path_index(&reading->path, fault.index);
    }
    *error = fault.error;
    return false;
}

static void locate(const Reading *reading, const Source *source, Overrides *overrides,
                   Error *error) {
    JsonPath named = reading->path;
    named.depth -= named.at_key; // the message already names a key that is at fault
    Text name = {0};
    json_path_write(&named, &name);
    if (name.length > 0) {
        error_write(error, "%s: %s", name.bytes, error->message);
    }
    text_free(&name);
    const char *top = reading->path.depth > 0 ? reading->path.steps[0].key : NULL;
    if ((top && record_spelling(reading->overridden, top)) || reading->has_paths) {
        overrides->at_fault = true;
        error_write(error, "--set: %s", error->message);
    } else if (reading->circuit != CIRCUIT_NONE) {
        error_locate(error, source_place(source, 0)); // the path is not one in this file
    } else {
        error_locate(error, json_source_place(source, &reading->path));
    }
}

// An override of a key that the lesson works out would be undone without a word.
static bool check_undriven(const Document *document, Overrides *overrides, Error *error) {
    for (int i = 0; i < overrides->count && !overrides->at_fault; i++) {
        Text path = {0};
        text_add_bytes(&path, overrides->items[i], strcspn(overrides->items[i], "="));
        if (lesson_drives(document, text_string(&path))) {
            overrides->at_fault = true;
            error_write(
                error,
                "--set %.200s: the lesson's sliders decide that; set lesson.sliders.NAME.value",
                overrides->items[i]);
        }
        text_free(&path);
    }
    return !overrides->at_fault;
}

static Document *read_root(Reading *reading, const Source *source, Overrides *overrides,
                           Error *error) {
    if (!json_is_object(reading->root)) {
        error_write(error, ONE_OBJECT);
        locate(reading, source, overrides, error);
        return NULL;
    }
    for (int i = 0; i < overrides->count; i++) {
        if (!apply_override(reading, overrides->items[i], error)) {
            overrides->at_fault = true;
            return NULL;
        }
    }
    if (reading->circuit != CIRCUIT_NONE && json_is_boolean(aim_at(reading, "whole"))) {
        remove_key(reading->root, "whole"); // it was for the circuit's reader
    }
    const SceneKind *kind = read_kind(reading, error);
    Document *document = kind ? document_create(kind) : NULL;
    if (kind && !document) {
        error_write(error, "there is not enough memory for this scene");
    }
    if (!document || !read_keys(reading, document, error)) {
        locate(reading, source, overrides, error);
        document_destroy(document);
        return NULL;
    }
    if (!check_undriven(document, overrides, error)) {
        document_destroy(document);
        return NULL;
    }
    return document;
}

static bool has_override(const Overrides *overrides, const char *start) {
    bool found = false;
    for (int i = 0; i < overrides->count; i++) {
        found |= text_has_prefix(overrides->items[i], start);
    }
    return found;
}

// A circuit becomes a scene's JSON here, so that overrides and checks apply to it too.
static json_t *parse(Reading *reading, const Source *source, const Overrides *overrides,
                     Error *error) {
    if (reading->circuit != CIRCUIT_NONE) {
        CircuitWishes wishes = {.one_width = has_override(overrides, "width="),
                                .whole = has_override(overrides, "whole=true") ||
                                         has_override(overrides, "closed=false"),
                                .stage = has_override(overrides, "closed=false")};
        return circuit_scene(source, reading->circuit, wishes, &reading->note, error);
    }
    Token first = json_first_token(text_string(&source->text));
    if (first.type == TOKEN_WORD || first.type == TOKEN_STRING) {
        error_write(error, ONE_OBJECT "; a circuit's name ends in .csv, .geojson or .gpx");
        error_locate(error, source_place(source, first.start));
        return NULL;
    }
    return json_source_parse(source, (JsonLimits){most_items, reading->registry}, error);
}

static Document *read_as(CircuitFormat circuit, const Source *source, const Registry *registry,
                         Overrides *overrides, Error *error) {
    Reading reading = {.registry = registry, .circuit = circuit, .overridden = json_object()};
    reading.root = parse(&reading, source, overrides, error);
    Document *document = reading.root ? read_root(&reading, source, overrides, error) : NULL;
    json_decref(reading.root);
    json_decref(reading.overridden);
    if (document && reading.note.length > 0 && overrides->note) {
        text_format(overrides->note, "%s: note: %s", source->name, reading.note.bytes);
    }
    text_free(&reading.note);
    if (!document && reading.has_paths) {
        // A change deep in one key can break another, so the file is to blame only if it fails
        // alone.
        Error own;
        Document *plain = read_as(circuit, source, registry, &(Overrides){0}, &own);
        overrides->at_fault = plain != NULL;
        *error = plain ? *error : own;
        document_destroy(plain);
    }
    return document;
}

Document *scene_read(const Source *source, const Registry *registry, Overrides *overrides,
                     Error *error) {
    Overrides none = {0};
    return read_as(circuit_format(source), source, registry, overrides ? overrides : &none, error);
}

Document *scene_read_json(const Source *source, const Registry *registry, Error *error) {
    return read_as(CIRCUIT_NONE, source, registry, &(Overrides){0}, error);
}

SceneWriter scene_write_begin(const Document *document, Text *out) {
    SceneWriter writer = {document, {.out = out}};
    json_open_object(&writer.json, NULL);
    json_put_text(&writer.json, "scene", document->kind->name);
    return writer;
}

bool scene_write_some(SceneWriter *writer, int items) {
    for (; writer->section < DOCUMENT_SECTIONS; writer->section++) {
        Section section = document_section(writer->document, writer->section);
        if (!record_write_some(&writer->json, section.table, section.record, &writer->cursor,
                               &items)) {
            return false;
        }
        writer->cursor = (RecordCursor){0};
    }
    json_close(&writer->json);
    return true;
}

void scene_write(const Document *document, Text *out) {
    SceneWriter writer = scene_write_begin(document, out);
    scene_write_some(&writer, INT_MAX);
}

bool scene_save(const Document *document, const char *path, Error *error) {
    Text text = {0};
    scene_write(document, &text);
    bool saved = output_save(path, &text, error);
    text_free(&text);
    return saved;
}

bool scene_needs_backup(const char *path) {
    if (system_file_info(path).type != FILE_PLAIN) {
        return false;
    }
    Source old;
    Error unused;
    Token token = {.type = TOKEN_COMMENT};
    if (source_read(&old, path, &unused)) {
        // Most files have no slash, and a large one takes long to go through.
        token = json_token(old.text.bytes, strchr(old.text.bytes, '/') ? 0 : old.text.length);
        while (token.type != TOKEN_END && token.type != TOKEN_COMMENT) {
            token = json_token(old.text.bytes, token.end);
        }
    }
    source_free(&old);
    return token.type == TOKEN_COMMENT;
}
