#include "ui/editor/state.h"

#include "ui/editor/tools.h"

#include <stdlib.h>

// Seconds of work. A scene that takes longer than a slice to build is rebuilt less often during a
// drag, and has no preview until the drag ends.
#define SLICE 0.005
#define REST_PER_WORK 4.0
#define USUAL_BRUSH 64.0

// With this many items, a change, the rebuilding after it and the preview each get their own frame.
enum {
    CROWD = 10000
};

static bool is_crowded(const Editor *editor) {
    return editor->draft.items.count >= CROWD;
}

static void refresh(Editor *editor) {
    if (display_is_stale(&editor->display, &editor->draft)) {
        preview_clear(&editor->preview);
        display_build(&editor->display, &editor->draft, editor->setup.clock);
        editor->is_frame_full = true;
        editor->has_waited = false;
    }
}

Editor *editor_create(const Document *document, EditorSetup setup, Error *error) {
    Editor *editor = calloc(1, sizeof *editor);
    if (editor) {
        *editor = (Editor){.setup = setup,
                           .camera.scale = 1,
                           .unit = 1,
                           .pick_points = REACH_POINTS,
                           .brush = USUAL_BRUSH,
                           .previews = true};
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
        list_free(&editor->corners);
        asking_end(editor);
        tool_kit_let_go(editor);
        preview_clear(&editor->preview);
        display_free(&editor->display);
        draft_free(&editor->draft);
        free(editor);
    }
}

void editor_commit(Editor *editor) {
    gauge_update(&editor->gauge, &editor->draft);
    editor->is_frame_full |= editor->draft.is_pending;
    if (!draft_commit(&editor->draft)) {
        error_write(&editor->notice, DRAFT_NO_MEMORY);
    }
}

void editor_settle(Editor *editor) {
    request_obey(editor);
    typing_apply(&editor->typing, &editor->draft, &editor->notice);
    typing_end(&editor->typing);
    asking_end(editor);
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
    if (!is_crowded(editor)) {
        refresh(editor);
    }
    return true;
}

typedef struct Search {
    const Item *item;
    bool is_found;
    SceneObject object;
} Search;

static void consider(const SceneObject *object, void *context) {
    Search *search = context;
    const Item *item = search->item;
    bool matches = !item ? !object->is_fixed && object->mass > search->object.mass
                   : family_is_body(item->family)
                       ? object->id == OBJECT_FIRST_BODY - item->index
                       : !object_is_body(object) && vec2_equal(object->pos, item_anchor(item));
    if (matches) {
        *search = (Search){item, true, *object};
    }
}

static Search find_object(const Editor *editor, const Item *item) {
    Search search = {item};
    const Sim *sim = editor->display.sim;
    sim->kind->objects(sim, (ObjectVisitor){consider, &search});
    return search;
}

double editor_free_mass(const Editor *editor, const Item *item) {
    SceneObject object = find_object(editor, item).object;
    return object.is_fixed ? 0 : object.mass;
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
    bool is_crowd = is_crowded(editor);
    if (is_crowd && !editor->has_waited && display_is_stale(display, &editor->draft)) {
        editor->has_waited = true;
    } else if (!editor->draft.is_pending || display->cost < SLICE ||
               editor->setup.clock() - display->built_at > REST_PER_WORK * display->cost) {
        refresh(editor);
    }
    if (wants_preview(editor) && !(is_crowd && editor->is_frame_full)) {
        const Item *only = selection_only(&editor->draft);
        Search search = only ? find_object(editor, only) : (Search){0};
        preview_focus(&editor->preview, search.is_found ? &search.object : NULL);
        preview_work(&editor->preview, display->document, SLICE, editor->setup.clock);
    }
    editor->is_frame_full = false;
}

void editor_yield_frame(Editor *editor) {
    editor->is_frame_full = true;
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
    // all that matters, so they do not count; nor does what reaches into a view that was chosen.
    bool has_view = editor->draft.document->head.has_view;
    Box things = box_empty();
    for (int i = 0; i < editor->draft.items.count; i++) {
        const Item *item = draft_item(&editor->draft, i);
        if (item->family->form != FORM_BOX && item->family->form != FORM_GROUND &&
            !(has_view && box_overlaps(frame, item_bounds(item)))) {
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
    editor->inspector.scroller.offset = 0;
}
