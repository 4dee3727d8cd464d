// Linked into whatever opens a window under AddressSanitizer, so that only Carom's own leaks count.
#include <dlfcn.h>
#include <sanitizer/lsan_interface.h>

// What a display driver's globals point to looks like a leak once it is unloaded, so none is.
int dlclose(void *handle) {
    (void)handle;
    return 0;
}

// D-Bus keeps a buffer for the life of the process, and SDL 2.26 drops a title that X cannot show.
const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1.so\nleak:libX11.so";
}

const char *__lsan_default_options(void) {
    return "print_suppressions=0";
}
