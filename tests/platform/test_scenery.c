// Every scenery, as pixels: legible in both themes, still when asked, and whole at any zoom.
#include "draw/scenery/scenery.h"
#include "formats/palette_file.h"
#include "platform/raster.h"
#include "support/expect.h"

#include <stdlib.h>
#include <string.h>

enum {
    WIDTH = 256,
    HEIGHT = 144,
    AREA = WIDTH * HEIGHT
};

static const Camera usual = {{3, 2}, {WIDTH / 2.0, HEIGHT / 2.0}, 20};

static Palette load_theme(bool is_light) {
    Palette dark, light;
    Error error;
    assert_true(palette_load(CAROM_SOURCE_DIR "/assets/palette.json", &dark, &error));
    assert_true(palette_load(CAROM_SOURCE_DIR "/assets/palette-light.json", &light, &error));
    memcpy(dark.daylight, light.inks, sizeof dark.daylight);
    return is_light ? light : dark;
}

// On magenta, which no scenery has. Gives the number of shapes.
static int paint(Canvas canvas, double seconds, bool is_still, uint32_t *pixels) {
    DrawList list = {0};
    draw_begin(&list, WIDTH, HEIGHT, color_hex(0xff00ff));
    canvas.list = &list;
    scenery_draw(&canvas, list.clip, seconds, is_still);
    raster_draw((Raster){pixels, WIDTH, HEIGHT, WIDTH}, &list, NULL);
    int count = list.shapes.count;
    draw_free(&list);
    return count;
}

// WCAG 2's relative luminance and contrast ratio.
static double luminance(Color color) {
    const double levels[] = {color.red / 255.0, color.green / 255.0, color.blue / 255.0};
    const double weights[] = {0.2126, 0.7152, 0.0722};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += weights[i] *
               (levels[i] <= 0.04045 ? levels[i] / 12.92 : pow((levels[i] + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static double contrast(double a, double b) {
    return (fmax(a, b) + 0.05) / (fmin(a, b) + 0.05);
}

static int by_size(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

// Luminance alone is judged, so it holds with any colour vision. Suns and stars take up less than
// the twentieth of the picture that is left out at each end.
TEST(inks_stand_out_from_every_scenery_in_both_themes) {
    static const struct {
        Ink ink;
        double least;
    } wanted[] = {{INK_TEXT, 4.5},   {INK_SOLID, 3},   {INK_MUTED, 3},   {INK_ACCENT, 2},
                  {INK_DANGER, 2},   {INK_GOOD, 2},    {INK_WARNING, 2}, {INK_BLUE, 1.5},
                  {INK_ORANGE, 1.5}, {INK_GREEN, 1.5}, {INK_PINK, 1.5},  {INK_YELLOW, 1.5},
                  {INK_RED, 1.5}};
    static uint32_t pixels[AREA];
    static double levels[AREA / 7];
    int faults = 0;
    for (int light = 0; light < 2; light++) {
        Palette theme = load_theme(light);
        for (Scenery scenery = SCENERY_PLAIN + 1; scenery < SCENERY_COUNT; scenery++) {
            paint((Canvas){NULL, &theme, usual, 1, scenery}, 0, true, pixels);
            for (ptrdiff_t i = 0; i < COUNT_OF(levels); i++) {
                levels[i] = luminance(color_hex(pixels[7 * i]));
            }
            qsort(levels, COUNT_OF(levels), sizeof *levels, by_size);
            double darkest = levels[COUNT_OF(levels) / 20],
                   palest = levels[COUNT_OF(levels) * 19 / 20];
            assert_true(!light || darkest > 0.35);
            Palette palette = scenery_palette(scenery, &theme);
            for (int i = 0; i < COUNT_OF(wanted); i++) {
                double ink = luminance(palette.inks[wanted[i].ink]);
                double ratio = contrast(ink, scalar_clamp(ink, darkest, palest));
                if (ratio < wanted[i].least) {
                    print_error("%s on %s, theme %d: %.2f\n", ink_name(wanted[i].ink),
                                scenery_names[scenery], light, ratio);
                    faults++;
                }
            }
        }
    }
    assert_int_equal(faults, 0);
}

TEST(the_plain_scenery_draws_nothing_and_keeps_the_theme) {
    static uint32_t pixels[AREA];
    Palette theme = load_theme(false), palette = scenery_palette(SCENERY_PLAIN, &theme);
    assert_int_equal(paint((Canvas){NULL, &theme, usual, 1, SCENERY_PLAIN}, 0, false, pixels), 0);
    assert_memory_equal(&palette, &theme, sizeof theme);
}

TEST(with_reduced_motion_nothing_drifts_or_slides) {
    static uint32_t before[AREA], after[AREA];
    Palette theme = load_theme(false);
    Camera moved = {{9, 4}, usual.anchor, usual.scale};
    for (Scenery scenery = SCENERY_PLAIN + 1; scenery < SCENERY_COUNT; scenery++) {
        // The ground that is seen from above is part of the world.
        Camera later = scenery >= SCENERY_GRASS ? usual : moved;
        paint((Canvas){NULL, &theme, usual, 1, scenery}, 0, true, before);
        paint((Canvas){NULL, &theme, later, 1, scenery}, 7, true, after);
        assert_memory_equal(before, after, sizeof before);
        paint((Canvas){NULL, &theme, moved, 1, scenery}, 0, false, after);
        paint((Canvas){NULL, &theme, usual, 1, scenery}, 0, false, before);
        assert_memory_not_equal(before, after, sizeof before);
    }
}

TEST(every_scenery_covers_the_picture_with_bounded_work_at_any_place_zoom_and_time) {
    static const Camera cameras[] = {
        {{1e5, -1e5}, {0, 0}, 1e10}, {{-1e5, 1e5}, {128, 72}, 1e-10}, {{-777, 55}, {128, 72}, 300}};
    static uint32_t pixels[AREA];
    Palette theme = load_theme(false);
    for (Scenery scenery = SCENERY_PLAIN + 1; scenery < SCENERY_COUNT; scenery++) {
        for (int i = 0; i < COUNT_OF(cameras); i++) {
            int shapes =
                paint((Canvas){NULL, &theme, cameras[i], 1, scenery}, 1e7 * i, false, pixels);
            assert_in_range(shapes, 1, 4000);
            for (int at = 0; at < AREA; at++) {
                assert_true(pixels[at] >> 24 == UINT8_MAX && pixels[at] != 0xffff00ff);
            }
        }
    }
}

int main(void) {
    RUN_TESTS(CASE(inks_stand_out_from_every_scenery_in_both_themes),
              CASE(the_plain_scenery_draws_nothing_and_keeps_the_theme),
              CASE(with_reduced_motion_nothing_drifts_or_slides),
              CASE(every_scenery_covers_the_picture_with_bounded_work_at_any_place_zoom_and_time));
}
