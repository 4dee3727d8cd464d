// Each shipped machine does what it promises, with a margin: also under gravity 0.3% off.
#include "shipped_machine.h"

static void runs_to_its_end(Play *play, double gravity) {
    (void)gravity;
    int stage = 0;
    for (int tick = 0; tick < 40 * TICKS_PER_SECOND; tick += 5) {
        const bool done[] = {
            fabs(body_named(play, "domino-1").angle) > 20,
            fabs(body_named(play, "domino-8").angle) > 5,
            is_broken(play, JOINT_ROPE, "thread"),
            body_named(play, "chime-1").angle<-20, body_named(play, "gate").pos.y> 4.8,
            body_named(play, "see-saw").angle > -8,
            body_named(play, "plunger").pos.x > 15,
            is_broken(play, JOINT_CHAIN, "tether"),
            is_broken(play, JOINT_ROPE, "ribbon"),
            body_named(play, "left-shell").angle < -30 && body_named(play, "flag").pos.y > 7,
        };
        stage += done[stage];
        if (stage == COUNT_OF(done)) {
            expect_between(tick * TICK_SECONDS, 20, 40);
            return;
        }
        for (int later = stage + 2; later < COUNT_OF(done); later++) {
            if (done[later]) {
                fail_msg("at tick %d, stage %d came before stage %d", tick, later, stage);
            }
        }
        play_steps(play, 5);
    }
    fail_msg("it stuck at stage %d", stage);
}

TEST(the_machine_sets_off_each_stage_in_turn_and_hoists_its_flag) {
    under_each_gravity("playground/machine", runs_to_its_end);
}

// Equal masses swap velocities, so the far ball rises as high as the first one began.
static void passes_the_blow(Play *play, double gravity) {
    (void)gravity;
    double start = ball_named(play, "ball-1").pos.y, highest = 0;
    for (int tick = 0; tick < 2.5 * TICKS_PER_SECOND; tick++) {
        play_steps(play, 1);
        highest = scalar_max(highest, ball_named(play, "ball-5").pos.y);
        for (int middle = 1; middle <= 3; middle++) {
            expect_near(play_body(play, middle).pos.y, 1, 0.002);
        }
    }
    expect_near(highest, start, 0.012);
}

TEST(the_cradle_passes_the_blow_to_its_far_ball) {
    under_each_gravity("playground/newtons-cradle", passes_the_blow);
}

static void parts_company(Play *play, double gravity) {
    double energy = play_number(play, "energy.total"), farthest = 0;
    for (int second = 1; second <= 20; second++) {
        play_steps(play, TICKS_PER_SECOND);
        double gap =
            vec2_distance(ball_named(play, "blue-tip").pos, ball_named(play, "orange-tip").pos);
        farthest = scalar_max(farthest, gap);
        if (second == 2) {
            expect_at_most(farthest, 0.05);
        }
    }
    expect_at_least(farthest, 2);
    double whole_fall = 2 * gravity * (3.2 + 6.8);
    expect_near(play_number(play, "energy.total"), energy, 0.001 * whole_fall);
}

TEST(the_double_pendulums_start_together_and_part_with_their_energy_kept) {
    under_each_gravity("playground/double-pendulum", parts_company);
}

static void crosses(Play *play, double gravity) {
    (void)gravity;
    play_steps(play, 12 * TICKS_PER_SECOND);
    expect_at_least(body_named(play, "car").pos.x, 6.5);
    expect_near(body_named(play, "car").angle, 0, 30);
    const BodyWorld *world = machine_of(play)->world;
    for (int id = 0; id < body_world_counts(world).joints; id++) {
        assert_false(joint_get(world, id).broken);
    }
}

TEST(the_car_crosses_the_bridge_and_leaves_it_whole) {
    under_each_gravity("playground/rope-bridge", crosses);
}

static void throws(Play *play, double gravity) {
    (void)gravity;
    while (ball_named(play, "stone").pos.x < 22) {
        play_steps(play, 1);
        expect_at_most((double)play->sim->core->tick, 4 * TICKS_PER_SECOND);
        if (is_broken(play, JOINT_ROPE, "sling")) {
            expect_at_least(ball_named(play, "stone").pos.y, 1);
        }
    }
    play_steps(play, 5 * TICKS_PER_SECOND);
    expect_at_most(body_named(play, "roof").center.y, 3);
}

TEST(the_trebuchet_throws_past_22_metres_and_brings_the_roof_down) {
    under_each_gravity("playground/trebuchet", throws);
}

int main(void) {
    RUN_TESTS(CASE(the_machine_sets_off_each_stage_in_turn_and_hoists_its_flag),
              CASE(the_cradle_passes_the_blow_to_its_far_ball),
              CASE(the_double_pendulums_start_together_and_part_with_their_energy_kept),
              CASE(the_car_crosses_the_bridge_and_leaves_it_whole),
              CASE(the_trebuchet_throws_past_22_metres_and_brings_the_roof_down));
}
