// Linked into the game under AddressSanitizer. What a display driver's globals point to looks like
// a leak once the driver is unloaded, so none is.
#include <dlfcn.h>

int dlclose(void *handle) {
    (void)handle;
    return 0;
}
