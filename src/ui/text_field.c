#include "ui/text_field.h"

#include "base/utf8.h"

#include <stdio.h>
#include <string.h>

#define PADDING 6.0

// The next place between characters, one way or the other.
static int step_character(const TextField *field, int at, int way) {
    if (way < 0 ? at == 0 : field->text[at] == '\0') {
        return at;
    }
    do {
        at += way;
    } while (at > 0 && utf8_continues(field->text[at]));
    return at;
}

static int step_word(const TextField *field, int at, int way) {
    bool in_word = false;
    for (int next = step_character(field, at, way); next != at;
         next = step_character(field, at, way)) {
        bool is_space = field->text[int_min(at, next)] == ' ';
        if (is_space && in_word) {
            break;
        }
        in_word = !is_space;
        at = next;
    }
    return at;
}

// The length of the character at `text`, or 0 for a control code or broken UTF-8.
static int character_length(const char *text) {
    uint32_t code = 0;
    int length = (int)utf8_decode(text, &code);
    return code >= ' ' && code != 0x7f ? length : 0;
}

static void replace_selection(TextField *field, const char *text) {
    int at = int_min(field->caret, field->anchor);
    char tail[TEXT_FIELD_BYTES];
    const char *rest = field->text + int_max(field->caret, field->anchor);
    size_t tail_size = strlen(rest) + 1;
    memcpy(tail, rest, tail_size);
    while (*text != '\0') {
        int length = character_length(text);
        if (at + length + (int)tail_size > TEXT_FIELD_BYTES) {
            break;
        }
        memcpy(field->text + at, text, (size_t)length);
        at += length;
        text += int_max(length, 1);
    }
    memcpy(field->text + at, tail, tail_size);
    field->caret = field->anchor = at;
}

void text_field_set(TextField *field, const char *text) {
    *field = (TextField){0};
    replace_selection(field, text);
    field->anchor = 0;
}

static void use_clipboard(TextField *field, const Clipboard *clipboard, Key letter) {
    int from = int_min(field->caret, field->anchor);
    int to = int_max(field->caret, field->anchor);
    if (letter == KEY_V && clipboard->read) {
        replace_selection(field, clipboard->read(clipboard->context));
    } else if ((letter == KEY_C || letter == KEY_X) && clipboard->write && from < to) {
        char part[TEXT_FIELD_BYTES] = "";
        memcpy(part, field->text + from, (size_t)(to - from));
        clipboard->write(clipboard->context, part);
        if (letter == KEY_X) {
            replace_selection(field, "");
        }
    }
}

static void edit(TextField *field, const InputEvent *event) {
    Key key = event->key;
    int way = key == KEY_LEFT || key == KEY_BACKSPACE ? -1 : 1;
    int beside = (event->control ? step_word : step_character)(field, field->caret, way);
    bool has_selection = field->caret != field->anchor;
    if (key == KEY_BACKSPACE || key == KEY_DELETE) {
        field->caret = has_selection ? field->caret : beside;
        replace_selection(field, "");
        return;
    }
    if (key == KEY_HOME || key == KEY_END) {
        field->caret = key == KEY_HOME ? 0 : (int)strlen(field->text);
    } else if (key != KEY_LEFT && key != KEY_RIGHT) {
        return;
    } else if (has_selection && !event->shift) {
        field->caret = (way < 0 ? int_min : int_max)(field->caret, field->anchor);
    } else {
        field->caret = beside;
    }
    field->anchor = event->shift ? field->anchor : field->caret;
}

TextOutcome text_field_event(TextField *field, const Ui *ui, const InputEvent *event) {
    if (event->type == INPUT_COMPOSITION) {
        snprintf(field->composition, sizeof field->composition, "%s", event->text);
        return TEXT_TAKEN;
    }
    if (event->type == INPUT_TEXT) {
        field->composition[0] = '\0';
        replace_selection(field, event->text);
        return TEXT_TAKEN;
    }
    if ((event->type != INPUT_PRESS && event->type != INPUT_REPEAT) || event->key >= KEY_PAD_A) {
        return TEXT_IGNORED;
    }
    if (field->composition[0] != '\0') {
        // Keys are the input method's meanwhile, and Esc gives up the composition alone.
        if (event->key == KEY_ESCAPE) {
            field->composition[0] = '\0';
        }
        return TEXT_TAKEN;
    }
    if (event->key == KEY_ENTER || event->key == KEY_TAB) {
        return event->key == KEY_ENTER ? TEXT_ACCEPTED : TEXT_TABBED;
    }
    if (event->key == KEY_ESCAPE) {
        return TEXT_CANCELLED;
    }
    if (input_is_command(event, KEY_A)) {
        field->anchor = 0;
        field->caret = (int)strlen(field->text);
    } else if (input_is_command(event, event->letter)) {
        use_clipboard(field, &ui->clipboard, event->letter);
    }
    edit(field, event);
    return TEXT_TAKEN;
}

static double width_before(const TextField *field, const Ui *ui, Label label, int at) {
    char start[TEXT_FIELD_BYTES] = "";
    memcpy(start, field->text, (size_t)at);
    return label_width(ui, label, start);
}

static int place_at(const TextField *field, const Ui *ui, Label label, double x) {
    int at = 0;
    double left = 0;
    while (field->text[at] != '\0') {
        int next = step_character(field, at, 1);
        double right = width_before(field, ui, label, next);
        if (x < (left + right) / 2) {
            break;
        }
        at = next;
        left = right;
    }
    return at;
}

void text_field_draw(TextField *field, Ui *ui, Box box, Label label) {
    Box inside = ui_inset(box, PADDING, 3);
    ui->typing = true;
    if (ui_holds(ui, box) && (ui->down || ui->pressed)) {
        field->caret = place_at(field, ui, label, ui_pointer(ui).x - inside.min.x + field->scroll);
        field->anchor = ui->pressed ? field->caret : field->anchor;
    }
    // A composition shows, underlined, where it will go.
    TextField shown = *field;
    bool is_composing = field->composition[0] != '\0';
    if (is_composing) {
        replace_selection(&shown, field->composition);
        shown.anchor = int_min(field->caret, field->anchor);
    }
    double caret = width_before(&shown, ui, label, shown.caret);
    double anchor = width_before(&shown, ui, label, shown.anchor);
    double room = box_size(inside).x;
    double overflow = scalar_max(0, label_width(ui, label, shown.text) - room);
    field->scroll = scalar_clamp(scalar_min(field->scroll, overflow), caret - room, caret);

    ui_fill(ui, box, 6, ui_ink(ui, INK_ACCENT));
    ui_fill(ui, box_grow(box, -1.2), 5, ui_ink(ui, INK_BACKGROUND));
    Box outer = ui->list->clip;
    Box window = ui_pixels(ui, ui_inset(box, PADDING - 2, 0));
    draw_clip(ui->list, (Box){box_clamp(outer, window.min), box_clamp(outer, window.max)});
    double left = inside.min.x - field->scroll;
    if (is_composing) {
        ui_line(ui, vec2(left + anchor, inside.max.y - 2), vec2(left + caret, inside.max.y - 2),
                1.2, ui_ink(ui, INK_ACCENT));
    } else if (field->caret != field->anchor) {
        ui_fill(ui,
                box_between(vec2(left + anchor, inside.min.y), vec2(left + caret, inside.max.y)), 2,
                color_fade(ui_ink(ui, INK_ACCENT), 0.4));
    }
    draw_text(ui->list, vec2_scale(vec2(left, box_center(box).y), ui->unit),
              (TextStyle){label.font, label.size * ui->unit, ui_ink(ui, label.ink), ALIGN_LEFT},
              shown.text);
    ui_line(ui, vec2(left + caret, inside.min.y + 1), vec2(left + caret, inside.max.y - 1), 1.2,
            ui_ink(ui, INK_TEXT));
    draw_clip(ui->list, outer);
}
