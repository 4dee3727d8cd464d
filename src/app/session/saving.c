#include "app/session/saving.h"

#include "app/session/autosave.h"
#include "formats/output.h"
#include "system/system.h"

#include <string.h>

static bool is_shipped(const Library *library, const char *path) {
    Text shipped = {0};
    text_format(&shipped, "%sscenes/", text_string(&library->folder));
    bool inside = system_is_inside(path, text_string(&shipped));
    text_free(&shipped);
    return inside;
}

bool saving_has_home(const Session *session, const Library *library) {
    return session->opened.is_scene_file &&
           !is_shipped(library, text_string(&session->opened.path));
}

bool saving_begin(Session *session, const Library *library, const char *path, Error *error) {
    if (is_shipped(library, path)) {
        return error_set(error, "%s: the scenes that come with Carom are never written over", path);
    }
    const Document *document = editor_document(session->editor, error);
    if (!document) {
        return false;
    }
    Save *save = &session->save;
    uint64_t revision = editor_revision(session->editor);
    if (session_is_saving(session) && save->revision == revision &&
        strcmp(path, save->path.bytes) == 0) {
        return true;
    }
    Text target = {0};
    text_add(&target, path);
    Document *copy = target.failed ? NULL : document_copy(document);
    if (!copy) {
        text_free(&target);
        return error_set(error, "there is not enough memory to save this scene");
    }
    text_free(&save->path);
    serializer_free(&save->serializer);
    *save = (Save){target, revision};
    serializer_start(&save->serializer, copy);
    return true;
}

static bool write_file(const Session *session, Text *backup, Error *error) {
    const Opened *opened = &session->opened;
    const char *path = session->save.path.bytes;
    uint64_t stamp = system_file_info(path).stamp;
    bool changed_elsewhere =
        stamp != 0 && stamp != opened->stamp && system_same_file(path, text_string(&opened->path));
    return (!(changed_elsewhere || scene_needs_backup(path)) ||
            output_back_up(path, backup, error)) &&
           output_save(path, &session->save.serializer.text, error);
}

static void make_home(Session *session) {
    Opened *opened = &session->opened;
    text_free(&opened->path);
    opened->path = session->save.path;
    session->save.path = (Text){0};
    opened->shipped = -1;
    opened->is_scene_file = opened->is_watched = true;
    opened->overrides = (Overrides){0};
    opened->stamp = session->noticed_stamp = system_file_info(opened->path.bytes).stamp;
    session->saved_revision = session->save.revision;
    autosave_drop(session);
}

static void tell_saved(const char *path, const Text *backup, Notice *notice) {
    notice_tell(notice, "Saved %s%s%s%s", SYSTEM_IS_BROWSER ? path_name(path) : path,
                SYSTEM_IS_BROWSER ? " in this browser. Share has a download." : "",
                backup->length > 0 ? "\nThe earlier text is kept as " : "",
                path_name(text_string(backup)));
}

bool saving_work(Session *session, double seconds, Notice *notice) {
    Serializer *serializer = &session->save.serializer;
    if (!session_is_saving(session) ||
        !serializer_work(serializer, session->clock, session->clock() + seconds)) {
        return true;
    }
    Text backup = {0};
    Error error;
    bool saved = write_file(session, &backup, &error);
    if (saved) {
        make_home(session);
        tell_saved(session->opened.path.bytes, &backup, notice);
    } else {
        notice_error(notice, &error);
    }
    text_free(&backup);
    serializer_free(serializer);
    return saved;
}

bool saving_notice_change(Session *session) {
    // A file that is absent is most likely in the middle of being replaced.
    uint64_t stamp =
        session->opened.is_watched ? system_file_info(text_string(&session->opened.path)).stamp : 0;
    if (stamp == 0 || stamp == session->noticed_stamp || session_is_saving(session)) {
        return false;
    }
    session->noticed_stamp = stamp;
    return true;
}

bool saving_reload(Session *session, const Opened *fresh, Error *error) {
    if (!session_replace_document(session, fresh->replay.document, error) ||
        (session->editor && !editor_adopt(session->editor, fresh->replay.document, error))) {
        return false;
    }
    if (session->editor) {
        session->saved_revision = session->played_revision = editor_revision(session->editor);
    }
    session->opened.stamp = fresh->stamp;
    session->opened.is_altered = fresh->is_altered;
    return true;
}
