#include "platform/geometry.h"

#include "platform/atlas.h"
#include "platform/mesh.h"

// A small disc is a stamp from the atlas: 2 triangles where its feathered outline takes about 60.
enum {
    STAMP_MAX_RADIUS = 12,
    STAMP_SIZES = 8,  // for each pixel of radius
    STAMP_TEXELS = 4, // to a pixel
    STAMP_MAX_SIDE = (2 * STAMP_MAX_RADIUS + 1) * STAMP_TEXELS + 2,
    BATCH_VERTICES = 1 << 14,
};

struct Geometry {
    SDL_Renderer *renderer;
    Fonts *fonts;
    Mesh mesh;
    Atlas atlas;
};

Geometry *geometry_open(SDL_Renderer *renderer, Fonts *fonts) {
    Geometry *geometry = SDL_calloc(1, sizeof *geometry);
    if (!geometry || !atlas_open(&geometry->atlas, renderer)) {
        geometry_close(geometry);
        return NULL;
    }
    geometry->renderer = renderer;
    geometry->fonts = fonts;
    float middle = ATLAS_WHITE_SIDE / 2.0F / ATLAS_SIDE;
    geometry->mesh.white = (SDL_FPoint){middle, middle};
    return geometry;
}

void geometry_close(Geometry *geometry) {
    if (geometry) {
        atlas_close(&geometry->atlas);
        mesh_free(&geometry->mesh);
        SDL_free(geometry);
    }
}

static void flush(Geometry *geometry) {
    Mesh *mesh = &geometry->mesh;
    if (mesh->indices.count > 0) {
        SDL_RenderGeometry(geometry->renderer, geometry->atlas.texture, mesh->vertices.items,
                           mesh->vertices.count, mesh->indices.items, mesh->indices.count);
    }
    mesh->vertices.count = 0;
    mesh->indices.count = 0;
}

static const SDL_Rect *store_image(Geometry *geometry, uint64_t key, const uint8_t *alpha,
                                   int width, int height, int stride) {
    const SDL_Rect *place = atlas_add(&geometry->atlas, key, alpha, width, height, stride);
    if (!place) {
        flush(geometry);
        atlas_empty(&geometry->atlas);
        place = atlas_add(&geometry->atlas, key, alpha, width, height, stride);
    }
    return place;
}

// Leaves out `margin` texels all round.
static void add_image(Geometry *geometry, const SDL_Rect *place, float margin, SDL_FRect target,
                      Color tint) {
    if (place) {
        SDL_FRect source = {((float)place->x + margin) / ATLAS_SIDE,
                            ((float)place->y + margin) / ATLAS_SIDE,
                            ((float)place->w - 2 * margin) / ATLAS_SIDE,
                            ((float)place->h - 2 * margin) / ATLAS_SIDE};
        mesh_add_image(&geometry->mesh, target, source, tint);
    }
}

// A line that is wider than the atlas goes in pieces.
static void add_text(Geometry *geometry, const Lettering *text, Color color) {
    for (int x = 0; x < text->width; x += ATLAS_SIDE) {
        int width = int_min(text->width - x, ATLAS_SIDE);
        uint64_t key = text->serial + (uint64_t)x;
        const SDL_Rect *place = atlas_find(&geometry->atlas, key);
        if (!place) {
            place =
                store_image(geometry, key, text->coverage + x, width, text->height, text->width);
        }
        SDL_FRect target = {(float)(text->left + x), (float)text->top, (float)width,
                            (float)text->height};
        add_image(geometry, place, 0, target, color);
    }
}

// The stamp has a clear texel all round, so that filtering never reads its neighbours.
static const SDL_Rect *store_stamp(Geometry *geometry, int size) {
    double reach = (double)size / STAMP_SIZES + 0.5;
    int side = (int)(2 * reach * STAMP_TEXELS) + 2;
    Vec2 middle = vec2(side / 2.0 - 0.5, side / 2.0 - 0.5);
    uint8_t alpha[STAMP_MAX_SIDE * STAMP_MAX_SIDE];
    for (int y = 0; y < side; y++) {
        for (int x = 0; x < side; x++) {
            double distance = vec2_distance(vec2(x, y), middle) / STAMP_TEXELS;
            alpha[y * side + x] = color_mix_channel(0, UINT8_MAX, reach - distance);
        }
    }
    return store_image(geometry, (uint64_t)size, alpha, side, side, side);
}

static void add_stamp(Geometry *geometry, Point center, float radius, Color color) {
    int size = int_max((int)(radius * STAMP_SIZES + 0.5F), 1);
    const SDL_Rect *place = atlas_find(&geometry->atlas, (uint64_t)size);
    float reach = radius * (1 + 0.5F * STAMP_SIZES / (float)size);
    add_image(geometry, place ? place : store_stamp(geometry, size), 1,
              (SDL_FRect){center.x - reach, center.y - reach, 2 * reach, 2 * reach}, color);
}

static void add_shape(Geometry *geometry, const DrawList *list, const Shape *shape) {
    Lettering text;
    if (shape->type == SHAPE_DISC && shape->circle.radius <= STAMP_MAX_RADIUS) {
        add_stamp(geometry, shape->circle.center, shape->circle.radius, shape->color);
    } else if (shape->type != SHAPE_TEXT) {
        mesh_add_shape(&geometry->mesh, list, shape);
    } else if (fonts_letter(geometry->fonts, list, shape, &text)) {
        add_text(geometry, &text, shape->color);
    }
}

void geometry_draw(Geometry *geometry, const DrawList *list) {
    SDL_Renderer *renderer = geometry->renderer;
    Color background = list->background;
    SDL_RenderSetClipRect(renderer, NULL);
    SDL_SetRenderDrawColor(renderer, background.red, background.green, background.blue, UINT8_MAX);
    SDL_RenderClear(renderer);
    bool clipped_away = false;
    const Shape *shapes = list->shapes.items;
    for (int i = 0; i < list->shapes.count; i++) {
        const Shape *shape = &shapes[i];
        if (shape->type == SHAPE_CLIP || geometry->mesh.vertices.count > BATCH_VERTICES) {
            flush(geometry);
        }
        if (shape->type == SHAPE_CLIP) {
            SDL_Rect clip = {shape->clip.left, shape->clip.top,
                             shape->clip.right - shape->clip.left,
                             shape->clip.bottom - shape->clip.top};
            // Some versions of SDL take an empty rectangle to mean no clip at all.
            clipped_away = SDL_RectEmpty(&clip);
            SDL_RenderSetClipRect(renderer, &clip);
        } else if (!clipped_away) {
            add_shape(geometry, list, shape);
        }
    }
    flush(geometry);
}
