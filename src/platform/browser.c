#include "platform/browser.h"

#include <SDL.h>
#include <emscripten.h>
#include <stdlib.h>
#include <string.h>

// clang-format off
EM_JS(void, page_start, (void), { Module.page.start(); })
EM_JS(int, page_width, (void), { return Module.page.size().width; })
EM_JS(int, page_height, (void), { return Module.page.size().height; })
EM_JS(char *, page_address, (void), { return allocateUTF8(Module.page.address()); })
EM_JS(char *, page_pasted, (void), { return allocateUTF8(Module.page.pasted()); })
EM_JS(void, page_copy, (const char *text), { Module.page.copy(UTF8ToString(text)); })
EM_JS(void, page_take_text, (const char *text, double x, double y), {
    Module.page.takeText(UTF8ToString(text), x, y);
})
EM_JS(bool, browser_has_gpu, (void), { return Module.page.hasGpu; })
EM_JS(bool, browser_is_full_screen, (void), { return Module.page.isFullScreen(); })
EM_JS(void, browser_set_full_screen, (bool is_full), { Module.page.setFullScreen(!!is_full); })
EM_JS(void, browser_set_typing, (bool typing), { Module.page.setTyping(!!typing); })
EM_JS(void, browser_pick_file, (void), { Module.page.pickFile(); })
EM_JS(void, browser_show_licences, (void), { Module.page.showLicences(); })
// clang-format on

// The page calls in with no context of its own.
static BrowserHooks running;
static SDL_Window *canvas;

void browser_run(BrowserHooks hooks) {
    running = hooks;
    page_start();
    emscripten_exit_with_live_runtime();
}

SDL_Window *browser_create_window(int width, int height) {
    // SDL would round the size of a canvas that it scaled itself, which blurs it.
    canvas = SDL_CreateWindow("Carom", 0, 0, width, height, 0);
    return canvas;
}

void browser_set_hints(void) {
    // The page passes on to this element only the keys that are not the browser's.
    SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#keys");
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
}

void browser_size(int *width, int *height) {
    *width = page_width();
    *height = page_height();
}

void browser_address(Text *address) {
    char *text = page_address();
    text_add(address, text ? text : "");
    free(text);
}

static const char *read_clipboard(void *context) {
    static char *pasted;
    (void)context;
    free(pasted);
    pasted = page_pasted();
    return pasted ? pasted : "";
}

static void write_clipboard(void *context, const char *text) {
    (void)context;
    page_copy(text);
}

Clipboard browser_clipboard(void) {
    return (Clipboard){read_clipboard, write_clipboard};
}

// ---- What the page calls. Strings are malloc's, and become the callee's.

void carom_frame(void);
void carom_download_scene(void);
void carom_resize(int width, int height);
void carom_open(char *name);
void carom_type(char *text);
void carom_compose(char *text);
void carom_list_texts(void);

EMSCRIPTEN_KEEPALIVE void carom_frame(void) {
    running.frame(running.context);
}

EMSCRIPTEN_KEEPALIVE void carom_download_scene(void) {
    running.download_scene(running.context);
}

EMSCRIPTEN_KEEPALIVE void carom_resize(int width, int height) {
    SDL_SetWindowSize(canvas, width, height);
    // That wipes the canvas, even when its size is the same.
    SDL_PushEvent(&(SDL_Event){.window = {SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
}

EMSCRIPTEN_KEEPALIVE void carom_open(char *name) {
    SDL_PushEvent(&(SDL_Event){.drop = {SDL_DROPFILE, .file = SDL_strdup(name)}});
    free(name);
}

EMSCRIPTEN_KEEPALIVE void carom_type(char *text) {
    for (const char *rest = text; *rest != '\0';) {
        SDL_Event event = {.text = {SDL_TEXTINPUT}};
        rest += SDL_utf8strlcpy(event.text.text, rest, sizeof event.text.text);
        SDL_PushEvent(&event);
    }
    free(text);
}

EMSCRIPTEN_KEEPALIVE void carom_compose(char *text) {
    SDL_PushEvent(&(SDL_Event){.editExt = {SDL_TEXTEDITING_EXT, .text = SDL_strdup(text)}});
    free(text);
}

EMSCRIPTEN_KEEPALIVE void carom_list_texts(void) {
    const DrawList *list = running.list;
    for (int i = 0; i < list->shapes.count; i++) {
        const Shape *shape = list_at(&list->shapes, i, sizeof *shape);
        if (shape->type == SHAPE_TEXT) {
            page_take_text(list->strings.bytes + shape->text.start, shape->text.anchor.x,
                           shape->text.anchor.y);
        }
    }
}
