// Making and pasting links, through the game's menus and keys.
#include "base/random.h"
#include "formats/link.h"
#include "support/player.h"

#include <string.h>

#define BALL "{'scene': 'slopes', 'title': '%s <b> %n', 'balls': [{'pos': [1, 2], 'radius': 0.25}]}"

static Text copied;

static const char *read_copied(void *context) {
    return text_string(context);
}

static void write_copied(void *context, const char *text) {
    text_cut(context, 0);
    text_add(context, text);
}

static Player *start(const char *scene) {
    Player *player = player_start(scene);
    player->game.viewport.ui.clipboard = (Clipboard){read_copied, write_copied, &copied};
    sandbox_write("carom/settings.json", "{\"site\": \"https://example.org/carom/\"}");
    return player;
}

static void end(Player *player) {
    text_free(&copied);
    player_end(player);
}

static void share(Player *player, const char *label) {
    player_tap(player, KEY_ESCAPE);
    player_choose(player, "Share");
    player_choose(player, label);
    player_frames(player, 1, 0);
}

static void edit(Player *player) {
    player_tap(player, KEY_TAB);
    player_command(player, KEY_A, false);
    player_tap(player, KEY_RIGHT);
    assert_true(session_is_unsaved(player_session(player)));
}

TEST(a_link_needs_a_site) {
    Player *player = start(BALL);
    sandbox_write("carom/settings.json", "{}");
    share(player, "link to the scene");
    assert_int_equal(copied.length, 0);
    assert_non_null(strstr(player->game.notice.text.message, "settings.json"));
    end(player);
}

TEST(a_pasted_link_opens_the_scene_with_no_file_to_save_over) {
    Player *player = start(BALL);
    share(player, "link to the scene");
    assert_true(text_has_prefix(copied.bytes, "https://example.org/carom/#carom-1."));
    player_tap(player, KEY_1);
    player_command(player, KEY_V, false);
    assert_string_equal(opened_title(&player_session(player)->opened), "%s <b> %n");
    assert_true(player_body(player, 0).pos.x == 1);
    player_command(player, KEY_S, false);
    assert_int_equal(pages_top(&player->game.pages), PAGE_SAVE_AS);
    end(player);
}

TEST(a_replay_link_plays_the_same_run) {
    Player *player = start(BALL);
    player_wait(player, 1);
    uint64_t hash = store_hash(player_sim(player)->store);
    share(player, "link to a replay");
    player_command(player, KEY_V, false);
    assert_int_equal(timeline_tick(&player_session(player)->timeline), 0);
    player_wait(player, 2);
    assert_true(store_hash(player_sim(player)->store) == hash);
    end(player);
}

TEST(a_link_waits_for_unsaved_work) {
    Player *player = start(BALL);
    share(player, "link to the scene");
    edit(player);
    player_command(player, KEY_V, false);
    assert_int_equal(pages_top(&player->game.pages), PAGE_UNSAVED);
    player_tap(player, KEY_ESCAPE);
    assert_true(session_is_unsaved(player_session(player)));
    end(player);
}

TEST(objects_copied_after_a_link_are_what_is_pasted) {
    Player *player = start(BALL);
    share(player, "link to the scene");
    edit(player);
    player_command(player, KEY_C, false);
    uint64_t revision = editor_revision(player_session(player)->editor);
    player_command(player, KEY_V, false);
    assert_int_equal(pages_top(&player->game.pages), PAGE_NONE);
    assert_true(editor_revision(player_session(player)->editor) != revision);
    end(player);
}

TEST(a_scene_too_large_for_a_link_is_offered_as_a_file) {
    Text scene = {0};
    Random random = random_seeded(1);
    text_add(&scene, "{'scene': 'orbit', 'balls': [");
    for (int i = 0; i < LINK_LIMIT / 8; i++) {
        text_format(&scene, "%s{'pos': [%.15f, 1], 'radius': 0.1}", i > 0 ? "," : "",
                    random_between(&random, 1, 9));
    }
    text_add(&scene, "]}");
    Player *player = start(scene.bytes);
    share(player, "link to the scene");
    assert_int_equal(copied.length, 0);
    assert_true(player_sees(player, "Too large for a link"));
    player_choose(player, "Save the scene as a file");
    player_tap(player, KEY_ENTER);
    assert_int_equal(sandbox_count("carom/scenes/orbit-*.json"), 1);
    text_free(&scene);
    end(player);
}

int main(void) {
    RUN_TESTS(CASE(a_link_needs_a_site),
              CASE(a_pasted_link_opens_the_scene_with_no_file_to_save_over),
              CASE(a_replay_link_plays_the_same_run), CASE(a_link_waits_for_unsaved_work),
              CASE(objects_copied_after_a_link_are_what_is_pasted),
              CASE(a_scene_too_large_for_a_link_is_offered_as_a_file));
}
