#include "parts/bumpers.h"

#define GLOW_TICKS 18.0

static const Field bumper_rows[] = {
    {KEY(BumperRecord, pos), AS_POSITION, .help = "Its centre."},
    {KEY(BumperRecord, radius), AS_RADIUS, .initial = {0.3}, .help = "Its radius."},
    {KEY(BumperRecord, kick), AS_NUMBER(0, LIMIT_SPEED, "m/s"), .initial = {5}, .essential = true,
     .help = "A ball that touches it moves away at least this fast."},
};
const FieldTable bumper_table = {"bumper", TABLE_OF(BumperRecord, bumper_rows)};

static void flash(const Bumpers *bumpers, const Contact *contact, const Ball *bumper) {
    Sim *sim = bumpers->sim;
    int64_t *last_kick = &bumpers->last_kick[bumper->id - bumpers->first_id];
    if (*last_kick < sim->core->tick) {
        *last_kick = sim->core->tick;
        sim_cue(sim, (Cue){.type = CUE_IMPACT,
                           .pos = vec2_along(bumper->pos, contact->normal, bumper->radius),
                           .direction = contact->normal,
                           .size = 3 * world_ball(bumpers->world, contact->ball).radius,
                           .strength = scalar_min(0.3 + bumper->tag.value / 15, 1)});
    }
}

static double touch(const Contact *contact, void *context) {
    const Bumpers *bumpers = context;
    if (contact->touched != TOUCHED_BALL) {
        return 0;
    }
    Ball other = world_ball(bumpers->world, contact->other);
    if (!ball_is_bumper(&other)) {
        return 0;
    }
    flash(bumpers, contact, &other);
    return other.tag.value;
}

Bumpers bumpers_create(Sim *sim, Store *store, World *world, const List *records) {
    Bumpers bumpers = {sim, world, records->count, .first_id = world_counts(world).balls};
    bumpers.last_kick = store_picture(store, (size_t)records->count * sizeof *bumpers.last_kick);
    if (records->count > 0 && sim->corrections.every_contact) {
        Bumpers *listening = store_scratch(store, 1, sizeof *listening);
        *listening = bumpers;
        world_listen(world, (WorldListener){.touch = touch, .context = listening});
    }
    for (int i = 0; i < records->count; i++) {
        const BumperRecord *record = list_at(records, i, sizeof *record);
        Ball ball = ball_plain(record->pos, record->radius);
        ball.fixed = true;
        ball.tag = (BallTag){.role = PAINT_BUMPER, .value = record->kick};
        world_add_ball(world, &ball);
    }
    return bumpers;
}

// The index of a bumper's ball, or -1 once a carousel has carried it out of range.
static int index_of(const Bumpers *bumpers, int bumper) {
    return world_find_ball(bumpers->world, bumpers->first_id + bumper);
}

// Gathered before any kick, since a change to the world ends its account of the step.
typedef struct Touches {
    const World *world;
    Contact of[4 * WORLD_MAX_IMPACTS];
    int count;
} Touches;

static void note_touch(const Contact *contact, void *context) {
    Touches *touches = context;
    if (contact->touched == TOUCHED_BALL && touches->count < COUNT_OF(touches->of)) {
        Ball other = world_ball(touches->world, contact->other);
        if (ball_is_bumper(&other)) {
            touches->of[touches->count++] = *contact;
        }
    }
}

static void kick(const Bumpers *bumpers, const Contact *contact) {
    Ball ball = world_ball(bumpers->world, contact->ball);
    Ball bumper = world_ball(bumpers->world, contact->other);
    double lacking = bumper.tag.value - vec2_dot(vec2_sub(ball.vel, bumper.vel), contact->normal);
    if (lacking > 0) {
        Vec2 vel = vec2_limit(vec2_along(ball.vel, contact->normal, lacking), LIMIT_SPEED);
        world_set_ball_velocity(bumpers->world, contact->ball, vel, ball.spin);
    }
    flash(bumpers, contact, &bumper);
}

void bumpers_kick_late(const Bumpers *bumpers) {
    if (bumpers->count == 0 || bumpers->sim->corrections.every_contact) {
        return;
    }
    Touches touches = {.world = bumpers->world};
    int count;
    const Impact *impacts = world_impacts(bumpers->world, &count);
    for (int i = 0; i < count; i++) {
        note_touch(&impacts[i].contact, &touches);
    }
    world_visit_contacts(bumpers->world, note_touch, &touches);
    for (int i = 0; i < touches.count; i++) {
        kick(bumpers, &touches.of[i]);
    }
}

int bumpers_before(const Bumpers *bumpers, int index) {
    int before = 0;
    for (int i = 0; i < bumpers->count; i++) {
        int at = index_of(bumpers, i);
        before += at >= 0 && at < index;
    }
    return before;
}

void bumpers_report(const Bumpers *bumpers, JsonWriter *json) {
    if (bumpers->count == 0) {
        return;
    }
    json_open_rows(json, "bumpers");
    for (int i = 0; i < bumpers->count; i++) {
        int index = index_of(bumpers, i);
        if (index >= 0) {
            json_open_object(json, NULL);
            json_put_vector(json, "pos", world_ball(bumpers->world, index).pos);
            json_close(json);
        }
    }
    json_close(json);
}

void bumpers_capture(const Bumpers *bumpers, List *records) {
    for (int i = bumpers->count - 1; i >= 0; i--) {
        BumperRecord *record = list_at(records, i, sizeof *record);
        int index = index_of(bumpers, i);
        if (index >= 0) {
            record->pos = world_ball(bumpers->world, index).pos;
        } else {
            list_remove(records, i, sizeof *record);
        }
    }
}

void bumpers_draw(const Bumpers *bumpers, int64_t tick, const View *view, const Canvas *canvas) {
    Color color = canvas_ink(canvas, INK_PINK), stage = canvas_ink(canvas, INK_STAGE);
    for (int i = 0; i < bumpers->count; i++) {
        int index = index_of(bumpers, i);
        if (index < 0) {
            continue;
        }
        Vec2 pos = world_ball_shown(bumpers->world, index, view->blend);
        double radius = world_ball(bumpers->world, index).radius;
        double age = (double)(tick - bumpers->last_kick[i]) + view->blend;
        bool calm = bumpers->last_kick[i] == 0 || view->reduced_motion;
        double lit = calm ? 0 : scalar_max(1 - age / GLOW_TICKS, 0);
        Color bright = color_mix(color, canvas_ink(canvas, INK_TEXT), lit);
        canvas_glow(canvas, pos, pos, (1.5 + lit) * radius / canvas_metres(canvas, 1),
                    color_fade(color, 0.3 + 0.6 * lit));
        canvas_disc(canvas, pos, radius, bright);
        canvas_disc(canvas, pos, 0.8 * radius, color_mix(stage, color, 0.2 + 0.4 * lit));
        canvas_disc(canvas, pos, (0.42 + 0.2 * lit) * radius, bright);
    }
}
