#include "app/user_folder.h"

#include "system/system.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool user_path(const char *folder, const char *name, Text *path, Error *error) {
    if (!system_user_folder(path)) {
        return error_set(error, "Carom's folder in your home cannot be made, so nothing is kept");
    }
    text_add(path, folder);
    mkdir(text_string(path), 0777); // if this fails, saving will say why
    text_add(path, name);
    return !path->failed || error_set(error, "there is not enough memory");
}

void user_list(const char *folder, const char *suffix, List *paths) {
    Text base = {0};
    struct dirent **entries = NULL;
    int count = 0;
    if (system_user_folder(&base)) {
        text_add(&base, folder);
        count = scandir(text_string(&base), &entries, NULL, alphasort);
    }
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        Text *path =
            name[0] != '.' && text_has_suffix(name, suffix) ? list_push(paths, sizeof *path) : NULL;
        if (path) {
            text_format(path, "%s%s", text_string(&base), name);
        }
        free(entries[i]);
    }
    free(entries);
    text_free(&base);
}

void user_list_free(List *paths) {
    for (int i = 0; i < paths->count; i++) {
        text_free(list_at(paths, i, sizeof(Text)));
    }
    list_free(paths);
}
