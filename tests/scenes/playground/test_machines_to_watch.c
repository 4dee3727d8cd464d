// The shipped machines that run by themselves do what their hints say.
#include "shipped_machine.h"

// A compound pendulum's: 2 pi sqrt(I / (m g d)), lengthened by the swing.
static double pendulum_period(const Play *play, double gravity) {
    Body parts[] = {body_named(play, "anchor"), body_named(play, "bob")};
    double inertia = 0, swing = parts[0].angle * RADIANS_PER_DEGREE;
    Vec2 moment = vec2(0, 0);
    for (int i = 0; i < COUNT_OF(parts); i++) {
        Vec2 arm = vec2_sub(parts[i].center, parts[0].pos);
        inertia += parts[i].inertia + parts[i].mass * vec2_dot(arm, arm);
        moment = vec2_along(moment, arm, parts[i].mass);
    }
    return 2 * PI * sqrt(inertia / (gravity * vec2_length(moment))) * (1 + swing * swing / 16);
}

// Runs until the pendulum next passes the middle leftward, and gives the time of that.
static double next_swing(Play *play) {
    for (int tick = 0; tick < 3 * TICKS_PER_SECOND; tick++) {
        double before = body_named(play, "anchor").angle;
        play_steps(play, 1);
        double after = body_named(play, "anchor").angle;
        if (before > 0 && after <= 0) {
            return ((double)play->sim->core->tick - after / (after - before)) * TICK_SECONDS;
        }
    }
    fail_msg("the pendulum has stopped");
    return 0;
}

static void keeps_time(Play *play, double gravity) {
    const int teeth = 15;
    double period = pendulum_period(play, gravity);
    next_swing(play);
    double start = next_swing(play), end = start, hand = body_named(play, "second-hand").angle;
    double speed = body_named(play, "anchor").spin;
    for (int swing = 0; swing < teeth; swing++) {
        end = next_swing(play);
    }
    expect_near((end - start) / teeth, period, 0.005 * period);
    expect_near(end - start, 30, 0.15);
    expect_near(body_named(play, "second-hand").angle - hand, -180, 1);
    expect_near(body_named(play, "anchor").spin / speed, 1, 0.1);
}

TEST(the_clock_keeps_its_pendulums_time_and_keeps_it_swinging) {
    under_each_gravity("playground/clock", keeps_time);
}

static void walks(Play *play, double gravity) {
    (void)gravity;
    double height = body_named(play, "walker").pos.y, farthest = 0;
    for (int second = 0; second < 13; second++) {
        play_steps(play, TICKS_PER_SECOND);
        Body walker = body_named(play, "walker");
        farthest = scalar_max(farthest, walker.pos.x);
        expect_near(walker.pos.y, height, 0.1);
        expect_near(walker.angle, 0, 5);
    }
    expect_between(farthest, 7.5, 9.5);
    expect_at_most(body_named(play, "walker").pos.x, farthest - 1);
}

TEST(the_walker_strides_level_to_the_beam_and_turns_back) {
    under_each_gravity("playground/walker", walks);
}

static void hammers(Play *play, double gravity) {
    (void)gravity;
    int blows = 0;
    bool is_raised = false;
    for (int tick = 0; tick < 15 * TICKS_PER_SECOND; tick++) {
        play_steps(play, 1);
        double angle = body_named(play, "hammer").angle;
        blows += is_raised && angle < 1.5;
        is_raised = angle > (is_raised ? 1.5 : 3);
    }
    double turns = -body_named(play, "wheel").angle / 360;
    expect_at_least(turns, 1);
    expect_near(blows, 3 * turns, 1.5); // the cam has three lobes
}

TEST(balls_turn_the_water_wheel_and_it_works_the_hammer) {
    under_each_gravity("playground/water-wheel", hammers);
}

static void lifts(Play *play, double gravity) {
    (void)gravity;
    enum {
        MARBLES = 14
    };
    int reached[MARBLES] = {0}; // of the ring's bottom, the top ramp and the lowest ramp, in turn
    int delivered = 0;
    for (int tick = 0; tick < 90 * TICKS_PER_SECOND && delivered < MARBLES; tick += 5) {
        play_steps(play, 5);
        for (int i = 0; i < MARBLES; i++) {
            Vec2 pos = play_body(play, i).pos;
            const bool is_at[] = {pos.y<-2.9, pos.y> 1.4 && pos.x < 0, vec2_length(pos) < 1, 0};
            delivered += reached[i] == 2 && is_at[2];
            reached[i] += is_at[reached[i]];
            expect_at_most(vec2_length(pos), 3.5);
        }
    }
    assert_int_equal(delivered, MARBLES);
}

TEST(the_lift_brings_every_marble_from_the_bottom_to_the_run) {
    under_each_gravity("playground/marble-lift", lifts);
}

// The pin's circle has half the radius of the distance between the hubs, so in mid-step the star
// turns exactly as fast as the driver.
static void indexes(Play *play, double gravity) {
    (void)gravity;
    for (int turn = 1; turn <= 2; turn++) {
        play_steps(play, 75);
        expect_near(body_named(play, "star").spin, 120, 12);
        play_steps(play, 45);
        expect_near(body_named(play, "star").angle, 60 * turn, 1);
        play_steps(play, 60);
        expect_near(body_named(play, "star").angle, 60 * turn, 1);
    }
}

TEST(the_geneva_drive_steps_a_sixth_of_a_turn_and_rests) {
    under_each_gravity("playground/geneva-drive", indexes);
}

static void runs_steadily(Play *play, double gravity) {
    (void)gravity;
    play_steps(play, 20 * TICKS_PER_SECOND);
    for (int tick = 0; tick < 5 * TICKS_PER_SECOND; tick++) {
        play_steps(play, 1);
        Body crank = body_named(play, "crank-1");
        expect_between(-crank.spin, 150, 600);
        Vec2 pin = vec2_scale(trig_direction(30 + crank.angle), 0.6);
        expect_near(body_named(play, "piston-1").pos.y,
                    0.2 + pin.y + sqrt(2.3 * 2.3 - pin.x * pin.x), 0.005);
    }
}

TEST(the_engine_starts_itself_and_its_piston_follows_the_crank) {
    under_each_gravity("playground/piston-engine", runs_steadily);
}

static void tumbles(Play *play, double gravity) {
    (void)gravity;
    play_steps(play, 5 * TICKS_PER_SECOND);
    expect_at_most(body_named(play, "chest").pos.y, 1.5);
    expect_at_most(vec2_distance(body_named(play, "head").pos, body_named(play, "chest").pos),
                   0.46);
}

TEST(the_rag_doll_reaches_the_foot_of_the_stairs_with_its_head_on) {
    under_each_gravity("playground/rag-doll", tumbles);
}

static void note_sorted(const SceneObject *ball, void *sorted) {
    if (ball->id >= 0 && ball->pos.y < -1.5) {
        int cup = (ball->pos.x > 0) + (ball->pos.x > 3);
        expect_near(ball->radius, 0.34 - 0.1 * cup, 1e-9);
        ((bool *)sorted)[ball->id] = true;
    }
}

static void sorts(Play *play, double gravity) {
    (void)gravity;
    bool sorted[32] = {0};
    for (int tick = 0; tick < 45 * TICKS_PER_SECOND; tick++) {
        play_steps(play, 1);
        play->sim->kind->objects(play->sim, (ObjectVisitor){note_sorted, sorted});
    }
    for (int id = 0; id < 15; id++) {
        assert_true(sorted[id]);
    }
}

TEST(the_sorter_drops_each_ball_into_the_cup_for_its_size) {
    under_each_gravity("playground/sorter", sorts);
}

int main(void) {
    RUN_TESTS(CASE(the_clock_keeps_its_pendulums_time_and_keeps_it_swinging),
              CASE(the_walker_strides_level_to_the_beam_and_turns_back),
              CASE(balls_turn_the_water_wheel_and_it_works_the_hammer),
              CASE(the_lift_brings_every_marble_from_the_bottom_to_the_run),
              CASE(the_geneva_drive_steps_a_sixth_of_a_turn_and_rests),
              CASE(the_engine_starts_itself_and_its_piston_follows_the_crank),
              CASE(the_rag_doll_reaches_the_foot_of_the_stairs_with_its_head_on),
              CASE(the_sorter_drops_each_ball_into_the_cup_for_its_size));
}
