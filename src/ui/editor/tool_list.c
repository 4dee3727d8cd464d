// The column of tools: one that selects, and one for each family.
#include "ui/editor/commands.h"
#include "ui/editor/parts.h"
#include "ui/editor/tools.h"

#define TALLEST_ROW 32.0

static void draw_strokes(const Ui *ui, Vec2 center, const Vec2 *corners, int count, Color color) {
    for (int i = 1; i < count; i++) {
        ui_line(ui, vec2_add(center, corners[i - 1]), vec2_add(center, corners[i]), 1.7, color);
    }
}

static void draw_icon(const Ui *ui, Vec2 center, const Family *family, Color color) {
    static const Vec2 arrow[] = {{-4, -7}, {5, 2}, {0, 2.5}, {-4, 6}, {-4, -7}};
    static const Vec2 line[] = {{-7, -4}, {7, 4}};
    static const Vec2 box[] = {{-6, -5}, {6, -5}, {6, 5}, {-6, 5}, {-6, -5}};
    static const Vec2 path[] = {{-7, 5}, {-3, -4}, {3, 3}, {7, -5}};
    static const Vec2 hills[] = {{-8, 5}, {-3, -5}, {1, 1}, {4, -2}, {8, 5}, {-8, 5}};
    static const Vec2 aim[] = {{-2, 2}, {6, -5}};
    switch (family ? family->form : FORM_NONE) {
    case FORM_SPOT:
        if (family_is_aimed(family)) {
            draw_strokes(ui, center, aim, COUNT_OF(aim), color);
            ui_dot(ui, vec2_add(center, aim[0]), 4.5, color);
        } else {
            ui_dot(ui, center, family->radius ? 6 : 3.5, color);
        }
        break;
    case FORM_SEGMENT:
        draw_strokes(ui, center, line, COUNT_OF(line), color);
        break;
    case FORM_BOX:
        draw_strokes(ui, center, box, COUNT_OF(box), color);
        for (int i = -1; i <= 1 && family_is_list(family); i += 2) {
            ui_dot(ui, vec2(center.x + 2.3 * i, center.y + 1), 1.8, color);
        }
        break;
    case FORM_PATH:
        draw_strokes(ui, center, path, COUNT_OF(path), color);
        break;
    case FORM_GROUND:
        draw_strokes(ui, center, hills, COUNT_OF(hills), color);
        break;
    default:
        draw_strokes(ui, center, arrow, COUNT_OF(arrow), color);
    }
}

static void draw_tool(Editor *editor, Ui *ui, Box row, const Family *family, Ink ink) {
    bool is_current = editor->tool == family;
    Key letter = family ? tool_letter(editor, family) : editor_commands[COMMAND_SELECT].key;
    if (ui_button(ui, row, is_current)) {
        request_make(editor, (Request){REQUEST_TOOL, .family = family});
    }
    tip_offer(editor, ui, row, family ? family->field->help : editor_commands[COMMAND_SELECT].label,
              NULL);
    draw_icon(ui, box_center(ui_cut_left(&row, 32)), family, ui_ink(ui, ink));
    label_draw(ui, ui_cut_right(&row, 20), (Label){FONT_MONO, 11, INK_MUTED, ALIGN_CENTER},
               letter == KEY_NONE ? "" : key_name(letter).text);
    label_draw(ui, row, LABEL_BODY, family ? family_caption(family).text : "Select");
}

void tool_list_draw(Editor *editor, Ui *ui, Box column) {
    const Families *families = &editor->draft.families;
    int count = 1;
    for (int i = 0; i < families->count; i++) {
        count += family_is_placed(&families->of[i]);
    }
    ui_panel(ui, column, 0);
    column = ui_inset(column, 8, 8);
    double height = scalar_min(TALLEST_ROW, (box_size(column).y - 2 * UI_GAP) / count);
    draw_tool(editor, ui, ui_cut_top(&column, height), NULL, INK_TEXT);
    // First what a scene can have many of, then what it has one of.
    for (int lone = 0; lone < 2; lone++) {
        ui_cut_top(&column, UI_GAP);
        for (int i = 0, shown = 0; i < families->count; i++) {
            const Family *family = &families->of[i];
            if (family_is_placed(family) && family_is_list(family) != lone) {
                draw_tool(editor, ui, ui_cut_top(&column, height), family,
                          lone ? INK_MUTED : ink_series(shown++));
            }
        }
    }
}
