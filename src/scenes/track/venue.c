#include "scenes/track/venue.h"

// A narrower road has smaller cars.
#define FULL_SIZE_WIDTH 8.0

#define BOUNCE 0.3

static Discs discs_from(Store *store, const List *list) {
    return discs_create(store, list->items, list->count);
}

static void lay_patches(Course *course, Store *store, const List *list) {
    const Patch *patches = list->items;
    Disc *discs = store_scratch(store, list->count, sizeof *discs);
    for (int surface = 0; surface < SURFACE_COUNT; surface++) {
        int count = 0;
        for (int i = 0; i < list->count; i++) {
            if (patches[i].surface == surface) {
                discs[count++] = patches[i].disc;
            }
        }
        course->patches[surface] = count > 0 ? discs_create(store, discs, count) : (Discs){0};
    }
}

static void lay_sections(Course *course, Store *store, const List *list) {
    const RoadSection *sections = list->items;
    Paving *pavings = store_scratch(store, list->count, sizeof *pavings);
    for (int i = 0; i < list->count; i++) {
        double from = centerline_nearest(&course->line, sections[i].from).progress;
        double to = centerline_nearest(&course->line, sections[i].to).progress;
        bool is_reversed = !course->line.closed && to < from;
        pavings[i] = (Paving){is_reversed ? to : from, is_reversed ? from : to,
                              (Surface)sections[i].surface};
    }
    course->pavings = pavings;
    course->paving_count = list->count;
}

static Course build_course(Store *store, const TrackContent *content, const Venue *venue) {
    Course course = {.line =
                         centerline_create(store, venue->waypoints.items, venue->waypoints.count,
                                           content->closed, venue->width),
                     .road = (Surface)venue->surface,
                     .verge = (Surface)venue->verge};
    course.obstacles = discs_from(store, &venue->obstacles);
    course.puddles = discs_from(store, &venue->puddles);
    course.ice = discs_from(store, &venue->ice);
    course.boosts = discs_from(store, &venue->boosts);
    course.ramps = discs_from(store, &venue->ramps);
    lay_patches(&course, store, &venue->patches);
    if (course.line.segments > 0) {
        lay_sections(&course, store, &venue->sections);
    }
    course.scale = content->has_car_scale
                       ? content->car_scale
                       : scalar_clamp(course.line.typical_width / FULL_SIZE_WIDTH, 0.001, 1);
    return course;
}

static World *build_world(Store *store, const List *list, int cars, Corrections corrections) {
    World *world =
        world_create(store, (WorldCapacity){.balls = list->count + cars},
                     (WorldRules){.bounce = BOUNCE, .ball_collisions = true}, corrections);
    const Disc *obstacles = list->items;
    for (int i = 0; i < list->count; i++) {
        world_add_ball(world, &(Ball){.pos = obstacles[i].pos,
                                      .radius = obstacles[i].radius,
                                      .bounce = WORLD_INHERIT,
                                      .friction = WORLD_INHERIT,
                                      .fixed = true});
    }
    return world;
}

void venue_build(Track *track, Store *store, const Venue *venue, Corrections corrections) {
    const TrackContent *content = track->content;
    track->course = build_course(store, content, venue);
    if (content->racecraft && track_has_road(track)) {
        track->racing_line = racing_line_create(store, &track->course);
    }
    track->landscape = (LandscapeId)venue->landscape;
    track->bounds = box_empty();
    for (int i = 0; i <= track->course.line.segments; i++) {
        track->bounds = box_include(track->bounds, track->course.line.knots[i].pos);
    }
    track->world =
        build_world(store, &venue->obstacles, 1 + content->rivals + content->has_duel, corrections);
    track->ghost = ghost_create(store, &track->course);
}
