#include "parts/rides.h"

#include "parts/carousel.h"

static const CarouselRecord *record_of(const Rides *rides, int index) {
    return list_at(rides->records, index, sizeof(CarouselRecord));
}

static int depth_of(const Rides *rides, int carousel) {
    int depth = 0;
    while ((carousel = rides->carriers[PART_CAROUSEL][carousel]) >= 0) {
        depth++;
    }
    return depth;
}

static bool comes_after(const Rides *rides, int a, int b) {
    int deeper = depth_of(rides, a) - depth_of(rides, b);
    return deeper != 0 ? deeper > 0 : record_of(rides, a)->radius < record_of(rides, b)->radius;
}

static void sort_carousels(const Rides *rides) {
    for (int i = 0; i < rides->records->count; i++) {
        int k = i;
        for (; k > 0 && comes_after(rides, rides->order[k - 1], i); k--) {
            rides->order[k] = rides->order[k - 1];
        }
        rides->order[k] = i;
    }
}

static void find_carriers(Rides *rides, Store *store) {
    const Arena *arena = rides->arena;
    PartList carousels = part_list(arena->sim->document, PART_CAROUSEL);
    WorldCounts counts = world_counts(arena->world);
    rides->riders = store_scratch(store, counts.balls + counts.segments + arena->machine->bodies,
                                  sizeof *rides->riders);
    for (PartType type = PART_NONE + 1; type < PART_TYPE_COUNT; type++) {
        PartList parts = part_list(arena->sim->document, type);
        int count = type == PART_BALL ? arena->balls.first_bumper : parts.count;
        int *carriers = rides->carriers[type] = store_scratch(store, count, sizeof *carriers);
        for (int i = 0; i < count; i++) {
            if (i < parts.count) {
                carriers[i] = carrier_of(carousels, &arena->names, parts, i);
            } else { // a fill's ball has no record
                Ball ball = world_ball(arena->world, i);
                carriers[i] = ball.fixed ? carrier_at(carousels, ball.pos) : -1;
            }
            if (carriers[i] >= 0 && (type == PART_BALL || type == PART_BUMPER ||
                                     type == PART_SLOPE || type == PART_CUP || type == PART_BODY)) {
                rides->riders[rides->rider_count++] = (PartId){(int32_t)type, i};
            }
        }
    }
}

Rides rides_create(Store *store, const Arena *arena, const List *records) {
    Rides rides = {.arena = arena, .records = records};
    rides.of = store_state(store, (size_t)records->count * sizeof *rides.of);
    rides.order = store_scratch(store, records->count, sizeof *rides.order);
    rides.steps = store_scratch(store, records->count, sizeof *rides.steps);
    for (int i = 0; i < records->count; i++) {
        const CarouselRecord *record = record_of(&rides, i);
        rides.of[i] = (Pose){record->pos, .angle = trig_wrap(record->angle)};
    }
    find_carriers(&rides, store);
    sort_carousels(&rides);
    return rides;
}

// The velocity that takes a point to its next place in one tick: a chord, so no radius grows.
static Vec2 velocity_at(const CarouselStep *step, Vec2 point) {
    Vec2 offset = vec2_sub(point, step->from);
    carousel_rotate(&offset, 1, step->turn);
    Vec2 chord = vec2_sub(vec2_add(step->to, offset), point);
    return vec2_limit(vec2_scale(chord, TICKS_PER_SECOND), LIMIT_SPEED - 1);
}

void rides_carry(const Rides *rides, PartId machine, double own_spin, Pose *pose) {
    int carrier = rides->carriers[machine.type][machine.index];
    pose->spin = own_spin;
    if (carrier >= 0) {
        pose->spin += rides->steps[carrier].spin;
        pose->vel = velocity_at(&rides->steps[carrier], pose->pos);
        pose->pos = point_in_range(vec2_along(pose->pos, pose->vel, TICK_SECONDS));
    }
    pose->angle = trig_wrap(pose->angle + pose->spin * TICK_SECONDS);
}

static void aim_ball(const Arena *arena, int id, const CarouselStep *step) {
    int index = world_find_ball(arena->world, id);
    if (index >= 0) {
        Vec2 pos = world_ball(arena->world, index).pos, vel = velocity_at(step, pos);
        world_set_ball_velocity(arena->world, index, vel, step->spin);
        // Its start rides too, so that it is not sent back when it swings off the stage.
        starts_set(&arena->starts, index,
                   (Launch){point_in_range(vec2_along(pos, vel, TICK_SECONDS)), vel});
    }
}

static void aim_slope(const Arena *arena, int index, const CarouselStep *step) {
    const SlopeRecord *record = list_at(&arena->content->slopes, index, sizeof *record);
    Segment slope = world_segment(arena->world, index);
    slope.vel = velocity_at(step, slope_middle(&slope));
    slope.spin = record->spin + step->spin;
    world_set_segment(arena->world, index, &slope);
}

static void aim_body(const Machine *machine, int id, const CarouselStep *step) {
    Body body = body_get(machine->world, id);
    if (!body.gone) {
        body_set_velocity(machine->world, id, velocity_at(step, body.center),
                          body_record(machine->content, id)->spin + step->spin);
    }
}

void rides_step(const Rides *rides, double pace) {
    const Arena *arena = rides->arena;
    for (int k = 0; k < rides->records->count; k++) {
        int i = rides->order[k];
        Pose *pose = &rides->of[i];
        Vec2 from = pose->pos;
        rides_carry(rides, (PartId){PART_CAROUSEL, i}, record_of(rides, i)->spin * pace, pose);
        rides->steps[i] =
            (CarouselStep){from, pose->pos, pose->spin, trig_rotation(pose->spin * TICK_SECONDS)};
    }
    for (int i = 0; i < rides->rider_count; i++) {
        PartId rider = rides->riders[i];
        const CarouselStep *step = &rides->steps[rides->carriers[rider.type][rider.index]];
        if (rider.type == PART_BALL) {
            aim_ball(arena, rider.index, step);
        } else if (rider.type == PART_BUMPER) {
            aim_ball(arena, arena->balls.first_bumper + rider.index, step);
        } else if (rider.type == PART_BODY) {
            aim_body(arena->machine, rider.index, step);
        } else if (rider.type == PART_SLOPE) {
            aim_slope(arena, rider.index, step);
        } else {
            cup_set_velocity(&arena->cups, rider.index,
                             velocity_at(step, cup_pos(&arena->cups, rider.index)));
        }
    }
}

void rides_report(const Rides *rides, JsonWriter *json) {
    json_open_rows(json, "carousels");
    for (int i = 0; i < rides->records->count; i++) {
        json_open_object(json, NULL);
        json_put_vector(json, "pos", rides->of[i].pos);
        json_put_number(json, "angle", rides->of[i].angle);
        json_close(json);
    }
    json_close(json);
}

bool rides_capture(const Rides *rides, Document *document) {
    const Arena *arena = rides->arena;
    PartList lists[PART_TYPE_COUNT] = {0};
    for (PartType type = PART_NONE + 1; type < PART_TYPE_COUNT; type++) {
        lists[type] = part_list(document, type);
    }
    PartList carousels = lists[PART_CAROUSEL];
    for (int i = 0; i < carousels.count; i++) {
        CarouselRecord *record = part_record(carousels, i);
        record->pos = rides->of[i].pos;
        record->angle = rides->of[i].angle;
    }
    // Balls, bumpers and bodies come and go, so their places in the saved lists are counted afresh.
    int saved[PART_TYPE_COUNT] = {0};
    bool is_whole = true;
    for (int i = 0, count = world_counts(arena->world).balls; i < count && is_whole; i++) {
        Ball ball = world_ball(arena->world, i);
        PartId part = balls_part(&arena->balls, ball.id);
        is_whole = carrier_keep(carousels, &arena->names, lists[part.type], saved[part.type]++,
                                ball.fixed ? rides->carriers[part.type][part.index] : -1);
    }
    for (int id = 0; id < arena->machine->bodies && is_whole; id++) {
        is_whole = body_get(arena->machine->world, id).gone ||
                   carrier_keep(carousels, &arena->names, lists[PART_BODY], saved[PART_BODY]++,
                                rides->carriers[PART_BODY][id]);
    }
    for (PartType type = PART_NONE + 1; type < PART_TYPE_COUNT; type++) {
        for (int i = saved[type]; i < lists[type].count && is_whole; i++) {
            is_whole =
                carrier_keep(carousels, &arena->names, lists[type], i, rides->carriers[type][i]);
        }
    }
    return is_whole;
}

void rides_draw(const Rides *rides, double blend, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_ACCENT);
    for (int k = 0; k < rides->records->count; k++) {
        Pose pose = pose_shown(rides->of[rides->order[k]], blend);
        double radius = record_of(rides, rides->order[k])->radius;
        canvas_disc(canvas, pose.pos, radius, color_fade(color, 0.05));
        canvas_ring(canvas, pose.pos, radius, 1.5, color_fade(color, 0.35));
        for (int spoke = 0; spoke < 6; spoke++) {
            Vec2 rim = vec2_along(pose.pos, trig_direction(pose.angle + 60 * spoke), radius);
            canvas_line(canvas, pose.pos, rim, 1, color_fade(color, 0.18));
            canvas_dot(canvas, rim, 2.5, color_fade(color, 0.6));
        }
        canvas_dot(canvas, pose.pos, 4, color_fade(color, 0.8));
    }
}

// Explains the topmost carousel under the pointer, or else the topmost of all.
void rides_xray(const Rides *rides, const View *view, const Canvas *canvas, Working *working) {
    if (rides->records->count == 0) {
        return;
    }
    int subject = rides->order[rides->records->count - 1];
    for (int k = 0; k < rides->records->count; k++) {
        int i = rides->order[k], parent = rides->carriers[PART_CAROUSEL][i];
        Vec2 hub = pose_shown(rides->of[i], view->blend).pos;
        if (parent >= 0) {
            canvas_arrow(canvas, pose_shown(rides->of[parent], view->blend).pos, hub, 2,
                         canvas_ink(canvas, INK_ACCENT));
        }
        if (view->has_pointer && vec2_distance(view->pointer, hub) <= record_of(rides, i)->radius) {
            subject = i;
        }
    }
    const Pose *pose = &rides->of[subject];
    carousel_draw_hub(canvas, pose_shown(*pose, view->blend).pos, true);
    working_add(working, WORKING_HEADING, "Carousel %d", subject);
    working_add(working, WORKING_FORMULA, "p' = hub' + R(spin dt) (p - hub)");
    working_value(working, INK_ACCENT, "spin with its carriers", "%.1f °/s", pose->spin);
    working_value(working, INK_ACCENT, "speed of its hub", "%.2f m/s", vec2_length(pose->vel));
}
