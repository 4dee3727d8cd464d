#include "platform/x_errors.h"

#ifdef HAVE_XLIB
#include <X11/Xlib.h>
#include <X11/Xproto.h>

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
#endif

void x_errors_forgive_late_wakeups(void) {
#ifdef HAVE_XLIB
    XSetErrorHandler(handle_error);
#endif
}
