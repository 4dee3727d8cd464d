// One texture of white pictures with varying alpha, packed on shelves and found by key. When it is
// full its owner empties it, and what is still needed comes back. It borrows its renderer.
#pragma once

#include <SDL.h>
#include <stdbool.h>

enum {
    ATLAS_SIDE = 2048,
    ATLAS_SLOTS = 4096,
    ATLAS_WHITE_SIDE = 4, // the top left corner is opaque
};

typedef struct AtlasSlot {
    uint64_t key; // 0 when free
    SDL_Rect place;
} AtlasSlot;

typedef struct Atlas {
    SDL_Texture *texture;
    SDL_Rect shelf; // the used part of the shelf that is being filled
    int count;
    AtlasSlot slots[ATLAS_SLOTS];
} Atlas;

// False, with SDL's error set, when the renderer cannot make the texture.
bool atlas_open(Atlas *atlas, SDL_Renderer *renderer);
void atlas_close(Atlas *atlas);
void atlas_empty(Atlas *atlas);

// Both give the picture's place, or NULL when it is not there or there is no room for it.
const SDL_Rect *atlas_find(Atlas *atlas, uint64_t key);
const SDL_Rect *atlas_add(Atlas *atlas, uint64_t key, const uint8_t *alpha, int width, int height,
                          int stride);
