#include "platform/system.h"

#include <SDL.h>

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
