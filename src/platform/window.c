#include "platform/window.h"

#include "base/utf8.h"
#include "platform/browser.h"
#include "platform/events.h"
#include "platform/pads.h"
#include "platform/screen.h"
#include "platform/surface.h"
#include "platform/x11.h"
#include "system/system.h"

#include <string.h>

#define NO_DISPLAY_ADVICE "`carom run SCENE` needs none, and its --screenshot F.png draws a picture"

enum {
    MIN_WIDTH = 640,
    MIN_HEIGHT = 400,
    CURSOR_COUNT = CURSOR_MOVE + 1,
};

struct Window {
    Screen screen;
    EventReader reader;
    Pads pads;
    SDL_Cursor *cursors[CURSOR_COUNT];
    Cursor cursor;
    bool typing;
    char *pasted;
};

// Each is only a default, which the environment overrides.
static void set_hints(void) {
    static const char *const hints[][2] = {
        {SDL_HINT_APP_NAME, "Carom"},
        {SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1"},
        {SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0"},
        {SDL_HINT_VIDEO_MINIMIZE_ON_FOCUS_LOSS, "0"},
        {SDL_HINT_MOUSE_AUTO_CAPTURE, "1"}, // a drag carries on outside the window
        {SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "1"},
        {SDL_HINT_IME_SUPPORT_EXTENDED_TEXT, "1"},
        {SDL_HINT_RENDER_BATCHING, "1"},
        {SDL_HINT_WINDOWS_DPI_SCALING, "1"},
    };
    for (int i = 0; i < COUNT_OF(hints); i++) {
        SDL_SetHintWithPriority(hints[i][0], hints[i][1], SDL_HINT_DEFAULT);
    }
    if (SYSTEM_IS_BROWSER) {
        browser_set_hints();
    }
}

// With no display SDL falls back on a driver that shows nothing, and reports success.
static bool start_video(Error *error) {
    set_hints();
    x11_forgive_late_wakeups();
    // SDL tries Wayland, whose library complains if it has no folder to look in.
    const char *runtime = SDL_getenv("XDG_RUNTIME_DIR");
    int muted = runtime && *runtime == '/' ? -1 : system_mute_errors();
    bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    system_unmute_errors(muted);
    if (!started) {
        return error_set(error, "cannot open a display (%s); " NO_DISPLAY_ADVICE, SDL_GetError());
    }
    const char *driver = SDL_GetCurrentVideoDriver();
    const char *asked = SDL_getenv("SDL_VIDEODRIVER");
    bool blind = strcmp(driver, "offscreen") == 0 || strcmp(driver, "dummy") == 0 ||
                 strcmp(driver, "evdev") == 0;
    if (blind && !(asked && *asked)) {
        return error_set(error, "there is no display to open a window on; " NO_DISPLAY_ADVICE);
    }
    // An input method would take keys for itself.
    SDL_StopTextInput();
    return true;
}

static void fit_display(int *width, int *height) {
    if (SYSTEM_IS_BROWSER) {
        browser_size(width, height);
        return;
    }
    SDL_Rect room;
    if (SDL_GetDisplayUsableBounds(0, &room) == 0 && (*width > room.w || *height > room.h)) {
        double share = 0.9 * scalar_min((double)room.w / *width, (double)room.h / *height);
        *width = (int)(*width * share);
        *height = (int)(*height * share);
    }
    *width = int_max(*width, MIN_WIDTH);
    *height = int_max(*height, MIN_HEIGHT);
}

Window *window_open(int width, int height, Fonts *fonts, Error *error) {
    Method method = METHOD_AUTOMATIC;
    if (!screen_chosen_method(&method, error)) {
        return NULL;
    }
    Window *window = SDL_calloc(1, sizeof *window);
    if (!window) {
        error_write(error, "out of memory for the window");
        return NULL;
    }
    if (start_video(error)) {
        fit_display(&width, &height);
        if (screen_open(&window->screen, method, width, height, fonts, error)) {
            if (!SYSTEM_IS_BROWSER) {
                SDL_SetWindowMinimumSize(window->screen.window, MIN_WIDTH, MIN_HEIGHT);
            }
            SDL_ShowWindow(window->screen.window);
            pads_start();
            return window;
        }
    }
    window_close(window);
    return NULL;
}

void window_close(Window *window) {
    if (!window) {
        return;
    }
    for (int i = 0; i < CURSOR_COUNT; i++) {
        SDL_FreeCursor(window->cursors[i]);
    }
    SDL_free(window->pasted);
    events_free(&window->reader);
    pads_close(&window->pads);
    screen_close(&window->screen);
    SDL_free(window);
    SDL_Quit();
}

static Vec2 pixels_per_coordinate(const Window *window) {
    SDL_Point pixels;
    SDL_Point coordinates;
    window_size(window, &pixels.x, &pixels.y);
    SDL_GetWindowSize(window->screen.window, &coordinates.x, &coordinates.y);
    return vec2((double)pixels.x / int_max(coordinates.x, 1),
                (double)pixels.y / int_max(coordinates.y, 1));
}

// SDL waits in whole milliseconds. Sleeping out the rest keeps frames even, and keeps a caller
// from spinning through it. A wait longer than any frame overshoots instead, so that an idle game
// does not wake twice for it.
static bool wait_until(double deadline, SDL_Event *event) {
    double left = deadline - system_seconds();
    double overshoot = left > 0.045 ? 2e-3 : 0;
    while (left >= 1e-3) {
        if (SDL_WaitEventTimeout(event, scalar_to_int((left + overshoot) * 1e3, 1, 60000))) {
            return true;
        }
        left = deadline - system_seconds();
    }
    if (left > 0) {
        system_sleep(left);
    }
    return SDL_PollEvent(event);
}

static bool take_event(Window *window, const SDL_Event *from, InputEvent *event) {
    if (from->type == SDL_RENDER_DEVICE_RESET) {
        screen_drop_textures(&window->screen);
    }
    SDL_Point size;
    SDL_GetWindowSize(window->screen.window, &size.x, &size.y);
    window->reader.size = vec2(size.x, size.y);
    pads_take(&window->pads, from, system_seconds());
    return events_translate(&window->reader, from, pixels_per_coordinate(window), event);
}

bool window_next_event(Window *window, double seconds, InputEvent *event) {
    double deadline = system_seconds() + seconds;
    while (!pads_next_event(&window->pads, system_seconds(), event)) {
        double pads_due = pads_poll(&window->pads, system_seconds());
        SDL_Event next;
        if (wait_until(scalar_min(deadline, pads_due), &next)) {
            if (take_event(window, &next, event)) {
                return true;
            }
        } else if (deadline <= pads_due) {
            return false;
        }
    }
    events_stamp(&window->reader, pixels_per_coordinate(window), event);
    return true;
}

void window_size(const Window *window, int *width, int *height) {
    screen_size(&window->screen, width, height);
}

bool window_is_hidden(const Window *window) {
    return SDL_GetWindowFlags(window->screen.window) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN);
}

double window_frame_seconds(const Window *window) {
    SDL_DisplayMode mode;
    int display = SDL_GetWindowDisplayIndex(window->screen.window);
    bool known =
        display >= 0 && SDL_GetCurrentDisplayMode(display, &mode) == 0 && mode.refresh_rate >= 20;
    return 1.0 / (known ? mode.refresh_rate : 60);
}

void window_show(Window *window, const DrawList *list) {
    screen_show(&window->screen, list);
}

const char *window_renderer_name(const Window *window) {
    return window->screen.method == METHOD_GEOMETRY ? "geometry" : "raster";
}

void window_set_title(Window *window, const char *title) {
    // A file's name need not be UTF-8.
    Text valid = {0};
    while (*title) {
        size_t length = utf8_decode(title, NULL);
        text_format(&valid, "%.*s", length > 0 ? (int)length : 3, length > 0 ? title : "\ufffd");
        title += length > 0 ? length : 1;
    }
    SDL_SetWindowTitle(window->screen.window, text_string(&valid));
    x11_set_title(window->screen.window, text_string(&valid));
    text_free(&valid);
}

void window_set_cursor(Window *window, Cursor cursor) {
    static const SDL_SystemCursor shapes[CURSOR_COUNT] = {
        [CURSOR_ARROW] = SDL_SYSTEM_CURSOR_ARROW,
        [CURSOR_HAND] = SDL_SYSTEM_CURSOR_HAND,
        [CURSOR_CROSSHAIR] = SDL_SYSTEM_CURSOR_CROSSHAIR,
        [CURSOR_MOVE] = SDL_SYSTEM_CURSOR_SIZEALL,
    };
    if (cursor == window->cursor) {
        return;
    }
    if (!window->cursors[cursor]) {
        window->cursors[cursor] = SDL_CreateSystemCursor(shapes[cursor]);
    }
    window->cursor = cursor;
    SDL_SetCursor(window->cursors[cursor]);
}

void window_toggle_full_screen(Window *window) {
    bool full = SDL_GetWindowFlags(window->screen.window) & SDL_WINDOW_FULLSCREEN;
    SDL_SetWindowFullscreen(window->screen.window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void window_set_typing(Window *window, bool typing) {
    if (typing != window->typing) {
        window->typing = typing;
        (typing ? SDL_StartTextInput : SDL_StopTextInput)();
        if (SYSTEM_IS_BROWSER) {
            browser_set_typing(typing);
        }
    }
}

static const char *read_clipboard(void *context) {
    Window *window = context;
    SDL_free(window->pasted);
    window->pasted = SDL_GetClipboardText();
    return window->pasted ? window->pasted : "";
}

static void write_clipboard(void *context, const char *text) {
    (void)context;
    SDL_SetClipboardText(text);
}

Clipboard window_clipboard(Window *window) {
    if (SYSTEM_IS_BROWSER) {
        return browser_clipboard();
    }
    return (Clipboard){read_clipboard, write_clipboard, window};
}

void window_set_icon(Window *window, const DrawList *list) {
    SDL_Surface *icon = surface_draw(list, window->screen.fonts);
    if (icon) {
        SDL_SetWindowIcon(window->screen.window, icon);
        SDL_FreeSurface(icon);
    }
}

const char *window_key_label(Window *window, Key key) {
    static const char *const buttons[] = {"Click", "Middle click", "Right click"};
    if (key >= KEY_MOUSE_LEFT) {
        return buttons[key - KEY_MOUSE_LEFT];
    }
    if (key_is_on_pad(key)) {
        return pads_key_label(key);
    }
    if (key == KEY_ENTER) {
        return "Enter";
    }
    // AZERTY keeps its digits behind Shift, but they are printed on the same keys. The keys that
    // follow them in Key go by their meaning.
    SDL_Scancode code = (SDL_Scancode)key;
    if (key >= KEY_1 && key <= KEY_TAB) {
        return SDL_GetScancodeName(code);
    }
    const char *label = SDL_GetKeyName(SDL_GetKeyFromScancode(code));
    label = *label ? label : x11_dead_key_label(window->screen.window, code);
    return label ? label : SDL_GetScancodeName(code);
}
