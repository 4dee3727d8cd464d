// What a direct solve costs where contacts rattle and rub, in rows solved, and what it keeps exact.
#include "physics/body/lab.h"
#include "physics/body/system.h"

// Gives the work, while `wind` accelerates the first `count` bodies.
static double run_in_wind(int count, Vec2 wind, int ticks) {
    int64_t before = lab->system->work;
    for (int tick = 0; tick < ticks; tick++) {
        for (int id = 0; id < count; id++) {
            body_apply_force(lab, id, vec2_scale(wind, lab_body(id).mass), lab_body(id).center);
        }
        body_world_step(lab);
    }
    return (double)(lab->system->work - before);
}

// A pole leans at `angle`, and its foot slides. Friction turns it and so changes its own load, by
// Painlevé's N = m g / (1 + 3 cos (cos ∓ μ sin)).
TEST(friction_that_feeds_its_own_load_is_found_in_a_few_rounds) {
    const double angle = 60, friction = 0.8;
    Rotation lean = trig_rotation(angle);
    for (int way = -1; way <= 1; way += 2) {
        lab_open((BodyRules){{0, -G}, .friction = friction});
        const Vec2 ends[] = {{-50, 0}, {50, 0}};
        lab_add((BodyDef){{BODY_STROKE, .radius = 0.01, .points = ends, .point_count = 2},
                          {0, 50 * lean.sin + 0.01},
                          .angle = angle,
                          .vel = {5 * way, 0},
                          .mass = 1});
        lab_floor(vec2(0, 0), 0);
        double work = run_in_wind(0, vec2(0, 0), 2);
        double load = G / (1 + 3 * lean.cos * (lean.cos + way * friction * lean.sin));
        expect_within(lab_body(0).vel.y * TICKS_PER_SECOND / 2 + G, load, 2e-3);
        expect_within(lab_body(0).vel.x * TICKS_PER_SECOND / 2 - 150 * way, -way * friction * load,
                      2e-3);
        // Two rows, in ten solves of three rounds. Plain rounds would need twice as many.
        expect_at_most(work, 2 * 10 * 3);
    }
}

// Bouncy discs, rough boxes and a stiff-jointed arm, in rows beside a wall at x = 2.
static int open_heap(int seed) {
    int count = 0;
    lab_open((BodyRules){{0, -G}, .bounce = 0.7, .friction = 0.5});
    for (; count < 12; count++) {
        Vec2 at = vec2(0.45 * (count % 4) + 0.01 * ((count * count + seed) % 7),
                       0.25 + 0.45 * (int)(count / 4));
        if (count % 3 == 0) {
            lab_box(at, 0.3, 0.2, 3);
        } else {
            lab_disc(at, 0.15, 0.2);
        }
    }
    for (int k = 0; k < 4; k++, count++) {
        lab_box(vec2(0.4 * k, 1.6), 0.4, 0.1, 2);
        if (k > 0) {
            lab_join((JointDef){JOINT_HINGE,
                                count,
                                count - 1,
                                {0.4 * k - 0.2, 1.6},
                                .limited = true,
                                .least = -60,
                                .most = 60,
                                .motored = true,
                                .strength = 0.4});
        }
    }
    lab_floor(vec2(0, 0), 0);
    lab_floor(vec2(2, 0), 90);
    return count;
}

// One round in each of its substeps is some 700 rows a tick.
TEST(a_heap_that_is_blown_into_a_corner_takes_few_rounds_and_comes_to_rest) {
    const int ticks = 3 * TICKS_PER_SECOND, heaps = 7;
    double tumbling = 0, resting = 0;
    for (int seed = 0; seed < heaps; seed++) {
        int count = open_heap(seed);
        tumbling += run_in_wind(count, vec2(15, 0), ticks);
        run_in_wind(count, vec2(15, 0), ticks);
        resting += run_in_wind(count, vec2(15, 0), ticks);
        expect_at_most(body_world_energy(lab).kinetic, 1e-5);
    }
    expect_at_most(tumbling / (heaps * ticks), 12 * 700);
    expect_at_most(resting / (heaps * ticks), 2 * 700);
}

// The cart makes a heap of the row. Each disc passes (1 + e) / 2 of its speed to the next.
TEST(a_hard_blow_passes_through_a_heap) {
    lab_open((BodyRules){{0, -G}, .bounce = 0.9});
    for (int i = 0; i < 10; i++) {
        lab_disc(vec2(0.201 * i, 0.3), 0.1, 1);
    }
    lab_box(vec2(1, 0.1), 10, 0.2, 5);
    lab_floor(vec2(0, 0), 0);
    lab_run(0.1);
    body_set_velocity(lab, 0, vec2(3, 0), 0);
    lab_run(0.1);
    expect_within(lab_body(9).vel.x, 3 * pow(0.95, 9), 1e-4);
}

// One disc runs into a body that two taut ropes hold, as another's bounce cuts the substep short.
TEST(a_blow_in_a_brief_substep_leaves_no_great_strain_between_ropes) {
    const double speed = 0.5, substep = TICK_SECONDS / 16;
    lab_open((BodyRules){0});
    int held = lab_disc(vec2(0, 0), 1, 1), ropes[2];
    for (int side = 0; side < 2; side++) {
        ropes[side] = lab_join(lab_line(JOINT_ROPE, held, BODY_GROUND, vec2(side ? 5 : -5, 0)));
    }
    body_set_velocity(lab, lab_disc(vec2(-1.5, 0), 0.5, 1), vec2(speed, 0), 0);
    int bouncer = lab_disc(vec2(0, 1.5 + 1e-3 * substep / 100), 0.5, 1e-6);
    body_set_material(lab, bouncer, (BodyMaterial){.bounce = 1});
    body_set_velocity(lab, bouncer, vec2(0, -1e-3), 0);
    body_world_step(lab);
    double pulls[] = {-joint_get(lab, ropes[0]).on_a.x, joint_get(lab, ropes[1]).on_a.x};
    expect_within(pulls[0] - pulls[1], speed * TICKS_PER_SECOND, 1e-3);
    expect_at_most(pulls[1], speed / substep); // the blow, spread over a whole substep
}

// The pile is marked as too restless just as a fast box has been stopped dead on its top.
TEST(the_bulk_solver_does_not_deal_a_direct_blow_again) {
    lab_open((BodyRules){{0, -G}, .friction = 0.5});
    const int count = 24;
    for (int i = 0; i < count; i++) {
        lab_box(vec2(1.001 * (i % 8), 0.5 + (int)(i / 8)), 1, 1, 1);
    }
    lab_floor(vec2(0, 0), 0);
    lab_run(0.5);
    int hammer =
        lab_add((BodyDef){{BODY_BOX, {0.9, 1}}, {3.003, 3.5 + 0.0660}, {0, -4}, .mass = 100});
    body_world_step(lab);
    assert_int_equal(islands_home(lab, hammer)->method, METHOD_DIRECT);
    expect_near(lab_body(hammer).vel.y, 0, 1e-3);
    lab->bodies[0].churn_ticks = 2;
    body_world_step(lab);
    assert_int_equal(islands_home(lab, hammer)->method, METHOD_BULK);
    // No more than everything would gain in a tick of free fall.
    double fall = G * TICK_SECONDS;
    expect_at_most(body_world_energy(lab).kinetic, (count + 100) * fall * fall / 2);
}

int main(void) {
    RUN_TESTS(CASE(friction_that_feeds_its_own_load_is_found_in_a_few_rounds),
              CASE(a_heap_that_is_blown_into_a_corner_takes_few_rounds_and_comes_to_rest),
              CASE(a_hard_blow_passes_through_a_heap),
              CASE(the_bulk_solver_does_not_deal_a_direct_blow_again),
              CASE(a_blow_in_a_brief_substep_leaves_no_great_strain_between_ropes));
}
