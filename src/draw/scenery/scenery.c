#include "draw/scenery/scenery.h"

#include "draw/scenery/painters.h"

#include <string.h>

// Beyond this many stage heights a zoomed camera moves no backdrop, which keeps its sums exact.
#define FARTHEST_TRAVEL 1e6

static Tone tone_of(const Setting *setting, const Palette *theme) {
    if (setting->is_bright || theme->inks[INK_BACKGROUND].green < UINT8_MAX / 2) {
        return TONE_TRUE;
    }
    bool is_diagram = setting->outlook == OUTLOOK_SPACE || setting->outlook == OUTLOOK_BLUEPRINT;
    return is_diagram ? TONE_NEGATIVE : TONE_PALE;
}

Palette scenery_palette(Scenery scenery, const Palette *theme) {
    const Setting *setting = &scenery_settings[scenery];
    Palette palette = *theme;
    if (setting->is_bright) {
        memcpy(palette.inks, theme->daylight, sizeof palette.inks);
    }
    Tone tone = tone_of(setting, theme);
    for (int ink = 0; ink < INK_COUNT; ink++) {
        if (setting->inks[ink] == 0) {
            continue;
        }
        // In the light theme a dark setting only tints the theme's inks, which keeps their
        // contrast.
        Color own = color_hex(setting->inks[ink]);
        palette.inks[ink] = tone == TONE_TRUE
                                ? own
                                : color_mix(theme->inks[ink], own,
                                            ink == INK_TURF || ink == INK_WATER ? 0.8 : 0.12);
    }
    return palette;
}

void scenery_draw(const Canvas *canvas, Box stage, double seconds, bool is_still) {
    if (canvas->scenery == SCENERY_PLAIN) {
        return;
    }
    const Setting *setting = &scenery_settings[canvas->scenery];
    Box clip = canvas->list->clip;
    // A sliver of a stage must not fill the rest of the picture with countless tiny things.
    double size = scalar_max(scalar_max(box_size(stage).y, 16),
                             scalar_max(box_size(clip).x / 4, box_size(clip).y / 2));
    Backdrop backdrop = {canvas->list,
                         setting,
                         tone_of(setting, canvas->palette),
                         canvas->camera,
                         vec2_sub(box_center(stage), vec2(0, size / 2)),
                         size};
    backdrop.visible =
        (Box){backdrop_place(&backdrop, clip.min), backdrop_place(&backdrop, clip.max)};
    if (!is_still) {
        Vec2 travel = vec2_scale(canvas->camera.target, canvas->camera.scale / size);
        backdrop.travel =
            box_clamp(box_around(vec2(0, 0), FARTHEST_TRAVEL), vec2(-travel.x, travel.y));
        backdrop.time = seconds;
    }
    switch (setting->outlook) {
    case OUTLOOK_LANDSCAPE:
        sky_paint(&backdrop);
        land_paint(&backdrop);
        if (!is_still) {
            sky_paint_weather(&backdrop);
        }
        break;
    case OUTLOOK_WORKSHOP:
        indoors_paint_workshop(&backdrop);
        break;
    case OUTLOOK_BLUEPRINT:
        indoors_paint_blueprint(&backdrop);
        break;
    case OUTLOOK_SPACE:
        space_paint(&backdrop);
        break;
    case OUTLOOK_GROUND:
        ground_paint(&backdrop);
        break;
    }
}
