// The rules of an orbit scene, and its descriptor.
#include "scenes/orbit/orbit.h"

#include "parts/carousel.h"
#include "scenes/orbit/controls.h"
#include "scenes/orbit/fields.h"
#include "scenes/orbit/hooks.h"

// Far more than any radius can drift by.
#define REACH_MARGIN 1.001
#define FLIGHT_HUM 0.3

// Subtracting the centre and adding it back may round, so an unmoved ball gives the file's numbers.
static Vec2 ball_pos(const Sim *sim, int index) {
    const Orbit *orbit = sim->scene;
    return orbit->state->has_turned ? vec2_add(orbit->state->pivot, orbit->offsets[index])
                                    : orbit_source(sim, index)->pos;
}

static void measure_distances(const Orbit *orbit) {
    orbit->state->reach = 0;
    for (int i = 0; i < orbit->state->count; i++) {
        orbit->info[i].distance = vec2_length(orbit->offsets[i]);
        orbit->state->reach = scalar_max(orbit->state->reach, orbit->info[i].distance);
    }
}

static double tick_degrees(const OrbitSettings *settings) {
    return trig_wrap(settings->speed / TICKS_PER_SECOND);
}

static Box home_box(const Orbit *orbit) {
    double extent = orbit->state->count > 0 ? 0 : 1;
    for (int i = 0; i < orbit->state->count; i++) {
        extent = scalar_max(extent, orbit->info[i].distance + orbit->info[i].radius);
    }
    return box_around(orbit->state->pivot, extent * 1.1);
}

static bool check(const Document *document, Fault *fault) {
    return clockwork_check(&((const OrbitContent *)document->content)->clockwork, fault);
}

static void *start(Sim *sim, Store *store) {
    const OrbitSettings *settings = sim->settings;
    const OrbitContent *content = sim->document->content;
    const List *balls = &content->balls;
    Orbit *orbit = store_scratch(store, 1, sizeof *orbit);
    OrbitState *state = orbit->state = store_state(store, sizeof *state);
    orbit->offsets = store_state_list(store, balls->count, sizeof(Vec2), &state->count);
    orbit->info = store_state_list(store, balls->count, sizeof(BallInfo), &state->count);
    orbit->wake = store_picture(store, sizeof *orbit->wake);
    orbit->ghost = store_picture(store, sizeof *orbit->ghost);
    orbit->before =
        store_picture(store, (size_t)int_min(balls->count, ORBIT_WATCHED) * sizeof(Vec2));
    if (content->spirographs.count > 0) {
        orbit->rolled = store_state(store, sizeof *orbit->rolled);
    }
    if (clockwork_is_endless(&content->clockwork)) {
        orbit->climb = climb_create(sim, store, &content->clockwork);
    }
    orbit->clockwork =
        orbit->climb ? orbit->climb->clockwork : clockwork_create(sim, store, &content->clockwork);
    orbit->ride = ride_create(store, orbit->clockwork);

    state->pivot = settings->center;
    state->count = balls->count;
    for (int i = 0; i < balls->count; i++) {
        const OrbitBall *ball = list_at(balls, i, sizeof *ball);
        orbit->offsets[i] = vec2_sub(ball->pos, state->pivot);
        orbit->info[i] = (BallInfo){.radius = ball->radius, .id = i};
    }
    measure_distances(orbit);
    orbit->home = home_box(orbit);
    state->shared_degrees = tick_degrees(settings);
    state->shared = carousel_share(state->shared_degrees, &state->calls[ORBIT_ROTATION]);
    ghost_restart(orbit->ghost, settings->ghost_digits);
    if (orbit->ride && content->clockwork.goal.won) {
        orbit_level_judge(sim, orbit->ride, orbit->climb);
    }
    return orbit;
}

static void follow_center(const Orbit *orbit, const OrbitSettings *settings) {
    Vec2 shift = vec2_sub(orbit->state->pivot, settings->center);
    if (vec2_equal(shift, vec2(0, 0))) {
        return;
    }
    for (int i = 0; i < orbit->state->count; i++) {
        orbit->offsets[i] = vec2_add(orbit->offsets[i], shift);
    }
    orbit->state->pivot = settings->center;
    measure_distances(orbit);
    ghost_restart(orbit->ghost, settings->ghost_digits);
}

static void remove_strays(Sim *sim) {
    const Orbit *orbit = sim->scene;
    OrbitState *state = orbit->state;
    Box range = box_range();
    if (box_contains(box_grow(range, -state->reach * REACH_MARGIN), state->pivot)) {
        return;
    }
    int kept = 0;
    for (int i = 0; i < state->count; i++) {
        if (box_contains(range, vec2_add(state->pivot, orbit->offsets[i]))) {
            orbit->offsets[kept] = orbit->offsets[i];
            orbit->info[kept++] = orbit->info[i];
        }
    }
    sim->core->removed += state->count - kept;
    state->count = kept;
}

// A steady speed keeps its sine and cosine from tick to tick.
static Rotation shared_turn(OrbitState *state, const Turn *turn) {
    if (turn->degrees == state->shared_degrees) {
        return state->shared;
    }
    Rotation shared = carousel_share(turn->degrees, &state->last_calls);
    if (turn->gradual) {
        state->shared_degrees = turn->degrees;
        state->shared = shared;
    }
    return shared;
}

static void note_before(const Orbit *orbit) {
    for (int i = 0; i < orbit->state->count && orbit->info[i].id < ORBIT_WATCHED; i++) {
        orbit->before[orbit->info[i].id] = orbit->offsets[i];
    }
}

static void turn_balls(Sim *sim, double degrees, bool gradual) {
    if (degrees == 0) {
        return;
    }
    const Orbit *orbit = sim->scene;
    const OrbitSettings *settings = sim->settings;
    OrbitState *state = orbit->state;
    follow_center(orbit, settings);
    note_before(orbit);
    Turn turn = {state->pivot, degrees, .tick = sim->core->tick, .gradual = gradual};
    state->last_calls = 0;
    if (settings->method == ORBIT_ROTATION) {
        turn.shared = shared_turn(state, &turn);
        carousel_rotate(orbit->offsets, state->count, turn.shared);
    } else {
        carousel_turn_by_trig(orbit->offsets, state->count, degrees, &state->last_calls);
        turn.by_trig = true;
        turn.shared = trig_rotation(degrees); // for the picture alone
    }
    state->calls[settings->method] += state->last_calls;
    state->has_turned = true;
    remove_strays(sim);
    wake_add(orbit->wake, turn);
    ghost_turn(orbit->ghost, degrees, turn.shared, settings->ghost_digits);
}

static double within_roll(double degrees) {
    return scalar_clamp(degrees, -SPIROGRAPH_FARTHEST, SPIROGRAPH_FARTHEST);
}

static void roll_wheels(const Orbit *orbit, double degrees) {
    if (orbit->rolled) {
        *orbit->rolled = within_roll(*orbit->rolled + degrees);
    }
}

static bool act(Sim *sim, const Action *action, Error *error) {
    const Orbit *orbit = sim->scene;
    if (action->verb == ORBIT_TURN) {
        turn_balls(sim, trig_wrap(action->numbers[0]), false);
        roll_wheels(orbit, action->numbers[0]);
    } else if (action->verb == ORBIT_METHOD) {
        ((OrbitSettings *)sim->settings)->method = (int32_t)action->numbers[0];
    } else if (!orbit->ride) {
        return error_set(error, "this scene has no rider");
    } else if (action->verb == ORBIT_RELEASE) {
        ride_release(sim, orbit->ride);
    } else if (action->verb == ORBIT_REVERSE) {
        ride_reverse(sim, orbit->ride);
    } else {
        ride_recall(sim, orbit->ride);
    }
    return true;
}

static void step(Sim *sim) {
    const Orbit *orbit = sim->scene;
    const OrbitSettings *settings = sim->settings;
    turn_balls(sim, tick_degrees(settings), true);
    roll_wheels(orbit, settings->speed / TICKS_PER_SECOND);
    if (orbit->clockwork) {
        clockwork_step(orbit->clockwork);
    }
    if (orbit->ride) {
        int stars = orbit->climb ? clockwork_stars_taken(orbit->clockwork) : 0;
        ride_step(sim, orbit->ride);
        if (orbit->climb) {
            climb_step(sim, orbit->climb, orbit->ride,
                       clockwork_stars_taken(orbit->clockwork) - stars);
        }
        orbit_level_judge(sim, orbit->ride, orbit->climb);
    }
}

static void report_spirographs(const Sim *sim, JsonWriter *json) {
    Wheel wheel = orbit_wheel(sim->settings);
    json_open_rows(json, "spirographs");
    for (int i = 0; i < orbit_spirographs(sim)->count; i++) {
        const Spirograph *ring = orbit_spirograph(sim, i);
        double rolled = orbit_rolled(sim, i, 1);
        json_open_object(json, NULL);
        json_put_number(json, "rolled", rolled);
        json_put_vector(json, "pen", spirograph_pen(ring, wheel, 0, rolled));
        json_put_number(json, "petals", spirograph_petals(ring, wheel));
        json_put_number(json, "laps", spirograph_laps(ring, wheel));
        json_close(json);
    }
    json_close(json);
}

static void report(const Sim *sim, JsonWriter *json) {
    const Orbit *orbit = sim->scene;
    const OrbitSettings *settings = sim->settings;
    json_put_vector(json, "center", settings->center);
    json_put_number(json, "speed", settings->speed);
    json_put_text(json, "method", orbit_method_names[settings->method]);
    json_open_object(json, "calls");
    json_put_number(json, "last", (double)orbit->state->last_calls);
    for (int method = 0; method < ORBIT_METHOD_COUNT; method++) {
        json_put_number(json, orbit_method_names[method], (double)orbit->state->calls[method]);
    }
    json_close(json);
    json_open_rows(json, "balls");
    for (int i = 0; i < orbit->state->count; i++) {
        json_open_object(json, NULL);
        json_put_vector(json, "pos", ball_pos(sim, i));
        json_put_number(json, "radius", orbit->info[i].radius);
        json_close(json);
    }
    json_close(json);
    if (orbit->rolled) {
        report_spirographs(sim, json);
    }
    if (orbit->clockwork) {
        clockwork_report(orbit->clockwork, json);
    }
    if (orbit->ride) {
        ride_report(orbit->ride, json);
    }
    if (orbit->climb) {
        climb_report(orbit->climb, json);
    }
}

static bool capture(const Sim *sim, Document *document) {
    const Orbit *orbit = sim->scene;
    OrbitContent *content = document->content;
    List *balls = &content->balls;
    balls->count = orbit->state->count; // balls only ever leave
    for (int i = 0; i < balls->count; i++) {
        OrbitBall *ball = list_at(balls, i, sizeof *ball);
        *ball = *orbit_source(sim, i);
        ball->pos = ball_pos(sim, i);
    }
    for (int i = 0; i < content->spirographs.count; i++) {
        Spirograph *ring = list_at(&content->spirographs, i, sizeof *ring);
        ring->rolled = within_roll(orbit_rolled(sim, i, 1));
    }
    if (orbit->climb) {
        climb_capture(orbit->climb, document->head.seed, &content->clockwork.climb);
        content->clockwork.has_climb = true;
    } else if (orbit->clockwork) {
        clockwork_capture(orbit->clockwork, &content->clockwork);
    }
    if (orbit->ride) {
        ride_capture(sim, orbit->ride, &content->clockwork.rider);
        orbit_level_capture(sim, orbit->ride, &content->clockwork.goal);
    }
    return true;
}

static void bodies(const Sim *sim, ObjectVisitor visitor) {
    const Orbit *orbit = sim->scene;
    const OrbitSettings *settings = sim->settings;
    for (int i = 0; i < orbit->state->count; i++) {
        const BallInfo *info = &orbit->info[i];
        SceneObject body = {(int)info->id, "ball", ball_pos(sim, i), .radius = info->radius};
        body.vel = vec2_scale(vec2_left(vec2_sub(body.pos, settings->center)),
                              settings->speed * RADIANS_PER_DEGREE);
        body.mass = PI * body.radius * body.radius;
        body.inertia = body.mass * body.radius * body.radius / 2;
        visitor.visit(&body, visitor.context);
    }
    if (orbit->ride) {
        SceneObject body = ride_body(orbit->ride);
        visitor.visit(&body, visitor.context);
    }
}

static Tally tally(const Sim *sim) {
    return (Tally){.balls = ((const Orbit *)sim->scene)->state->count};
}

static Hum hum(const Sim *sim) {
    const Ride *ride = ((const Orbit *)sim->scene)->ride;
    return (Hum){.thrust = ride && ride->state->phase == RIDE_FLYING ? FLIGHT_HUM : 0};
}

const SceneKind orbit_kind = {
    .name = "orbit",
    .label = "Orbit",
    .help = "Ride a ring, and let go to fly along the tangent to the next. Collect the stars, keep "
            "off the mines, and get home.",
    .counters = CLOCKWORK_COUNTERS | CLIMB_COUNTERS,
    .settings = &orbit_settings_table,
    .content = &orbit_content_table,
    .verbs = orbit_verbs,
    .verb_count = ORBIT_VERB_COUNT,
    .controls = orbit_controls,
    .control_count = ORBIT_CONTROL_COUNT,
    .controller_size = sizeof(OrbitController),
    .check = check,
    .start = start,
    .act = act,
    .step = step,
    .report = report,
    .capture = capture,
    .objects = bodies,
    .tally = tally,
    .control = orbit_control,
    .offers_control = orbit_offers_control,
    .offers_slider = orbit_offers_slider,
    .hum = hum,
    .frame = orbit_frame,
    .draw = orbit_draw,
    .hud = orbit_hud,
    .legend = orbit_legend,
    .xray = orbit_xray,
};
