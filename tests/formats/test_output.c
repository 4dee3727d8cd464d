#include "formats/output.h"
#include "formats/scene_file.h"
#include "support/expect.h"
#include "support/sandbox.h"

#include <fcntl.h>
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

TEST(a_link_to_a_file_that_is_yet_to_be_made_stays_a_link) {
    Sandbox sandbox = sandbox_enter();
    assert_int_equal(symlink("real", "link"), 0);
    Error error;
    assert_true(save_lines("link", 1, &error));
    expect_file("real", "new\n");
    sandbox_leave(&sandbox);
}

TEST(a_name_for_an_open_file_is_added_to) {
    Sandbox sandbox = sandbox_enter();
    sandbox_write("log", "old\n");
    int log = open("log", O_WRONLY | O_APPEND);
    int usual = dup(STDOUT_FILENO);
    assert_int_equal(dup2(log, 20) | symlink("/dev/fd/20", "link") | fflush(stdout), 20);
    Error error;
    dup2(log, STDOUT_FILENO);
    bool saved = save_lines("/dev/stdout", 1, &error);
    dup2(usual, STDOUT_FILENO);
    assert_true(saved && save_lines("/dev/fd/20", 1, &error) &&
                save_lines("/proc/self/fd/20", 1, &error) && save_lines("link", 1, &error));
    expect_file("log", "old\nnew\nnew\nnew\nnew\n");

    int reading = open("log", O_RDONLY);
    assert_int_equal(dup2(reading, 20), 20);
    assert_false(save_lines("/dev/fd/20", 1, &error));
    assert_int_equal(close(20) | close(reading) | close(usual) | close(log), 0);
    assert_false(save_lines("/dev/fd/20", 1, &error));
    expect_file("log", "old\nnew\nnew\nnew\nnew\n");
    sandbox_leave(&sandbox);
}

TEST(a_backup_has_the_same_bytes_and_permissions) {
    static const char old[] = "// caf\xe9\r\n{}";
    Sandbox sandbox = sandbox_enter();
    sandbox_write("a.json", old);
    sandbox_write("a.json.bak", "an earlier one");
    assert_int_equal(chmod("a.json", 0600), 0);
    assert_true(scene_needs_backup("a.json"));
    Text backup = {0};
    Error error;
    assert_true(output_back_up("a.json", &backup, &error));
    assert_string_equal(backup.bytes, "a.json-2.bak");

    char bytes[2 * sizeof old] = "";
    struct stat status;
    int file = open(backup.bytes, O_RDONLY);
    assert_int_equal(read(file, bytes, sizeof bytes), sizeof old - 1);
    assert_string_equal(bytes, old);
    assert_true(fstat(file, &status) == 0 && (status.st_mode & 0777) == 0600);
    close(file);

    sandbox_write("a.json", "{\"hint\": \"// is no comment here\"}");
    assert_false(scene_needs_backup("a.json") || scene_needs_backup("absent.json"));
    text_free(&backup);
    sandbox_leave(&sandbox);
}

int main(void) {
    RUN_TESTS(CASE(a_write_that_fails_part_way_leaves_the_old_file_whole),
              CASE(saving_keeps_links_and_permissions),
              CASE(a_link_to_a_file_that_is_yet_to_be_made_stays_a_link),
              CASE(a_name_for_an_open_file_is_added_to),
              CASE(a_backup_has_the_same_bytes_and_permissions));
}
