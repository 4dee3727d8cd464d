#include "parts/puzzle/builder.h"

#include "parts/puzzle/fit.h"
#include "parts/puzzle/snap.h"

#define CLICK_POINTS 4.0 // a shorter drag is a click
#define HANDLE_POINTS 26.0
#define PEN_STEP_POINTS 9.0
#define DROPPED_SPAN 1.5 // the length of one that is dragged out of the tray

// One frame's work.
typedef struct Work {
    Builder *builder;
    const Pieces *pieces;
    const Controls *controls;
    Intent *intent;
    Tray tray;
    double grain, reach; // a point, and how far the hand may be off, in metres
    bool by_keys;
} Work;

static bool spans(const Pieces *pieces, int item) {
    return item >= 0 && bin_part_spans(piece_part(pieces, &(Piece){.item = item}));
}

static bool turns(const Pieces *pieces, const Piece *piece) {
    return bin_part_turns(piece_part(pieces, piece));
}

Handles builder_handles(const Pieces *pieces, const Piece *piece, double metres_per_point) {
    double gap = HANDLE_POINTS * metres_per_point, extent = 0;
    if (spans(pieces, piece->item)) {
        Vec2 side = vec2_left(vec2_unit(vec2_sub(piece->to, piece->pos)));
        return (Handles){.cross = vec2_along(vec2_lerp(piece->pos, piece->to, 0.5), side,
                                             side.y < 0 ? -gap : gap)};
    }
    Vec2 way = trig_direction(piece->angle + 90 * (piece_part(pieces, piece) == BIN_THRUSTER));
    for (int i = 0; i < piece_shape_count(piece); i++) {
        Convex shape = piece_shape(pieces, piece, i);
        for (int k = 0; k < shape.count; k++) {
            double along = fabs(vec2_dot(vec2_sub(shape.corners[k], piece->pos), way));
            extent = scalar_max(extent, along + shape.radius);
        }
    }
    return (Handles){turns(pieces, piece), vec2_along(piece->pos, way, extent + gap),
                     vec2_along(piece->pos, way, -extent - gap)};
}

int builder_tool(const Builder *builder, const Pieces *pieces) {
    int chosen = builder->chosen - 1, items = pieces->goal->bin.count;
    if (chosen >= 0 && chosen < items && pieces_left(pieces, chosen) > 0) {
        return chosen;
    }
    if (pieces->level->goal->ink > 0) {
        return TRAY_INK;
    }
    for (int item = 0; item < items; item++) {
        if (spans(pieces, item) && pieces_left(pieces, item) > 0) {
            return item;
        }
    }
    return TRAY_NOTHING;
}

void builder_choose_next(Builder *builder, const Pieces *pieces) {
    do {
        builder->chosen = (builder->chosen + 1) % (pieces->goal->bin.count + 1);
    } while (builder->chosen > 0 && pieces_left(pieces, builder->chosen - 1) <= 0);
    builder->selected = 0;
}

static void begin(Builder *builder, Hold hold, int index, Piece piece) {
    builder->hold = hold;
    builder->index = index;
    builder->before = builder->draft = piece;
    builder->has_moved = false;
    builder->turn = 0;
}

static Piece new_piece(const Work *work, int item, Vec2 point) {
    Vec2 arm = {0};
    if (spans(work->pieces, item)) {
        arm.x = scalar_min(DROPPED_SPAN, bin_record(work->pieces->goal, item)->length) / 2;
    }
    return (Piece){vec2_sub(point, arm), vec2_add(point, arm), .item = item};
}

static void take_back(const Work *work, int index) {
    intent_add(work->intent, action_with(PLAN_TAKE, index));
    work->builder->selected = 0;
}

static void press_tray(const Work *work, int slot) {
    Builder *builder = work->builder;
    const Level *level = work->pieces->level;
    if (slot == TRAY_NOTHING) {
        return;
    }
    builder->selected = 0;
    planner_call_back(level, work->intent);
    if (slot == TRAY_GO && level_is_waiting(level)) {
        intent_add(work->intent, action_plain(LEVEL_GO));
    } else if (slot == TRAY_UNDO) {
        intent_add(work->intent, action_plain(PLAN_UNDO));
    } else if (slot == TRAY_INK) {
        builder->chosen = 0;
    } else if (slot < TRAY_INK && pieces_left(work->pieces, slot) > 0) {
        builder->chosen = builder->chosen == slot + 1 ? 0 : slot + 1;
        begin(builder, HOLD_FROM_TRAY, -1, new_piece(work, slot, builder->taken_at));
    }
}

static bool is_near(const Work *work, Vec2 point) {
    return vec2_distance(point, work->builder->taken_at) <= work->reach;
}

static bool is_near_an_end(const Work *work, const Piece *piece) {
    return spans(work->pieces, piece->item) &&
           (is_near(work, piece->pos) || is_near(work, piece->to));
}

static void take_piece(const Work *work, int index) {
    Piece piece = work->pieces->of[index];
    bool by_end = is_near_an_end(work, &piece);
    if (by_end && !is_near(work, piece.to)) {
        piece.pos = piece.to;
        piece.to = work->pieces->of[index].pos;
    }
    work->builder->selected = index + 1;
    begin(work->builder, by_end ? HOLD_END : HOLD_WHOLE, index, piece);
}

static bool press_selection(const Work *work, int under) {
    int index = work->builder->selected - 1;
    if (index < 0) {
        return false;
    }
    const Piece *piece = &work->pieces->of[index];
    Handles handles = builder_handles(work->pieces, piece, work->grain);
    if (is_near(work, handles.cross)) {
        take_back(work, index);
    } else if (handles.turns && is_near(work, handles.knob)) {
        begin(work->builder, HOLD_KNOB, index, *piece);
    } else if (under == index || is_near_an_end(work, piece)) {
        take_piece(work, index);
    } else {
        return false;
    }
    return true;
}

// False when the press is the planner's.
static bool press_stage(const Work *work) {
    Builder *builder = work->builder;
    const Pieces *pieces = work->pieces;
    Vec2 point = builder->taken_at;
    int tool = builder_tool(builder, pieces), under = pieces_pick(pieces, point, work->reach / 2);
    bool is_item = tool != TRAY_NOTHING && tool != TRAY_INK;
    if (press_selection(work, under)) {
        return true;
    }
    builder->selected = 0;
    // A new beam or rope may start on a body, or on the end of another.
    bool takes =
        under >= 0 && (!is_item || (spans(pieces, tool) && spans(pieces, pieces->of[under].item) &&
                                    !is_near_an_end(work, &pieces->of[under])));
    if (takes) {
        take_piece(work, under);
    } else if (spans(pieces, tool)) {
        Vec2 from = snap_to_node(pieces, hand_tidy(point, work->grain), work->reach, -1);
        begin(builder, HOLD_END, -1, (Piece){from, point, .item = tool});
    } else if (is_item) {
        begin(builder, HOLD_WHOLE, -1, new_piece(work, tool, hand_tidy(point, work->grain)));
    } else if (tool == TRAY_INK && pieces->goal->sketch &&
               (work->controls->shift || arena_pick_slope(pieces->level->arena, point,
                                                          HAND_REACH_POINTS * work->grain) < 0)) {
        begin(builder, HOLD_PEN, -1, (Piece){0});
    }
    return builder->hold != HOLD_NOTHING;
}

static bool press(const Work *work) {
    const Level *level = work->pieces->level;
    if (box_contains(work->tray.panel, work->builder->taken_at)) {
        press_tray(work, tray_slot_at(&work->tray, work->builder->taken_at));
        return true;
    }
    planner_call_back(level, work->intent);
    return !level_is_waiting(level) || press_stage(work);
}

// The piece that a key means: the one under the hand, or else the one that is selected.
static int meant_piece(const Work *work) {
    int under = pieces_pick(work->pieces, work->builder->pos, work->reach);
    return under >= 0 ? under : work->builder->selected - 1;
}

static bool begin_turning(const Work *work) {
    Builder *builder = work->builder;
    int index = builder->selected > 0 ? builder->selected - 1 : meant_piece(work);
    if (index < 0 || !turns(work->pieces, &work->pieces->of[index])) {
        return false;
    }
    planner_call_back(work->pieces->level, work->intent);
    builder->selected = index + 1;
    begin(builder, HOLD_TURNING, index, work->pieces->of[index]);
    return true;
}

// Whether it had a use for this frame's presses.
static bool take_presses(const Work *work) {
    Builder *builder = work->builder;
    const ControlState *of = work->controls->of;
    if (of[PLANNER_CLICK].pressed || of[PLANNER_PEN].pressed) {
        builder->taken_at = of[PLANNER_CLICK].pressed ? work->controls->press_point : builder->pos;
        return press(work);
    }
    if (of[PLANNER_ERASE].pressed && meant_piece(work) >= 0) {
        planner_call_back(work->pieces->level, work->intent);
        take_back(work, meant_piece(work));
        return true;
    }
    return (of[HAND_CONTROL_TILT_LEFT].pressed || of[HAND_CONTROL_TILT_RIGHT].pressed) &&
           begin_turning(work);
}

static void hold_pen(const Work *work, bool is_held) {
    const Builder *builder = work->builder;
    const Pieces *pieces = work->pieces;
    const Vec2 *last = pieces->counts->pen > 0 ? &pieces->pool[pieces->counts->pool - 1] : NULL;
    // A stroke has only so many points, and they must last as long as the ink.
    double step = scalar_clamp(pieces->level->goal->ink / (MOST_SKETCH_POINTS - 2),
                               PEN_STEP_POINTS * work->grain, 3 * PEN_STEP_POINTS * work->grain);
    Vec2 first;
    if (!last && builder->has_moved) {
        first = snap_to_node(pieces, hand_tidy(builder->taken_at, work->grain), work->reach, -1);
        first = snap_pen(pieces, NULL, first, work->reach);
        intent_add(work->intent, action_at(PLAN_SKETCH, point_in_range(first)));
        last = &first;
    }
    if (last && (!is_held || (vec2_distance(*last, builder->pos) >= step &&
                              (work->controls->pointer_moved || work->by_keys)))) {
        Vec2 next = snap_pen(pieces, last, hand_tidy(builder->pos, work->grain), work->reach);
        intent_add(work->intent, action_at(PLAN_SKETCH, point_in_range(next)));
    }
    if (last && !is_held) {
        intent_add(work->intent, action_plain(PLAN_LIFT));
    }
}

static Piece wanted_piece(const Work *work) {
    const Builder *builder = work->builder;
    Piece piece = builder->before;
    Vec2 moved = vec2_sub(builder->pos, builder->taken_at);
    double turn = builder->turn;
    if (builder->hold == HOLD_END) {
        piece.to = hand_tidy(vec2_add(piece.to, moved), work->grain);
        return snap_end(work->pieces, piece, work->reach, builder->index);
    }
    if (builder->hold == HOLD_KNOB) {
        turn = trig_angle(vec2_sub(builder->pos, piece.pos)) -
               trig_angle(vec2_sub(builder->taken_at, piece.pos));
    } else if (builder->hold != HOLD_TURNING) {
        piece.pos = hand_tidy(vec2_add(piece.pos, moved), work->grain);
        piece.to = hand_tidy(vec2_add(piece.to, moved), work->grain);
    }
    if (spans(work->pieces, piece.item)) {
        piece.pos = snap_to_node(work->pieces, piece.pos, work->reach, builder->index);
        return snap_end(work->pieces, piece, work->reach, builder->index);
    }
    piece.angle = turns(work->pieces, &piece) ? trig_wrap(floor(piece.angle + turn + 0.5)) : 0;
    return snap_piece(work->pieces, piece, work->reach, builder->index);
}

static void show_draft(const Work *work, Piece piece) {
    Builder *builder = work->builder;
    piece.pos = point_in_range(piece.pos);
    piece.to = point_in_range(piece.to);
    builder->draft = piece;
    builder->refusal = piece_refusal(work->pieces, &piece, builder->index);
    builder->shows_draft = true;
}

static void let_go(const Work *work) {
    Builder *builder = work->builder;
    const Pieces *pieces = work->pieces;
    bool is_new = builder->index < 0, has_ends = spans(pieces, builder->draft.item);
    if (builder->is_over_tray && builder->hold <= HOLD_END) {
        if (!is_new) {
            take_back(work, builder->index);
        }
    } else if (builder->has_moved || (is_new && builder->hold == HOLD_WHOLE)) {
        intent_add(work->intent, plan_action_for(pieces, &builder->draft, builder->index));
        if (is_new && !builder->refusal) {
            // Beams and ropes are laid one after another, but a body is next turned or nudged.
            builder->chosen = has_ends ? builder->draft.item + 1 : 0;
            builder->selected = builder->hold == HOLD_END ? 0 : pieces->counts->pieces + 1;
        }
    } else if (is_new && builder->hold == HOLD_END) {
        builder->selected = pieces_pick(pieces, builder->taken_at, work->reach / 2) + 1;
    }
}

static void hold(const Work *work) {
    Builder *builder = work->builder;
    const Controls *controls = work->controls;
    const ControlState *of = controls->of;
    double way = controls_axis(controls, HAND_CONTROL_TILT_RIGHT, HAND_CONTROL_TILT_LEFT);
    bool is_held = builder->hold == HOLD_TURNING
                       ? way != 0
                       : of[PLANNER_CLICK].amount + of[PLANNER_PEN].amount > 0;
    if (of[HAND_CONTROL_TILT_LEFT].pressed || of[HAND_CONTROL_TILT_RIGHT].pressed) {
        builder->turn += hand_tilt_tap(controls);
    }
    builder->turn += way * HAND_TILT_RATE * controls->seconds;
    builder->has_moved |= builder->turn != 0 || vec2_distance(builder->pos, builder->taken_at) >
                                                    CLICK_POINTS * work->grain;
    if (builder->hold == HOLD_PEN) {
        hold_pen(work, is_held);
    } else if (builder->has_moved || (builder->index < 0 && builder->hold == HOLD_WHOLE)) {
        show_draft(work, wanted_piece(work));
    }
    if (!is_held) {
        if (builder->hold != HOLD_PEN) {
            let_go(work);
        }
        builder->hold = HOLD_NOTHING;
        builder->shows_draft = false;
    }
}

// A body that was picked in the tray follows the pointer until it is put down.
static void hover(const Work *work) {
    Builder *builder = work->builder;
    int tool = builder_tool(builder, work->pieces);
    if (tool != TRAY_NOTHING && tool != TRAY_INK && !spans(work->pieces, tool) &&
        !builder->is_over_tray && level_is_waiting(work->pieces->level) &&
        (work->controls->has_pointer || work->by_keys)) {
        Piece piece = new_piece(work, tool, hand_tidy(builder->pos, work->grain));
        builder->index = -1;
        show_draft(work, snap_piece(work->pieces, piece, work->reach, -1));
    }
}

static Cursor cursor_of(const Work *work, Cursor planners) {
    const Builder *builder = work->builder;
    if (builder->hold == HOLD_NOTHING && builder->is_over_tray) {
        return builder->hovered > 0 ? CURSOR_HAND : CURSOR_ARROW;
    }
    if (builder->hold == HOLD_END || builder->hold == HOLD_PEN) {
        return CURSOR_CROSSHAIR;
    }
    if (builder->hold != HOLD_NOTHING ||
        pieces_pick(work->pieces, builder->pos, work->reach / 2) >= 0) {
        return CURSOR_MOVE;
    }
    return spans(work->pieces, builder_tool(builder, work->pieces)) ? CURSOR_CROSSHAIR : planners;
}

// A rewind, an undo or a try may have taken away what the hand has.
static void forget_what_is_gone(Builder *builder, const Pieces *pieces) {
    bool is_waiting = level_is_waiting(pieces->level);
    if (builder->selected > pieces->counts->pieces || !is_waiting) {
        builder->selected = 0;
    }
    if (builder->hold != HOLD_NOTHING &&
        (!is_waiting || builder->index >= pieces->counts->pieces ||
         (builder->index >= 0 && pieces->of[builder->index].item != builder->before.item))) {
        builder->hold = HOLD_NOTHING;
    }
    builder->shows_draft = false;
}

void builder_control(Builder *builder, Planner *planner, const Plan *plan, const Controls *given,
                     Intent *intent) {
    const Pieces *pieces = &plan->pieces;
    double grain = given->metres_per_point;
    Controls controls = *given;
    planner_move(planner, pieces->level, &controls);
    Work work = {builder,
                 pieces,
                 given,
                 intent,
                 tray_lay_out(pieces, given->stage, grain),
                 grain,
                 BUILDER_REACH_POINTS * grain,
                 planner->hand.by_keys};
    builder->pos = planner->hand.pos;
    builder->is_over_tray = box_contains(work.tray.panel, builder->pos);
    builder->hovered = given->has_pointer ? tray_slot_at(&work.tray, builder->pos) + 1 : 0;
    forget_what_is_gone(builder, pieces);
    if (builder->hold == HOLD_NOTHING && !planner_is_busy(planner) && !take_presses(&work)) {
        planner_take(planner, pieces->level, &controls, intent);
        hover(&work);
    }
    if (builder->hold != HOLD_NOTHING) {
        hold(&work);
    }
    planner_hold(planner, pieces->level, &controls, intent);
    intent->cursor = cursor_of(&work, intent->cursor);
}
