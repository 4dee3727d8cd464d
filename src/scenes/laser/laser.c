// The rules of a laser scene, and its descriptor.
#include "scenes/laser/laser.h"

#include "scenes/laser/scene.h"

#define SHIP_ID (-1)
#define HOME_SHIP_RADII 12.0

static WorldRules rules_for(const LaserSettings *settings) {
    return (WorldRules){.bounce = 1, .ball_collisions = settings->asteroid_collisions};
}

static Ship ship_from(const ShipRecord *record) {
    return (Ship){.pos = record->pos,
                  .vel = record->vel,
                  .angle = record->angle,
                  .heading = record->has_heading ? record->heading : record->angle,
                  .spin = record->spin,
                  .radius = record->radius,
                  .throttle = record->throttle,
                  .steer = record->steer};
}

static void *start(Sim *sim, Store *store) {
    const LaserContent *content = sim->document->content;
    int count = content->asteroids.count;
    Laser *laser = store_scratch(store, 1, sizeof *laser);
    laser->content = content;
    laser->world = world_create(store, (WorldCapacity){.balls = count}, rules_for(sim->settings));
    laser->state = store_state(store, sizeof *laser->state);
    laser->hits = store_state_list(store, count, sizeof *laser->hits, &laser->state->hit_count);
    laser->picture = store_picture(store, sizeof *laser->picture);
    laser->crossings = store_scratch(store, count, sizeof *laser->crossings);
    laser->doomed = store_scratch(store, count, sizeof *laser->doomed);
    laser->removals = store_scratch(store, count, sizeof *laser->removals);

    laser->state->ship = laser->picture->ship_before = ship_from(&content->ship);
    laser->state->destroyed = content->destroyed;
    Box home = box_around(content->ship.pos, content->ship.radius * HOME_SHIP_RADII);
    for (int i = 0; i < count; i++) {
        const Asteroid *asteroid = list_at(&content->asteroids, i, sizeof *asteroid);
        world_add_ball(laser->world, &(Ball){.pos = asteroid->pos,
                                             .vel = asteroid->vel,
                                             .radius = asteroid->radius,
                                             .bounce = WORLD_INHERIT,
                                             .friction = WORLD_INHERIT,
                                             .tag.value = asteroid->health});
        home = box_join(home, box_around(asteroid->pos, asteroid->radius));
    }
    laser->home = box_grow(home, 0.04 * vec2_length(box_size(home)));
    return laser;
}

static bool act(Sim *sim, const Action *action, Error *error) {
    (void)error;
    Ship *ship = &((Laser *)sim->scene)->state->ship;
    switch (action->verb) {
    case LASER_AIM:
        ship->angle = action->numbers[0];
        break;
    case LASER_BEAM:
        ((LaserSettings *)sim->settings)->beam = (int32_t)action->numbers[0];
        break;
    case LASER_THROTTLE:
        ship->throttle = action->numbers[0];
        break;
    case LASER_STEER:
        ship->steer = action->numbers[0];
        break;
    default:
        laser_fire(sim);
    }
    return true;
}

static double wrap_between(double value, double low, double high) {
    return value < low || value > high ? low + scalar_wrap(value - low, high - low) : value;
}

static Vec2 wrap_into(Box box, Vec2 point) {
    Vec2 wrapped = {wrap_between(point.x, box.min.x, box.max.x),
                    wrap_between(point.y, box.min.y, box.max.y)};
    return box_clamp(box_around(vec2(0, 0), LIMIT_COORDINATE), wrapped);
}

// An asteroid wraps only once it is wholly off the stage, so it is never in two places for the
// beam to hit. The ship wraps by its centre, so it cannot hide.
static void wrap(const Laser *laser) {
    Box stage = laser->content->wrap;
    for (int i = 0, count = laser_asteroid_count(laser); i < count; i++) {
        Ball ball = world_ball(laser->world, i);
        Box range = box_grow(stage, ball.radius);
        if (!box_contains(range, ball.pos)) {
            ball.pos = wrap_into(range, ball.pos);
            world_set_ball(laser->world, i, &ball);
        }
    }
    Ship *ship = &laser->state->ship, *before = &laser->picture->ship_before;
    Vec2 pos = wrap_into(stage, ship->pos);
    before->pos = vec2_add(before->pos, vec2_sub(pos, ship->pos));
    ship->pos = pos;
}

static void step(Sim *sim) {
    const Laser *laser = sim->scene;
    const LaserSettings *settings = sim->settings;
    laser->picture->ship_before = laser->state->ship;
    ship_step(&laser->state->ship,
              (Handling){settings->thrust, settings->turn_rate, settings->damping});
    world_set_rules(laser->world, rules_for(settings));
    world_step(laser->world);
    sim->core->removed = world_counts(laser->world).removed;
    if (laser->content->has_wrap) {
        wrap(laser);
    }
}

static Asteroid asteroid_at(const Laser *laser, int index) {
    Ball ball = world_ball(laser->world, index);
    return (Asteroid){ball.pos, ball.vel, ball.radius, ball.tag.value};
}

static void report(const Sim *sim, JsonWriter *json) {
    const Laser *laser = sim->scene;
    const Ship *ship = &laser->state->ship;
    json_open_object(json, "ship");
    json_put_vector(json, "pos", ship->pos);
    json_put_number(json, "angle", ship->angle);
    json_put_number(json, "heading", ship->heading);
    json_put_vector(json, "vel", ship->vel);
    json_close(json);
    json_put_text(json, "beam", laser_beam_names[((const LaserSettings *)sim->settings)->beam]);
    json_put_number(json, "shots", (double)laser->state->shots);
    json_put_number(json, "destroyed", laser->state->destroyed);
    laser_report_shot(laser, json);
    json_open_rows(json, "asteroids");
    for (int i = 0, count = laser_asteroid_count(laser); i < count; i++) {
        Asteroid asteroid = asteroid_at(laser, i);
        json_open_object(json, NULL);
        json_put_vector(json, "pos", asteroid.pos);
        json_put_number(json, "radius", asteroid.radius);
        json_put_vector(json, "vel", asteroid.vel);
        json_put_number(json, "health", asteroid.health);
        json_close(json);
    }
    json_close(json);
}

static bool capture(const Sim *sim, Document *document) {
    const Laser *laser = sim->scene;
    const Ship *ship = &laser->state->ship;
    LaserContent *content = document->content;
    content->ship = (ShipRecord){.pos = ship->pos,
                                 .vel = ship->vel,
                                 .angle = ship->angle,
                                 .heading = ship->heading,
                                 .has_heading = ship->heading != ship->angle,
                                 .spin = ship->spin,
                                 .radius = ship->radius,
                                 .throttle = ship->throttle,
                                 .steer = ship->steer};
    content->destroyed = laser->state->destroyed;
    content->asteroids.count = laser_asteroid_count(laser); // asteroids only ever leave
    for (int i = 0; i < content->asteroids.count; i++) {
        *(Asteroid *)list_at(&content->asteroids, i, sizeof(Asteroid)) = asteroid_at(laser, i);
    }
    return true;
}

static void visit_disc(BodyVisitor visitor, Body body) {
    body.mass = PI * body.radius * body.radius;
    body.inertia = body.mass * body.radius * body.radius / 2;
    visitor.visit(&body, visitor.context);
}

static void bodies(const Sim *sim, BodyVisitor visitor) {
    const Laser *laser = sim->scene;
    const Ship *ship = &laser->state->ship;
    visit_disc(visitor,
               (Body){SHIP_ID, "ship", ship->pos, ship->vel, ship->spin, .radius = ship->radius});
    for (int i = 0, count = laser_asteroid_count(laser); i < count; i++) {
        Ball ball = world_ball(laser->world, i);
        visit_disc(visitor, (Body){ball.id, "asteroid", ball.pos, ball.vel, .radius = ball.radius});
    }
}

static Tally tally(const Sim *sim) {
    WorldCounts counts = world_counts(((const Laser *)sim->scene)->world);
    return (Tally){counts.balls, counts.contacts};
}

const SceneKind laser_kind = {
    .name = "laser",
    .label = "Laser",
    .help = "Fly with the keys and aim with the mouse. The beam stops at the first asteroid in "
            "line, or pierces them all.",
    .settings = &laser_settings_table,
    .content = &laser_content_table,
    .verbs = laser_verbs,
    .verb_count = LASER_VERB_COUNT,
    .controls = laser_controls,
    .control_count = LASER_CONTROL_COUNT,
    .controller_size = sizeof(LaserController),
    .start = start,
    .act = act,
    .step = step,
    .report = report,
    .capture = capture,
    .bodies = bodies,
    .tally = tally,
    .control = laser_control,
    .frame = laser_frame,
    .draw = laser_draw,
    .hud = laser_hud,
    .xray = laser_xray,
};
