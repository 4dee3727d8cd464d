#include "platform/gradient.h"

#include <string.h>

// A ridge is painted in strips this wide, so that few rows of each cross its line.
enum {
    STRIP = 128
};

typedef struct Strip {
    int left;
    float heights[STRIP + LANES];
    float sharpness[STRIP + LANES]; // the coverage gained from one row to the next
} Strip;

ALWAYS_INLINE Floats strip_coverage(const void *shape, Floats x, Floats y) {
    const Strip *strip = shape;
    int column = (int)x[0] - strip->left;
    Floats height, sharpness;
    memcpy(&height, strip->heights + column, sizeof height);
    memcpy(&sharpness, strip->sharpness + column, sizeof sharpness);
    return lanes_saturate((y - height) * sharpness + 0.5F);
}

// Gives the rows between which the line lies. `*line` moves on to the stretch at the strip's end.
static Point measure_strip(Strip *strip, Span columns, const Point **line, const Point *last) {
    Point extent = {INFINITY, -INFINITY};
    const Point *from = *line, *measured = NULL;
    float slope = 0, feather = 1;
    strip->left = columns.begin;
    int width = columns.end - columns.begin;
    for (int i = 0; i < width; i++) {
        float x = (float)(columns.begin + i) + 0.5F;
        while (from + 1 < last && from[1].x <= x) {
            from++;
        }
        if (from != measured) {
            measured = from;
            slope = from[1].x > from->x ? (from[1].y - from->y) / (from[1].x - from->x) : 0;
            feather = fminf(sqrtf(1 + slope * slope), DRAW_RIDGE_FEATHER);
        }
        float y = from->y + slope * (x - from->x);
        strip->heights[i] = y;
        strip->sharpness[i] = 1 / feather;
        extent.x = y - feather / 2 < extent.x ? y - feather / 2 : extent.x;
        extent.y = y + feather / 2 > extent.y ? y + feather / 2 : extent.y;
    }
    // The last group of four may run past the end, where nothing is to be painted.
    for (int i = width; i < width + LANES; i++) {
        strip->heights[i] = 2 * (float)DRAW_REACH;
        strip->sharpness[i] = 1;
    }
    *line = from;
    return extent;
}

ALWAYS_INLINE Floats channels_of(Color color) {
    return (Floats){color.blue, color.green, color.red, color.alpha};
}

void gradient_paint_ridge(Brush brush, const DrawList *list, const Shape *shape) {
    const Point *line = list_at(&list->corners, shape->ridge.first, sizeof *line);
    const Point *last = line + shape->ridge.count - 1;
    Span columns = span_between(line->x, last->x, brush.columns);
    Floats crest = channels_of(shape->color), change = channels_of(shape->ridge.foot) - crest;
    float per_row = 1 / fmaxf(shape->ridge.bottom - shape->ridge.top, 1e-3F);
    for (int left = columns.begin; left < columns.end; left += STRIP) {
        Span span = {left, int_min(left + STRIP, columns.end)};
        Strip strip;
        Point extent = measure_strip(&strip, span, &line, last);
        Span rows = span_between(extent.x, shape->ridge.bottom, brush.rows);
        for (int y = rows.begin; y < rows.end; y++) {
            Floats share = lanes_saturate(lanes_of(((float)y + 0.5F - shape->ridge.top) * per_row));
            Ints color = lanes_round(crest + change * share);
            brush.pixel = 0xff000000U | (uint32_t)(color[2] << 16 | color[1] << 8 | color[0]);
            brush.strength = (float)color[3] * (256.0F / UINT8_MAX);
            int x = (float)y + 0.5F >= extent.y ? brush_fill(&brush, y, span) : span.begin;
            brush_shade(&brush, y, (Span){x, span.end}, strip_coverage, &strip);
        }
    }
}

// Blue and red, or green and alpha, in 16 bits each with 8 of them after the point.
typedef struct Halves {
    Shorts even, odd; // for each of four pixels
} Halves;

ALWAYS_INLINE Halves halves_of(Floats channels) {
    Pixels fixed = (Pixels) __builtin_convertvector(channels * 256, Ints);
    Pixels pairs = (fixed & 0xffff) | (Pixels){fixed[2], fixed[3], fixed[2], fixed[3]} << 16;
    return (Halves){(Shorts)((Pixels){0} + pairs[0]), (Shorts)((Pixels){0} + pairs[1])};
}

// One row of one cell. `dither` breaks up the bands that a dark, slow gradient would show.
ALWAYS_INLINE void blend_across(uint32_t *pixels, int cell, Floats from, Floats to, Shorts dither) {
    static const Shorts lanes = {0, 0, 1, 1, 2, 2, 3, 3};
    Floats change = (to - from) * (1 / (float)cell);
    Halves start = halves_of(from + 0.5F * change), step = halves_of(change);
    Shorts even = start.even + step.even * lanes + dither;
    Shorts odd = start.odd + step.odd * lanes + dither;
    for (int x = 0; x < cell; x += LANES) {
        *(Pixels *)(pixels + x) = (Pixels)(even >> 8 | (odd & 0xff00));
        even += step.even * LANES;
        odd += step.odd * LANES;
    }
}

// `above` is the cell's top left node, and `top` its row.
static void paint_cell(const Brush *brush, const Color *above, int nodes_across, int left, int top,
                       int cell) {
    // Between 66 and 186, so that the error of 64 steps can carry no channel past either end.
    static const Shorts dithers[2] = {{66, 66, 146, 146, 66, 66, 146, 146},
                                      {186, 186, 106, 106, 186, 186, 106, 106}};
    Span shown = {int_max(left, brush->columns.begin), int_min(left + cell, brush->columns.end)};
    Floats west = channels_of(above[0]), west_fall = channels_of(above[nodes_across]) - west;
    Floats east = channels_of(above[1]), east_fall = channels_of(above[nodes_across + 1]) - east;
    int bottom = shown.end > shown.begin ? int_min(top + cell, brush->rows.end) : top;
    for (int y = int_max(top, brush->rows.begin); y < bottom; y++) {
        float share = ((float)(y - top) + 0.5F) / (float)cell;
        Floats from = west + west_fall * share, to = east + east_fall * share;
        if (shown.end - shown.begin == cell) {
            blend_across(brush_row(brush, y) + left, cell, from, to, dithers[y & 1]);
        } else {
            uint32_t whole[DRAW_LARGEST_CELL];
            blend_across(whole, cell, from, to, dithers[y & 1]);
            memcpy(brush_row(brush, y) + shown.begin, whole + (shown.begin - left),
                   (size_t)(shown.end - shown.begin) * sizeof *whole);
        }
    }
}

void gradient_paint_wash(const Brush *brush, const DrawList *list, const Shape *shape) {
    int cell = shape->wash.cell, columns = shape->wash.columns, top = shape->wash.top;
    for (int row = int_max(brush->rows.begin - top, 0) / cell;
         row < shape->wash.rows - 1 && top + row * cell < brush->rows.end; row++) {
        const Color *above =
            list_at(&list->tints, shape->wash.first + row * columns, sizeof *above);
        for (int column = 0; column < columns - 1; column++) {
            paint_cell(brush, above + column, columns, shape->wash.left + column * cell,
                       top + row * cell, cell);
        }
    }
}
