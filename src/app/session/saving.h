// A session's own file: saving to it, and reloading it when it changes.
#pragma once

#include "app/session/session.h"

// Whether it came from a scene file of the player's own, which Save may write over.
bool saving_has_home(const Session *session, const Library *library);

// Saves the edited scene, and makes `path` its file. What would be lost from a file that is already
// there, comments or changes made elsewhere, is kept in a backup whose path goes to `backup`.
bool saving_save(Session *session, const Library *library, const char *path, Text *backup,
                 Error *error);

// True once for each change to the file on disk.
bool saving_notice_change(Session *session);

// Takes a scene of the same kind in place, so that the view, the pause and the editor's history
// all stay.
bool saving_reload(Session *session, const Opened *fresh, Error *error);
