// SDL's virtual gamepads, read through the window as real ones are.
#include "platform/pads.h"
#include "platform/window.h"
#include "support/expect.h"
#include "system/system.h"

#include <SDL.h>

#define QUIET 0.03

static void drain(Window *window) {
    InputEvent event;
    while (window_next_event(window, QUIET, &event)) {
    }
}

static Window *open_window(void) {
    Error error;
    setenv("SDL_VIDEODRIVER", "dummy", true);
    // That driver's window never has the focus.
    setenv(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1", true);
    Window *window = window_open(800, 600, NULL, &error);
    assert_non_null(window);
    drain(window);
    return window;
}

static void push(SDL_Joystick *pad, SDL_GameControllerAxis axis, double travel) {
    // A trigger's travel is the whole of its axis.
    double place = axis >= SDL_CONTROLLER_AXIS_TRIGGERLEFT ? 2 * travel - 1 : travel;
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(place * SDL_JOYSTICK_AXIS_MAX));
}

static SDL_Joystick *plug_in(Window *window) {
    SDL_Joystick *pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    push(pad, SDL_CONTROLLER_AXIS_TRIGGERLEFT, 0);
    push(pad, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 0);
    drain(window);
    return pad;
}

static void unplug(SDL_Joystick *pad) {
    for (int i = 0; i < SDL_NumJoysticks(); i++) {
        if (SDL_JoystickGetDeviceInstanceID(i) == SDL_JoystickInstanceID(pad)) {
            assert_int_equal(SDL_JoystickDetachVirtual(i), 0);
        }
    }
    SDL_JoystickClose(pad);
}

// Gives how far the key is down. Repeats that were not asked for depend on the machine's speed.
static double expect_event(Window *window, InputType type, Key key) {
    InputEvent event;
    do {
        assert_true(window_next_event(window, 2, &event));
    } while (event.type == INPUT_REPEAT && type != INPUT_REPEAT);
    assert_int_equal(event.type, type);
    assert_int_equal(event.key, key);
    return 1 - event.slack;
}

static void expect_no_change(Window *window) {
    InputEvent event;
    while (window_next_event(window, QUIET, &event)) {
        assert_int_equal(event.type, INPUT_REPEAT);
    }
}

TEST(every_button_and_axis_is_its_key) {
    static const char *const buttons[] = {
        "a", "b", "x",    "y",      "back",   "start",  "leftshoulder", "rightshoulder",
        "",  "",  "dpup", "dpdown", "dpleft", "dpright"};
    static const struct {
        const char *name;
        double travel;
        Key key;
    } axes[] = {{"lefttrigger", 1, KEY_PAD_LEFT_TRIGGER},
                {"righttrigger", 1, KEY_PAD_RIGHT_TRIGGER},
                {"lefty", -1, KEY_STICK_UP},
                {"lefty", 1, KEY_STICK_DOWN},
                {"leftx", -1, KEY_STICK_LEFT},
                {"leftx", 1, KEY_STICK_RIGHT},
                {"righty", -1, KEY_AIM_UP},
                {"righty", 1, KEY_AIM_DOWN},
                {"rightx", -1, KEY_AIM_LEFT},
                {"rightx", 1, KEY_AIM_RIGHT}};
    Window *window = open_window();
    SDL_Joystick *pad = plug_in(window);
    for (int i = 0; i < COUNT_OF(buttons); i++) {
        if (*buttons[i]) {
            int button = SDL_GameControllerGetButtonFromString(buttons[i]);
            SDL_JoystickSetVirtualButton(pad, button, SDL_PRESSED);
            expect_near(expect_event(window, INPUT_PRESS, (Key)(KEY_PAD_A + i)), 1, 0);
            SDL_JoystickSetVirtualButton(pad, button, SDL_RELEASED);
            expect_event(window, INPUT_RELEASE, (Key)(KEY_PAD_A + i));
        }
    }
    for (int i = 0; i < COUNT_OF(axes); i++) {
        SDL_GameControllerAxis axis = SDL_GameControllerGetAxisFromString(axes[i].name);
        push(pad, axis, axes[i].travel);
        expect_near(expect_event(window, INPUT_PRESS, axes[i].key), 1, 0);
        push(pad, axis, 0);
        expect_event(window, INPUT_RELEASE, axes[i].key);
    }
    assert_string_equal(window_key_label(window, KEY_PAD_RIGHT_TRIGGER), "RT");
    unplug(pad);
    window_close(window);
}

TEST(a_stick_has_a_dead_zone_with_hysteresis) {
    Window *window = open_window();
    SDL_Joystick *pad = plug_in(window);
    push(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.22);
    expect_no_change(window);
    push(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.565); // half way from 0.18 to 0.95
    expect_near(expect_event(window, INPUT_PRESS, KEY_STICK_RIGHT), 0.5, 1e-3);
    push(pad, SDL_CONTROLLER_AXIS_LEFTX, 0.22);
    expect_between(expect_event(window, INPUT_AMOUNT, KEY_STICK_RIGHT), 0.01, 0.1);
    push(pad, SDL_CONTROLLER_AXIS_LEFTX, -1);
    expect_event(window, INPUT_RELEASE, KEY_STICK_RIGHT);
    expect_event(window, INPUT_PRESS, KEY_STICK_LEFT);
    push(pad, SDL_CONTROLLER_AXIS_LEFTY, 0.35); // a thumb's stray
    expect_no_change(window);
    push(pad, SDL_CONTROLLER_AXIS_LEFTY, 0.7);
    expect_event(window, INPUT_PRESS, KEY_STICK_DOWN);
    unplug(pad);
    window_close(window);
}

TEST(a_held_direction_repeats_but_a_button_does_not) {
    Window *window = open_window();
    SDL_Joystick *pad = plug_in(window);
    double start = system_seconds();
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_PRESSED);
    expect_event(window, INPUT_PRESS, KEY_PAD_DOWN);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    expect_event(window, INPUT_PRESS, KEY_PAD_A);
    for (int i = 0; i < 3; i++) {
        expect_near(expect_event(window, INPUT_REPEAT, KEY_PAD_DOWN), 1, 0);
        expect_at_least(system_seconds() - start, 0.4 + 0.08 * i);
    }
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_DPAD_DOWN, SDL_RELEASED);
    expect_event(window, INPUT_RELEASE, KEY_PAD_DOWN);
    InputEvent event;
    assert_false(window_next_event(window, 0.5, &event));
    unplug(pad);
    window_close(window);
}

TEST(a_tap_between_two_looks_is_not_lost) {
    Window *window = open_window();
    SDL_Joystick *pad = plug_in(window);
    for (int state = SDL_PRESSED; state >= SDL_RELEASED; state--) {
        SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_X, (Uint8)state);
        SDL_JoystickUpdate();
    }
    expect_event(window, INPUT_PRESS, KEY_PAD_X);
    expect_event(window, INPUT_RELEASE, KEY_PAD_X);
    unplug(pad);
    window_close(window);
}

TEST(pads_act_as_one_and_let_go_when_unplugged) {
    Window *window = open_window();
    SDL_Joystick *first = plug_in(window);
    SDL_Joystick *second = plug_in(window);
    SDL_JoystickSetVirtualButton(first, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    expect_event(window, INPUT_PRESS, KEY_PAD_A);
    push(first, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    expect_event(window, INPUT_PRESS, KEY_PAD_RIGHT_TRIGGER);
    SDL_JoystickSetVirtualButton(second, SDL_CONTROLLER_BUTTON_A, SDL_PRESSED);
    InputEvent both;
    assert_true(window_next_event(window, 2, &both));
    assert_int_equal(both.type, INPUT_AMOUNT);
    assert_true(both.key == KEY_PAD_A && both.second_pad == 1 && both.other_pads == 1);
    expect_no_change(window);
    unplug(first);
    expect_event(window, INPUT_RELEASE, KEY_PAD_RIGHT_TRIGGER);
    // The first lets go, and then the second takes its seat.
    expect_near(expect_event(window, INPUT_AMOUNT, KEY_PAD_A), 1, 0);
    expect_near(expect_event(window, INPUT_AMOUNT, KEY_PAD_A), 1, 0);
    expect_no_change(window);
    unplug(second);
    expect_event(window, INPUT_RELEASE, KEY_PAD_A);

    SDL_Joystick *again = plug_in(window);
    SDL_JoystickSetVirtualButton(again, SDL_CONTROLLER_BUTTON_START, SDL_PRESSED);
    expect_event(window, INPUT_PRESS, KEY_PAD_START);
    unplug(again);
    window_close(window);
}

TEST(polls_are_rare_until_a_pad_is_used) {
    Window *window = open_window();
    Pads pads = {0};
    expect_near(pads_poll(&pads, 100), 101, 0);
    SDL_Joystick *pad = plug_in(window);
    SDL_Event added = {.cdevice = {SDL_CONTROLLERDEVICEADDED, .which = SDL_NumJoysticks() - 1}};
    pads_take(&pads, &added, 100.5);
    expect_near(pads_poll(&pads, 100.5), 100.504, 1e-9);
    expect_near(pads_poll(&pads, 110), 110.05, 1e-9);
    pads_close(&pads);
    unplug(pad);
    window_close(window);
}

TEST(the_screen_saver_waits_while_a_pad_is_in_use) {
    Window *window = open_window();
    SDL_Joystick *pad = plug_in(window);
    assert_true(SDL_IsScreenSaverEnabled());
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_A, 1);
    expect_event(window, INPUT_PRESS, KEY_PAD_A);
    assert_false(SDL_IsScreenSaverEnabled());

    // Pads of the test's own, so that it can choose the time.
    SDL_EnableScreenSaver();
    Pads pads = {.count = 1, .plugged = {{.travel = {1}}}};
    InputEvent event;
    assert_true(pads_next_event(&pads, 1000, &event));
    pads_poll(&pads, 1100);
    assert_false(SDL_IsScreenSaverEnabled());
    pads_poll(&pads, 1130);
    assert_true(SDL_IsScreenSaverEnabled());
    unplug(pad);
    window_close(window);
}

int main(void) {
    RUN_TESTS(CASE(every_button_and_axis_is_its_key), CASE(a_stick_has_a_dead_zone_with_hysteresis),
              CASE(a_held_direction_repeats_but_a_button_does_not),
              CASE(a_tap_between_two_looks_is_not_lost), CASE(polls_are_rare_until_a_pad_is_used),
              CASE(the_screen_saver_waits_while_a_pad_is_in_use),
              CASE(pads_act_as_one_and_let_go_when_unplugged));
}
