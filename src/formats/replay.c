#include "formats/replay.h"

#include "formats/json_token.h"
#include "formats/output.h"
#include "formats/scene_file.h"
#include "formats/script.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define SIGNATURE "carom-replay"
enum {
    HASH_DIGITS = 16
};

bool replay_is_one(const Source *source) {
    LineReader reader = {.source = source};
    return line_next(&reader) && text_same_word(reader.word, SIGNATURE);
}

static bool read_version(LineReader *reader, const char *name, int64_t *version, Error *error) {
    bool named = line_next(reader) && text_same_word(reader->word, name);
    if (!named || !line_word(reader) || !line_tick(reader, version, error) || *version < 1) {
        return error_at(error, line_place(reader), "expected \"%s\" and a version number", name);
    }
    return true;
}

static bool read_head(LineReader *reader, Replay *replay, Error *error) {
    int64_t format = 0;
    if (!read_version(reader, SIGNATURE, &format, error)) {
        return false;
    }
    if (format > REPLAY_FORMAT_VERSION) {
        return error_at(error, line_place(reader),
                        "this replay has format version %" PRId64
                        ", and this Carom reads up to version %d",
                        format, REPLAY_FORMAT_VERSION);
    }
    return line_end(reader, error) &&
           read_version(reader, "physics", &replay->physics_version, error) &&
           line_end(reader, error);
}

// The scene is read from a copy that keeps its lines where they are, so errors name true places.
static bool read_scene(LineReader *reader, const Registry *registry, Replay *replay, Error *error) {
    const char *text = text_string(&reader->source->text);
    if (!line_next(reader)) {
        return error_at(error, line_place(reader), "the replay is cut short before its scene");
    }
    Token token = json_token(text, reader->word_start);
    for (int depth = token.type == TOKEN_OPEN; depth > 0 && token.type != TOKEN_END;) {
        token = json_token(text, token.end);
        depth += (token.type == TOKEN_OPEN) - (token.type == TOKEN_CLOSE);
    }
    Source scene = {.name = reader->source->name};
    text_add_bytes(&scene.text, text, token.end);
    for (size_t i = 0; i < reader->word_start && i < scene.text.length; i++) {
        scene.text.bytes[i] = text[i] == '\n' ? '\n' : ' ';
    }
    replay->document = scene_read_json(&scene, registry, error);
    if (replay->document && replay->physics_version < PHYSICS_VERSION) {
        replay->document->physics = replay->physics_version;
    }
    source_free(&scene);
    *reader = (LineReader){.source = reader->source, .offset = token.end};
    return replay->document;
}

static bool read_hash(LineReader *reader, uint64_t *hash, Error *error) {
    line_word(reader);
    if (strlen(reader->word) != HASH_DIGITS ||
        strspn(reader->word, "0123456789abcdefABCDEF") != HASH_DIGITS) {
        return error_at(error, line_place(reader), "expected a hash of %d hexadecimal digits",
                        HASH_DIGITS);
    }
    *hash = strtoull(reader->word, NULL, 16);
    return line_end(reader, error);
}

static bool keep(const LineReader *reader, List *list, const void *item, size_t size,
                 Error *error) {
    void *slot = list_push(list, size);
    if (!slot) {
        return error_at(error, line_place(reader), "there is not enough memory for more lines");
    }
    memcpy(slot, item, size);
    return true;
}

static bool read_line(LineReader *reader, Replay *replay, Error *error) {
    Recording *recording = &replay->recording;
    int64_t tick = recording->end;
    if (!script_read_tick(reader, &tick, error)) {
        return false;
    }
    recording->end = tick;
    line_word(reader);
    if (text_same_word(reader->word, "end")) {
        replay->is_whole = read_hash(reader, &replay->final_hash, error);
        return replay->is_whole;
    }
    if (text_same_word(reader->word, "hash")) {
        Checkpoint checkpoint = {.tick = tick};
        if (recording_checkpoints_before(recording, tick) < recording->checkpoints.count) {
            return error_at(error, line_place(reader), "tick %" PRId64 " has two hashes", tick);
        }
        return read_hash(reader, &checkpoint.hash, error) &&
               keep(reader, &recording->checkpoints, &checkpoint, sizeof checkpoint, error);
    }
    Action action;
    bool read = script_read_action(reader, replay->document->kind, &action, error);
    action.tick = tick;
    return read && keep(reader, &recording->actions, &action, sizeof action, error);
}

bool replay_read(const Source *source, const Registry *registry, Replay *replay, Error *error) {
    *replay = (Replay){0};
    LineReader reader = {.source = source};
    if (!read_head(&reader, replay, error) || !read_scene(&reader, registry, replay, error)) {
        return false;
    }
    while (line_next(&reader)) {
        if (replay->is_whole) {
            return error_at(error, line_place(&reader), "the replay goes on after its end line");
        }
        if (!read_line(&reader, replay, error)) {
            // A broken last line without its line end is where the file was cut.
            return !strchr(source->text.bytes + reader.word_start, '\n');
        }
    }
    return true;
}

void replay_free(Replay *replay) {
    document_destroy(replay->document);
    recording_free(&replay->recording);
    *replay = (Replay){0};
}

static void write_lines(const Sim *sim, const Recording *recording, Text *out) {
    int64_t end = sim->core->tick;
    int actions = recording_actions_before(recording, end + 1);
    int checkpoints = recording_checkpoints_before(recording, end + 1);
    for (int a = 0, c = 0; a < actions || c < checkpoints;) {
        if (a == actions || (c < checkpoints && recording_checkpoint(recording, c)->tick <=
                                                    recording_action(recording, a)->tick)) {
            const Checkpoint *checkpoint = recording_checkpoint(recording, c++);
            text_format(out, "%" PRId64 " hash %016" PRIx64 "\n", checkpoint->tick,
                        checkpoint->hash);
        } else {
            script_write_action(sim->kind, recording_action(recording, a++), out);
        }
    }
    text_format(out, "%" PRId64 " end %016" PRIx64 "\n", end, store_hash(sim->store));
}

void replay_write(const Sim *sim, const Recording *recording, const char *title, Text *out) {
    Document titled = *sim->document;
    titled.head.title = titled.head.title ? titled.head.title : (char *)title;
    text_format(out, SIGNATURE " %d\nphysics %" PRId64 "\n", REPLAY_FORMAT_VERSION, titled.physics);
    scene_write(&titled, out);
    write_lines(sim, recording, out);
}

bool replay_save(const Sim *sim, const Recording *recording, const char *title, const char *path,
                 Error *error) {
    Text text = {0};
    replay_write(sim, recording, title, &text);
    bool saved = output_save(path, &text, error);
    text_free(&text);
    return saved;
}
