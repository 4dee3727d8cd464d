#include "ball_setups.h"

#include "scatter.h"
#include "workload.h"

#define GRAVITY vec2(0, -10)
#define PILE_PITCH 0.55

enum {
    PILE_ROWS = 50,
    BOULDERS = 10
};

// Rows of discs from the origin upward, each in the middle of its square but for the jitter.
static Setup lattice(int count, int columns, double pitch, double radius, double jitter) {
    Setup setup = {.discs = trial_array(count + BOULDERS, sizeof(Disc)), .disc_count = count};
    Random random = random_seeded(1);
    for (int i = 0; i < count; i++) {
        int row = i / columns;
        double x = (i % columns + 0.5) * pitch + random_between(&random, -jitter, jitter);
        double y = (row + 0.5) * pitch + random_between(&random, -jitter, jitter);
        setup.discs[i] = (Disc){.pos = {x, y}, .radius = radius};
    }
    setup.cell = 4 * radius;
    return setup;
}

static void enclose(Setup *setup, double width, double height) {
    setup->has_walls = true;
    setup->walls = box_at(0, 0, width, height);
}

static void scatter_velocities(Setup *setup, double speed) {
    Random random = random_seeded(2);
    for (int i = 0; i < setup->disc_count; i++) {
        setup->discs[i].vel = vec2_scale(scatter_direction(&random), speed);
    }
}

Setup setup_pile(int count) {
    int columns = count / PILE_ROWS;
    Setup setup = lattice(count, columns, PILE_PITCH, 0.25, 0.02);
    setup.gravity = GRAVITY;
    setup.friction = 0.3;
    enclose(&setup, columns * PILE_PITCH, 55);
    return setup;
}

Setup setup_mixed(int count) {
    Setup setup = setup_pile(count);
    Random random = random_seeded(3);
    for (int i = 0; i < count; i++) {
        setup.discs[i].radius = random_between(&random, 0.1, 0.25);
    }
    for (int i = 0; i < BOULDERS; i++) {
        Vec2 pos = vec2((i + 0.5) * setup.walls.max.x / BOULDERS, 40);
        setup.discs[setup.disc_count++] = (Disc){.pos = pos, .radius = 2};
    }
    return setup;
}

// Staggered rows of slopes that tilt left and right in turn, with the discs above them.
Setup setup_board(int count) {
    const int columns = 100, rows = 20, spinner_every = 40;
    const double pitch = 1.5, lowest_row = 6, top = lowest_row + rows * pitch;
    Setup setup = lattice(count, 250, 0.6, 0.15, 0.1);
    for (int i = 0; i < count; i++) {
        setup.discs[i].pos.y += top;
    }
    setup.slope_count = columns * rows;
    setup.slopes = trial_array(setup.slope_count, sizeof(Slope));
    for (int i = 0; i < setup.slope_count; i++) {
        int row = i / columns, column = i % columns;
        setup.slopes[i] = (Slope){
            .middle = {(column + 0.25 + 0.5 * (row % 2)) * pitch, lowest_row + row * pitch},
            .arm = vec2_scale(trig_direction((row + column) % 2 ? 30 : -30), 0.3),
            .spin = i % spinner_every == spinner_every / 4 ? 180 : 0,
        };
    }
    setup.gravity = GRAVITY;
    setup.bounce = 0.3;
    setup.friction = 0.3;
    enclose(&setup, columns * pitch, 55);
    return setup;
}

// The discs cover a fifth of the box.
Setup setup_gas(int count) {
    const double pitch = 0.9908;
    int columns = (int)sqrt(count);
    Setup setup = lattice(count, columns, pitch, 0.25, 0.02);
    scatter_velocities(&setup, 5);
    setup.bounce = 1;
    enclose(&setup, columns * pitch, columns * pitch);
    return setup;
}

Setup setup_tunnel(int speed) {
    const double half = TUNNEL_SIDE / 2;
    Setup setup = lattice(1000, 32, TUNNEL_SIDE / 32, 0.05, 0.05);
    scatter_velocities(&setup, speed);
    setup.slope_count = 4;
    setup.slopes = trial_array(setup.slope_count, sizeof(Slope));
    for (int side = 0; side < setup.slope_count; side++) {
        Vec2 outward = vec2_scale(trig_direction(90 * side), half);
        setup.slopes[side] =
            (Slope){.middle = vec2_add(vec2(half, half), outward), .arm = vec2_left(outward)};
    }
    setup.bounce = 1;
    setup.ghosts = setup.bullets = true;
    return setup;
}

Setup setup_flight(int count) {
    Setup setup = lattice(count, (int)sqrt(count), 2, 0.25, 0);
    scatter_velocities(&setup, 20);
    setup.gravity = GRAVITY;
    setup.ghosts = true;
    return setup;
}
