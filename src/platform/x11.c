#include "platform/x11.h"

#ifdef HAVE_XLIB
#include <SDL_syswm.h>
#include <X11/XKBlib.h>
#include <X11/Xproto.h>
#include <X11/keysym.h>
#include <stdbool.h>
#include <string.h>

// SDL ends a wait by sending its window an event on a second connection, and never waits for the
// server to take it. So the server may get to it after the window is destroyed.
static int handle_error(Display *display, XErrorEvent *error) {
    if (error->error_code == BadWindow && error->request_code == X_SendEvent) {
        return 0;
    }
    XSetErrorHandler(NULL);
    XErrorHandler standard = XSetErrorHandler(handle_error);
    return standard(display, error);
}

void x11_forgive_late_wakeups(void) {
    XSetErrorHandler(handle_error);
}

static bool is_on_x11(SDL_Window *window, SDL_SysWMinfo *info) {
    SDL_VERSION(&info->version);
    return SDL_GetWindowWMInfo(window, info) && info->subsystem == SDL_SYSWM_X11;
}

void x11_set_title(SDL_Window *window, const char *title) {
    static const char *const properties[] = {"WM_NAME", "_NET_WM_NAME"};
    SDL_SysWMinfo info;
    for (int i = 0; i < 2 && is_on_x11(window, &info); i++) {
        Display *display = info.info.x11.display;
        XChangeProperty(display, info.info.x11.window, XInternAtom(display, properties[i], False),
                        XInternAtom(display, "UTF8_STRING", False), 8, PropModeReplace,
                        (const unsigned char *)title, (int)strlen(title));
        XFlush(display);
    }
}

const char *x11_dead_key_label(SDL_Window *window, SDL_Scancode code) {
    // SDL's names for the keys that type, at X's numbers for their places.
    static const char places[] = "          1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    static const char *const accents[] = {"`", "´", "^", "~", "¯", "˘", "˙",
                                          "¨", "˚", "˝", "ˇ", "¸", "˛"};
    const char *name = SDL_GetScancodeName(code);
    const char *place = strlen(name) == 1 ? strchr(places, name[0]) : NULL;
    SDL_SysWMinfo info;
    XkbStateRec state;
    if (!place || !is_on_x11(window, &info) ||
        XkbGetState(info.info.x11.display, XkbUseCoreKbd, &state) != Success) {
        return NULL;
    }
    KeySym symbol =
        XkbKeycodeToKeysym(info.info.x11.display, (KeyCode)(place - places), state.group, 0);
    return symbol >= XK_dead_grave && symbol <= XK_dead_ogonek ? accents[symbol - XK_dead_grave]
                                                               : NULL;
}

#else

void x11_forgive_late_wakeups(void) {
}

void x11_set_title(SDL_Window *window, const char *title) {
    (void)window;
    (void)title;
}

const char *x11_dead_key_label(SDL_Window *window, SDL_Scancode code) {
    (void)window;
    (void)code;
    return NULL;
}

#endif
