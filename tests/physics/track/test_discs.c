#include "base/random.h"
#include "physics/track/discs.h"
#include "support/expect.h"

enum {
    COUNT = 500
};

typedef struct Field {
    Disc discs[COUNT];
    Discs tree;
} Field;

static void build(Store *store, void *context) {
    Field *field = context;
    field->tree = discs_create(store, field->discs, COUNT);
}

static Vec2 random_point(Random *random, double reach) {
    double x = random_between(random, -reach, reach);
    return vec2(x, random_between(random, -reach, reach));
}

TEST(the_tree_touches_what_a_scan_touches) {
    Random random = random_seeded(3);
    Field field;
    for (int i = 0; i < COUNT; i++) {
        field.discs[i].pos = random_point(&random, 200);
        field.discs[i].radius = random_between(&random, 0.1, i % 100 ? 2 : 30);
    }
    Store *store = store_create(build, &field);
    int touches = 0;
    for (int round = 0; round < 2000; round++) {
        Vec2 from = random_point(&random, 220), to = vec2_add(from, random_point(&random, 10));
        bool scanned = false;
        for (int i = 0; i < COUNT; i++) {
            scanned |= segment_distance(from, to, field.discs[i].pos) < field.discs[i].radius + 1;
        }
        assert_int_equal(discs_touch(&field.tree, from, to, 1), scanned);
        touches += scanned;
    }
    expect_between(touches, 100, 1900);
    store_destroy(store);
}

int main(void) {
    RUN_TESTS(CASE(the_tree_touches_what_a_scan_touches));
}
