#include "ui/editor/commands.h"

#include "ui/editor/path.h"
#include "ui/editor/snap.h"
#include "ui/editor/tools.h"
#include "ui/keycap.h"
#include "ui/measure.h"

#include <stdio.h>

#define TURN_DEGREES 15.0
#define COPY_OFFSET_POINTS 20.0
#define BRUSH_FACTOR 1.25

static void travel(Editor *editor, int way) {
    if (!undo_can_move(&editor->draft.undo, way)) {
        error_write(&editor->notice, "there is nothing to %s", way < 0 ? "undo" : "redo");
    } else if (!draft_travel(&editor->draft, way)) {
        error_write(&editor->notice, DRAFT_NO_MEMORY);
    }
    editor->is_chaining = false;
}

static void undo(Editor *editor) {
    travel(editor, -1);
}

static void redo(Editor *editor) {
    travel(editor, 1);
}

static bool take(Editor *editor, Clipping *clipping) {
    return clipping_take(clipping, &editor->draft) ||
           error_set(&editor->notice, "select something that a scene can have more of");
}

static void erase(Editor *editor) {
    if (!selection_delete(&editor->draft)) {
        error_write(&editor->notice, "every scene of this kind has one of those, so it stays");
    }
}

static void copy(Editor *editor) {
    take(editor, editor->setup.clipping);
}

static void cut(Editor *editor) {
    if (take(editor, editor->setup.clipping)) {
        erase(editor);
    }
}

static void put_down(Editor *editor, const Clipping *clipping, Vec2 shift) {
    if (clipping_paste(clipping, &editor->draft, &editor->notice)) {
        Transform transform = transform_shift(snap_point(editor, shift));
        selection_transform(&editor->draft, &transform);
        tool_choose(editor, NULL);
        editor_show_selection(editor);
    } else {
        draft_revert(&editor->draft);
    }
}

static void paste(Editor *editor) {
    const Clipping *clipping = editor->setup.clipping;
    Vec2 place = editor->over_stage ? editor_pointer(editor) : editor->camera.target;
    put_down(editor, clipping, vec2_sub(place, box_center(clipping->bounds)));
}

static void duplicate(Editor *editor) {
    Clipping clipping = {0};
    const Item *only = selection_only(&editor->draft);
    double offset = editor_metres(editor, COPY_OFFSET_POINTS);
    // The copy of a disc or a body goes beside it, where the two do not overlap.
    bool goes_beside = only && (item_radius(only) > 0 || family_is_body(only->family));
    Vec2 shift =
        goes_beside ? vec2(box_size(item_bounds(only)).x + offset / 2, 0) : vec2(offset, -offset);
    if (take(editor, &clipping)) {
        put_down(editor, &clipping, shift);
    }
    clipping_free(&clipping);
}

static void select_all(Editor *editor) {
    tool_choose(editor, NULL);
    for (int i = 0; i < editor->draft.items.count; i++) {
        draft_item(&editor->draft, i)->selected = true;
    }
    editor_show_selection(editor);
}

static void turn(Editor *editor, double degrees) {
    Box bounds = selection_bounds(&editor->draft);
    if (!box_is_empty(bounds)) {
        selection_transform(&editor->draft,
                            &(Transform){box_center(bounds), .degrees = degrees, .scale = 1});
    }
}

static void turn_left(Editor *editor) {
    turn(editor, TURN_DEGREES);
}

static void turn_right(Editor *editor) {
    turn(editor, -TURN_DEGREES);
}

static void mirror(Editor *editor) {
    Box bounds = selection_bounds(&editor->draft);
    if (!box_is_empty(bounds)) {
        selection_transform(&editor->draft,
                            &(Transform){box_center(bounds), .scale = 1, .mirrors = true});
    }
}

static void choose_select(Editor *editor) {
    tool_choose(editor, NULL);
}

static void next_mode(Editor *editor) {
    const Mode *modes = NULL;
    int count = tool_modes(editor, &modes);
    if (editor->tool) {
        tool_set_mode(editor, (int)(tool_mode(editor) - modes + 1) % count);
    }
}

static void shrink_brush(Editor *editor) {
    editor->brush = scalar_max(editor->brush / BRUSH_FACTOR, LEAST_BRUSH);
}

static void grow_brush(Editor *editor) {
    editor->brush = scalar_min(editor->brush * BRUSH_FACTOR, MOST_BRUSH);
}

static void toggle_grid(Editor *editor) {
    editor->snaps_to_grid = !editor->snaps_to_grid;
}

static void toggle_angles(Editor *editor) {
    editor->snaps_angles = !editor->snaps_angles;
}

static void toggle_preview(Editor *editor) {
    editor->previews = !editor->previews;
}

const Command editor_commands[COMMAND_COUNT] = {
    [COMMAND_UNDO] = {"Undo", undo, KEY_Z, .control = true, .repeats = true},
    [COMMAND_REDO] = {"Redo", redo, KEY_Y, .control = true, .repeats = true},
    [COMMAND_COPY] = {"Copy", copy, KEY_C, .control = true},
    [COMMAND_CUT] = {"Cut", cut, KEY_X, .control = true},
    [COMMAND_PASTE] = {"Paste at the pointer", paste, KEY_V, .control = true},
    [COMMAND_DUPLICATE] = {"Duplicate", duplicate, KEY_D, .control = true},
    [COMMAND_DELETE] = {"Delete", erase, .key = KEY_DELETE},
    [COMMAND_KEEP_KIT] = {"Save the selection as a kit", tool_kit_keep, KEY_K, .control = true},
    [COMMAND_SELECT_ALL] = {"Select all", select_all, KEY_A, .control = true},
    [COMMAND_TURN_LEFT] = {"Rotate left by 15°", turn_left, .key = KEY_R},
    [COMMAND_TURN_RIGHT] = {"Rotate right by 15°", turn_right, KEY_R, .shift = true},
    [COMMAND_MIRROR] = {"Mirror left for right", mirror, KEY_M, .shift = true},
    [COMMAND_SMOOTH] = {"Round off selected corners", path_smooth, .key = KEY_U},
    [COMMAND_SMOOTH_ALL] = {"Round off every corner", path_smooth_all, KEY_U, .shift = true},
    [COMMAND_SELECT] = {"Select and move", choose_select, .key = KEY_V},
    [COMMAND_NEXT_MODE] = {"The tool's next mode", next_mode, .key = KEY_M},
    [COMMAND_SMALLER_BRUSH] = {"Smaller brush", shrink_brush, KEY_MINUS, .repeats = true},
    [COMMAND_LARGER_BRUSH] = {"Larger brush", grow_brush, KEY_EQUALS, .repeats = true},
    [COMMAND_GRID] = {"Snap to the grid", toggle_grid, .key = KEY_G},
    [COMMAND_ANGLES] = {"Snap angles to 15°", toggle_angles, .key = KEY_A},
    [COMMAND_PREVIEW] = {"Preview the next 3 seconds", toggle_preview, .key = KEY_P},
    [COMMAND_FIT] = {"Show the whole scene", editor_fit, .key = KEY_0},
};

void command_perform(Editor *editor, CommandId id) {
    editor_commit(editor);
    editor_commands[id].run(editor);
    editor_commit(editor);
}

static bool is_letter(Key key) {
    return key >= KEY_A && key <= KEY_Z;
}

static int command_for(const InputEvent *event) {
    if (input_is_command(event, KEY_Z) && event->shift) {
        return COMMAND_REDO;
    }
    Key place = event->key == KEY_BACKSPACE ? KEY_DELETE : event->key;
    for (int i = 0; i < COMMAND_COUNT; i++) {
        const Command *command = &editor_commands[i];
        bool matches = is_letter(command->key)
                           ? event->letter == command->key && event->shift == command->shift
                           : place == command->key;
        if (matches && event->control == command->control && !event->alt) {
            return i;
        }
    }
    return -1;
}

// The step is made when the key is let go, so that a held arrow is one gesture.
static void nudge(Editor *editor, const InputEvent *event) {
    double step = editor->snaps_to_grid ? snap_grid_step(editor)
                                        : measure_round_step(editor_metres(editor, 1));
    Vec2 way = {(event->key == KEY_RIGHT) - (event->key == KEY_LEFT),
                (event->key == KEY_UP) - (event->key == KEY_DOWN)};
    Transform transform = transform_shift(vec2_scale(way, event->shift ? 10 * step : step));
    selection_transform(&editor->draft, &transform);
}

bool command_take_key(Editor *editor, const InputEvent *event) {
    int id = command_for(event);
    if (id >= 0) {
        if (event->type == INPUT_PRESS || editor_commands[id].repeats) {
            command_perform(editor, (CommandId)id);
        }
        return true;
    }
    if (event->key >= KEY_RIGHT && event->key <= KEY_UP) {
        nudge(editor, event);
        return true;
    }
    const Families *families = &editor->draft.families;
    for (int i = 0; i < families->count && !event->control && is_letter(event->letter); i++) {
        if (tool_letter(editor, &families->of[i]) == event->letter) {
            tool_choose(editor, &families->of[i]);
            return true;
        }
    }
    return false;
}

Caption command_keys(const Keymap *keymap, const Command *command) {
    Caption keys;
    snprintf(keys.text, sizeof keys.text, "%s%s%s", command->control ? "Ctrl+" : "",
             command->shift ? "Shift+" : "",
             keycap_name(is_letter(command->key) ? &(Keymap){0} : keymap, command->key).text);
    return keys;
}
