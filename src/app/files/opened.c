#include "app/files/opened.h"

#include "formats/circuit/circuit.h"
#include "formats/link.h"
#include "scenes/registry.h"
#include "system/system.h"

#include <inttypes.h>
#include <string.h>

// A file wins over a shipped scene of the same name, but a folder called `slopes` does not.
static bool resolve(Opened *opened, const Library *library, const char *name, Error *error) {
    bool exists = system_exists(name);
    bool is_file = exists && system_file_info(name).type != FILE_FOLDER;
    opened->shipped = is_file ? -1 : library_find(library, name);
    if (opened->shipped >= 0) {
        library_scene_path(library, opened->shipped, &opened->path);
        return true;
    }
    text_add(&opened->path, name);
    return exists || strchr(name, '.') || strcmp(name, "-") == 0 ||
           error_set(error,
                     "%s: no such file, kind or shipped scene; `carom list` names the scenes",
                     name);
}

bool opened_read(Opened *opened, const Source *source, Overrides *overrides, Error *error) {
    opened->is_replay = replay_is_one(source);
    opened->is_watched = !opened->is_replay && opened->stamp != 0;
    opened->is_scene_file = opened->is_watched && circuit_format(source) == CIRCUIT_NONE;
    if (!opened->is_replay) {
        Overrides none = {0};
        overrides = overrides ? overrides : &none;
        text_cut(&opened->note, 0);
        overrides->note = &opened->note;
        opened->replay.document = scene_read(source, &scene_registry, overrides, error);
        overrides->note = NULL;
        return opened->replay.document;
    }
    if (overrides && overrides->count > 0) {
        overrides->at_fault = true;
        return error_set(error, "--set and --seed cannot change a replay");
    }
    return replay_read(source, &scene_registry, &opened->replay, error);
}

static bool read_file(Opened *opened, const Library *library, const char *name, Source *source,
                      Error *error) {
    bool found = resolve(opened, library, name, error);
    opened->stamp = system_file_info(text_string(&opened->path)).stamp;
    return found && source_read(source, text_string(&opened->path), error);
}

// A link reaches none of the user's files, and gives a scene that has no file to be saved over.
static bool read_link(Opened *opened, const Library *library, const char *link, Source *source,
                      Error *error) {
    Text name = {0};
    bool is_named = link_scene_name(link, &name);
    opened->shipped = is_named ? library_find(library, text_string(&name)) : -1;
    text_free(&name);
    if (!is_named) {
        text_add(&opened->path, "link");
        return link_read(link, source, error);
    }
    if (opened->shipped < 0) {
        return error_set(error, "This link names a scene that does not come with this Carom.");
    }
    library_scene_path(library, opened->shipped, &opened->path);
    return source_read(source, text_string(&opened->path), error);
}

bool opened_find(Opened *opened, const Library *library, const char *name, Source *source,
                 Error *error) {
    *opened = (Opened){0};
    *source = (Source){0};
    bool is_link = link_is_one(name) && !system_exists(name);
    return (is_link ? read_link : read_file)(opened, library, name, source, error);
}

bool opened_load(Opened *opened, const Library *library, const char *name, Overrides *overrides,
                 Error *error) {
    Source source;
    bool found = opened_find(opened, library, name, &source, error);
    opened->is_altered = overrides && overrides->count > 0;
    opened->overrides = overrides ? *overrides : (Overrides){0};
    bool loaded = found && opened_read(opened, &source, overrides, error);
    source_free(&source);
    return loaded;
}

bool opened_begin(Opened *opened, const Library *library, const SceneKind *kind, Error *error) {
    *opened = (Opened){.shipped = -1};
    Text path = {0};
    Source source = {0};
    library_asset(library, "new/", &path);
    text_format(&path, "%s.json", kind->name);
    if (system_file_info(text_string(&path)).stamp == 0) {
        opened->replay.document = document_create(kind);
        error_write(error, "there is not enough memory for a new scene");
    } else if (source_read(&source, text_string(&path), error)) {
        opened->replay.document = scene_read(&source, &scene_registry, NULL, error);
    }
    source_free(&source);
    text_free(&path);
    return opened->replay.document;
}

void opened_free(Opened *opened) {
    text_free(&opened->path);
    text_free(&opened->note);
    replay_free(&opened->replay);
}

const char *opened_title(const Opened *opened) {
    const char *title = opened->replay.document->head.title;
    return title ? title : opened->path.length > 0 ? path_name(opened->path.bytes) : "Untitled";
}

TimelineSetup opened_timeline_setup(Opened *opened) {
    Replay *replay = &opened->replay;
    return (TimelineSetup){.recording = &replay->recording,
                           .final_hash = replay->is_whole ? &replay->final_hash : NULL};
}

void opened_explain_desync(const Opened *opened, int64_t tick, Error *error) {
    error_write(error, "%s: the checkpoint at tick %" PRId64 " differs", text_string(&opened->path),
                tick);
    if (opened->replay.physics_version > PHYSICS_VERSION) {
        error_write(
            error, "%s; it needs a newer Carom: it has physics version %" PRId64 ", and this is %d",
            error->message, opened->replay.physics_version, PHYSICS_VERSION);
    }
}
