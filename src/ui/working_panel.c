// The x-ray's side panel.
#include "ui/panels.h"

#define LINE_HEIGHT 20.0
#define TIGHTEST 0.78 // lines close up this far before the panel scrolls
#define HEADING_SPACE 8.0
#define NOTE_SPACE 4.0
#define WHEEL_POINTS 40.0

static const Label note = {FONT_REGULAR, 12, INK_MUTED, ALIGN_LEFT};
static const Label formula = {FONT_MONO, 12, INK_ACCENT, ALIGN_LEFT};
static const Label figure = {FONT_MONO, 12, INK_TEXT, ALIGN_RIGHT};

static double height_of(const Ui *ui, const Working *working, int index, double width,
                        double spacing) {
    const WorkingLine *line = &working->lines[index];
    if (line->style == WORKING_NOTE) {
        return label_wrapped_height(ui, box_at(0, 0, width, 200), note, line->text) +
               2 * NOTE_SPACE;
    }
    return spacing *
           (LINE_HEIGHT + (line->style == WORKING_HEADING && index > 0 ? HEADING_SPACE : 0));
}

static void draw_line(const Ui *ui, const WorkingLine *line, Box box) {
    if (line->style == WORKING_NOTE) {
        label_draw_wrapped(ui, ui_inset(box, 0, NOTE_SPACE), note, line->text);
    } else if (line->style == WORKING_HEADING) {
        label_draw(ui, ui_cut_bottom(&box, scalar_min(LINE_HEIGHT, box_size(box).y)), LABEL_HEADING,
                   line->text);
    } else if (line->style == WORKING_FORMULA) {
        label_draw(ui, box, formula, line->text);
    } else {
        double width = scalar_min(label_width(ui, figure, line->text), box_size(box).x);
        label_draw(ui, ui_cut_right(&box, width), figure, line->text);
        label_draw(ui, box, label_in(LABEL_BODY, line->ink == INK_TEXT ? INK_MUTED : line->ink),
                   line->label);
    }
}

void working_panel_draw(const Working *working, double *scroll, Ui *ui, Box column) {
    Box inside = ui_inset(column, UI_GAP, 10);
    double notes = 0, lines = 0;
    for (int i = 0; i < working->count; i++) {
        *(working->lines[i].style == WORKING_NOTE ? &notes : &lines) +=
            height_of(ui, working, i, box_size(inside).x, 1);
    }
    double spacing =
        scalar_clamp((box_size(inside).y - notes - 0.01) / scalar_max(lines, 1), TIGHTEST, 1);
    double total = notes + spacing * lines;
    double shown = scalar_min(total, box_size(inside).y);
    Box panel = ui_cut_top(&column, shown + 20);
    ui_panel(ui, panel, PANEL_RADIUS);
    *scroll -= ui_hovers(ui, panel) ? ui_scroll(ui, WHEEL_POINTS) : 0;
    *scroll = scalar_clamp(*scroll, 0, total - shown);
    if (shown < total) {
        double top = inside.min.y + *scroll * shown / total;
        ui_fill(ui, box_at(panel.max.x - 6, top, 3, shown * shown / total), 1.5,
                ui_ink(ui, INK_MUTED));
    }

    Box earlier = draw_clip(ui->list, ui_pixels(ui, ui_inset(panel, 0, 6)));
    inside.min.y -= *scroll;
    for (int i = 0; i < working->count; i++) {
        draw_line(ui, &working->lines[i],
                  ui_cut_top(&inside, height_of(ui, working, i, box_size(inside).x, spacing)));
    }
    draw_clip(ui->list, earlier);
}
