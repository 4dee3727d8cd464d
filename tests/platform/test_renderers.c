// What must hold of both renderers. SDL's offscreen driver supplies OpenGL without a display.
#include "platform/raster.h"
#include "platform/sampler.h"
#include "platform/screen.h"
#include "support/expect.h"

#include <stdio.h>

#ifdef __SANITIZE_ADDRESS__
#include <sanitizer/lsan_interface.h>
#endif

enum {
    WIDTH = SAMPLER_WIDTH,
    HEIGHT = SAMPLER_HEIGHT,
    RENDERERS = 2
};

typedef struct Easel {
    Fonts *fonts;
    Screen screen;
    DrawList list;
    uint32_t pixels[RENDERERS][WIDTH * HEIGHT];
} Easel;

static const Color black = {0, 0, 0, 255};
static const Color white = {255, 255, 255, 255};
static const Vec2 middle = {320.3, 240.6};

#define EASEL_TEST(name) static void name(void **state)

// Mesa keeps a few blocks from its first frame for good. SDL unloads it before LeakSanitizer could
// match a suppression by name, so leaks go unwatched until then.
static void watch_leaks(__attribute__((unused)) bool watch) {
#ifdef __SANITIZE_ADDRESS__
    (watch ? __lsan_enable : __lsan_disable)();
#endif
}

static int open_easel(void **state) {
    Easel *easel = *state = calloc(1, sizeof *easel);
    Error error = {"SDL has no offscreen driver"};
    SDL_setenv("SDL_VIDEODRIVER", "offscreen", true);
    easel->fonts = fonts_open(&error);
    watch_leaks(false);
    bool opened = easel->fonts && SDL_Init(SDL_INIT_VIDEO) == 0 &&
                  screen_open(&easel->screen, METHOD_GEOMETRY, WIDTH, HEIGHT, easel->fonts, &error);
    if (opened) {
        DrawList first = {0};
        draw_begin(&first, WIDTH, HEIGHT, black);
        draw_disc(&first, middle, 50, white);
        screen_show(&easel->screen, &first);
        draw_free(&first);
    }
    watch_leaks(true);
    if (!opened) {
        print_error("%s\n", error.message);
        return 1;
    }
    // This makes our own part again, where it is watched.
    screen_drop_textures(&easel->screen);
    screen_show(&easel->screen, &easel->list);
    return 0;
}

static int close_easel(void **state) {
    Easel *easel = *state;
    draw_free(&easel->list);
    screen_close(&easel->screen);
    fonts_close(easel->fonts);
    free(easel);
    SDL_Quit();
    return 0;
}

static DrawList *begin(Easel *easel) {
    draw_begin(&easel->list, WIDTH, HEIGHT, black);
    return &easel->list;
}

static void paint(Easel *easel) {
    raster_draw((Raster){easel->pixels[0], WIDTH, HEIGHT, WIDTH}, &easel->list, easel->fonts);
    geometry_draw(easel->screen.geometry, &easel->list);
    assert_int_equal(0, SDL_RenderReadPixels(easel->screen.renderer, NULL, SDL_PIXELFORMAT_ARGB8888,
                                             easel->pixels[1], WIDTH * 4));
}

static int channel(uint32_t pixel, int index) {
    return (int)(pixel >> 8 * index & 0xff);
}

// In pixels of full white. Nothing may fall outside `bounds`.
static double ink(const uint32_t *pixels, Box bounds) {
    int sum = 0;
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            int level = channel(pixels[y * WIDTH + x], 0);
            if (level > 0 && !box_contains(bounds, vec2(x + 0.5, y + 0.5))) {
                fail_msg("stray ink at %d, %d", x, y);
            }
            sum += level;
        }
    }
    return sum / 255.0;
}

static void expect_area(Easel *easel, double area, double share, Box bounds) {
    paint(easel);
    expect_near(ink(easel->pixels[0], bounds), area, share * area);
    expect_near(ink(easel->pixels[1], bounds), area, share * area);
}

// The largest difference in any channel, and the mean one.
static void expect_agreement(Easel *easel, int largest, double mean) {
    paint(easel);
    int worst = 0;
    double sum = 0;
    for (int i = 0; i < 3 * WIDTH * HEIGHT; i++) {
        int gap =
            abs(channel(easel->pixels[0][i / 3], i % 3) - channel(easel->pixels[1][i / 3], i % 3));
        worst = int_max(worst, gap);
        sum += gap;
    }
    expect_at_most(worst, largest);
    expect_at_most(sum / (3 * WIDTH * HEIGHT), mean);
}

EASEL_TEST(round_shapes_cover_their_area) {
    const double radii[] = {4, 7.3, 12.5, 40, 200};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        double radius = radii[i];
        draw_disc(begin(*state), middle, radius, white);
        expect_area(*state, M_PI * radius * radius, 0.01, box_around(middle, radius + 0.6));
        draw_ring(begin(*state), middle, radius, 3, white);
        expect_area(*state, 2 * M_PI * radius * 3, 0.01, box_around(middle, radius + 2));
        Vec2 end = vec2_add(middle, vec2(-80, 60));
        double half = radius / 4;
        draw_capsule(begin(*state), middle, end, half, white);
        expect_area(*state, 200 * half + M_PI * half * half, 0.01,
                    box_grow(box_between(middle, end), half + 0.5));
    }
}

// (1 - d / reach)^2 sums to 2 reach / 3 across the line, and to pi reach^2 / 6 around its ends.
EASEL_TEST(a_glow_holds_its_light) {
    Vec2 end = vec2_add(middle, vec2(160, 120));
    draw_glow(begin(*state), middle, end, 30, white);
    expect_area(*state, 200 * 2 * 30 / 3.0 + M_PI * 30 * 30 / 6, 0.02,
                box_grow(box_between(middle, end), 30));
}

EASEL_TEST(boxes_cover_their_area) {
    Box box = box_at(100.3, 50.8, 301.5, 200.1);
    for (int radius = 0; radius <= 100; radius += 25) {
        draw_box(begin(*state), box, radius, white);
        expect_area(*state, 301.5 * 200.1 - (4 - M_PI) * radius * radius, 0.001,
                    box_grow(box, 0.5));
    }
    box = box_at(10, 20, 33, 1);
    draw_box(begin(*state), box, 0, white);
    expect_area(*state, 33, 0.01, box);
}

// A grid of 400 specks, each at another place within its pixel.
static Vec2 speck_place(int index) {
    int row = index / 20;
    return vec2(20 + index % 20 * 10.05, 20 + row * 10.05);
}

EASEL_TEST(specks_keep_their_ink) {
    const double radii[] = {0.2, 0.4, 0.5, 0.8, 1.3, 1.9};
    for (int i = 0; i < COUNT_OF(radii); i++) {
        double radius = radii[i];
        DrawList *list = begin(*state);
        for (int speck = 0; speck < 400; speck++) {
            draw_disc(list, speck_place(speck), radius, white);
        }
        expect_area(*state, 400 * M_PI * radius * radius, 0.04, list->clip);
        begin(*state);
        for (int speck = 0; speck < 400; speck++) {
            draw_box(list, box_around(speck_place(speck), radius), 0, white);
        }
        expect_area(*state, 400 * 4 * radius * radius, 0.25, list->clip);
    }
}

EASEL_TEST(slivers_and_spikes_keep_their_ink_and_their_length) {
    const double widths[] = {0.1, 0.4, 0.9, 1.1, 2, 6};
    for (int i = 0; i < COUNT_OF(widths); i++) {
        Vec2 along = vec2(cos(0.3 + i), sin(0.3 + i));
        Vec2 tip = vec2_along(middle, along, 200);
        Vec2 aside = vec2_scale(vec2_left(along), widths[i]);
        Vec2 corners[] = {middle, vec2_add(middle, aside), vec2_add(tip, aside), tip};
        Box bounds = box_join(box_between(corners[0], corners[2]), box_between(corners[1], tip));
        for (int count = 3; count <= 4; count++) {
            draw_polygon(begin(*state), corners, count, 0, white);
            expect_area(*state, 100 * (count - 2) * widths[i], 0.04, box_grow(bounds, 1));
        }
    }
}

EASEL_TEST(polygons_that_share_an_edge_leave_no_seam) {
    Easel *easel = *state;
    Vec2 corners[] = {{-9, -9}, {700, -30}, {650, 500}, {-20, 490}, {-9, -9}};
    draw_polygon(begin(easel), corners, 3, 0.5, white);
    draw_polygon(&easel->list, corners + 2, 3, 0.5, white);
    expect_area(easel, WIDTH * HEIGHT, 1e-6, easel->list.clip);
}

EASEL_TEST(a_clip_confines_every_shape_until_it_is_put_back) {
    DrawList *list = begin(*state);
    Box clip = box_at(301, 233, 37, 14);
    Box whole = draw_clip(list, clip);
    draw_disc(list, middle, 100, white);
    draw_disc(list, clip.max, 3, white);
    draw_glow(list, clip.min, middle, 50, white);
    draw_text(list, middle, (TextStyle){FONT_BOLD, 60, white, ALIGN_CENTER}, "Wide");
    draw_clip(list, box_at(100, 100, 0, 0));
    draw_disc(list, vec2(100, 100), 50, white);
    expect_area(*state, 37 * 14, 0, clip);
    draw_clip(list, whole);
    draw_box(list, box_at(0, 0, 10, 10), 0, white);
    expect_area(*state, 37 * 14 + 100, 0.001, whole);
}

EASEL_TEST(colours_blend_in_the_order_of_painting) {
    Easel *easel = *state;
    draw_begin(&easel->list, WIDTH, HEIGHT, (Color){10, 200, 100, 255});
    draw_disc(&easel->list, middle, 50, (Color){250, 0, 100, 51});
    draw_disc(&easel->list, middle, 5, (Color){0, 40, 200, 153});
    paint(easel);
    const double expected[] = {100 * 0.4 + 200 * 0.6, 160 * 0.4 + 40 * 0.6, 58 * 0.4};
    for (int i = 0; i < 3 * RENDERERS; i++) {
        expect_near(channel(easel->pixels[i / 3][240 * WIDTH + 320], i % 3), expected[i % 3], 1);
    }
}

// Arcs stray 0.04 pixels (10 levels) from their chords, and a stamp is filtered.
EASEL_TEST(the_renderers_agree_on_a_rich_picture) {
    Easel *easel = *state;
    sampler_draw(&easel->list);
    expect_agreement(easel, 40, 0.3);
}

EASEL_TEST(the_renderers_agree_on_random_shapes) {
    Easel *easel = *state;
    Random random = random_seeded(2);
    for (int i = 0; i < 300; i++) {
        sampler_draw_random(begin(easel), &random, false);
        expect_agreement(easel, 40, 0.3);
    }
}

// Triangles only approximate how a needle tapers, so single pixels near its tips can differ.
EASEL_TEST(the_renderers_give_random_sharp_shapes_about_the_same_ink) {
    Easel *easel = *state;
    Random random = random_seeded(3);
    for (int i = 0; i < 300; i++) {
        sampler_draw_random(begin(easel), &random, true);
        paint(easel);
        double shaded = ink(easel->pixels[0], easel->list.clip);
        expect_near(ink(easel->pixels[1], easel->list.clip), shaded, 0.2 * shaded + 0.5);
    }
}

EASEL_TEST(text_survives_a_full_atlas_and_lines_wider_than_it) {
    Easel *easel = *state;
    DrawList *list = begin(easel);
    for (int i = 0; i < 3500; i++) {
        char text[16];
        snprintf(text, sizeof text, "%d", i);
        Vec2 place = vec2(i % 25 * 25, i % 47 * 10);
        draw_text(list, place, (TextStyle){FONT_MONO, i % 50 ? 9 : 200, i % 50 ? white : black, 0},
                  text);
    }
    draw_text(list, vec2(-1800, 100), (TextStyle){FONT_BOLD, 300, white, ALIGN_LEFT},
              "Wider than the atlas");
    expect_agreement(easel, 4, 0.3);
    expect_at_least(ink(easel->pixels[1], list->clip), 20000);
}

EASEL_TEST(a_reset_device_draws_again) {
    Easel *easel = *state;
    sampler_draw(&easel->list);
    screen_drop_textures(&easel->screen);
    screen_show(&easel->screen, &easel->list);
    expect_agreement(easel, 40, 0.3);
}

static Color shade_ramps(const void *context, Vec2 pixel) {
    (void)context;
    return (Color){color_mix_channel(0, 255, pixel.x / 1000),
                   color_mix_channel(255, 0, pixel.y / 1000), 255, 0};
}

EASEL_TEST(a_wash_blends_its_samples_and_keeps_to_the_clip) {
    Easel *easel = *state;
    DrawList *list = begin(easel);
    draw_clip(list, box_at(101, 103, 301, 203));
    draw_wash(list, vec2(7, 9), 24, shade_ramps, NULL);
    paint(easel);
    for (int y = 100; y < 310; y++) {
        for (int x = 98; x < 405; x++) {
            bool is_inside = x >= 101 && x < 402 && y >= 103 && y < 306;
            uint32_t pixel = easel->pixels[0][y * WIDTH + x];
            expect_near(channel(pixel, 2), is_inside ? 0.255 * (x + 0.5) : 0, 1.5);
            expect_near(channel(pixel, 1), is_inside ? 255 - 0.255 * (y + 0.5) : 0, 1.5);
            assert_int_equal(channel(pixel, 0), is_inside ? 255 : 0);
        }
    }
    expect_agreement(easel, 3, 0.5);
}

EASEL_TEST(a_ridge_fills_the_area_under_its_line_and_fades_to_its_foot) {
    Easel *easel = *state;
    const Vec2 line[] = {{-1e6, 300}, {100, 300}, {200.5, 100.3},
                         {400, 250},  {400, 200}, {500, 200}};
    draw_ridge(begin(easel), line, COUNT_OF(line), 400, white, white);
    double area = 100 * 100 + 100.5 * (100 + 299.7) / 2 + 199.5 * (299.7 + 150) / 2 + 100 * 200;
    expect_area(easel, area, 0.002, box_at(0, 0, 510, 410));
    expect_agreement(easel, 40, 0.5);

    draw_ridge(begin(easel), (Vec2[]){{0, 100}, {500, 100}}, 2, 300, white, color_fade(white, 0));
    expect_area(easel, 500 * 200 / 2.0, 0.005, box_at(0, 0, 510, 410));
    expect_agreement(easel, 4, 0.5);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        CASE(round_shapes_cover_their_area),
        CASE(a_glow_holds_its_light),
        CASE(boxes_cover_their_area),
        CASE(specks_keep_their_ink),
        CASE(slivers_and_spikes_keep_their_ink_and_their_length),
        CASE(polygons_that_share_an_edge_leave_no_seam),
        CASE(a_clip_confines_every_shape_until_it_is_put_back),
        CASE(colours_blend_in_the_order_of_painting),
        CASE(the_renderers_agree_on_a_rich_picture),
        CASE(the_renderers_agree_on_random_shapes),
        CASE(the_renderers_give_random_sharp_shapes_about_the_same_ink),
        CASE(text_survives_a_full_atlas_and_lines_wider_than_it),
        CASE(a_wash_blends_its_samples_and_keeps_to_the_clip),
        CASE(a_ridge_fills_the_area_under_its_line_and_fades_to_its_foot),
        CASE(a_reset_device_draws_again),
    };
    cmocka_set_message_output(CM_OUTPUT_TAP);
    return cmocka_run_group_tests(tests, open_easel, close_easel);
}
