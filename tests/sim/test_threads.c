// Worlds that are large enough for threads give the same bits on any number of them.
#include "support/play.h"
#include "system/system.h"
#include "system/workers.h"

#include <stdatomic.h>
#include <stdlib.h>

static const int thread_counts[] = {2, 3, 9};

static void count_visits(void *context, int first, int end) {
    for (int i = first; i < end; i++) {
        ((int *)context)[i]++;
    }
}

TEST(each_item_of_a_loop_is_done_once) {
    enum {
        ITEMS = 300
    };
    for (int k = 0; k < COUNT_OF(thread_counts); k++) {
        int visits[ITEMS] = {0};
        workers_set_count(thread_counts[k]);
        for (int count = 0; count <= ITEMS; count++) {
            workers_share(count, 1 + count % 7, count_visits, visits);
        }
        for (int i = 0; i < ITEMS; i++) {
            assert_int_equal(visits[i], ITEMS - i);
        }
    }
}

// It ends only if every item is under way at once.
static void wait_for_the_rest(void *context, int first, int end) {
    atomic_int *missing = context;
    *missing -= end - first;
    while (*missing > 0) {
        system_sleep(0.001);
    }
    assert_int_equal(end - first, 1);
}

TEST(threads_wake_to_work_side_by_side) {
    for (int k = 0; k < COUNT_OF(thread_counts); k++) {
        atomic_int missing = thread_counts[k];
        workers_set_count(thread_counts[k]);
        system_sleep(0.01);
        workers_share(thread_counts[k], 1, wait_for_the_rest, &missing);
    }
}

static uint64_t hash_after(const char *scene, int ticks, int threads, int least_contacts) {
    workers_set_count(threads);
    Play play = play_start("%s", scene);
    play_steps(&play, ticks);
    uint64_t hash = store_hash(play.sim->store);
    assert_true(play.sim->kind->tally(play.sim).contacts >= least_contacts);
    play_end(&play);
    return hash;
}

static void expect_same_bits(const char *scene, int ticks, int least_contacts) {
    uint64_t alone = hash_after(scene, ticks, 1, least_contacts);
    for (int k = 0; k < COUNT_OF(thread_counts); k++) {
        assert_int_equal(hash_after(scene, ticks, thread_counts[k], least_contacts), alone);
    }
    Play play = play_start("%s", scene);
    play_steps(&play, ticks / 2);
    expect_restorable(&play, "set friction 0.2", 4);
    play_end(&play);
}

TEST(a_stirred_pile_with_tangled_balls) {
    expect_same_bits(
        "{'scene': 'playground', 'walls': [0, 0, 20, 30], 'bounce': 0.2, 'slopes': [{'from': [6, "
        "4], 'to': [10, 4], 'spin': 90}], 'fills': [{'box': [0, 0, 20, 18], 'count': 8500, "
        "'radius': 0.1}, {'box': [12, 2, 19, 9], 'count': 200, "
        "'radius': 0.15}]}",
        24, 5000);
}

static void add_wall_of_boxes(Text *scene, int columns, int rows) {
    for (int i = 0; i < columns * rows; i++) {
        int row = i / columns;
        text_format(scene, "%s{'pos': [%g, %g], 'box': [0.5, 0.5]}", i > 0 ? ", " : "",
                    0.5 + 0.52 * (i % columns) + 0.2 * (row % 2), 0.25 + 0.5 * row);
    }
}

TEST(balls_poured_on_a_wall_of_boxes) {
    Text scene = {0};
    text_add(&scene, "{'scene': 'playground', 'walls': [0, 0, 53, 30], 'bounce': 0.2, 'fills': "
                     "[{'box': [0, 6, 53, 8], 'count': 2200, 'radius': 0.1}], 'bodies': [");
    add_wall_of_boxes(&scene, 100, 12);
    text_add(&scene, "]}");
    expect_same_bits(scene.bytes, 24, 2500);
    text_free(&scene);
}

TEST(a_net_of_hinges) {
    enum {
        SIDE = 46
    };
    Text scene = {0};
    text_add(&scene, "{'scene': 'playground', 'walls': [-5, -0.4, 60, 60], 'bodies': [");
    for (int i = 0; i < SIDE * SIDE; i++) {
        text_format(&scene, "%s{'name': 'k%d', 'pos': [%d, %d], 'radius': 0.4}", i > 0 ? ", " : "",
                    i, i % SIDE, i / SIDE);
    }
    text_format(&scene, "], 'hinges': [{'a': 'k%d'}", SIDE * SIDE - 1);
    for (int i = 0; i < SIDE * SIDE; i++) {
        int x = i % SIDE, y = i / SIDE;
        if (x > 0) {
            text_format(&scene, ", {'a': 'k%d', 'b': 'k%d', 'at': [%g, %d]}", i, i - 1, x - 0.5, y);
        }
        if (y > 0) {
            text_format(&scene, ", {'a': 'k%d', 'b': 'k%d', 'at': [%d, %g]}", i, i - SIDE, x,
                        y - 0.5);
        }
    }
    text_add(&scene, "]}");
    expect_same_bits(scene.bytes, 8, SIDE / 2);
    text_free(&scene);
}

// Some swing free, and the lowest strike the floor.
TEST(chains_of_many_lengths) {
    Text scene = {0};
    text_add(&scene, "{'scene': 'playground', 'walls': [-5, 0, 200, 20], 'bodies': [");
    for (int i = 0; i < 40; i++) {
        text_format(&scene, "%s{'name': 'k%d', 'pos': [%d, %g], 'radius': 0.2, 'mass': %d}",
                    i > 0 ? ", " : "", i, 5 * i + 2, 0.3 + 0.2 * i, 1 + i);
    }
    text_add(&scene, "], 'chains': [");
    for (int i = 0; i < 40; i++) {
        text_format(&scene, "%s{'a': 'k%d', 'to': [%d, %g], 'links': %d}", i > 0 ? ", " : "", i,
                    5 * i, 0.3 + 0.2 * i, 9 + i % 13);
    }
    text_add(&scene, "]}");
    expect_same_bits(scene.bytes, 12, 1);
    text_free(&scene);
}

int main(void) {
    RUN_TESTS(CASE(each_item_of_a_loop_is_done_once), CASE(threads_wake_to_work_side_by_side),
              CASE(a_stirred_pile_with_tangled_balls), CASE(balls_poured_on_a_wall_of_boxes),
              CASE(a_net_of_hinges), CASE(chains_of_many_lengths));
}
