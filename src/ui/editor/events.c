// Routes each event to the focused field, a panel, the camera, a command or the tool in hand.
#include "ui/editor/commands.h"
#include "ui/editor/handles.h"
#include "ui/editor/tools.h"

static bool take_typing(Editor *editor, const Ui *ui, const InputEvent *event) {
    Typing *typing = &editor->typing;
    TextOutcome outcome = text_field_event(&typing->text, ui, event);
    if (outcome == TEXT_IGNORED) {
        return false;
    }
    editor->notice.message[0] = '\0';
    if (outcome == TEXT_TAKEN ||
        (outcome != TEXT_CANCELLED && !typing_apply(typing, &editor->draft, &editor->notice))) {
        return true;
    }
    editor_commit(editor);
    if (outcome == TEXT_TABBED) {
        typing->hop = event->shift ? -1 : 1;
    } else {
        typing_end(typing);
    }
    return true;
}

// Backs out of one thing, the most recent first.
static bool back_out(Editor *editor) {
    if (editor->gesture.is_active) {
        gesture_cancel(editor);
    } else if (editor->is_chaining) {
        editor->is_chaining = false;
    } else if (editor->tool || editor->hand_mode > 0) {
        tool_choose(editor, NULL);
    } else if (selection_count(&editor->draft) > 0) {
        selection_clear(&editor->draft);
    } else {
        return false;
    }
    return true;
}

static bool close_shape(Editor *editor) {
    bool closes = editor->is_chaining && tool_mode(editor)->close;
    if (closes) {
        tool_mode(editor)->close(editor);
    }
    return closes;
}

static void press_stage(Editor *editor, Key button) {
    Handle handle;
    if (button == KEY_MOUSE_RIGHT && close_shape(editor)) {
        return;
    }
    if (button == KEY_MOUSE_RIGHT && (editor->gesture.is_active || editor->is_chaining)) {
        back_out(editor);
    } else if (button != KEY_MOUSE_LEFT || editor->holds_space) {
        editor->panning = true;
    } else if (editor->asking.row.field) {
        asking_take_click(editor);
    } else if (handles_at_pointer(editor, &handle)) {
        handle_grab(editor, handle);
    } else {
        tool_mode(editor)->press(editor);
    }
}

static void press_button(Editor *editor, Ui *ui, const InputEvent *event) {
    Typing *typing = &editor->typing;
    editor->notice.message[0] = '\0';
    if (typing->field && !box_contains(ui_pixels(ui, typing->box), event->pointer)) {
        editor_settle(editor);
    }
    if (event->key == KEY_MOUSE_LEFT) {
        gesture_finish(editor);
    }
    if (!ui_take_event(ui, event) && !ui->down) {
        press_stage(editor, event->key);
    }
}

static void take_pointer(Editor *editor, Ui *ui, const InputEvent *event) {
    if (editor->panning) {
        lens_shift(
            &editor->lens, &editor->camera,
            vec2_sub(editor_pointer(editor), camera_to_world(&editor->camera, event->pointer)));
    }
    bool has_moved = !vec2_equal(editor->pixel, event->pointer);
    editor->pixel = event->pointer;
    editor->over_stage = editor->gesture.is_active || (!ui->down && !ui_covers(ui, event->pointer));
    if (has_moved) {
        gesture_drag(editor);
    }
    if (event->type == INPUT_PRESS) {
        press_button(editor, ui, event);
    } else if (ui_take_event(ui, event)) {
        return;
    } else if (event->type == INPUT_WHEEL) {
        lens_turn_wheel(&editor->lens, &editor->camera, event);
    } else if (event->type == INPUT_RELEASE) {
        editor->panning = false;
        if (event->key == KEY_MOUSE_LEFT) {
            gesture_finish(editor);
        }
    }
}

static bool take_key(Editor *editor, const Ui *ui, const InputEvent *event) {
    if (event->key == KEY_SPACE) {
        editor->holds_space = event->type != INPUT_RELEASE;
        return true;
    }
    if (event->type == INPUT_RELEASE) {
        if (!editor->gesture.is_active && !ui->down) {
            editor_commit(editor);
        }
        return false;
    }
    editor->notice.message[0] = '\0';
    if (event->key == KEY_ENTER && close_shape(editor)) {
        return true;
    }
    if (event->key == KEY_ESCAPE || (event->key == KEY_ENTER && editor->is_chaining)) {
        return event->type == INPUT_REPEAT || back_out(editor);
    }
    // A drag holds on to records, which a command could take from under it.
    return editor->gesture.is_active || ui->down || command_take_key(editor, event);
}

bool editor_event(Editor *editor, Ui *ui, const InputEvent *event) {
    request_obey(editor);
    bool modifiers_changed = editor->shift != event->shift || editor->alt != event->alt;
    editor->shift = event->shift;
    editor->alt = event->alt;
    if (event->type == INPUT_POINTER || event->type == INPUT_WHEEL ||
        event->key >= KEY_MOUSE_LEFT) {
        take_pointer(editor, ui, event);
        return true;
    }
    if (modifiers_changed) {
        gesture_drag(editor);
    }
    if (editor->asking.row.field && event->type == INPUT_PRESS) {
        asking_take_key(editor, event->key);
        return true;
    }
    if (editor->asking.row.field && event->type == INPUT_REPEAT) {
        return true;
    }
    if (editor->typing.field && take_typing(editor, ui, event)) {
        return true;
    }
    if (event->type == INPUT_POINTER_LEFT) {
        editor->over_stage = editor->gesture.is_active;
    } else if (event->type == INPUT_FOCUS_LOST) {
        gesture_finish(editor);
        editor->holds_space = editor->panning = false;
    }
    bool is_key =
        event->type == INPUT_PRESS || event->type == INPUT_REPEAT || event->type == INPUT_RELEASE;
    return is_key && take_key(editor, ui, event);
}
