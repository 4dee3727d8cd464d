// Copies of unsaved work in the user's folder, which are offered back after a crash.
#pragma once

#include "app/session/session.h"

// Takes the session's unsaved work as it stands, or removes the copy when there is none. One that
// is under way goes on instead, so that steady editing cannot put it off for ever.
bool autosave_begin(Session *session, Error *error);

// Carries on for about `seconds`, and at the end replaces the earlier copy.
bool autosave_work(Session *session, double seconds, Error *error);

// Brings the copy up to date before it returns.
bool autosave_flush(Session *session, Error *error);
void autosave_drop(Session *session);

// Appends the paths of autosaves whose game is no longer running, as user_list does. Call it
// before this game autosaves anything.
void autosave_list_orphans(List *paths);

// Opens an autosave's last playable scene, under the name of the file that it was a change to.
// Free it even on failure.
bool autosave_open(Opened *opened, const char *path, Error *error);

// Gives that scene's session, which has an editor, any edits made since, and autosaves it anew.
bool autosave_resume(Session *session, const char *path, Error *error);
