#include "parts/wiring/watches.h"

#define LEAST_SWEEP_STEP 1e-4 // of a tick

static Vec2 button_size(const SensorRecord *sensor) {
    return vec2(sensor->length, scalar_min(0.2 * sensor->length, 0.12));
}

Convex sensor_area(const SensorRecord *sensor) {
    Vec2 way = trig_direction(sensor->angle);
    if (sensor->type == SENSOR_BEAM) {
        return convex_capsule(sensor->pos, vec2_along(sensor->pos, way, sensor->length), 0);
    }
    if (sensor->type == SENSOR_BUTTON) {
        Vec2 size = button_size(sensor);
        return convex_box(
            size, (BodyPose){vec2_along(sensor->pos, vec2_left(way), size.y / 2), sensor->angle});
    }
    Vec2 size = sensor->has_size ? vec2(sensor->size.width, sensor->size.height)
                                 : vec2(sensor->length, sensor->length);
    return convex_box(size, (BodyPose){sensor->pos, sensor->angle});
}

static bool sees(const Watch *watch, PartId thing, bool is_fixed) {
    return watch->by.type == PART_NONE ? !is_fixed : part_is(watch->by, thing);
}

static bool holds(const Watch *watch, Convex shape) {
    return box_overlaps(watch->bounds, convex_bounds(&shape)) &&
           convex_gap(&watch->area, &shape) <= 0;
}

static void follow_leg(const Leg *leg, void *context) {
    const Watches *watches = context;
    Ball ball = world_ball(watches->arena->world, leg->ball);
    Box swept = box_grow(box_between(leg->from, leg->to), ball.radius);
    for (Watch *watch = watches->of; watch < watches->of + watches->count; watch++) {
        if (box_overlaps(watch->bounds, swept) &&
            sees(watch, (PartId){PART_BALL, ball.id}, ball.fixed) &&
            holds(watch, convex_capsule(leg->from, leg->to, ball.radius))) {
            watch->saw = true;
            watch->entries += !holds(watch, convex_disc(leg->from, ball.radius));
        }
    }
}

Watches *watches_create(Store *store, const Arena *arena, int room) {
    Watches *watches = store_scratch(store, 1, sizeof *watches);
    *watches = (Watches){arena, store_scratch(store, room, sizeof(Watch))};
    if (room > 0) {
        world_listen(arena->world, (WorldListener){.travel = follow_leg, .context = watches});
    }
    return watches;
}

const Watch *watches_add(Watches *watches, const SensorRecord *sensor, PartId by) {
    Watch *watch = &watches->of[watches->count++];
    *watch = (Watch){sensor, sensor_area(sensor), .by = by};
    watch->bounds = convex_bounds(&watch->area);
    return watch;
}

void watches_clear(const Watches *watches) {
    for (Watch *watch = watches->of; watch < watches->of + watches->count; watch++) {
        watch->entries = watch->inside = 0;
        watch->saw = false;
    }
}

static void look_at_balls(const Watches *watches) {
    const World *world = watches->arena->world;
    for (int i = 0, count = world_counts(world).balls; i < count; i++) {
        Ball ball = world_ball(world, i);
        Box bounds = box_around(ball.pos, ball.radius);
        for (Watch *watch = watches->of; watch < watches->of + watches->count; watch++) {
            if (box_overlaps(watch->bounds, bounds) &&
                sees(watch, (PartId){PART_BALL, ball.id}, ball.fixed) &&
                holds(watch, convex_disc(ball.pos, ball.radius))) {
                watch->saw = true;
                watch->inside++;
            }
        }
    }
}

// No point of the body has gone farther than `travel`. It is moved on by its distance from the
// area, or by its own thickness, so it cannot step over it.
static void sweep_body(Watch *watch, const Machine *machine, int id, double travel,
                       double thickness) {
    const BodyWorld *world = machine->world;
    bool is_inside = convex_gap_to_body(&watch->area, world, id, 1) <= 0;
    double gap = convex_gap_to_body(&watch->area, world, id, 0);
    bool was_inside = gap <= 0;
    for (double share = 0; gap > 0 && !is_inside && share < 1 && travel > 0;) {
        share += scalar_max(scalar_max(gap, thickness / 2) / travel, LEAST_SWEEP_STEP);
        gap = convex_gap_to_body(&watch->area, world, id, scalar_min(share, 1));
    }
    bool has_entered = !was_inside && (is_inside || gap <= 0);
    watch->saw |= is_inside || has_entered;
    watch->entries += has_entered;
    watch->inside += is_inside && !machine_is_placed(machine, id);
}

static void look_at_body(const Watches *watches, int id) {
    const Machine *machine = watches->arena->machine;
    Body body = body_get(machine->world, id);
    BodyPose before = body_shown(machine->world, id, 0);
    double reach = body.reach + vec2_distance(body.pos, body.center);
    double travel = vec2_distance(before.pos, body.pos) +
                    2 * reach * fabs(body.angle - before.angle) * RADIANS_PER_DEGREE;
    Box swept = box_grow(box_between(before.pos, body.pos), 2 * reach);
    PartId thing = {id < machine->bodies ? PART_BODY : PART_NONE, id};
    for (Watch *watch = watches->of; watch < watches->of + watches->count && !body.gone; watch++) {
        if (box_overlaps(watch->bounds, swept) && sees(watch, thing, body.fixed)) {
            sweep_body(watch, machine, id, travel, body.fixed ? 0.01 : body.thickness);
        }
    }
}

void watches_look(const Watches *watches) {
    const Machine *machine = watches->arena->machine;
    if (watches->count == 0) {
        return;
    }
    look_at_balls(watches);
    for (int id = machine_first(machine); id >= 0; id = machine_next(machine, id)) {
        if (machine_body_record(machine, id)) {
            look_at_body(watches, id);
        }
    }
}
