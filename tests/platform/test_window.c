// The window on SDL's dummy driver, fed with events as SDL would queue them.
#include "platform/events.h"
#include "platform/window.h"
#include "support/expect.h"
#include "system/system.h"

#include <time.h>

static Window *open_with(const char *driver, const char *renderer, Error *error) {
    setenv("SDL_VIDEODRIVER", driver, true);
    setenv("CAROM_RENDERER", renderer, true);
    return window_open(800, 600, NULL, error);
}

static Window *open_quiet(void) {
    Error error;
    Window *window = open_with("dummy", "", &error);
    assert_non_null(window);
    InputEvent event;
    while (window_next_event(window, 0.01, &event)) {
    }
    return window;
}

static InputEvent deliver(Window *window, SDL_Event sent) {
    InputEvent event;
    assert_int_equal(SDL_PushEvent(&sent), 1);
    assert_true(window_next_event(window, 1, &event));
    return event;
}

static SDL_Event key_event(Uint32 type, SDL_Scancode code, Uint16 modifiers) {
    // The symbol is that of another layout, and must not matter.
    return (SDL_Event){.key = {.type = type, .keysym = {code, SDLK_z, modifiers, 0}}};
}

TEST(an_unknown_or_impossible_renderer_is_an_error) {
    Error error;
    assert_null(open_with("dummy", "vulkan", &error));
    expect_contains(error.message, "CAROM_RENDERER is \"vulkan\", but must be raster or geometry");
    assert_null(open_with("dummy", "geometry", &error));
    expect_contains(error.message, "needs an accelerated renderer");
}

TEST(a_driver_that_shows_nothing_must_be_asked_for) {
    // The hint stands in for SDL's own choice, so that the test never reaches a real display.
    Error error;
    unsetenv("SDL_VIDEODRIVER");
    unsetenv("CAROM_RENDERER");
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    assert_null(window_open(800, 600, NULL, &error));
    expect_contains(error.message, "no display");
    expect_contains(error.message, "carom run");
    assert_null(open_with("none-such", "", &error));
    expect_contains(error.message, "carom run");
}

TEST(without_a_gpu_the_rasteriser_fills_the_window) {
    Window *window = open_quiet();
    assert_string_equal(window_renderer_name(window), "raster");
    assert_true(SDL_IsScreenSaverEnabled());
    SDL_Window *native = SDL_GetWindowFromID(2);
    assert_non_null(native);
    SDL_SetWindowSize(native, 901, 10);
    InputEvent event;
    assert_true(window_next_event(window, 1, &event));
    assert_int_equal(event.type, INPUT_EXPOSED);

    int width = 0;
    int height = 0;
    window_size(window, &width, &height);
    expect_point(vec2(width, height), 901, 400, 0);
    DrawList list = {0};
    draw_begin(&list, width, height, (Color){1, 2, 3, 255});
    window_show(window, &list);
    const uint32_t *pixels = SDL_GetWindowSurface(native)->pixels;
    assert_int_equal(pixels[width * height - 1] & 0xffffff, 0x010203);

    assert_false(window_is_hidden(window));
    SDL_HideWindow(native);
    assert_true(window_is_hidden(window));
    window_close(window);
}

TEST(keys_go_by_place_and_the_keypad_counts) {
    static const struct {
        SDL_Scancode code;
        Key key;
    } keys[] = {{SDL_SCANCODE_W, KEY_W},
                {SDL_SCANCODE_KP_1, KEY_1},
                {SDL_SCANCODE_KP_0, KEY_0},
                {SDL_SCANCODE_KP_PLUS, KEY_EQUALS},
                {SDL_SCANCODE_KP_MINUS, KEY_MINUS},
                {SDL_SCANCODE_KP_ENTER, KEY_ENTER},
                {SDL_SCANCODE_PERIOD, KEY_PERIOD},
                {SDL_SCANCODE_PAGEDOWN, KEY_PAGE_DOWN}};
    Window *window = open_quiet();
    for (int i = 0; i < COUNT_OF(keys); i++) {
        SDL_Event sent = key_event(SDL_KEYDOWN, keys[i].code, KMOD_NUM);
        sent.key.repeat = (Uint8)(i % 2);
        InputEvent event = deliver(window, sent);
        assert_int_equal(event.type, i % 2 ? INPUT_REPEAT : INPUT_PRESS);
        assert_int_equal(event.key, keys[i].key);
    }
    // Media keys have the numbers that the game gives to mouse buttons.
    SDL_Event media = key_event(SDL_KEYDOWN, SDL_SCANCODE_AUDIONEXT, 0);
    SDL_PushEvent(&media);
    assert_int_equal(deliver(window, key_event(SDL_KEYUP, SDL_SCANCODE_A, 0)).type, INPUT_RELEASE);
    assert_string_equal(window_key_label(window, KEY_W), "W");
    assert_string_equal(window_key_label(window, KEY_LEFT_BRACKET), "[");
    window_close(window);
}

TEST(a_click_has_the_modifiers_of_its_moment_and_the_pictures_pixels) {
    EventReader reader = {0};
    InputEvent event;
    SDL_Event shift = key_event(SDL_KEYDOWN, SDL_SCANCODE_LSHIFT, KMOD_LSHIFT);
    SDL_Event click = {
        .button = {.type = SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_RIGHT, .x = 30, .y = -4}};
    SDL_Event wheel = {.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = -0.5F}};
    events_translate(&reader, &shift, vec2(2, 2), &event);
    assert_true(events_translate(&reader, &click, vec2(2, 2), &event));
    assert_true(event.type == INPUT_RELEASE && event.key == KEY_MOUSE_RIGHT);
    assert_true(event.shift && !event.control);
    expect_point(event.pointer, 60, -8, 0);
    assert_true(events_translate(&reader, &wheel, vec2(2, 2), &event));
    expect_near(event.wheel, -0.5, 0);
    expect_point(event.pointer, 60, -8, 0);
}

TEST(a_finger_is_placed_in_pixels_and_is_not_a_mouse_as_well) {
    assert_int_equal(SDL_VideoInit("dummy"), 0);
    EventReader reader = {.size = {800, 600}};
    InputEvent event;
    SDL_Event touch = {.tfinger = {.type = SDL_FINGERDOWN, .fingerId = 7, .x = 0.25F, .y = 0.5F}};
    SDL_Event echo = {.button = {.type = SDL_MOUSEBUTTONDOWN,
                                 .which = SDL_TOUCH_MOUSEID,
                                 .button = SDL_BUTTON_LEFT}};
    assert_true(events_translate(&reader, &touch, vec2(2, 2), &event));
    assert_true(event.type == INPUT_FINGER_DOWN && event.finger == 7);
    expect_point(event.pointer, 400, 600, 0);
    assert_false(events_translate(&reader, &echo, vec2(2, 2), &event));
    SDL_VideoQuit();
}

// The queue takes over the copy.
static void push_drop(Uint32 type, const char *text) {
    SDL_Event drop = {.type = type};
    drop.drop.file = SDL_strdup(text);
    assert_int_equal(SDL_PushEvent(&drop), 1);
}

TEST(files_are_dropped_but_text_is_not) {
    Window *window = open_quiet();
    push_drop(SDL_DROPTEXT, "words");
    push_drop(SDL_DROPFILE, "a b.json");
    InputEvent event;
    assert_true(window_next_event(window, 1, &event));
    assert_int_equal(event.type, INPUT_DROP);
    assert_string_equal(event.text, "a b.json");
    window_close(window);
}

TEST(an_input_method_shows_its_composition_until_it_is_typed) {
    static const char *const long_one = "ながいながいさかをころがるたま";
    Window *window = open_quiet();
    InputEvent event = deliver(window, (SDL_Event){.edit = {SDL_TEXTEDITING, .text = "さか"}});
    assert_int_equal(event.type, INPUT_COMPOSITION);
    assert_string_equal(event.text, "さか");
    SDL_Event extended = {.type = SDL_TEXTEDITING_EXT};
    extended.editExt.text = SDL_strdup(long_one);
    assert_true(SDL_PushEvent(&extended) == 1 && window_next_event(window, 1, &event));
    assert_int_equal(event.type, INPUT_COMPOSITION);
    assert_string_equal(event.text, long_one);
    assert_string_equal(deliver(window, (SDL_Event){.edit = {SDL_TEXTEDITING}}).text, "");
    assert_int_equal(deliver(window, (SDL_Event){.text = {SDL_TEXTINPUT, .text = "坂"}}).type,
                     INPUT_TEXT);
    window_close(window);
}

TEST(a_wait_lasts_its_time_and_sleeps) {
    Window *window = open_quiet();
    InputEvent event;
    double start = system_seconds();
    clock_t busy = clock();
    assert_false(window_next_event(window, 0.2005, &event));
    expect_at_least(system_seconds() - start, 0.2005);
    expect_at_most((double)(clock() - busy) / CLOCKS_PER_SEC, 0.1);
    window_close(window);
}

int main(void) {
    RUN_TESTS(CASE(an_unknown_or_impossible_renderer_is_an_error),
              CASE(a_driver_that_shows_nothing_must_be_asked_for),
              CASE(without_a_gpu_the_rasteriser_fills_the_window),
              CASE(keys_go_by_place_and_the_keypad_counts),
              CASE(a_click_has_the_modifiers_of_its_moment_and_the_pictures_pixels),
              CASE(a_finger_is_placed_in_pixels_and_is_not_a_mouse_as_well),
              CASE(files_are_dropped_but_text_is_not),
              CASE(an_input_method_shows_its_composition_until_it_is_typed),
              CASE(a_wait_lasts_its_time_and_sleeps));
}
