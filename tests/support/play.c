#include "support/play.h"

#include "formats/palette_file.h"
#include "formats/report.h"
#include "formats/scene_file.h"
#include "formats/script.h"
#include "scenes/registry.h"

#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

// Declares `text` and fills it from the function's own printf arguments.
#define FORMAT_INTO(text, format)                                                                  \
    va_list arguments;                                                                             \
    va_start(arguments, format);                                                                   \
    char *(text) = format_text(format, arguments);                                                 \
    va_end(arguments)

static char *format_text(const char *format, va_list arguments) {
    va_list again;
    va_copy(again, arguments);
    size_t size = (size_t)vsnprintf(NULL, 0, format, again) + 1;
    va_end(again);
    char *text = malloc(size);
    vsnprintf(text, size, format, arguments);
    return text;
}

static void replace_all(char *text, char from, char to) {
    for (char *next = strchr(text, from); next; next = strchr(next, from)) {
        *next = to;
    }
}

static void require(bool succeeded, const Error *error) {
    if (!succeeded) {
        fail_msg("%s", error->message);
        abort(); // not reached, but the analyser cannot tell
    }
}

static Document *read_text(const char *text, Error *error) {
    Source source;
    Document *document = source_from_bytes(&source, "scene.json", text, strlen(text), error)
                             ? scene_read(&source, &scene_registry, NULL, error)
                             : NULL;
    source_free(&source);
    return document;
}

static Play start_document(Document *document) {
    Error error;
    Play play = {.document = document};
    play.sim = sim_create(play.document, &error);
    require(play.sim, &error);
    play.controller = calloc(1, play.sim->kind->controller_size + 1);
    return play;
}

static Play start_text(const char *text) {
    Error error;
    Document *document = read_text(text, &error);
    require(document, &error);
    return start_document(document);
}

Play play_start(const char *json, ...) {
    FORMAT_INTO(text, json);
    replace_all(text, '\'', '"');
    Play play = start_text(text);
    free(text);
    return play;
}

Play play_file(const char *path) {
    Source source;
    Error error;
    require(source_read(&source, path, &error), &error);
    Document *document = scene_read(&source, &scene_registry, NULL, &error);
    source_free(&source);
    require(document, &error);
    return start_document(document);
}

Play play_shipped(const char *name) {
    char path[256];
    snprintf(path, sizeof path, "%s/scenes/%s.json", CAROM_SOURCE_DIR, name);
    return play_file(path);
}

void play_end(Play *play) {
    sim_destroy(play->sim);
    document_destroy(play->document);
    free(play->controller);
    *play = (Play){0};
}

Play play_saved(const Play *play) {
    Document *captured = sim_capture(play->sim);
    Text text = {0};
    scene_write(captured, &text);
    document_destroy(captured);
    Play saved = start_text(text.bytes);
    text_free(&text);
    return saved;
}

Error play_refusal(const char *json, ...) {
    FORMAT_INTO(text, json);
    replace_all(text, '\'', '"');
    Error error = {""};
    assert_null(read_text(text, &error));
    free(text);
    return error;
}

static bool try_actions(Play *play, const char *actions, Error *error) {
    Source source;
    require(source_from_bytes(&source, "script", actions, strlen(actions), error), error);
    replace_all(source.text.bytes, ';', '\n');
    LineReader reader = {.source = &source};
    bool applied = true;
    while (applied && line_next(&reader)) {
        Action action;
        applied = script_read_action(&reader, play->sim->kind, &action, error) &&
                  sim_act(play->sim, &action, error);
    }
    source_free(&source);
    return applied;
}

void play_do(Play *play, const char *actions, ...) {
    FORMAT_INTO(text, actions);
    Error error;
    require(try_actions(play, text, &error), &error);
    free(text);
}

Error play_refused_action(Play *play, const char *action) {
    Error error = {""};
    uint64_t before = store_hash(play->sim->store);
    assert_false(try_actions(play, action, &error));
    assert_true(store_hash(play->sim->store) == before);
    return error;
}

void play_steps(Play *play, int ticks) {
    for (int i = 0; i < ticks; i++) {
        sim_step(play->sim);
    }
}

Intent play_controls(Play *play, const Controls *controls) {
    Intent intent = {0};
    play->sim->kind->control(play->sim, controls, play->controller, &intent);
    for (int i = 0; i < intent.count; i++) {
        Error error;
        require(sim_act(play->sim, &intent.actions[i], &error), &error);
    }
    return intent;
}

// The caller frees the result with json_decref.
static json_t *report_value(const Play *play, const char *path) {
    Text text = {0};
    report_write(play->sim, &text);
    json_t *root = json_loads(text.bytes, JSON_REJECT_DUPLICATES, NULL);
    json_t *value = root;
    for (const char *next = path; *next; next += strspn(next, ".[]")) {
        size_t length = strcspn(next, ".[]");
        value = next[length] == ']' ? json_array_get(value, strtoul(next, NULL, 10))
                                    : json_object_getn(value, next, length);
        next += length;
    }
    if (!value) {
        fail_msg("%s is not in the report: %.2000s", path, text.bytes);
    }
    json_incref(value);
    json_decref(root);
    text_free(&text);
    return value;
}

static double number_of(const json_t *value) {
    assert_true(json_is_number(value));
    return json_number_value(value);
}

double play_number(const Play *play, const char *path, ...) {
    FORMAT_INTO(text, path);
    json_t *value = report_value(play, text);
    double number = number_of(value);
    json_decref(value);
    free(text);
    return number;
}

Vec2 play_vector(const Play *play, const char *path, ...) {
    FORMAT_INTO(text, path);
    json_t *value = report_value(play, text);
    assert_int_equal(json_array_size(value), 2);
    Vec2 vector = {number_of(json_array_get(value, 0)), number_of(json_array_get(value, 1))};
    json_decref(value);
    free(text);
    return vector;
}

int play_count(const Play *play, const char *path, ...) {
    FORMAT_INTO(text, path);
    json_t *value = report_value(play, text);
    assert_true(json_is_array(value));
    int count = (int)json_array_size(value);
    json_decref(value);
    free(text);
    return count;
}

bool play_is(const Play *play, const char *path, const char *json) {
    json_t *value = report_value(play, path);
    char *text = json_dumps(value, JSON_COMPACT | JSON_ENCODE_ANY);
    replace_all(text, '"', '\'');
    bool same = strcmp(text, json) == 0;
    free(text);
    json_decref(value);
    return same;
}

static void keep_match(const SceneObject *body, void *wanted) {
    if (body->id == ((SceneObject *)wanted)->id) {
        *(SceneObject *)wanted = *body;
    }
}

SceneObject play_body(const Play *play, int id) {
    SceneObject body = {.id = id};
    play->sim->kind->objects(play->sim, (ObjectVisitor){keep_match, &body});
    assert_non_null(body.name);
    return body;
}

static void draw_everything(const Sim *sim, const Palette *palette, DrawList *list) {
    draw_begin(list, 1280, 720, palette->inks[INK_BACKGROUND]);
    Box frame = sim->kind->frame(sim, 0.5);
    View view = {0.5, list->clip, .xray = true, .has_pointer = true, .pointer = box_center(frame)};
    Canvas canvas = {list, palette, camera_fit(frame, view.stage), 1};
    Hud hud = {0};
    Working working = {0};
    sim->kind->draw(sim, &view, &canvas);
    sim->kind->xray(sim, &view, &canvas, &working);
    sim->kind->hud(sim, &hud);
}

WorkingLine play_xray_value(const Play *play, Vec2 pointer, const char *label) {
    const Sim *sim = play->sim;
    DrawList list = {0};
    draw_begin(&list, 1280, 720, (Color){0});
    View view = {1, list.clip, .xray = true, .has_pointer = true, .pointer = pointer};
    Palette palette = {0};
    Canvas canvas = {&list, &palette, camera_fit(sim->kind->frame(sim, 1), view.stage), 1};
    Working working = {0};
    sim->kind->xray(sim, &view, &canvas, &working);
    draw_free(&list);
    for (int i = 0; i < working.count; i++) {
        if (strcmp(working.lines[i].label, label) == 0) {
            return working.lines[i];
        }
    }
    fail_msg("the x-ray has no value called %s", label);
    return (WorkingLine){0};
}

void expect_restorable(Play *play, const char *actions, int ticks) {
    Palette palette;
    Error error;
    require(palette_load(CAROM_SOURCE_DIR "/assets/palette.json", &palette, &error), &error);
    Store *store = play->sim->store;
    void *snapshot = malloc(store_snapshot_size(store));
    uint64_t *hashes = calloc((size_t)ticks + 1, sizeof *hashes);
    DrawList list = {0};
    store_save(store, snapshot);
    for (int pass = 0; pass < 2; pass++) {
        if (pass == 1) {
            store_scramble(store);
            store_restore(store, snapshot);
        }
        play_do(play, "%s", actions);
        for (int tick = 0; tick < ticks; tick++) {
            sim_step(play->sim);
            if (pass == 0) {
                draw_everything(play->sim, &palette, &list);
                hashes[tick] = store_hash(store);
            } else if (store_hash(store) != hashes[tick]) {
                fail_msg("the restored run departs %d ticks after the snapshot", tick + 1);
            }
        }
    }
    draw_free(&list);
    free(hashes);
    free(snapshot);
}
