#include "machine_setups.h"

#include "base/random.h"
#include "workload.h"

static Machine machine_with(int pieces, int pins, double friction) {
    return (Machine){trial_array(pieces, sizeof(Piece)), trial_array(pins, sizeof(Pin)),
                     .friction = friction};
}

static int add(Machine *machine, Piece piece) {
    machine->pieces[machine->piece_count] = piece;
    return machine->piece_count++;
}

static void pin(Machine *machine, Pin added) {
    machine->pins[machine->pin_count++] = added;
}

Machine machine_pyramid(void) {
    Machine machine = machine_with(5051, 0, 0.6);
    add(&machine, (Piece){PIECE_WALL, {0, -1}, {200, 2}});
    for (int row = 0; row < 100; row++) {
        for (int i = 0; i < 100 - row; i++) {
            add(&machine, (Piece){PIECE_BOX, {i + row / 2.0 - 49.5, row + 0.5}, {1, 1}});
        }
    }
    return machine;
}

Machine machine_tumbler(void) {
    Machine machine = machine_with(45 * 45 + 1, 1, 0.6);
    pin(&machine, (Pin){add(&machine, (Piece){PIECE_DRUM, {0, 0}, {20, 1}, 4000}), -1, {0, 0}, 25});
    for (int row = -22; row <= 22; row++) {
        for (int i = -22; i <= 22; i++) {
            add(&machine, (Piece){PIECE_BOX, {0.4 * i, 0.4 * row}, {0.25, 0.25}});
        }
    }
    return machine;
}

Machine machine_net(void) {
    Machine machine = machine_with(100 * 100, 2 * 100 * 100, 0.6);
    for (int row = 0; row < 100; row++) {
        for (int i = 0; i < 100; i++) {
            bool hung = row == 0 && i >= 47 && i <= 53;
            int id = add(&machine, (Piece){PIECE_DISC, {i, -row}, {0.4, 0}});
            if (hung) {
                pin(&machine, (Pin){id, -1, {i, 0}});
            }
            if (row > 0) {
                pin(&machine, (Pin){id, id - 100, {i, 0.5 - row}});
            }
            if (i > 0) {
                pin(&machine, (Pin){id, id - 1, {i - 0.5, -row}});
            }
        }
    }
    return machine;
}

Machine machine_chains(void) {
    Machine machine = machine_with(200 * (CHAIN_LINKS + 1), 200 * (CHAIN_LINKS + 1), 0.6);
    for (int chain = 0; chain < 200; chain++) {
        for (int i = 0, last = -1; i <= CHAIN_LINKS; i++) {
            Vec2 at = vec2(15.0 * (chain % 20) + CHAIN_LINK_LENGTH * i, 15.0 * (int)(chain / 20));
            Piece link = {
                PIECE_BOX, {at.x + CHAIN_LINK_LENGTH / 2, at.y}, {CHAIN_LINK_LENGTH, 0.05}, 0.1};
            Piece load = {PIECE_DISC, {at.x + 0.2, at.y}, {0.2, 0}, 10};
            int id = add(&machine, i < CHAIN_LINKS ? link : load);
            pin(&machine, (Pin){id, last, at});
            last = id;
        }
    }
    return machine;
}

Machine machine_gravel(void) {
    Machine machine = machine_with(20523, 20, 0.3);
    add(&machine, (Piece){PIECE_WALL, {GRAVEL_WIDTH / 2, -1}, {GRAVEL_WIDTH + 4, 2}});
    add(&machine, (Piece){PIECE_WALL, {-1, 50}, {2, 100}});
    add(&machine, (Piece){PIECE_WALL, {GRAVEL_WIDTH + 1, 50}, {2, 100}});
    for (int i = 0; i < 20; i++) {
        Vec2 at = vec2(2.5 + 5 * i, 6);
        pin(&machine, (Pin){add(&machine, (Piece){PIECE_BOX, at, {4, 0.2}}), -1, at});
    }
    for (int i = 0; i < 500; i++) {
        add(&machine, (Piece){PIECE_BOX, {0.5 + i % 100, 0.3 + 0.6 * (int)(i / 100)}, {0.6, 0.6}});
    }
    Random random = random_seeded(1);
    for (int i = 0; i < 20000; i++) {
        Vec2 at = vec2(0.2 + 0.4 * (i % 250) + random_between(&random, -0.04, 0.04),
                       7 + 0.32 * (int)(i / 250));
        add(&machine, (Piece){PIECE_BALL, at, {0.15, 0}});
    }
    return machine;
}
