// What every kind's descriptor must keep to.
#include "scenes/registry.h"
#include "support/play.h"

#include <string.h>

static void expect_sound_table(const FieldTable *table) {
    for (int i = 0; i < table->count; i++) {
        const Field *field = &table->rows[i];
        Error error;
        assert_ptr_equal(field_find(table, field->name), field);
        if (!field->help || !field_check(field, field->initial, &error)) {
            fail_msg("%s's %s has no help, or a default outside its range", table->noun,
                     field->name);
        }
        if (field->table) {
            expect_sound_table(field->table);
        }
    }
}

TEST(every_key_is_unique_explained_and_starts_in_range) {
    for (int k = 0; k < scene_registry.count; k++) {
        const SceneKind *kind = scene_registry.kinds[k];
        expect_sound_table(kind->settings);
        expect_sound_table(kind->content);
        for (int i = 0; i < kind->settings->count; i++) {
            assert_null(field_find(kind->content, kind->settings->rows[i].name));
        }
    }
}

TEST(an_empty_scene_runs_draws_and_saves) {
    for (int k = 0; k < scene_registry.count; k++) {
        Play play = play_start("{'scene': '%s'}", scene_registry.kinds[k]->name);
        expect_restorable(&play, "", 30);
        assert_true(play_is(&play, "status", "'playing'"));
        Play saved = play_saved(&play);
        assert_ptr_equal(saved.sim->kind, scene_registry.kinds[k]);
        play_end(&saved);
        play_end(&play);
    }
}

int main(void) {
    RUN_TESTS(CASE(every_key_is_unique_explained_and_starts_in_range),
              CASE(an_empty_scene_runs_draws_and_saves));
}
