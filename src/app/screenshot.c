#include "app/screenshot.h"

#include "app/bindings.h"
#include "formats/output.h"
#include "platform/picture.h"
#include "scenes/registry.h"

Screen screen_of(const Timeline *timeline, const Opened *opened, const Library *library) {
    Screen screen = {&scene_registry,      NULL,       timeline,
                     opened_title(opened), .speed = 1, .view = {.blend = 1}};
    int first = library_range(library, timeline->sim->kind, &screen.scene_count);
    screen.scene_number = opened->shipped >= 0 ? opened->shipped - first + 1 : 0;
    return screen;
}

bool screenshot_save(const DrawList *list, Fonts *fonts, const char *path, Error *error) {
    Text png = {0};
    bool saved = picture_encode(list, fonts, &png, error) && output_save(path, &png, error);
    text_free(&png);
    return saved;
}

bool screenshot_of_run(const Timeline *timeline, const Opened *opened, const Options *options,
                       const Library *library, Error *error) {
    Palette palette;
    Fonts *fonts = library_palette(library, false, &palette, error) ? fonts_open(error) : NULL;
    if (!fonts) {
        return false;
    }
    Screen screen = screen_of(timeline, opened, library);
    screen.overlays = (Overlays){.xray = options->xray, .bare = options->bare};
    screen.working_scroll = &(double){0};
    screen.keymap = &(Keymap){bindings, timeline->sim->kind->controls};
    DrawList list = {.measure = fonts_measure(fonts)};
    Ui ui = {0};
    ui_begin(&ui, &list, options->width, options->height, &palette, 1);
    screen_draw(&screen, &ui);
    bool saved = screenshot_save(&list, fonts, options->screenshot, error);
    draw_free(&list);
    fonts_close(fonts);
    return saved;
}
