#include "ui/study/tags.h"

#define GAP_POINTS 3.0
#define HEAD_POINTS 7.0 // half the width of an arrow's head

enum {
    TURNS = 3, // beyond the tip, and to either side of it
    ROWS = 13  // above and below each of those
};

typedef struct Placing {
    const Tags *tags;
    const Canvas *canvas;
    Box stage, taken[MOST_TAGS];
    int count;
} Placing;

// By separating axes: the box's own two, and the arrow's normal.
static bool covers_an_arrow(const Placing *placing, Box box) {
    Vec2 half = vec2_scale(box_size(box), 0.5);
    for (int i = 0; i < placing->tags->count; i++) {
        Vec2 tail = canvas_pixel(placing->canvas, placing->tags->of[i].tail);
        Vec2 tip = canvas_pixel(placing->canvas, placing->tags->of[i].tip);
        Vec2 span = vec2_sub(tip, tail);
        if (box_overlaps(box, box_between(tail, tip)) &&
            fabs(vec2_cross(span, vec2_sub(box_center(box), tail))) <=
                fabs(span.x) * half.y + fabs(span.y) * half.x) {
            return true;
        }
    }
    return false;
}

// Places in order of preference.
static Box candidate(const Placing *placing, const Tag *tag, int index) {
    const Canvas *canvas = placing->canvas;
    Vec2 tip = canvas_pixel(canvas, tag->tip);
    Vec2 half = vec2_scale(box_size(canvas_label_box(canvas, tip, tag->text)), 0.5);
    Vec2 way = vec2_unit(vec2_sub(tip, canvas_pixel(canvas, tag->tail)));
    int turn = (index + tag->is_beside) % TURNS, row = index / TURNS;
    if (turn > 0) {
        // The right or the upper side comes first, whichever way the arrow points.
        way = vec2_left(way);
        way = vec2_scale(way, (way.x > way.y) == (turn == 1) ? 1 : -1);
    }
    Vec2 side = vec2_scale(way, 1 / scalar_max(scalar_max(fabs(way.x), fabs(way.y)), 1e-9));
    double gap = (GAP_POINTS + (turn > 0 ? HEAD_POINTS : 0)) * canvas->unit;
    int steps = (row + 1) / 2 * (row % 2 ? 1 : -1);
    Vec2 center = {tip.x + side.x * (half.x + gap),
                   tip.y + side.y * (half.y + gap) + copysign(1.1 * half.y, way.y) * steps};
    Box room = {vec2_add(placing->stage.min, half), vec2_sub(placing->stage.max, half)};
    center = box_clamp(room, center);
    return box_centered(center, half);
}

static bool find_room(const Placing *placing, const Tag *tag, bool minds_drawing, Box *box) {
    for (int i = 0; i < TURNS * ROWS; i++) {
        *box = candidate(placing, tag, i);
        bool hides = covers_an_arrow(placing, *box) || box_overlaps(*box, placing->tags->subject);
        if (!box_overlaps_any(*box, placing->taken, placing->count) && !(minds_drawing && hides)) {
            return true;
        }
    }
    return false;
}

void tags_draw(const Tags *tags, const Canvas *canvas, Box stage) {
    Placing placing = {tags, canvas, stage};
    for (const Tag *tag = tags->of; tag < tags->of + tags->count; tag++) {
        Box box;
        if (find_room(&placing, tag, true, &box) || find_room(&placing, tag, false, &box)) {
            placing.taken[placing.count++] = box;
            canvas_label(canvas, camera_to_world(&canvas->camera, box_center(box)), vec2(0, 0),
                         canvas_ink(canvas, tag->ink), "%s", tag->text);
        }
    }
}
