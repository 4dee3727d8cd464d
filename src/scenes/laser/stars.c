#include "scenes/laser/stars.h"

#include "base/random.h"

// Stars lie at fixed places in a tile this many points across, which repeats.
#define TILE_POINTS 1400.0
#define STARS_PER_TILE 260

void stars_draw(const Canvas *canvas) {
    Box screen = canvas->list->clip;
    double tile = TILE_POINTS * canvas->unit;
    Vec2 origin = canvas_pixel(canvas, vec2(0, 0));
    Random random = random_seeded(1);
    for (int i = 0; i < STARS_PER_TILE; i++) {
        double nearness = random_between(&random, 0, 1);
        nearness *= nearness * nearness;
        double slide = 0.05 + 0.25 * nearness;
        double left = scalar_wrap(random_between(&random, 0, tile) + origin.x * slide, tile);
        double top = scalar_wrap(random_between(&random, 0, tile) + origin.y * slide, tile);
        Color color = color_fade(canvas_ink(canvas, i % 9 == 0 ? INK_SPARK : INK_SOLID),
                                 0.22 + 0.45 * nearness);
        for (int row = 0; top + row * tile < screen.max.y; row++) {
            for (int column = 0; left + column * tile < screen.max.x; column++) {
                draw_disc(canvas->list, vec2(left + column * tile, top + row * tile),
                          (0.7 + 0.7 * nearness) * canvas->unit, color);
            }
        }
    }
}
