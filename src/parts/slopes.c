#include "parts/slopes.h"

#include "base/number.h"

static const Field slope_rows[] = {
    {KEY(SlopeRecord, from), AS_FIRST_END, .help = "One end."},
    {KEY(SlopeRecord, to), AS_SECOND_END, .initial = {1, 0}, .help = "The other end."},
    {KEY(SlopeRecord, spin), AS_SPIN, .essential = true,
     .help = "How fast it turns, counter-clockwise."},
    {KEY(SlopeRecord, one_way), .type = FIELD_BOOL, .essential = true,
     .help = "Stops only what comes from above."},
    {KEY(SlopeRecord, mirror), .type = FIELD_BOOL, .help = "Reflects a playground's lasers."},
    {KEY(SlopeRecord, loose), .type = FIELD_BOOL, .label = "Player tilts it",
     .help = "Lets the player tilt it in a level. Outside a level, every slope tilts."},
    {KEY(SlopeRecord, ground), .type = FIELD_BOOL, .label = "Land below it",
     .help = "Draws it as the top of the land. It changes only the picture."},
    {OPTIONAL_KEY(SlopeRecord, pivot), AS_POINT, .label = "Spins about",
     .help = "The point that its `spin` turns it about; by default its midpoint. Nothing can push "
             "a slope: for a see-saw, hinge a body."},
    {OPTIONAL_KEY(SlopeRecord, bounce), AS_BOUNCE,
     .help = "Its own, in place of the scene's; from 0.9 it is drawn as a spring."},
    {OPTIONAL_KEY(SlopeRecord, friction), AS_FRICTION,
     .help = "Its own, in place of the scene's; 0 makes it ice."},
    NAME_ROW(SlopeRecord),
    CARRIER_ROW(SlopeRecord),
};
const FieldTable slope_table = {"slope", TABLE_OF(SlopeRecord, slope_rows),
                                .part_type = PART_SLOPE};

static double arm_length(const SlopeRecord *record, Vec2 pivot) {
    return scalar_max(vec2_distance(record->from, pivot), vec2_distance(record->to, pivot));
}

bool slopes_check(const List *records, Fault *fault) {
    for (int i = 0; i < records->count; i++) {
        const SlopeRecord *record = list_at(records, i, sizeof *record);
        double orbit = vec2_distance(vec2_lerp(record->from, record->to, 0.5), record->pivot);
        if (record->has_pivot && orbit * fabs(record->spin) * RADIANS_PER_DEGREE > LIMIT_SPEED) {
            return fault_set(fault, "slopes", i,
                             "it would circle its pivot past the limit of %s m/s",
                             number_text(LIMIT_SPEED).text);
        }
    }
    return true;
}

void slopes_load(World *world, const List *records) {
    for (int i = 0; i < records->count; i++) {
        const SlopeRecord *record = list_at(records, i, sizeof *record);
        Segment slope = {
            .from = record->from,
            .to = record->to,
            .spin = record->spin,
            .bounce = record->has_bounce ? record->bounce : WORLD_INHERIT,
            .friction = record->has_friction ? record->friction : WORLD_INHERIT,
            .one_way = record->one_way,
        };
        world_add_segment(world, &slope);
    }
}

void slopes_capture(const World *world, List *records) {
    // An end can turn out of range, where a file cannot put it.
    for (int i = 0; i < records->count; i++) {
        SlopeRecord *record = list_at(records, i, sizeof *record);
        Segment slope = world_segment(world, i);
        record->from = point_in_range(slope.from);
        record->to = point_in_range(slope.to);
    }
}

void slopes_report(const World *world, const List *records, JsonWriter *json) {
    json_open_rows(json, "slopes");
    for (int i = 0; i < records->count; i++) {
        Segment slope = world_segment(world, i);
        json_open_object(json, NULL);
        json_put_vector(json, "from", slope.from);
        json_put_vector(json, "to", slope.to);
        json_put_number(json, "angle", slope_angle(&slope));
        json_close(json);
    }
    json_close(json);
}

Box slope_reach(const SlopeRecord *record) {
    Vec2 pivot = record->has_pivot ? record->pivot : vec2_lerp(record->from, record->to, 0.5);
    return record->spin != 0 ? box_around(pivot, arm_length(record, pivot))
                             : box_between(record->from, record->to);
}

Box slopes_reach(const List *records) {
    Box reach = box_empty();
    for (int i = 0; i < records->count; i++) {
        reach = box_join(reach, slope_reach(list_at(records, i, sizeof(SlopeRecord))));
    }
    return reach;
}

static Vec2 turned_about(Vec2 pivot, Vec2 point, Rotation turn) {
    return vec2_add(pivot, vec2_rotate(vec2_sub(point, pivot), turn));
}

void slopes_steer(World *world, const List *records) {
    for (int i = 0; i < records->count; i++) {
        const SlopeRecord *record = list_at(records, i, sizeof *record);
        if (record->has_pivot && record->spin != 0) {
            Segment slope = world_segment(world, i);
            Vec2 middle = slope_middle(&slope);
            Vec2 next =
                turned_about(record->pivot, middle, trig_rotation(slope.spin * TICK_SECONDS));
            slope.vel = vec2_scale(vec2_sub(next, middle), TICKS_PER_SECOND);
            world_set_segment(world, i, &slope);
        }
    }
}

Segment slope_after(const SlopeRecord *record, Segment slope, double seconds) {
    Vec2 pivot = record->has_pivot ? record->pivot : slope_middle(&slope);
    Rotation turn = trig_rotation(slope.spin * seconds);
    slope.from = turned_about(pivot, slope.from, turn);
    slope.to = turned_about(pivot, slope.to, turn);
    return slope;
}

// Whether the ball lies on the slope, on the side that this turn would drive into it.
static bool is_lifted(const Ball *ball, const Segment *slope, Rotation turn) {
    if (ball->fixed || segment_distance(slope->from, slope->to, ball->pos) > 1.05 * ball->radius) {
        return false;
    }
    Vec2 offset = vec2_sub(ball->pos, slope_middle(slope));
    Vec2 up = slope_up(slope);
    double before = vec2_dot(offset, up), after = vec2_dot(offset, vec2_rotate(up, turn));
    if (before > 0) {
        return after < before && (!slope->one_way || before > ball->radius / 2);
    }
    return after > before && !slope->one_way;
}

static bool is_clear(const World *world, const Ball *ball, Vec2 goal, int skip) {
    WorldRules rules = world_rules(world);
    RayHit hit;
    if (rules.has_walls && !box_contains(rules.walls, goal)) {
        return false;
    }
    return box_contains(box_around(vec2(0, 0), LIMIT_COORDINATE), goal) &&
           !(world_cast_segments(world, ball->pos, vec2_unit(vec2_sub(goal, ball->pos)), skip,
                                 &hit) &&
             hit.distance <= vec2_distance(ball->pos, goal));
}

void slopes_tilt(World *world, int index, double degrees) {
    Segment slope = world_segment(world, index);
    Vec2 middle = slope_middle(&slope);
    // A half turn changes nothing, so the slope gets there by at most a quarter.
    Rotation turn = trig_rotation(trig_wrap(2 * (trig_wrap(degrees) - slope_angle(&slope))) / 2);
    for (int i = 0, count = world_counts(world).balls; i < count; i++) {
        Ball ball = world_ball(world, i);
        Vec2 goal = turned_about(middle, ball.pos, turn);
        if (is_lifted(&ball, &slope, turn) && is_clear(world, &ball, goal, index)) {
            ball.pos = goal;
            world_set_ball(world, i, &ball);
        }
    }
    Vec2 arm = vec2_scale(trig_direction(degrees), vec2_distance(slope.from, slope.to) / 2);
    slope.from = vec2_sub(middle, arm);
    slope.to = vec2_add(middle, arm);
    world_set_segment(world, index, &slope);
}

Segment slope_shown(const World *world, int index, double blend) {
    Segment slope = world_segment(world, index);
    if (slope.spin != 0 || !vec2_equal(slope.vel, vec2(0, 0))) {
        double seconds = (blend - 1) * TICK_SECONDS;
        Vec2 middle = slope_middle(&slope);
        Rotation turn = trig_rotation(slope.spin * seconds);
        slope.from = vec2_along(turned_about(middle, slope.from, turn), slope.vel, seconds);
        slope.to = vec2_along(turned_about(middle, slope.to, turn), slope.vel, seconds);
    }
    return slope;
}
