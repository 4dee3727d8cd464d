#include "platform/raster.h"
#include "platform/sampler.h"
#include "support/expect.h"
#include "system/workers.h"

#include <stdlib.h>

static const Color black = {0, 0, 0, 255};
static const Color white = {255, 255, 255, 255};

static double polygon_distance(const Point *corners, int count, Vec2 pixel) {
    double nearest = INFINITY;
    bool inside = true;
    for (int i = 0; i < count; i++) {
        Vec2 from = vec2(corners[i].x, corners[i].y);
        Vec2 to = vec2(corners[(i + 1) % count].x, corners[(i + 1) % count].y);
        nearest = fmin(nearest, segment_distance(from, to, pixel));
        inside &= vec2_cross(vec2_sub(to, from), vec2_sub(pixel, from)) > 0;
    }
    return inside ? -nearest : nearest;
}

static double shape_distance(const DrawList *list, const Shape *shape, Vec2 pixel) {
    if (shape->type == SHAPE_POLYGON) {
        const Point *corners = list_at(&list->corners, shape->polygon.first, sizeof *corners);
        return polygon_distance(corners, shape->polygon.count, pixel) - shape->polygon.rounding;
    }
    if (shape->type == SHAPE_CAPSULE) {
        Point ends[] = {shape->capsule.from, shape->capsule.to};
        return fabs(polygon_distance(ends, 2, pixel)) - shape->capsule.radius;
    }
    Vec2 center = vec2(shape->circle.center.x, shape->circle.center.y);
    double distance = vec2_distance(pixel, center) - shape->circle.radius;
    return shape->type == SHAPE_RING ? fabs(distance) - shape->circle.width / 2 : distance;
}

// The draw list's definition of coverage, tried on every pixel in double precision.
static void expect_definition(const DrawList *list, const uint32_t *pixels) {
    const Shape *shape = list->shapes.items;
    for (int y = 0; y < list->height; y++) {
        for (int x = 0; x < list->width; x++) {
            double distance = shape_distance(list, shape, vec2(x + 0.5, y + 0.5));
            double share = scalar_clamp(0.5 - distance / shape->softness, 0, 1);
            double level = shape->color.alpha * (shape->softness > 1 ? share * share : share);
            expect_near(pixels[y * list->width + x] & 0xff, level, 1.1);
        }
    }
}

TEST(random_shapes_match_the_definition_at_every_pixel) {
    enum {
        WIDTH = 101,
        HEIGHT = 67
    };
    uint32_t pixels[WIDTH * HEIGHT];
    Random random = random_seeded(1);
    DrawList list = {0};
    for (int drawn = 0; drawn < 1500;) {
        draw_begin(&list, WIDTH, HEIGHT, black);
        sampler_draw_random(&list, &random, false);
        if (list.shapes.count == 1) {
            raster_draw((Raster){pixels, WIDTH, HEIGHT, WIDTH}, &list, NULL);
            expect_definition(&list, pixels);
            drawn++;
        }
    }
    draw_free(&list);
}

// A wider raster has shallower bands, so the joins between them fall elsewhere.
TEST(bands_leave_no_mark) {
    enum {
        WIDE = 9000
    };
    Error error;
    Fonts *fonts = fonts_open(&error);
    uint32_t *narrow = calloc(SAMPLER_HEIGHT, SAMPLER_WIDTH * sizeof *narrow);
    uint32_t *wide = calloc(SAMPLER_HEIGHT, WIDE * sizeof *wide);
    DrawList list = {0};
    sampler_draw(&list);
    raster_draw((Raster){narrow, SAMPLER_WIDTH, SAMPLER_HEIGHT, SAMPLER_WIDTH}, &list, fonts);
    raster_draw((Raster){wide, WIDE, SAMPLER_HEIGHT, WIDE}, &list, fonts);
    for (ptrdiff_t y = 0; y < SAMPLER_HEIGHT; y++) {
        assert_memory_equal(narrow + y * SAMPLER_WIDTH, wide + y * WIDE,
                            SAMPLER_WIDTH * sizeof *wide);
    }
    draw_free(&list);
    free(wide);
    free(narrow);
    fonts_close(fonts);
}

// With new fonts, so that the text is set while the threads run.
static uint32_t *paint_on_threads(const DrawList *list, int width, int threads) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    uint32_t *pixels = calloc(SAMPLER_HEIGHT, (size_t)width * sizeof *pixels);
    workers_set_count(threads);
    raster_draw((Raster){pixels, width, SAMPLER_HEIGHT, width}, list, fonts);
    workers_set_count(1);
    fonts_close(fonts);
    return pixels;
}

TEST(any_number_of_threads_paints_the_same_pixels) {
    enum {
        WIDE = 4500 // which makes thirty bands
    };
    const int thread_counts[] = {2, 3, 9};
    DrawList list = {0};
    sampler_draw(&list);
    uint32_t *alone = paint_on_threads(&list, WIDE, 1);
    for (int i = 0; i < COUNT_OF(thread_counts); i++) {
        uint32_t *shared = paint_on_threads(&list, WIDE, thread_counts[i]);
        assert_memory_equal(shared, alone, sizeof *alone * WIDE * SAMPLER_HEIGHT);
        free(shared);
    }
    free(alone);
    draw_free(&list);
}

static Color shade_white(const void *context, Vec2 pixel) {
    (void)context, (void)pixel;
    return white;
}

TEST(the_background_shows_beyond_a_wash) {
    enum {
        SIDE = 40
    };
    DrawList list = {0};
    for (int width = 16; width <= SIDE; width += SIDE - 16) {
        uint32_t pixels[SIDE * SIDE] = {0};
        draw_begin(&list, width, SIDE, black);
        draw_wash(&list, vec2(0, 0), 8, shade_white, NULL);
        raster_draw((Raster){pixels, SIDE, SIDE, SIDE}, &list, NULL);
        for (int i = 0; i < COUNT_OF(pixels); i++) {
            assert_int_equal(pixels[i], i % SIDE < width ? 0xffffffffU : 0xff000000U);
        }
    }
    draw_free(&list);
}

// A window can shrink between the making of a list and its showing.
TEST(a_list_larger_than_the_raster_stays_inside_it) {
    enum {
        STRIDE = 16,
        UNTOUCHED = 0x12345678
    };
    DrawList list = {0};
    draw_begin(&list, 200, 200, black);
    draw_clip(&list, box_at(100, 100, 50, 50));
    draw_disc(&list, vec2(100, 100), 500, black);
    draw_clip(&list, box_at(0, 0, 150, 150));
    draw_disc(&list, vec2(3, 3), 80, white);
    for (int side = 1; side < 10; side++) {
        uint32_t pixels[STRIDE * STRIDE];
        for (int i = 0; i < COUNT_OF(pixels); i++) {
            pixels[i] = UNTOUCHED;
        }
        raster_draw((Raster){pixels, side, side, STRIDE}, &list, NULL);
        for (int i = 0; i < COUNT_OF(pixels); i++) {
            bool inside = i % STRIDE < side && i / STRIDE < side;
            assert_int_equal(pixels[i], inside ? 0xffffffffU : UNTOUCHED);
        }
    }
    draw_free(&list);
}

int main(void) {
    RUN_TESTS(CASE(random_shapes_match_the_definition_at_every_pixel), CASE(bands_leave_no_mark),
              CASE(the_background_shows_beyond_a_wash),
              CASE(any_number_of_threads_paints_the_same_pixels),
              CASE(a_list_larger_than_the_raster_stays_inside_it));
}
