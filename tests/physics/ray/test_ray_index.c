// The index gives the same bits as a scan, is built only when it pays, and is never stale.
#include "layouts.h"
#include "physics/ray/caster.h"
#include "physics/ray/grids.h"
#include "support/expect.h"
#include "targets.h"

#include <stdlib.h>

enum {
    CIRCLES = 3000,
    SHOTS = 400,
    ENOUGH_TO_BUILD = 100
};

typedef struct Range {
    Store *store;
    Circle *circles;
    Circles still, restless; // the same circles, but the second claims to change at every cast
    Caster *indexer, *scanner;
    Grids grids; // built as the indexer's are, to show where its cells lie
    RayHit *indexed, *scanned;
} Range;

static void build_range(Store *store, void *context) {
    Range *range = context;
    range->circles = store_scratch(store, CIRCLES, sizeof(Circle));
    range->indexer = caster_create(store, CIRCLES);
    range->scanner = caster_create(store, CIRCLES);
    range->grids = grids_create(store, CIRCLES);
    range->indexed = store_scratch(store, CIRCLES, sizeof(RayHit));
    range->scanned = store_scratch(store, CIRCLES, sizeof(RayHit));
}

static Ray ray_of(Shot shot) {
    Ray ray = {0};
    assert_true(ray_make(shot.origin, shot.direction, &ray));
    return ray;
}

static void range_fill(Range *range, Layout layout, int seed, int count) {
    layout_fill(layout, seed, range->circles, count);
    layout_fill(layout, seed, range->grids.circles, count);
    grids_build(&range->grids, count);
    range->still.count = range->restless.count = count;
    range->still.version++;
    Ray ray = ray_of((Shot){.direction = {1, 0}});
    for (int i = 0; i < ENOUGH_TO_BUILD; i++) {
        caster_first(range->indexer, &range->still, &ray, range->indexed);
    }
}

static Range range_create(void) {
    Range range = {0};
    Store *store = store_create(build_range, &range);
    range.store = store;
    range.still = range.restless = (Circles){.items = range.circles,
                                             .item_size = sizeof(Circle),
                                             .center_offset = offsetof(Circle, center),
                                             .radius_offset = offsetof(Circle, radius)};
    return range;
}

static void expect_as_scanned(Range *range, Shot shot) {
    Ray ray = ray_of(shot);
    range->restless.version++;
    int count = caster_all(range->scanner, &range->restless, &ray, range->scanned);
    assert_int_equal(caster_all(range->indexer, &range->still, &ray, range->indexed), count);
    for (int i = 0; i < count; i++) {
        expect_same_hit(&range->indexed[i], &range->scanned[i]);
    }
    assert_int_equal(caster_first(range->indexer, &range->still, &ray, range->indexed), count > 0);
    if (count > 0) {
        expect_same_hit(range->indexed, range->scanned);
    }
}

TEST(the_index_gives_the_same_bits_as_a_scan) {
    const int counts[] = {CIRCLES, CIRCLES, 33, 40, 500, 500};
    Range range = range_create();
    Random random = random_seeded(1);
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        for (int seed = 0; seed < COUNT_OF(counts); seed++) {
            range_fill(&range, layout, seed, counts[seed]);
            for (int i = 0; i < SHOTS; i++) {
                expect_as_scanned(&range,
                                  layout_shot(layout, range.circles, counts[seed], &random));
            }
        }
    }
    store_destroy(range.store);
}

// Along the lines between cells, a hair to either side of them, and through their corners.
static void shoot_from_corner(Range *range, const GridNode *grid, Random *random) {
    Vec2 cell = grid->cell_size;
    int column = random_below(random, grid->columns + 1),
        row = random_below(random, grid->rows + 1);
    Vec2 corner = vec2_add(grid->bounds.min, vec2(column * cell.x, row * cell.y));
    const Vec2 directions[] = {{1, 0}, {0, 1}, {1, 1e-17}, {-1e-40, 1}, cell, {cell.x, -cell.y}};
    for (int i = 0; i < 2 * COUNT_OF(directions); i++) {
        Vec2 direction = vec2_scale(directions[i / 2], i % 2 ? -1 : 1);
        expect_as_scanned(range, (Shot){corner, direction});
        expect_as_scanned(range, (Shot){vec2_along(corner, vec2_unit(direction), -5e3), direction});
        Vec2 beside = vec2(nextafter(corner.x, -INFINITY), nextafter(corner.y, INFINITY));
        expect_as_scanned(range, (Shot){beside, direction});
    }
}

TEST(rays_along_the_borders_of_cells_lose_nothing) {
    Range range = range_create();
    Random random = random_seeded(2);
    for (Layout layout = 0; layout < LAYOUT_COUNT; layout++) {
        range_fill(&range, layout, (int)layout, 600);
        for (int i = 0; i < 40; i++) {
            const GridNode *node = &range.grids.nodes[i % range.grids.node_count];
            shoot_from_corner(&range, node, &random);
        }
    }
    store_destroy(range.store);
}

// How many entries share a cell with each entry, on average: the work in one step of a ray.
static double mean_cellmates(const Grids *grids) {
    double squares = 0;
    for (int cell = 0; cell < grids->cell_count; cell++) {
        double count = grids->cell_starts[cell + 1] - grids->cell_starts[cell];
        squares += count * count;
    }
    return squares / grids->cell_starts[grids->cell_count];
}

TEST(uneven_layouts_keep_their_cells_small) {
    const Layout layouts[] = {LAYOUT_EVEN,      LAYOUT_CLUSTERED, LAYOUT_ONE_HUGE,
                              LAYOUT_FAR_APART, LAYOUT_ROW,       LAYOUT_DIAGONAL};
    Range range = range_create();
    for (int i = 0; i < COUNT_OF(layouts); i++) {
        range_fill(&range, layouts[i], 0, CIRCLES);
        expect_at_most(mean_cellmates(&range.grids), 16);
    }
    range_fill(&range, LAYOUT_ONE_POINT, 0, CIRCLES);
    assert_int_equal(range.grids.cell_starts[range.grids.cell_count], CIRCLES);
    store_destroy(range.store);
}

// Moving a circle behind the caster's back shows whether it reads the circles or its own copies.
static bool uses_index(Range *range, Caster *caster, const Circles *circles) {
    Ray ray = ray_of((Shot){{0, 10}, {0, -1}});
    RayHit hit;
    range->circles[0].center.x = -5;
    bool found = caster_first(caster, circles, &ray, &hit);
    range->circles[0].center.x = 0;
    return found;
}

TEST(only_circles_that_stand_still_are_indexed) {
    Range range = range_create();
    range_fill(&range, LAYOUT_ROW, 0, CIRCLES);
    assert_true(uses_index(&range, range.indexer, &range.still));
    Ray ray = ray_of((Shot){.direction = {1, 0}});
    for (int tick = 0; tick < ENOUGH_TO_BUILD; tick++) {
        range.restless.version++;
        caster_first(range.scanner, &range.restless, &ray, range.scanned);
        assert_false(uses_index(&range, range.scanner, &range.restless));
    }
    store_destroy(range.store);
}

// Every cast agrees, from the first scan to well after the index is built.
static void expect_downward_hit(const World *world, double x, int index, double distance) {
    for (int i = 0; i < ENOUGH_TO_BUILD; i++) {
        RayHit hit = {.index = -1};
        world_cast_balls(world, vec2(x, 10), vec2(0, -1), &hit);
        assert_int_equal(hit.index, index);
        expect_near(hit.distance, distance, 1e-9);
    }
}

TEST(the_index_follows_every_change_to_the_world) {
    Targets targets = targets_create(101);
    World *world = targets.world;
    expect_downward_hit(world, 0, -1, 0);
    for (int i = 0; i < 100; i++) {
        targets_add_ball(targets, vec2(4 * i, 0), 1);
    }
    void *snapshot = malloc(store_snapshot_size(targets.store));
    store_save(targets.store, snapshot);
    uint64_t hash = store_hash(targets.store);
    expect_downward_hit(world, 40, 10, 9);
    assert_int_equal(store_hash(targets.store), hash);

    world_set_ball(world, 10, &(Ball){.pos = {40, 2}, .vel = {0, 60}, .radius = 0.5});
    expect_downward_hit(world, 40, 10, 7.5);
    world_step(world);
    expect_downward_hit(world, 40, 10, 6.5);
    world_remove_balls(world, (const int[]){3}, 1);
    expect_downward_hit(world, 40, 9, 6.5);
    targets_add_ball(targets, vec2(40, 7), 1);
    expect_downward_hit(world, 40, 99, 2);
    store_restore(targets.store, snapshot);
    expect_downward_hit(world, 40, 10, 9);
    free(snapshot);
    store_destroy(targets.store);
}

int main(void) {
    RUN_TESTS(CASE(the_index_gives_the_same_bits_as_a_scan),
              CASE(rays_along_the_borders_of_cells_lose_nothing),
              CASE(uneven_layouts_keep_their_cells_small),
              CASE(only_circles_that_stand_still_are_indexed),
              CASE(the_index_follows_every_change_to_the_world));
}
