// Keys and the mouse into the hand's actions, and the marks that show what the hand would take.
#include "parts/hand.h"

#define BALL_REACH_POINTS 6.0
#define KEY_SPEED_POINTS 520.0 // a second, reached in KEY_RAMP_SECONDS so that a tap is a nudge
#define KEY_RAMP_SECONDS 0.35
#define POINTER_TILT_RATE 480.0 // a slope that jumps would skip over the balls near it
#define POUR_SECONDS 0.09

Vec2 hand_tidy(Vec2 point, double grain) {
    double scale = 1;
    while (scale * grain < 1 && scale < 1e9) {
        scale *= 10;
    }
    return point_in_range(
        vec2(floor(point.x * scale + 0.5) / scale, floor(point.y * scale + 0.5) / scale));
}

// Until it is moved, the hand waits where the first listed ball began, or near the top.
static Vec2 resting_place(const Arena *arena) {
    const List *balls = &arena->content->balls;
    for (int i = 0; i < balls->count; i++) {
        const BallRecord *record = list_at(balls, i, sizeof *record);
        if (!record->fixed) {
            return record->pos;
        }
    }
    return vec2(box_center(arena->frame).x,
                scalar_lerp(arena->frame.min.y, arena->frame.max.y, 0.9));
}

void hand_move(Hand *hand, const Arena *arena, const Controls *controls) {
    Vec2 way = {controls_axis(controls, HAND_CONTROL_LEFT, HAND_CONTROL_RIGHT),
                controls_axis(controls, HAND_CONTROL_DOWN, HAND_CONTROL_UP)};
    bool clicked = controls->of[HAND_CONTROL_CLICK].pressed;
    if (!hand->placed) {
        hand->pos = resting_place(arena);
        hand->placed = true;
    }
    if (!vec2_equal(way, vec2(0, 0))) {
        double top = KEY_SPEED_POINTS * controls->metres_per_point;
        double speed = hand->by_keys ? vec2_length(hand->vel) : 0;
        double push = scalar_min(vec2_dot(way, way), 1); // squared, for fine work with a stick
        speed = scalar_approach(speed, top * push, top * controls->seconds / KEY_RAMP_SECONDS);
        hand->by_keys = true;
        hand->vel = vec2_scale(vec2_unit(way), speed);
        hand->pos = box_clamp(box_include(arena->frame, hand->pos),
                              vec2_along(hand->pos, hand->vel, controls->seconds));
    } else if (controls->has_pointer && (!hand->by_keys || controls->pointer_moved || clicked)) {
        hand->by_keys = false;
        hand->pos = controls->pointer;
        hand->vel = controls->pointer_velocity;
    } else {
        hand->vel = vec2(0, 0);
    }
}

static void take_ball(Hand *hand, const Arena *arena, int index, Vec2 from, Intent *intent) {
    Ball ball = world_ball(arena->world, index);
    hand->grip = GRIP_BALL;
    hand->offset = vec2_sub(ball.pos, from);
    intent_add(intent, action_at(HAND_GRAB, hand_tidy(ball.pos, ball.radius / 10)));
}

static void take_body(Hand *hand, Vec2 point, double grain, Intent *intent) {
    // The reach allows for the rounding of the point.
    Vec2 at = hand_tidy(point, grain);
    double reach = hand_tidy(vec2((BALL_REACH_POINTS + 2) * grain, 0), grain).x;
    hand->grip = GRIP_BALL;
    hand->offset = vec2(0, 0);
    intent_add(intent, (Action){.verb = HAND_GRAB, .count = 3, .numbers = {at.x, at.y, reach}});
}

// A ball or a body.
static bool can_take(const Arena *arena, Vec2 point, double grain) {
    return balls_pick(arena->world, point, BALL_REACH_POINTS * grain) >= 0 ||
           machine_pick(arena->machine, point, BALL_REACH_POINTS * grain) >= 0;
}

double hand_tilt_tap(const Controls *controls) {
    return controls->of[HAND_CONTROL_TILT_LEFT].pressed ? 0.6 : -0.6;
}

static double bearing(const Segment *slope, Vec2 point) {
    return trig_angle(vec2_sub(point, slope_middle(slope)));
}

void hand_take_slope(Hand *hand, const Arena *arena, int index, Vec2 point) {
    Segment slope = world_segment(arena->world, index);
    hand->grip = GRIP_SLOPE;
    hand->slope = index;
    hand->angle = slope_angle(&slope) - bearing(&slope, point);
}

void hand_begin_tilting(Hand *hand, const Arena *arena, int index, const Controls *controls) {
    Segment slope = world_segment(arena->world, index);
    hand->grip = GRIP_TILTING;
    hand->slope = index;
    hand->angle = slope_angle(&slope) + hand_tilt_tap(controls);
}

static void click(Hand *hand, const Arena *arena, const Controls *controls, Intent *intent) {
    Vec2 point = controls->press_point;
    double grain = controls->metres_per_point;
    int ball = balls_pick(arena->world, point, BALL_REACH_POINTS * grain);
    int index = arena_pick_slope(arena, point, HAND_REACH_POINTS * grain);
    if (ball >= 0) {
        take_ball(hand, arena, ball, point, intent);
    } else if (can_take(arena, point, grain)) {
        take_body(hand, point, grain, intent);
    } else if (index >= 0) {
        hand_take_slope(hand, arena, index, point);
    } else if (arena->settings->click_drops) {
        intent_add(intent, action_at(HAND_DROP, hand_tidy(point, grain)));
    }
}

static void take_nearest(Hand *hand, const Arena *arena, double grain, Intent *intent) {
    double reach = vec2_length(box_size(arena->frame));
    int ball = balls_pick(arena->world, hand->pos, reach);
    Ball nearest = ball >= 0 ? world_ball(arena->world, ball) : (Ball){0};
    reach = ball >= 0 ? vec2_distance(nearest.pos, hand->pos) - nearest.radius : reach;
    int body = reach > 0 ? machine_pick(arena->machine, hand->pos, reach) : -1;
    if (machine_owns(arena->machine, body)) {
        // The centre of a hollow body is not on it, but the middle of a convex part is.
        Placing placing = machine_placing(arena->machine, body);
        Convex part = body_part(arena->machine->world, body, 0);
        Vec2 middle = vec2_lerp(part.corners[0], part.corners[part.count / 2], 0.5);
        if (machine_pick(arena->machine, hand->pos, 0) != body) {
            hand->pos = vec2_add(placing.pos, vec2_rotate(middle, trig_rotation(placing.angle)));
        }
        hand->by_keys = true;
        take_body(hand, hand->pos, grain, intent);
    } else if (ball >= 0) {
        hand->pos = nearest.pos;
        hand->by_keys = true;
        take_ball(hand, arena, ball, hand->pos, intent);
    }
}

static void take(Hand *hand, const Arena *arena, const Controls *controls, Intent *intent) {
    const ControlState *of = controls->of;
    if (of[HAND_CONTROL_CLICK].pressed) {
        click(hand, arena, controls, intent);
    } else if (of[HAND_CONTROL_GRAB].pressed) {
        take_nearest(hand, arena, controls->metres_per_point, intent);
    } else if (of[HAND_CONTROL_TILT_LEFT].pressed || of[HAND_CONTROL_TILT_RIGHT].pressed) {
        int slope = arena_pick_slope(arena, hand->pos, INFINITY);
        if (slope >= 0) {
            hand_begin_tilting(hand, arena, slope, controls);
        }
    }
}

static void hold_ball(Hand *hand, const Arena *arena, const Controls *controls, Intent *intent) {
    double grain = controls->metres_per_point;
    Vec2 target = hand_tidy(vec2_add(hand->pos, hand->offset), grain);
    if (controls->of[HAND_CONTROL_CLICK].amount == 0 &&
        controls->of[HAND_CONTROL_GRAB].amount == 0) {
        Vec2 vel = hand_tidy(vec2_limit(hand->vel, LIMIT_SPEED - 1), grain);
        intent_add(intent,
                   controls->shift ? action_at(HAND_THROW, vel) : action_plain(HAND_RELEASE));
        hand->grip = GRIP_NONE;
    } else if (hand_is_holding(arena) && !vec2_equal(target, *arena->drag_target)) {
        intent_add(intent, action_at(HAND_DRAG, target));
    }
}

static void tilt_to(const Hand *hand, const Segment *slope, double degrees, Intent *intent) {
    double whole = trig_wrap(floor(degrees + 0.5));
    if (fabs(trig_wrap(whole - slope_angle(slope))) > 1e-3) {
        intent_add(intent,
                   (Action){.verb = HAND_TILT, .count = 2, .numbers = {hand->slope, whole}});
    }
}

void hand_hold_slope(Hand *hand, const Arena *arena, const Controls *controls, Intent *intent) {
    Segment slope = world_segment(arena->world, hand->slope);
    if (hand->grip == GRIP_TILTING) {
        double way = controls_axis(controls, HAND_CONTROL_TILT_RIGHT, HAND_CONTROL_TILT_LEFT);
        hand->angle += way * HAND_TILT_RATE * controls->seconds;
        tilt_to(hand, &slope, hand->angle, intent);
        bool held = way != 0 || controls->of[HAND_CONTROL_TILT_LEFT].amount > 0;
        hand->grip = held ? GRIP_TILTING : GRIP_NONE;
        return;
    }
    // Close to the midpoint, the pointer's bearing is noise.
    double lever = vec2_distance(hand->pos, slope_middle(&slope)) / controls->metres_per_point;
    if (lever > HAND_REACH_POINTS && !vec2_equal(hand->pos, controls->press_point)) {
        double now = slope_angle(&slope);
        double turn = trig_wrap(bearing(&slope, hand->pos) + hand->angle - now);
        double most = scalar_max(POINTER_TILT_RATE * controls->seconds, 1);
        tilt_to(hand, &slope, now + scalar_clamp(turn, -most, most), intent);
    }
    hand->grip = controls->of[HAND_CONTROL_CLICK].amount > 0 ? GRIP_SLOPE : GRIP_NONE;
}

static void pour(Hand *hand, const Arena *arena, const Controls *controls, Intent *intent) {
    const ControlState *space = &controls->of[HAND_CONTROL_DROP];
    const ControlState *add = &controls->of[HAND_CONTROL_ADD];
    bool drops = arena->settings->click_drops;
    if (drops && space->pressed) {
        intent_add(intent, action_at(HAND_DROP, hand_tidy(hand->pos, controls->metres_per_point)));
    }
    bool pressed = add->pressed || (!drops && space->pressed);
    bool held = add->amount > 0 || (!drops && space->amount > 0);
    hand->pour_wait -= controls->seconds;
    if (pressed || (held && hand->pour_wait <= 0)) {
        // Each is set a little aside, or they would stack in a perfect column.
        double radius = hand_new_radius(arena);
        double aside = radius * (pressed ? 0.05 : 1) * trig_direction(137.5 * hand->poured++).y;
        intent_add(intent, action_at(HAND_ADD, hand_tidy(vec2(hand->pos.x + aside, hand->pos.y),
                                                         radius / 50)));
        hand->pour_wait = pressed ? 3 * POUR_SECONDS : POUR_SECONDS;
    }
}

static void flip_gravity(const Arena *arena, Intent *intent) {
    const FieldTable *settings = arena->sim->kind->settings;
    Action action = action_at(VERB_SET, vec2_scale(arena->settings->gravity, -1));
    action.setting = (int)(field_find(settings, "gravity") - settings->rows);
    intent_add(intent, action);
}

static Cursor cursor_of(const Hand *hand, const Arena *arena, const Controls *controls) {
    double grain = controls->metres_per_point;
    if (hand->grip == GRIP_BALL || hand->grip == GRIP_SLOPE) {
        return hand->grip == GRIP_BALL ? CURSOR_HAND : CURSOR_MOVE;
    }
    if (!controls->has_pointer) {
        return CURSOR_ARROW;
    }
    if (can_take(arena, controls->pointer, grain)) {
        return CURSOR_HAND;
    }
    bool over_slope = arena_pick_slope(arena, controls->pointer, HAND_REACH_POINTS * grain) >= 0;
    return over_slope ? CURSOR_MOVE : CURSOR_ARROW;
}

void hand_control(Hand *hand, const Arena *arena, const Controls *controls, Intent *intent) {
    hand_move(hand, arena, controls);
    if (hand->grip != GRIP_BALL && hand_is_holding(arena)) {
        intent_add(intent, action_plain(HAND_RELEASE)); // play has gone on from a rewound drag
    }
    if (hand->grip == GRIP_NONE) {
        take(hand, arena, controls, intent);
    }
    if (hand->grip == GRIP_BALL) {
        hold_ball(hand, arena, controls, intent);
    } else if (hand->grip != GRIP_NONE) {
        hand_hold_slope(hand, arena, controls, intent);
    }
    pour(hand, arena, controls, intent);
    if (controls->of[HAND_CONTROL_FLIP].pressed) {
        flip_gravity(arena, intent);
    }
    intent->cursor = cursor_of(hand, arena, controls);
}

void hand_mark_slope(const Arena *arena, int index, double blend, const Canvas *canvas) {
    Segment slope = slope_shown(arena->world, index, blend);
    Color color = canvas_ink(canvas, INK_TEXT);
    canvas_glow(canvas, slope.from, slope.to, 12, color_fade(color, 0.3));
    canvas_dot(canvas, slope.from, 4.5, color);
    canvas_dot(canvas, slope.to, 4.5, color);
    canvas_label(canvas, slope_middle(&slope), vec2_scale(slope_up(&slope), -30), color, "%d°",
                 scalar_to_int(slope_angle(&slope) + 0.5, -180, 180));
}

void hand_draw(const Hand *hand, const Arena *arena, const View *view, const Canvas *canvas) {
    double point = canvas_metres(canvas, 1);
    int slope = hand->grip == GRIP_SLOPE || hand->grip == GRIP_TILTING ? hand->slope : -1;
    if (hand->grip == GRIP_NONE && hand->by_keys) {
        slope = arena_pick_slope(arena, hand->pos, INFINITY);
        Color color = canvas_ink(canvas, INK_TEXT);
        canvas_ring(canvas, hand->pos, scalar_max(hand_new_radius(arena), 7 * point), 1.5, color);
        canvas_dot(canvas, hand->pos, 2, color);
    } else if (hand->grip == GRIP_NONE && view->has_pointer &&
               !can_take(arena, view->pointer, point)) {
        slope = arena_pick_slope(arena, view->pointer, HAND_REACH_POINTS * point);
    }
    if (slope >= 0) {
        hand_mark_slope(arena, slope, view->blend, canvas);
    }
}
