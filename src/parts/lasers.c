#include "parts/lasers.h"

#define PULSE_SECONDS 0.5
#define STEADY_BRIGHTNESS 0.5

static const Field laser_rows[] = {
    {KEY(LaserRecord, pos), AS_POSITION, .help = "Where its beam starts."},
    {KEY(LaserRecord, angle), AS_ANGLE, .essential = true, .help = "The way that it points."},
    {KEY(LaserRecord, force), AS_NUMBER(0, 1e15, "N"), .initial = {2}, .essential = true,
     .help = "Its push along the beam. A ball of radius 0.2 m weighs 1.2 N."},
    {KEY(LaserRecord, spin), AS_MACHINE_SPIN, .help = "How fast it sweeps, counter-clockwise."},
    {OPTIONAL_KEY(LaserRecord, ink), AS_CHOICE(ball_ink_names), .label = "Colour",
     .help = "The beam's colour."},
    NAME_ROW(LaserRecord),
    CARRIER_ROW(LaserRecord),
};
const FieldTable laser_part_table = {"laser", TABLE_OF(LaserRecord, laser_rows),
                                     .part_type = PART_LASER};

static const LaserRecord *record_of(const Lasers *lasers, int index) {
    return list_at(lasers->records, index, sizeof(LaserRecord));
}

static double distance_to_side(double from, double way, double low, double high) {
    return way == 0 ? INFINITY : ((way > 0 ? high : low) - from) / way;
}

// Walls stop a beam from inside only, as they do a ball.
static double distance_to_walls(const Arena *arena, const Beam *leg) {
    Box walls = arena->content->walls;
    if (!arena->content->has_walls || !box_contains(walls, leg->from)) {
        return INFINITY;
    }
    return scalar_min(distance_to_side(leg->from.x, leg->direction.x, walls.min.x, walls.max.x),
                      distance_to_side(leg->from.y, leg->direction.y, walls.min.y, walls.max.y));
}

static bool is_mirror(const Arena *arena, int segment) {
    const List *slopes = &arena->content->slopes;
    return segment < slopes->count &&
           ((const SlopeRecord *)list_at(slopes, segment, sizeof(SlopeRecord)))->mirror;
}

// A jointed ball is left to the ball world.
static bool cast_bodies(const Machine *machine, const Beam *leg, RayHit *hit) {
    return machine->has_parts &&
           body_world_cast(machine->world, leg->from, leg->direction, BODIES_OWN, hit) &&
           machine_owns(machine, hit->index) && hit->distance <= leg->length;
}

// Gives the index of the ball that stops the beam, or -1.
static int trace(const Arena *arena, Beam leg, LaserPath *path) {
    int mirror = -1;
    path->body_id = -1;
    for (path->count = 0; path->count < LASER_LEGS;) {
        RayHit ball, slope, body;
        leg.length = distance_to_walls(arena, &leg);
        bool meets_slope =
            world_cast_segments(arena->world, leg.from, leg.direction, mirror, &slope) &&
            slope.distance <= leg.length;
        leg.length = meets_slope ? slope.distance : leg.length;
        bool meets_ball = world_cast_balls(arena->world, leg.from, leg.direction, &ball) &&
                          ball.distance <= leg.length;
        leg.length = meets_ball ? ball.distance : leg.length;
        if (cast_bodies(arena->machine, &leg, &body)) {
            leg.length = body.distance;
            path->body_id = body.index;
            meets_ball = meets_slope = false;
        }
        path->legs[path->count++] = leg;
        if (meets_ball || !meets_slope || !is_mirror(arena, slope.index)) {
            return meets_ball ? ball.index : -1;
        }
        mirror = slope.index;
        leg.from = slope.point;
        leg.direction = vec2_unit(
            vec2_along(leg.direction, slope.normal, -2 * vec2_dot(leg.direction, slope.normal)));
    }
    return -1;
}

static Vec2 end_of(const Beam *leg) {
    return vec2_along(leg->from, leg->direction, leg->length);
}

static void push_body(BodyWorld *world, LaserPath *path, double impulse) {
    const Beam *last = &path->legs[path->count - 1];
    Body body = body_get(world, path->body_id);
    if (!body.fixed && impulse > 0) {
        path->boost = impulse / body.mass;
        body_apply_impulse(world, path->body_id, vec2_scale(last->direction, impulse),
                           end_of(last));
    }
}

static void shine(const Lasers *lasers, int index, double seconds) {
    const LaserRecord *record = record_of(lasers, index);
    const Arena *arena = lasers->rides->arena;
    LaserPath *path = &lasers->paths[index];
    Beam first = {.from = lasers->of[index].pos,
                  .direction = trig_direction(lasers->of[index].angle),
                  .ink = record->has_ink ? ink_series(record->ink) : INK_BEAM};
    int target = trace(arena, first, path);
    Ball ball = target >= 0 ? world_ball(arena->world, target) : (Ball){.id = -1, .fixed = true};
    path->ball_id = ball.id;
    path->boost = ball.fixed ? 0 : record->force * seconds / ball_mass(&ball);
    if (path->boost > 0) {
        Vec2 vel = vec2_along(ball.vel, path->legs[path->count - 1].direction, path->boost);
        world_set_ball_velocity(arena->world, target, vec2_limit(vel, LIMIT_SPEED - 1), ball.spin);
    } else if (path->body_id >= 0) {
        push_body(arena->machine->world, path, record->force * seconds);
    }
}

void lasers_trace(const Lasers *lasers) {
    for (int i = 0; i < lasers->records->count; i++) {
        shine(lasers, i, 0);
    }
}

Lasers lasers_create(Store *store, const Rides *rides, const List *records) {
    Lasers lasers = {.rides = rides, .records = records};
    lasers.of = store_state(store, (size_t)records->count * sizeof *lasers.of);
    lasers.paths = store_picture(store, (size_t)records->count * sizeof *lasers.paths);
    lasers.pulse_tick = store_picture(store, sizeof *lasers.pulse_tick);
    *lasers.pulse_tick = -BEAM_TICKS;
    for (int i = 0; i < records->count; i++) {
        const LaserRecord *record = record_of(&lasers, i);
        lasers.of[i] = (Pose){record->pos, .angle = trig_wrap(record->angle)};
    }
    lasers_trace(&lasers);
    return lasers;
}

void lasers_step(const Lasers *lasers) {
    for (int i = 0; i < lasers->records->count; i++) {
        rides_carry(lasers->rides, (PartId){PART_LASER, i}, record_of(lasers, i)->spin,
                    &lasers->of[i]);
        shine(lasers, i, TICK_SECONDS);
    }
}

void lasers_pulse(const Lasers *lasers) {
    Sim *sim = lasers->rides->arena->sim;
    *lasers->pulse_tick = sim->core->tick;
    for (int i = 0; i < lasers->records->count; i++) {
        shine(lasers, i, PULSE_SECONDS);
        const Beam *last = &lasers->paths[i].legs[lasers->paths[i].count - 1];
        sim_cue(sim,
                (Cue){.type = CUE_BEAM,
                      .pos = isfinite(last->length) ? end_of(last) : last->from,
                      .direction = vec2_scale(last->direction, -1),
                      .size = vec2_length(box_size(lasers->rides->arena->frame)) / 30,
                      .strength = int_max(lasers->paths[i].ball_id, lasers->paths[i].body_id) >= 0
                                      ? 0.8
                                      : 0.3});
    }
}

static void report_path(const Lasers *lasers, const LaserPath *path, JsonWriter *json) {
    const Arena *arena = lasers->rides->arena;
    json_open_list(json, "path");
    for (int k = 0; k < path->count && isfinite(path->legs[k].length); k++) {
        json_put_vector(json, NULL, end_of(&path->legs[k]));
    }
    json_close(json);
    int index = world_find_ball(arena->world, path->ball_id);
    if (index < 0 || !balls_has(&arena->balls, path->ball_id)) {
        json_put_null(json, "ball");
    } else {
        json_put_number(json, "ball", index - bumpers_before(&arena->bumpers, index));
    }
}

void lasers_report(const Lasers *lasers, JsonWriter *json) {
    json_open_rows(json, "lasers");
    for (int i = 0; i < lasers->records->count; i++) {
        json_open_object(json, NULL);
        json_put_vector(json, "pos", lasers->of[i].pos);
        json_put_number(json, "angle", lasers->of[i].angle);
        report_path(lasers, &lasers->paths[i], json);
        json_close(json);
    }
    json_close(json);
}

void lasers_capture(const Lasers *lasers, List *records) {
    for (int i = 0; i < records->count; i++) {
        LaserRecord *record = list_at(records, i, sizeof *record);
        record->pos = lasers->of[i].pos;
        record->angle = lasers->of[i].angle;
    }
}

static void draw_housing(Pose pose, Color light, const Canvas *canvas) {
    Vec2 way = vec2_scale(trig_direction(pose.angle), canvas_metres(canvas, 1));
    canvas_line(canvas, vec2_along(pose.pos, way, -12), pose.pos, 13, canvas_ink(canvas, INK_ROCK));
    canvas_line(canvas, vec2_along(pose.pos, way, -10), vec2_along(pose.pos, way, 5), 6,
                canvas_ink(canvas, INK_SOLID));
    canvas_dot(canvas, vec2_along(pose.pos, way, 6), 3.5, light);
}

void lasers_draw(const Lasers *lasers, const View *view, const Canvas *canvas) {
    double age = (double)(lasers->rides->arena->sim->core->tick - *lasers->pulse_tick);
    double pulse = view->reduced_motion ? 0 : scalar_max(1 - age / BEAM_TICKS, 0);
    for (int i = 0; i < lasers->records->count; i++) {
        const LaserPath *path = &lasers->paths[i];
        for (int k = 0; k < path->count; k++) {
            beam_draw(&path->legs[k], scalar_lerp(STEADY_BRIGHTNESS, 1, pulse), canvas);
        }
        draw_housing(lasers->of[i], canvas_ink(canvas, path->legs[0].ink), canvas);
    }
}

// Marks each mirror's normal, and explains the first laser that is pushing, or else the first.
void lasers_xray(const Lasers *lasers, const Canvas *canvas, Working *working) {
    int subject = 0;
    for (int i = lasers->records->count - 1; i >= 0; i--) {
        const LaserPath *path = &lasers->paths[i];
        subject = path->boost > 0 ? i : subject;
        for (int k = 1; k < path->count; k++) {
            const Beam *leg = &path->legs[k];
            Vec2 normal = vec2_unit(vec2_sub(leg->direction, path->legs[k - 1].direction));
            canvas_dashes(canvas, leg->from,
                          vec2_along(leg->from, normal, canvas_metres(canvas, 40)), 1.5,
                          canvas_ink(canvas, INK_TEXT));
        }
    }
    if (lasers->records->count > 0) {
        const LaserPath *path = &lasers->paths[subject];
        working_add(working, WORKING_HEADING, "Laser %d", subject);
        working_add(working, WORKING_FORMULA, "d' = d - 2 (d · n) n");
        working_value(working, INK_BEAM, "reflections", "%d", path->count - 1);
        working_value(working, INK_BEAM, "push, F dt / m", "%.3f m/s", path->boost);
    }
}
