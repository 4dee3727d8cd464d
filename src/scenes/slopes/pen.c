#include "scenes/slopes/pen.h"

#define JOINING_BEND 0.85 // the cosine of the sharpest kink that is smoothed away, 32 degrees

const Control pen_controls[PEN_CONTROL_COUNT] = {
    PLANNER_CONTROLS,
    [PEN_UNDO] = {"undo", "Undo the last line or tilt", {KEY_Z, KEY_U}, "Undo", {KEY_PAD_Y}},
    [PEN_CURVE] =
        {"curve", "Hold to draw a curve with the hand", {KEY_C}, NULL, {KEY_PAD_RIGHT_BUMPER}},
};

bool pen_offers_control(const Design *design, int index) {
    if (index == PEN_UNDO) {
        return design->level->goal;
    }
    if (index == PEN_CURVE) {
        return design->is_freehand && design->level->goal->ink > 0;
    }
    return planner_offers_control(design->level, index);
}

const char *pen_control_label(const Design *design, int index) {
    const Level *level = design->level;
    bool is_turn = index == HAND_CONTROL_TILT_LEFT || index == HAND_CONTROL_TILT_RIGHT;
    if ((index != PLANNER_CLICK && !is_turn) || !level->goal) {
        return NULL;
    }
    bool tilts = arena_pick_slope(level->arena, vec2(0, 0), INFINITY) >= 0;
    if (is_turn) {
        return tilts ? NULL : "Turn line";
    }
    if (level->goal->ink <= 0) {
        return tilts ? "Drag to tilt" : "Let the ball go";
    }
    return tilts ? "Drag to draw or tilt" : "Drag to draw";
}

// The curve within `reach`, unless a line or a loose slope is nearer.
static int curve_near(const Design *design, Vec2 point, double reach) {
    return curves_pick(&design->curves, point,
                       scalar_min(reach, planner_target_distance(design->level, point)));
}

// A curve is moved by its middle; from an end, the player carries on drawing.
static int curve_to_move(const Design *design, Vec2 point, double reach) {
    int index = curve_near(design, point, reach);
    if (index < 0 || balls_pick(design->level->arena->world, point, 0) >= 0) {
        return -1;
    }
    Chain chain;
    curve_flatten(&design->curves.set->of[index], &chain);
    double to_end = scalar_min(vec2_distance(chain.corners[0], point),
                               vec2_distance(chain.corners[chain.count - 1], point));
    return to_end > scalar_min(reach, chain.length / 4) ? index : -1;
}

// True when the press was for a curve.
static bool take_curve(Pen *pen, const Design *design, const Controls *controls, Intent *intent) {
    const ControlState *of = controls->of;
    Vec2 point = of[PLANNER_CLICK].pressed ? controls->press_point : pen->planner.hand.pos;
    PenWork work = PEN_IDLE;
    int index = -1;
    if (of[PLANNER_CLICK].pressed || of[PLANNER_PEN].pressed) {
        double reach = controls->shift ? 0 : HAND_REACH_POINTS * controls->metres_per_point;
        index = curve_to_move(design, point, reach);
        work = PEN_MOVING;
    } else if (of[HAND_CONTROL_TILT_LEFT].pressed || of[HAND_CONTROL_TILT_RIGHT].pressed) {
        index = curve_near(design, point, INFINITY);
        work = PEN_TURNING;
    } else if (of[PLANNER_ERASE].pressed) {
        const Lines *lines = &design->level->tries.lines;
        index = curves_pick(&design->curves, point, lines_distance(lines, point));
    }
    if (index < 0 || of[PLANNER_GO].pressed) {
        return false;
    }
    planner_call_back(design->level, intent);
    if (work == PEN_IDLE) {
        intent_add(intent, action_with(DESIGN_TAKE, index));
    }
    pen->work = work;
    pen->index = index;
    pen->taken_at = point;
    pen->turn = work == PEN_TURNING ? hand_tilt_tap(controls) : 0;
    return true;
}

static void hold_curve(Pen *pen, const Design *design, const Controls *controls, Intent *intent) {
    Vec2 offset = vec2(0, 0);
    bool held = controls->of[HAND_CONTROL_CLICK].amount > 0;
    if (pen->work == PEN_TURNING) {
        double way = controls_axis(controls, HAND_CONTROL_TILT_RIGHT, HAND_CONTROL_TILT_LEFT);
        pen->turn += way * HAND_TILT_RATE * controls->seconds;
        held = way != 0;
    } else {
        offset = vec2_sub(pen->planner.hand.pos, pen->taken_at);
        offset = point_in_range(hand_tidy(offset, controls->metres_per_point));
    }
    double degrees = floor(pen->turn + 0.5);
    Curve wanted = curve_nudged(&design->curves.set->of[pen->index], offset, degrees);
    pen->draft = curves_fit(&design->curves, &wanted, pen->index);
    pen->has_draft = held;
    pen->work = held ? pen->work : PEN_IDLE;
    if (!held && (degrees != 0 || !vec2_equal(offset, vec2(0, 0)))) {
        intent_add(intent, (Action){.verb = DESIGN_NUDGE,
                                    .count = degrees != 0 ? 4 : 3,
                                    .numbers = {pen->index, offset.x, offset.y, degrees}});
    }
}

// Where a curve's end meets a slope that it roughly carries on, it leaves exactly along it.
static Vec2 align_knot(const World *world, Vec2 end, Vec2 knot) {
    Vec2 leg = vec2_sub(knot, end);
    for (int i = 0, count = world_counts(world).segments; i < count; i++) {
        Segment other = world_segment(world, i);
        bool meets = vec2_equal(other.from, end) || vec2_equal(other.to, end);
        Vec2 onward = vec2_unit(vec2_sub(end, vec2_lerp(other.from, other.to, 0.5)));
        if (meets && vec2_dot(onward, leg) > JOINING_BEND * vec2_length(leg)) {
            return vec2_along(end, onward, vec2_length(leg));
        }
    }
    return knot;
}

static Curve traced_curve(const Pen *pen, const Design *design, Vec2 end, double grain) {
    const World *world = design->level->arena->world;
    Curve curve = trace_curve(&pen->trace, end, grain);
    int last = (int)curve.count - 1;
    curve.knots[1] = align_knot(world, curve.knots[0], curve.knots[1]);
    curve.knots[last - 1] = align_knot(world, end, curve.knots[last - 1]);
    for (int i = 0; i <= last; i++) {
        bool is_end = i == 0 || i == last;
        curve.knots[i] =
            point_in_range(is_end ? curve.knots[i] : hand_tidy(curve.knots[i], grain / 10));
    }
    return curve;
}

static void send_curve(const Curve *curve, Intent *intent) {
    for (int first = 0; first < curve->count; first += KNOTS_PER_SKETCH) {
        Action action = action_plain(DESIGN_SKETCH);
        for (int i = first; i < first + KNOTS_PER_SKETCH && i < curve->count; i++) {
            action.numbers[action.count++] = curve->knots[i].x;
            action.numbers[action.count++] = curve->knots[i].y;
        }
        intent_add(intent, action);
    }
    intent_add(intent, action_plain(DESIGN_LIFT));
}

static void follow_trace(Pen *pen, const Design *design, const Controls *controls, Intent *intent) {
    double grain = controls->metres_per_point;
    Vec2 end = planner_snap(design->level, pen->planner.hand.pos, -1, grain);
    bool held = controls->of[HAND_CONTROL_CLICK].amount > 0;
    trace_extend(&pen->trace, pen->planner.hand.pos, grain);
    bool is_curved = !controls->shift && trace_is_curved(&pen->trace, end, grain);
    if (is_curved) {
        Curve wanted = traced_curve(pen, design, end, grain);
        pen->draft = curves_fit(&design->curves, &wanted, -1);
        if (!held) {
            send_curve(&wanted, intent);
            pen->planner.stroke = STROKE_NONE;
        }
    }
    pen->has_draft = is_curved && held;
    pen->work = held ? PEN_TRACING : PEN_IDLE;
}

static void begin_trace(Pen *pen) {
    pen->work = PEN_TRACING;
    pen->index = -1;
    pen->trace.count = 1;
    pen->trace.samples[0] = pen->planner.before.from;
}

void pen_control(Pen *pen, const Design *design, const Controls *given, Intent *intent) {
    const Level *level = design->level;
    Planner *planner = &pen->planner;
    if (!level->goal) {
        planner_control(planner, level, given, intent);
        return;
    }
    Controls controls = *given;
    controls.of[PLANNER_PEN].amount += given->of[PEN_CURVE].amount;
    controls.of[PLANNER_PEN].pressed |= given->of[PEN_CURVE].pressed;
    planner_move(planner, level, &controls);
    if (pen->index >= design->curves.set->count ||
        (pen->work == PEN_TRACING && planner->stroke == STROKE_NONE)) {
        pen->work = PEN_IDLE; // a rewind has taken its curve away
        pen->has_draft = false;
        pen->index = -1;
    }
    bool is_free = pen->work == PEN_IDLE && !planner_is_busy(planner);
    if (is_free && (given->of[PEN_UNDO].pressed || given->of[PEN_UNDO].repeated)) {
        planner_call_back(level, intent);
        intent_add(intent, action_plain(DESIGN_UNDO));
    } else if (is_free && !take_curve(pen, design, &controls, intent)) {
        planner_take(planner, level, &controls, intent);
        bool is_new = planner->stroke == STROKE_END && planner->index < 0;
        if (is_new && design->is_freehand && !given->of[PLANNER_PEN].pressed) {
            begin_trace(pen);
        }
    }
    if (pen->work == PEN_TRACING) {
        follow_trace(pen, design, &controls, intent);
    } else if (pen->work != PEN_IDLE) {
        hold_curve(pen, design, &controls, intent);
    }
    planner_hold(planner, level, &controls, intent);
    double reach = HAND_REACH_POINTS * controls.metres_per_point;
    if (pen->work == PEN_MOVING || (pen->work == PEN_IDLE && controls.has_pointer &&
                                    curve_to_move(design, controls.pointer, reach) >= 0)) {
        intent->cursor = CURSOR_MOVE;
    }
}

static void draw_curve(const Curve *curve, double points, Color color, const Canvas *canvas) {
    Chain chain;
    curve_flatten(curve, &chain);
    canvas_path(canvas, chain.corners, chain.count, points, color);
    canvas_dot(canvas, chain.corners[0], 4, color);
    canvas_dot(canvas, chain.corners[chain.count - 1], 4, color);
}

void pen_draw_curves(const Design *design, const Canvas *canvas) {
    for (int i = 0; design->is_freehand && i < design->curves.set->count; i++) {
        draw_curve(&design->curves.set->of[i], 4, canvas_ink(canvas, INK_ACCENT), canvas);
    }
}

static void draw_draft(const Pen *pen, const Design *design, const Canvas *canvas) {
    const Level *level = design->level;
    double replaced = pen->index < 0 ? 0 : design->curves.set->of[pen->index].length;
    double ink = lines_ink(&level->tries.lines, -1) - replaced + pen->draft.length;
    Color color =
        canvas_ink(canvas, curves_refusal(&design->curves, &pen->draft, pen->index) ? INK_DANGER
                           : level_is_within_par(level->goal, ink)                  ? INK_TEXT
                                                                                    : INK_WARNING);
    if (pen->work == PEN_TRACING) { // it shows what is left out, once the ink has run dry
        canvas_path(canvas, pen->trace.samples, pen->trace.count, 1, canvas_ink(canvas, INK_MUTED));
    }
    draw_curve(&pen->draft, 4, color, canvas);
    canvas_label(canvas, pen->planner.hand.pos, vec2(0, 30), color, "%.2f m", pen->draft.length);
}

void pen_draw(const Pen *pen, const Design *design, const View *view, const Canvas *canvas) {
    const Planner *planner = &pen->planner;
    int marked = -1;
    if (design->is_freehand && level_is_waiting(design->level) && !planner_is_busy(planner)) {
        marked = planner->hand.by_keys ? curve_near(design, planner->hand.pos, INFINITY)
                 : view->has_pointer   ? curve_to_move(design, view->pointer,
                                                       canvas_metres(canvas, HAND_REACH_POINTS))
                                       : -1;
    }
    // A rewind may have taken its curve away since the controls were read.
    if (pen->has_draft && pen->index < design->curves.set->count) {
        draw_draft(pen, design, canvas);
    } else if (marked >= 0) {
        draw_curve(&design->curves.set->of[marked], 5, canvas_ink(canvas, INK_TEXT), canvas);
    } else {
        planner_draw(planner, design->level, view, canvas);
        return;
    }
    planner_draw_hand(planner, design->level, canvas);
}
