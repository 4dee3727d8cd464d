// Saving, opening, autosave and hot reload, through the game's input. Nothing may be lost.
#include "support/player.h"

#include "scenes/registry.h"
#include "system/system.h"

#define DRIFT "{'scene': 'slopes', 'gravity': [0, 0], 'balls': [{'pos': [0, 0], 'vel': [60, 0]}]}"
#define BALL_AT(x)                                                                                 \
    "{\"scene\": \"slopes\", \"gravity\": [0, 0], \"balls\": [{\"pos\": [" #x ", 0]}]}"

// Makes the scene start one tick later, which in DRIFT moves the ball to x = 1.
static void edit(Player *player) {
    player_tap(player, KEY_PERIOD);
    player_tap(player, KEY_F4);
    assert_true(player_session(player)->editing);
}

static void type_name(Player *player, const char *name) {
    player_send(player, (InputEvent){INPUT_TEXT, .text = name});
    player_tap(player, KEY_ENTER);
}

TEST(saving_over_comments_keeps_a_backup) {
    Player *player = player_start(DRIFT " // mine");
    edit(player);
    player_command(player, KEY_S, false);
    sandbox_expect("scene.json", "\"pos\": [1, 0]");
    sandbox_expect("scene.json.bak", "// mine");
    player_command(player, KEY_S, false);
    assert_int_equal(sandbox_count("scene.json*"), 2);
    player_command(player, KEY_Q, false);
    assert_true(player->game.wants_quit);
    player_end(player);
}

TEST(what_a_circuit_leaves_out_is_shown) {
    Player *player = player_start(DRIFT);
    sandbox_write("laps.csv", "0,0\n90,0\n90,40\n0,40\n0,0\n90,0\n90,40\n0,40\n");
    player_send(player, (InputEvent){INPUT_DROP, .text = "laps.csv"});
    player_wait(player, 5);
    assert_true(notice_is_shown(&player->game.notice));
    expect_contains(player->game.notice.text.message, "kept one lap of the 1.8");
    player_end(player);
}

TEST(a_shipped_scene_is_saved_elsewhere_and_opens_again) {
    Player *player = player_start("slopes/classic");
    Text shipped = sandbox_read(CAROM_SOURCE_DIR "/scenes/slopes/classic.json");
    edit(player);
    player_command(player, KEY_S, false);
    // A name that no shipped scene has, so that a fault here destroys nothing.
    type_name(player, CAROM_SOURCE_DIR "/scenes/slopes/../slopes/stray");
    assert_true(player_sees(player, "never written over"));
    player_tap(player, KEY_ESCAPE);
    player_command(player, KEY_S, true);
    type_name(player, "mon été");
    assert_int_equal(sandbox_count("*/scenes/mon été.json"), 1);
    sandbox_expect(CAROM_SOURCE_DIR "/scenes/slopes/classic.json", shipped.bytes);
    text_free(&shipped);

    player_start_again(player, "orbit");
    player_command(player, KEY_O, false);
    player_choose(player, "mon été.json");
    expect_near(player_body(player, 0).vel.y, -10.8 / 60, 1e-6);
    player_end(player);
}

TEST(save_as_asks_before_replacing_a_file) {
    Player *player = player_start(DRIFT);
    sandbox_write("other.json", "precious");
    player_command(player, KEY_S, true);
    type_name(player, "./other");
    sandbox_expect("other.json", "precious");
    player_choose(player, "Replace it");
    sandbox_expect("other.json", "\"vel\": [60, 0]");
    player_end(player);
}

TEST(quitting_asks_about_each_unsaved_scene) {
    Player *player = player_start(DRIFT);
    edit(player);
    player_tap(player, KEY_2);
    edit(player);
    player_send(player, (InputEvent){INPUT_QUIT});
    player_choose(player, "Let them go");
    player_choose(player, "Cancel");
    assert_false(player->game.wants_quit);

    player_send(player, (InputEvent){INPUT_QUIT});
    player_choose(player, "Let them go");
    assert_false(player->game.wants_quit);
    player_tap(player, KEY_ENTER);
    assert_true(player->game.wants_quit);
    sandbox_expect("scene.json", "\"pos\": [1, 0]");
    assert_int_equal(sandbox_count("*/autosave/*"), 0);
    player_end(player);
}

TEST(opening_over_unsaved_work_asks_first) {
    Player *player = player_start(DRIFT);
    sandbox_write("other.json", BALL_AT(7));
    edit(player);
    player_send(player, (InputEvent){INPUT_DROP, .text = "other.json"});
    player_tap(player, KEY_ESCAPE);
    player_tap(player, KEY_TAB);
    expect_near(player_body(player, 0).pos.x, 1, 0);
    player_send(player, (InputEvent){INPUT_DROP, .text = "other.json"});
    player_choose(player, "Let them go");
    expect_near(player_body(player, 0).pos.x, 7, 0);
    player_end(player);
}

TEST(unsaved_work_is_offered_after_a_crash) {
    Player *player = player_start(DRIFT);
    edit(player);
    player_frames(player, 1, 3);
    player_start_again(player, NULL);
    player_choose(player, "Ask me next time");
    player_start_again(player, "orbit");
    player_choose(player, "Bring it back");
    expect_near(player_body(player, 0).pos.x, 1, 0);
    assert_int_equal(sandbox_count("*/autosave/*"), 1);
    player_command(player, KEY_S, false);
    sandbox_expect("scene.json", "\"pos\": [1, 0]");
    assert_int_equal(sandbox_count("*/autosave/*"), 0);
    player_end(player);
}

TEST(a_changed_file_reloads_and_a_broken_one_does_not) {
    Player *player = player_start(DRIFT);
    sandbox_write("scene.json", BALL_AT(5));
    player_wait(player, 1);
    expect_near(player_body(player, 0).pos.x, 5, 0);
    int64_t tick = player_sim(player)->core->tick;
    sandbox_write("scene.json", "{\"scene\": ");
    player_wait(player, 1);
    assert_true(player_sees(player, "scene.json:1:"));
    assert_true(player_sim(player)->core->tick > tick + 50);
    sandbox_write("scene.json", "{\"scene\": \"orbit\"}");
    player_wait(player, 1);
    assert_string_equal(player_sim(player)->kind->name, "orbit");
    player_end(player);
}

TEST(a_change_on_disk_discards_neither_side) {
    Player *player = player_start(DRIFT);
    edit(player);
    sandbox_write("scene.json", BALL_AT(5));
    player_wait(player, 1);
    assert_true(player_sees(player, "has changed on disk"));
    player_command(player, KEY_S, false);
    sandbox_expect("scene.json", "\"pos\": [1, 0]");
    sandbox_expect("scene.json.bak", BALL_AT(5));
    player_end(player);
}

TEST(a_circuit_is_never_saved_over) {
    Player *player = player_start("orbit");
    const char *line = "{\"type\": \"LineString\", \"coordinates\": [[9, 45], [9.01, 45]]}";
    sandbox_write("line.json", line);
    player_send(player, (InputEvent){INPUT_DROP, .text = "line.json"});
    player_command(player, KEY_S, false);
    player_tap(player, KEY_ENTER);
    sandbox_expect("line.json", line);
    assert_int_equal(sandbox_count("*/scenes/line.json"), 1);
    player_end(player);
}

TEST(each_kinds_new_scene_can_be_edited_and_has_no_file) {
    Player *player = player_start("orbit");
    for (int i = 0; i < scene_registry.count; i++) {
        player_tap(player, (Key)(KEY_1 + i));
        player_command(player, KEY_N, false);
        player_tap(player, KEY_ENTER);
        assert_ptr_equal(player_sim(player)->kind, scene_registry.kinds[i]);
        assert_true(player_session(player)->editing);
        player_command(player, KEY_S, false);
        assert_true(player_sees(player, "Save as"));
        player_tap(player, KEY_ESCAPE);
    }
    player_end(player);
}

TEST(keeping_a_moment_says_when_it_replaces_edits) {
    Player *player = player_start(DRIFT);
    edit(player);
    assert_false(player_sees(player, "without the edits"));
    player_command(player, KEY_A, false);
    player_tap(player, KEY_DELETE);
    player_tap(player, KEY_F4);
    assert_true(player_sees(player, "without the edits"));
    player_end(player);
}

TEST(edits_that_cannot_be_played_are_offered_too) {
    Player *player = player_start("{'scene': 'track', 'waypoints': [[0, 0], [100, 0]], "
                                  "'obstacles': [{'pos': [50, 20]}, {'pos': [70, 20]}]}");
    player_tap(player, KEY_TAB);
    const Vec2 doomed[] = {{100, 0}, {50, 20}};
    for (int i = 0; i < COUNT_OF(doomed); i++) {
        player_click(player, player_pixel(player, doomed[i].x, doomed[i].y));
        player_tap(player, KEY_DELETE);
        player_frames(player, 1, 3);
    }
    uint64_t edits = editor_revision(player_session(player)->editor);
    for (int crash = 0; crash < 2; crash++) {
        player_start_again(player, "orbit");
        player_choose(player, "Bring it back");
        assert_int_equal(editor_revision(player_session(player)->editor), edits);
        assert_int_equal(sandbox_count("*/autosave/*"), 1);
    }
    Error error;
    assert_null(editor_document(player_session(player)->editor, &error));
    expect_contains(error.message, "waypoint");
    player_command(player, KEY_Z, false);
    assert_non_null(editor_document(player_session(player)->editor, &error));
    player_end(player);
}

// A key of the first asteroid, or else of the scene, and the record that holds it.
static const Field *find_key(const Document *document, const char *name, void **record) {
    const FieldTable *content = document->kind->content;
    const Field *asteroids = field_find(content, "asteroids");
    const Field *own = field_find(asteroids->table, name);
    *record = own ? ((List *)field_in(asteroids, document->content))->items : document->content;
    return own ? own : field_find(content, name);
}

TEST(values_past_their_limits_come_back_at_the_limits_with_the_other_edits) {
    static const struct {
        const char *key;
        double given[4], kept[4];
    } edits[] = {{"pos", {1e7, 3}, {LIMIT_COORDINATE, 3}},
                 {"vel", {0, -2 * LIMIT_SPEED}, {0, -LIMIT_SPEED}},
                 {"radius", {0}, {LIMIT_RADIUS_MIN}},
                 {"fuse", {-5}, {0}},
                 {"wrap", {-9, -9, 1e7, 9}, {-9, -9, LIMIT_COORDINATE, 9}},
                 {"health", {77}, {77}}};
    Player *player = player_start("{'scene': 'laser', 'asteroids': [{'pos': [5, 0]}]}");
    player_tap(player, KEY_TAB);
    Editor *editor = player_session(player)->editor;
    Error error;
    void *record = NULL;
    Document *edited = document_copy(editor_document(editor, &error));
    for (int i = 0; i < COUNT_OF(edits); i++) {
        const Field *field = find_key(edited, edits[i].key, &record);
        field_set(field, record, edits[i].given);
    }
    assert_true(editor_adopt(editor, edited, &error));
    document_destroy(edited);
    assert_null(editor_document(editor, &error));
    player_frames(player, 1, 3);

    player_start_again(player, "orbit");
    player_choose(player, "Bring it back");
    const Document *back = editor_document(player_session(player)->editor, &error);
    for (int i = 0; i < COUNT_OF(edits); i++) {
        double numbers[4] = {0};
        const Field *field = find_key(back, edits[i].key, &record);
        field_get(field, record, numbers);
        assert_memory_equal(numbers, edits[i].kept, sizeof numbers);
    }
    player_end(player);
}

TEST(an_autosave_of_release_1_is_brought_back) {
    Player *player = player_start("orbit");
    assert_true(system_make_folder("carom/autosave/"));
    sandbox_write("carom/autosave/1-slopes.json", "// \n" BALL_AT(5));
    sandbox_write("carom/autosave/2-slopes.json", "// \n" BALL_AT(6));
    player_start_again(player, "orbit");
    player_choose(player, "Bring it back");
    expect_near(player_body(player, 0).pos.x, 5, 0);
    player_choose(player, "Throw it away");
    assert_int_equal(pages_top(&player->game.pages), PAGE_NONE);
    assert_int_equal(sandbox_count("*/autosave/*"), 1);
    player_end(player);
}

TEST(a_composition_shows_where_it_will_go_and_is_no_part_of_the_name) {
    Player *player = player_start(DRIFT);
    player_command(player, KEY_S, true);
    player_send(player, (InputEvent){INPUT_TEXT, .text = "ab"});
    player_tap(player, KEY_LEFT);
    player_send(player, (InputEvent){INPUT_COMPOSITION, .text = "にほ"});
    player_frames(player, 1, 0);
    assert_true(player_sees(player, "aにほb"));
    type_name(player, "日本");
    assert_int_equal(sandbox_count("*/scenes/a日本b.json"), 1);
    player_end(player);
}

int main(void) {
    RUN_TESTS(
        CASE(what_a_circuit_leaves_out_is_shown), CASE(edits_that_cannot_be_played_are_offered_too),
        CASE(values_past_their_limits_come_back_at_the_limits_with_the_other_edits),
        CASE(an_autosave_of_release_1_is_brought_back),
        CASE(a_composition_shows_where_it_will_go_and_is_no_part_of_the_name),
        CASE(each_kinds_new_scene_can_be_edited_and_has_no_file),
        CASE(saving_over_comments_keeps_a_backup),
        CASE(keeping_a_moment_says_when_it_replaces_edits),
        CASE(a_shipped_scene_is_saved_elsewhere_and_opens_again),
        CASE(save_as_asks_before_replacing_a_file), CASE(quitting_asks_about_each_unsaved_scene),
        CASE(opening_over_unsaved_work_asks_first), CASE(unsaved_work_is_offered_after_a_crash),
        CASE(a_changed_file_reloads_and_a_broken_one_does_not),
        CASE(a_change_on_disk_discards_neither_side), CASE(a_circuit_is_never_saved_over));
}
