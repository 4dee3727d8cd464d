#include "formats/output.h"

#include <errno.h>
#include <string.h>

static bool fail(Output *output, int cause, Error *error) {
    output_abandon(output);
    return error_set(error, "%s: cannot be written: %s", output->path, strerror(cause));
}

static bool open_like(Output *output, const char *path, const char *model, Error *error) {
    *output = (Output){.path = path};
    output->file = system_replace_begin(&output->replacement, path, model);
    return output->file || fail(output, errno, error);
}

bool output_open(Output *output, const char *path, Error *error) {
    return open_like(output, path, path, error);
}

static void note_failure(Output *output, bool failed) {
    if (failed && output->failure == 0) {
        output->failure = errno != 0 ? errno : EIO;
    }
}

void output_write(Output *output, const Text *text) {
    errno = ENOMEM;
    note_failure(output, text->failed || fwrite(text_string(text), 1, text->length, output->file) !=
                                             text->length);
}

bool output_finish(Output *output, Error *error) {
    if (output->failure == 0) {
        note_failure(output, !system_replace_commit(&output->replacement, output->file));
        output->file = NULL;
    }
    return output->failure == 0 || fail(output, output->failure, error);
}

void output_abandon(Output *output) {
    system_replace_cancel(&output->replacement, output->file);
    output->file = NULL;
}

bool output_save(const char *path, const Text *text, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    output_write(&output, text);
    return output_finish(&output, error);
}

bool output_back_up(const char *path, Text *backup, Error *error) {
    FILE *old = system_open(path);
    if (!old) {
        return error_set(error, "%s: cannot be backed up: %s", path, strerror(errno));
    }
    output_unused_path(path, ".bak", backup);
    Output output;
    bool opened = open_like(&output, text_string(backup), path, error);
    while (opened && output.failure == 0 && !feof(old)) {
        char block[1 << 16];
        size_t size = fread(block, 1, sizeof block, old);
        note_failure(&output, ferror(old) || fwrite(block, 1, size, output.file) != size);
    }
    fclose(old);
    return opened && output_finish(&output, error);
}

void output_unused_path(const char *stem, const char *suffix, Text *path) {
    text_format(path, "%s%s", stem, suffix);
    for (int copy = 2; !path->failed && system_exists(text_string(path)); copy++) {
        text_cut(path, strlen(stem));
        text_format(path, "-%d%s", copy, suffix);
    }
}
