#include "scenes/orbit/ghost.h"

#define FARTHEST 2.0
#define NEAREST 0.1
#define PATH_DEGREES 3.0

static void mark_path(Ghost *ghost) {
    ghost->path[ghost->path_total++ % GHOST_PATH] = ghost->pos;
    ghost->unmarked = 0;
}

void ghost_restart(Ghost *ghost, int digits) {
    ghost->pos = ghost->twin = vec2(1, 0);
    ghost->rounded = (Rotation){1, 0};
    ghost->digits = digits;
    ghost->turns = ghost->path_total = 0;
    mark_path(ghost);
}

static double round_to(double value, int digits) {
    double scale = 1;
    for (int i = 0; i < digits; i++) {
        scale *= 10;
    }
    return copysign(floor(fabs(value) * scale + 0.5), value) / scale;
}

void ghost_turn(Ghost *ghost, double degrees, Rotation exact, int digits) {
    double squared = vec2_dot(ghost->pos, ghost->pos);
    if (digits != ghost->digits || squared > FARTHEST * FARTHEST || squared < NEAREST * NEAREST) {
        ghost_restart(ghost, digits);
    }

    ghost->rounded = (Rotation){round_to(exact.cos, digits), round_to(exact.sin, digits)};
    ghost->pos = vec2_rotate(ghost->pos, ghost->rounded);
    ghost->twin = vec2_rotate(ghost->twin, exact);
    ghost->turns++;
    ghost->unmarked += fabs(degrees);
    if (ghost->unmarked >= PATH_DEGREES) {
        mark_path(ghost);
    }
}

int ghost_path_count(const Ghost *ghost) {
    return ghost->path_total < GHOST_PATH ? (int)ghost->path_total : GHOST_PATH;
}

Vec2 ghost_path_point(const Ghost *ghost, int age) {
    return ghost->path[(ghost->path_total - 1 - age) % GHOST_PATH];
}

Vec2 ghost_beside(const Ghost *ghost, Vec2 point, Vec2 offset) {
    Vec2 start = vec2_unrotate(offset, (Rotation){ghost->twin.x, ghost->twin.y});
    return vec2_rotate(start, (Rotation){point.x, point.y});
}
