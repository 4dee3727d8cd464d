#include "ui/editor/tools.h"

#include "ui/editor/commands.h"

#include <string.h>

enum {
    ALPHABET = KEY_Z - KEY_A + 1,
    NAME_LETTERS = 8 // how far into its name a tool looks for a free key
};

static const Mode select_modes[] = {
    {"Select", "Click or drag a box to select, or choose a tool at the left to add things.",
     tool_select, .has_handles = true}};

static const Mode spot_modes[] = {
    {"Single", "Click to place one, or drag to size or aim it as you do.", tool_place,
     .has_handles = true},
    {"Spray", "Hold the button to spray. They never overlap.", tool_spray, .has_brush = true}};

static const Mode segment_modes[] = {
    {"Line", "Drag from one end to the other. Shift snaps the angle.", .press = tool_line},
    {"Chain", "Click corner after corner. Esc or a right click ends the chain.",
     .press = tool_chain},
    {"Freehand", "Draw any shape, and it becomes a row of lines.", .press = tool_freehand_lines}};

static const Mode box_modes[] = {
    {"Box", "Drag from one corner to the opposite one.", tool_box, .has_handles = true}};

static const Mode path_modes[] = {
    {"Points", "Click to add a point after the selected one, or on the line to insert one.",
     tool_points, .has_handles = true},
    {"Freehand", "Draw the whole course in one stroke. It replaces the present one.",
     .press = tool_freehand_path}};

static const Mode ground_modes[] = {
    {"Sculpt", "Drag up to raise the ground, or down to dig.", tool_sculpt, .has_brush = true},
    {"Draw", "Draw the ground's new outline over any stretch.", .press = tool_freehand_ground},
    {"Smooth", "Hold the button to wear the ground smooth.", tool_smooth_ground, .has_brush = true},
    {"Points", "Click to add a point, or drag one.", .press = tool_points}};

#define OFFER(table) (*modes = (table), COUNT_OF(table))

int tool_modes(const Editor *editor, const Mode **modes) {
    const Family *tool = editor->tool;
    switch (tool ? tool->form : FORM_NONE) {
    case FORM_SPOT:
        *modes = spot_modes;
        return family_is_list(tool) && tool->radius && !family_is_aimed(tool) ? COUNT_OF(spot_modes)
                                                                              : 1;
    case FORM_SEGMENT:
        *modes = segment_modes;
        return family_is_list(tool) ? COUNT_OF(segment_modes) : 1;
    case FORM_BOX:
        return OFFER(box_modes);
    case FORM_PATH:
        return OFFER(path_modes);
    case FORM_GROUND:
        return OFFER(ground_modes);
    default:
        return OFFER(select_modes);
    }
}

const Mode *tool_mode(const Editor *editor) {
    const Mode *modes = NULL;
    tool_modes(editor, &modes);
    return editor->tool ? &modes[editor->modes[editor->tool - editor->draft.families.of]] : modes;
}

void tool_set_mode(Editor *editor, int index) {
    if (editor->tool) {
        editor->modes[editor->tool - editor->draft.families.of] = index;
    }
    editor->is_chaining = false;
}

void tool_choose(Editor *editor, const Family *family) {
    editor->tool = family;
    editor->is_chaining = false;
    for (int i = 0; family && i < editor->draft.items.count; i++) {
        Item *item = draft_item(&editor->draft, i);
        item->selected = item->family == family && (item->selected || !family_is_list(family));
    }
    if (family) {
        editor_show_selection(editor);
    }
}

// A slip of the finger must not choose a tool that redraws the walls, so lone boxes have no key.
static bool deserves_letter(const Family *family) {
    return family_is_placed(family) && (family_is_list(family) || family->form != FORM_BOX);
}

Key tool_letter(const Editor *editor, const Family *family) {
    const Families *families = &editor->draft.families;
    bool taken[KEY_COUNT] = {0};
    Key letters[MAX_FAMILIES] = {0};
    for (int i = 0; i < COMMAND_COUNT; i++) {
        taken[editor_commands[i].key] |= !editor_commands[i].control;
    }
    // Every tool tries its first letter before any tries its second, and at last the alphabet.
    for (int at = 0; at < NAME_LETTERS + ALPHABET; at++) {
        for (int i = 0; i < families->count; i++) {
            if (letters[i] != KEY_NONE || !deserves_letter(&families->of[i])) {
                continue;
            }
            Caption name = family_caption(&families->of[i]);
            int place = at >= NAME_LETTERS            ? at - NAME_LETTERS
                        : at < (int)strlen(name.text) ? (name.text[at] | 0x20) - 'a'
                                                      : -1;
            if (place >= 0 && place < ALPHABET && !taken[KEY_A + place]) {
                letters[i] = (Key)(KEY_A + place);
                taken[letters[i]] = true;
            }
        }
    }
    return letters[family - families->of];
}

const Item *tool_add(Editor *editor, int index, int count) {
    Draft *draft = &editor->draft;
    if (!draft_open(draft, editor->tool, index, count, &editor->notice)) {
        return NULL;
    }
    draft_reshape(draft);
    selection_clear(draft);
    editor_show_selection(editor);
    selection_add(draft, editor->tool, index, count);
    return selection_add(draft, editor->tool, index, 1);
}
