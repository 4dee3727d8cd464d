#include "formats/output.h"
#include "support/expect.h"
#include "support/sandbox.h"

#include <signal.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

static bool save_lines(const char *path, int count, Error *error) {
    Text text = {0};
    for (int i = 0; i < count; i++) {
        text_add(&text, "new\n");
    }
    bool saved = output_save(path, &text, error);
    text_free(&text);
    return saved;
}

static void expect_file(const char *path, const char *expected) {
    Text text = sandbox_read(path);
    assert_string_equal(text_string(&text), expected);
    text_free(&text);
}

TEST(a_write_that_fails_part_way_leaves_the_old_file_whole) {
    Sandbox sandbox = sandbox_enter();
    sandbox_write("scene.json", "old");
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){5000, usual.rlim_max});
    Error error;
    bool saved = save_lines("scene.json", 10000, &error);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(saved);
    assert_string_equal(error.message, "scene.json: cannot be written: File too large");
    expect_file("scene.json", "old");
    assert_int_equal(sandbox_count(".carom*"), 0);
    sandbox_leave(&sandbox);
}

TEST(saving_keeps_links_and_permissions) {
    Sandbox sandbox = sandbox_enter();
    sandbox_write("real", "old");
    assert_int_equal(chmod("real", 0640), 0);
    assert_int_equal(symlink("real", "link"), 0);
    Error error;
    assert_true(save_lines("link", 1, &error));
    expect_file("real", "new\n");
    struct stat status;
    assert_true(stat("real", &status) == 0 && (status.st_mode & 0777) == 0640);
    sandbox_leave(&sandbox);
}

int main(void) {
    RUN_TESTS(CASE(a_write_that_fails_part_way_leaves_the_old_file_whole),
              CASE(saving_keeps_links_and_permissions));
}
