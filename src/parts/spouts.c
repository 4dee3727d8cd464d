#include "parts/spouts.h"

#include "parts/cannon.h"

#define LONGEST_BARREL 1.0 // metres
#define MOST_MADE 1e15
#define AS_SECONDS AS_NUMBER(0, 1e6, "s")

// clang-format off
#define SPOUT_ROWS(usual_angle, usual_power, usual_interval)                                       \
    {KEY(SpoutRecord, pos), AS_POSITION, .help = "Where its balls appear."},                          \
    {KEY(SpoutRecord, angle), AS_ANGLE, .initial = {usual_angle}, .essential = true,               \
     .help = "The way that it points."},                                                           \
    {KEY(SpoutRecord, power), AS_POWER, .initial = {usual_power}, .essential = true,               \
     .help = "The speed at which its balls leave."},                                               \
    {KEY(SpoutRecord, radius), AS_RADIUS, .initial = {0.12}, .help = "The radius of its balls."},  \
    {KEY(SpoutRecord, interval), AS_SECONDS, .initial = {usual_interval}, .essential = true,       \
     .help = "The time between balls. With 0 it waits for `fire`."},                               \
    {KEY(SpoutRecord, wait), AS_SECONDS, .help = "The time until its first ball."},                \
    {KEY(SpoutRecord, spread), AS_NUMBER(0, 180, "°"),                                             \
     .help = "How far a ball's direction may stray to either side."},                              \
    {KEY(SpoutRecord, spin), AS_MACHINE_SPIN, .help = "How fast it turns, counter-clockwise."},    \
    {KEY(SpoutRecord, made), AS_NUMBER(0, MOST_MADE, NULL), .whole = true, .of_run = true,         \
     .label = "Balls so far",                                                                      \
     .help = "The balls that it has made so far."},                                                \
    {OPTIONAL_KEY(SpoutRecord, ink), AS_CHOICE(ball_ink_names), .label = "Colour",                 \
     .help = "The colour of its balls; by default each in turn."},                    \
    {KEY(SpoutRecord, material), AS_CHOICE(material_names), .help = "What its balls are made of."},\
    BINDING_ROWS(SpoutRecord, SCENE_KEY_SPACE, "It fires only when this key is pressed."),         \
    NAME_ROW(SpoutRecord),                                                                         \
    CARRIER_ROW(SpoutRecord)
// clang-format on

static const Field emitter_rows[] = {SPOUT_ROWS(-90, 1, 0.5)};
const FieldTable emitter_table = {"emitter", TABLE_OF(SpoutRecord, emitter_rows),
                                  .part_type = PART_EMITTER};

static const Field cannon_rows[] = {SPOUT_ROWS(45, 8, 2)};
const FieldTable ball_cannon_table = {"cannon", TABLE_OF(SpoutRecord, cannon_rows),
                                      .part_type = PART_CANNON};

static const SpoutRecord *record_of(const Spouts *spouts, int index) {
    return list_at(spouts->records, index, sizeof(SpoutRecord));
}

Spouts spouts_create(Store *store, const Rides *rides, const List *records, SpoutStyle style) {
    Spouts spouts = {.rides = rides, .records = records, .style = style};
    spouts.of = store_state(store, (size_t)records->count * sizeof *spouts.of);
    spouts.is_stopped = store_scratch(store, records->count, sizeof *spouts.is_stopped);
    for (int i = 0; i < records->count; i++) {
        const SpoutRecord *record = record_of(&spouts, i);
        spouts.of[i].pose = (Pose){record->pos, .angle = trig_wrap(record->angle)};
        spouts.of[i].due = record->wait * TICKS_PER_SECOND;
        spouts.of[i].made = (int64_t)record->made;
        spouts.of[i].last_tick = -1;
    }
    return spouts;
}

// From the newest ball back, since that is the likeliest to be in the way.
static bool is_blocked(const Arena *arena, Vec2 pos, double radius) {
    for (int i = world_counts(arena->world).balls - 1; i >= 0; i--) {
        Ball ball = world_ball(arena->world, i);
        Vec2 gap = vec2_sub(ball.pos, pos);
        if (vec2_dot(gap, gap) < (ball.radius + radius) * (ball.radius + radius)) {
            return true;
        }
    }
    return false;
}

static void tell_of_waiting(const Arena *arena) {
    const Cues *cues = arena->sim->cues;
    if (cues->notice[0] == '\0' || arena->sim->core->tick - cues->notice_tick > 2L * NOTICE_TICKS) {
        sim_notice(arena->sim,
                   "Emitters and cannons are waiting: this scene's capacity is %d balls",
                   arena->capacity);
    }
}

// From -1 to 1. It depends on the spout alone, so a saved scene strays as the run would have.
static double stray(const Spouts *spouts, int index) {
    uint64_t seed = (uint64_t)(int64_t)spouts->rides->arena->sim->document->head.seed;
    uint64_t spout = 2 * (uint64_t)index + spouts->style;
    Random random =
        random_seeded(hash_mix(hash_mix(seed) + spout) + (uint64_t)spouts->of[index].made);
    return random_between(&random, -1, 1);
}

static bool make_ball(const Spouts *spouts, int index) {
    const Arena *arena = spouts->rides->arena;
    const SpoutRecord *record = record_of(spouts, index);
    Spout *spout = &spouts->of[index];
    if (arena_is_full(arena)) {
        tell_of_waiting(arena);
        return false;
    }
    if (arena->settings->ball_collisions && is_blocked(arena, spout->pose.pos, record->radius)) {
        return false;
    }
    Vec2 way = trig_direction(spout->pose.angle + record->spread * stray(spouts, index));
    Ball ball = ball_plain(spout->pose.pos, record->radius);
    ball.vel = vec2_limit(vec2_along(spout->pose.vel, way, record->power), LIMIT_SPEED - 1);
    ball.tag.role = PAINT_INK + (record->has_ink ? record->ink : (int)(spout->made % 6));
    if (record->material != MATERIAL_PLAIN) {
        ball_make_of(&ball, (MaterialId)record->material);
        ball.tag.role = record->has_ink ? ball.tag.role : PAINT_USUAL;
    }
    int added = arena_add(arena, &ball);
    if (world_find_ball(arena->world, arena->focus->id) < 0) {
        arena_focus(arena, added);
    }
    spout->made++;
    spout->last_tick = arena->sim->core->tick;
    if (spouts->style == SPOUT_CANNON) {
        sim_cue(arena->sim, (Cue){CUE_LAUNCH, vec2_along(ball.pos, way, 3 * ball.radius), way,
                                  .size = 5 * ball.radius, .strength = 0.4});
    }
    return true;
}

void spouts_step(const Spouts *spouts) {
    for (int i = 0; i < spouts->records->count; i++) {
        const SpoutRecord *record = record_of(spouts, i);
        Spout *spout = &spouts->of[i];
        PartType type = spouts->style == SPOUT_CANNON ? PART_CANNON : PART_EMITTER;
        rides_carry(spouts->rides, (PartId){(int32_t)type, i}, record->spin, &spout->pose);
        if (spouts->is_stopped[i]) {
            continue;
        }
        // The fraction of a tick is kept, so the rate is exact; time spent waiting is not made up.
        spout->due = spout->due > 0 ? spout->due - 1 : 0;
        if (record->interval > 0 && spout->due < 1e-9 && make_ball(spouts, i)) {
            spout->due += record->interval * TICKS_PER_SECOND;
        }
    }
}

void spouts_fire(const Spouts *spouts) {
    for (int i = 0; i < spouts->records->count; i++) {
        if (!record_of(spouts, i)->binding.has_key) {
            make_ball(spouts, i);
        }
    }
}

void spouts_fire_one(const Spouts *spouts, int index) {
    make_ball(spouts, index);
}

bool spouts_make_balloons(const List *records) {
    bool found = false;
    for (int i = 0; i < records->count; i++) {
        found |= ((const SpoutRecord *)list_at(records, i, sizeof(SpoutRecord)))->material ==
                 MATERIAL_BALLOON;
    }
    return found;
}

void spouts_report(const Spouts *spouts, const char *key, JsonWriter *json) {
    json_open_rows(json, key);
    for (int i = 0; i < spouts->records->count; i++) {
        json_open_object(json, NULL);
        json_put_vector(json, "pos", spouts->of[i].pose.pos);
        json_put_number(json, "angle", spouts->of[i].pose.angle);
        json_put_number(json, "made", (double)spouts->of[i].made);
        json_close(json);
    }
    json_close(json);
}

void spouts_capture(const Spouts *spouts, List *records) {
    for (int i = 0; i < records->count; i++) {
        SpoutRecord *record = list_at(records, i, sizeof *record);
        record->pos = spouts->of[i].pose.pos;
        record->angle = spouts->of[i].pose.angle;
        record->wait = scalar_clamp(spouts->of[i].due / TICKS_PER_SECOND, 0, 1e6);
        record->made = scalar_min((double)spouts->of[i].made, MOST_MADE);
    }
}

// A short pipe that opens where the balls appear.
static void draw_pipe(Pose pose, double radius, Color color, const Canvas *canvas) {
    double half = radius + canvas_metres(canvas, 4);
    Vec2 way = trig_direction(pose.angle), aside = vec2_scale(vec2_left(way), half);
    Vec2 mouth = vec2_along(pose.pos, way, radius), back = vec2_along(pose.pos, way, -1.6 * half);
    Vec2 corners[] = {vec2_add(mouth, aside), vec2_add(back, aside), vec2_sub(back, aside),
                      vec2_sub(mouth, aside)};
    canvas_polygon(canvas, corners, COUNT_OF(corners), canvas_ink(canvas, INK_ROCK));
    canvas_line(canvas, vec2_along(mouth, aside, 1.15), vec2_along(mouth, aside, -1.15), 5, color);
}

void spouts_draw(const Spouts *spouts, double blend, const Canvas *canvas) {
    int64_t tick = spouts->rides->arena->sim->core->tick;
    for (int i = 0; i < spouts->records->count; i++) {
        const SpoutRecord *record = record_of(spouts, i);
        const Spout *spout = &spouts->of[i];
        Pose pose = pose_shown(spout->pose, blend);
        Color color = canvas_ink(canvas, record->has_ink ? ink_series(record->ink) : INK_ACCENT);
        if (spouts->style == SPOUT_EMITTER) {
            draw_pipe(pose, record->radius, color, canvas);
        } else {
            double since = (double)(tick - spout->last_tick) + blend;
            // Its size is in points, so from far away it would dwarf the machine around it.
            Canvas fitted = *canvas;
            fitted.unit *=
                scalar_clamp(LONGEST_BARREL / canvas_metres(canvas, CANNON_BARREL_POINTS), 0.35, 1);
            cannon_draw(&(Cannon){pose.pos, pose.angle, record->power},
                        spout->last_tick >= 0 ? since : INFINITY, color, &fitted);
        }
    }
}
