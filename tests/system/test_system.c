#include "support/expect.h"
#include "support/sandbox.h"
#include "system/system.h"

#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

static void expect_one_file(const char *const *names, int count) {
    for (int i = 0; i < count * count; i++) {
        if (!system_same_file(names[i / count], names[i % count])) {
            fail_msg("%s is not %s", names[i / count], names[i % count]);
        }
        assert_false(system_same_file(names[i / count], "deep/file"));
        assert_false(system_same_file("File", names[i / count]));
    }
}

TEST(a_file_is_the_same_by_any_name_even_before_it_exists) {
    Sandbox sandbox = sandbox_enter();
    assert_true(system_make_folder("deep/er/"));
    assert_int_equal(symlink("file", "link") | symlink("../link", "deep/chain") |
                         symlink(sandbox.path, "here") | symlink("deep/er", "jump"),
                     0);
    Text whole = {0};
    text_format(&whole, "%s//file", sandbox.path);
    const char *names[] = {"file",      "./file",          "deep/../file", "link", "deep/chain",
                           "here/file", "jump/../../file", whole.bytes,    "hard"};
    expect_one_file(names, COUNT_OF(names) - 1);
    sandbox_write("file", "");
    sandbox_write("deep/file", "");
    assert_int_equal(link("file", "hard"), 0);
    expect_one_file(names, COUNT_OF(names));

    assert_true(system_is_inside("jump/new", "deep") &&
                system_is_inside("deep/file", "here/deep/"));
    assert_false(system_is_inside("deep/chain", "deep") || system_is_inside("deeper", "deep"));
    text_free(&whole);
    sandbox_leave(&sandbox);
}

TEST(an_open_stream_is_its_file_but_streams_that_only_add_do_not_clash) {
    Sandbox sandbox = sandbox_enter();
    sandbox_write("log", "");
    assert_int_equal(symlink("loop", "loop") | mkfifo("pipe", 0600), 0);
    const int modes[] = {O_WRONLY | O_APPEND, O_RDWR, O_RDONLY};
    for (int i = 0; i < COUNT_OF(modes); i++) {
        int opened = open("log", modes[i]);
        assert_int_equal(dup2(opened, 20 + i), 20 + i);
        close(opened);
    }
    assert_true(system_same_file("/dev/fd/20", "log"));
    assert_true(system_same_file("/dev/fd/20", "/proc/self/fd/22"));
    assert_false(system_same_file("/dev/fd/20", "/proc/self/fd/21"));
    assert_false(system_same_file("/dev/null", "/dev/null") || system_same_file("pipe", "pipe"));
    assert_false(system_same_file("loop", "no/such/folder"));
    assert_int_equal(system_file_info("/dev/fd/20").type, FILE_STREAM);
    assert_int_equal(close(20) | close(21) | close(22), 0);
    sandbox_leave(&sandbox);
}

TEST(the_data_folder_ignores_an_empty_or_relative_variable) {
    Sandbox sandbox = sandbox_enter();
    setenv("HOME", sandbox.path, 1);
    Text usual = {0};
    text_format(&usual, "%s/.local/share/carom/", sandbox.path);
    const char *const values[] = {"", "data", "./data"};
    for (int i = 0; i < COUNT_OF(values); i++) {
        setenv("XDG_DATA_HOME", values[i], 1);
        Text folder = {0};
        assert_true(system_user_folder(&folder));
        assert_string_equal(folder.bytes, usual.bytes);
        text_free(&folder);
    }
    struct stat status;
    assert_true(stat(usual.bytes, &status) == 0 && (status.st_mode & 0777) == 0700);
    assert_int_equal(sandbox_count("*"), 0);
    text_free(&usual);
    sandbox_leave(&sandbox);
}

static void save(const char *path) {
    Replacement replacement = {0};
    FILE *file = system_replace_begin(&replacement, path, path);
    assert_true(file && system_replace_commit(&replacement, file));
}

TEST(a_lock_and_a_draft_last_as_long_as_their_process) {
    Sandbox sandbox = sandbox_enter();
    sandbox_write("scene", "old");
    sandbox_write(".carom-notes.tmp", "the user's own");
    pid_t writer = fork();
    if (writer == 0) {
        system_hold_lock("locks");
        system_is_lock_held("locks", getppid()); // looking must not give it up
        system_replace_begin(&(Replacement){0}, "scene", "scene");
        raise(SIGSTOP);
        _exit(0);
    }
    assert_int_equal(waitpid(writer, NULL, WUNTRACED), writer);
    save("other");
    bool held = system_is_lock_held("locks", writer);
    int drafts = sandbox_count(".carom-[0-9]*");
    kill(writer, SIGKILL);
    assert_int_equal(waitpid(writer, NULL, 0), writer);
    assert_true(held && drafts == 1);

    assert_false(system_is_lock_held("locks", writer));
    save("other");
    assert_int_equal(sandbox_count(".carom-[0-9]*"), 0);
    sandbox_expect("scene", "old");
    sandbox_expect(".carom-notes.tmp", "own");
    sandbox_leave(&sandbox);
}

int main(void) {
    RUN_TESTS(CASE(a_file_is_the_same_by_any_name_even_before_it_exists),
              CASE(an_open_stream_is_its_file_but_streams_that_only_add_do_not_clash),
              CASE(the_data_folder_ignores_an_empty_or_relative_variable),
              CASE(a_lock_and_a_draft_last_as_long_as_their_process));
}
