#include "parts/rides.h"

#include "parts/carousel.h"

static const Field carousel_rows[] = {
    {KEY(CarouselRecord, pos), AS_POSITION, .help = "Its hub."},
    {KEY(CarouselRecord, radius), AS_RADIUS, .initial = {1},
     .help = "It carries all but free balls that start this near, unless a smaller one does."},
    {KEY(CarouselRecord, spin), AS_MACHINE_SPIN, .initial = {45}, .essential = true,
     .help = "How fast it turns, counter-clockwise, on top of the carousel that carries it."},
    {KEY(CarouselRecord, angle), AS_ANGLE,
     .help = "How far it has turned; only its marks show this."},
};
const FieldTable carousel_table = {"carousel", TABLE_OF(CarouselRecord, carousel_rows)};

static const CarouselRecord *record_of(const Rides *rides, int index) {
    return list_at(rides->records, index, sizeof(CarouselRecord));
}

// The rim counts, with a margin for the rounding of a saved scene.
static int smallest_around(const Rides *rides, Vec2 point, double larger_than) {
    for (int k = rides->records->count - 1; k >= 0; k--) {
        const CarouselRecord *record = record_of(rides, rides->order[k]);
        if (record->radius > larger_than &&
            vec2_distance(record->pos, point) <= record->radius * (1 + 1e-6)) {
            return rides->order[k];
        }
    }
    return -1;
}

int rides_carrier(const Rides *rides, Vec2 point) {
    return smallest_around(rides, point, 0);
}

static void sort_by_size(const Rides *rides) {
    for (int i = 0; i < rides->records->count; i++) {
        int k = i;
        for (; k > 0 && record_of(rides, rides->order[k - 1])->radius < record_of(rides, i)->radius;
             k--) {
            rides->order[k] = rides->order[k - 1];
        }
        rides->order[k] = i;
    }
}

static void board(Rides *rides, Rider rider, Vec2 pos) {
    rider.carousel = rides_carrier(rides, pos);
    if (rider.carousel >= 0) {
        rides->riders[rides->rider_count++] = rider;
    }
}

static void find_riders(Rides *rides, Store *store) {
    const Arena *arena = rides->arena;
    WorldCounts counts = world_counts(arena->world);
    rides->riders = store_scratch(store, counts.balls + counts.segments, sizeof(Rider));
    for (int i = 0; i < counts.balls; i++) {
        Ball ball = world_ball(arena->world, i);
        if (ball.fixed) {
            board(rides, (Rider){RIDER_BALL, .index = ball.id}, ball.pos);
        }
    }
    for (int i = 0; i < arena->content->slopes.count; i++) {
        const SlopeRecord *slope = list_at(&arena->content->slopes, i, sizeof *slope);
        if (!slope->has_pivot) {
            board(rides, (Rider){RIDER_SLOPE, .index = i}, vec2_lerp(slope->from, slope->to, 0.5));
        }
    }
    for (int i = 0; i < arena->content->cups.count; i++) {
        board(rides, (Rider){RIDER_CUP, .index = i}, cup_pos(&arena->cups, i));
    }
}

Rides rides_create(Store *store, const Arena *arena, const List *records) {
    Rides rides = {.arena = arena, .records = records};
    rides.of = store_state(store, (size_t)records->count * sizeof *rides.of);
    rides.parents = store_scratch(store, records->count, sizeof *rides.parents);
    rides.order = store_scratch(store, records->count, sizeof *rides.order);
    rides.strides = store_scratch(store, records->count, sizeof *rides.strides);
    sort_by_size(&rides);
    for (int i = 0; i < records->count; i++) {
        const CarouselRecord *record = record_of(&rides, i);
        rides.of[i] = (Pose){record->pos, .angle = trig_wrap(record->angle)};
        rides.parents[i] = smallest_around(&rides, record->pos, record->radius);
    }
    find_riders(&rides, store);
    return rides;
}

// The velocity that takes a point to its next place in one tick: a chord, so no radius grows.
static Vec2 velocity_at(const Stride *stride, Vec2 point) {
    Vec2 offset = vec2_sub(point, stride->from);
    carousel_rotate(&offset, 1, stride->turn);
    Vec2 step = vec2_sub(vec2_add(stride->to, offset), point);
    return vec2_limit(vec2_scale(step, TICKS_PER_SECOND), LIMIT_SPEED - 1);
}

void rides_carry(const Rides *rides, int carrier, double own_spin, Pose *pose) {
    pose->spin = own_spin;
    if (carrier >= 0) {
        pose->spin += rides->strides[carrier].spin;
        pose->vel = velocity_at(&rides->strides[carrier], pose->pos);
        pose->pos = point_in_range(vec2_along(pose->pos, pose->vel, TICK_SECONDS));
    }
    pose->angle = trig_wrap(pose->angle + pose->spin * TICK_SECONDS);
}

static void aim_ball(const Arena *arena, int id, const Stride *stride) {
    int index = world_find_ball(arena->world, id);
    if (index >= 0) {
        Vec2 pos = world_ball(arena->world, index).pos, vel = velocity_at(stride, pos);
        world_set_ball_velocity(arena->world, index, vel, stride->spin);
        // Its start rides too, so that it is not sent back when it swings off the stage.
        starts_set(&arena->starts, index,
                   (Launch){point_in_range(vec2_along(pos, vel, TICK_SECONDS)), vel});
    }
}

static void aim_slope(const Arena *arena, int index, const Stride *stride) {
    const SlopeRecord *record = list_at(&arena->content->slopes, index, sizeof *record);
    Segment slope = world_segment(arena->world, index);
    slope.vel = velocity_at(stride, slope_middle(&slope));
    slope.spin = record->spin + stride->spin;
    world_set_segment(arena->world, index, &slope);
}

void rides_step(const Rides *rides, double pace) {
    const Arena *arena = rides->arena;
    for (int k = 0; k < rides->records->count; k++) {
        int i = rides->order[k];
        Pose *pose = &rides->of[i];
        Vec2 from = pose->pos;
        rides_carry(rides, rides->parents[i], record_of(rides, i)->spin * pace, pose);
        rides->strides[i] =
            (Stride){from, pose->pos, pose->spin, trig_rotation(pose->spin * TICK_SECONDS)};
    }
    for (int i = 0; i < rides->rider_count; i++) {
        Rider rider = rides->riders[i];
        const Stride *stride = &rides->strides[rider.carousel];
        if (rider.sort == RIDER_BALL) {
            aim_ball(arena, rider.index, stride);
        } else if (rider.sort == RIDER_SLOPE) {
            aim_slope(arena, rider.index, stride);
        } else {
            cup_set_velocity(&arena->cups, rider.index,
                             velocity_at(stride, cup_pos(&arena->cups, rider.index)));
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

void rides_capture(const Rides *rides, List *records) {
    for (int i = 0; i < records->count; i++) {
        CarouselRecord *record = list_at(records, i, sizeof *record);
        record->pos = rides->of[i].pos;
        record->angle = rides->of[i].angle;
    }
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

// Explains the smallest carousel under the pointer, or else the smallest of all.
void rides_xray(const Rides *rides, const View *view, const Canvas *canvas, Working *working) {
    if (rides->records->count == 0) {
        return;
    }
    int subject = rides->order[rides->records->count - 1];
    for (int k = 0; k < rides->records->count; k++) {
        int i = rides->order[k], parent = rides->parents[i];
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
