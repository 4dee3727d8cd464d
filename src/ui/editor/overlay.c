#include "ui/editor/ground.h"
#include "ui/editor/handles.h"
#include "ui/editor/parts.h"
#include "ui/editor/snap.h"
#include "ui/editor/tools.h"
#include "ui/measure.h"

#include <string.h>

#define KNOB_POINTS 4.5
#define POINT_SPACING_POINTS 7.0 // a path's points that are closer than this are not all marked

enum {
    MOST_OUTLINES = 2000, // a larger selection is marked with dots, which are quicker
    MOST_GRID_LINES = 400
};

static void draw_grid(const Editor *editor, const Canvas *canvas, Box stage) {
    Box seen = canvas_visible(canvas);
    double step = snap_grid_step(editor);
    Color color = color_fade(canvas_ink(canvas, INK_MUTED), 0.08);
    Vec2 first = value_round_point(seen.min, step);
    int count = scalar_to_int(scalar_max(box_size(seen).x, box_size(seen).y) / step + 2, 0,
                              MOST_GRID_LINES);
    for (int i = 0; i < count; i++) {
        Vec2 at = vec2_along(first, vec2(step, step), i);
        canvas_line(canvas, vec2(at.x, seen.min.y), vec2(at.x, seen.max.y), 1, color);
        canvas_line(canvas, vec2(seen.min.x, at.y), vec2(seen.max.x, at.y), 1, color);
    }
    measure_draw_grid(canvas, stage);
}

static void draw_dashed_box(const Canvas *canvas, Box box, Color color) {
    Vec2 corners[] = {box.min, {box.max.x, box.min.y}, box.max, {box.min.x, box.max.y}};
    for (int i = 0; i < 4; i++) {
        canvas_dashes(canvas, corners[i], corners[(i + 1) % 4], 1, color);
    }
}

void overlay_outline(const Canvas *canvas, const Item *item, double points, Color color) {
    Vec2 anchor = item_anchor(item);
    if (item_is_figured(item)) {
        Figure figure = item_figure(item);
        figure_draw(&figure, canvas, points, color);
    } else if (item->family->form == FORM_SEGMENT) {
        canvas_line(canvas, anchor, item_point(item, item->family->to), points + 2, color);
    } else if (item->family->form == FORM_BOX) {
        canvas_outline(canvas, item_box(item), points, color);
    } else {
        const Family *family = item->family;
        double least = family_is_joined(family)                     ? 6
                       : family_is_joint(family)                    ? 9
                       : !family->radius || family_is_aimed(family) ? 16
                                                                    : 0;
        canvas_ring(canvas, anchor,
                    scalar_max(item_radius(item) + canvas_metres(canvas, 2.5),
                               canvas_metres(canvas, least)),
                    points, color);
    }
}

// Boxes often share an edge, so their names take turns along it.
static void draw_name(const Canvas *canvas, const Item *item, int turn) {
    Box box = item_box(item);
    Align align = (Align)(turn % 3);
    Vec2 place =
        canvas_pixel(canvas, vec2(scalar_lerp(box.min.x, box.max.x, (turn % 3) / 2.0), box.max.y));
    TextStyle style = {FONT_REGULAR, 11 * canvas->unit, canvas_ink(canvas, INK_MUTED), align};
    draw_text(canvas->list, vec2(place.x, place.y - 12 * canvas->unit), style,
              family_caption(item->family).text);
}

// What the game may not draw at all: boxes, lone points, and the points of a path.
static void draw_structure(const Editor *editor, const Canvas *canvas) {
    Color muted = canvas_ink(canvas, INK_MUTED);
    Box seen = canvas_visible(canvas);
    // A level sets its things on the ground, so they may be drawn away from their places.
    const List *ground = ground_of(&editor->draft);
    bool is_level_shown = document_is_level(editor->display.document);
    int named = 0;
    Vec2 marked = {HUGE_VAL, 0};
    for (int i = 0; i < editor->draft.items.count; i++) {
        const Item *item = draft_item(&editor->draft, i);
        const Family *family = item->family;
        Vec2 anchor = item_anchor(item);
        if (family->form == FORM_BOX) {
            draw_dashed_box(canvas, item_box(item), color_fade(muted, 0.55));
            if (!family_is_list(family)) {
                draw_name(canvas, item, named++);
            }
        } else if (!family_is_joined(family)) {
            // The game has no line for a wire that leads nowhere.
            if (editor->display.is_outdated || !family->field->table ||
                (family->form == FORM_LINK && !item->ends[1]) ||
                (family->field->of_level && (ground || !is_level_shown))) {
                overlay_outline(canvas, item, 1, muted);
            }
            if (ground && family->form == FORM_SPOT && family->field->of_level) {
                canvas_dashes(canvas, anchor, ground_foot(ground, item), 1, color_fade(muted, 0.5));
            }
        } else if (vec2_distance(anchor, marked) > canvas_metres(canvas, POINT_SPACING_POINTS) &&
                   box_contains(seen, anchor) && (!editor->tool || editor->tool == family) &&
                   !tool_mode(editor)->has_brush) {
            marked = anchor;
            canvas_dot(canvas, anchor, 3.8, canvas_ink(canvas, INK_BACKGROUND));
            canvas_dot(canvas, anchor, 2.6,
                       editor->tool == family ? canvas_ink(canvas, INK_TEXT) : muted);
        }
    }
}

static void draw_path_line(const Editor *editor, const Canvas *canvas) {
    Color color = color_fade(canvas_ink(canvas, INK_ACCENT), 0.6);
    const Item *start = NULL;
    for (int i = 0; i < editor->draft.items.count; i++) {
        const Item *item = draft_item(&editor->draft, i);
        Item next;
        bool is_shown = editor->display.is_outdated ? family_is_joined(item->family)
                                                    : item->family == editor->tool;
        if (!is_shown || !item_neighbour(item, 1, &next)) {
            continue;
        }
        start = start ? start : item;
        if (vec2_distance(item_anchor(start), item_anchor(&next)) > canvas_metres(canvas, 2)) {
            canvas_line(canvas, item_anchor(start), item_anchor(&next), 1.2, color);
            start = NULL;
        }
    }
}

static void draw_selection(const Editor *editor, const Canvas *canvas) {
    const Fault *fault = &editor->display.fault;
    bool blames = editor->display.is_faulty && fault->key;
    bool is_crowd = selection_count(&editor->draft) > MOST_OUTLINES;
    for (int i = 0; i < editor->draft.items.count; i++) {
        const Item *item = draft_item(&editor->draft, i);
        if (blames && item->index == fault->index &&
            strcmp(item->family->field->name, fault->key) == 0) {
            overlay_outline(canvas, item, 3, canvas_ink(canvas, INK_DANGER));
        } else if (item->selected && is_crowd && item->family->pos) {
            canvas_dot(canvas, item_anchor(item), 1.2, canvas_ink(canvas, INK_TEXT));
        } else if (item->selected) {
            overlay_outline(canvas, item, 1.6,
                            canvas_ink(canvas, item->family->pos ? INK_TEXT : INK_ACCENT));
        }
    }
}

static void draw_handle(const Canvas *canvas, const Handle *handle, bool is_hot) {
    static const Ink inks[] = {
        [HANDLE_POINT] = INK_TEXT,    [HANDLE_RADIUS] = INK_TEXT, [HANDLE_ANGLE] = INK_ORANGE,
        [HANDLE_VELOCITY] = INK_GOOD, [HANDLE_CORNER] = INK_TEXT, [HANDLE_WIDTH] = INK_TEXT,
        [HANDLE_TURN] = INK_ORANGE,   [HANDLE_SCALE] = INK_TEXT,  [HANDLE_SIZE] = INK_TEXT};
    Color color = canvas_ink(canvas, inks[handle->type]);
    Color edge = canvas_ink(canvas, INK_BACKGROUND);
    double size = is_hot ? KNOB_POINTS + 1.5 : KNOB_POINTS;
    if (handle->type == HANDLE_VELOCITY && handle->is_idle) {
        // An arrow here would read as a velocity that the thing does not have.
        canvas_dot(canvas, handle->pos, size + 1.5, edge);
        canvas_ring(canvas, handle->pos, canvas_metres(canvas, size), 1.8, color);
        return;
    }
    if (handle->type == HANDLE_VELOCITY) {
        canvas_arrow(canvas, handle->base, handle->pos, is_hot ? 2.6 : 1.8, color);
        return;
    }
    if (inks[handle->type] == INK_ORANGE || handle->type == HANDLE_WIDTH) {
        canvas_dashes(canvas, handle->base, handle->pos, 1, color_fade(color, 0.7));
    }
    if (inks[handle->type] == INK_ORANGE || handle->type == HANDLE_POINT) {
        canvas_dot(canvas, handle->pos, size + 1.5, edge);
        canvas_dot(canvas, handle->pos, size, color);
    } else {
        canvas_box(canvas, box_around(handle->pos, canvas_metres(canvas, size + 0.7)), edge);
        canvas_box(canvas, box_around(handle->pos, canvas_metres(canvas, size - 0.8)), color);
    }
}

static void draw_handles(const Editor *editor, const Canvas *canvas, const Handle *hot) {
    Handles handles = handles_find(editor);
    if (!box_is_empty(handles.frame)) {
        draw_dashed_box(canvas, handles.frame, canvas_ink(canvas, INK_ACCENT));
    }
    for (int i = 0; i < handles.count; i++) {
        draw_handle(canvas, &handles.of[i], hot && vec2_equal(hot->pos, handles.of[i].pos));
    }
}

// What a press here would do.
static void draw_ghost(const Editor *editor, const Canvas *canvas) {
    const Family *tool = editor->tool;
    if (editor->asking.row.field) {
        const Item *target = asking_item_at_pointer(editor);
        if (target) {
            overlay_outline(canvas, target, 2.5, canvas_ink(canvas, INK_ACCENT));
        }
        return;
    }
    if (tool_mode(editor)->ghost) {
        tool_mode(editor)->ghost(editor, canvas);
        return;
    }
    if (tool && tool->size) {
        return;
    }
    const Item *under = !tool       ? editor_item_at_pointer(editor)
                        : tool->pos ? tool_thing_in_the_way(editor)
                                    : NULL;
    Color color = color_fade(canvas_ink(canvas, INK_ACCENT), 0.8);
    Vec2 pointer = editor_pointer(editor);
    if (under) {
        overlay_outline(canvas, under, 1.2, color_fade(color, 0.7));
    } else if (tool && tool->form == FORM_SEGMENT) {
        Vec2 end = snap_line_end(editor, pointer, editor->is_chaining ? &editor->chain_end : NULL);
        canvas_dot(canvas, end, 3.5, color);
        if (editor->is_chaining) {
            canvas_dashes(canvas, editor->chain_end, end, 1.6, color);
        }
    } else if (tool && tool->form == FORM_SPOT) {
        double radius = tool_radius(editor);
        canvas_ring(canvas, snap_standing(editor, pointer, radius),
                    radius > 0 ? radius : canvas_metres(canvas, 6), 1.4, color);
    }
}

void overlay_draw(const Editor *editor, const Canvas *canvas, Box stage) {
    const Gesture *gesture = &editor->gesture;
    Handle hot;
    bool is_idle = editor->over_stage && !gesture->is_active;
    bool has_hot = is_idle && handles_at_pointer(editor, &hot);
    if (editor->snaps_to_grid) {
        draw_grid(editor, canvas, stage);
    }
    if (editor->display.is_outdated || (editor->tool && editor->tool->form == FORM_PATH)) {
        draw_path_line(editor, canvas);
    }
    draw_structure(editor, canvas);
    draw_selection(editor, canvas);
    draw_handles(editor, canvas, has_hot ? &hot : NULL);
    if (editor->over_stage && tool_mode(editor)->has_brush) {
        canvas_ring(canvas, editor_pointer(editor), canvas_metres(canvas, editor->brush), 1.2,
                    canvas_ink(canvas, INK_ACCENT));
    } else if (is_idle && !has_hot) {
        draw_ghost(editor, canvas);
    }
    if (editor->tape.is_laid) {
        measure_draw_tape(canvas, editor->tape.from, editor->tape.to);
    }
    if (gesture->draw) {
        gesture->draw(editor, canvas);
    }
    if (gesture->readout[0] != '\0') {
        canvas_label(canvas, editor_pointer(editor), vec2(0, 28), canvas_ink(canvas, INK_TEXT),
                     "%s", gesture->readout);
    }
}
