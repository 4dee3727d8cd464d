#include "platform/raster.h"

#include "platform/circle.h"
#include "platform/gradient.h"
#include "platform/hull.h"
#include "system/workers.h"

#include <SDL_atomic.h>
#include <stdlib.h>

// The picture is painted in bands of rows that fit the processor's cache. Threads share the
// bands, whose edges depend on the picture's width alone.
enum {
    BAND_PIXELS = 1 << 17,
    WORD_BITS = 64,
};

// A bit for each shape in each band, set when the shape may reach it.
typedef struct Bands {
    int count;
    int shift; // a band has 1 << shift rows
    int words; // in each band
    uint64_t *bits;
} Bands;

typedef struct Painting {
    Raster raster;
    const DrawList *list;
    Fonts *fonts;
    Bands bands;
} Painting;

// Setting one line of text may push another out of the cache, so threads take turns with text.
static SDL_SpinLock fonts_turn;

static void paint_text(Brush brush, const Lettering *text) {
    int begin = int_max(text->left, brush.columns.begin);
    int end = int_min(text->left + text->width, brush.columns.end);
    int bottom = int_min(text->top + text->height, brush.rows.end);
    for (int y = int_max(text->top, brush.rows.begin); y < bottom; y++) {
        const uint8_t *mask = text->coverage + (ptrdiff_t)(y - text->top) * text->width;
        for (int x = begin; x < end; x += LANES) {
            const uint8_t *at = mask + (x - text->left);
            Ints levels = {at[0], at[1], at[2], at[3]};
            levels &= (Ints){0, 1, 2, 3} < end - x;
            brush_dab(&brush, brush_row(&brush, y), x,
                      __builtin_convertvector(levels, Floats) * (1.0F / UINT8_MAX));
        }
    }
}

static uint32_t pack(Color color) {
    return (uint32_t)color.alpha << 24 | (uint32_t)color.red << 16 | (uint32_t)color.green << 8 |
           color.blue;
}

static void paint_shape(Brush *brush, const DrawList *list, const Shape *shape, Span band,
                        Fonts *fonts) {
    brush->pixel = pack(shape->color) | 0xff000000U;
    brush->strength = (float)shape->color.alpha * (256.0F / UINT8_MAX);
    Lettering text;
    switch (shape->type) {
    case SHAPE_DISC:
        circle_paint_disc(brush, shape->circle.center, shape->circle.radius);
        break;
    case SHAPE_RING:
        circle_paint_ring(brush, shape->circle.center, shape->circle.radius, shape->circle.width);
        break;
    case SHAPE_CAPSULE:
        hull_paint(brush, (Point[]){shape->capsule.from, shape->capsule.to}, 2,
                   shape->capsule.radius, shape->softness);
        break;
    case SHAPE_POLYGON:
        hull_paint(brush, list_at(&list->corners, shape->polygon.first, sizeof(Point)),
                   shape->polygon.count, shape->polygon.rounding, 1);
        break;
    case SHAPE_RIDGE:
        gradient_paint_ridge(*brush, list, shape);
        break;
    case SHAPE_WASH:
        gradient_paint_wash(brush, list, shape);
        break;
    case SHAPE_TEXT:
        SDL_AtomicLock(&fonts_turn);
        if (fonts && fonts_letter(fonts, list, shape, &text)) {
            paint_text(*brush, &text);
        }
        SDL_AtomicUnlock(&fonts_turn);
        break;
    case SHAPE_CLIP:
        brush->columns = span_between((float)shape->clip.left, (float)shape->clip.right,
                                      (Span){0, brush->raster.width});
        brush->rows = span_between((float)shape->clip.top, (float)shape->clip.bottom, band);
        break;
    }
}

static Span rows_around(const Point *points, int count, float reach, Span within) {
    float top = points[0].y;
    float bottom = top;
    for (int i = 1; i < count; i++) {
        top = points[i].y < top ? points[i].y : top;
        bottom = points[i].y > bottom ? points[i].y : bottom;
    }
    return span_between(top - reach, bottom + reach, within);
}

static Span shape_rows(const DrawList *list, const Shape *shape, Span all) {
    switch (shape->type) {
    case SHAPE_DISC:
    case SHAPE_RING:
        return rows_around(&shape->circle.center, 1,
                           shape->circle.radius + (shape->circle.width + 1) / 2, all);
    case SHAPE_CAPSULE:
        return rows_around((Point[]){shape->capsule.from, shape->capsule.to}, 2,
                           shape->capsule.radius + shape->softness / 2, all);
    case SHAPE_POLYGON:
        return rows_around(list_at(&list->corners, shape->polygon.first, sizeof(Point)),
                           shape->polygon.count, shape->polygon.rounding + 0.5F, all);
    case SHAPE_TEXT:
        return rows_around(&shape->text.anchor, 1, 3 * (float)shape->text.size, all);
    case SHAPE_RIDGE:
        return span_between(shape->ridge.top - 1, shape->ridge.bottom, all);
    case SHAPE_WASH:
        return span_between((float)shape->wash.top,
                            (float)(shape->wash.top + shape->wash.rows * shape->wash.cell), all);
    default:
        return all;
    }
}

// The bits are NULL when there is no memory for them.
static Bands sort_into_bands(Raster raster, const DrawList *list) {
    Bands bands = {.shift = 3, .words = list->shapes.count / WORD_BITS + 1};
    while ((int64_t)raster.width << (bands.shift + 1) <= BAND_PIXELS) {
        bands.shift++;
    }
    bands.count = ((raster.height - 1) >> bands.shift) + 1;
    bands.bits = calloc((size_t)bands.count * (size_t)bands.words, sizeof *bands.bits);
    const Shape *shapes = list->shapes.items;
    for (int i = 0; bands.bits && i < list->shapes.count; i++) {
        Span rows = shape_rows(list, &shapes[i], (Span){0, raster.height});
        for (int band = rows.begin >> bands.shift; band << bands.shift < rows.end; band++) {
            bands.bits[(ptrdiff_t)band * bands.words + i / WORD_BITS] |= 1ULL << i % WORD_BITS;
        }
    }
    return bands;
}

static void clear_rows(const Brush *brush, Color background) {
    Color solid = {background.red, background.green, background.blue, UINT8_MAX};
    uint32_t pixel = pack(color_mix((Color){0}, solid, background.alpha / (double)UINT8_MAX));
    int width = brush->raster.width;
    for (int y = brush->rows.begin; y < brush->rows.end; y++) {
        uint32_t *row = brush_row(brush, y);
        for (int x = 0; x < width; x++) {
            row[x] = pixel;
        }
    }
}

// Scenery starts with a wash, which is opaque.
static bool hides_background(Raster raster, const DrawList *list) {
    const Shape *first = list->shapes.items;
    return list->shapes.count > 0 && first->type == SHAPE_WASH && first->wash.left <= 0 &&
           first->wash.top <= 0 &&
           first->wash.left + (first->wash.columns - 1) * first->wash.cell >= raster.width &&
           first->wash.top + (first->wash.rows - 1) * first->wash.cell >= raster.height;
}

static void paint_band(Raster raster, const DrawList *list, const Bands *bands, int band,
                       Fonts *fonts) {
    Span rows = {band << bands->shift, int_min((band + 1) << bands->shift, raster.height)};
    Brush brush = {.raster = raster, .columns = {0, raster.width}, .rows = rows};
    if (!hides_background(raster, list)) {
        clear_rows(&brush, list->background);
    }
    const Shape *shapes = list->shapes.items;
    for (int word = 0; word < bands->words; word++) {
        uint64_t bits = bands->bits ? bands->bits[(ptrdiff_t)band * bands->words + word] : ~0ULL;
        for (; bits; bits &= bits - 1) {
            int index = word * WORD_BITS + __builtin_ctzll(bits);
            if (index < list->shapes.count) {
                paint_shape(&brush, list, &shapes[index], rows, fonts);
            }
        }
    }
}

static void paint_bands(void *context, int first, int end) {
    const Painting *painting = context;
    for (int band = first; band < end; band++) {
        paint_band(painting->raster, painting->list, &painting->bands, band, painting->fonts);
    }
}

void raster_draw(Raster raster, const DrawList *list, Fonts *fonts) {
    if (raster.width <= 0 || raster.height <= 0) {
        return;
    }
    Painting painting = {raster, list, fonts, sort_into_bands(raster, list)};
    workers_share(painting.bands.count, 1, paint_bands, &painting);
    free(painting.bands.bits);
}
