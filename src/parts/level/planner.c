#include "parts/level/planner.h"

#define SNAP_POINTS 7.0
#define CLICK_POINTS 4.0 // a shorter drag is a click, and draws nothing

// A line of the player's or a loose slope; at most one of the two is not -1.
typedef struct Target {
    int line, slope;
} Target;

static Target target_near(const Level *level, Vec2 point, double reach) {
    int line = lines_pick(&level->tries.lines, point, reach);
    if (line >= 0) {
        Line ends = lines_at(&level->tries.lines, line);
        reach = segment_distance(ends.from, ends.to, point);
    }
    int slope = arena_pick_slope(level->arena, point, reach);
    return (Target){slope < 0 ? line : -1, slope};
}

double planner_target_distance(const Level *level, Vec2 point) {
    int slope = target_near(level, point, INFINITY).slope;
    if (slope < 0) {
        return lines_distance(&level->tries.lines, point);
    }
    Segment segment = world_segment(level->arena->world, slope);
    return segment_distance(segment.from, segment.to, point);
}

Vec2 planner_snap(const Level *level, Vec2 point, int except, double grain) {
    const World *world = level->arena->world;
    Vec2 snapped = hand_tidy(point, grain);
    double reach = SNAP_POINTS * grain;
    for (int i = 0, count = world_counts(world).segments; i < count; i++) {
        Segment other = world_segment(world, i);
        bool joins =
            other.spin == 0 && (except < 0 || i != level->tries.lines.first_segment + except);
        Vec2 end = segment_share(other.from, other.to, point) < 0.5 ? other.from : other.to;
        if (joins && vec2_distance(end, point) < reach) {
            reach = vec2_distance(end, point);
            snapped = end;
        }
    }
    return snapped;
}

void planner_call_back(const Level *level, Intent *intent) {
    if (!level_is_waiting(level)) {
        intent_add(intent, action_plain(LEVEL_RETRY));
    }
}

static void go_or_back(const Level *level, Intent *intent) {
    intent_add(intent, action_plain(level_is_waiting(level) ? LEVEL_GO : LEVEL_RETRY));
}

static void begin_stroke(Planner *planner, Stroke stroke, int index, Line line) {
    planner->stroke = stroke;
    planner->index = index;
    planner->before = planner->draft = line;
}

static void take_line(Planner *planner, const Level *level, int index, double reach) {
    Line line = lines_at(&level->tries.lines, index);
    double share = segment_share(line.from, line.to, planner->taken_at);
    // Even a short line keeps a middle to be moved by.
    double end = scalar_min(1.5 * reach / line_length(line), 0.3);
    Stroke stroke = share > end && share < 1 - end ? STROKE_WHOLE : STROKE_END;
    begin_stroke(planner, stroke, index, share <= end ? (Line){line.to, line.from} : line);
}

static void press(Planner *planner, const Level *level, const Controls *controls, Intent *intent) {
    bool clicked = controls->of[PLANNER_CLICK].pressed;
    double grain = controls->metres_per_point, reach = HAND_REACH_POINTS * grain;
    Vec2 point = planner->taken_at = clicked ? controls->press_point : planner->hand.pos;
    Target target = target_near(level, point, controls->shift ? 0 : reach);
    if (clicked && balls_pick(level->arena->world, point, 0) >= 0) {
        go_or_back(level, intent);
        return;
    }
    planner_call_back(level, intent);
    if (target.line >= 0) {
        take_line(planner, level, target.line, reach);
    } else if (target.slope >= 0) {
        hand_take_slope(&planner->hand, level->arena, target.slope, point);
    } else if (level->goal->ink > 0) {
        begin_stroke(planner, STROKE_END, -1, (Line){planner_snap(level, point, -1, grain), point});
    }
}

static void begin_turn(Planner *planner, const Level *level, const Controls *controls) {
    Target target = target_near(level, planner->hand.pos, INFINITY);
    if (target.line >= 0) {
        begin_stroke(planner, STROKE_TURN, target.line, lines_at(&level->tries.lines, target.line));
        planner->turn = hand_tilt_tap(controls);
    } else if (target.slope >= 0) {
        hand_begin_tilting(&planner->hand, level->arena, target.slope, controls);
    }
}

void planner_take(Planner *planner, const Level *level, const Controls *controls, Intent *intent) {
    const ControlState *of = controls->of;
    if (of[PLANNER_GO].pressed) {
        go_or_back(level, intent);
    } else if (of[PLANNER_CLICK].pressed || of[PLANNER_PEN].pressed) {
        press(planner, level, controls, intent);
    } else if (of[HAND_CONTROL_TILT_LEFT].pressed || of[HAND_CONTROL_TILT_RIGHT].pressed) {
        planner_call_back(level, intent);
        begin_turn(planner, level, controls);
    } else if (of[PLANNER_ERASE].pressed && lines_count(&level->tries.lines) > 0) {
        planner_call_back(level, intent);
        intent_add(intent, action_with(LEVEL_ERASE, lines_pick(&level->tries.lines,
                                                               planner->hand.pos, INFINITY)));
    }
}

static Line wanted_line(const Planner *planner, const Level *level, double grain) {
    Line line = planner->before;
    Vec2 moved = vec2_sub(planner->hand.pos, planner->taken_at);
    if (planner->stroke == STROKE_END) {
        return (Line){line.from,
                      planner_snap(level, vec2_add(line.to, moved), planner->index, grain)};
    }
    if (planner->stroke == STROKE_WHOLE) {
        moved = hand_tidy(moved, grain);
        return (Line){vec2_add(line.from, moved), vec2_add(line.to, moved)};
    }
    Vec2 middle = vec2_lerp(line.from, line.to, 0.5);
    Vec2 arm = vec2_rotate(vec2_sub(line.to, middle), trig_rotation(floor(planner->turn + 0.5)));
    return (Line){vec2_sub(middle, arm), vec2_add(middle, arm)};
}

static void hold_line(Planner *planner, const Level *level, const Controls *controls,
                      Intent *intent) {
    const ControlState *of = controls->of;
    double grain = controls->metres_per_point;
    bool held = of[HAND_CONTROL_CLICK].amount > 0;
    if (planner->stroke == STROKE_TURN) {
        double way = controls_axis(controls, HAND_CONTROL_TILT_RIGHT, HAND_CONTROL_TILT_LEFT);
        planner->turn += way * HAND_TILT_RATE * controls->seconds;
        held = way != 0;
    }
    Line wanted = wanted_line(planner, level, grain);
    wanted = (Line){point_in_range(wanted.from), point_in_range(wanted.to)};
    planner->draft = lines_fit(&level->tries.lines, wanted, planner->index);
    if (held) {
        return;
    }
    bool is_new = planner->index < 0;
    double travel = vec2_distance(planner->hand.pos, planner->taken_at);
    if (planner->stroke == STROKE_TURN || travel > (is_new ? CLICK_POINTS * grain : 0)) {
        intent_add(intent, (Action){.verb = LEVEL_DRAW,
                                    .count = is_new ? 4 : 5,
                                    .numbers = {wanted.from.x, wanted.from.y, wanted.to.x,
                                                wanted.to.y, is_new ? 0 : planner->index}});
    }
    planner->stroke = STROKE_NONE;
}

static Cursor cursor_of(const Planner *planner, const Level *level, const Controls *controls) {
    Target target =
        target_near(level, controls->pointer, HAND_REACH_POINTS * controls->metres_per_point);
    if (!controls->has_pointer) {
        return CURSOR_ARROW;
    }
    if (planner->stroke != STROKE_NONE) {
        return planner->stroke == STROKE_END ? CURSOR_CROSSHAIR : CURSOR_MOVE;
    }
    if (balls_pick(level->arena->world, controls->pointer, 0) >= 0) {
        return CURSOR_HAND;
    }
    if (planner->hand.grip != GRIP_NONE || target.line >= 0 || target.slope >= 0) {
        return CURSOR_MOVE;
    }
    return level->goal->ink > 0 ? CURSOR_CROSSHAIR : CURSOR_ARROW;
}

void planner_move(Planner *planner, const Level *level, Controls *controls) {
    // The hand knows one button. Only the mouse's press may bring it to the pointer.
    controls->of[HAND_CONTROL_CLICK] = controls->of[PLANNER_CLICK];
    controls->of[HAND_CONTROL_CLICK].amount += controls->of[PLANNER_PEN].amount;
    hand_move(&planner->hand, level->arena, controls);
    if (planner->index >= lines_count(&level->tries.lines)) {
        planner->stroke = STROKE_NONE; // a rewind has taken its line away
    }
}

void planner_hold(Planner *planner, const Level *level, Controls *controls, Intent *intent) {
    controls->press_point = planner->taken_at;
    if (planner->stroke != STROKE_NONE) {
        hold_line(planner, level, controls, intent);
    } else if (planner->hand.grip != GRIP_NONE) {
        hand_hold_slope(&planner->hand, level->arena, controls, intent);
    }
    intent->cursor = cursor_of(planner, level, controls);
}

void planner_control(Planner *planner, const Level *level, const Controls *given, Intent *intent) {
    if (!level->goal) {
        hand_control(&planner->hand, level->arena, given, intent);
        return;
    }
    Controls controls = *given;
    planner_move(planner, level, &controls);
    if (!planner_is_busy(planner)) {
        planner_take(planner, level, &controls, intent);
    }
    planner_hold(planner, level, &controls, intent);
}

bool planner_offers_control(const Level *level, int index) {
    switch (index) {
    case HAND_CONTROL_DROP:
    case HAND_CONTROL_CLICK:
    case HAND_CONTROL_ADD:
    case HAND_CONTROL_FLIP:
    case HAND_CONTROL_GRAB:
        return !level->goal;
    case PLANNER_GO:
    case PLANNER_CLICK:
        return level->goal;
    case PLANNER_PEN:
    case PLANNER_ERASE:
        return level->goal && level->goal->ink > 0;
    default:
        return true;
    }
}

static void mark_line(Line line, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_TEXT);
    canvas_glow(canvas, line.from, line.to, 12, color_fade(color, 0.3));
    canvas_dot(canvas, line.from, 5, color);
    canvas_dot(canvas, line.to, 5, color);
}

static void draw_draft(const Planner *planner, const Level *level, const Canvas *canvas) {
    Line line = planner->draft;
    double length = line_length(line);
    bool is_thrifty =
        level_is_within_par(level->goal, lines_ink(&level->tries.lines, planner->index) + length);
    Color color = canvas_ink(canvas, length < SHORTEST_LINE ? INK_DANGER
                                     : is_thrifty           ? INK_TEXT
                                                            : INK_WARNING);
    if (planner->stroke == STROKE_END) {
        canvas_dashes(canvas, line.to, planner->hand.pos, 1, canvas_ink(canvas, INK_MUTED));
    }
    level_draw_line(line, color, canvas);
    Segment slope = {.from = line.from, .to = line.to};
    canvas_label(canvas, slope_middle(&slope), vec2_scale(slope_up(&slope), -30), color,
                 "%.2f m  %.0f°", length, floor(trig_wrap(2 * slope_angle(&slope)) / 2 + 0.5));
}

void planner_draw(const Planner *planner, const Level *level, const View *view,
                  const Canvas *canvas) {
    const Hand *hand = &planner->hand;
    if (!level->goal) {
        hand_draw(hand, level->arena, view, canvas);
        return;
    }
    Target target = {-1, hand->grip == GRIP_NONE ? -1 : hand->slope};
    if (planner->stroke != STROKE_NONE) {
        draw_draft(planner, level, canvas);
    } else if (hand->grip == GRIP_NONE && level_is_waiting(level) &&
               (hand->by_keys || view->has_pointer)) {
        target = hand->by_keys
                     ? target_near(level, hand->pos, INFINITY)
                     : target_near(level, view->pointer, canvas_metres(canvas, HAND_REACH_POINTS));
    }
    if (target.line >= 0) {
        mark_line(lines_at(&level->tries.lines, target.line), canvas);
    } else if (target.slope >= 0) {
        hand_mark_slope(level->arena, target.slope, 1, canvas);
    }
    planner_draw_hand(planner, level, canvas);
}

void planner_draw_hand(const Planner *planner, const Level *level, const Canvas *canvas) {
    const Hand *hand = &planner->hand;
    if (planner->stroke != STROKE_NONE) { // the scenery runs on past where a line may go
        canvas_outline(canvas, level->tries.lines.bounds, 1,
                       color_fade(canvas_ink(canvas, INK_TEXT), 0.3));
    }
    if (hand->by_keys) {
        Color color = canvas_ink(canvas, INK_TEXT);
        canvas_ring(canvas, hand->pos, canvas_metres(canvas, HAND_REACH_POINTS), 1.5, color);
        canvas_dot(canvas, hand->pos, 2, color);
    }
}
