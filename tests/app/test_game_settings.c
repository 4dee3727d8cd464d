// Settings, rebinding and held keys, through the game's input.
#include "support/player.h"

#define SHIP "{'scene': 'laser', 'ship': {'pos': [0, 0]}, 'damping': 0}"
#define SHIP_ID (-1)
#define SETTINGS "carom/settings.json"

static void open_menu(Player *player, const char *label) {
    player_tap(player, KEY_ESCAPE);
    player_choose(player, label);
}

static void rebind(Player *player, const char *label, Key key) {
    open_menu(player, "Change the keys");
    player_choose(player, label);
    player_tap(player, key);
    player_tap(player, KEY_ESCAPE);
    player_tap(player, KEY_ESCAPE);
}

// How much speed the ship gains in the next half second.
static double gain(Player *player) {
    double before = player_body(player, SHIP_ID).vel.x;
    player_wait(player, 0.5);
    return player_body(player, SHIP_ID).vel.x - before;
}

static double gain_with(Player *player, Key key) {
    player_hold(player, key, true);
    double gained = gain(player);
    player_hold(player, key, false);
    return gained;
}

TEST(every_setting_takes_effect_and_lasts) {
    Player *player = player_start(SHIP);
    double unit = player->game.viewport.ui.unit;
    open_menu(player, "Settings");
    for (int row = 0; row < 6; row++) {
        player->game.pages.focus[1].item = row;
        player_tap(player, KEY_PAD_LEFT);
    }
    player_start_again(player, "scene.json");
    const Preferences *kept = &player->game.settings.preferences;
    expect_near(kept->volume, 0.6, 0);
    assert_true(kept->mute && kept->full_screen && kept->reduced_motion);
    expect_near(player->game.viewport.ui.unit, 0.9 * unit, 1e-12);
    assert_true(player->game.settings.palette.inks[INK_BACKGROUND].green > 200);
    player_end(player);
}

TEST(damaged_settings_are_set_aside) {
    Player *player = player_start(SHIP);
    sandbox_write(SETTINGS, "{\"volume\": \"loud\"}");
    player_start_again(player, "scene.json");
    assert_true(player_sees(player, "settings.json:1:12"));
    sandbox_expect(SETTINGS ".damaged", "loud");
    expect_near(player->game.settings.preferences.volume, 0.7, 0);
    player_end(player);
}

TEST(a_rebound_key_replaces_the_old_one_and_lasts) {
    Player *player = player_start(SHIP);
    rebind(player, "Thrust", KEY_I);
    rebind(player, "Thrust", KEY_PAD_B);
    player_start_again(player, "scene.json");
    expect_near(gain_with(player, KEY_W), 0, 0);
    assert_true(gain_with(player, KEY_I) > 1 && gain_with(player, KEY_PAD_B) > 1);
    player_end(player);
}

TEST(a_key_that_is_in_use_is_swapped) {
    Player *player = player_start(SHIP);
    rebind(player, "Thrust", KEY_P);
    assert_true(gain_with(player, KEY_P) > 1 && !player_session(player)->paused);
    player_tap(player, KEY_W);
    assert_true(player_session(player)->paused);
    player_end(player);
}

TEST(no_key_stays_held_when_the_focus_goes) {
    Player *player = player_start(SHIP);
    player_hold(player, KEY_W, true);
    assert_true(gain(player) > 1);
    player_send(player, (InputEvent){INPUT_FOCUS_LOST});
    expect_near(gain(player), 0, 0);
    player_hold(player, KEY_BACKSPACE, true);
    player_send(player, (InputEvent){INPUT_FOCUS_LOST});
    int64_t tick = player_sim(player)->core->tick;
    player_wait(player, 0.2);
    assert_true(player_sim(player)->core->tick > tick);
    player_end(player);
}

TEST(changes_on_disk_and_in_the_game_are_both_kept) {
    Player *player = player_start(SHIP);
    sandbox_write(SETTINGS, "{\"volume\": 0.2}");
    player_tap(player, KEY_F11);
    sandbox_expect(SETTINGS, "\"volume\": 0.2");
    sandbox_expect(SETTINGS, "\"full_screen\": true");

    sandbox_write(SETTINGS, "{\"keys\": [{\"control\": \"all.pause\", \"keys\": \"O\"}]}");
    rebind(player, "Thrust", KEY_I);
    player_start_again(player, "scene.json");
    assert_true(gain_with(player, KEY_I) > 1);
    player_tap(player, KEY_O);
    assert_true(player_session(player)->paused);
    player_end(player);
}

TEST(comments_in_the_settings_are_kept_in_one_backup) {
    Player *player = player_start(SHIP);
    sandbox_write(SETTINGS, "{\"volume\": 0.2} // for the night");
    player_tap(player, KEY_F11);
    player_tap(player, KEY_F11);
    sandbox_expect(SETTINGS ".bak", "// for the night");
    assert_int_equal(sandbox_count(SETTINGS "*"), 2);
    player_end(player);
}

TEST(settings_spoiled_during_a_game_are_not_written_over) {
    Player *player = player_start(SHIP);
    sandbox_write(SETTINGS, "{\"volume\": 0.");
    player_tap(player, KEY_F11);
    sandbox_expect(SETTINGS ".damaged", "{\"volume\": 0.");
    sandbox_expect(SETTINGS, "\"full_screen\": true");
    sandbox_write(SETTINGS, "{\"version\": 2}");
    player_tap(player, KEY_F11);
    player_tap(player, KEY_F11);
    sandbox_expect(SETTINGS, "{\"version\": 2}");
    player_end(player);
}

int main(void) {
    RUN_TESTS(CASE(changes_on_disk_and_in_the_game_are_both_kept),
              CASE(comments_in_the_settings_are_kept_in_one_backup),
              CASE(settings_spoiled_during_a_game_are_not_written_over),
              CASE(every_setting_takes_effect_and_lasts), CASE(damaged_settings_are_set_aside),
              CASE(a_rebound_key_replaces_the_old_one_and_lasts),
              CASE(a_key_that_is_in_use_is_swapped), CASE(no_key_stays_held_when_the_focus_goes));
}
