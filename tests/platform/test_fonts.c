#include "base/hash.h"
#include "base/random.h"
#include "platform/faces.h"
#include "platform/fonts.h"
#include "support/expect.h"

#include <stdio.h>
#include <string.h>

typedef struct Ink {
    Box bounds; // of the pixels that are at least half covered
    int left, width;
    uint64_t hash;
    int summit; // the column of the highest ink
} Ink;

static Fonts *open_fonts(void) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    assert_non_null(fonts);
    return fonts;
}

static Ink ink_at(Fonts *fonts, Vec2 anchor, Font font, int size, Align align, const char *text) {
    DrawList list = {0};
    draw_begin(&list, 1000, 1000, (Color){0});
    draw_text(&list, anchor, (TextStyle){font, size, {255, 255, 255, 255}, align}, text);
    Lettering line = {0};
    Ink ink = {.bounds = box_empty()};
    if (list.shapes.count > 0 && fonts_letter(fonts, &list, list.shapes.items, &line)) {
        ink = (Ink){box_empty(), line.left, line.width,
                    hash_bytes(0, line.coverage, (size_t)line.width * (size_t)line.height), 0};
        for (int y = 0; y < line.height; y++) {
            for (int x = 0; x < line.width; x++) {
                if (line.coverage[y * line.width + x] >= 128) {
                    ink.summit = box_is_empty(ink.bounds) ? line.left + x : ink.summit;
                    ink.bounds = box_join(ink.bounds, box_at(line.left + x, line.top + y, 1, 1));
                }
            }
        }
    }
    draw_free(&list);
    return ink;
}

static Ink ink_of(Fonts *fonts, Font font, const char *text) {
    return ink_at(fonts, vec2(100, 100), font, 32, ALIGN_LEFT, text);
}

static double width_of(Fonts *fonts, Font font, const char *text) {
    TextMeasure measure = fonts_measure(fonts);
    return measure.width(measure.context, text, font, 32);
}

TEST(a_capital_is_centred_on_its_anchor_at_every_size) {
    Fonts *fonts = open_fonts();
    for (int size = 12; size < 80; size++) {
        Ink ink = ink_at(fonts, vec2(300.2, 200.3), size % FONT_COUNT, size, ALIGN_CENTER, "HIH");
        expect_near(box_center(ink.bounds).y, 200.3, 1);
        expect_near(box_center(ink.bounds).x, 300.2, 1.5);
        expect_between(box_size(ink.bounds).y / size, 0.6, 0.85);
    }
    fonts_close(fonts);
}

TEST(lines_align_by_the_width_that_is_measured) {
    Fonts *fonts = open_fonts();
    const char *text = "jump 45° → ∮ שלום";
    double width = width_of(fonts, FONT_REGULAR, text);
    for (Align align = ALIGN_LEFT; align <= ALIGN_RIGHT; align++) {
        Ink ink = ink_at(fonts, vec2(500.4, 90), FONT_REGULAR, 32, align, text);
        assert_int_equal(ink.width, width);
        expect_near(ink.left, 500.4 - width * align / 2, 0.5);
    }
    expect_near(width_of(fonts, FONT_REGULAR, ""), 0, 0);
    fonts_close(fonts);
}

TEST(pairs_are_kerned_but_counters_keep_their_width) {
    Fonts *fonts = open_fonts();
    expect_at_most(width_of(fonts, FONT_REGULAR, "AVAVAVAV"),
                   width_of(fonts, FONT_REGULAR, "AAAAVVVV") - 4);
    expect_near(width_of(fonts, FONT_MONO, "1111.11"), width_of(fonts, FONT_MONO, "8000000"), 0);
    assert_int_not_equal(ink_of(fonts, FONT_BOLD, "Carom").hash,
                         ink_of(fonts, FONT_REGULAR, "Carom").hash);
    fonts_close(fonts);
}

// A missing character shows as the same box whatever it is.
TEST(characters_come_from_whichever_font_has_them) {
    static const struct {
        uint32_t code;
        const char *text;
    } characters[] = {{0xb0, "°"},   {0xb2, "²"},   {0x221a, "√"}, {0xd7, "×"},
                      {0x2192, "→"}, {0x2212, "−"}, {0x416, "Ж"},  {0x222e, "∮"},
                      {0x634, "ش"},  {0x5d0, "א"},  {0x4f60, "你"}};
    Error error;
    Fonts *fonts = open_fonts();
    Faces *faces = faces_open(&error);
    for (Font font = 0; font < FONT_COUNT; font++) {
        uint64_t missing = ink_of(fonts, font, "\xf4\x8f\xbf\xbd").hash;
        for (int i = 0; i < COUNT_OF(characters); i++) {
            uint32_t code = characters[i].code;
            if (TTF_GlyphIsProvided32(faces_load(faces, font, faces_find(faces, font, code), 32),
                                      code)) {
                assert_int_not_equal(ink_of(fonts, font, characters[i].text).hash, missing);
            } else {
                // Only the scripts that fontconfig's own DejaVu lacks may be absent.
                assert_int_equal(code, 0x4f60);
            }
        }
    }
    faces_close(faces);
    fonts_close(fonts);
}

TEST(arabic_joins_and_runs_from_the_right) {
    Fonts *fonts = open_fonts();
    expect_at_most(width_of(fonts, FONT_REGULAR, "بببب"),
                   0.7 * 4 * width_of(fonts, FONT_REGULAR, "ب"));
    // A tall alef comes first, and then a word that is only a low stroke.
    Ink ink = ink_of(fonts, FONT_REGULAR, "\u0627    \u0640\u0640");
    expect_at_least(ink.summit, ink.left + 0.75 * ink.width);
    fonts_close(fonts);
}

TEST(bytes_that_are_not_utf8_show_as_replacements) {
    Fonts *fonts = open_fonts();
    uint64_t replaced = ink_of(fonts, FONT_REGULAR, "a\xef\xbf\xbd").hash;
    const char *const bad[] = {"a\xff", "a\xc3", "a\x80", "a\xed\xa0\x80", "a\xf7\xbf\xbf\xbf"};
    for (int i = 0; i < COUNT_OF(bad); i++) {
        assert_int_equal(ink_of(fonts, FONT_REGULAR, bad[i]).hash, replaced);
    }
    Random random = random_seeded(3);
    for (int i = 0; i < 300; i++) {
        char text[24] = {0};
        for (int j = 0; j < COUNT_OF(text) - 1; j++) {
            text[j] = (char)(int)random_between(&random, 1, 256);
        }
        double width = width_of(fonts, i % FONT_COUNT, text);
        assert_int_equal(ink_of(fonts, i % FONT_COUNT, text).width, width);
    }
    fonts_close(fonts);
}

TEST(memory_is_bounded_and_evicted_lines_come_back_the_same) {
    Fonts *fonts = open_fonts();
    uint64_t label = ink_of(fonts, FONT_BOLD, "Lap").hash;
    for (int i = 0; i < 3000; i++) {
        char text[32];
        snprintf(text, sizeof text, "%d m/s", i);
        ink_at(fonts, vec2(9, 9), FONT_MONO, 20 + i / 50, ALIGN_LEFT, text);
        expect_between((double)fonts_cached_bytes(fonts), 1, 9 << 20);
    }
    assert_int_equal(ink_of(fonts, FONT_BOLD, "Lap").hash, label);

    char endless[100000] = {0};
    memset(endless, 'W', sizeof endless - 1);
    expect_between(ink_of(fonts, FONT_BOLD, endless).width, 16384, 65536);
    fonts_close(fonts);
}

TEST(having_no_font_is_an_error_that_names_the_packages) {
    setenv("FONTCONFIG_FILE", "tests/platform/no_fonts.conf", true);
    setenv("FONTCONFIG_PATH", ".", true);
    Error error;
    Fonts *fonts = fonts_open(&error);
    unsetenv("FONTCONFIG_FILE");
    unsetenv("FONTCONFIG_PATH");
    assert_null(fonts);
    expect_contains(error.message, "fonts-inter");
}

int main(void) {
    RUN_TESTS(CASE(a_capital_is_centred_on_its_anchor_at_every_size),
              CASE(lines_align_by_the_width_that_is_measured),
              CASE(pairs_are_kerned_but_counters_keep_their_width),
              CASE(characters_come_from_whichever_font_has_them),
              CASE(arabic_joins_and_runs_from_the_right),
              CASE(bytes_that_are_not_utf8_show_as_replacements),
              CASE(memory_is_bounded_and_evicted_lines_come_back_the_same),
              CASE(having_no_font_is_an_error_that_names_the_packages));
}
