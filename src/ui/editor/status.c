// What the editor tells the player: the bar at the bottom, problems, and tooltips.
#include "ui/editor/handles.h"
#include "ui/editor/parts.h"
#include "ui/editor/snap.h"
#include "ui/editor/tools.h"
#include "ui/keycap.h"
#include "ui/panels.h"

#include <ctype.h>
#include <stdio.h>

#define TIP_WIDTH 280.0
#define TIP_PADDING 8.0

void status_draw(const Editor *editor, const Keymap *keymap, Ui *ui, Box bar) {
    Handle handle = editor->gesture.handle;
    bool on_handle = editor->gesture.is_active
                         ? handle.field || handle.type >= HANDLE_TURN
                         : editor->over_stage && handles_at_pointer(editor, &handle);
    ui_panel(ui, bar, 0);
    ui_fill(ui, box_at(bar.min.x, bar.min.y, box_size(bar).x, 1), 0, ui_ink(ui, INK_CONTROL));
    Box row = ui_inset(bar, UI_GAP, 0);
    Box place = ui_cut_right(&row, 160);
    if (editor->over_stage) {
        Vec2 pointer = editor_pointer(editor);
        int decimals = scalar_to_int(0.5 - log10(snap_fine_step(editor)), 0, 6);
        label_format(ui, place, (Label){FONT_MONO, 12, INK_MUTED, ALIGN_RIGHT}, "%.*f, %.*f m",
                     decimals, pointer.x, decimals, pointer.y);
    }
    const char *hint = asking_hint(editor) ? asking_hint(editor)
                       : on_handle         ? handle_hint(&handle)
                                           : tool_mode(editor)->hint;
    char basics[160];
    snprintf(basics, sizeof basics, "Wheel zooms. Right drag pans. %s plays. %s lists the keys.",
             keycap_name(keymap, keymap->shortcuts[SHORTCUT_EDIT].keys[0]).text,
             keycap_name(keymap, keymap->shortcuts[SHORTCUT_HELP].keys[0]).text);
    double spare = box_size(row).x - label_width(ui, LABEL_BODY, hint);
    if (spare > label_width(ui, LABEL_QUIET, basics) + UI_GAP) {
        label_draw(ui, row, label_at(LABEL_QUIET, ALIGN_RIGHT), basics);
    }
    label_draw(ui, row, LABEL_BODY, hint);
}

Prose prose_of(const char *marked) {
    Prose prose = {""};
    bool quoted = false;
    for (size_t used = 0; *marked && used + sizeof "“" < sizeof prose.text; marked++) {
        if (*marked == '`') {
            quoted = !quoted;
            used += (size_t)snprintf(prose.text + used, sizeof "“", quoted ? "“" : "”");
        } else {
            prose.text[used++] = (char)(quoted && *marked == '_' ? ' ' : *marked);
        }
    }
    return prose;
}

// A box that fits wrapped text, with its top left corner at the origin.
static Box fit_text(const Ui *ui, const char *text, double widest) {
    double width = scalar_min(label_width(ui, LABEL_BODY, text) + 1, widest);
    return box_at(0, 0, width,
                  label_wrapped_height(ui, box_at(0, 0, width, 200), LABEL_BODY, text));
}

static void draw_card(const Ui *ui, Box card, Ink edge) {
    ui_fill(ui, box_grow(card, 1.2), PANEL_RADIUS - 1, ui_ink(ui, edge));
    ui_fill(ui, card, PANEL_RADIUS - 2, ui_ink(ui, INK_BACKGROUND));
}

static void draw_problem(const Ui *ui, Box *stage, Ink ink, Error *words) {
    char *text = words->message;
    text[0] = (char)toupper((unsigned char)text[0]);
    Box inside = fit_text(ui, text, box_size(*stage).x - 2 * UI_GAP);
    Box row = ui_cut_bottom(stage, inside.max.y + 3 * TIP_PADDING);
    inside =
        box_shift(inside, vec2(box_center(row).x - inside.max.x / 2, row.min.y + 2 * TIP_PADDING));
    draw_card(ui, ui_inset(inside, -UI_GAP, -TIP_PADDING), ink);
    label_draw_wrapped(ui, inside, LABEL_BODY, text);
}

void status_draw_problems(const Editor *editor, const Ui *ui, Box stage) {
    Error words;
    if (editor->display.is_faulty) {
        error_write(&words, "Not playable yet: %s.",
                    prose_of(editor->display.fault.error.message).text);
        draw_problem(ui, &stage, INK_DANGER, &words);
    }
    if (editor->notice.message[0] != '\0') {
        error_write(&words, "%s.", editor->notice.message);
        draw_problem(ui, &stage, INK_WARNING, &words);
    }
}

void tip_offer(Editor *editor, const Ui *ui, Box about, const char *text, const char *keys) {
    if (ui_hovers(ui, about) && !ui->down) {
        editor->tip.text = text;
        editor->tip.about = about;
        snprintf(editor->tip.keys.text, sizeof editor->tip.keys.text, "%s", keys ? keys : "");
    }
}

void tip_draw(const Editor *editor, const Ui *ui) {
    if (!editor->tip.text) {
        return;
    }
    const char *keys = editor->tip.keys.text;
    Box about = editor->tip.about;
    Prose tip = prose_of(editor->tip.text);
    Box inside = fit_text(ui, tip.text, TIP_WIDTH);
    double keys_width = keys[0] ? keycap_width(ui, keys) + TIP_PADDING : 0;
    Vec2 size = {inside.max.x + keys_width + 2 * UI_GAP, inside.max.y + 2 * TIP_PADDING};
    // Under a bar's button; beside a column's row, so that it never hides the next one.
    Vec2 corner = {about.min.x, about.max.y + TIP_PADDING};
    if (box_size(about).x > 4 * box_size(about).y &&
        about.min.y > TOP_BAR_HEIGHT + EDITOR_TOOLBAR_HEIGHT) {
        bool is_left = box_center(about).x < box_center(ui->bounds).x;
        corner = vec2(is_left ? about.max.x + 1.5 * UI_GAP : about.min.x - size.x - 1.5 * UI_GAP,
                      about.min.y);
    }
    Box room = box_grow(ui->bounds, -4);
    corner = box_clamp((Box){room.min, vec2_sub(room.max, size)}, corner);
    Box card = {corner, vec2_add(corner, size)};
    draw_card(ui, card, INK_CONTROL);
    Box row = ui_inset(card, UI_GAP, TIP_PADDING);
    label_draw_wrapped(ui, ui_cut_left(&row, inside.max.x), LABEL_BODY, tip.text);
    if (keys[0]) {
        ui_cut_left(&row, TIP_PADDING + 3);
        keycap_draw(ui, &row, keys);
    }
}
