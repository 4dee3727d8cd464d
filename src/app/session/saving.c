#include "app/session/saving.h"

#include "app/session/autosave.h"
#include "formats/output.h"
#include "system/system.h"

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

bool saving_save(Session *session, const Library *library, const char *path, Text *backup,
                 Error *error) {
    Opened *opened = &session->opened;
    if (is_shipped(library, path)) {
        return error_set(error, "%s: the scenes that come with Carom are never written over", path);
    }
    const Document *document = editor_document(session->editor, error);
    uint64_t stamp = system_file_info(path).stamp;
    bool changed_elsewhere =
        stamp != 0 && stamp != opened->stamp && system_same_file(path, text_string(&opened->path));
    if (!document ||
        ((changed_elsewhere || scene_needs_backup(path)) && !output_back_up(path, backup, error)) ||
        !scene_save(document, path, error)) {
        return false;
    }
    Text home = {0};
    text_add(&home, path);
    text_free(&opened->path);
    opened->path = home;
    opened->shipped = -1;
    opened->is_scene_file = opened->is_watched = true;
    opened->overrides = (Overrides){0};
    opened->stamp = session->noticed_stamp = system_file_info(text_string(&home)).stamp;
    session->saved_revision = editor_revision(session->editor);
    autosave_drop(session);
    return true;
}

bool saving_notice_change(Session *session) {
    // A file that is absent is most likely in the middle of being replaced.
    uint64_t stamp =
        session->opened.is_watched ? system_file_info(text_string(&session->opened.path)).stamp : 0;
    if (stamp == 0 || stamp == session->noticed_stamp) {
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
