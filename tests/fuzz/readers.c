#include "fuzz/readers.h"

#include "formats/replay.h"
#include "formats/scene_file.h"
#include "formats/script.h"
#include "fuzz/exercise.h"
#include "scenes/registry.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>

const char *const reader_names[READER_COUNT] = {"scene", "script",  "replay",
                                                "csv",   "geojson", "gpx"};

static Document *load_shipped(const char *name) {
    char path[sizeof CAROM_SOURCE_DIR + 128];
    snprintf(path, sizeof path, "%s/scenes/%s.json", CAROM_SOURCE_DIR, name);
    Source source;
    Error error;
    Document *document = source_read(&source, path, &error)
                             ? scene_read(&source, &scene_registry, NULL, &error)
                             : NULL;
    source_free(&source);
    return document;
}

Document *script_scene(const Source *script) {
    char name[64] = "";
    sscanf(text_string(&script->text), "# %63[a-z0-9/-]", name);
    Document *document = load_shipped(name);
    snprintf(name, sizeof name, "%s/classic", scene_registry.kinds[0]->name);
    document = document ? document : load_shipped(name);
    require(document, "the shipped scene %s does not load", name);
    return document;
}

static void check_written_action(const SceneKind *kind, const Action *action) {
    Source line = {.name = "written"};
    script_write_action(kind, action, &line.text);
    List lines = {0};
    Error error = {""};
    require(script_read(&line, kind, &lines, &error), "%s%s", line.text.bytes, error.message);
    const Action *again = &((const ScriptLine *)lines.items)->action;
    bool same = again->tick == action->tick && again->verb == action->verb &&
                again->setting == action->setting && again->count == action->count &&
                strcmp(again->name, action->name) == 0;
    for (int i = 0; i < action->count; i++) {
        same = same && again->numbers[i] == action->numbers[i];
    }
    require(same, "this action reads back as another: %s", line.text.bytes);
    list_free(&lines);
    source_free(&line);
}

static bool try_script(const Source *source, Error *error) {
    Document *document = script_scene(source);
    List lines = {0};
    bool loaded = script_read(source, document->kind, &lines, error);
    if (loaded) {
        Recording recording = {0};
        for (int i = 0; i < lines.count; i++) {
            const ScriptLine *line = list_at(&lines, i, sizeof *line);
            check_written_action(document->kind, &line->action);
            *(Action *)list_push(&recording.actions, sizeof(Action)) = line->action;
        }
        exercise(document, &recording);
    }
    list_free(&lines);
    document_destroy(document);
    return loaded;
}

static bool try_replay(const Source *source, Error *error) {
    Replay replay;
    bool loaded = replay_read(source, &scene_registry, &replay, error);
    if (loaded) {
        exercise(replay.document, &replay.recording);
    }
    replay_free(&replay);
    return loaded;
}

static bool try_scene(const Source *source, Error *error) {
    Document *document = scene_read(source, &scene_registry, NULL, error);
    if (document) {
        exercise(document, &(Recording){0});
    }
    document_destroy(document);
    return document != NULL;
}

static void check_refusal(const char *name, const char *message) {
    size_t length = strlen(name);
    int cause = 0;
    if (strncmp(message, name, length) == 0) {
        sscanf(message + length, ":%*[0-9]:%*[0-9]: %n", &cause);
    }
    require(cause > 0 && message[length + (size_t)cause] != '\0',
            "this is not FILE:LINE:COLUMN: cause\n%s", message);
    for (const char *next = message; *next; next++) {
        require((unsigned char)*next >= ' ', "this is not one plain line:\n%s", message);
    }
    json_t *text = json_string(message);
    require(text, "this is not UTF-8:\n%s", message);
    json_decref(text);
}

bool reader_try(Reader reader, const void *bytes, size_t size) {
    // A circuit's extension chooses its reader.
    char name[16];
    snprintf(name, sizeof name, "input.%s", reader_names[reader]);
    Source source;
    Error error = {""};
    bool loaded = source_from_bytes(&source, name, bytes, size, &error) &&
                  (reader == READER_SCRIPT   ? try_script(&source, &error)
                   : reader == READER_REPLAY ? try_replay(&source, &error)
                                             : try_scene(&source, &error));
    if (!loaded) {
        check_refusal(name, error.message);
    }
    source_free(&source);
    return loaded;
}
