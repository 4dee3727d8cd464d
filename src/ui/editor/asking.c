#include "ui/editor/state.h"

#include "ui/editor/names.h"

#include <string.h>

void asking_begin(Editor *editor, const Row *row) {
    Asking *asking = &editor->asking;
    asking->row = *row;
    if (!targets_keep(&asking->row.targets, &asking->records)) {
        asking_end(editor);
    }
}

void asking_end(Editor *editor) {
    list_free(&editor->asking.records);
    editor->asking = (Asking){0};
}

bool asking_is_for(const Editor *editor, const Row *row) {
    const Row *asked = &editor->asking.row;
    return asked->field == row->field &&
           targets_at(&asked->targets, 0) == targets_at(&row->targets, 0);
}

static bool wants_key(const Editor *editor) {
    return editor->asking.row.field && editor->asking.row.field->role == FIELD_ROLE_KEY;
}

static bool wants_thing(const Editor *editor) {
    return editor->asking.row.field && editor->asking.row.field->type != FIELD_CHOICE;
}

const char *asking_hint(const Editor *editor) {
    return wants_key(editor)     ? "Press the key or the gamepad's button. Esc leaves it."
           : wants_thing(editor) ? "Click the thing in the scene, or choose it from the list."
                                 : NULL;
}

const Item *asking_item_at_pointer(const Editor *editor) {
    const Field *field = editor->asking.row.field;
    return wants_thing(editor) ? selection_pick_named(&editor->draft, field, editor_pointer(editor),
                                                      editor_metres(editor, editor->pick_points))
                               : NULL;
}

void asking_refer(Editor *editor, const Row *row, int index) {
    Draft *draft = &editor->draft;
    const char *name = index >= 0                 ? names_need(draft, draft_item(draft, index))
                       : index == REFER_TO_GROUND ? NAME_OF_GROUND
                                                  : NULL;
    for (int i = 0; i < row->targets.count; i++) {
        if (!names_put(row->field, targets_at(&row->targets, i), name)) {
            error_write(&editor->notice, DRAFT_NO_MEMORY);
        }
    }
    draft_reshape(&editor->draft);
    editor_commit(editor);
}

void asking_take_click(Editor *editor) {
    const Item *target = asking_item_at_pointer(editor);
    if (target) {
        asking_refer(editor, &editor->asking.row, (int)(target - draft_item(&editor->draft, 0)));
    }
    asking_end(editor);
}

// Each choice is a control of the kind, with its keys and its twins on the gamepad.
static bool stands_for(const SceneKind *kind, const char *choice, Key pressed) {
    bool matches = false;
    for (const Control *control = kind->controls; control < kind->controls + kind->control_count;
         control++) {
        if (!text_has_prefix(control->name, "key_") ||
            strcmp(control->name + strlen("key_"), choice) != 0) {
            continue;
        }
        for (int i = 0; i < COUNT_OF(control->keys); i++) {
            matches = matches || control->keys[i] == pressed;
        }
        for (int i = 0; i < COUNT_OF(control->pad); i++) {
            matches = matches || control->pad[i] == pressed;
        }
    }
    return matches && pressed != KEY_NONE;
}

void asking_take_key(Editor *editor, Key key) {
    const Row *row = &editor->asking.row;
    if (!wants_key(editor) || key == KEY_ESCAPE) {
        asking_end(editor);
        return;
    }
    for (int choice = 0; row->field->choices[choice]; choice++) {
        if (stands_for(editor->draft.document->kind, row->field->choices[choice], key)) {
            for (int i = 0; i < row->targets.count; i++) {
                field_set(row->field, targets_at(&row->targets, i), (double[4]){choice});
            }
            draft_touch(&editor->draft);
            editor_commit(editor);
            asking_end(editor);
            return;
        }
    }
    error_write(&editor->notice, "a scene cannot use that key; the inspector lists those it can");
}
