// The window on an X server of the test's own, with real layouts and real key presses.
#include "platform/window.h"
#include "support/expect.h"

#include <SDL.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

// X numbers keys by place.
#define X_Q "24"
#define X_M "58"
#define X_CAPS_LOCK "66"
#define X_NUM_LOCK "77"
#define X_KEYPAD_8 "80"
#define X_KEYPAD_PERIOD "91"

static void shell(const char *command) {
    assert_int_equal(system(command), 0); // NOLINT(cert-env33-c): the commands are the test's own
}

static void drain(Window *window) {
    InputEvent event;
    while (window_next_event(window, 0.05, &event)) {
    }
}

static Window *open_with(const char *layout) {
    Text command = {0};
    text_format(&command, "setxkbmap -option '' -layout %s", layout);
    shell(command.bytes);
    text_free(&command);
    Error error;
    Window *window = window_open(800, 600, NULL, &error);
    assert_non_null(window);
    window_set_title(window, "Keys");
    drain(window);
    shell("timeout 20 xdotool search --sync --onlyvisible --name Keys windowfocus --sync");
    drain(window);
    return window;
}

// The next event of this type, but for those of Ctrl and Num Lock.
static InputEvent next(Window *window, InputType type) {
    InputEvent event;
    do {
        assert_true(window_next_event(window, 10, &event));
    } while (event.type != type || (int)event.key == SDL_SCANCODE_LCTRL ||
             (int)event.key == SDL_SCANCODE_NUMLOCKCLEAR);
    return event;
}

TEST(caps_lock_is_the_key_that_it_is_mapped_to) {
    Window *window = open_with("us -option caps:backspace");
    shell("xdotool key " X_CAPS_LOCK);
    assert_int_equal(next(window, INPUT_PRESS).key, KEY_BACKSPACE);
    assert_int_equal(next(window, INPUT_RELEASE).key, KEY_BACKSPACE);
    window_close(window);

    window = open_with("us -option caps:swapescape");
    shell("xdotool key " X_CAPS_LOCK);
    assert_int_equal(next(window, INPUT_PRESS).key, KEY_ESCAPE);
    assert_string_equal(window_key_label(window, KEY_ESCAPE), "Escape");
    window_close(window);
}

TEST(the_keypad_follows_num_lock_and_lets_go_of_what_it_pressed) {
    Window *window = open_with("us");
    shell("xdotool key " X_KEYPAD_PERIOD " keydown " X_KEYPAD_8 " key " X_NUM_LOCK
          " keyup " X_KEYPAD_8 " key " X_KEYPAD_8 " " X_NUM_LOCK);
    assert_int_equal(next(window, INPUT_PRESS).key, KEY_DELETE);
    assert_int_equal(next(window, INPUT_PRESS).key, KEY_UP);
    assert_int_equal(next(window, INPUT_RELEASE).key, KEY_UP);
    assert_int_equal(next(window, INPUT_PRESS).key, KEY_8);
    window_close(window);
}

TEST(a_letter_that_the_layout_lacks_is_at_its_usual_place) {
    // Greek has a semicolon where Q is, and Hebrew a slash.
    static const char *const layouts[] = {"gr", "il"};
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        Window *window = open_with(layouts[i]);
        shell("xdotool key ctrl+" X_Q);
        InputEvent event = next(window, INPUT_PRESS);
        assert_true(input_is_command(&event, KEY_Q));
        window_close(window);
    }
    // French has a comma where M is, and an M elsewhere.
    Window *window = open_with("fr");
    shell("xdotool key ctrl+" X_M);
    assert_int_equal(next(window, INPUT_PRESS).letter, KEY_NONE);
    window_close(window);
}

TEST(a_dead_key_is_labelled_with_its_accent) {
    Window *window = open_with("fr");
    assert_string_equal(window_key_label(window, KEY_LEFT_BRACKET), "^");
    assert_string_equal(window_key_label(window, KEY_RIGHT_BRACKET), "$");
    window_close(window);
    window = open_with("de");
    assert_string_equal(window_key_label(window, KEY_EQUALS), "´");
    window_close(window);
    window = open_with("fr -variant bepo");
    assert_string_equal(window_key_label(window, KEY_Y), "^");
    window_close(window);
}

TEST(any_title_reaches_the_window) {
    Window *window = open_with("us");
    window_set_title(window, "Keys — 坂 caf\xe9");
    drain(window);
    shell("LC_ALL=C.UTF-8 xprop -id \"$(xdotool search --name Keys)\" _NET_WM_NAME | "
          "grep -qF '\"Keys — 坂 caf\ufffd\"'");
    window_close(window);
}

int main(int count, char **arguments) {
    if (count == 1) {
        execlp("xvfb-run", "xvfb-run", "-a", "-s", "-noreset", arguments[0], "inside", NULL);
        perror("xvfb-run");
        return 1;
    }
    setenv("SDL_VIDEODRIVER", "x11", true);
    setenv("CAROM_RENDERER", "raster", true);
    RUN_TESTS(CASE(caps_lock_is_the_key_that_it_is_mapped_to),
              CASE(the_keypad_follows_num_lock_and_lets_go_of_what_it_pressed),
              CASE(a_letter_that_the_layout_lacks_is_at_its_usual_place),
              CASE(a_dead_key_is_labelled_with_its_accent), CASE(any_title_reaches_the_window));
}
