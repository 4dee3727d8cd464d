// The computer's aim: by itself, and in whole battles on many random hills.
#include "scenes/artillery/scene.h"
#include "support/play.h"

enum {
    BATTLES = 60,
    MOST_SHOTS = 25
};

// The other tank's owner fires harmlessly off the far end of the field.
static int shots_to_hit(const char *player, int seed) {
    Play play = play_start(
        "{'scene': 'artillery', 'seed': %d, 'gravity': [0, -30], 'goal': {'gusts': 4}, "
        "'terrain': [[-80, 0], [300, 0]], 'hills': {'height': 50, 'width': 160}, 'tanks': ["
        "{'pos': [200, 0], 'angle': 125, 'power': 50, 'player': '%s'}, "
        "{'pos': [%d, 0], 'angle': 100, 'power': 100}]}",
        seed, player, seed % 7 * 10);
    const Match *match = ((const Artillery *)play.sim->scene)->match;
    while (match->tanks[1].health == FULL_HEALTH && match->tanks[0].shots < MOST_SHOTS &&
           play.sim->core->status == STATUS_PLAYING) {
        if (match->battle.tank == 1 && match->battle.phase == PHASE_AIMING) {
            play_do(&play, "fire");
        }
        play_steps(&play, 1);
    }
    int shots = match->tanks[1].health < FULL_HEALTH ? match->tanks[0].shots : MOST_SHOTS;
    play_end(&play);
    return shots;
}

static double mean_shots_to_hit(const char *player) {
    double total = 0;
    for (int seed = 1; seed <= BATTLES; seed++) {
        total += shots_to_hit(player, seed);
    }
    print_message("# %s: %.2f shots to the first hit\n", player, total / BATTLES);
    return total / BATTLES;
}

TEST(better_skill_hits_sooner) {
    double recruit = mean_shots_to_hit("recruit");
    double gunner = mean_shots_to_hit("gunner");
    double veteran = mean_shots_to_hit("veteran");
    expect_between(veteran, 2, gunner - 0.5);
    expect_between(recruit, gunner + 1, MOST_SHOTS / 2.0);
}

static Cannon veteran_after(Vec2 fall, double wind) {
    Random random = random_seeded(1);
    return gunner_aim(PLAYER_VETERAN, (Cannon){{0, 0}, 45, 50}, &(Sighting){fall, 4, 0},
                      vec2(100, 0), wind, TANK_TOP_POWER, &random);
}

// Range goes with the square of the power, which gives the right correction.
TEST(it_corrects_a_miss_and_allows_for_a_change_of_wind) {
    expect_near(veteran_after(vec2(80, 0), 0).power, 50 * sqrt(100.0 / 80), 1);
    expect_near(veteran_after(vec2(120, 0), 0).power, 50 * sqrt(100.0 / 120), 1);
    expect_near(veteran_after(vec2(100, 0), 0).power, 50, 0.5);
    expect_near(veteran_after(vec2(100, 0), -4).power, 50 * sqrt(116.0 / 100), 1);
}

TEST(it_aims_higher_after_meeting_a_hill) {
    expect_near(veteran_after(vec2(40, 0), 0).angle, 45, 0);
    expect_between(veteran_after(vec2(40, 25), 0).angle, 50, 60);
}

TEST(its_first_shot_is_the_guess_that_it_was_given) {
    Random random = random_seeded(1);
    Cannon aim = gunner_aim(PLAYER_VETERAN, (Cannon){{0, 0}, 50, 40}, &(Sighting){0}, vec2(-300, 0),
                            9, TANK_TOP_POWER, &random);
    expect_near(aim.angle, 130, 0);
    expect_near(aim.power, 40, 0.4);
}

int main(void) {
    RUN_TESTS(CASE(better_skill_hits_sooner),
              CASE(it_corrects_a_miss_and_allows_for_a_change_of_wind),
              CASE(it_aims_higher_after_meeting_a_hill),
              CASE(its_first_shot_is_the_guess_that_it_was_given));
}
