// The life of one press of the mouse, which makes one undo step.
#include "ui/editor/state.h"

#define CLICK_POINTS 4.0 // a press that moves further than this is a drag

void gesture_begin(Editor *editor, void (*drag)(Editor *), void (*finish)(Editor *)) {
    Gesture *gesture = &editor->gesture;
    gesture->is_active = true;
    gesture->drag = drag;
    gesture->finish = finish;
    gesture->press = editor_pointer(editor);
}

void gesture_drag(Editor *editor) {
    Gesture *gesture = &editor->gesture;
    if (gesture->drag &&
        (gesture->has_moved || vec2_distance(editor_pointer(editor), gesture->press) >
                                   editor_metres(editor, CLICK_POINTS))) {
        gesture->has_moved = true;
        gesture->drag(editor);
    }
}

static void forget(Gesture *gesture) {
    text_free(&gesture->saved);
    list_free(&gesture->points);
    list_free(&gesture->ties);
    *gesture = (Gesture){0};
}

void gesture_finish(Editor *editor) {
    if (editor->gesture.finish) {
        editor->gesture.finish(editor);
    }
    forget(&editor->gesture);
    editor_commit(editor);
}

void gesture_cancel(Editor *editor) {
    if (editor->gesture.is_active && !draft_revert(&editor->draft)) {
        error_write(&editor->notice, DRAFT_NO_MEMORY);
    }
    forget(&editor->gesture);
}

void gesture_read_out(Editor *editor, const char *format, ...) {
    PRINT_ARGUMENTS(editor->gesture.readout, format);
}
