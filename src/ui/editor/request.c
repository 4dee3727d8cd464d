#include "ui/editor/request.h"

#include "sim/record.h"
#include "ui/editor/commands.h"
#include "ui/editor/relevance.h"
#include "ui/editor/snap.h"
#include "ui/editor/tools.h"

#include <string.h>

void request_make(Editor *editor, Request request) {
    PendingRequest *pending = &editor->pending;
    if (!targets_keep(&request.row.targets, &pending->records)) {
        error_write(&editor->notice, DRAFT_NO_MEMORY);
        return;
    }
    pending->request = request;
}

static void put(Editor *editor, const Request *request) {
    const Row *row = &request->row;
    for (int i = 0; i < row->targets.count; i++) {
        void *record = targets_at(&row->targets, i);
        double all[4] = {0};
        field_get(row->field, record, all);
        bool differs = false;
        for (int k = 0; k < request->count; k++) {
            differs = differs || all[request->index + k] != request->numbers[k];
            all[request->index + k] = request->numbers[k];
        }
        if (differs && field_check(row->field, all, &editor->notice)) {
            field_set(row->field, record, all);
            draft_touch(&editor->draft);
        }
    }
}

// A place starts near its record, or in view, rather than at a default that may be far away.
static void give(const Editor *editor, const FieldTable *table, const Field *field, void *record) {
    const Field *anchor = field_with_role(table, FIELD_ROLE_POSITION);
    anchor = anchor ? anchor : field_with_role(table, FIELD_ROLE_FIRST_END);
    Vec2 center = anchor && anchor != field ? *(const Vec2 *)field_of(anchor, record)
                                            : snap_point(editor, editor->camera.target);
    const Field *far_end = field_with_role(table, FIELD_ROLE_SECOND_END);
    if (field_is_given(field, record)) {
        return;
    }
    if (far_end && field->role != FIELD_ROLE_FIRST_END && field->role != FIELD_ROLE_SECOND_END) {
        double span = vec2_distance(center, *(const Vec2 *)field_of(far_end, record));
        if (strcmp(field->name, "length") == 0) {
            value_put_number(field, record, ceil(span * 1000) / 1000);
        }
        center = vec2_lerp(center, *(const Vec2 *)field_of(far_end, record), 0.5);
    }
    value_give(field, record);
    if (field->type == FIELD_POINT) {
        value_put_vector(field, record, center);
    } else if (field->type == FIELD_BOX) {
        double step = snap_grid_step(editor);
        value_put_box(field, record,
                      (Box){value_round_point(editor->frame.min, step),
                            value_round_point(editor->frame.max, step)});
    } else if (field->type == FIELD_OBJECT) {
        const Field *pos = field_with_role(field->table, FIELD_ROLE_POSITION);
        if (pos) {
            value_put_vector(pos, field_in(field, record), center);
        }
    }
}

static void set_given(Editor *editor, const Row *row, bool is_given) {
    for (int r = 0; r < row->table->count; r++) {
        // A bare record has all of its optional numbers, or none.
        const Field *field = &row->table->rows[r];
        bool follows = field == row->field || (row->table->bare && field->optional);
        for (int i = 0; follows && i < row->targets.count; i++) {
            if (is_given) {
                give(editor, row->table, field, targets_at(&row->targets, i));
            } else {
                value_take_away(field, targets_at(&row->targets, i));
            }
        }
    }
    if (is_given) {
        draft_give_goal_for(&editor->draft, row->field);
    }
    draft_reshape(&editor->draft);
}

static void choose_offered(const SceneKind *kind, const FieldTable *table, void *record) {
    for (const Field *row = table->rows; row < table->rows + table->count; row++) {
        for (int i = 0; row->choices && row->choices[i] &&
                        !choice_is_offered(kind, row, (int)value_number(row, record));
             i++) {
            field_set(row, record, (double[4]){i});
        }
    }
}

static void change_list(Editor *editor, const Request *request) {
    const FieldTable *table = request->row.field->table;
    List *list = field_in(request->row.field, targets_at(&request->row.targets, 0));
    if (request->type == REQUEST_REMOVE) {
        record_free(table, list_at(list, request->index, table->size));
        list_remove(list, request->index, table->size);
    } else if (!record_resize_list(table, list, list->count + 1)) {
        error_write(&editor->notice, DRAFT_NO_MEMORY);
    } else {
        choose_offered(editor->draft.document->kind, table,
                       list_at(list, list->count - 1, table->size));
    }
    draft_reshape(&editor->draft);
}

static void select_all(Editor *editor, const Family *family) {
    tool_choose(editor, NULL);
    selection_clear(&editor->draft);
    selection_add(&editor->draft, family, 0, INT32_MAX);
    editor_show_selection(editor);
}

void request_obey(Editor *editor) {
    Request request = editor->pending.request;
    editor->pending.request.type = REQUEST_NONE;
    if (request.type != REQUEST_NONE) {
        asking_end(editor);
    }
    switch (request.type) {
    case REQUEST_NONE:
        break;
    case REQUEST_COMMAND:
        command_perform(editor, (CommandId)request.index);
        break;
    case REQUEST_TOOL:
        tool_choose(editor, request.family);
        if (request.count > 0) {
            tool_set_mode(editor, request.index);
        }
        break;
    case REQUEST_MODE:
        tool_set_mode(editor, request.index);
        break;
    case REQUEST_BRUSH:
        editor->brush = request.numbers[0];
        break;
    case REQUEST_KIT:
        tool_kit_take(editor, request.index);
        break;
    case REQUEST_SELECT_ALL:
        select_all(editor, request.family);
        break;
    case REQUEST_PUT:
        put(editor, &request);
        break;
    case REQUEST_GIVE:
    case REQUEST_TAKE_AWAY:
        set_given(editor, &request.row, request.type == REQUEST_GIVE);
        break;
    case REQUEST_ADD:
    case REQUEST_REMOVE:
        change_list(editor, &request);
        break;
    case REQUEST_ASK:
        asking_begin(editor, &request.row);
        break;
    case REQUEST_REFER:
        asking_refer(editor, &request.row, request.index);
        break;
    }
    gauge_update(&editor->gauge, &editor->draft);
    if (editor->pending.ends_step) {
        editor->pending.ends_step = false;
        editor_commit(editor);
    }
}
