#include "platform/picture.h"
#include "platform/raster.h"
#include "platform/sampler.h"
#include "support/expect.h"

#include <SDL_image.h>

static SDL_Surface *round_trip(const DrawList *list, Fonts *fonts) {
    Text png = {0};
    Error error;
    text_add(&png, "kept");
    assert_true(picture_encode(list, fonts, &png, &error));
    assert_memory_equal(png.bytes, "kept\x89PNG", 8);
    SDL_Surface *loaded = IMG_Load_RW(SDL_RWFromConstMem(png.bytes + 4, (int)png.length - 4), true);
    assert_non_null(loaded);
    SDL_Surface *picture = SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0);
    assert_int_equal(picture->w, list->width);
    assert_int_equal(picture->h, list->height);
    SDL_FreeSurface(loaded);
    text_free(&png);
    return picture;
}

TEST(a_picture_reads_back_as_drawn_and_needs_no_video) {
    Error error;
    Fonts *fonts = fonts_open(&error);
    DrawList list = {0};
    sampler_draw(&list);
    SDL_Surface *picture = round_trip(&list, fonts);
    size_t size = sizeof(uint32_t) * SAMPLER_WIDTH * SAMPLER_HEIGHT;
    uint32_t *pixels = malloc(size);
    raster_draw((Raster){pixels, list.width, list.height, list.width}, &list, fonts);
    assert_memory_equal(picture->pixels, pixels, size);
    assert_int_equal(pixels[0], 0xff0e131f);
    assert_int_equal(SDL_WasInit(SDL_INIT_VIDEO), 0);
    free(pixels);
    SDL_FreeSurface(picture);
    draw_free(&list);
    fonts_close(fonts);
}

TEST(transparent_parts_stay_transparent_and_keep_their_colour) {
    DrawList list = {0};
    draw_begin(&list, 3, 1, (Color){90, 90, 90, 0});
    draw_box(&list, box_at(1, -5, 9, 9), 0, (Color){255, 0, 0, 102});
    draw_box(&list, box_at(2, -5, 9, 9), 0, (Color){0, 128, 255, 255});
    SDL_Surface *picture = round_trip(&list, NULL);
    const uint32_t expected[] = {0, 0x66ff0000, 0xff0080ff};
    assert_memory_equal(picture->pixels, expected, sizeof expected);
    SDL_FreeSurface(picture);
    draw_free(&list);
}

TEST(a_picture_that_cannot_be_made_is_an_error) {
    DrawList list = {0};
    Text png = {0};
    Error error;
    draw_begin(&list, 1 << 30, 1, (Color){0});
    assert_false(picture_encode(&list, NULL, &png, &error));
    expect_contains(error.message, "1073741824x1");
}

int main(void) {
    RUN_TESTS(CASE(a_picture_reads_back_as_drawn_and_needs_no_video),
              CASE(transparent_parts_stay_transparent_and_keep_their_colour),
              CASE(a_picture_that_cannot_be_made_is_an_error));
}
