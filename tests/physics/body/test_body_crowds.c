// The short cuts that a large world takes give what the long way would.
#include "base/random.h"
#include "physics/body/lab.h"
#include "physics/body/narrow_phase.h"
#include "physics/body/pairing.h"

#include <stdlib.h>

enum {
    COLUMNS = 40,
    CROWD = 30 * COLUMNS
};

typedef struct Crowd {
    Guest guests[CROWD];
} Crowd;

static Crowd *open_crowd(Vec2 corner) {
    lab_open_with((BodyRules){ON_EARTH, .friction = 0.3}, (BodyCapacity){3, 3, 6, .guests = CROWD});
    lab_floor(corner, 0);
    lab_segment(corner, vec2_add(corner, vec2(0, 20)));
    Random random = random_seeded(5);
    Crowd *crowd = malloc(sizeof *crowd);
    for (int i = 0; i < CROWD; i++) {
        int row = i / COLUMNS;
        Vec2 pos = vec2_along(corner, vec2(i % COLUMNS + 0.6, row + 0.6), 0.2);
        Vec2 heading = trig_direction(random_between(&random, 0, 360));
        double radius = random_between(&random, 0.07, 0.105);
        crowd->guests[i] =
            (Guest){i, pos, vec2_scale(heading, i % 7), radius, .mass = 1, BODY_PLAIN};
    }
    return crowd;
}

// Some of the top rows come and go.
static void churn(Crowd *crowd, int tick) {
    lab_run_with(crowd->guests, CROWD - tick / 3 % 4 * 50, TICK_SECONDS);
}

TEST(discs_in_a_block_meet_as_they_do_singly) {
    Crowd *crowd = open_crowd(vec2(90000, -90000));
    lab_run_with(crowd->guests, CROWD, 0.1);
    narrow_phase_run(lab);
    int near = 0, apart = 0;
    for (const PartPair *pair = lab->pairs; pair < lab->pairs + lab->state->pairs; pair++) {
        const RigidBody *a = &lab->bodies[pair->a], *b = &lab->bodies[pair->b];
        Approach approach = {{a->center, a->turn},
                             {b->center, b->turn},
                             vec2_sub(b->travel, a->travel),
                             a->slack + b->slack,
                             pair_slop(a, b)};
        Manifold manifold;
        collide_parts(lab, pair->parts, &approach, &manifold);
        assert_int_equal(pair->count, manifold.count);
        apart += !pair->near;
        if (pair->discs && pair->near) {
            near++;
            expect_point(pair_normal(pair), manifold.normal.x, manifold.normal.y, 1e-4);
            expect_near(pair->gap[0], manifold.gap[0], 1e-6);
            expect_near(pair->height_a, manifold.height_a, 1e-7);
            expect_near(pair->height_b, manifold.height_b, 1e-7);
            expect_near(pair->lever_b[0], manifold.lever_b[0], 1e-7);
        }
    }
    assert_true(near > 1000 && apart > 1000);
    free(crowd);
}

static void expect_one_pair_for_each_overlap(void) {
    int parts = lab->state->parts;
    uint8_t *counts = calloc((size_t)parts * (size_t)parts, 1);
    for (const PartPair *pair = lab->pairs; pair < lab->pairs + lab->state->pairs; pair++) {
        counts[int_max(pair->parts[0], pair->parts[1]) * parts +
               int_min(pair->parts[0], pair->parts[1])]++;
    }
    int wrong = 0;
    for (int i = 0; i < parts; i++) {
        const BodyPart *part = &lab->parts[i];
        for (int k = 0; k < i; k++) {
            bool may_meet = !lab->bodies[part->body].fixed && !lab->bodies[part->body].gone &&
                            !lab->bodies[lab->parts[k].body].gone;
            wrong += counts[i * parts + k] !=
                     (may_meet && box_overlaps(part->bounds, lab->parts[k].bounds));
        }
    }
    assert_int_equal(wrong, 0);
    free(counts);
}

TEST(a_refitted_tree_finds_every_pair_once) {
    Crowd *crowd = open_crowd(vec2(0, 0));
    for (int tick = 0; tick < 60; tick++) {
        churn(crowd, tick);
        pairing_update(lab);
        expect_one_pair_for_each_overlap();
    }
    free(crowd);
}

static uint64_t churn_from(Crowd *crowd, int from, bool is_searched) {
    for (int tick = from; tick < from + 25; tick++) {
        churn(crowd, tick);
        if (is_searched) {
            body_world_pick(lab, vec2(4, 1), 1, BODIES_GUESTS);
        }
    }
    return body_world_hash(lab, 0);
}

TEST(rewinding_a_crowd_is_exact_whoever_has_searched_it) {
    Crowd *crowd = open_crowd(vec2(0, 0)), *saved = malloc(sizeof *saved);
    churn_from(crowd, 0, false);
    *saved = *crowd;
    void *snapshot = malloc(store_snapshot_size(lab_store));
    store_save(lab_store, snapshot);
    uint64_t end = churn_from(crowd, 25, false);
    store_scramble(lab_store);
    store_restore(lab_store, snapshot);
    assert_true(churn_from(saved, 25, true) == end);
    free(snapshot);
    free(saved);
    free(crowd);
}

// Gravity leans by 10 degrees, so a row of boxes that loses its friction gains g sin 10.
TEST(a_pile_feels_a_new_friction_at_once) {
    for (int by_rule = 0; by_rule < 2; by_rule++) {
        BodyRules rules = {vec2_scale(trig_direction(-80), G), .friction = 0.8};
        lab_open(rules);
        int floor = lab_segment(vec2(-10, 0), vec2(200, 0)), first = floor + 1;
        for (int i = 0; i < 150; i++) {
            lab_box(vec2(i, 0.5), 1, 1, 1);
        }
        lab_run(1);
        expect_near(lab_body(first).vel.x, 0, 1e-3);
        if (by_rule) {
            rules.friction = 0;
            body_world_set_rules(lab, rules);
        } else {
            body_set_material(lab, floor, (BodyMaterial){BODY_INHERIT, 0, BODY_INHERIT});
        }
        lab_run(1);
        expect_within(lab_body(first).vel.x, rules.gravity.x, 0.01);
    }
}

// A long row of boxes uses up the budget of substeps, so the pyramid sags until they are removed.
TEST(a_pile_that_is_stiffened_does_not_spring_up) {
    enum {
        BASE = 20,
        ROW = 2700
    };
    lab_open_with((BodyRules){{0, -G}, .friction = 0.6}, (BodyCapacity){3000, 3000, 12000});
    lab_segment(vec2(-10, 0), vec2(3000, 0));
    int top = 0;
    for (int row = 0; row < BASE; row++) {
        for (int i = 0; i < BASE - row; i++) {
            top = lab_box(vec2(i + 0.5 * row, 0.5 + row), 1, 1, 1);
        }
    }
    for (int i = 0; i < ROW; i++) {
        lab_box(vec2(100 + i, 0.5), 1, 1, 1);
    }
    lab_run(3);
    int soft = lab->bodies[top].substeps;
    double sag = BASE - 0.5 - lab_body(top).center.y, fastest = 0;
    for (int i = 1; i <= ROW; i++) {
        body_remove(lab, top + i);
    }
    for (int tick = 0; tick < 30; tick++) {
        lab_run(TICK_SECONDS);
        fastest = scalar_max(fastest, lab_body(top).vel.y);
    }
    assert_true(lab->bodies[top].substeps >= 2 * soft);
    expect_at_most(fastest, 0.1 * sqrt(G * sag));
}

int main(void) {
    RUN_TESTS(CASE(discs_in_a_block_meet_as_they_do_singly),
              CASE(a_refitted_tree_finds_every_pair_once),
              CASE(rewinding_a_crowd_is_exact_whoever_has_searched_it),
              CASE(a_pile_feels_a_new_friction_at_once),
              CASE(a_pile_that_is_stiffened_does_not_spring_up));
}
