#include "app/files/user_file.h"

#include "app/files/user_folder.h"
#include "formats/output.h"
#include "formats/scene_file.h"
#include "formats/stored.h"
#include "sim/record.h"
#include "system/system.h"

#include <stdlib.h>
#include <string.h>

static bool load(UserFile *file, const char *path, void *record, Error *error) {
    void *fresh = malloc(file->table->size);
    if (!fresh) {
        return error_set(error, "%s: there is not enough memory to read it", path);
    }
    StoredState state = stored_load(path, file->table, fresh, error);
    file->is_locked = state == STORED_LOCKED;
    record_free(file->table, state == STORED_READ ? record : fresh);
    if (state == STORED_READ) {
        memcpy(record, fresh, file->table->size);
    }
    free(fresh);
    return state == STORED_READ;
}

bool user_file_refresh(UserFile *file, void *record, Error *error) {
    Text path = {0};
    bool read = user_path("", file->name, &path, error);
    uint64_t stamp = read ? system_file_info(path.bytes).stamp : 0;
    if (stamp == 0) {
        file->is_locked = !read;
    } else if (stamp != file->stamp) {
        read = load(file, path.bytes, record, error);
    }
    file->stamp = stamp;
    text_free(&path);
    return read;
}

bool user_file_save(UserFile *file, const void *record, Error *error) {
    if (file->is_locked) {
        return true;
    }
    Text path = {0};
    Text backup = {0}; // for the comments of one that was written by hand
    bool saved = user_path("", file->name, &path, error) &&
                 (!scene_needs_backup(path.bytes) || output_back_up(path.bytes, &backup, error)) &&
                 stored_save(path.bytes, file->table, record, error);
    file->stamp = saved ? system_file_info(path.bytes).stamp : file->stamp;
    text_free(&backup);
    text_free(&path);
    return saved;
}
