// Parts' names and ids, and riding by them.
#include "parts/arena.h"
#include "support/play.h"

#define SPACE "{'scene': 'playground', 'gravity': [0, 0], "
#define WHEEL "{'name': 'wheel', 'pos': [0, 0], 'radius': 1, 'spin': 90}"

static PartId find(const Play *play, const char *name) {
    return names_find(&((const Arena *)play->sim->scene)->names, name);
}

TEST(a_name_gives_a_type_and_an_id_that_outlast_other_parts) {
    Play play = play_start(SPACE "'balls': [{'pos': [0, 0]}, {'pos': [5, 0], 'name': 'bob'}],"
                                 " 'bumpers': [{'pos': [9, 0]}, {'pos': [9, 9], 'name': 'post'}],"
                                 " 'drains': [{'pos': [0, 0], 'name': 'hole'}]}");
    const Arena *arena = play.sim->scene;
    play_do(&play, "add 3 3");
    play_steps(&play, 1);
    PartId bob = find(&play, "bob"), post = find(&play, "post");
    assert_true(bob.type == PART_BALL && post.type == PART_BUMPER && post.index == 1);
    assert_int_equal(find(&play, "hole").type, PART_DRAIN);
    assert_int_equal(find(&play, "nobody").type, PART_NONE);
    expect_point(world_ball(arena->world, world_find_ball(arena->world, bob.index)).pos, 5, 0, 0);
    const int types[] = {PART_BALL, PART_BUMPER, PART_BUMPER, PART_BALL};
    for (int i = 0; i < COUNT_OF(types); i++) {
        assert_int_equal(balls_part(&arena->balls, world_ball(arena->world, i).id).type, types[i]);
    }

    Play saved = play_saved(&play);
    expect_point(play_vector(&saved, "balls[%d].pos", find(&saved, "bob").index), 5, 0, 0);
    assert_int_equal(find(&saved, "bob").type, PART_BALL);
    play_end(&saved);
    play_end(&play);
}

TEST(every_rider_goes_with_the_carousel_that_it_names) {
    Play play = play_start(
        SPACE
        "'carousels': [{'pos': [8, 0], 'radius': 2, 'spin': 0, 'on': 'wheel'}, " WHEEL "],"
        " 'balls': [{'pos': [2, 0], 'fixed': true, 'on': 'wheel'},"
        "           {'pos': [0.5, 0], 'fixed': true, 'on': 'ground'},"
        "           {'pos': [9, 0], 'fixed': true}],"
        " 'slopes': [{'from': [3, 0], 'to': [4, 0], 'on': 'wheel'}],"
        " 'bumpers': [{'pos': [5, 0], 'on': 'wheel'}], 'cups': [{'pos': [11, 0], 'on': 'wheel'}],"
        " 'lasers': [{'pos': [12, 0], 'on': 'wheel'}], 'drains': [{'pos': [13, 0], 'on': 'wheel'}],"
        " 'cannons': [{'pos': [14, 0], 'interval': 0, 'on': 'wheel'}],"
        " 'emitters': [{'pos': [15, 0], 'interval': 0, 'on': 'wheel'}]}");
    const struct {
        const char *path;
        double arm;
    } riders[] = {{"balls[0].pos", 2},     {"slopes[0].to", 4},   {"bumpers[0].pos", 5},
                  {"carousels[0].pos", 8}, {"balls[2].pos", 9},   {"cups[0].pos", 11},
                  {"lasers[0].pos", 12},   {"drains[0].pos", 13}, {"cannons[0].pos", 14},
                  {"emitters[0].pos", 15}};
    play_steps(&play, 30);
    Play saved = play_saved(&play);
    play_steps(&saved, 30);
    for (int i = 0; i < COUNT_OF(riders); i++) {
        expect_point(play_vector(&saved, "%s", riders[i].path), 0, riders[i].arm, 1e-9);
    }
    expect_point(play_vector(&saved, "balls[1].pos"), 0.5, 0, 0);
    play_end(&saved);
    play_end(&play);
}

// After a quarter turn, the second carousel covers a peg and a laser that are on the ground, and
// has swung its own peg onto the third.
TEST(a_saved_part_stays_with_its_carrier_wherever_it_has_come_to_stand) {
    Play play = play_start(
        SPACE "'carousels': [{'pos': [0, 0], 'radius': 4, 'spin': 90},"
              "              {'pos': [4, 0], 'radius': 2, 'spin': 0},"
              "              {'pos': [-1, 4], 'radius': 0.5, 'spin': 30, 'name': 'carousel 1'}],"
              " 'balls': [{'pos': [0, 5], 'fixed': true}, {'pos': [4, 1], 'fixed': true}],"
              " 'lasers': [{'pos': [1, 5]}]}");
    play_steps(&play, 60);
    Play saved = play_saved(&play);
    play_steps(&saved, 60);
    expect_point(play_vector(&saved, "balls[0].pos"), 0, 5, 0);
    expect_point(play_vector(&saved, "balls[1].pos"), -4, -1, 1e-9);
    expect_point(play_vector(&saved, "lasers[0].pos"), 1, 5, 0);
    play_end(&saved);
    play_end(&play);
}

TEST(a_bad_name_or_carrier_is_refused_with_its_cause) {
    const char *cases[][2] = {
        {"'cups': [{'name': 'a'}], 'balls': [{}, {'name': 'a'}]", "ball 1 is already named \"a\""},
        {"'cups': [{'on': 'weel'}], 'carousels': [" WHEEL "]", "no carousel has that name"},
        {"'cups': [{'on': 'a'}, {'name': 'a'}]", "no carousel has that name"},
        {"'balls': [{'on': 'wheel'}], 'carousels': [" WHEEL "]", "only a `fixed` ball"},
        {"'slopes': [{'on': 'wheel', 'pivot': [0, 0]}], 'carousels': [" WHEEL "]", "`pivot`"},
        {"'carousels': [{'name': 'a', 'on': 'a'}]", "ride on itself"},
        {"'carousels': [{'radius': 3, 'on': 'wheel'}, " WHEEL "]", "ride on itself"},
        {"'carousels': [{'name': 'ground'}]", "another name"},
    };
    for (int i = 0; i < COUNT_OF(cases); i++) {
        expect_contains(play_refusal(SPACE "%s}", cases[i][0]).message, cases[i][1]);
    }
}

int main(void) {
    RUN_TESTS(CASE(a_name_gives_a_type_and_an_id_that_outlast_other_parts),
              CASE(every_rider_goes_with_the_carousel_that_it_names),
              CASE(a_saved_part_stays_with_its_carrier_wherever_it_has_come_to_stand),
              CASE(a_bad_name_or_carrier_is_refused_with_its_cause));
}
