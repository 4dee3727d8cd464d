// The track's ghost, from one try to the next.
#include "support/player.h"

#define SPRINT                                                                                     \
    "{'scene': 'track', 'closed': false, 'waypoints': [[0, 0], [60, 0]], 'goal': {'times': {}}}"

static void drive(Player *player, double seconds) {
    player_hold(player, KEY_UP, true);
    player_wait(player, seconds);
    player_hold(player, KEY_UP, false);
}

static void finish_and_retry(Player *player) {
    drive(player, 10);
    assert_int_equal(player_sim(player)->core->status, STATUS_WON);
    player_tap(player, KEY_R);
    assert_int_equal(player_sim(player)->core->tick, 0);
}

TEST(the_best_try_is_the_next_ones_ghost_and_changes_no_state) {
    Player *player = player_start(SPRINT);
    drive(player, 1.5);
    uint64_t alone = store_hash(player_sim(player)->store);
    assert_false(player_sees(player, "Gap"));
    player_tap(player, KEY_R);
    finish_and_retry(player);

    drive(player, 0.5);
    player_wait(player, 1); // a slower try, which must not replace the ghost
    assert_true(player_sees(player, "Gap +0."));
    assert_false(player_sees(player, "Gap +0.00"));
    finish_and_retry(player);

    drive(player, 1.5);
    assert_true(player_sees(player, "Gap +0.00"));
    assert_int_equal(store_hash(player_sim(player)->store), alone);
    player_end(player);
}

TEST(the_autopilot_leaves_no_ghost_behind) {
    Player *player = player_start(SPRINT);
    player_tap(player, KEY_E);
    player_wait(player, 1);
    finish_and_retry(player);
    drive(player, 1);
    assert_false(player_sees(player, "Gap"));
    player_end(player);
}

int main(void) {
    RUN_TESTS(CASE(the_best_try_is_the_next_ones_ghost_and_changes_no_state),
              CASE(the_autopilot_leaves_no_ghost_behind));
}
