#include "ui/editor/state.h"

#include "sim/pick.h"

#include <stdlib.h>

// Seconds of work. A scene that takes longer than a slice to build is rebuilt less often during a
// drag, and has no preview until the drag ends.
#define SLICE 0.005
#define REST_PER_WORK 4.0
#define USUAL_BRUSH 64.0

static void refresh(Editor *editor) {
    if (display_is_stale(&editor->display, &editor->draft)) {
        preview_clear(&editor->preview);
        display_build(&editor->display, &editor->draft, editor->setup.clock);
    }
}

Editor *editor_create(const Document *document, EditorSetup setup, Error *error) {
    Editor *editor = calloc(1, sizeof *editor);
    if (editor) {
        *editor = (Editor){
            .setup = setup, .camera.scale = 1, .unit = 1, .brush = USUAL_BRUSH, .previews = true};
    }
    if (editor && draft_start(&editor->draft, document)) {
        refresh(editor);
    }
    if (!editor || !editor->display.sim || editor->display.is_faulty) {
        error_write(error, "this scene cannot be edited: %s",
                    editor && editor->display.is_faulty ? editor->display.fault.error.message
                                                        : "there is not enough memory");
        editor_destroy(editor);
        return NULL;
    }
    editor->random = random_seeded(editor->draft.revision);
    editor_fit(editor);
    return editor;
}

void editor_destroy(Editor *editor) {
    if (editor) {
        gesture_cancel(editor);
        typing_end(&editor->typing);
        list_free(&editor->pending.records);
        preview_clear(&editor->preview);
        display_free(&editor->display);
        draft_free(&editor->draft);
        free(editor);
    }
}

void editor_commit(Editor *editor) {
    if (!draft_commit(&editor->draft)) {
        error_write(&editor->notice, DRAFT_NO_MEMORY);
    }
}

void editor_settle(Editor *editor) {
    request_obey(editor);
    typing_apply(&editor->typing, &editor->draft, &editor->notice);
    typing_end(&editor->typing);
    gesture_finish(editor);
    editor_commit(editor);
    editor->is_chaining = editor->holds_space = editor->panning = false;
}

const Document *editor_document(Editor *editor, Error *error) {
    editor_settle(editor);
    refresh(editor);
    if (editor->display.is_faulty) {
        *error = editor->display.fault.error;
        return NULL;
    }
    return editor->display.document;
}

const Document *editor_last_good_document(const Editor *editor) {
    return editor->display.document;
}

const Document *editor_unplayable_document(const Editor *editor) {
    const Display *display = &editor->display;
    return display->is_faulty || display_is_stale(display, &editor->draft) ? editor->draft.document
                                                                           : NULL;
}

uint64_t editor_revision(const Editor *editor) {
    return editor->draft.revision;
}

bool editor_adopt(Editor *editor, const Document *document, Error *error) {
    editor_settle(editor);
    if (!draft_replace(&editor->draft, document)) {
        return error_set(error, DRAFT_NO_MEMORY);
    }
    refresh(editor);
    return true;
}

static bool wants_preview(const Editor *editor) {
    const Display *display = &editor->display;
    return editor->previews && !display->is_faulty && !display_is_stale(display, &editor->draft) &&
           (!editor->draft.is_pending || display->cost < SLICE);
}

void editor_update(Editor *editor) {
    const Display *display = &editor->display;
    request_obey(editor);
    if (editor->gesture.hold) {
        editor->gesture.hold(editor);
    }
    if (!editor->draft.is_pending || display->cost < SLICE ||
        editor->setup.clock() - display->built_at > REST_PER_WORK * display->cost) {
        refresh(editor);
    }
    if (wants_preview(editor)) {
        const Item *only = selection_only(&editor->draft);
        SceneObject body;
        bool is_body = only && only->family->form == FORM_SPOT &&
                       pick_at(display->sim, item_anchor(only), 0, &body);
        preview_focus(&editor->preview, is_body ? &body : NULL);
        preview_work(&editor->preview, display->document, SLICE, editor->setup.clock);
    }
}

bool editor_is_busy(const Editor *editor) {
    return editor->pending.request.type != REQUEST_NONE || editor->pending.ends_step ||
           editor->gesture.hold || display_is_stale(&editor->display, &editor->draft) ||
           (wants_preview(editor) && !editor->preview.is_done);
}

void editor_fit(Editor *editor) {
    const Sim *sim = editor->display.sim;
    Box frame = kind_frame(sim, 1);
    // A frame that follows the player shows only a part. Walls and the ground may run on far past
    // all that matters, so they do not count.
    Box things = box_empty();
    for (int i = 0; i < editor->draft.items.count; i++) {
        const Item *item = draft_item(&editor->draft, i);
        if (item->family->form != FORM_BOX && item->family->form != FORM_GROUND) {
            things = box_join(things, item_bounds(item));
        }
    }
    if (!box_is_empty(things) &&
        !(box_contains(frame, things.min) && box_contains(frame, things.max))) {
        frame = box_join(frame, box_grow(things, 0.04 * vec2_length(box_size(things))));
    }
    editor->frame = frame;
    editor->lens = (Lens){0};
}

void editor_show_selection(Editor *editor) {
    editor->inspector.on_scene = false;
    editor->inspector.scroll = 0;
}
