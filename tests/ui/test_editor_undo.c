// Random edits through the editor's input, and the depth and size of its history.
#include "ui/desk.h"

#include "formats/scene_file.h"
#include "scenes/registry.h"
#include "ui/editor/parts.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

static Vec2 pixel_in(Random *random, Box box) {
    double x = random_between(random, box.min.x, box.max.x);
    return vec2(x, random_between(random, box.min.y, box.max.y));
}

// Half of all presses go to a thing, since most of the stage is empty.
static Vec2 stage_pixel(const Desk *desk, Random *random) {
    const Draft *draft = &desk->editor->draft;
    Box stage = {{224, 140}, {960, 680}};
    if (draft->items.count == 0 || random_below(random, 2) == 0) {
        return pixel_in(random, stage);
    }
    const Item *item = draft_item(draft, random_below(random, draft->items.count));
    return box_clamp(stage, camera_to_screen(&desk->camera, item_anchor(item)));
}

// Each tool is as likely as any other, however few the kind has. Only headings are in bold.
static Vec2 tool_pixel(const Desk *desk, Random *random) {
    Box palette = {{0, 84}, {TOOL_LIST_WIDTH, 690}};
    Vec2 chosen = {0};
    int seen = 0;
    for (int i = 0; i < desk->list.shapes.count; i++) {
        const Shape *shape = list_at(&desk->list.shapes, i, sizeof *shape);
        if (shape->type != SHAPE_TEXT || shape->text.font == FONT_BOLD) {
            continue;
        }
        Vec2 name = vec2(shape->text.anchor.x, shape->text.anchor.y);
        if (box_contains(palette, name) && random_below(random, ++seen) == 0) {
            chosen = name;
        }
    }
    expect_at_least(seen, 3);
    return chosen;
}

static void edit_at_random(Desk *desk, Random *random) {
    static const Key keys[] = {KEY_DELETE, KEY_R, KEY_U,    KEY_M,  KEY_M,      KEY_G,  KEY_A,
                               KEY_V,      KEY_V, KEY_LEFT, KEY_UP, KEY_ESCAPE, KEY_TAB};
    static const Key letters[] = {KEY_A, KEY_C, KEY_X, KEY_V, KEY_D, KEY_Z, KEY_Y};
    static const char *const texts[] = {"0", "1", "2.5", "-3", "40", "1e5", "-1e9", "é", ""};
    int choice = random_below(random, 20);
    desk->held.shift = random_below(random, 6) == 0;
    if (choice < 2) {
        desk_tap(desk, tool_pixel(desk, random));
    } else if (choice < 10) {
        desk->held.pointer = stage_pixel(desk, random);
        desk_button(desk, INPUT_PRESS);
        for (int moves = random_below(random, 4); moves > 0; moves--) {
            desk_point(desk, pixel_in(random, box_around(desk->held.pointer, 120)));
        }
        if (choice > 2) { // otherwise the next edit comes in the middle of this one
            desk_button(desk, INPUT_RELEASE);
        }
    } else if (choice < 14) {
        desk_tap(desk, pixel_in(random, (Box){{985, 90}, {1270, 560}}));
        desk_type(desk, texts[random_below(random, COUNT_OF(texts))]);
        desk_key(desk, choice == 10 ? KEY_TAB : KEY_ENTER);
    } else if (choice < 17) {
        desk_key(desk, keys[random_below(random, COUNT_OF(keys))]);
    } else {
        desk_control(desk, letters[random_below(random, COUNT_OF(letters))]);
    }
}

static int travel_all_the_way(Desk *desk, int way) {
    int steps = 0;
    for (; undo_can_move(&desk->editor->draft.undo, way); steps++) {
        desk_control(desk, way < 0 ? KEY_Z : KEY_Y);
    }
    return steps;
}

static void expect_loadable(const char *text) {
    Error error = {0};
    Source source = {.name = "edited.json",
                     .text = {.bytes = (char *)text, .length = strlen(text)}};
    document_destroy(scene_read(&source, &scene_registry, NULL, &error));
    assert_string_equal(error.message, "");
}

// Gives the number of steps that were undone.
static int edit_and_undo(Play play, uint64_t seed, int edits) {
    Desk *desk = desk_open(play);
    Random random = random_seeded(seed);
    Text first = {0};
    Error error;
    scene_write(play.document, &first);
    uint64_t first_revision = editor_revision(desk->editor);
    desk_key(desk, KEY_P);
    for (int i = 0; i < edits; i++) {
        edit_at_random(desk, &random);
        if (i % 16 == 0) {
            expect_loadable(desk_file(desk));
        }
    }
    desk->held.shift = false;
    desk_button(desk, INPUT_RELEASE);
    editor_settle(desk->editor);
    travel_all_the_way(desk, 1);
    uint64_t last_revision = editor_revision(desk->editor);
    int steps = travel_all_the_way(desk, -1);
    assert_non_null(editor_document(desk->editor, &error));
    assert_string_equal(desk_file(desk), first.bytes);
    assert_true(editor_revision(desk->editor) == first_revision);
    assert_int_equal(travel_all_the_way(desk, 1), steps);
    assert_true(editor_revision(desk->editor) == last_revision);
    text_free(&first);
    desk_close(desk);
    return steps;
}

TEST(random_edits_of_an_empty_scene_all_undo) {
    for (int i = 0; i < scene_registry.count; i++) {
        Play play = play_start("{'scene': '%s'}", scene_registry.kinds[i]->name);
        expect_at_least(edit_and_undo(play, (uint64_t)i, 200), 20);
    }
}

TEST(random_edits_of_a_machine_all_undo) {
    Play play = play_file(CAROM_SOURCE_DIR "/assets/assemblies/7-rag-doll.json");
    expect_at_least(edit_and_undo(play, 1, 300), 30);
}

TEST(random_edits_of_classics_and_levels_all_undo) {
    glob_t found;
    int steps = 0;
    assert_int_equal(glob("scenes/*/classic.json", 0, NULL, &found), 0);
    assert_int_equal(glob("scenes/*/level-[26]-*.json", GLOB_APPEND, NULL, &found), 0);
    for (size_t i = 0; i < found.gl_pathc; i++) {
        char *name = found.gl_pathv[i] + strlen("scenes/");
        *strrchr(name, '.') = '\0';
        steps += edit_and_undo(play_shipped(name), i, 32);
    }
    expect_at_least(steps, 3.0 * (double)found.gl_pathc);
    globfree(&found);
}

static void nudge(Draft *draft, double x) {
    Transform transform = transform_shift(vec2(x, 0));
    selection_transform(draft, &transform);
    assert_true(draft_commit(draft));
}

TEST(a_small_change_to_a_large_scene_takes_little_memory) {
    Play play =
        play_start("{'scene': 'slopes', 'fills': [{'box': [0, 0, 50, 50], 'count': 20000}]}");
    Document *crowd = sim_capture(play.sim);
    Draft draft;
    assert_true(draft_start(&draft, crowd));
    assert_int_equal(draft.items.count, 20000);
    draft_item(&draft, 12345)->selected = true;
    for (int i = 0; i < 10; i++) {
        nudge(&draft, 1);
    }
    assert_int_equal(draft.undo.done, 10);
    expect_at_most((double)draft.undo.used, 10 * sizeof(double));
    // No step is larger than the document, so even the largest steps are kept to the sure depth.
    expect_at_most((double)draft.undo.now.length * UNDO_SURE_STEPS, (double)UNDO_UTMOST_BYTES);
    draft_free(&draft);
    document_destroy(crowd);
    play_end(&play);
}

TEST(large_steps_are_dropped_only_past_the_sure_depth) {
    Undo undo = {0};
    size_t size = UNDO_USUAL_BYTES / 100;
    Text next = {.bytes = malloc(size), .length = size};
    for (int i = 0; i < 250; i++) {
        memset(next.bytes, i, size);
        assert_true(undo_record(&undo, &next));
    }
    expect_at_most((double)undo.used, 200.0 * (double)size);
    int depth = 0;
    while (undo_move(&undo, -1)) {
        depth++;
    }
    assert_int_equal(depth, 200);
    memset(next.bytes, 49, size);
    assert_int_equal(undo.now.length, size);
    assert_memory_equal(undo.now.bytes, next.bytes, size);
    text_free(&next);
    undo_free(&undo);
}

// Each look takes a second, so that the preview does little in a frame.
static double hasty_clock(void) {
    static double now;
    return now++;
}

TEST(a_crowd_is_changed_in_one_frame_and_rebuilt_in_the_next) {
    Text scene = {0};
    text_add(&scene, "{'scene': 'slopes', 'gravity': [0, 0], 'balls': [");
    for (int i = 0; i < 10000; i++) {
        text_format(&scene, "%s{'pos': [%d, %d]}", i > 0 ? ", " : "", i % 100, i / 100);
    }
    text_add(&scene, "]}");
    Desk *desk = desk_open_with_clock(play_start("%s", scene.bytes), hasty_clock);
    desk_control(desk, KEY_A);
    desk_control(desk, KEY_D);
    assert_non_null(editor_unplayable_document(desk->editor));
    assert_true(editor_is_busy(desk->editor));
    desk_frame(desk);
    assert_null(editor_unplayable_document(desk->editor));
    desk_close(desk);
    text_free(&scene);
}

int main(void) {
    RUN_TESTS(CASE(random_edits_of_an_empty_scene_all_undo),
              CASE(random_edits_of_a_machine_all_undo),
              CASE(random_edits_of_classics_and_levels_all_undo),
              CASE(a_small_change_to_a_large_scene_takes_little_memory),
              CASE(a_crowd_is_changed_in_one_frame_and_rebuilt_in_the_next),
              CASE(large_steps_are_dropped_only_past_the_sure_depth));
}
