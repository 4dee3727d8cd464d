#include "ui/editor/scroller.h"

#define POINTS_PER_NOTCH 52.0
#define OVERHANG 4.0 // of a rim or a knob
#define BAR_WIDTH 4.0

Scrolling scroller_begin(Scroller *scroller, Ui *ui, Box window, Box gutter) {
    double shown = box_size(window).y;
    if (ui_hovers(ui, box_join(window, gutter))) {
        scroller->offset -= ui_scroll(ui, POINTS_PER_NOTCH);
    }
    if (ui_holds(ui, gutter)) {
        scroller->offset = (ui_pointer(ui).y - window.min.y) / shown * scroller->height - shown / 2;
    }
    scroller->offset = scalar_clamp(scroller->offset, 0, positive_part(scroller->height - shown));

    Box reach = ui_inset(window, -OVERHANG, 0);
    Scrolling scrolling = {
        {{window.min.x, window.min.y - scroller->offset}, {window.max.x, HUGE_VAL}},
        window,
        gutter,
        draw_clip(ui->list, ui_pixels(ui, reach)),
        ui->blocked};
    ui->blocked = !(ui->down || ui->released ? ui_holds : ui_hovers)(ui, reach);
    return scrolling;
}

void scroller_end(const Scroller *scroller, Ui *ui, const Scrolling *scrolling) {
    draw_clip(ui->list, scrolling->outer_clip);
    ui->blocked = scrolling->was_blocked;
    double shown = box_size(scrolling->window).y;
    if (scroller->height > shown) {
        double share = shown / scroller->height;
        Box bar =
            box_at(box_center(scrolling->gutter).x - BAR_WIDTH / 2,
                   scrolling->window.min.y + scroller->offset * share, BAR_WIDTH, shown * share);
        ui_fill(ui, bar, BAR_WIDTH / 2, color_fade(ui_ink(ui, INK_MUTED), 0.5));
    }
}
