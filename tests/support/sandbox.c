#include "support/sandbox.h"

#include "formats/source.h"
#include "support/expect.h"

#include <fcntl.h>
#include <ftw.h>
#include <glob.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

Sandbox sandbox_enter(void) {
    Sandbox sandbox = {"/tmp/carom-test-XXXXXX", open(".", O_RDONLY)};
    assert_non_null(mkdtemp(sandbox.path));
    assert_int_equal(chdir(sandbox.path), 0);
    setenv("XDG_DATA_HOME", sandbox.path, 1);
    return sandbox;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status;
    (void)type;
    (void)walk;
    return remove(path);
}

void sandbox_leave(Sandbox *sandbox) {
    assert_int_equal(fchdir(sandbox->earlier_folder), 0);
    close(sandbox->earlier_folder);
    assert_int_equal(nftw(sandbox->path, remove_entry, 8, FTW_DEPTH | FTW_PHYS), 0);
}

void sandbox_write(const char *path, const char *text) {
    FILE *file = fopen(path, "wb");
    assert_non_null(file);
    fputs(text, file);
    assert_int_equal(fclose(file), 0);
}

Text sandbox_read(const char *path) {
    Source source;
    Error error;
    if (!source_read(&source, path, &error)) {
        fail_msg("%s", error.message);
    }
    return source.text;
}

void sandbox_expect(const char *path, const char *part) {
    Text text = sandbox_read(path);
    expect_contains(text.bytes, part);
    text_free(&text);
}

int sandbox_count(const char *pattern) {
    glob_t found = {0};
    int count = glob(pattern, 0, NULL, &found) == 0 ? (int)found.gl_pathc : 0;
    globfree(&found);
    return count;
}
