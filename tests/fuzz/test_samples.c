// The fuzzers' samples, among them a file for each fault that they have found. Those whose names
// start with `bad-` must be refused, and the others must load and keep every promise.
#include "fuzz/readers.h"
#include "support/expect.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>

static void expect_samples(Reader reader) {
    char pattern[64];
    snprintf(pattern, sizeof pattern, "tests/fuzz/samples/%s/*", reader_names[reader]);
    glob_t found;
    assert_int_equal(glob(pattern, 0, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        const char *path = found.gl_pathv[i];
        char bytes[1 << 14];
        FILE *file = fopen(path, "rb");
        assert_non_null(file);
        size_t size = fread(bytes, 1, sizeof bytes, file);
        fclose(file);
        assert_in_range(size, 1, sizeof bytes - 1);
        fprintf(stderr, "%s\n", path); // a broken promise aborts without it
        bool is_bad = strstr(path, "/bad-") != NULL;
        if (reader_try(reader, bytes, size) == is_bad) {
            fail_msg("%s %s", path, is_bad ? "loads" : "is refused");
        }
    }
    globfree(&found);
}

TEST(every_sample_loads_or_is_refused) {
    for (int reader = 0; reader < READER_COUNT; reader++) {
        expect_samples((Reader)reader);
    }
}

int main(void) {
    RUN_TESTS(CASE(every_sample_loads_or_is_refused));
}
