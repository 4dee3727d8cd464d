#include "platform/raster.h"

#include "platform/hull.h"

// A circle up to this many pixels across is quickest to shade as a square.
enum {
    SMALL_CIRCLE = 4 * LANES
};

typedef struct Circle {
    Point center;
    float radius;
    float reach; // from the centre of a disc, or the middle of a ring's line, to no coverage
} Circle;

ALWAYS_INLINE Floats center_distance(const Circle *circle, Floats x, float y) {
    Floats across = x - circle->center.x;
    float down = y - circle->center.y;
    return lanes_sqrt(across * across + down * down);
}

ALWAYS_INLINE Floats disc_coverage(const void *shape, Floats x, float y) {
    const Circle *disc = shape;
    return lanes_saturate(disc->reach - center_distance(disc, x, y));
}

ALWAYS_INLINE Floats ring_coverage(const void *shape, Floats x, float y) {
    const Circle *ring = shape;
    return lanes_saturate(ring->reach - lanes_abs(center_distance(ring, x, y) - ring->radius));
}

ALWAYS_INLINE Span chord(Point center, float radius, int y, Span within) {
    float down = fabsf((float)y + 0.5F - center.y);
    float half = down < radius ? sqrtf((radius - down) * (radius + down)) : 0;
    return span_between(center.x - half, center.x + half, within);
}

// Shades between two radii. What lies inside the inner one is filled or left alone.
ALWAYS_INLINE void paint_circle(Brush brush, Circle circle, float inner, float outer, bool fill,
                                Coverage *coverage) {
    Point center = circle.center;
    Span rows = span_between(center.y - outer, center.y + outer, brush.rows);
    Span columns = span_between(center.x - outer, center.x + outer, brush.columns);
    if (columns.end - columns.begin <= SMALL_CIRCLE) {
        for (int y = rows.begin; y < rows.end; y++) {
            brush_shade(&brush, y, columns, coverage, &circle);
        }
        return;
    }
    for (int y = rows.begin; y < rows.end; y++) {
        Span span = chord(center, outer, y, columns);
        brush_shade_around(&brush, y, span, chord(center, inner, y, span), fill, coverage, &circle);
    }
}

static void paint_disc(const Brush *brush, Point center, float radius) {
    Circle disc = {center, radius, radius + 0.5F};
    paint_circle(*brush, disc, radius - 0.5F, disc.reach, true, disc_coverage);
}

static void paint_ring(const Brush *brush, Point center, float radius, float width) {
    Circle ring = {center, radius, width / 2 + 0.5F};
    paint_circle(*brush, ring, radius - ring.reach, radius + ring.reach, false, ring_coverage);
}

static void paint_text(Brush brush, const Lettering *text) {
    int begin = int_max(text->left, brush.columns.begin);
    int end = int_min(text->left + text->width, brush.columns.end);
    int bottom = int_min(text->top + text->height, brush.rows.end);
    for (int y = int_max(text->top, brush.rows.begin); y < bottom; y++) {
        const uint8_t *mask = text->coverage + (ptrdiff_t)(y - text->top) * text->width;
        for (int x = begin; x < end; x += LANES) {
            const uint8_t *at = mask + (x - text->left);
            if (at[0] | at[1] | at[2] | at[3]) {
                Floats coverage =
                    __builtin_convertvector((Ints){at[0], at[1], at[2], at[3]}, Floats);
                brush_dab(&brush, brush_row(&brush, y), x, end, coverage * (1.0F / UINT8_MAX));
            }
        }
    }
}

static uint32_t pack(Color color) {
    return (uint32_t)color.alpha << 24 | (uint32_t)color.red << 16 | (uint32_t)color.green << 8 |
           color.blue;
}

static void paint_shape(Brush *brush, const DrawList *list, const Shape *shape, Fonts *fonts) {
    brush->pixel = pack(shape->color) | 0xff000000U;
    brush->strength = (float)shape->color.alpha * (256.0F / UINT8_MAX);
    Lettering text;
    switch (shape->type) {
    case SHAPE_DISC:
        paint_disc(brush, shape->circle.center, shape->circle.radius);
        break;
    case SHAPE_RING:
        paint_ring(brush, shape->circle.center, shape->circle.radius, shape->circle.width);
        break;
    case SHAPE_CAPSULE:
        hull_paint(brush, (Point[]){shape->capsule.from, shape->capsule.to}, 2,
                   shape->capsule.radius, shape->softness);
        break;
    case SHAPE_POLYGON:
        hull_paint(brush, list_at(&list->corners, shape->polygon.first, sizeof(Point)),
                   shape->polygon.count, shape->polygon.rounding, 1);
        break;
    case SHAPE_TEXT:
        if (fonts && fonts_letter(fonts, list, shape, &text)) {
            paint_text(*brush, &text);
        }
        break;
    case SHAPE_CLIP:
        brush->columns = (Span){shape->clip.left, int_min(shape->clip.right, brush->raster.width)};
        brush->rows = (Span){shape->clip.top, int_min(shape->clip.bottom, brush->raster.height)};
        break;
    }
}

void raster_draw(Raster raster, const DrawList *list, Fonts *fonts) {
    Color solid = list->background;
    solid.alpha = UINT8_MAX;
    Color background = color_mix((Color){0}, solid, list->background.alpha / (double)UINT8_MAX);
    Brush brush = {raster, {0, raster.width}, {0, raster.height}, pack(background), 256};
    for (int y = 0; y < raster.height; y++) {
        brush_fill(&brush, y, brush.columns);
    }
    const Shape *shapes = list->shapes.items;
    for (int i = 0; i < list->shapes.count; i++) {
        paint_shape(&brush, list, &shapes[i], fonts);
    }
}
