#include "parts/hand.h"

#include "parts/ghost.h"
#include "parts/machine/step.h"

static void pull(const Arena *arena, int index, Vec2 target) {
    *arena->drag_target = target;
    world_pull(arena->world, index, target);
}

bool hand_is_holding(const Arena *arena) {
    return world_pulled(arena->world) >= 0 || machine_held(arena->machine, NULL) >= 0;
}

// A jointed ball takes its velocity through the ball world, which then tells its body.
static void send_body(const Arena *arena, int id, Vec2 vel) {
    int ball = machine_body_ball(arena->machine, id);
    if (ball >= 0) {
        world_set_ball_velocity(arena->world, ball, vel, 0);
        arena_focus(arena, ball);
    } else {
        body_set_velocity(arena->machine->world, id, vel, 0);
    }
}

static void let_go(const Arena *arena, Vec2 vel) {
    int body = machine_held(arena->machine, NULL);
    if (body >= 0) {
        body_let_go(arena->machine->world);
        send_body(arena, body, vec2_limit(vel, LIMIT_SPEED));
    }
    int held = world_pulled(arena->world);
    if (held >= 0) {
        world_let_go(arena->world);
        world_set_ball_velocity(arena->world, held, vec2_limit(vel, LIMIT_SPEED), 0);
        arena_focus(arena, held);
    }
}

static void drag(const Arena *arena, Vec2 target) {
    if (machine_held(arena->machine, NULL) >= 0) {
        *arena->drag_target = target;
        body_drag(arena->machine->world, target);
    } else if (world_pulled(arena->world) >= 0) {
        pull(arena, world_pulled(arena->world), target);
    }
}

static void grab(const Arena *arena, Vec2 point, double reach) {
    int index = balls_pick(arena->world, point, 0);
    int body = index < 0 ? machine_pick(arena->machine, point, reach)
                         : machine_ball_body(arena->machine, world_ball_id(arena->world, index));
    if (body >= 0) {
        let_go(arena, vec2(0, 0));
        send_body(arena, body, vec2(0, 0));
        *arena->drag_target = index < 0 ? point : world_ball(arena->world, index).pos;
        body_grab(arena->machine->world, body, *arena->drag_target);
    } else if (index >= 0) {
        let_go(arena, vec2(0, 0));
        world_set_ball_velocity(arena->world, index, vec2(0, 0), 0);
        pull(arena, index, world_ball(arena->world, index).pos);
        arena_focus(arena, index);
    }
}

static Vec2 inside_walls(const Arena *arena, Vec2 point, double radius) {
    if (!arena->content->has_walls) {
        return point;
    }
    Box walls = arena->content->walls;
    return box_clamp(box_include(box_grow(walls, -radius), box_center(walls)), point);
}

static void add(const Arena *arena, Vec2 point, double radius) {
    Ball ball = ball_plain(inside_walls(arena, point, radius), radius);
    if (arena_is_full(arena)) {
        sim_notice(arena->sim, "No room for another ball: this scene's capacity is %d",
                   *arena->gravitation != 0 ? int_min(arena->capacity, LIMIT_GRAVITATING)
                                            : arena->capacity);
        return;
    }
    int index = arena_add(arena, &ball);
    arena_announce(arena, index);
    arena_focus(arena, index);
}

static void drop(const Arena *arena, Vec2 point) {
    int index = balls_first_free(arena->world);
    if (index < 0 || machine_ball_body(arena->machine, world_ball_id(arena->world, index)) >= 0) {
        return;
    }
    if (index == world_pulled(arena->world)) {
        world_let_go(arena->world);
    }
    Ball ball = world_ball(arena->world, index);
    ball.pos = inside_walls(arena, point, ball.radius);
    ball.vel = vec2(0, 0);
    ball.spin = 0;
    world_set_ball(arena->world, index, &ball);
    arena_announce(arena, index);
    arena_focus(arena, index);
}

static bool tilt(const Arena *arena, int index, double degrees, Error *error) {
    int count = arena->content->slopes.count;
    if (index >= count) {
        return error_set(error, "there is no slope %d: the scene has %d slope%s, numbered from 0",
                         index, count, count == 1 ? "" : "s");
    }
    slopes_tilt(arena->world, index, degrees);
    return true;
}

double hand_new_radius(const Arena *arena) {
    int first = balls_first_free(arena->world);
    return first >= 0 ? world_ball(arena->world, first).radius : BALL_USUAL_RADIUS;
}

bool hand_act(const Arena *arena, const Action *action, Error *error) {
    Vec2 vector = action_vector(action, 0);
    switch (action->verb) {
    case HAND_GRAB:
        grab(arena, vector, action->count > 2 ? action->numbers[2] : 0);
        break;
    case HAND_DRAG:
        drag(arena, vector);
        break;
    case HAND_RELEASE:
        let_go(arena, vec2(0, 0));
        break;
    case HAND_THROW:
        let_go(arena, vector);
        break;
    case HAND_ADD:
        add(arena, vector, action->count > 2 ? action->numbers[2] : hand_new_radius(arena));
        break;
    case HAND_DROP:
        drop(arena, vector);
        break;
    case HAND_MOTOR:
        return machine_set_motor(arena->machine, &arena->names, action->name, action->numbers[0],
                                 error);
    default:
        return tilt(arena, (int)action->numbers[0], action->numbers[1], error);
    }
    ghost_follow(arena->ghost, arena);
    return true;
}
