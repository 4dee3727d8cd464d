// Shots: what they hit, and what that does.
#include "scenes/laser/fields.h"
#include "scenes/laser/laser.h"
#include "sim/record.h"
#include "support/play.h"

// Along +x, asteroid 3 is met first although 2 has the nearer centre; 1 is behind and 4 aside.
static Play start_row(void) {
    return play_start(
        "{'scene': 'laser', 'asteroids': ["
        "{'pos': [20, 0], 'radius': 1}, {'pos': [-5, 0], 'radius': 1},"
        "{'pos': [8, 0], 'radius': 0.5, 'health': 30},"
        "{'pos': [11, 3], 'radius': 5, 'health': 60}, {'pos': [5, 2], 'radius': 1}]}");
}

static void expect_hit(const Play *play, int order, int index, double distance) {
    expect_near(play_number(play, "shot.hits[%d].index", order), index, 0);
    expect_near(play_number(play, "shot.hits[%d].distance", order), distance, 1e-12);
}

TEST(a_stopping_beam_hits_the_smallest_root) {
    Play play = start_row();
    assert_true(play_is(&play, "shot", "null"));
    play_do(&play, "fire");
    assert_int_equal(play_count(&play, "shot.hits"), 1);
    expect_hit(&play, 0, 3, 7);
    expect_point(play_vector(&play, "shot.hits[0].point"), 7, 0, 1e-12);
    expect_near(play_number(&play, "asteroids[3].health"), 30, 0);
    expect_near(play_number(&play, "asteroids[2].health"), 30, 0);
    play_do(&play, "aim -90; fire");
    assert_int_equal(play_count(&play, "shot.hits"), 0);
    play_end(&play);
}

TEST(a_piercing_beam_lists_hits_by_their_places_when_fired) {
    Play play = start_row();
    play_do(&play, "beam pierce; fire");
    assert_int_equal(play_count(&play, "shot.hits"), 3);
    expect_hit(&play, 0, 3, 7);
    expect_hit(&play, 1, 2, 7.5);
    expect_hit(&play, 2, 0, 19);
    play_do(&play, "fire");
    expect_hit(&play, 0, 2, 7);
    expect_near(play_number(&play, "destroyed"), 2, 0);
    assert_int_equal(play_count(&play, "asteroids"), 3);
    expect_near(play_number(&play, "asteroids[0].health"), 40, 0);
    expect_near(play_number(&play, "asteroids[1].health"), 100, 0);
    expect_point(play_vector(&play, "asteroids[2].pos"), 5, 2, 0);
    play_end(&play);
}

TEST(every_shot_of_one_tick_does_its_damage) {
    Play play = play_start("{'scene': 'laser', 'asteroids': [{'pos': [10, 0], 'radius': 1},"
                           " {'pos': [20, 0], 'radius': 1}]}");
    play_do(&play, "fire; fire; fire");
    expect_near(play_number(&play, "asteroids[0].health"), 10, 0);
    play_do(&play, "fire; set damage 7.5; fire");
    expect_near(play_number(&play, "destroyed"), 1, 0);
    expect_hit(&play, 0, 0, 19);
    expect_near(play_number(&play, "asteroids[0].health"), 92.5, 0);
    play_end(&play);
}

TEST(a_shot_leaves_the_centre_at_exactly_its_angle) {
    const double angles[] = {0, 33.3, 90, -135, 180, 36000271.5};
    for (int i = 0; i < COUNT_OF(angles); i++) {
        double radians = fmod(angles[i], 360) * M_PI / 180;
        Vec2 way = {cos(radians), sin(radians)};
        Play play = play_start("{'scene': 'laser', 'ship': {'pos': [3, -4], 'angle': 10},"
                               " 'asteroids': [{'pos': [%.17g, %.17g], 'radius': 0.001}]}",
                               3 + 90000 * way.x, -4 + 90000 * way.y);
        play_do(&play, "aim %.17g", angles[i]);
        play_steps(&play, 5);
        play_do(&play, "fire");
        expect_point(play_vector(&play, "shot.hits[0].point"), 3 + 89999.999 * way.x,
                     -4 + 89999.999 * way.y, 1e-9);
        play_end(&play);
    }
}

TEST(from_inside_and_on_a_tangent) {
    Play play = play_start("{'scene': 'laser', 'ship': {'pos': [0, 0.5], 'angle': 90},"
                           " 'asteroids': [{'pos': [0, 0], 'radius': 1}]}");
    play_do(&play, "fire");
    expect_point(play_vector(&play, "shot.hits[0].point"), 0, 1, 0);
    play_end(&play);

    play = play_start("{'scene': 'laser', 'beam': 'pierce', 'ship': {'pos': [92, 770]},"
                      " 'asteroids': [{'pos': [530, 1380], 'radius': 610}]}");
    play_do(&play, "fire");
    assert_int_equal(play_count(&play, "shot.hits"), 1);
    expect_point(play_vector(&play, "shot.hits[0].point"), 530, 770, 0);
    play_end(&play);
}

TEST(one_shot_pierces_as_many_asteroids_as_a_scene_can_hold) {
    Play play = {.document = document_create(&laser_kind)};
    List *list = &((LaserContent *)play.document->content)->asteroids;
    const FieldTable *table = field_find(&laser_content_table, "asteroids")->table;
    assert_true(record_resize_list(table, list, LIMIT_BALLS));
    for (int i = 0; i < LIMIT_BALLS; i++) {
        ((Asteroid *)list->items)[i] =
            (Asteroid){{(LIMIT_BALLS - i) * 0.5, 0}, .radius = 0.125, .health = i % 2 ? 30 : 31};
    }
    play.sim = sim_create(play.document, &(Error){0});
    play_do(&play, "beam pierce; fire");
    const Laser *laser = play.sim->scene;
    assert_int_equal(laser->state->hit_count, LIMIT_BALLS);
    assert_int_equal(laser->state->destroyed, LIMIT_BALLS / 2);
    for (int i = 0; i < LIMIT_BALLS; i++) {
        assert_int_equal(laser->hits[i].index, LIMIT_BALLS - 1 - i);
        expect_near(laser->hits[i].distance, 0.375 + i * 0.5, 0);
    }
    play_end(&play);
}

TEST(the_xray_works_out_the_asteroid_under_the_pointer_or_else_the_winner) {
    Play play = start_row();
    Vec2 aside = {5, 2.5}, nowhere = {-50, 50};
    assert_string_equal(play_xray_value(&play, aside, "b = 2 d·dir").text, "-10");
    assert_string_equal(play_xray_value(&play, aside, "c = d·d − r²").text, "28");
    assert_string_equal(play_xray_value(&play, aside, "b² − 4ac").text, "-12");
    assert_string_equal(play_xray_value(&play, nowhere, "roots s").text, "7, 15");
    assert_string_equal(play_xray_value(&play, nowhere, "crossed ahead").text, "3");
    assert_string_equal(play_xray_value(&play, nowhere, "behind, s < 0").text, "1");
    play_do(&play, "fire; fire; aim 90");
    assert_string_equal(play_xray_value(&play, nowhere, "a, b, c").text, "1, -22, 105");
    play_end(&play);
}

TEST(an_emptied_scene_says_how_to_start_again) {
    Play play = play_start("{'scene': 'laser', 'asteroids': [{'pos': [5, 0], 'health': 1}]}");
    Hud hud = {0};
    laser_kind.hud(play.sim, &hud);
    assert_null(hud.warning);
    play_do(&play, "fire");
    laser_kind.hud(play.sim, &hud);
    expect_contains(hud.warning, "R starts again");
    assert_true(play_is(&play, "status", "'playing'"));
    play_end(&play);
}

TEST(bad_scenes_and_actions_are_refused) {
    expect_contains(play_refusal("{'scene': 'laser', 'beam': 'all'}").message, "pierce");
    expect_contains(play_refusal("{'scene': 'laser', 'damage': -1}").message, "damage");
    expect_contains(play_refusal("{'scene': 'laser', 'wrap': [1, 0, 0, 1]}").message, "left");
    Play play = play_start("{'scene': 'laser'}");
    expect_contains(play_refused_action(&play, "throttle 2").message, "-1 to 1");
    play_end(&play);
}

TEST(scenes_restore) {
    const char *const names[] = {"laser/classic", "laser/belt"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        Play play = play_shipped(names[i]);
        play_do(&play, "fire");
        play_steps(&play, 5);
        expect_restorable(&play, "beam pierce; fire; fire; fire; fire; throttle 1; steer 0.3", 120);
        play_end(&play);
    }
    Play play = play_start("{'scene': 'laser'}");
    expect_restorable(&play, "aim 5; fire; beam pierce; fire; throttle -1; steer 1", 5);
    play_end(&play);
}

int main(void) {
    RUN_TESTS(CASE(a_stopping_beam_hits_the_smallest_root),
              CASE(a_piercing_beam_lists_hits_by_their_places_when_fired),
              CASE(every_shot_of_one_tick_does_its_damage),
              CASE(a_shot_leaves_the_centre_at_exactly_its_angle),
              CASE(from_inside_and_on_a_tangent),
              CASE(one_shot_pierces_as_many_asteroids_as_a_scene_can_hold),
              CASE(the_xray_works_out_the_asteroid_under_the_pointer_or_else_the_winner),
              CASE(an_emptied_scene_says_how_to_start_again),
              CASE(bad_scenes_and_actions_are_refused), CASE(scenes_restore));
}
