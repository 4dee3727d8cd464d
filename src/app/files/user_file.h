// One of the small files in the user's folder that hold a single record, such as the settings.
// Another window or a text editor may change it too, so it is read again before each change.
#pragma once

#include "sim/field.h"

typedef struct UserFile {
    const char *name;
    const FieldTable *table;
    uint64_t stamp; // when it was last read or written
    bool is_locked; // it must not be saved over
} UserFile;

// Brings the record up to date, if the file has changed. False, with a message, when the file had
// to be passed over; the record then stays as it was.
bool user_file_refresh(UserFile *file, void *record, Error *error);

// Does nothing to a locked file.
bool user_file_save(UserFile *file, const void *record, Error *error);
