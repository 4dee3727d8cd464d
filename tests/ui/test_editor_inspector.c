// The inspector, the preview, and the seam that the game uses.
#include "ui/desk.h"

#include "scenes/registry.h"
#include "ui/editor/commands.h"

#include <string.h>

static Desk *open_pair(void) {
    return desk_open(
        play_start("{'scene': 'slopes', 'view': [0, 0, 8, 5], 'balls': ["
                   "{'pos': [2, 2], 'radius': 0.3}, {'pos': [4, 3], 'radius': 0.2}]}"));
}

TEST(a_typed_value_goes_to_every_selected_thing) {
    Desk *desk = open_pair();
    desk_drag(desk, {1, 1}, {5, 4});
    assert_true(desk_shows(desk, "mixed"));
    desk_enter(desk, "Radius", "0,25 m");
    desk_enter(desk, "Position", "1.5");
    for (int i = 0; i < 2; i++) {
        expect_near(desk_number(desk, "balls[%d].radius", i), 0.25, 0);
        expect_point(desk_vector(desk, "balls[%d].pos", i), 2 + 2 * i, 1.5, 0);
    }
    desk_close(desk);
}

TEST(a_bad_value_shows_its_cause_and_changes_nothing) {
    Desk *desk = open_pair();
    uint64_t first = editor_revision(desk->editor);
    desk_click(desk, 2, 2);
    desk_enter(desk, "Radius", "-1");
    assert_true(desk_shows(desk, "Radius: -1 is outside the limits of 0.001 to 10000 m"));
    desk_control(desk, KEY_A);
    desk_type(desk, "nan");
    desk_key(desk, KEY_ENTER);
    assert_true(desk_shows(desk, "\"nan\" is not a number"));
    desk_key(desk, KEY_ESCAPE);
    assert_false(desk->ui.typing);
    assert_true(editor_revision(desk->editor) == first);
    desk_close(desk);
}

TEST(a_focused_field_takes_every_key) {
    Desk *desk = open_pair();
    desk_press_row(desk, "Title");
    for (int key = KEY_A; key <= KEY_UP; key++) {
        assert_true(key == KEY_ENTER || key == KEY_ESCAPE || key == KEY_TAB ||
                    desk_key(desk, (Key)key));
    }
    desk_type(desk, "Größe");
    desk_key(desk, KEY_TAB);
    desk_type(desk, "Roll it");
    desk_click(desk, 6, 4);
    expect_contains(desk_file(desk), "\"title\": \"Größe\"");
    expect_contains(desk_file(desk), "\"hint\": \"Roll it\"");
    assert_int_equal(desk_count(desk, "balls"), 2);
    assert_false(desk_key(desk, KEY_TAB));
    desk_close(desk);
}

TEST(a_slider_is_one_step_and_its_row_has_a_tooltip) {
    Desk *desk = open_pair();
    Vec2 row = desk_find(desk, "Bounce");
    desk_point(desk, row);
    assert_true(desk_shows(desk, "The share of its closing"));
    desk_point(desk, vec2(row.x + 130, row.y));
    desk_button(desk, INPUT_PRESS);
    desk_point(desk, vec2(row.x + 150, row.y));
    desk_point(desk, vec2(row.x + 280, row.y + 200));
    desk_button(desk, INPUT_RELEASE);
    expect_near(desk_number(desk, "bounce"), 1, 0);
    desk_control(desk, KEY_Z);
    expect_near(desk_number(desk, "bounce"), 0.6, 0);
    desk_close(desk);
}

TEST(optional_keys_switches_choices_and_colours_are_set) {
    Desk *desk = open_pair();
    desk_press(desk, "Speed");
    desk_click(desk, 2, 2);
    desk_press_row(desk, "Fixed");
    desk_press(desk, "Mass");
    desk_enter(desk, "Mass", "7");
    desk_press(desk, "Exact colour");
    desk_enter(desk, "Exact colour", "#102030");
    expect_contains(desk_file(desk), "\"color_by\": \"speed\"");
    expect_contains(desk_file(desk), "\"mass\": 7, \"fixed\": true, \"color\": \"#102030\"");
    desk_press(desk, "Mass");
    assert_null(strstr(desk_file(desk), "mass"));
    desk_close(desk);
}

TEST(a_broken_rule_is_shown_until_it_is_undone) {
    Desk *desk = open_pair();
    Error error;
    desk->height = 1200;
    desk_frame(desk);
    desk_press(desk, "Capacity");
    desk_enter(desk, "Capacity", "1");
    assert_true(desk_shows(desk, "1 is less than the scene's 2 balls"));
    assert_null(editor_document(desk->editor, &error));
    desk_control(desk, KEY_Z);
    assert_non_null(editor_document(desk->editor, &error));
    desk_close(desk);
}

TEST(adopting_a_moment_is_one_step) {
    Desk *desk = open_pair();
    Error error;
    uint64_t first = editor_revision(desk->editor);
    play_steps(&desk->play, 30);
    Document *moment = sim_capture(desk->play.sim);
    assert_true(editor_adopt(desk->editor, moment, &error));
    document_destroy(moment);
    expect_point(desk_vector(desk, "balls[0].vel"), 0, -9.81 / 2, 1e-6);
    desk_control(desk, KEY_Z);
    assert_true(editor_revision(desk->editor) == first);
    desk_close(desk);
}

static bool has_dot_at(const Desk *desk, Vec2 place) {
    Vec2 pixel = camera_to_screen(&desk->camera, place);
    for (int i = 0; i < desk->list.shapes.count; i++) {
        const Shape *shape = list_at(&desk->list.shapes, i, sizeof *shape);
        if (shape->type == SHAPE_DISC && shape->circle.radius < 3 &&
            vec2_distance(pixel, vec2(shape->circle.center.x, shape->circle.center.y)) < 0.5) {
            return true;
        }
    }
    return false;
}

// Every reading is a millisecond later.
static double hasty_clock(void) {
    static double seconds;
    return seconds += 0.001;
}

TEST(the_preview_traces_the_parabola_a_slice_at_a_time) {
    Desk *desk = desk_open_with_clock(
        play_start("{'scene': 'slopes', 'view': [0, 0, 8, 5], 'gravity': [0, -2],"
                   "'balls': [{'pos': [1, 1], 'radius': 0.1, 'vel': [2, 3]}]}"),
        hasty_clock);
    assert_false(has_dot_at(desk, vec2(7, 1)));
    for (int i = 0; i < 200 && editor_is_busy(desk->editor); i++) {
        desk_frame(desk);
    }
    assert_false(editor_is_busy(desk->editor));
    for (int t = 1; t <= 3; t++) {
        assert_true(has_dot_at(desk, vec2(1 + 2 * t, 1 + 3 * t - t * t)));
    }
    desk_key(desk, KEY_P);
    assert_false(has_dot_at(desk, vec2(7, 1)));
    desk_close(desk);
}

TEST(the_camera_stays_still_while_things_are_moved) {
    Desk *desk = desk_open(play_start("{'scene': 'slopes', 'balls': [{'pos': [2, 2]}]}"));
    Camera before = desk->camera;
    desk_drag(desk, {2, 2}, {40, 2});
    expect_near(desk_number(desk, "balls[0].pos[0]"), 40, 0);
    assert_memory_equal(&before, &desk->camera, sizeof before);
    desk_close(desk);
}

TEST(help_lists_every_command) {
    Desk *desk = open_pair();
    desk->overlays.help = true;
    desk_frame(desk);
    for (int i = 0; i < COMMAND_COUNT; i++) {
        desk_find(desk, editor_commands[i].label);
    }
    desk_find(desk, "Ctrl+Z");
    desk_close(desk);
}

// A goal may need pieces before it makes sense, but then the editor must say so.
TEST(every_kind_with_a_goal_offers_it) {
    for (int i = 0; i < scene_registry.count; i++) {
        const SceneKind *kind = scene_registry.kinds[i];
        Desk *desk = desk_open(play_start("{'scene': '%s'}", kind->name));
        if (field_find(kind->content, "goal")) {
            Error error;
            desk_press(desk, "Goal");
            desk_press_row(desk, "Make it a level");
            const Document *level = editor_document(desk->editor, &error);
            assert_true(level ? document_is_level(level) : desk_shows(desk, "Not playable yet"));
        }
        desk_close(desk);
    }
}

// Clicks and draws a few frames, which must change nothing; then lets the editor obey.
static void expect_click_to_wait(Desk *desk, Vec2 pixel) {
    desk_point(desk, pixel);
    uint64_t before = editor_revision(desk->editor);
    editor_event(desk->editor, &desk->ui,
                 &(InputEvent){INPUT_PRESS, KEY_MOUSE_LEFT, .pointer = pixel});
    editor_event(desk->editor, &desk->ui,
                 &(InputEvent){INPUT_RELEASE, KEY_MOUSE_LEFT, .pointer = pixel});
    for (int i = 0; i < 3; i++) {
        desk_draw(desk);
        assert_true(editor_revision(desk->editor) == before);
        assert_null(editor_unplayable_document(desk->editor));
    }
    assert_true(editor_is_busy(desk->editor));
    desk_frame(desk);
    assert_true(editor_revision(desk->editor) != before);
}

static Vec2 control_beside(const Desk *desk, const char *name, double from_right) {
    return vec2(desk->width - from_right * desk->ui.unit, desk_find(desk, name).y);
}

TEST(drawing_edits_nothing_and_the_update_obeys_the_widgets) {
    Desk *desk = desk_open(play_start("{'scene': 'playground', 'balls': [{'pos': [2, 2]}]}"));
    desk_click(desk, 2, 2);
    expect_click_to_wait(desk, control_beside(desk, "Fixed", 30));
    expect_click_to_wait(desk, control_beside(desk, "Radius", 120));
    expect_click_to_wait(desk, desk_find(desk, "Mass"));
    expect_click_to_wait(desk, desk_find(desk, "Delete"));
    expect_click_to_wait(desk, desk_find(desk, "Undo"));
    desk_press(desk, "Goal");
    expect_click_to_wait(desk, control_beside(desk, "Make it a level", 30));
    expect_click_to_wait(desk, desk_find(desk, "Add mark"));
    assert_int_equal(desk_count(desk, "goal.marks"), 1);
    expect_click_to_wait(desk, desk_find(desk, "Remove"));
    assert_false(desk_shows(desk, "Mark 1"));
    desk_close(desk);
}

int main(void) {
    RUN_TESTS(CASE(drawing_edits_nothing_and_the_update_obeys_the_widgets),
              CASE(a_typed_value_goes_to_every_selected_thing),
              CASE(a_bad_value_shows_its_cause_and_changes_nothing),
              CASE(a_focused_field_takes_every_key),
              CASE(a_slider_is_one_step_and_its_row_has_a_tooltip),
              CASE(optional_keys_switches_choices_and_colours_are_set),
              CASE(a_broken_rule_is_shown_until_it_is_undone), CASE(adopting_a_moment_is_one_step),
              CASE(the_preview_traces_the_parabola_a_slice_at_a_time),
              CASE(the_camera_stays_still_while_things_are_moved), CASE(help_lists_every_command),
              CASE(every_kind_with_a_goal_offers_it));
}
