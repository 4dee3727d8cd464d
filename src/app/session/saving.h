// A session's own file: saving to it, and reloading it when it changes.
#pragma once

#include "app/session/notice.h"
#include "app/session/session.h"

// Whether it came from a scene file of the player's own, which Save may write over.
bool saving_has_home(const Session *session, const Library *library);

// Begins to save the edited scene as it stands, in place of any save that is under way.
bool saving_begin(Session *session, const Library *library, const char *path, Error *error);

// Carries on for about `seconds`. At the end it writes the file, makes that the session's, and
// tells how it went. What would be lost from a file that is already there, comments or changes made
// elsewhere, is kept in a backup. False when the save has failed.
bool saving_work(Session *session, double seconds, Notice *notice);

// True once for each change to the file on disk. A save that is under way deals with it instead.
bool saving_notice_change(Session *session);

// Takes a scene of the same kind in place, so that the view, the pause and the editor's history
// all stay.
bool saving_reload(Session *session, const Opened *fresh, Error *error);
