#include "app/filing.h"

#include "app/user_folder.h"
#include "formats/json_token.h"
#include "formats/output.h"

#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// An autosave's first line is this and the path of its scene's file.
#define ORIGIN_MARK "// "

// A game that has autosaved locks the byte of this file that its process's number names, until it
// ends. The number alone would not do: after a power cut, it is some other program's.
#define LOCK_FILE "autosave.lock"

bool filing_is_unsaved(const Session *session) {
    return session->editor && editor_revision(session->editor) != session->saved_revision;
}

static bool is_shipped(const Library *library, const char *path) {
    Text given = {0};
    text_format(&given, "%.*s.", (int)(path_name(path) - path), path);
    char *place = realpath(access(path, F_OK) == 0 ? path : text_string(&given), NULL);
    text_cut(&given, 0);
    text_format(&given, "%sscenes", text_string(&library->folder));
    char *shipped = realpath(text_string(&given), NULL);
    size_t length = shipped ? strlen(shipped) : 0;
    bool inside =
        place && shipped && strncmp(place, shipped, length) == 0 && strchr("/", place[length]);
    free(place);
    free(shipped);
    text_free(&given);
    return inside;
}

bool filing_has_home(const Session *session, const Library *library) {
    return session->opened.is_scene_file &&
           !is_shipped(library, text_string(&session->opened.path));
}

static bool has_comments(const char *text) {
    Token token = json_token(text, 0);
    while (token.type != TOKEN_END && token.type != TOKEN_COMMENT) {
        token = json_token(text, token.end);
    }
    return token.type == TOKEN_COMMENT;
}

static bool back_up(const Opened *opened, const char *path, Text *backup, Error *error) {
    uint64_t stamp = source_stamp(path);
    if (stamp == 0) {
        return true;
    }
    Source old;
    bool kept = source_read(&old, path, error);
    bool changed_elsewhere =
        strcmp(path, text_string(&opened->path)) == 0 && stamp != opened->stamp;
    if (kept && (changed_elsewhere || has_comments(old.text.bytes))) {
        output_unused_path(path, ".bak", backup);
        kept = output_save(text_string(backup), &old.text, error);
    }
    source_free(&old);
    return kept;
}

bool filing_save(Session *session, const Library *library, const char *path, Text *backup,
                 Error *error) {
    Opened *opened = &session->opened;
    if (is_shipped(library, path)) {
        return error_set(error, "%s: the scenes that come with Carom are never written over", path);
    }
    const Document *document = editor_document(session->editor, error);
    if (!document || !back_up(opened, path, backup, error) || !scene_save(document, path, error)) {
        return false;
    }
    Text home = {0};
    text_add(&home, path);
    text_free(&opened->path);
    opened->path = home;
    opened->shipped = -1;
    opened->is_scene_file = opened->is_watched = true;
    opened->overrides = (Overrides){0};
    opened->stamp = session->noticed_stamp = source_stamp(text_string(&home));
    session->saved_revision = editor_revision(session->editor);
    filing_drop_autosave(session);
    return true;
}

bool filing_notice_change(Session *session) {
    // A file that is absent is most likely in the middle of being replaced.
    uint64_t stamp =
        session->opened.is_watched ? source_stamp(text_string(&session->opened.path)) : 0;
    if (stamp == 0 || stamp == session->noticed_stamp) {
        return false;
    }
    session->noticed_stamp = stamp;
    return true;
}

static int open_locks(void) {
    Text path = {0};
    Error unused; // without locks, another game offers work that is still open, and nothing is lost
    int locks = user_path("", LOCK_FILE, &path, &unused)
                    ? open(path.bytes, O_RDONLY | O_CREAT | O_CLOEXEC, 0666)
                    : -1;
    text_free(&path);
    return locks;
}

static void show_life(void) {
    static int locks = -1; // never closed, which would give the lock up
    locks = locks < 0 ? open_locks() : locks;
    if (locks >= 0) {
        fcntl(locks, F_SETLK, &(struct flock){.l_type = F_RDLCK, .l_start = getpid(), .l_len = 1});
    }
}

static bool is_alive(int locks, long owner) {
    struct flock lock = {.l_type = F_WRLCK, .l_start = owner, .l_len = 1};
    return locks >= 0 && fcntl(locks, F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

static bool autosave_path(const Session *session, Text *path, Error *error) {
    Text name = {0};
    show_life();
    text_format(&name, "%ld-%s.json", (long)getpid(), session->timeline.sim->kind->name);
    bool made = user_path(FOLDER_AUTOSAVE, text_string(&name), path, error);
    // An earlier game may have had this process's number.
    if (made && access(path->bytes, F_OK) == 0) {
        Text stem = *path;
        *path = (Text){0};
        output_unused_path(stem.bytes, ".json", path);
        text_free(&stem);
    }
    text_free(&name);
    return made;
}

bool filing_autosave(Session *session, Error *error) {
    if (!filing_is_unsaved(session)) {
        filing_drop_autosave(session);
        return true;
    }
    bool is_new = session->autosave.length == 0;
    if (!is_new && session->autosaved_revision == editor_revision(session->editor)) {
        return true;
    }
    // A failure is told once, not every few seconds.
    session->autosaved_revision = editor_revision(session->editor);
    char *origin =
        session->opened.is_scene_file ? realpath(text_string(&session->opened.path), NULL) : NULL;
    Text text = {0};
    text_format(&text, ORIGIN_MARK "%s\n", origin && !strpbrk(origin, "\r\n") ? origin : "");
    scene_write(editor_last_good_document(session->editor), &text);
    bool saved = (!is_new || autosave_path(session, &session->autosave, error)) &&
                 output_save(session->autosave.bytes, &text, error);
    text_free(&text);
    free(origin);
    return saved;
}

void filing_drop_autosave(Session *session) {
    if (session->autosave.length > 0) {
        unlink(session->autosave.bytes);
    }
    text_free(&session->autosave);
}

void filing_list_orphans(List *paths) {
    user_list(FOLDER_AUTOSAVE, ".json", paths);
    int locks = paths->count > 0 ? open_locks() : -1;
    for (int i = paths->count - 1; i >= 0; i--) {
        Text *path = list_at(paths, i, sizeof *path);
        if (is_alive(locks, strtol(path_name(text_string(path)), NULL, 10))) {
            text_free(path);
            list_remove(paths, i, sizeof *path);
        }
    }
    if (locks >= 0) {
        close(locks);
    }
}

bool filing_open_orphan(Opened *opened, const Library *library, const char *path, Error *error) {
    Source source = {0};
    bool loaded =
        opened_load(opened, library, path, NULL, error) && source_read(&source, path, error);
    const char *text = text_string(&source.text);
    text_cut(&opened->path, 0);
    if (strncmp(text, ORIGIN_MARK, strlen(ORIGIN_MARK)) == 0) {
        text += strlen(ORIGIN_MARK);
        text_add_bytes(&opened->path, text, strcspn(text, "\n"));
    }
    opened->is_scene_file = opened->is_watched = opened->path.length > 0;
    opened->stamp = 0; // the file may have changed since, so saving keeps a backup
    source_free(&source);
    return loaded;
}
