#include "ui/label.h"

#include "base/utf8.h"

#include <string.h>

enum {
    LINE_BYTES = 400
};
#define LINE_SPACING 1.4
#define ELLIPSIS "…"

static TextStyle style_of(const Ui *ui, Label label) {
    return (TextStyle){label.font, label.size * ui->unit, ui_ink(ui, label.ink), label.align};
}

double label_width(const Ui *ui, Label label, const char *text) {
    return draw_text_width(ui->list, style_of(ui, label), text) / ui->unit;
}

// Copies up to `length` bytes, stopping between characters, and gives how many it took.
static size_t copy_start(char *line, const char *text, size_t length) {
    length = utf8_floor(text, length);
    memcpy(line, text, length);
    line[length] = '\0';
    return length;
}

// Copies the longest start of the text's first line that fits in `width`.
static size_t copy_fitting(const Ui *ui, Label label, const char *text, double width, char *line) {
    size_t fits = 0;
    size_t most = strcspn(text, "\n");
    most = most < LINE_BYTES ? most : LINE_BYTES;
    for (size_t trial = most; fits < most; trial = (fits + most + 1) / 2) {
        copy_start(line, text, trial);
        if (label_width(ui, label, line) <= width + 0.5) {
            fits = trial;
        } else {
            most = trial - 1;
        }
    }
    return copy_start(line, text, fits);
}

void label_draw(const Ui *ui, Box box, Label label, const char *text) {
    char line[LINE_BYTES + sizeof ELLIPSIS];
    double width = box_size(box).x;
    if (text[copy_fitting(ui, label, text, width, line)] != '\0') {
        size_t kept = copy_fitting(ui, label, text, width - label_width(ui, label, ELLIPSIS), line);
        memcpy(line + kept, ELLIPSIS, sizeof ELLIPSIS);
    }
    const double anchors[] = {
        [ALIGN_LEFT] = box.min.x, [ALIGN_CENTER] = box_center(box).x, [ALIGN_RIGHT] = box.max.x};
    if (width > 1) {
        draw_text(ui->list, vec2_scale(vec2(anchors[label.align], box_center(box).y), ui->unit),
                  style_of(ui, label), line);
    }
}

void label_format(const Ui *ui, Box box, Label label, const char *format, ...) {
    char text[LINE_BYTES];
    PRINT_ARGUMENTS(text, format);
    label_draw(ui, box, label, text);
}

static double wrap(const Ui *ui, Box box, Label label, const char *text, bool drawing) {
    double top = box.min.y;
    double spacing = round(label.size * LINE_SPACING);
    while (*text != '\0' && box_size(box).y >= spacing - 0.5) {
        Box row = ui_cut_top(&box, spacing);
        char line[LINE_BYTES + 1];
        size_t taken = copy_fitting(ui, label, text, box_size(row).x, line);
        char *space = strrchr(line, ' ');
        if (space && !strchr(" \n", text[taken])) {
            *space = '\0';
            taken = (size_t)(space - line);
        }
        bool is_last = box_size(box).y < spacing - 0.5;
        if (drawing) {
            label_draw(ui, row, label, is_last ? text : line);
        }
        text += taken + (text[taken] == ' ' || text[taken] == '\n');
    }
    return box.min.y - top;
}

double label_draw_wrapped(const Ui *ui, Box box, Label label, const char *text) {
    return wrap(ui, box, label, text, true);
}

double label_wrapped_height(const Ui *ui, Box box, Label label, const char *text) {
    return wrap(ui, box, label, text, false);
}

bool label_button_at(Ui *ui, Box box, Label label, const char *text, bool lit) {
    bool clicked = ui_button(ui, box, lit);
    label_draw(ui, box, label_at(label, ALIGN_CENTER), text);
    return clicked;
}

bool label_button(Ui *ui, Box *row, const char *text, bool lit) {
    Box box = ui_cut_right(row, label_width(ui, LABEL_BODY, text) + 20);
    ui_cut_right(row, 2);
    return label_button_at(ui, box, lit ? LABEL_BODY : LABEL_QUIET, text, lit);
}
