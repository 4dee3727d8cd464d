// The editor goes by the roles in a table, and never by the spelling of a key, a unit or a verb.
#include "ui/desk.h"

#include "sim/record.h"
#include "ui/editor/draft.h"
#include "ui/editor/preview.h"

typedef struct Lamp {
    Vec2 ort, tempo;
    double weite, richtung, schein;
    double radius, angle; // these mean nothing
} Lamp;

typedef struct Bar {
    Vec2 von, nach;
} Bar;

typedef struct Workshop {
    List lamps, bars;
} Workshop;

static const Field lamp_rows[] = {
    {KEY(Lamp, radius), AS_NUMBER(0, 9, "m"), .initial = {1}},
    {KEY(Lamp, angle), AS_NUMBER(-INFINITY, INFINITY, "°")},
    {KEY(Lamp, ort), AS_POSITION, .initial = {1, 0}},
    {KEY(Lamp, tempo), AS_VELOCITY, .initial = {3, 0}},
    {KEY(Lamp, weite), AS_NUMBER(0, 9, "Fuß"), .role = FIELD_ROLE_RADIUS, .initial = {0.5}},
    {KEY(Lamp, richtung), AS_NUMBER(-360, 360, "Grad"), .role = FIELD_ROLE_ANGLE},
    {KEY(Lamp, schein), AS_NUMBER(0, 9, NULL), .role = FIELD_ROLE_LENGTH, .initial = {2}},
};
static const FieldTable lamp_table = {"lamp", TABLE_OF(Lamp, lamp_rows)};

static const Field bar_rows[] = {{KEY(Bar, von), AS_FIRST_END},
                                 {KEY(Bar, nach), AS_SECOND_END, .initial = {4, 0}}};
static const FieldTable bar_table = {"bar", TABLE_OF(Bar, bar_rows)};

static const Field workshop_rows[] = {{KEY(Workshop, lamps), AS_LIST(lamp_table, 9)},
                                      {KEY(Workshop, bars), AS_LIST(bar_table, 9)}};
static const FieldTable workshop_table = {"scene", TABLE_OF(Workshop, workshop_rows)};
static const FieldTable no_settings = {"scene", .size = 1};
static const SceneKind workshop_kind = {.settings = &no_settings, .content = &workshop_table};

TEST(things_with_foreign_keys_are_found_turned_and_scaled) {
    Document *document = document_create(&workshop_kind);
    Workshop *workshop = document->content;
    assert_true(record_resize_list(&lamp_table, &workshop->lamps, 1));
    assert_true(record_resize_list(&bar_table, &workshop->bars, 1));
    static Draft draft;
    assert_true(draft_start(&draft, document));
    assert_int_equal(draft.items.count, 2);
    const Item *item = draft_item(&draft, 0);
    expect_near(item_distance(item, vec2(3, 0)), 1.5, 0);
    expect_near(item_distance(draft_item(&draft, 1), vec2(3, 2)), 2, 0);

    item_transform(item, &(Transform){.degrees = 90, .scale = 2});
    const Lamp *lamp = item->record;
    expect_point(lamp->ort, 0, 2, 0);
    expect_point(lamp->tempo, 0, 3, 0);
    expect_near(lamp->weite, 1, 0);
    expect_near(lamp->richtung, 90, 0);
    expect_near(lamp->schein, 4, 0);
    expect_near(lamp->radius, 1, 0);
    expect_near(lamp->angle, 0, 0);
    draft_free(&draft);
    document_destroy(document);
}

static double still_clock(void) {
    return 0;
}

TEST(the_preview_starts_a_try_whatever_the_verb_is_called) {
    Play play = play_start("{'scene': 'slopes', 'balls': [{'pos': [0, 0]}], 'goal': {}}");
    SceneKind kind = *play.document->kind;
    Verb verbs[32];
    for (int i = 0; i < kind.verb_count; i++) {
        verbs[i] = kind.verbs[i];
        verbs[i].name = "los";
    }
    kind.verbs = verbs;
    Document document = *play.document;
    document.kind = &kind;
    Preview preview = {0};
    preview_work(&preview, &document, 1, still_clock);
    assert_true(preview.dots.count > 0);
    preview_clear(&preview);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(things_with_foreign_keys_are_found_turned_and_scaled),
              CASE(the_preview_starts_a_try_whatever_the_verb_is_called));
}
