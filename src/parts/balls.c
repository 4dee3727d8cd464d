#include "parts/balls.h"

#include "sim/record.h"

const char *const ball_ink_names[] = {"blue", "orange", "green", "pink", "yellow", "red", NULL};

static const Field launch_rows[] = {
    {KEY(Launch, pos), AS_POSITION, .help = "Where the ball is put back."},
    {KEY(Launch, vel), AS_VELOCITY, .help = "The velocity that it is given there."},
};
static const FieldTable launch_table = {"start", TABLE_OF(Launch, launch_rows)};

static const Field ball_rows[] = {
    {KEY(BallRecord, pos), AS_POSITION, .help = "Its centre."},
    {KEY(BallRecord, radius), AS_RADIUS, .initial = {BALL_USUAL_RADIUS}, .help = "Its radius."},
    {KEY(BallRecord, vel), AS_VELOCITY, .essential = true, .help = "Its velocity."},
    {KEY(BallRecord, spin), AS_SPIN, .help = "How fast it turns, counter-clockwise."},
    {KEY(BallRecord, angle), AS_ANGLE, .help = "How far it has turned; only its mark shows this."},
    MATERIAL_ROW(BallRecord),
    {OPTIONAL_KEY(BallRecord, mass), AS_NUMBER(1e-9, 1e15, "kg"), .initial = {1},
     .help = "Its mass; by default 1 kg for each square metre."},
    {OPTIONAL_KEY(BallRecord, bounce), AS_BOUNCE, .help = "Its own, in place of the scene's."},
    {OPTIONAL_KEY(BallRecord, friction), AS_FRICTION, .help = "Its own, in place of the scene's."},
    {KEY(BallRecord, rolling_resistance), AS_NUMBER(0, 1e6, NULL),
     .help = "The torque against rolling, over the normal force times the radius."},
    {KEY(BallRecord, fixed), .type = FIELD_BOOL,
     .help = "Makes it a peg, which nothing pulls or pushes."},
    {OPTIONAL_KEY(BallRecord, color), .type = FIELD_COLOR, .label = "Exact colour",
     .initial = {86, 180, 233, 255}, .help = "Its exact colour."},
    {OPTIONAL_KEY(BallRecord, ink), AS_CHOICE(ball_ink_names), .label = "Colour",
     .help = "A colour from the palette, used when it has no `color`."},
    {OPTIONAL_KEY(BallRecord, start), AS_OBJECT(launch_table), .label = "Respawn point",
     .help = "How it returns after leaving the `stage`; by default as it began."},
    NAME_ROW(BallRecord),
    CARRIER_ROW(BallRecord),
};
const FieldTable ball_table = {"ball", TABLE_OF(BallRecord, ball_rows), .part_type = PART_BALL};

Ball ball_plain(Vec2 pos, double radius) {
    return (Ball){.pos = pos, .radius = radius, .bounce = WORLD_INHERIT, .friction = WORLD_INHERIT};
}

static BallTag tag_of(const BallRecord *record) {
    if (record->has_color) {
        return (BallTag){.role = PAINT_COLOR, .color = record->color, .value = record->material};
    }
    return (BallTag){.role = record->has_ink ? PAINT_INK + record->ink : PAINT_USUAL,
                     .value = record->material};
}

// As the world has it: 0 for a plain ball.
static double usual_mass(int material, double radius) {
    return material == MATERIAL_PLAIN ? 0 : materials[material].density * PI * radius * radius;
}

void ball_make_of(Ball *ball, MaterialId material) {
    ball->mass = usual_mass((int)material, ball->radius);
    ball->bounce = materials[material].bounce;
    ball->friction = materials[material].friction;
    ball->tag.value = material;
}

void balls_load(World *world, const List *records) {
    for (int i = 0; i < records->count; i++) {
        const BallRecord *record = list_at(records, i, sizeof *record);
        Ball ball = {
            .pos = record->pos,
            .vel = record->vel,
            .radius = record->radius,
            .angle = trig_wrap(record->angle),
            .spin = record->spin,
            .mass = record->has_mass ? record->mass : usual_mass(record->material, record->radius),
            .bounce = record->has_bounce ? record->bounce : materials[record->material].bounce,
            .friction =
                record->has_friction ? record->friction : materials[record->material].friction,
            .rolling_resistance = record->rolling_resistance,
            .fixed = record->fixed,
            .tag = tag_of(record),
        };
        world_add_ball(world, &ball);
    }
}

// `record` holds the defaults, which stay in the keys that the ball does not have.
static void capture_ball(const Ball *ball, BallRecord *record) {
    record->pos = ball->pos;
    record->vel = ball->vel;
    record->radius = ball->radius;
    record->angle = ball->angle;
    record->spin = scalar_clamp(ball->spin, -LIMIT_SPIN, LIMIT_SPIN);
    record->rolling_resistance = ball->rolling_resistance;
    record->fixed = ball->fixed;
    record->material = (int32_t)ball_material(ball);
    record->has_mass = ball->mass != usual_mass(record->material, record->radius);
    record->mass = record->has_mass ? ball->mass : record->mass;
    record->has_bounce = ball->bounce != materials[record->material].bounce;
    record->bounce = record->has_bounce ? ball->bounce : record->bounce;
    record->has_friction = ball->friction != materials[record->material].friction;
    record->friction = record->has_friction ? ball->friction : record->friction;
    record->has_color = ball->tag.role == PAINT_COLOR;
    record->color = record->has_color ? ball->tag.color : record->color;
    record->has_ink = ball->tag.role >= PAINT_INK;
    record->ink = int_max(ball->tag.role - PAINT_INK, 0);
}

bool balls_capture(const Balls *balls, List *records) {
    const World *world = balls->world;
    int count = world_counts(world).balls, kept = 0;
    List captured = {0};
    if (!record_resize_list(&ball_table, &captured, count)) {
        return false;
    }
    for (int i = 0; i < count; i++) {
        Ball ball = world_ball(world, i);
        if (!balls_has(balls, ball.id)) {
            continue;
        }
        BallRecord *record = list_at(&captured, kept++, sizeof *record);
        capture_ball(&ball, record);
        if (ball.id < records->count) {
            BallRecord *loaded = list_at(records, ball.id, sizeof *loaded);
            record->name = loaded->name;
            record->on = loaded->on;
            loaded->name = loaded->on = NULL;
        }
    }
    record_resize_list(&ball_table, records, 0);
    list_free(records);
    *records = captured;
    return record_resize_list(&ball_table, records, kept);
}

void balls_report(const Balls *balls, JsonWriter *json) {
    const World *world = balls->world;
    json_open_rows(json, "balls");
    for (int i = 0, count = world_counts(world).balls; i < count; i++) {
        Ball ball = world_ball(world, i);
        if (!balls_has(balls, ball.id)) {
            continue;
        }
        json_open_object(json, NULL);
        json_put_vector(json, "pos", ball.pos);
        json_put_vector(json, "vel", ball.vel);
        json_put_number(json, "spin", ball.spin);
        json_put_number(json, "radius", ball.radius);
        json_close(json);
    }
    json_close(json);
}

void balls_visit(const Balls *balls, Vec2 gravity, ObjectVisitor visitor) {
    const World *world = balls->world;
    for (int i = 0, count = world_counts(world).balls; i < count; i++) {
        Ball ball = world_ball(world, i);
        if (!balls_has(balls, ball.id) || (ball.fixed && vec2_equal(ball.vel, vec2(0, 0)))) {
            continue; // a peg is scenery
        }
        double mass = ball_mass(&ball);
        const BallRecord *record = balls->records && ball.id < balls->records->count
                                       ? list_at(balls->records, ball.id, sizeof *record)
                                       : NULL;
        SceneObject body = {
            .id = ball.id,
            .name = "ball",
            .title = record ? record->name : NULL,
            .pos = ball.pos,
            .vel = ball.vel,
            .spin = ball.spin,
            .radius = ball.radius,
            .mass = mass,
            .inertia = mass * ball.radius * ball.radius / 2,
            .gravity = ball.fixed ? vec2(0, 0) : gravity,
            .attraction = ball.fixed ? 0 : world_attraction(world, ball.pos),
            .is_fixed = ball.fixed,
            .angle = ball.angle,
        };
        visitor.visit(&body, visitor.context);
    }
}

int balls_first_free(const World *world) {
    for (int i = 0, count = world_counts(world).balls; i < count; i++) {
        if (!world_ball(world, i).fixed) {
            return i;
        }
    }
    return -1;
}

int balls_pick(const World *world, Vec2 point, double reach) {
    int picked = -1;
    double least = INFINITY;
    for (int i = 0, count = world_counts(world).balls; i < count; i++) {
        Ball ball = world_ball(world, i);
        double share = vec2_distance(ball.pos, point) / (ball.radius + reach);
        if (!ball.fixed && share <= 1 && share < least) {
            least = share;
            picked = i;
        }
    }
    return picked;
}
