#include "formats/output.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

static size_t folder_length(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? (size_t)(slash - path) + 1 : 0;
}

// Creates an unused name in the target's folder. `old` is the file that it will replace, if any.
static FILE *open_draft(Output *output, const struct stat *old) {
    // Renaming over a link would replace the link, not the file that the user means.
    char *resolved = realpath(output->path, NULL);
    text_add(&output->target, resolved ? resolved : output->path);
    free(resolved);
    const char *target = text_string(&output->target);
    int descriptor = -1;
    errno = EEXIST;
    for (int attempt = 0; descriptor < 0 && errno == EEXIST && attempt < 100; attempt++) {
        text_cut(&output->draft, 0);
        text_format(&output->draft, "%.*s.carom-%ld-%d.tmp", (int)folder_length(target), target,
                    (long)getpid(), attempt);
        descriptor = open(text_string(&output->draft), O_WRONLY | O_CREAT | O_EXCL, 0666);
    }
    if (descriptor < 0) {
        text_cut(&output->draft, 0);
        return NULL;
    }
    if (old) {
        fchmod(descriptor, old->st_mode & 0777);
    }
    return fdopen(descriptor, "wb");
}

static bool fail(Output *output, int cause, Error *error) {
    output_abandon(output);
    return error_set(error, "%s: cannot be written: %s", output->path, strerror(cause));
}

bool output_open(Output *output, const char *path, Error *error) {
    *output = (Output){.path = path};
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        output->file = fopen(path, "wb");
    } else if (!exists || access(path, W_OK) == 0) {
        output->file = open_draft(output, exists ? &old : NULL);
    }
    return output->file || fail(output, errno, error);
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

// Makes the rename itself survive a power cut. The file is whole either way.
static void sync_folder(Text *path) {
    text_cut(path, folder_length(text_string(path)));
    int folder = open(path->length > 0 ? path->bytes : ".", O_RDONLY);
    if (folder >= 0) {
        fsync(folder);
        close(folder);
    }
}

bool output_finish(Output *output, Error *error) {
    bool drafted = output->draft.length > 0;
    note_failure(output, fflush(output->file) != 0);
    note_failure(output, drafted && fsync(fileno(output->file)) != 0);
    note_failure(output, fclose(output->file) != 0);
    output->file = NULL;
    if (drafted && output->failure == 0) {
        note_failure(output, rename(output->draft.bytes, text_string(&output->target)) != 0);
    }
    if (output->failure != 0) {
        return fail(output, output->failure, error);
    }
    if (drafted) {
        sync_folder(&output->target);
    }
    text_free(&output->draft);
    text_free(&output->target);
    return true;
}

void output_abandon(Output *output) {
    if (output->file) {
        fclose(output->file);
        output->file = NULL;
    }
    if (output->draft.length > 0) {
        unlink(output->draft.bytes);
    }
    text_free(&output->draft);
    text_free(&output->target);
}

bool output_save(const char *path, const Text *text, Error *error) {
    Output output;
    if (!output_open(&output, path, error)) {
        return false;
    }
    output_write(&output, text);
    return output_finish(&output, error);
}

void output_unused_path(const char *stem, const char *suffix, Text *path) {
    text_format(path, "%s%s", stem, suffix);
    for (int copy = 2; !path->failed && access(text_string(path), F_OK) == 0; copy++) {
        text_cut(path, strlen(stem));
        text_format(path, "-%d%s", copy, suffix);
    }
}
