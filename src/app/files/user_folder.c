#include "app/files/user_folder.h"

#include "system/system.h"

#include <string.h>

bool user_path(const char *folder, const char *name, Text *path, Error *error) {
    if (!system_user_folder(path)) {
        return error_set(error, "Carom's folder in your home cannot be made, so nothing is kept");
    }
    text_add(path, folder);
    system_make_folder(text_string(path)); // if this fails, saving will say why
    text_add(path, name);
    return !path->failed || error_set(error, "there is not enough memory");
}

bool user_named_path(const char *folder, const char *name, const char *suffix, Text *path,
                     Error *error) {
    name += strspn(name, " ");
    if (name[0] == '\0') {
        return error_set(error, "It needs a name.");
    }
    if (strncmp(name, "~/", 2) == 0 && system_home_folder(path)) {
        text_add(path, name + 2);
    } else if (path_name(name) != name) {
        text_add(path, name);
    } else if (!user_path(folder, name, path, error)) {
        return false;
    }
    text_add(path, text_has_suffix(name, suffix) ? "" : suffix);
    return !path->failed || error_set(error, "there is not enough memory");
}

void user_list(const char *folder, const char *suffix, List *paths) {
    Text base = {0};
    if (system_user_folder(&base)) {
        text_add(&base, folder);
        system_list_folder(text_string(&base), suffix, paths);
    }
    text_free(&base);
}
