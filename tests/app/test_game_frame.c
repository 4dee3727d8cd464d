// Drawing a frame changes nothing: its widgets give commands, and only game_obey carries them out.
#include "base/hash.h"
#include "support/player.h"

#define FALL "{'scene': 'slopes', 'balls': [{'pos': [0, 0]}]}"

static uint64_t game_hash(const Player *player) {
    const Session *session = player_session(player);
    uint64_t hash = store_hash(session->timeline.sim->store);
    hash = hash_bytes(hash, &player->game, sizeof player->game);
    return hash_bytes(hash, session, sizeof *session);
}

// Clicks, and draws more than one frame before the last is obeyed.
static void click_slowly(Player *player, Vec2 pixel) {
    player_point(player, pixel);
    player_send(player, (InputEvent){INPUT_PRESS, KEY_MOUSE_LEFT});
    player_send(player, (InputEvent){INPUT_RELEASE, KEY_MOUSE_LEFT});
    uint64_t before = game_hash(player);
    for (int i = 0; i < 3; i++) {
        game_draw(&player->game, player->width, player->height, &player->frame);
        assert_int_equal(game_hash(player), before);
    }
    game_obey(&player->game, &player->frame);
    player_frames(player, 5, 0);
}

static void choose_slowly(Player *player, const char *label) {
    click_slowly(player, vec2_add(player_find(player, label), vec2(4, 0)));
}

TEST(sliders_the_timeline_and_buttons_wait_to_be_obeyed) {
    Player *player = player_start(FALL);
    player_wait(player, 1);
    click_slowly(player, vec2(640, player_find(player, "1×").y));
    expect_between((double)player_sim(player)->core->tick, 25, 35);
    click_slowly(player, vec2_add(player_find(player, "Gravity"), vec2(20, 20)));
    assert_int_equal(player_session(player)->timeline.recording.actions.count, 1);
    choose_slowly(player, "Plots");
    choose_slowly(player, "60 s");
    assert_int_equal(player_session(player)->study.view.span, 60 * TICKS_PER_SECOND);
    player_end(player);
}

TEST(so_do_pages_and_messages) {
    Player *player = player_start(NULL);
    choose_slowly(player, "Orbit");
    assert_int_equal(player->game.pages.state.gallery.loaded_shelf, SHELF_FIRST_KIND + 1);
    choose_slowly(player, "Settings");
    choose_slowly(player, "Mute");
    assert_true(player->game.settings.preferences.mute);
    game_open(&player->game, "absent.json");
    player_frames(player, 1, 0);
    choose_slowly(player, "absent.json");
    assert_false(player_sees(player, "absent.json"));
    player_end(player);
}

int main(void) {
    RUN_TESTS(CASE(sliders_the_timeline_and_buttons_wait_to_be_obeyed),
              CASE(so_do_pages_and_messages));
}
