#include "platform/gif.h"

#include "platform/lanes.h"
#include "platform/quantizer.h"
#include "platform/raster.h"

#include <gif_lib.h>
#include <stdlib.h>
#include <string.h>

enum {
    CLEAR = QUANTIZER_COLORS, // the index that lets the last frame show through
    // How many levels a channel may be off. A pixel that is still changing gets more, because a
    // sliding gradient would otherwise be written whole in every frame.
    SETTLED_TOLERANCE = 2,
    MOVING_TOLERANCE = 5,
};

struct Gif {
    GifFileType *file;
    Text *out;
    Quantizer *quantizer;
    int width, height;
    uint32_t *drawn, *drawn_before;
    uint32_t *shown;  // as a viewer has it; 0 until the first frame
    uint8_t *indices; // of the frame being written
};

typedef struct Window {
    int left, top, right, bottom; // all included
} Window;

static int append_bytes(GifFileType *file, const GifByteType *bytes, int count) {
    Text *out = file->UserData;
    text_add_bytes(out, (const char *)bytes, (size_t)count);
    return out->failed ? 0 : count;
}

static bool write_head(GifFileType *file, int width, int height) {
    static const GifByteType for_ever[] = {1, 0, 0};
    static const char looping[] = "NETSCAPE2.0";
    EGifSetGifVersion(file, true);
    return EGifPutScreenDesc(file, width, height, 8, 0, NULL) &&
           EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(file, sizeof looping - 1, looping) &&
           EGifPutExtensionBlock(file, sizeof for_ever, for_ever) && EGifPutExtensionTrailer(file);
}

Gif *gif_begin(int width, int height, Text *out, Error *error) {
    size_t area = (size_t)width * (size_t)height;
    Gif *gif = malloc(sizeof *gif);
    if (gif) {
        *gif = (Gif){.file = EGifOpen(out, append_bytes, NULL),
                     .out = out,
                     .quantizer = quantizer_create(),
                     .width = width,
                     .height = height,
                     .drawn = calloc(area, sizeof *gif->drawn),
                     .drawn_before = calloc(area, sizeof *gif->drawn_before),
                     .shown = calloc(area, sizeof *gif->shown),
                     .indices = malloc(area)};
    }
    if (gif && gif->file && gif->quantizer && gif->drawn && gif->drawn_before && gif->shown &&
        gif->indices && write_head(gif->file, width, height)) {
        return gif;
    }
    gif_end(gif);
    error_write(error, "there is not enough memory for a GIF of %dx%d", width, height);
    return NULL;
}

void gif_end(Gif *gif) {
    if (!gif) {
        return;
    }
    if (gif->file) {
        EGifCloseFile(gif->file, NULL);
    }
    quantizer_destroy(gif->quantizer);
    free(gif->drawn);
    free(gif->drawn_before);
    free(gif->shown);
    free(gif->indices);
    free(gif);
}

// In the channel where it is greatest. Alpha counts, which tells what has never been shown.
static inline int difference(uint32_t a, uint32_t b) {
    int blue = abs((int)(a & 0xff) - (int)(b & 0xff));
    int green = abs((int)(a >> 8 & 0xff) - (int)(b >> 8 & 0xff));
    int red = abs((int)(a >> 16 & 0xff) - (int)(b >> 16 & 0xff));
    return (a ^ b) >> 24 ? UINT8_MAX + 1 : int_max(blue, int_max(green, red));
}

// Whether all of four pixels are within the tighter tolerance, as nearly all are.
ALWAYS_INLINE bool is_settled(const uint32_t *drawn, const uint32_t *shown) {
    Bytes a = (Bytes) * (const Pixels *)drawn, b = (Bytes) * (const Pixels *)shown;
    Bytes greater = (Bytes)(a > b);
    Ints off = (Ints)((((a - b) & greater) | ((b - a) & ~greater)) > SETTLED_TOLERANCE);
    return !(off[0] | off[1] | off[2] | off[3]);
}

// Marks each pixel CLEAR or 0, counts the colours of the latter, and gives the box round them.
static Window find_changes(Gif *gif) {
    Window window = {gif->width, gif->height, 0, 0};
    quantizer_clear(gif->quantizer);
    memset(gif->indices, CLEAR, (size_t)gif->width * (size_t)gif->height);
    for (int y = 0; y < gif->height; y++) {
        for (int x = 0; x < gif->width; x++) {
            ptrdiff_t at = (ptrdiff_t)y * gif->width + x;
            if (x % LANES == 0 && x + LANES <= gif->width &&
                is_settled(gif->drawn + at, gif->shown + at)) {
                x += LANES - 1;
                continue;
            }
            uint32_t pixel = gif->drawn[at];
            int tolerance = pixel == gif->drawn_before[at] ? SETTLED_TOLERANCE : MOVING_TOLERANCE;
            if (difference(pixel, gif->shown[at]) > tolerance) {
                gif->indices[at] = 0;
                quantizer_count(gif->quantizer, pixel);
                window = (Window){int_min(window.left, x), int_min(window.top, y),
                                  int_max(window.right, x), y};
            }
        }
    }
    return window.left > window.right ? (Window){0} : window;
}

static bool write_row(Gif *gif, const uint32_t *colors, Window window, int y) {
    ptrdiff_t first = (ptrdiff_t)y * gif->width + window.left;
    int width = window.right - window.left + 1, index = CLEAR;
    for (ptrdiff_t at = first; at < first + width; at++) {
        uint32_t pixel = gif->drawn[at];
        // Runs of one index compress best, so the last is kept while it is close enough.
        if (index == CLEAR || difference(pixel, colors[index]) > SETTLED_TOLERANCE) {
            index = gif->indices[at] == CLEAR ? CLEAR : quantizer_index(gif->quantizer, pixel);
            if (index != CLEAR &&
                difference(pixel, colors[index]) >= difference(pixel, gif->shown[at])) {
                index = CLEAR;
            }
        }
        gif->indices[at] = (uint8_t)index;
        gif->shown[at] = index == CLEAR ? gif->shown[at] : colors[index];
    }
    return EGifPutLine(gif->file, gif->indices + first, width);
}

bool gif_add(Gif *gif, const DrawList *list, Fonts *fonts, int hundredths, Error *error) {
    uint32_t *spare = gif->drawn_before;
    gif->drawn_before = gif->drawn;
    gif->drawn = spare;
    raster_draw((Raster){gif->drawn, gif->width, gif->height, gif->width}, list, fonts);
    Window window = find_changes(gif);

    uint32_t colors[QUANTIZER_COLORS];
    GifColorType table[QUANTIZER_COLORS + 1] = {0};
    for (int i = quantizer_choose(gif->quantizer, colors) - 1; i >= 0; i--) {
        table[i] = (GifColorType){(GifByteType)(colors[i] >> 16), (GifByteType)(colors[i] >> 8),
                                  (GifByteType)colors[i]};
        colors[i] |= 0xff000000U;
    }
    GifByteType control[4];
    EGifGCBToExtension(&(GraphicsControlBlock){DISPOSE_DO_NOT, false, hundredths, CLEAR}, control);
    bool written = EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof control, control) &&
                   EGifPutImageDesc(gif->file, window.left, window.top,
                                    window.right - window.left + 1, window.bottom - window.top + 1,
                                    false, &(ColorMapObject){COUNT_OF(table), 8, false, table});
    for (int y = window.top; written && y <= window.bottom; y++) {
        written = write_row(gif, colors, window, y);
    }
    return (written && !gif->out->failed) ||
           error_set(error, "there is not enough memory for the GIF");
}
