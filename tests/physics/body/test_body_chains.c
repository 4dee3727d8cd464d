// Long chains: the strand's solver against the general one, and kinks that are pulled tight.
#include "physics/body/lab.h"
#include "physics/body/strand.h"

#include <stdlib.h>

enum {
    LINKS = 20
};

typedef struct Rig {
    double load, width;
    bool limited;  // by limits that are never reached, but that only the general solver takes
    bool shuffled; // the hinges are out of order, and every other one is back to front
    bool moored;   // the load is hinged to the ground too
    double breaks;
} Rig;

// The load is body LINKS. When it is moored the hinges zigzag, which leaves some slack.
static void open_chain(Rig rig) {
    lab_open((BodyRules){ON_EARTH});
    for (int k = 0; k < LINKS; k++) {
        lab_box(vec2(0.25 * k + 0.125, 0), 0.25, rig.width, 0.1);
    }
    lab_box(vec2(5.25, 0), 0.5, 0.5, rig.load);
    for (int i = 0; i <= LINKS; i++) {
        int k = rig.shuffled ? (8 * i + 5) % (LINKS + 1) : i, flip = rig.shuffled && k > 0 && i % 2;
        lab_join((JointDef){JOINT_HINGE,
                            k - flip,
                            k - 1 + flip,
                            {0.25 * k, rig.moored ? 0.25 * (k % 2) : 0},
                            .breaks = rig.breaks,
                            .limited = rig.limited,
                            .least = -1e6,
                            .most = 1e6});
    }
    if (rig.moored) {
        lab_hinge(LINKS, BODY_GROUND, vec2(5.5, 0));
    }
}

TEST(a_strand_moves_and_pulls_as_the_general_solver_has_it) {
    const Rig rigs[] = {
        {10, 0.02}, {10, 0.02, .shuffled = true}, {0.5, 0.02, .shuffled = true, .moored = true}};
    for (int i = 0; i < COUNT_OF(rigs); i++) {
        Vec2 load[2], pulls[2][LINKS + 1] = {0};
        for (int general = 0; general < 2; general++) {
            Rig rig = rigs[i];
            rig.limited = general;
            open_chain(rig);
            for (int tick = 0; tick < 40; tick++) {
                body_world_step(lab);
                for (int k = 0; k <= LINKS; k++) {
                    pulls[general][k] =
                        vec2_along(pulls[general][k], joint_get(lab, k).on_a, TICK_SECONDS);
                }
            }
            load[general] = lab_body(LINKS).center;
        }
        expect_point(load[0], load[1].x, load[1].y, 1e-3);
        for (int k = 0; k <= LINKS; k++) {
            expect_point(pulls[0][k], pulls[1][k].x, pulls[1][k].y,
                         0.02 * vec2_length(pulls[1][k]));
        }
    }
}

// At the bottom of its swing the load pulls with three times its weight.
TEST(a_swinging_chain_breaks_only_past_its_strength) {
    for (int weights = 2; weights <= 8; weights += 6) {
        open_chain((Rig){10, 0.02, .breaks = weights * 10 * G});
        lab_run(1.5);
        bool broken = false;
        for (int k = 0; k <= LINKS; k++) {
            broken |= joint_get(lab, k).broken;
        }
        assert_int_equal(broken, weights < 3);
    }
}

TEST(a_kink_that_is_pulled_tight_gives_no_energy) {
    for (int load = 100; load < 105; load++) {
        open_chain((Rig){load, 0.05});
        for (int tick = 0; tick < 900; tick++) {
            body_world_step(lab);
            expect_at_most(lab_energy() / (load * G * 5), 1e-3);
            expect_at_most(vec2_length(lab_body(LINKS).center), 5.25 * 1.001);
        }
    }
}

TEST(a_swinging_chain_stays_with_the_strand_solver_and_keeps_its_length) {
    open_chain((Rig){10, 0.002});
    for (int tick = 0; tick < 4 * TICKS_PER_SECOND; tick++) {
        body_world_step(lab);
        assert_true(strands_took(lab, 0));
        Vec2 tail = vec2(0, 0);
        for (int k = 0; k < LINKS; k++) {
            Vec2 half = vec2_scale(trig_direction(lab_body(k).angle), 0.125);
            expect_at_most(vec2_distance(vec2_sub(lab_body(k).center, half), tail), 5e-5);
            tail = vec2_add(lab_body(k).center, half);
        }
    }
}

// Gives its load, a disc that is hinged a millimetre from its centre.
static int hang_chain(Vec2 top, int links, double load, double spin) {
    int last = BODY_GROUND;
    for (int k = 0; k < links; k++) {
        int link = lab_box(vec2(top.x + 0.25 * k + 0.125, top.y), 0.25, 0.02, 0.1);
        lab_hinge(link, last, vec2(top.x + 0.25 * k, top.y));
        last = link;
    }
    Vec2 end = vec2(top.x + 0.25 * links, top.y);
    int disc = lab_disc(vec2(end.x + 0.001, end.y), 0.1, load);
    lab_hinge(disc, last, end);
    body_set_velocity(lab, disc, vec2(0, 0.001 * spin * RADIANS_PER_DEGREE), spin);
    return disc;
}

// It turns by half a radian in the first substep. Its spin is too great for the swing to change.
TEST(a_whirling_load_stays_on_its_hinge) {
    lab_open((BodyRules){ON_EARTH});
    int disc = hang_chain(vec2(0, 0), 10, 0.1, 14000);
    for (int tick = 0; tick < 10; tick++) {
        body_world_step(lab);
        assert_true(strands_took(lab, 0));
        Body link = lab_body(disc - 1), load = lab_body(disc);
        Vec2 pin = vec2_along(link.center, trig_direction(link.angle), 0.125);
        expect_at_most(
            vec2_distance(vec2_along(load.center, trig_direction(load.angle), -0.001), pin), 1e-5);
        expect_within(load.spin, 14000.0, 1e-3);
    }
}

TEST(a_strand_has_the_same_bits_in_any_company_and_build) {
    Body alone;
    for (int others = 0; others < 8; others++) {
        if (others % 2) {
            setenv("CAROM_SIMD", "off", 1);
        }
        lab_open((BodyRules){ON_EARTH});
        unsetenv("CAROM_SIMD");
        for (int i = 0; i < others; i++) {
            hang_chain(vec2(20 + 20 * i, 0), 9 + i, 1 + 30 * i, 14000 * (i % 2));
        }
        int load = hang_chain(vec2(0, 0), 10, 5, 0);
        hang_chain(vec2(-20, 0), others > 0 ? 14 : 1, 50, 0);
        lab_run(2);
        assert_true(strands_took(lab, others));
        Body body = lab_body(load);
        alone = others == 0 ? body : alone;
        assert_memory_equal(&body.center, &alone.center, sizeof(Vec2));
        assert_memory_equal(&body.vel, &alone.vel, sizeof(Vec2));
        assert_memory_equal(&body.spin, &alone.spin, sizeof(double));
    }
}

int main(void) {
    RUN_TESTS(CASE(a_strand_moves_and_pulls_as_the_general_solver_has_it),
              CASE(a_swinging_chain_breaks_only_past_its_strength),
              CASE(a_kink_that_is_pulled_tight_gives_no_energy),
              CASE(a_swinging_chain_stays_with_the_strand_solver_and_keeps_its_length),
              CASE(a_whirling_load_stays_on_its_hinge),
              CASE(a_strand_has_the_same_bits_in_any_company_and_build));
}
