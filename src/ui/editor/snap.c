#include "ui/editor/snap.h"

#include "ui/editor/ground.h"
#include "ui/measure.h"

#include <string.h>

#define ANGLE_STEP 15.0
#define FINE_ANGLE_STEP 0.1

enum {
    MOST_RESTING = 64 // a larger selection would make a drag stutter
};

double snap_grid_step(const Editor *editor) {
    // A round part of the numbered grid's step.
    double numbered = measure_round_step(editor_metres(editor, MEASURE_GRID_POINTS));
    return measure_round_step(numbered / 5.5);
}

double snap_fine_step(const Editor *editor) {
    return pow(10, floor(log10(editor_metres(editor, 1.5))));
}

static double step_of(const Editor *editor) {
    return editor->snaps_to_grid && !editor->alt ? snap_grid_step(editor) : snap_fine_step(editor);
}

Vec2 snap_point(const Editor *editor, Vec2 point) {
    return value_round_point(point, step_of(editor));
}

double snap_length(const Editor *editor, double metres) {
    return value_round(metres, step_of(editor));
}

static bool snaps_angles(const Editor *editor) {
    return editor->snaps_angles != editor->shift && !editor->alt;
}

double snap_angle(const Editor *editor, double degrees) {
    return value_round(degrees, snaps_angles(editor) ? ANGLE_STEP : FINE_ANGLE_STEP);
}

// The ends that are being dragged must not hold the pointer back.
static bool is_dragged(const Editor *editor, const Item *item) {
    const List *ties = &editor->gesture.ties;
    for (int i = 0; i < ties->count; i++) {
        if (((const Tie *)list_at(ties, i, sizeof(Tie)))->item.record == item->record) {
            return true;
        }
    }
    return editor->gesture.item.record == item->record;
}

static bool find_end(const Editor *editor, Vec2 point, Vec2 *end) {
    double nearest = editor_metres(editor, REACH_POINTS);
    bool found = false;
    for (int i = 0; i < editor->draft.items.count && !editor->alt; i++) {
        const Item *item = draft_item(&editor->draft, i);
        for (int side = 0; side < 2 && item->family->form == FORM_SEGMENT && !item->ends[side];
             side++) {
            Vec2 other = item_point(item, side ? item->family->to : item->family->from);
            if (vec2_distance(other, point) < nearest && !is_dragged(editor, item)) {
                nearest = vec2_distance(other, point);
                *end = other;
                found = true;
            }
        }
    }
    return found;
}

Vec2 snap_line_end(const Editor *editor, Vec2 point, const Vec2 *from) {
    Vec2 end;
    if (find_end(editor, point, &end)) {
        return end;
    }
    if (!from || !snaps_angles(editor)) {
        return snap_point(editor, point);
    }
    Vec2 span = vec2_sub(point, *from);
    Vec2 direction = trig_direction(snap_angle(editor, trig_angle(span)));
    end = vec2_along(*from, direction, snap_length(editor, vec2_dot(span, direction)));
    return value_round_point(end, snap_fine_step(editor) / 1000);
}

Vec2 snap_standing(const Editor *editor, Vec2 point, double radius) {
    Vec2 snapped = snap_point(editor, point);
    const List *ground = ground_of(&editor->draft);
    if (ground && !editor->alt) {
        double standing = ground_height(ground, snapped.x) + radius;
        bool is_near = fabs(point.y - standing) < editor_metres(editor, 1.5 * REACH_POINTS);
        snapped.y = is_near ? standing : snapped.y;
    }
    return snapped;
}

// The figure of what a thing can stand on. Of the walls, that is the floor.
static bool find_surface(const Item *item, Figure *surface) {
    const char *key = item->family->field->name;
    if (item->family->form == FORM_BOX && strcmp(key, "walls") == 0) {
        Box walls = item_box(item);
        *surface = figure_line(walls.min, vec2(walls.max.x, walls.min.y));
        return true;
    }
    *surface = item_figure(item);
    return family_is_solid(item->family) || strcmp(key, "slopes") == 0 ||
           strcmp(key, "chains") == 0;
}

static double drop_of(const Draft *draft, const Figure *falling, double reach) {
    Box near = box_grow(figure_bounds(falling), reach);
    double drop = HUGE_VAL;
    for (int i = 0; i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        Figure surface;
        if (!item->selected && !item->is_carried && box_overlaps(item_bounds(item), near) &&
            find_surface(item, &surface)) {
            // What it lies deep in is meant to overlap it, as a car does its wheel.
            double gap = figure_drop(falling, &surface);
            drop = gap >= -reach ? scalar_min(drop, gap) : drop;
        }
    }
    return drop;
}

Vec2 snap_rest(const Editor *editor, double points) {
    const Draft *draft = &editor->draft;
    double reach = editor_metres(editor, points);
    double drop = HUGE_VAL;
    if (editor->alt || selection_count(draft) > MOST_RESTING) {
        return vec2(0, 0);
    }
    for (int i = 0; i < draft->items.count; i++) {
        const Item *item = draft_item(draft, i);
        if ((item->selected || item->is_carried) && family_is_solid(item->family)) {
            Figure falling = item_figure(item);
            drop = scalar_min(drop, drop_of(draft, &falling, reach));
        }
    }
    return vec2(0, drop <= reach ? -drop : 0);
}
