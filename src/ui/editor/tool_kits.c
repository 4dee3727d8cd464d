// Choosing a kit, dropping it into the scene, and making one of the selection.
#include "ui/editor/tools.h"

#include "ui/editor/parts.h"
#include "ui/editor/snap.h"

#define LANDING_POINTS 48.0 // a kit dropped this near a surface stands on it

void tool_kit_let_go(Editor *editor) {
    draft_free(&editor->kit.draft);
    clipping_free(&editor->kit.clipping);
    editor->kit = (HeldKit){0};
}

void tool_kit_take(Editor *editor, int index) {
    HeldKit *held = &editor->kit;
    Kits *kits = editor->setup.kits;
    tool_kit_let_go(editor);
    if (index >= kits->of.count || !draft_start(&held->draft, kits_at(kits, index)->document)) {
        return;
    }
    for (int i = 0; i < held->draft.items.count; i++) {
        draft_item(&held->draft, i)->selected = true;
    }
    clipping_take(&held->clipping, &held->draft);
    held->index = index;
}

void tool_kit_open(Editor *editor) {
    kits_clear(editor->setup.kits);
    editor->setup.kits->load(editor->setup.kits);
    tool_kit_take(editor, 0);
    editor->inspector.scroller.offset = 0;
}

static Vec2 shift_to_pointer(const Editor *editor) {
    return snap_point(editor,
                      vec2_sub(editor_pointer(editor), box_center(editor->kit.clipping.bounds)));
}

void tool_kit(Editor *editor) {
    Draft *draft = &editor->draft;
    if (!clipping_paste(&editor->kit.clipping, draft, &editor->notice)) {
        draft_revert(draft);
        return;
    }
    Transform transform = transform_shift(shift_to_pointer(editor));
    selection_transform(draft, &transform);
    transform = transform_shift(snap_rest(editor, LANDING_POINTS));
    selection_transform(draft, &transform);
    tool_choose(editor, NULL);
    editor_show_selection(editor);
    gesture_begin(editor, NULL, NULL);
}

void tool_kit_ghost(const Editor *editor, const Canvas *canvas) {
    const Draft *draft = &editor->kit.draft;
    Canvas shifted = *canvas;
    shifted.camera.target = vec2_sub(shifted.camera.target, shift_to_pointer(editor));
    for (int i = 0; i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        if (family_is_list(item->family) && !family_is_joint(item->family)) {
            overlay_outline(&shifted, item, 1.4, canvas_ink(canvas, INK_ACCENT));
        }
    }
}

static bool keep(Editor *editor, const Clipping *clipping, Error *error) {
    Document *blank = document_create(editor->draft.document->kind);
    Draft draft = {0};
    Fault fault;
    bool is_kept = (blank && draft_start(&draft, blank)) || error_set(error, DRAFT_NO_MEMORY);
    is_kept = is_kept && clipping_paste(clipping, &draft, error);
    is_kept = is_kept && (value_check_document(draft.document, &fault) ||
                          error_set(error, "it cannot stand alone: %s", fault.error.message));
    is_kept = is_kept && editor->setup.kits->keep(editor->setup.kits, draft.document, error);
    if (is_kept) {
        error_write(error, "it is now under Kits, as “%s”", draft.document->head.title);
    }
    draft_free(&draft);
    document_destroy(blank);
    return is_kept;
}

void tool_kit_keep(Editor *editor) {
    Clipping clipping = {0};
    if (clipping_take(&clipping, &editor->draft)) {
        keep(editor, &clipping, &editor->notice);
    } else {
        error_write(&editor->notice, "select the things that the kit should hold");
    }
    clipping_free(&clipping);
}
