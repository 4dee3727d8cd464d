#include "app/session/autosave.h"

#include "app/files/user_folder.h"
#include "formats/output.h"
#include "scenes/registry.h"
#include "system/system.h"
#include "ui/editor/value.h"

#include <stdlib.h>
#include <string.h>

// An autosave is the first mark and the path of its scene's file, then the last scene that could be
// played. While the edits break a rule, the second mark and the edited scene follow.
#define ORIGIN_MARK "// "
#define DRAFT_MARK "\n// not yet playable\n"

// A game that has autosaved holds a lock in this file until it ends. Without locks, another game
// offers work that is still open, and nothing is lost.
static Text lock_path(void) {
    Text path = {0};
    user_path("", "autosave.lock", &path, &(Error){0});
    return path;
}

static bool autosave_path(const Session *session, Text *path, Error *error) {
    Text name = {0};
    Text lock = lock_path();
    system_hold_lock(text_string(&lock));
    text_free(&lock);
    text_format(&name, "%ld-%s.json", system_process_id(), session_kind(session)->name);
    bool made = user_path(FOLDER_AUTOSAVE, text_string(&name), path, error);
    // An earlier game may have had this process's number.
    if (made && system_exists(path->bytes)) {
        Text stem = *path;
        *path = (Text){0};
        output_unused_path(stem.bytes, ".json", path);
        text_free(&stem);
    }
    text_free(&name);
    return made;
}

static void abandon(Autosave *autosave) {
    serializer_free(&autosave->serializer);
    document_destroy(autosave->draft);
    autosave->draft = NULL;
}

static void write_origin(const Opened *opened, Text *text) {
    Text origin = {0};
    bool has_origin = opened->is_scene_file &&
                      system_real_path(text_string(&opened->path), &origin) &&
                      !strpbrk(text_string(&origin), "\r\n");
    text_format(text, ORIGIN_MARK "%s\n", has_origin ? origin.bytes : "");
    text_free(&origin);
}

bool autosave_begin(Session *session, Error *error) {
    Autosave *autosave = &session->autosave;
    if (!session_is_unsaved(session)) {
        autosave_drop(session);
        return true;
    }
    uint64_t revision = editor_revision(session->editor);
    if (serializer_is_busy(&autosave->serializer) ||
        (autosave->path.length > 0 && autosave->revision == revision)) {
        return true;
    }
    // A failure is told once, not every few seconds.
    autosave->revision = revision;
    const Document *draft = editor_unplayable_document(session->editor);
    Document *playable = document_copy(editor_last_good_document(session->editor));
    autosave->draft = draft ? document_copy(draft) : NULL;
    if (!playable || (draft && !autosave->draft)) {
        document_destroy(playable);
        abandon(autosave);
        return error_set(error, "there is not enough memory");
    }
    write_origin(&session->opened, &autosave->serializer.text);
    serializer_start(&autosave->serializer, playable);
    return true;
}

static void start_draft(Autosave *autosave) {
    // A value past its limits would keep all the other edits from being read back.
    value_clamp_document(autosave->draft);
    text_add(&autosave->serializer.text, DRAFT_MARK);
    serializer_start(&autosave->serializer, autosave->draft);
    autosave->draft = NULL;
}

bool autosave_work(Session *session, double seconds, Error *error) {
    Autosave *autosave = &session->autosave;
    Serializer *serializer = &autosave->serializer;
    double deadline = session->clock() + seconds;
    while (serializer_is_busy(serializer) &&
           serializer_work(serializer, session->clock, deadline)) {
        if (autosave->draft) {
            start_draft(autosave);
            continue;
        }
        bool saved =
            (autosave->path.length > 0 || autosave_path(session, &autosave->path, error)) &&
            output_save(autosave->path.bytes, &serializer->text, error);
        serializer_free(serializer);
        return saved;
    }
    return true;
}

bool autosave_flush(Session *session, Error *error) {
    if (session->editor && session->autosave.revision != editor_revision(session->editor)) {
        abandon(&session->autosave);
    }
    return autosave_begin(session, error) && autosave_work(session, INFINITY, error);
}

void autosave_drop(Session *session) {
    Autosave *autosave = &session->autosave;
    abandon(autosave);
    if (autosave->path.length > 0) {
        system_remove(autosave->path.bytes);
    }
    text_free(&autosave->path);
}

void autosave_list_orphans(List *paths) {
    user_list(FOLDER_AUTOSAVE, ".json", paths);
    Text lock = lock_path();
    for (int i = paths->count - 1; i >= 0; i--) {
        Text *path = list_at(paths, i, sizeof *path);
        if (system_is_lock_held(text_string(&lock),
                                strtol(path_name(text_string(path)), NULL, 10))) {
            text_free(path);
            list_remove(paths, i, sizeof *path);
        }
    }
    text_free(&lock);
}

bool autosave_open(Opened *opened, const char *path, Error *error) {
    // It has no stamp: the file may have changed since, so saving keeps a backup.
    *opened = (Opened){.shipped = -1};
    Source source;
    if (source_read(&source, path, error)) {
        const char *text = text_string(&source.text);
        const char *draft = strstr(text, DRAFT_MARK);
        if (strncmp(text, ORIGIN_MARK, strlen(ORIGIN_MARK)) == 0) {
            const char *origin = text + strlen(ORIGIN_MARK);
            text_add_bytes(&opened->path, origin, strcspn(origin, "\n"));
        }
        text_cut(&source.text, draft ? (size_t)(draft - text) : source.text.length);
        opened->replay.document = scene_read_json(&source, &scene_registry, error);
    }
    opened->is_scene_file = opened->is_watched = opened->path.length > 0;
    source_free(&source);
    return opened->replay.document;
}

// What comes before the draft is blanked, so that an error names its true place.
static bool adopt_draft(Session *session, Source *source, const char *start, Error *error) {
    for (char *byte = source->text.bytes; byte < start; byte++) {
        *byte = *byte == '\n' ? '\n' : ' ';
    }
    SceneKind unchecked = *session_kind(session);
    unchecked.check = NULL;
    Document *draft =
        scene_read_json(source, &(Registry){(const SceneKind *[]){&unchecked}, 1}, error);
    if (draft) {
        draft->kind = session_kind(session);
    }
    bool adopted = draft && editor_adopt(session->editor, draft, error);
    document_destroy(draft);
    return adopted;
}

bool autosave_resume(Session *session, const char *path, Error *error) {
    Source source;
    bool resumed = source_read(&source, path, error);
    const char *draft = strstr(text_string(&source.text), DRAFT_MARK);
    resumed = resumed && (!draft || adopt_draft(session, &source, draft, error));
    source_free(&source);
    session->saved_revision = ~editor_revision(session->editor);
    session->noticed_stamp = system_file_info(text_string(&session->opened.path)).stamp;
    return resumed && autosave_flush(session, error);
}
