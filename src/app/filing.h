// A session's place on disk: saving it, noticing that its file has changed, and its autosave.
#pragma once

#include "app/session.h"

bool filing_is_unsaved(const Session *session);

// Whether it came from a scene file of the player's own, which Save may write over.
bool filing_has_home(const Session *session, const Library *library);

// Saves the edited scene, and makes `path` its file. What would be lost from a file that is already
// there, comments or changes made elsewhere, is kept in a backup whose path goes to `backup`.
bool filing_save(Session *session, const Library *library, const char *path, Text *backup,
                 Error *error);

// True once for each change to the file on disk.
bool filing_notice_change(Session *session);

// Writes unsaved work to the user's folder, or removes the copy when there is none.
bool filing_autosave(Session *session, Error *error);
void filing_drop_autosave(Session *session);

// Appends the paths of autosaves whose game is no longer running, as user_list does. Call it
// before this game autosaves anything.
void filing_list_orphans(List *paths);

// Opens an autosave under the name of the file that it was a change to.
bool filing_open_orphan(Opened *opened, const Library *library, const char *path, Error *error);
