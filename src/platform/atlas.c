#include "platform/atlas.h"

#include "base/hash.h"

// The slot that holds `key`, or the free one where it belongs.
static AtlasSlot *slot_for(Atlas *atlas, uint64_t key) {
    uint64_t index = hash_mix(key) % ATLAS_SLOTS;
    while (atlas->slots[index].key != 0 && atlas->slots[index].key != key) {
        index = (index + 1) % ATLAS_SLOTS;
    }
    return &atlas->slots[index];
}

static bool upload(const Atlas *atlas, SDL_Rect place, const uint8_t *alpha, int stride) {
    uint32_t *pixels = SDL_malloc((size_t)place.w * (size_t)place.h * sizeof *pixels);
    if (!pixels) {
        return false;
    }
    for (int y = 0; y < place.h; y++) {
        for (int x = 0; x < place.w; x++) {
            pixels[y * place.w + x] = (uint32_t)alpha[y * stride + x] << 24 | 0xffffffU;
        }
    }
    bool uploaded = SDL_UpdateTexture(atlas->texture, &place, pixels, place.w * 4) == 0;
    SDL_free(pixels);
    return uploaded;
}

bool atlas_open(Atlas *atlas, SDL_Renderer *renderer) {
    atlas_empty(atlas);
    atlas->texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                                       ATLAS_SIDE, ATLAS_SIDE);
    uint8_t opaque[ATLAS_WHITE_SIDE];
    SDL_memset(opaque, UINT8_MAX, sizeof opaque);
    return atlas->texture && SDL_SetTextureBlendMode(atlas->texture, SDL_BLENDMODE_BLEND) == 0 &&
           SDL_SetTextureScaleMode(atlas->texture, SDL_ScaleModeLinear) == 0 &&
           upload(atlas, atlas->shelf, opaque, 0);
}

void atlas_close(Atlas *atlas) {
    if (atlas->texture) {
        SDL_DestroyTexture(atlas->texture);
        atlas->texture = NULL;
    }
}

void atlas_empty(Atlas *atlas) {
    SDL_memset(atlas->slots, 0, sizeof atlas->slots);
    atlas->count = 0;
    atlas->shelf = (SDL_Rect){0, 0, ATLAS_WHITE_SIDE, ATLAS_WHITE_SIDE};
}

const SDL_Rect *atlas_find(Atlas *atlas, uint64_t key) {
    const AtlasSlot *slot = slot_for(atlas, key);
    return slot->key == key ? &slot->place : NULL;
}

const SDL_Rect *atlas_add(Atlas *atlas, uint64_t key, const uint8_t *alpha, int width, int height,
                          int stride) {
    SDL_Rect shelf = atlas->shelf;
    if (shelf.w + width > ATLAS_SIDE) {
        shelf = (SDL_Rect){0, shelf.y + shelf.h, 0, 0};
    }
    SDL_Rect place = {shelf.w, shelf.y, width, height};
    bool crowded = atlas->count >= ATLAS_SLOTS * 3 / 4;
    if (crowded || place.y + height > ATLAS_SIDE || !upload(atlas, place, alpha, stride)) {
        return NULL;
    }
    atlas->shelf = (SDL_Rect){0, shelf.y, shelf.w + width, SDL_max(shelf.h, height)};
    atlas->count++;
    AtlasSlot *slot = slot_for(atlas, key);
    *slot = (AtlasSlot){key, place};
    return &slot->place;
}
