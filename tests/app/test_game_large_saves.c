// Saves and autosaves that take many frames, while the player goes on. Nothing may be lost.
#include "support/player.h"

#include "formats/scene_file.h"

#include <string.h>

enum {
    BALLS = 3000,
    MOST_FRAMES = 100
};

// Every frame's time is up at the first look.
static double hasty_clock(void) {
    static double now;
    return now++;
}

static Editor *editor_of(const Player *player) {
    return player_session(player)->editor;
}

// Moves every ball, and gives the revision that this makes.
static uint64_t edit(Player *player) {
    uint64_t before = editor_revision(editor_of(player));
    player_tap(player, KEY_RIGHT);
    assert_int_not_equal(editor_revision(editor_of(player)), before);
    return editor_revision(editor_of(player));
}

static Player *start_crowd(void) {
    Text scene = {0};
    text_add(&scene,
             "{'scene': 'playground', 'slopes': [{'from': [0, -1], 'to': [9, -1]}], 'balls': [");
    for (int i = 0; i < BALLS; i++) {
        text_format(&scene, "%s{'pos': [%d, %d]}", i > 0 ? ", " : "", i % 50, i / 50);
    }
    text_add(&scene, "]}");
    Player *player = player_start(scene.bytes);
    text_free(&scene);
    player_session(player)->clock = hasty_clock;
    player_tap(player, KEY_TAB);
    player_tap(player, KEY_P); // no preview
    player_command(player, KEY_A, false);
    edit(player);
    return player;
}

static bool is_writing(const Player *player) {
    return workspace_is_writing(&player->game.workspace);
}

static void begin_autosave(Player *player) {
    player_frames(player, 1, 3);
    assert_true(is_writing(player));
}

static void begin_save(Player *player) {
    player_command(player, KEY_S, false);
    assert_true(is_writing(player) && player_sees(player, "Saving scene.json"));
}

static void begin_save_as(Player *player, const char *name) {
    player_command(player, KEY_S, true);
    player_send(player, (InputEvent){INPUT_TEXT, .text = name});
    player_tap(player, KEY_ENTER);
    assert_true(is_writing(player));
}

static void finish_writing(Player *player) {
    for (int frames = 0; is_writing(player); frames++) {
        assert_true(frames < MOST_FRAMES && game_idle_seconds(&player->game) == 0);
        player_frames(player, 1, 0);
    }
}

// These two end the game as a crash would.
static uint64_t recovered_revision(Player *player) {
    player_start_again(player, "orbit");
    player_choose(player, "Bring it back");
    return editor_revision(editor_of(player));
}

static uint64_t revision_in(Player *player, const char *path) {
    player_start_again(player, path);
    pages_close_all(&player->game.pages);
    player_tap(player, KEY_TAB);
    return editor_revision(editor_of(player));
}

TEST(a_save_in_portions_has_the_bytes_of_one_made_at_once) {
    Player *player = start_crowd();
    Text whole = {0};
    scene_write(editor_document(editor_of(player), &(Error){0}), &whole);
    begin_save(player);
    finish_writing(player);
    assert_true(player_sees(player, "Saved") && !session_is_unsaved(player_session(player)));
    Text saved = sandbox_read("scene.json");
    assert_string_equal(saved.bytes, whole.bytes);
    text_free(&saved);
    text_free(&whole);
    player_end(player);
}

TEST(an_edit_during_an_autosave_neither_spoils_it_nor_puts_it_off) {
    Player *player = start_crowd();
    uint64_t begun = editor_revision(editor_of(player));
    begin_autosave(player);
    for (int edits = 0; sandbox_count("*/autosave/*") == 0; edits++) {
        assert_true(edits < MOST_FRAMES);
        edit(player);
        player_frames(player, 1, 3);
    }
    assert_int_equal(recovered_revision(player), begun);
    player_end(player);
}

TEST(an_edit_during_an_autosave_is_in_the_next) {
    Player *player = start_crowd();
    begin_autosave(player);
    uint64_t latest = edit(player);
    finish_writing(player);
    begin_autosave(player);
    finish_writing(player);
    assert_int_equal(recovered_revision(player), latest);
    player_end(player);
}

TEST(a_crash_during_an_autosave_leaves_the_one_before) {
    Player *player = start_crowd();
    uint64_t earlier = editor_revision(editor_of(player));
    begin_autosave(player);
    finish_writing(player);
    edit(player);
    begin_autosave(player);
    assert_int_equal(recovered_revision(player), earlier);
    player_end(player);
}

TEST(edits_that_cannot_be_played_are_autosaved_in_portions_too) {
    Player *player = start_crowd();
    Error error;
    Document *broken = document_copy(editor_document(editor_of(player), &error));
    *(char **)field_in(field_find(broken->kind->content, "follow"), broken->content) =
        strdup("nothing");
    assert_true(editor_adopt(editor_of(player), broken, &error));
    document_destroy(broken);
    assert_null(editor_document(editor_of(player), &error));
    uint64_t latest = editor_revision(editor_of(player));
    begin_autosave(player);
    finish_writing(player);
    assert_int_equal(recovered_revision(player), latest);
    player_end(player);
}

TEST(a_request_to_quit_autosaves_the_latest_edits_at_once) {
    for (int edits = 0; edits < 2; edits++) {
        Player *player = start_crowd();
        begin_autosave(player);
        uint64_t latest = edits > 0 ? edit(player) : editor_revision(editor_of(player));
        player_send(player, (InputEvent){INPUT_QUIT});
        assert_false(player->game.wants_quit);
        assert_int_equal(recovered_revision(player), latest);
        player_end(player);
    }
}

TEST(an_autosave_under_way_does_not_outlive_a_save) {
    Player *player = start_crowd();
    begin_autosave(player);
    begin_save(player);
    finish_writing(player);
    assert_int_equal(sandbox_count("*/autosave/*"), 0);
    player_end(player);
}

TEST(an_edit_during_a_save_stays_unsaved) {
    Player *player = start_crowd();
    uint64_t saved = editor_revision(editor_of(player));
    begin_save(player);
    uint64_t latest = edit(player);
    finish_writing(player);
    assert_true(session_is_unsaved(player_session(player)));
    begin_autosave(player);
    finish_writing(player);
    assert_int_equal(recovered_revision(player), latest);
    assert_int_equal(revision_in(player, "scene.json"), saved);
    player_end(player);
}

TEST(quitting_ends_a_save_first) {
    Player *player = start_crowd();
    uint64_t latest = editor_revision(editor_of(player));
    begin_save(player);
    player_send(player, (InputEvent){INPUT_QUIT});
    assert_true(player->game.wants_quit);
    assert_int_equal(revision_in(player, "scene.json"), latest);
    player_end(player);
}

TEST(saving_on_the_way_out_is_done_at_once) {
    Player *player = start_crowd();
    uint64_t latest = editor_revision(editor_of(player));
    player_send(player, (InputEvent){INPUT_QUIT});
    player_send(player, (InputEvent){INPUT_PRESS, KEY_ENTER});
    assert_true(player->game.wants_quit);
    assert_int_equal(revision_in(player, "scene.json"), latest);
    player_end(player);
}

TEST(a_save_that_fails_keeps_the_game_from_quitting) {
    Player *player = start_crowd();
    uint64_t latest = editor_revision(editor_of(player));
    begin_save_as(player, "./absent/mine");
    player_send(player, (InputEvent){INPUT_QUIT});
    player_frames(player, 1, 0);
    assert_true(!player->game.wants_quit && player_sees(player, "cannot be written"));
    assert_int_equal(recovered_revision(player), latest);
    player_end(player);
}

TEST(saving_again_goes_to_the_file_being_saved) {
    Player *player = start_crowd();
    Text original = sandbox_read("scene.json");
    begin_save_as(player, "./mine");
    uint64_t latest = edit(player);
    player_command(player, KEY_S, false);
    finish_writing(player);
    sandbox_expect("scene.json", original.bytes);
    assert_int_equal(revision_in(player, "mine.json"), latest);
    text_free(&original);
    player_end(player);
}

TEST(saving_elsewhere_ends_the_earlier_save_too) {
    Player *player = start_crowd();
    uint64_t first = editor_revision(editor_of(player));
    begin_save(player);
    uint64_t second = edit(player);
    begin_save_as(player, "./mine");
    finish_writing(player);
    assert_int_equal(revision_in(player, "scene.json"), first);
    assert_int_equal(revision_in(player, "mine.json"), second);
    player_end(player);
}

TEST(a_change_on_disk_during_a_save_is_kept_as_a_backup) {
    Player *player = start_crowd();
    player_command(player, KEY_Z, false); // with no edits, the change would be reloaded
    uint64_t saved = editor_revision(editor_of(player));
    begin_save(player);
    sandbox_write("scene.json", "{\"scene\": \"playground\", \"title\": \"Theirs\"}");
    player_frames(player, 1, 1);
    finish_writing(player);
    sandbox_expect("scene.json.bak", "Theirs");
    assert_int_equal(revision_in(player, "scene.json"), saved);
    player_end(player);
}

int main(void) {
    RUN_TESTS(CASE(a_save_in_portions_has_the_bytes_of_one_made_at_once),
              CASE(an_edit_during_an_autosave_neither_spoils_it_nor_puts_it_off),
              CASE(an_edit_during_an_autosave_is_in_the_next),
              CASE(a_crash_during_an_autosave_leaves_the_one_before),
              CASE(edits_that_cannot_be_played_are_autosaved_in_portions_too),
              CASE(a_request_to_quit_autosaves_the_latest_edits_at_once),
              CASE(an_autosave_under_way_does_not_outlive_a_save),
              CASE(an_edit_during_a_save_stays_unsaved), CASE(quitting_ends_a_save_first),
              CASE(saving_on_the_way_out_is_done_at_once),
              CASE(a_save_that_fails_keeps_the_game_from_quitting),
              CASE(saving_again_goes_to_the_file_being_saved),
              CASE(saving_elsewhere_ends_the_earlier_save_too),
              CASE(a_change_on_disk_during_a_save_is_kept_as_a_backup));
}
