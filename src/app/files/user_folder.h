// Where the player's own files live.
#pragma once

#include "base/list.h"
#include "base/text.h"

#define FOLDER_SCENES "scenes/"
#define FOLDER_REPLAYS "replays/"
#define FOLDER_KITS "kits/"
#define FOLDER_AUTOSAVE "autosave/"

// Appends the path of `name` in one of the user's folders ("" for the top), making the folder.
bool user_path(const char *folder, const char *name, Text *path, Error *error);

// Appends the path that a typed name stands for: a plain one is in that one of the user's folders,
// and `~/` is the home folder. It ends in the suffix.
bool user_named_path(const char *folder, const char *name, const char *suffix, Text *path,
                     Error *error);

static inline bool user_scene_path(const char *name, Text *path, Error *error) {
    return user_named_path(FOLDER_SCENES, name, ".json", path, error);
}

// Appends to `paths`, a list of Text, each file in the folder that has this suffix, in order of
// name.
void user_list(const char *folder, const char *suffix, List *paths);

static inline const char *user_list_path(const List *paths, int index) {
    return text_string(list_at(paths, index, sizeof(Text)));
}
