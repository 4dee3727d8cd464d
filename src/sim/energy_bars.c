#include "sim/energy_bars.h"

#include <stdio.h>

#define LABEL_POINTS 62.0
#define FIGURE_POINTS 62.0
#define TALLEST_ROW 30.0

void energy_bars_draw(Energy energy, double heat, double most, const Canvas *canvas, Box box) {
    double total = energy_total(energy) + heat, unit = canvas->unit;
    struct {
        const char *label;
        double joules;
        Ink ink;
    } bars[] = {{"kinetic", energy.kinetic, INK_ORANGE},
                {"rotational", energy.rotational, INK_PINK},
                {"potential", energy.potential - energy.elastic, INK_BLUE},
                {"elastic", energy.elastic, INK_GREEN},
                {heat < -1e-3 * fabs(total) ? "work in" : "heat", heat, INK_RED},
                {"total", total, INK_TEXT}};
    double low = 0, high = scalar_max(most, 1e-9);
    for (int i = 0; i < COUNT_OF(bars); i++) {
        low = scalar_min(low, bars[i].joules);
        high = scalar_max(high, bars[i].joules);
    }
    int decimals = scalar_to_int(3 - floor(log10(scalar_max(high - low, 1e-3))), 0, 6);
    double row = scalar_min(box_size(box).y / COUNT_OF(bars), TALLEST_ROW * unit);
    double left = box.min.x + LABEL_POINTS * unit;
    double pixels_a_joule = scalar_max(box.max.x - FIGURE_POINTS * unit - left, 0) / (high - low);
    double zero = left - low * pixels_a_joule, step = pow(10, -decimals);
    for (int i = 0; i < COUNT_OF(bars); i++) {
        double y = box.min.y + (i + 0.5) * row, end = zero + bars[i].joules * pixels_a_joule;
        Color color = canvas_ink(canvas, bars[i].ink);
        char figure[32];
        snprintf(figure, sizeof figure, high - low < 1e6 ? "%.*f J" : "%.*e J",
                 high - low < 1e6 ? decimals : 1, round(bars[i].joules / step) * step + 0.0);
        draw_text(canvas->list, vec2(box.min.x, y),
                  (TextStyle){FONT_REGULAR, 11.5 * unit, color, ALIGN_LEFT}, bars[i].label);
        if (fabs(end - zero) > 0.25) {
            draw_box(canvas->list,
                     box_between(vec2(zero, y - 0.32 * row), vec2(end, y + 0.32 * row)), 0, color);
        }
        draw_text(canvas->list, vec2(box.max.x, y),
                  (TextStyle){FONT_MONO, 11 * unit, canvas_ink(canvas, INK_TEXT), ALIGN_RIGHT},
                  figure);
    }
    draw_capsule(canvas->list, vec2(zero, box.min.y), vec2(zero, box.min.y + COUNT_OF(bars) * row),
                 0.5 * unit, canvas_ink(canvas, INK_MUTED));
}
