// Small discs with no GPU: Carom's rasteriser against SDL's software RenderGeometry. A frame's time
// includes clearing it and listing its shapes.
#include "platform/raster.h"
#include "scatter.h"
#include "workload.h"

#include <SDL.h>

#define RADIUS 4.0

enum {
    DISCS = 10000,
    WIDTH = 1280,
    HEIGHT = 720,
    FAN_SIDES = 12, // the fewest whose edges stay within a seventh of a pixel of the circle
    SPRITE_SIDE = 10,
    SAMPLES = 8 // across a pixel, for the true picture
};

typedef struct Frame {
    Vec2 *centers;
    SDL_Surface *surface;
    DrawList list;
    SDL_Renderer *renderer;
    SDL_Texture *sprite;
    SDL_Vertex *vertices;
    int *indices;
} Frame;

typedef struct Painter {
    void (*paint)(void *frame);
} Painter;

static void paint_with_carom(void *context) {
    Frame *frame = context;
    draw_begin(&frame->list, WIDTH, HEIGHT, (Color){0, 0, 0, 255});
    for (int i = 0; i < DISCS; i++) {
        draw_disc(&frame->list, frame->centers[i], RADIUS, (Color){255, 255, 255, 255});
    }
    Raster raster = {frame->surface->pixels, WIDTH, HEIGHT, frame->surface->pitch / 4};
    raster_draw(raster, &frame->list, NULL);
}

// Draws each disc as a polygon with these corners, cut into a fan from the first.
static void paint_polygons(Frame *frame, const Vec2 *corners, int count, SDL_Texture *texture) {
    SDL_Vertex *vertex = frame->vertices;
    int *index = frame->indices;
    for (int disc = 0; disc < DISCS; disc++) {
        for (int i = 0; i < count; i++) {
            Vec2 at = vec2_add(frame->centers[disc], corners[i]);
            // SDL rounds positions down, so half a pixel more rounds them to the nearest.
            *vertex++ =
                (SDL_Vertex){{(float)at.x + 0.5F, (float)at.y + 0.5F},
                             {255, 255, 255, 255},
                             {corners[i].x > 0 ? 1.0F : 0.0F, corners[i].y > 0 ? 1.0F : 0.0F}};
        }
        for (int i = 2; i < count; i++) {
            *index++ = disc * count;
            *index++ = disc * count + i - 1;
            *index++ = disc * count + i;
        }
    }
    SDL_SetRenderDrawColor(frame->renderer, 0, 0, 0, 255);
    SDL_RenderClear(frame->renderer);
    SDL_RenderGeometry(frame->renderer, texture, frame->vertices, DISCS * count, frame->indices,
                       (int)(index - frame->indices));
    SDL_RenderFlush(frame->renderer);
}

static void paint_fans(void *context) {
    Vec2 corners[FAN_SIDES];
    for (int i = 0; i < FAN_SIDES; i++) {
        corners[i] = vec2_scale(trig_direction(360.0 * i / FAN_SIDES), RADIUS);
    }
    paint_polygons(context, corners, FAN_SIDES, NULL);
}

static void paint_sprites(void *context) {
    const double half = SPRITE_SIDE / 2.0;
    const Vec2 corners[] = {{-half, -half}, {half, -half}, {half, half}, {-half, half}};
    paint_polygons(context, corners, COUNT_OF(corners), ((Frame *)context)->sprite);
}

// A bit for each sample of the pixel that the disc covers.
static uint64_t covered_samples(Vec2 center, int x, int y) {
    uint64_t bits = 0;
    for (int row = 0; row < SAMPLES; row++) {
        for (int column = 0; column < SAMPLES; column++) {
            Vec2 sample = vec2(x + (column + 0.5) / SAMPLES, y + (row + 0.5) / SAMPLES);
            bits = bits << 1 | (vec2_distance(sample, center) <= RADIUS);
        }
    }
    return bits;
}

static double coverage(uint64_t samples) {
    return __builtin_popcountll(samples) / (double)(SAMPLES * SAMPLES);
}

static SDL_Texture *make_sprite(SDL_Renderer *renderer) {
    uint32_t pixels[SPRITE_SIDE][SPRITE_SIDE];
    for (int y = 0; y < SPRITE_SIDE; y++) {
        for (int x = 0; x < SPRITE_SIDE; x++) {
            uint64_t samples = covered_samples(vec2(SPRITE_SIDE / 2.0, SPRITE_SIDE / 2.0), x, y);
            pixels[y][x] = (uint32_t)(255 * coverage(samples)) << 24 | 0xffffff;
        }
    }
    SDL_Texture *sprite = trial_need(SDL_CreateTexture(
        renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, SPRITE_SIDE, SPRITE_SIDE));
    SDL_UpdateTexture(sprite, NULL, pixels, sizeof pixels[0]);
    SDL_SetTextureBlendMode(sprite, SDL_BLENDMODE_BLEND);
    return sprite;
}

// The mean error in brightness of the pixels that are partly covered, in percent.
static double edge_error(const Frame *frame) {
    uint64_t *truth = trial_array(WIDTH * HEIGHT, sizeof *truth);
    for (const Vec2 *center = frame->centers; center < frame->centers + DISCS; center++) {
        for (int y = (int)(center->y - RADIUS); y < center->y + RADIUS; y++) {
            for (int x = (int)(center->x - RADIUS); x < center->x + RADIUS; x++) {
                truth[y * WIDTH + x] |= covered_samples(*center, x, y);
            }
        }
    }
    const uint32_t *pixels = frame->surface->pixels;
    double sum = 0;
    int edges = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        if (truth[i] != 0 && truth[i] != UINT64_MAX) {
            sum += fabs((pixels[i] & 0xff) / 255.0 - coverage(truth[i]));
            edges++;
        }
    }
    return 100 * sum / edges;
}

static void measure(Trial trial, Result *result) {
    Frame frame = {
        .centers = trial_array(DISCS, sizeof(Vec2)),
        .surface = trial_need(
            SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888)),
        .vertices = trial_array(DISCS * FAN_SIDES, sizeof(SDL_Vertex)),
        .indices = trial_array(3 * DISCS * FAN_SIDES, sizeof(int)),
    };
    frame.renderer = trial_need(SDL_CreateSoftwareRenderer(frame.surface));
    frame.sprite = make_sprite(frame.renderer);
    Random random = random_seeded(1);
    for (int i = 0; i < DISCS; i++) {
        frame.centers[i].x = random_between(&random, RADIUS, WIDTH - RADIUS);
        frame.centers[i].y = random_between(&random, RADIUS, HEIGHT - RADIUS);
    }
    const Painter *painter = trial.contender;
    painter->paint(&frame);
    result->seconds = trial_time(painter->paint, &frame);
    result_describe(result, "edge pixels off by %.1f%%", edge_error(&frame));
}

static const Contender painters[] = {
    {"carom", "Carom", &(const Painter){paint_with_carom}},
    {"sdl", "SDL, triangles", &(const Painter){paint_fans}},
    {"sdl", "SDL, sprites", &(const Painter){paint_sprites}},
    {0},
};

const Workload draw_workloads[] = {
    {"draw",
     "frame",
     NULL,
     painters,
     {"8x SDL's triangles", .rival = "SDL, triangles", .at_least = 8},
     .measure = measure},
    {0},
};
