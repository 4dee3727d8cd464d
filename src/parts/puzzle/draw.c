#include "parts/puzzle/draw.h"

#define HANDLE_RADIUS_POINTS 10.0

enum {
    SPAN_STEPS = 12
};

Ink piece_ink(const Pieces *pieces, int item) {
    BinPart part = piece_part(pieces, &(Piece){.item = item});
    if (part == BIN_SKETCH) {
        return INK_ORANGE;
    }
    if (bin_part_is_pin(part) || part > BIN_BEAM) {
        return part == BIN_ROPE ? INK_WOOD : INK_STEEL;
    }
    int material = bin_record(pieces->goal, item)->material;
    return material == MATERIAL_PLAIN ? INK_BLUE : materials[material].ink;
}

static void draw_span(const Piece *piece, BinPart part, Color color, const Canvas *canvas) {
    Vec2 side = vec2_left(vec2_unit(vec2_sub(piece->to, piece->pos))), points[SPAN_STEPS + 1];
    for (int i = 0; i <= SPAN_STEPS; i++) {
        int zigzag = part == BIN_SPRING && i > 1 && i < SPAN_STEPS - 1 ? i % 2 * 2 - 1 : 0;
        points[i] = vec2_along(vec2_lerp(piece->pos, piece->to, (double)i / SPAN_STEPS), side,
                               canvas_metres(canvas, 5 * zigzag));
        if (part == BIN_CHAIN && i % 2 == 0) {
            canvas_ring(canvas, points[i], canvas_metres(canvas, 3.5), 1.5, color);
        }
    }
    if (part == BIN_BEAM) {
        canvas_capsule(canvas, piece->pos, piece->to, BEAM_THICKNESS / 2, color);
    } else if (part != BIN_CHAIN) {
        canvas_path(canvas, points, COUNT_OF(points), part == BIN_ROD ? 3.5 : 2, color);
    }
    canvas_dot(canvas, piece->pos, 4, color);
    canvas_dot(canvas, piece->to, 4, color);
}

static void draw_cross(Vec2 center, double points, Color color, const Canvas *canvas) {
    for (int side = -1; side <= 1; side += 2) {
        Vec2 arm = vec2_scale(vec2(1, side), canvas_metres(canvas, points));
        canvas_line(canvas, vec2_sub(center, arm), vec2_add(center, arm), 2, color);
    }
}

// With its tip at `tip`, and its base `length` away against `way`.
static void draw_wedge(Vec2 tip, Vec2 way, double length, Color color, const Canvas *canvas) {
    Vec2 base = vec2_along(tip, way, -length), side = vec2_scale(vec2_left(way), 0.55 * length);
    canvas_polygon(canvas, (Vec2[]){tip, vec2_add(base, side), vec2_sub(base, side)}, 3, color);
}

static void draw_pin(const Pieces *pieces, const Piece *piece, Color color, const Canvas *canvas) {
    BinPart part = piece_part(pieces, piece);
    double point = canvas_metres(canvas, 1);
    if (part == BIN_THRUSTER) {
        Vec2 way = trig_direction(piece->angle + 90);
        draw_wedge(vec2_along(piece->pos, way, -18 * point), vec2_scale(way, -1), 12 * point,
                   canvas_ink(canvas, INK_SPARK), canvas);
        draw_wedge(vec2_along(piece->pos, way, 10 * point), way, 16 * point, color, canvas);
        return;
    }
    canvas_ring(canvas, piece->pos, 9 * point, 2.5, color);
    if (part == BIN_WELD) {
        draw_cross(piece->pos, 4, color, canvas);
    } else {
        bool is_motor = bin_record(pieces->goal, piece->item)->has_motor;
        canvas_dot(canvas, piece->pos, is_motor ? 5.5 : 3,
                   is_motor ? canvas_ink(canvas, INK_YELLOW) : color);
    }
}

void piece_draw(const Pieces *pieces, const Piece *piece, Color color, const Canvas *canvas) {
    BinPart part = piece_part(pieces, piece);
    if (bin_part_spans(part)) {
        draw_span(piece, part, color, canvas);
        return;
    }
    if (bin_part_is_pin(part)) {
        draw_pin(pieces, piece, color, canvas);
        return;
    }
    if (part == BIN_SEESAW) {
        draw_wedge(piece->pos, vec2(0, 1), canvas_metres(canvas, 14), canvas_ink(canvas, INK_MUTED),
                   canvas);
    }
    for (int i = 0; i < piece_shape_count(piece); i++) {
        Convex shape = piece_shape(pieces, piece, i);
        convex_draw(&shape, color, canvas);
        if (shape.count > 2) {
            convex_draw_edge(&shape, 1.5, color, canvas); // so that a thin one shows in the tray
        }
    }
}

static void draw_flag(Box zone, Color color, double wave, const Canvas *canvas) {
    double height = scalar_min(0.8 * box_size(zone).y, canvas_metres(canvas, 44));
    Vec2 foot = vec2(box_center(zone).x - 0.2 * height, zone.min.y);
    Vec2 top = vec2(foot.x, foot.y + height);
    Vec2 cloth[] = {top, vec2_along(top, vec2(0.6, -0.2 + 0.04 * wave), height),
                    vec2_along(top, vec2(0, -0.42), height)};
    canvas_polygon(canvas, cloth, COUNT_OF(cloth), color);
    canvas_line(canvas, foot, top, 2, canvas_ink(canvas, INK_MUTED));
}

void puzzle_draw_flags(const Conditions *conditions, const View *view, const Canvas *canvas) {
    const Sim *sim = conditions->arena->sim;
    double wave = view->reduced_motion ? 0 : trig_direction(240 * sim_time(sim)).y;
    for (int i = 0; i < conditions->count; i++) {
        const Watch *watch = conditions->concerns[i].watch;
        if (watch && watch->sensor->type == SENSOR_ZONE && !watch->sensor->hidden) {
            draw_flag(watch->bounds, canvas_ink(canvas, conditions->of[i].met ? INK_GOOD : INK_RED),
                      wave, canvas);
        }
    }
}

static void draw_handle(Vec2 center, Color color, const Canvas *canvas) {
    canvas_dot(canvas, center, HANDLE_RADIUS_POINTS + 1.5, color);
    canvas_dot(canvas, center, HANDLE_RADIUS_POINTS, canvas_ink(canvas, INK_PANEL));
}

static void draw_handles(const Pieces *pieces, const Piece *piece, const Canvas *canvas) {
    Color accent = canvas_ink(canvas, INK_ACCENT), danger = canvas_ink(canvas, INK_DANGER);
    Handles handles = builder_handles(pieces, piece, canvas_metres(canvas, 1));
    if (handles.turns) {
        double radius = canvas_metres(canvas, 5);
        canvas_dashes(canvas, handles.cross, handles.knob, 1, color_fade(accent, 0.7));
        draw_handle(handles.knob, accent, canvas);
        canvas_arc(canvas, (CanvasArc){handles.knob, radius, 90, 270, 12}, 1.5, accent);
        draw_wedge(vec2_add(handles.knob, vec2(radius, radius)), vec2(0, 1), 1.1 * radius, accent,
                   canvas);
    } else if (bin_part_spans(piece_part(pieces, piece))) {
        canvas_ring(canvas, piece->pos, canvas_metres(canvas, HANDLE_RADIUS_POINTS), 2, accent);
        canvas_ring(canvas, piece->to, canvas_metres(canvas, HANDLE_RADIUS_POINTS), 2, accent);
    }
    draw_handle(handles.cross, danger, canvas);
    draw_cross(handles.cross, 3.5, danger, canvas);
}

static void draw_draft(const Pieces *pieces, const Builder *builder, const Canvas *canvas) {
    const Piece *draft = &builder->draft;
    Color text = canvas_ink(canvas, builder->refusal ? INK_DANGER : INK_TEXT);
    Color color = builder->refusal ? text : canvas_ink(canvas, piece_ink(pieces, draft->item));
    Vec2 middle = vec2_lerp(draft->pos, draft->to, 0.5), above = vec2(0, 40);
    if (builder->index >= 0) {
        piece_draw(pieces, &pieces->of[builder->index],
                   color_fade(canvas_ink(canvas, INK_STAGE), 0.7), canvas);
    }
    if (builder->hold == HOLD_END) {
        canvas_ring(canvas, draft->pos, bin_record(pieces->goal, draft->item)->length, 1,
                    color_fade(canvas_ink(canvas, INK_MUTED), 0.5));
    }
    piece_draw(pieces, draft, color_fade(color, 0.85), canvas);
    if (builder->is_over_tray) {
        return;
    }
    if (builder->refusal) {
        canvas_label(canvas, middle, above, text, "%s", builder->refusal);
    } else if (builder->hold == HOLD_END) {
        canvas_label(canvas, middle, above, text, "%.2f m", vec2_distance(draft->pos, draft->to));
    } else if (builder->hold == HOLD_KNOB || builder->turn != 0) {
        canvas_label(canvas, middle, above, text, "%.0f°", draft->angle + 0.0);
    }
}

void puzzle_draw(const Pieces *pieces, const Builder *builder, const Canvas *canvas) {
    bool is_waiting = level_is_waiting(pieces->level);
    for (int i = 0; i < pieces->goal->anchors.count; i++) {
        Vec2 anchor = anchor_at(pieces->goal, i);
        Color color = canvas_ink(canvas, INK_YELLOW);
        if (is_waiting) {
            canvas_glow(canvas, anchor, anchor, 20, color_fade(color, 0.4));
        }
        canvas_ring(canvas, anchor, canvas_metres(canvas, 8), 6.5,
                    canvas_ink(canvas, INK_BACKGROUND));
        canvas_ring(canvas, anchor, canvas_metres(canvas, 8), 3.5, color);
    }
    const PieceCounts *counts = pieces->counts;
    for (int i = counts->pool - counts->pen + 1; i < counts->pool; i++) {
        canvas_capsule(canvas, pieces->pool[i - 1], pieces->pool[i], SKETCH_THICKNESS / 2,
                       canvas_ink(canvas, piece_ink(pieces, SKETCH_ITEM)));
    }
    // While a rewind plays, the controls are not asked, so they may remember a piece that has gone.
    if (!is_waiting || builder->selected > counts->pieces) {
        return;
    }
    if (builder->shows_draft && builder->index < counts->pieces) {
        draw_draft(pieces, builder, canvas);
    } else if (builder->selected > 0) {
        draw_handles(pieces, &pieces->of[builder->selected - 1], canvas);
    }
}

void puzzle_legend(const Pieces *pieces, Legend *legend) {
    static const char *const uses[BIN_SKETCH] = {
        [BIN_PLANK] = "Falls, so give it something to rest on.",
        [BIN_BOX] = "Falls from where it is put.",
        [BIN_BALL] = "Rolls and bounces.",
        [BIN_SEESAW] = "Rocks on a pivot that stays where it is put.",
        [BIN_HINGE] = "Goes where two things overlap, or on an anchor.",
        [BIN_WELD] = "Makes two things one where they overlap.",
        [BIN_THRUSTER] = "Goes on a thing, and pushes it the way that it points.",
        [BIN_BEAM] = "Drag from end to end. It is hinged to whatever its ends touch.",
        [BIN_ROD] = "Drag between two things to keep them that far apart.",
        [BIN_ROPE] = "Drag between two things. It pulls, but cannot push.",
        [BIN_SPRING] = "Drag between two things. The longer it is, the harder it pulls.",
        [BIN_CHAIN] = "Drag between two things. Unlike a rope, it is solid."};
    const PuzzleGoal *goal = pieces->goal;
    for (int i = 0; i < goal->bin.count; i++) {
        const BinRecord *item = bin_record(goal, i);
        const char *use = item->material == MATERIAL_BALLOON
                              ? "Rises, and lifts what is tied to it."
                              : uses[item->part];
        legend_add(legend, piece_ink(pieces, i), bin_item_name(item),
                   pieces->bodies[i].fixed ? "Is nailed down where it is put." : use);
    }
    if (goal->sketch) {
        legend_add(legend, piece_ink(pieces, SKETCH_ITEM), "Sketch",
                   "Becomes solid and falls. A longer one is heavier.");
    }
    if (goal->anchors.count > 0) {
        legend_add(legend, INK_YELLOW, "Anchor",
                   "Holds a beam, rope, spring or pin to the ground.");
    }
    if (puzzle_has_parts(goal) && pieces->level->goal->no_ink.count > 0) {
        legend_add(legend, INK_DANGER, "Hatching", "Nothing may be put or drawn there.");
    }
}
