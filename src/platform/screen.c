#include "platform/screen.h"

#include "platform/browser.h"
#include "platform/surface.h"

#include <SDL_opengl.h>
#include <string.h>

bool screen_chosen_method(Method *method, Error *error) {
    const char *name = SDL_getenv("CAROM_RENDERER");
    if (!name || !*name) {
        *method = METHOD_AUTOMATIC;
    } else if (text_same_word(name, "raster")) {
        *method = METHOD_RASTER;
    } else if (text_same_word(name, "geometry")) {
        *method = METHOD_GEOMETRY;
    } else {
        return error_set(error,
                         "CAROM_RENDERER is \"%s\", but must be raster or geometry; "
                         "unset it to let Carom choose",
                         name);
    }
    return true;
}

// SDL calls OpenGL accelerated even when the CPU does its work, and then the rasteriser is faster.
static bool is_emulated(SDL_Renderer *renderer) {
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) != 0 || !(info.flags & SDL_RENDERER_ACCELERATED)) {
        return true;
    }
    if (!strstr(info.name, "opengl")) {
        return false;
    }
    const GLubyte *(APIENTRY * get_string)(GLenum) = SDL_GL_GetProcAddress("glGetString");
    const char *device = get_string ? (const char *)get_string(GL_RENDERER) : NULL;
    static const char *const emulators[] = {"llvmpipe", "softpipe", "Software Rasterizer",
                                            "SwiftShader"};
    for (int i = 0; device && i < COUNT_OF(emulators); i++) {
        if (strstr(device, emulators[i])) {
            return true;
        }
    }
    return false;
}

static bool create_window(Screen *screen, int width, int height) {
    if (SYSTEM_IS_BROWSER) {
        screen->window = browser_create_window(width, height);
        return screen->window != NULL;
    }
    screen->window =
        SDL_CreateWindow("Carom", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_HIDDEN | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    return screen->window != NULL;
}

static bool start_geometry(Screen *screen, Method method) {
    screen->renderer = SDL_CreateRenderer(screen->window, -1,
                                          SDL_RENDERER_ACCELERATED | SDL_RENDERER_PRESENTVSYNC);
    if (screen->renderer && (method == METHOD_GEOMETRY || !is_emulated(screen->renderer))) {
        screen->geometry = geometry_open(screen->renderer, screen->fonts);
    }
    screen->method = METHOD_GEOMETRY;
    return screen->geometry != NULL;
}

// X11 takes pixels through shared memory, which beats a copy through OpenGL. Elsewhere a window's
// surface is a texture in disguise, and lacks the extra pixels of a HiDPI display.
static bool start_raster(Screen *screen) {
    screen->method = METHOD_RASTER;
    if (SYSTEM_IS_BROWSER || strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        SDL_SetHintWithPriority(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0", SDL_HINT_DEFAULT);
        return SDL_GetWindowSurface(screen->window) != NULL;
    }
    screen->renderer = SDL_CreateRenderer(screen->window, -1, 0);
    return screen->renderer != NULL;
}

bool screen_open(Screen *screen, Method method, int width, int height, Fonts *fonts, Error *error) {
    *screen = (Screen){.fonts = fonts};
    // A canvas that has been tried with WebGL takes no pixels afterwards.
    if (SYSTEM_IS_BROWSER) {
        method = browser_has_gpu() ? METHOD_GEOMETRY : METHOD_RASTER;
    }
    if (method != METHOD_RASTER) {
        if (create_window(screen, width, height) && start_geometry(screen, method)) {
            return true;
        }
        error_write(error, "CAROM_RENDERER=geometry needs an accelerated renderer: %s",
                    SDL_GetError());
        screen_close(screen);
        if (method == METHOD_GEOMETRY) {
            return false;
        }
    }
    if (create_window(screen, width, height) && start_raster(screen)) {
        return true;
    }
    error_write(error, "cannot open a window: %s", SDL_GetError());
    screen_close(screen);
    return false;
}

void screen_close(Screen *screen) {
    screen_drop_textures(screen);
    if (screen->renderer) {
        SDL_DestroyRenderer(screen->renderer);
    }
    if (screen->window) {
        SDL_DestroyWindow(screen->window);
    }
    *screen = (Screen){.fonts = screen->fonts};
}

void screen_drop_textures(Screen *screen) {
    geometry_close(screen->geometry);
    screen->geometry = NULL;
    if (screen->stream) {
        SDL_DestroyTexture(screen->stream);
        screen->stream = NULL;
    }
}

void screen_size(const Screen *screen, int *width, int *height) {
    if (screen->renderer && SDL_GetRendererOutputSize(screen->renderer, width, height) == 0) {
        return;
    }
    const SDL_Surface *surface = screen->renderer ? NULL : SDL_GetWindowSurface(screen->window);
    if (surface) {
        *width = surface->w;
        *height = surface->h;
    } else {
        SDL_GetWindowSize(screen->window, width, height);
    }
}

static void show_in_surface(const Screen *screen, const DrawList *list) {
    SDL_Surface *target = SDL_GetWindowSurface(screen->window);
    if (!target) {
        return;
    }
    Uint32 format = target->format->format;
    if (format == SDL_PIXELFORMAT_RGB888 || format == SDL_PIXELFORMAT_ARGB8888) {
        raster_draw(surface_raster(target), list, screen->fonts);
    } else {
        SDL_Surface *picture = surface_draw(list, screen->fonts);
        SDL_SetSurfaceBlendMode(picture, SDL_BLENDMODE_NONE);
        SDL_BlitSurface(picture, NULL, target, NULL);
        SDL_FreeSurface(picture);
    }
    SDL_UpdateWindowSurface(screen->window);
}

static void show_in_stream(Screen *screen, const DrawList *list) {
    Raster raster = {0};
    if (screen->stream) {
        SDL_QueryTexture(screen->stream, NULL, NULL, &raster.width, &raster.height);
    }
    if (raster.width != list->width || raster.height != list->height) {
        screen_drop_textures(screen);
        screen->stream = SDL_CreateTexture(screen->renderer, SDL_PIXELFORMAT_RGB888,
                                           SDL_TEXTUREACCESS_STREAMING, list->width, list->height);
    }
    void *pixels = NULL;
    int pitch = 0;
    if (screen->stream && SDL_LockTexture(screen->stream, NULL, &pixels, &pitch) == 0) {
        raster_draw((Raster){pixels, list->width, list->height, pitch / 4}, list, screen->fonts);
        SDL_UnlockTexture(screen->stream);
        SDL_RenderCopy(screen->renderer, screen->stream, NULL, NULL);
        SDL_RenderPresent(screen->renderer);
    }
}

static void show_geometry(Screen *screen, const DrawList *list) {
    if (!screen->geometry) {
        screen->geometry = geometry_open(screen->renderer, screen->fonts);
    }
    if (screen->geometry) {
        geometry_draw(screen->geometry, list);
        SDL_RenderPresent(screen->renderer);
    }
}

void screen_show(Screen *screen, const DrawList *list) {
    if (screen->method == METHOD_GEOMETRY) {
        show_geometry(screen, list);
    } else if (screen->renderer) {
        show_in_stream(screen, list);
    } else {
        show_in_surface(screen, list);
    }
}
