// What the page around the game does for it; web/page/ is the other side. Only the browser's build
// defines these, so call them under `if (SYSTEM_IS_BROWSER)`.
#pragma once

#include "base/input.h"
#include "draw/list.h"
#include "system/system.h"

typedef struct BrowserHooks {
    void (*frame)(void *context);
    void (*download_scene)(void *context); // offered when storage fails
    void *context;
    const DrawList *list; // the last frame, whose text the page may ask for
} BrowserHooks;

// Hands the loop to the page. It never returns, and its callers' variables live on.
_Noreturn void browser_run(BrowserHooks hooks);

// Before SDL's video starts.
void browser_set_hints(void);

// Both are in the display's own pixels. The page resizes the window.
struct SDL_Window *browser_create_window(int width, int height);
void browser_size(int *width, int *height);

// False where the processor would do WebGL's work.
bool browser_has_gpu(void);

bool browser_is_full_screen(void);
void browser_set_full_screen(bool is_full);

// Typed text comes through a field of the page's, which raises a tablet's keyboard.
void browser_set_typing(bool typing);

// Reading gives what was last pasted into the page.
Clipboard browser_clipboard(void);

// Appends the page's own address.
void browser_address(Text *address);

// The chosen file comes as a drop.
void browser_pick_file(void);
void browser_show_licences(void);
