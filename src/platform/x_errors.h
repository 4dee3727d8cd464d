// Keeps one harmless X error from ending the program.
#pragma once

// Call it before SDL's video starts: SDL puts back the handler that it found before it closes its
// connections, which is when the error comes. It does nothing in a build without Xlib.
void x_errors_forgive_late_wakeups(void);
