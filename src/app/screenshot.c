#include "app/screenshot.h"

#include "formats/output.h"
#include "platform/picture.h"
#include "sim/kind.h"

bool screenshot_save(const DrawList *list, Fonts *fonts, const char *path, Error *error) {
    Text png = {0};
    bool saved = picture_encode(list, fonts, &png, error) && output_save(path, &png, error);
    text_free(&png);
    return saved;
}

bool screenshot_of_run(const Timeline *timeline, const char *title, const Options *options,
                       const Library *library, Error *error) {
    Palette palette;
    Fonts *fonts = library_palette(library, &palette, error) ? fonts_open(error) : NULL;
    if (!fonts) {
        return false;
    }
    DrawList list = {.measure = fonts_measure(fonts)};
    draw_begin(&list, options->width, options->height, palette.inks[INK_BACKGROUND]);
    const Sim *sim = timeline->sim;
    double unit = scalar_max(0.85, scalar_min(list.width / 1280.0, list.height / 720.0));
    Box stage = {{(options->xray ? 16 : 240) * unit, 60 * unit},
                 {list.width - (options->xray ? 340 : 16) * unit, list.height - 90 * unit}};
    View view = {1, stage, .xray = options->xray};
    Box frame = sim->document->head.has_view ? sim->document->head.view : sim->kind->frame(sim, 1);
    Canvas canvas = {&list, &palette, camera_fit(frame, stage), unit};
    sim->kind->draw(sim, &view, &canvas);
    TextStyle style = {FONT_MONO, 13 * unit, palette.inks[INK_TEXT], ALIGN_LEFT};
    draw_text(&list, vec2(16 * unit, 24 * unit), style, title);
    Working working = {0};
    if (options->xray) {
        sim->kind->xray(sim, &view, &canvas, &working);
    }
    for (int i = 0; i < working.count; i++) {
        Vec2 at = {stage.max.x + 16 * unit, stage.min.y + 21 * i * unit};
        draw_text(&list, at, style, working.lines[i].label);
        at.x += working.lines[i].label[0] ? 150 * unit : 0;
        draw_text(&list, at, style, working.lines[i].text);
    }
    bool saved = screenshot_save(&list, fonts, options->screenshot, error);
    draw_free(&list);
    fonts_close(fonts);
    return saved;
}
