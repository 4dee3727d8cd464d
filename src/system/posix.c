#include "system/system.h"

#include "base/hash.h"
#include "system/draft.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    MAX_LINKS = 40,
    NOT_OPEN = -1,
};

double system_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec * 1e-9;
}

void system_sleep(double seconds) {
    time_t whole = (time_t)seconds;
    nanosleep(&(struct timespec){whole, (long)((seconds - (double)whole) * 1e9)}, NULL);
}

int system_core_count(void) {
    return (int)sysconf(_SC_NPROCESSORS_ONLN);
}

void system_start(void) {
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

// A signal handler can reach nothing but a static.
static volatile sig_atomic_t interrupt;

static void note_interrupt(int number) {
    interrupt = number;
}

void system_catch_interrupt(void) {
    // The handler is used once, so a second Ctrl+C kills at once.
    struct sigaction action = {.sa_handler = note_interrupt, .sa_flags = (int)SA_RESETHAND};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    // A terminal that closes must leave no half-written file either, but nohup has its way.
    struct sigaction hang_up;
    if (sigaction(SIGHUP, NULL, &hang_up) == 0 && hang_up.sa_handler != SIG_IGN) {
        sigaction(SIGHUP, &action, NULL);
    }
}

bool system_is_interrupted(void) {
    return interrupt != 0;
}

void system_resume_interrupt(void) {
    if (interrupt != 0) {
        signal(interrupt, SIG_DFL);
        raise(interrupt);
    }
}

bool system_is_terminal(FILE *stream) {
    return isatty(fileno(stream));
}

int system_mute_errors(void) {
    int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    int nowhere = saved >= 0 ? open("/dev/null", O_WRONLY | O_CLOEXEC) : NOT_OPEN;
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return saved;
}

void system_unmute_errors(int muted) {
    if (muted >= 0) {
        dup2(muted, STDERR_FILENO);
        close(muted);
    }
}

long system_process_id(void) {
    return getpid();
}

// Closing any descriptor of a file gives up the process's locks on it, so this one is kept for as
// long as the path names the same file.
static int open_locks(const char *path) {
    static int locks = NOT_OPEN;
    struct stat held;
    struct stat named;
    if (locks >= 0 && (fstat(locks, &held) != 0 || stat(path, &named) != 0 ||
                       held.st_dev != named.st_dev || held.st_ino != named.st_ino)) {
        close(locks);
        locks = NOT_OPEN;
    }
    locks = locks >= 0 ? locks : open(path, O_RDONLY | O_CREAT | O_CLOEXEC, 0666);
    return locks;
}

void system_hold_lock(const char *path) {
    struct flock lock = {.l_type = F_RDLCK, .l_start = getpid(), .l_len = 1};
    fcntl(open_locks(path), F_SETLK, &lock);
}

bool system_is_lock_held(const char *path, long process_id) {
    struct flock lock = {.l_type = F_WRLCK, .l_start = process_id, .l_len = 1};
    return fcntl(open_locks(path), F_GETLK, &lock) == 0 && lock.l_type != F_UNLCK;
}

static int folder_length(const char *path) {
    return (int)(path_name(path) - path);
}

bool system_program_folder(Text *path) {
    char program[PATH_MAX];
    if (!realpath("/proc/self/exe", program)) {
        return false;
    }
    text_format(path, "%.*s", folder_length(program), program);
    return !path->failed;
}

// The XDG specification has a variable ignored unless it is an absolute path.
static bool add_folder_variable(Text *path, const char *name) {
    const char *folder = getenv(name);
    if (!folder || folder[0] != '/') {
        return false;
    }
    text_format(path, "%s%s", folder, text_has_suffix(folder, "/") ? "" : "/");
    return true;
}

bool system_home_folder(Text *path) {
    return add_folder_variable(path, "HOME");
}

bool system_user_folder(Text *path) {
    size_t start = path->length;
    if (!add_folder_variable(path, "XDG_DATA_HOME")) {
        if (!system_home_folder(path)) {
            return false;
        }
        text_add(path, ".local/share/");
    }
    text_add(path, "carom/");
    return !path->failed && system_make_folder(path->bytes + start);
}

bool system_make_folder(const char *path) {
    for (const char *slash = strchr(path, '/'); slash; slash = strchr(slash + 1, '/')) {
        char above[PATH_MAX];
        snprintf(above, sizeof above, "%.*s", (int)(slash - path), path);
        mkdir(above, 0700);
    }
    return system_file_info(path).type == FILE_FOLDER;
}

void system_list_folder(const char *folder, const char *suffix, List *paths) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        Text *path =
            name[0] != '.' && text_has_suffix(name, suffix) ? list_push(paths, sizeof *path) : NULL;
        if (path) {
            text_format(path, "%s%s", folder, name);
        }
        free(entries[i]);
    }
    free(entries);
}

typedef struct Resolved {
    char path[PATH_MAX]; // empty when there is no such folder
    int descriptor;      // that the path names, as /dev/stdout does, or NOT_OPEN
} Resolved;

static bool join(char *path, int length, const char *name) {
    errno = ENAMETOOLONG;
    return snprintf(path + length, (size_t)(PATH_MAX - length), "%s", name) < PATH_MAX - length;
}

// realpath would fail on a file that is yet to be made, and would pass through a descriptor.
static Resolved resolve(const char *path) {
    char descriptors[PATH_MAX];
    bool has_descriptors = realpath("/dev/fd", descriptors);
    Resolved found = {.descriptor = NOT_OPEN};
    char next[PATH_MAX];
    bool going = join(next, 0, path);
    for (int links = 0; going && links < MAX_LINKS; links++) {
        char name[PATH_MAX];
        join(name, 0, path_name(next));
        if (!join(next, folder_length(next), ".") || !realpath(next, found.path)) {
            break;
        }
        if (has_descriptors && strcmp(found.path, descriptors) == 0 && name[0] != '\0' &&
            strlen(name) < 9 && name[strspn(name, "0123456789")] == '\0') {
            found.descriptor = (int)strtol(name, NULL, 10);
        }
        int length = (int)strlen(found.path);
        if ((length > 1 && !join(found.path, length++, "/")) || !join(found.path, length, name)) {
            break;
        }
        ssize_t size = readlink(found.path, name, sizeof name - 1);
        if (size < 0 || found.descriptor != NOT_OPEN) {
            return found;
        }
        name[size] = '\0';
        going = join(next, 0, found.path) && join(next, name[0] == '/' ? 0 : length, name);
        errno = going ? ELOOP : errno;
    }
    return (Resolved){"", NOT_OPEN};
}

FileInfo system_file_info(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0) {
        return (FileInfo){errno == ENOENT ? FILE_ABSENT : FILE_UNREACHABLE};
    }
    FileInfo info = {S_ISDIR(status.st_mode) ? FILE_FOLDER : FILE_STREAM, access(path, R_OK) == 0,
                     status.st_size, status.st_mtime};
    if (S_ISREG(status.st_mode) && resolve(path).descriptor == NOT_OPEN) {
        const int64_t marks[] = {(int64_t)status.st_ino, status.st_size, status.st_mtim.tv_sec,
                                 status.st_mtim.tv_nsec};
        info.type = FILE_PLAIN;
        info.stamp = hash_bytes(0, marks, sizeof marks) | 1;
    }
    return info;
}

bool system_real_path(const char *path, Text *real) {
    Resolved found = resolve(path);
    text_add(real, found.path);
    return found.path[0] != '\0' && !real->failed;
}

bool system_is_inside(const char *path, const char *folder) {
    char real[PATH_MAX];
    Resolved found = resolve(path);
    return realpath(folder, real) && strncmp(found.path, real, strlen(real)) == 0 &&
           found.path[strlen(real)] == '/';
}

static bool is_open_to_write(const Resolved *found) {
    return found->descriptor > STDIN_FILENO &&
           (fcntl(found->descriptor, F_GETFL) & O_ACCMODE) != O_RDONLY;
}

bool system_same_file(const char *a, const char *b) {
    Resolved first = resolve(a);
    Resolved second = resolve(b);
    struct stat one;
    struct stat other;
    if (first.descriptor != NOT_OPEN && (first.descriptor == second.descriptor ||
                                         (is_open_to_write(&first) && is_open_to_write(&second)))) {
        return false;
    }
    if (stat(a, &one) == 0 && stat(b, &other) == 0) {
        return S_ISREG(one.st_mode) && one.st_dev == other.st_dev && one.st_ino == other.st_ino;
    }
    return first.path[0] != '\0' && strcmp(first.path, second.path) == 0;
}

FILE *system_open(const char *path) {
    return fopen(path, "rb");
}

bool system_remove(const char *path) {
    return unlink(path) == 0;
}

bool system_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

static DIR *open_folder_of(const char *path) {
    char folder[PATH_MAX];
    snprintf(folder, sizeof folder, "%.*s", folder_length(path), path);
    return opendir(folder);
}

// A draft is locked for as long as its writer lives.
static void clear_stale_drafts(const char *target) {
    DIR *folder = open_folder_of(target);
    if (!folder) {
        return;
    }
    for (const struct dirent *entry = readdir(folder); entry; entry = readdir(folder)) {
        int draft = draft_is_name(entry->d_name)
                        ? openat(dirfd(folder), entry->d_name, O_RDONLY | O_NOFOLLOW | O_NONBLOCK)
                        : NOT_OPEN;
        if (draft >= 0) {
            struct stat status;
            // With no links left it has become its target since, or another has cleared it.
            if (flock(draft, LOCK_SH | LOCK_NB) == 0 && fstat(draft, &status) == 0 &&
                status.st_nlink > 0) {
                unlinkat(dirfd(folder), entry->d_name, 0);
            }
            close(draft);
        }
    }
    closedir(folder);
}

static int create_draft(Replacement *replacement, const char *target, mode_t mode) {
    for (int attempt = 0; attempt < MAX_DRAFTS; attempt++) {
        draft_name_next(&replacement->draft, target);
        int draft = open(text_string(&replacement->draft), O_WRONLY | O_CREAT | O_EXCL, mode);
        if (draft < 0 && errno != EEXIST) {
            break;
        }
        if (draft >= 0) {
            flock(draft, LOCK_EX);
            // Until it was locked, another program could take it for stale.
            struct stat status;
            if (fstat(draft, &status) == 0 && status.st_nlink > 0) {
                return draft;
            }
            close(draft);
        }
    }
    text_cut(&replacement->draft, 0);
    return NOT_OPEN;
}

static FILE *open_stream(int descriptor) {
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "wb") : NULL;
    if (!file && descriptor >= 0) {
        close(descriptor);
    }
    return file;
}

FILE *system_replace_begin(Replacement *replacement, const char *path, const char *model) {
    // Renaming over a link would replace the link, not the file that the user means.
    Resolved target = resolve(path);
    if (target.descriptor != NOT_OPEN) {
        return open_stream(dup(target.descriptor)); // opening it anew would empty its file
    }
    int cause = errno;
    struct stat old;
    bool exists = stat(path, &old) == 0;
    if (exists && !S_ISREG(old.st_mode)) {
        return fopen(path, "wb");
    }
    errno = cause;
    if (target.path[0] == '\0' || (exists && access(path, W_OK) != 0)) {
        return NULL;
    }
    text_add(&replacement->target, target.path);
    clear_stale_drafts(target.path);
    bool has_model = stat(model, &old) == 0;
    int draft = create_draft(replacement, target.path, has_model ? 0600 : 0666);
    if (draft >= 0 && has_model) {
        // What the model's group may do is not given to another group.
        bool same_group =
            fchown(draft, old.st_uid, old.st_gid) == 0 || fchown(draft, (uid_t)-1, old.st_gid) == 0;
        mode_t others = old.st_mode & 07;
        fchmod(draft, same_group ? old.st_mode & 0777 : (old.st_mode & 0707) | others << 3);
    }
    return open_stream(draft);
}

bool system_replace_commit(Replacement *replacement, FILE *file) {
    const char *target = text_string(&replacement->target);
    bool is_drafted = replacement->draft.length > 0;
    // Renamed while it is still open, and so locked.
    bool done = fflush(file) == 0 &&
                (!is_drafted ||
                 (fsync(fileno(file)) == 0 && rename(replacement->draft.bytes, target) == 0));
    if (done && is_drafted) {
        text_cut(&replacement->draft, 0);
        // Makes the rename itself survive a power cut. The file is whole either way.
        DIR *folder = open_folder_of(target);
        if (folder) {
            fsync(dirfd(folder));
            closedir(folder);
        }
    }
    system_replace_cancel(replacement, file);
    return done;
}
