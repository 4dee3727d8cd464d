#include "parts/popups.h"

#include <stdio.h>

#define POPUP_TICKS 55.0

void popups_add(Popups *popups, Popup popup) {
    popups->recent[popups->total++ % POPUP_HISTORY] = popup;
}

void popups_draw(const Popups *popups, double now, bool rises, const Canvas *canvas) {
    for (int i = 0; i < POPUP_HISTORY && i < popups->total; i++) {
        const Popup *popup = &popups->recent[i];
        double age = scalar_max(now - (double)popup->tick, 0) / POPUP_TICKS;
        if (age < 1) {
            char text[16];
            snprintf(text, sizeof text, "+%d", popup->points);
            double height = canvas_metres(canvas, rises ? 14 + 26 * age : 14);
            Vec2 at = vec2_along(popup->pos, vec2(0, 1), height);
            TextStyle style = {FONT_BOLD, canvas->unit * (popup->points >= 400 ? 19 : 14),
                               color_fade(canvas_ink(canvas, INK_YELLOW), 2.5 * (1 - age)),
                               ALIGN_CENTER};
            draw_text(canvas->list, canvas_pixel(canvas, at), style, text);
        }
    }
}
