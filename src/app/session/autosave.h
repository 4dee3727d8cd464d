// Copies of unsaved work in the user's folder, which are offered back after a crash.
#pragma once

#include "app/session/session.h"

// Writes the session's unsaved work, or removes the copy when there is none.
bool autosave_update(Session *session, Error *error);
void autosave_drop(Session *session);

// Appends the paths of autosaves whose game is no longer running, as user_list does. Call it
// before this game autosaves anything.
void autosave_list_orphans(List *paths);

// Opens an autosave's last playable scene, under the name of the file that it was a change to.
// Free it even on failure.
bool autosave_open(Opened *opened, const char *path, Error *error);

// Gives that scene's session, which has an editor, any edits made since, and autosaves it anew.
bool autosave_resume(Session *session, const char *path, Error *error);
