#include "platform/system.h"

#include <SDL.h>
#include <fcntl.h>
#include <unistd.h>

double system_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// Frees `folder`.
static bool take_folder(Text *path, char *folder) {
    if (!folder) {
        return false;
    }
    text_add(path, folder);
    SDL_free(folder);
    return !path->failed;
}

bool system_program_folder(Text *path) {
    return take_folder(path, SDL_GetBasePath());
}

bool system_user_folder(Text *path) {
    return take_folder(path, SDL_GetPrefPath("", "carom"));
}

int system_hush(void) {
    int saved = fcntl(STDERR_FILENO, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    int nowhere = saved >= 0 ? open("/dev/null", O_WRONLY | O_CLOEXEC) : -1;
    if (nowhere >= 0) {
        dup2(nowhere, STDERR_FILENO);
        close(nowhere);
    }
    return saved;
}

void system_unhush(int hushed) {
    if (hushed >= 0) {
        dup2(hushed, STDERR_FILENO);
        close(hushed);
    }
}
